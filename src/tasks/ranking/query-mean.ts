import type { Measures, Term } from "../../engine/measures.ts";
import { totalTerm } from "../../engine/terms.ts";
import type { Metric, TermDefinition } from "../../formula/metric.ts";
import type { QueryScore, Summary, Units } from "./units.ts";

export const queryCount: Measures<Summary> = {
  terms: { n: totalTerm({ symbol: "n", meaning: "judged queries", format: "count" }, () => () => 1) },
  metrics: [],
};

/** Adds one score per query up. The scores are kept, since slices and tests ask for them again and again. */
export function queryTotal(definition: Omit<TermDefinition, "format">, score: QueryScore): Term<Summary> {
  const known = new WeakMap<Units, Float64Array>();
  return totalTerm({ ...definition, format: "count" }, ({ units }: Summary) => {
    const scores = known.get(units) ?? new Float64Array(units.size).map((_, query) => score(units, query));
    known.set(units, scores);
    return (query) => scores[query];
  });
}

/** A metric that is the mean of one score per query. `each` is how a query's score is written, and what it is. */
export function queryMean(
  metric: Omit<Metric, "formula">,
  each: { symbol: string; meaning: string; score: QueryScore },
): Measures<Summary> {
  const total = `sum_${metric.id}`;
  const definition = { symbol: `\\sum_q ${each.symbol}`, meaning: `${each.meaning}, added up over the queries` };
  return {
    terms: { [total]: queryTotal(definition, each.score) },
    metrics: [{ ...metric, formula: `${total} / n`, estimate: "mean" }],
  };
}
