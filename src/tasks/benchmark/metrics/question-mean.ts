import { checksumOf } from "../../../core/checksum.ts";
import type { Measures, Term } from "../../../engine/measures.ts";
import { totalTerm } from "../../../engine/terms.ts";
import type { Metric, TermDefinition } from "../../../formula/metric.ts";
import type { Outcome, Summary, Units } from "../units.ts";
import { isFraction } from "../units.ts";

export const questionCount: Measures<Summary> = {
  terms: { n: totalTerm({ symbol: "n", meaning: "questions", format: "count" }, () => () => 1) },
  metrics: [],
};

/** One number for each question, or NaN where it has none. */
interface EachQuestion {
  symbol: string;
  meaning: string;
  values(units: Units): Float64Array;
}

/** A metric that is the mean of one number for each question, over the questions that have one. */
export function questionMean(
  metric: Omit<Metric, "formula" | "estimate">,
  outcome: Outcome,
  each: EachQuestion,
): Measures<Summary> {
  const total = `sum_${termName(metric.id, outcome.reduction)}`;
  const count = outcome.isPartial ? `n_${termName(outcome.id)}` : "n";
  const term = (definition: TermDefinition, of: (value: number) => number): Term<Summary> =>
    totalTerm(definition, ({ units }: Summary) => {
      const values = each.values(units);
      return (question) => (Number.isNaN(values[question]) ? 0 : of(values[question]));
    });
  const isCounted = outcome.kind === "pass-or-fail" && !outcome.isRepeated;
  const terms = {
    [total]: term(
      {
        symbol: `\\sum_q ${each.symbol}`,
        meaning: `${each.meaning}, added up over the questions`,
        format: isFraction(outcome) ? "count" : "quantity",
      },
      (value) => value,
    ),
  };
  if (outcome.isPartial)
    terms[count] = term(
      { symbol: "m", meaning: `questions that have a value for ${outcome.name}`, format: "count" },
      () => 1,
    );
  return {
    terms,
    metrics: [
      {
        ...metric,
        formula: `${total} / ${count}`,
        ...(isCounted ? { estimate: "proportion", hasSampleError: true } : { estimate: "mean" }),
        undefinedWhen: `none of these questions has a value for ${outcome.name}`,
      },
    ],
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
