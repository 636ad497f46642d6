// A judge's score, corrected by people's scores of some of the questions: the PPI++ estimate of Angelopoulos, Duchi and Zrnic (2023).

import { differenceFormat, type Format } from "../../../core/format.ts";
import { oncePer } from "../../../core/lazy.ts";
import {
  type MetricDeclaration,
  type MetricFamily,
  measuresOf,
  type TermDeclaration,
} from "../../../engine/families.ts";
import { Scope, valueOrReason } from "../../../engine/measures.ts";
import { Totals, type UnitValues, type Weighed } from "../../../engine/totals.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { texText } from "../../../formula/tex-text.ts";
import type { Locale } from "../../../locales/locale.ts";
import { type Weights, weightedSum } from "../../../stats/sums.ts";
import { CORRELATION } from "../../shared/order/correlations.ts";
import {
  formatOf,
  type Human,
  type HumanOutcome,
  isFraction,
  type Scored,
  type Summary,
  type Units,
} from "../units.ts";

export const CORRECTED = "corrected";
export const JUDGE_METRICS = [
  CORRECTED,
  "human_only",
  "judge_agreement",
  "judge_correlation",
  "judge_bias",
  "labels_saved",
];
/** With people's scores for fewer questions, the judge's errors are too little known for an interval. */
export const FEWEST_SCORED = 20;

/** The weight of the judge that gives the narrowest interval, kept from 0 to 1 as in ppi_py. */
export const JUDGE_WEIGHT = "min(1, max(0, covariance / ((1 + n_scored / n_unscored) * judge_variance)))";

/** A question that lacks a value has 0 there. `judge` is over all its attempts, and `checked` over those that people scored. */
const valuesOf = oncePer(({ size, scores, human }: Units): UnitValues => {
  const { outcome, means, ofJudge, agreed } = human as Human;
  const judge = (scores.find((own) => own.outcome === outcome.judge) as Scored).means;
  const judged = judge.map((value) => Number(!Number.isNaN(value)));
  const scored = means.map((value, question) => judged[question] * Number(!Number.isNaN(value)));
  const only = (kept: Float64Array, values: Float64Array): Float64Array =>
    values.map((value, question) => kept[question] && value);
  const values = { judged, scored, judge: only(judged, judge), human: only(scored, means) };
  return { size, values: { ...values, checked: only(scored, ofJudge), agreed: only(scored, agreed) } };
});

export function scoredByPeople(units: Units): Record<"drawn" | "eligible", Float64Array> | undefined {
  if (!units.human) return undefined;
  const { scored, judged } = valuesOf(units).values as Record<string, Float64Array>;
  return { drawn: scored, eligible: judged };
}

/** The scores, and their deviations from their means. Those add up to 0, so the means' own movement adds nothing to a sum of products. */
export function totalsOfScores(units: Units, weights: Weights): Totals {
  const totals = new Totals(valuesOf(units), weights, { unscored: "judged - scored" });
  const deviation = (name: string, value: string, among: string): Record<string, string | number> => ({
    [`${name}_centre`]: totals.sum(`${among} * ${value}`) / (totals.sum(among) || 1),
    [name]: `${among} * (${value} - ${name}_centre)`,
  });
  return totals.with({
    ...deviation("human_off", "human", "scored"),
    ...deviation("checked_off", "checked", "scored"),
    ...deviation("judge_off", "judge", "scored"),
    ...deviation("judge_off_all", "judge", "judged"),
  });
}

const SUMS = {
  n_scored: "sum(scored)",
  n_unscored: "sum(unscored)",
  human_total: "sum(human)",
  scored_total: "sum(scored * judge)",
  unscored_total: "sum(unscored * judge)",
  checked_total: "sum(checked)",
  n_agreed: "sum(agreed)",
  human_spread: "sum(human_off ^ 2)",
  scored_spread: "sum(judge_off ^ 2)",
  checked_spread: "sum(checked_off ^ 2)",
  all_spread: "sum(judge_off_all ^ 2)",
  joint_spread: "sum(human_off * judge_off)",
  joint_checked_spread: "sum(human_off * checked_off)",
};

