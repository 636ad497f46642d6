// Metrics that are the mean of one number for each question: a score, a usage, pass@k and pass^k.
import { checksumOf } from "../../../core/checksum.ts";
import { type MetricDeclaration, type MetricFamily, unitMean } from "../../../engine/families.ts";
import { eachUnit } from "../../../engine/totals.ts";
import { FRACTION } from "../../../formula/metric.ts";
import type { Locale } from "../../../locales/locale.ts";
import { formatOf, isFraction, type Outcome, type Passes, titleOf, type Units, type UsageKind } from "../units.ts";

type Words = Locale["benchmark"];
type Family<Own = Units> = MetricFamily<Own, unknown>;

/** All that pass@k reads. */
export interface Tried {
  size: number;
  passes?: Pick<Passes, "attempts" | "passed">;
}

interface EachQuestion<Own> {
  /** How one question's number is written. */
  symbol: string;
  /** Of their sum. */
  meaning: string;
  /** NaN where a question has none. */
  values(units: Own): Float64Array;
}

export function questionCount(say: Words): Family<unknown> {
  return { terms: { n: { value: "sum(1)", symbol: "n", meaning: say.questions.many, format: "count" } } };
}

/** The mean over the questions that have a number. */
function questionMean<Own>(
  { id, ...metric }: Omit<MetricDeclaration, "formula"> & { id: string },
  outcome: Outcome,
  { symbol, meaning, values }: EachQuestion<Own>,
  { means: say }: Words,
): Family<Own> {
  const { name, kind, isRepeated, isPartial, reduction } = outcome;
  const total = `sum_${termName(id, reduction)}`;
  const count = isPartial ? `n_${termName(outcome.id)}` : "n";
  const isCounted = kind === "pass-or-fail" && !isRepeated;
  const mean = unitMean<Own>(
    id,
    {
      ...(isCounted && { estimate: "proportion", hasSampleError: true }),
      ...metric,
      undefinedWhen: say.noValue({ name }),
    },
    {
      value: isPartial ? (units) => values(units).map((value) => value || 0) : values,
      symbol: `\\sum_q ${symbol}`,
      meaning,
      format: isFraction(outcome) ? "count" : "quantity",
    },
    { total, count },
  );
  if (!isPartial) return mean;
  const isScored = (units: Own): Uint8Array => Uint8Array.from(values(units), (value) => Number(!Number.isNaN(value)));
  return {
    ...mean,
    perUnit: { ...mean.perUnit, [`has_${total}`]: isScored },
    terms: {
      ...mean.terms,
      [count]: { value: `sum(has_${total})`, symbol: "m", meaning: say.terms.scored({ name }), format: "count" },
    },
  };
}

/**
 * A metric's id may hold any letter, and a name in a formula only a few. Another reduction gives another formula, so a stored
 * best of 3 is not taken for a best of 10.
 */
export function termName(id: string, reduction?: string): string {
  if (reduction && !id.endsWith(reduction)) return termName(`${id}_${reduction}`);
  return /^[\w.@]+$/.test(id) ? id : `${id.replace(/[^\w.@]/g, "_")}_${checksumOf(id)}`;
}

/** What a score's metric is, however it is added up. */
export function aboutScore(outcome: Outcome, say: Words): Omit<MetricDeclaration, "formula"> {
  const { better, isSparse } = outcome;
  return {
    name: titleOf(outcome, say),
    better,
    lacksDirection: better === "neither" || undefined,
    // That kind of estimate gets no interval and no test.
    ...(isSparse && { estimate: "extreme" }),
  };
}

/** The mean over questions of the mean over attempts, so that a question tried more often does not count for more. */
export function meanScore(outcome: Outcome, index: number, say: Words): Family {
  const { id, name, kind, isRepeated } = outcome;
  const { passRate, repeatedPassRate, score, terms } = say.means;
  const isPassOrFail = kind === "pass-or-fail";
  return questionMean<Units>(
    {
      id,
      ...aboutScore(outcome, say),
      meaning: (isPassOrFail ? (isRepeated ? repeatedPassRate : passRate) : score)({ name }),
      range: isFraction(outcome) ? [0, 1] : [null, null],
      format: formatOf(outcome),
      page: "mean_score",
    },
    outcome,
    {
      symbol: isRepeated ? "\\bar s_q" : "s_q",
      meaning: isRepeated ? terms.meanScores : isPassOrFail ? terms.passes : terms.scores,
      values: ({ scores }) => scores[index].means,
    },
    say,
  );
}

export function meanUsage(outcome: Outcome, index: number, say: Words): Family {
  const { id, name, kind } = outcome;
  const { meaning, total } = say.usage[kind as UsageKind];
  return questionMean<Units>(
    { id, name, meaning, better: "lower", range: [0, null], page: "usage" },
    outcome,
    { symbol: `${kind[0]}_q`, meaning: total, values: ({ usage }) => usage[index].means },
    say,
  );
}

/** C(some, k) / C(attempts, k): the chance that k attempts, drawn without replacement, are all among `some` of them. */
export function chanceAllAmong(some: number, attempts: number, k: number): number {
  if (some < k) return 0;
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= (some - drawn) / (attempts - drawn);
  return chance;
}

/** pass@k, which is the unbiased estimate of Chen et al. (2021), and pass^k. */
export function passesAt(k: number, outcome: Outcome, say: Words): Family<Tried>[] {
  const shared = { ...FRACTION, page: "pass_at_k", sameAs: k === 1 ? outcome.id : undefined };
  const { one, several } = say.passAtK;
  const meaningOf = (part: keyof typeof one): string => (k === 1 ? one[part] : several[part]({ k }));
  return [
    questionMean(
      { ...shared, id: `pass@${k}`, symbol: `\\text{pass@}${k}`, meaning: meaningOf("any") },
      outcome,
      {
        symbol: `\\left[1 - \\binom{a_q - c_q}{${k}} / \\binom{a_q}{${k}}\\right]`,
        meaning: meaningOf("anyTotal"),
        values: chances((passed, all) => (k === 1 ? passed / all : 1 - chanceAllAmong(all - passed, all, k))),
      },
      say,
    ),
    questionMean(
      { ...shared, id: `pass^${k}`, symbol: `\\text{pass}^{${k}}`, meaning: meaningOf("all") },
      outcome,
      {
        symbol: `\\binom{c_q}{${k}} / \\binom{a_q}{${k}}`,
        meaning: meaningOf("allTotal"),
        values: chances((passed, all) => chanceAllAmong(passed, all, k)),
      },
      say,
    ),
  ];
}

function chances(chanceOf: (passed: number, attempts: number) => number): (units: Tried) => Float64Array {
  return eachUnit<Tried>(({ passes }, question) => {
    const { passed, attempts } = passes as Passes;
    return attempts[question] ? chanceOf(passed[question], attempts[question]) : Number.NaN;
  });
}
