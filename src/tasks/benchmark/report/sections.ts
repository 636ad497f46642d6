import { formatNumber } from "../../../core/format.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import { benchmark as words } from "../../../locales/en/benchmark.ts";
import type { Run, Section, Working } from "../../../results/report.ts";
import { passCurve } from "../live/data.ts";
import type { Passes, Summary, Units, UsageKind } from "../units.ts";
import { fewestAttempts, formatOf, isFraction, isMean, mainK } from "../units.ts";
import { allScoresFigure, passCurveFigure, scoresFigure, usageFigure } from "./figures.ts";

const MOST_OTHER_FORMULAS = 4;
/** With a larger k, the worked question's product would not fit on a line. */
const LARGEST_WORKED_K = 5;

export function runSections({ summary, run }: RunContext<Summary>): Section[] {
  return [
    scoreSection(summary, run),
    ...attemptSections(summary, run),
    ...otherScoreSections(summary, run),
    ...usageSections(summary),
  ];
}

function scoreSection(summary: Summary, run: Run): Section {
  const [main] = summary.units.scores;
  const { id, name, kind, isRepeated, pooling } = main.outcome;
  const value = formatNumber(run.metrics[id].value ?? 0, formatOf(main.outcome));
  const text = kind !== "pass-or-fail" ? words.score.rated : isRepeated ? words.score.repeated : words.score.once;
  return {
    id: "score",
    title: words.score.title,
    place: "main",
    text: [pooling ? words.score.pooled({ name }) : text({ name, value })],
    formulas: [{ metric: id }],
    figures: [scoresFigure(summary, main)],
  };
}

function attemptSections(summary: Summary, run: Run): Section[] {
  const { passes } = summary.units;
  if (!passes || fewestAttempts(passes.attempts) < 2) return [];
  const k = mainK(passes);
  const [any, all] = [`pass@${k}`, `pass^${k}`].map((id) => run.metrics[id]?.value ?? undefined);
  const hasValues = k > 1 && any !== undefined && all !== undefined;
  const most = fewestAttempts(passes.attempts);
  return [
    {
      id: "attempts",
      title: words.attempts.title,
      text: [
        hasValues ? words.attempts.several({ k, any, all }) : words.attempts.chooseK({ most }),
        words.attempts.uses({ name: passes.outcome.name }),
      ],
      formulas: hasValues ? [{ metric: `pass@${k}` }, { metric: `pass^${k}` }] : [],
      figures: [passCurveFigure(passCurve(summary, passes))],
    },
    ...workedQuestion(summary.units, passes, Math.min(k > 1 ? k : most, LARGEST_WORKED_K)),
  ];
}

/** The first question that passed only sometimes, with the binomial coefficients written out as a product. */
function workedQuestion({ nameOf }: Units, { attempts, passed }: Passes, k: number): Section[] {
  const isMixed = (count: number, question: number): boolean => count > 0 && count < attempts[question];
  const telling = passed.findIndex((count, question) => count > 0 && attempts[question] - count >= k);
  const question = telling < 0 ? passed.findIndex(isMixed) : telling;
  if (question < 0) return [];
  const [all, some] = [attempts[question], passed[question]];
  const product = (term: string, count: number): string =>
    Array.from({ length: Math.min(k, count + 1) }, (_, drawn) =>
      drawn ? `((${term} - ${drawn}) / (a - ${drawn}))` : `(${term} / a)`,
    ).join(" * ");
  const term = (symbol: string, meaning: string, value: number): Working["terms"][string] => ({
    symbol,
    meaning,
    value,
    format: "count",
  });
  const a = term("a", words.worked.attempts, all);
  return [
    {
      id: "worked-question",
      title: words.worked.title({ k }),
      place: "details",
      text: [words.worked.text({ name: nameOf(question), passed: some, attempts: all, k })],
      formulas: [],
      workings: [
        {
          id: "question-pass-at-k",
          name: `pass@${k}`,
          symbol: `\\text{pass@}${k}`,
          format: "percent",
          formula: `1 - ${product("f", all - some)}`,
          meaning: words.worked.any,
          terms: { f: term("f", words.worked.failed, all - some), a },
        },
        {
          id: "question-pass-all-k",
          name: `pass^${k}`,
          symbol: `\\text{pass}^{${k}}`,
          format: "percent",
          formula: product("c", some),
          meaning: words.worked.all,
          terms: { c: term("c", words.worked.passed, some), a },
        },
      ],
      figures: [],
    },
  ];
}

function otherScoreSections(summary: Summary, run: Run): Section[] {
  const outcomes = summary.units.scores.map(({ outcome }) => outcome);
  if (outcomes.length < 2) return [];
  const fractions = outcomes.filter(isFraction).filter(isMean);
  const [, second] = summary.units.scores;
  return [
    {
      id: "other-scores",
      title: words.otherScores.title,
      text: [words.otherScores.text({ name: outcomes[0].name })],
      formulas: outcomes.slice(1, 1 + MOST_OTHER_FORMULAS).map(({ id }) => ({ metric: id })),
      figures: [
        fractions.length > 1
          ? allScoresFigure(run, fractions)
          : { ...scoresFigure(summary, second), id: "second-scores" },
      ],
    },
  ];
}

function usageSections(summary: Summary): Section[] {
  const { scores, usage } = summary.units;
  return usage.map((own) => {
    const kind = own.outcome.kind as UsageKind;
    return {
      id: kind,
      title: words.usageTitles[kind],
      place: own === usage[0] ? "metrics" : "details",
      text: [],
      formulas: [{ metric: own.outcome.id }],
      figures: [usageFigure(summary, scores[0], own)],
    };
  });
}