/** Steps between the sums and the metrics. Each may use those before it. */
const STEPS = {
  human_mean: "human_total / n_scored",
  judge_scored: "scored_total / n_scored",
  judge_unscored: "unscored_total / n_unscored",
  judge_checked: "checked_total / n_scored",
  covariance: "joint_spread / n_scored",
  judge_variance: "all_spread / (n_scored + n_unscored - 1)",
  judge_weight: JUDGE_WEIGHT,
};

/** The variance of the estimate from its two parts, for independent questions. */
const VARIANCE =
  "(human_spread - 2 * judge_weight * joint_spread + judge_weight ^ 2 * scored_spread) / n_scored ^ 2 + judge_weight ^ 2 * judge_variance / n_unscored";

/**
 * A good judge may not have erred on any question that people saw. So the interval allows for one more error each way, by as much as
 * a pass is from a failure, or else by people's standard deviation.
 */
function unseenErrorOf({ kind }: HumanOutcome): string {
  return `sqrt(2${kind === "pass-or-fail" ? "" : " * human_spread / n_scored"}) / n_scored`;
}

const measuresIn = oncePer(({ engine }: Locale) => {
  const steps = Object.entries(STEPS).map(([id, formula]): [string, MetricDeclaration] => [
    id,
    { formula, better: "neither" },
  ]);
  return measuresOf(engine, { terms: SUMS, metrics: Object.fromEntries(steps) });
});

function termsOf(outcome: HumanOutcome, locale: Locale): Record<string, TermDeclaration<Summary>> {
  const { terms: meaning, tooFew } = locale.correction;
  const scopeOf = oncePer(({ units, size, weights }: Summary) => {
    const totals = totalsOfScores(units, weights);
    return new Scope<Weighed>(measuresIn(locale), { units: totals.units, size, weights, totals });
  });
  const hasEnough = oncePer(({ units, weights }: Summary): boolean => {
    const { scored } = valuesOf(units).values as Record<string, Float64Array>;
    // A light weight makes no question less than one.
    return weightedSum(scored.length, weights?.map(Math.ceil), (question) => scored[question]) >= FEWEST_SCORED;
  });
  /** The first of the formulas that has a value. */
  const term = (
    formulas: string[],
    symbol: string,
    meaning: string,
    format: Format = "quantity",
  ): TermDeclaration<Summary> => {
    const chosen = (summary: Summary): string =>
      formulas.find((formula) => scopeOf(summary).measure({ formula }).value !== null) ?? formulas[0];
    return {
      symbol,
      meaning,
      format,
      value: (summary) =>
        hasEnough(summary)
          ? valueOrReason(scopeOf(summary).measure({ formula: chosen(summary) }))
          : { reason: tooFew({ fewest: FEWEST_SCORED }) },
      influence: (summary) => scopeOf(summary).influence(chosen(summary)),
    };
  };
  const [ofHuman, ofJudge] = [formatOf(outcome), formatOf(outcome.judge)];
  const unseen = unseenErrorOf(outcome);
  // Where people scored every question, or the judge scores all alike, it has no weight and saves nothing.
  return {
    n_scored: term(["n_scored"], "m", meaning.scored, "count"),
    n_unscored: term(["n_unscored"], "u", meaning.unscored, "count"),
    human_total: term(["human_total"], "\\sum_q h_q", meaning.humanTotal),
    human_mean: term(["human_mean"], "\\bar h", meaning.humanMean, ofHuman),
    judge_scored: term(["judge_scored"], "\\bar s_m", meaning.judgeScored, ofJudge),
    judge_unscored: term(["judge_unscored", "judge_scored"], "\\bar s_u", meaning.judgeUnscored, ofJudge),
    covariance: term(["covariance"], "\\operatorname{Cov}(h, s)", meaning.covariance),
    judge_variance: term(["judge_variance"], "\\operatorname{Var}(s)", meaning.judgeVariance),
    judge_weight: term(["judge_weight", "0"], "\\lambda", meaning.weight, "decimal"),
    unseen_error: term([`judge_weight * ${unseen}`, "0"], "\\varepsilon", meaning.unseenError),
    n_equivalent: term(
      [`max(n_scored, human_spread / n_scored / (${VARIANCE} + (judge_weight * ${unseen}) ^ 2))`, "n_scored"],
      `m_{${texText(locale.correction.symbols.effective)}}`,
      meaning.equivalent,
      "count",
    ),
    n_agreed: term(["n_agreed"], "a", meaning.agreed, "count"),
    judge_checked: term(["judge_checked"], "\\bar s", meaning.judgeChecked, ofJudge),
    human_spread: term(["human_spread"], "\\sum_q (h_q - \\bar h)^2", meaning.humanSpread),
    checked_spread: term(["checked_spread"], "\\sum_q (s_q - \\bar s)^2", meaning.judgeSpread),
    joint_checked_spread: term(["joint_checked_spread"], "\\sum_q (h_q - \\bar h)(s_q - \\bar s)", meaning.jointSpread),
  };
}

