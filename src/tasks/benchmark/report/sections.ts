// What a run's page says: its sections, its findings and its examples.

import { formatNumber } from "../../../core/format.ts";
import type { SectionDeclaration, Sections } from "../../../engine/declaration.ts";
import type { TaskFinding } from "../../../engine/task.ts";
import type { Locale } from "../../../locales/locale.ts";
import { said } from "../../../locales/phrases.ts";
import type { Finding, Mistake, Working } from "../../../results/report.ts";
import { unitsWhere } from "../../shared/finding-units.ts";
import type { Context, Units, UsageKind } from "../units.ts";
import { fewestAttempts, formatOf, isFraction, isMean, leadingK, mainK, repeatedPasses } from "../units.ts";

type Declared = SectionDeclaration<Context> | undefined;

const MOST_OTHER_FORMULAS = 4;
/** With a larger k, the worked question's product would not fit on a line. */
const LARGEST_WORKED_K = 5;
/** From this share of questions with mixed attempts, the model is called inconsistent. */
const IS_MIXED = "passed > 0 and passed < attempts";
const MANY_MIXED = 0.2;

export const SECTIONS: Sections<Context> = {
  score: mainScore,
  attempts: severalAttempts,
  "worked-question": workedQuestion,
  "other-scores": otherScores,
  tokens: (context) => usageOf(context, "tokens"),
  cost: (context) => usageOf(context, "cost"),
  latency: (context) => usageOf(context, "latency"),
};

function mainScore({ summary, run, locale }: Context): Declared {
  const [{ outcome }] = summary.units.scores;
  const { id, name, kind, isRepeated, pooling } = outcome;
  const say = locale.benchmark.score;
  const value = formatNumber(run.metrics[id].value ?? 0, formatOf(outcome));
  const text = kind !== "pass-or-fail" ? say.rated : isRepeated ? say.repeated : say.once;
  return {
    title: say.title,
    place: "main",
    text: pooling ? say.pooled({ name }) : text({ name, value }),
    metrics: [id],
    figures: ["scores"],
  };
}

function severalAttempts({ summary, run, locale }: Context): Declared {
  const passes = repeatedPasses(summary.units);
  if (!passes) return undefined;
  const say = locale.benchmark.attempts;
  const k = mainK(passes);
  const ids = [`pass@${k}`, `pass^${k}`];
  const [any, all] = ids.map((id) => run.metrics[id]?.value ?? undefined);
  const hasValues = k > 1 && any !== undefined && all !== undefined;
  return {
    title: say.title,
    text: [...(hasValues ? [say.several({ k, any, all })] : []), say.uses({ name: passes.outcome.name })],
    advice: hasValues ? undefined : say.chooseK({ most: fewestAttempts(passes.attempts) }),
    metrics: hasValues ? ids : [],
    figures: ["pass-at-k"],
  };
}

/** The first question that passed only sometimes, with the binomial coefficients written out as a product. */
function workedQuestion({ summary: { units }, locale }: Context): Declared {
  const passes = repeatedPasses(units);
  if (!passes) return undefined;
  const { attempts, passed } = passes;
  const say = locale.benchmark.worked;
  const k = Math.min(leadingK(passes), LARGEST_WORKED_K);
  const isMixed = (count: number, question: number): boolean => count > 0 && count < attempts[question];
  const telling = passed.findIndex((count, question) => count > 0 && attempts[question] - count >= k);
  const question = telling < 0 ? passed.findIndex(isMixed) : telling;
  if (question < 0) return undefined;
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
  const a = term("a", say.attempts, all);
  return {
    title: say.title({ k }),
    place: "details",
    text: say.text({ name: said(units.placeOf(question), locale), passed: some, attempts: all, k }),
    workings: [
      {
        id: "question-pass-at-k",
        name: `pass@${k}`,
        symbol: `\\text{pass@}${k}`,
        format: "percent",
        formula: `1 - ${product("f", all - some)}`,
        meaning: say.any,
        terms: { f: term("f", say.failed, all - some), a },
      },
      {
        id: "question-pass-all-k",
        name: `pass^${k}`,
        symbol: `\\text{pass}^{${k}}`,
        format: "percent",
        formula: product("c", some),
        meaning: say.all,
        terms: { c: term("c", say.passed, some), a },
      },
    ],
  };
}

function otherScores({ summary, locale }: Context): Declared {
  const [main, ...others] = summary.units.scores.map(({ outcome }) => outcome);
  if (!others.length) return undefined;
  const { title, text, advice } = locale.benchmark.otherScores;
  return {
    title,
    text: text({ name: main.name }),
    advice,
    metrics: others.slice(0, MOST_OTHER_FORMULAS).map(({ id }) => id),
    figures: ["all-scores", "second-scores"],
  };
}

/** They come in the order in which the run has them. */
function usageOf({ summary: { units }, locale }: Context, kind: UsageKind): Declared {
  const rank = units.usage.findIndex(({ outcome }) => outcome.kind === kind);
  if (rank < 0) return undefined;
  return {
    rank,
    title: locale.benchmark.usage[kind].title,
    place: rank ? "details" : "metrics",
    metrics: [units.usage[rank].outcome.id],
    figures: [`score-by-${kind}`],
  };
}

export function nothingPassed({ summary, run, locale }: Context): Finding[] {
  const [{ outcome }] = summary.units.scores;
  const isShare = isFraction(outcome) && isMean(outcome) && outcome.better === "higher";
  if (!isShare || run.metrics[outcome.id].value !== 0) return [];
  const text = locale.benchmark.findings.nothingPassed({ name: outcome.name });
  return [{ code: "nothing-passed", text, severity: 0.8, section: "score" }];
}

export function inconsistent(context: Context): TaskFinding[] {
  const passes = repeatedPasses(context.summary.units);
  if (!passes || nothingPassed(context).length) return [];
  const totals = context.totals.with({ passed: () => passes.passed, attempts: () => passes.attempts });
  const [mixed, tried] = totals.sums([IS_MIXED, "attempts > 0"]);
  const share = mixed / tried;
  if (share < MANY_MIXED) return [];
  const text = context.locale.benchmark.findings.inconsistent({ share });
  const units = unitsWhere(totals, IS_MIXED, context.locale.evidence.titles.inconsistent);
  return [{ code: "inconsistent", text, severity: 0.4, section: "attempts", units }];
}

export function exampleOf(units: Units, question: number, say: Locale["benchmark"]): Pick<Mistake, "prediction"> {
  const [{ outcome, means }] = units.scores;
  const { passes } = units;
  if (outcome.kind !== "pass-or-fail")
    return isFraction(outcome) && outcome.ideal ? {} : { prediction: formatNumber(means[question], "quantity") };
  if (!outcome.isRepeated) {
    const result = say.example[means[question] ? "passed" : "failed"];
    return { prediction: outcome.better === "higher" ? result : String(means[question]) };
  }
  if (outcome !== passes?.outcome) return {};
  return {
    prediction: say.example.passedOf({ passed: passes.passed[question], attempts: passes.attempts[question] }),
  };
}
