// What the page says of a judge that people have checked.
import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { FigureDeclaration, SectionDeclaration, Sections } from "../../../engine/declaration.ts";
import { Totals } from "../../../engine/totals.ts";
import type { Finding, Working } from "../../../results/report.ts";
import { termWith } from "../../../results/working.ts";
import { meansAlong } from "../../shared/order/report.ts";
import { CORRECTED, JUDGE_WEIGHT, totalsOfScores } from "../metrics/corrected.ts";
import { type Context, formatOf, type HumanOutcome } from "../units.ts";

/** Something that a run has only with people's scores. */
function withPeople<Made>(
  make: (context: Context, outcome: HumanOutcome) => Made,
): (context: Context) => Made | undefined {
  return (context) => context.summary.units.human && make(context, context.summary.units.human.outcome);
}

export const JUDGE_SECTIONS: Sections<Context> = {
  corrected: withPeople(({ run, locale }, { name, judge }): SectionDeclaration<Context> => {
    const say = locale.correction.section;
    const { n_scored: scored, n_unscored: unscored } = run.terms as Record<string, number>;
    const saved = Math.round(run.metrics.labels_saved.value ?? 0);
    const size = scored + unscored;
    return {
      title: say.title,
      place: "main",
      text: unscored
        ? [
            paragraph(
              say.text({ name, judge: judge.name, scored, size }),
              saved ? say.saved({ saved, scored }) : say.savedNone,
            ),
            say.assumption,
          ]
        : say.allScored({ name, size }),
      metrics: [CORRECTED, "labels_saved"],
      workings: weightWorking,
      figures: ["corrected"],
    };
  }),
  judge: withPeople(({ run, locale }) => ({
    ...locale.correction.judgeSection,
    place: "main",
    metrics: ["judge_agreement", "judge_bias", "judge_correlation"].filter((id) => id in run.metrics),
    figures: ["judge"],
  })),
};

function weightWorking({ run, locale }: Context): Working[] {
  const { terms: meaning, weight } = locale.correction;
  const { n_scored, n_unscored, covariance, judge_variance } = run.terms;
  if (!n_unscored || !judge_variance) return [];
  const terms = {
    covariance: termWith("\\operatorname{Cov}(h, s)", meaning.covariance, covariance),
    n_scored: termWith("m", meaning.scored, n_scored, "count"),
    n_unscored: termWith("u", meaning.unscored, n_unscored, "count"),
    judge_variance: termWith("\\operatorname{Var}(s)", meaning.judgeVariance, judge_variance),
  };
  return [{ id: "judge-weight", ...weight, symbol: "\\lambda", formula: JUDGE_WEIGHT, format: "decimal", terms }];
}

export const JUDGE_FIGURES: Record<string, FigureDeclaration<Context>> = {
  corrected: withPeople(({ run: { metrics }, locale }, outcome) => {
    const { axis, judge, people, corrected, ...caption } = locale.correction.figure;
    const rows = [
      [judge, outcome.judge.id],
      [people, "human_only"],
      [corrected, CORRECTED],
    ].slice(outcome.hasSameScale ? 0 : 1);
    return {
      kind: "intervals",
      ...caption,
      axis: { title: axis, format: formatOf(outcome) },
      rows: rows.map(([label, id]) => ({ label, value: metrics[id].value, interval: metrics[id].interval })),
    };
  }),
  judge: withPeople(({ summary: { units, weights }, locale }, outcome) => {
    const { x, y, name, title, ...descriptions } = locale.correction.judgeFigure;
    const all = totalsOfScores(units, weights);
    const scored = new Totals(
      all.units,
      all.values("scored").map((own, question) => own * (weights?.[question] ?? 1)),
    );
    const points = meansAlong(scored, "checked", "human");
    const ends = scored.extent("checked");
    if (outcome.judge.kind === "pass-or-fail" && !outcome.judge.isRepeated)
      return {
        kind: "bars",
        title,
        description: descriptions.ofVerdicts,
        axis: { title: y, format: formatOf(outcome) },
        categories: points.map(([score]) =>
          locale.correction.verdict({ score, count: scored.with({ score }).sum("checked == score") }),
        ),
        series: [{ name: y, bars: points.map(([, value]) => ({ value })) }],
      };
    return {
      kind: "plot",
      title,
      description: paragraph(descriptions.ofRatings, outcome.hasSameScale && descriptions.diagonal),
      x: { title: x, format: formatOf(outcome.judge) },
      y: { title: y, format: formatOf(outcome) },
      series: [{ name, style: "line-and-dots", points }],
      guide: outcome.hasSameScale
        ? [
            [ends[0], ends[0]],
            [ends[1], ends[1]],
          ]
        : undefined,
    };
  }),
};

/** Every report with people's scores says on what it rests, and how far the judge can be believed. */
export function judgeAgainstPeople({ summary, run, locale }: Context): Finding[] {
  const { outcome } = summary.units.human ?? {};
  if (!outcome) return [];
  const say = locale.correction.findings;
  const {
    judge_agreement: agreement,
    judge_bias: bias,
    judge_correlation: correlation,
    labels_saved: saved,
  } = run.metrics;
  const { n_scored: scored, n_unscored: unscored } = run.terms as Record<string, number>;
  const findings: Finding[] = [];

  const [low, high] = bias?.interval ?? [0, 0];
  if (low > 0 || high < 0) {
    const [judge, people] = [run.terms.judge_checked, run.terms.human_mean].map((mean) =>
      formatNumber(mean as number, formatOf(outcome)),
    );
    const { better } = outcome.judge;
    const tendency = better === "neither" ? say.differs : low > 0 === (better === "higher") ? say.lenient : say.harsh;
    findings.push({ code: "judge-biased", text: tendency({ judge, people }), severity: 0.55, section: "judge" });
  }
  const text = paragraph(
    agreement?.value != null
      ? say.agrees({ share: agreement.value, scored })
      : correlation.value !== null && say.correlates({ correlation: correlation.value, scored }),
    unscored > 0 && say.saved({ saved: Math.round(saved.value ?? 0) }),
    unscored > 0 && say.assumption,
  );
  return text ? [...findings, { code: "judge-checked", text, severity: 0.5, section: "corrected" }] : findings;
}