/** The corrected score, and how good the judge is. No run is better for that, so those metrics have no direction. */
export function correctedScore(outcome: HumanOutcome, locale: Locale): MetricFamily<Units, Summary> {
  const { metrics: say, constantSide } = locale.correction;
  const { better, hasSameSteps, hasSameScale } = outcome;
  const estimate = "human_mean + judge_weight * (judge_unscored - judge_scored)";
  const shared = { page: CORRECTED, better: "neither", limitedBy: "n_scored", restsOn: "n_scored" } as const;
  const scale = {
    range: isFraction(outcome) ? [0, 1] : [null, null],
    format: formatOf(outcome),
  } satisfies Partial<MetricDeclaration>;
  const isCounted = outcome.kind === "pass-or-fail" && !outcome.judge.isRepeated;
  const metrics: Record<string, MetricDeclaration | false> = {
    [CORRECTED]: {
      ...shared,
      ...say.corrected,
      symbol: "\\hat\\theta",
      formula: isFraction(outcome) ? `min(1, max(0, ${estimate}))` : estimate,
      better,
      lacksDirection: better === "neither" || undefined,
      ...scale,
      unseenError: "unseen_error",
    },
    human_only: {
      ...shared,
      ...say.people,
      formula: "human_total / n_scored",
      ...scale,
      estimate: isCounted ? "proportion" : undefined,
    },
    judge_agreement: hasSameSteps && {
      ...FRACTION,
      ...shared,
      ...say.agreement,
      formula: "n_agreed / n_scored",
      estimate: outcome.judge.isRepeated ? "mean" : "proportion",
    },
    judge_correlation: {
      ...CORRELATION,
      ...shared,
      ...say.correlation,
      symbol: "r",
      formula: "joint_checked_spread / sqrt(human_spread * checked_spread)",
      undefinedWhen: constantSide,
    },
    judge_bias: hasSameScale && {
      ...shared,
      ...say.bias,
      formula: "judge_checked - human_mean",
      range: isFraction(outcome) && isFraction(outcome.judge) ? [-1, 1] : [null, null],
      format: differenceFormat(formatOf(outcome)),
    },
    labels_saved: {
      ...shared,
      ...say.saved,
      formula: "n_equivalent - n_scored",
      range: [0, null],
      format: "count",
      estimate: "extreme",
    },
  };
  return {
    terms: termsOf(outcome, locale),
    metrics: Object.fromEntries(Object.entries(metrics).flatMap(([id, own]) => (own ? [[id, own]] : []))),
  };
}
