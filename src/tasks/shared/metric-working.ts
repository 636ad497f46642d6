import type { Scope } from "../../engine/measures.ts";
import { termsIn } from "../../formula/expression.ts";
import { parseFormula } from "../../formula/parse.ts";
import type { Working } from "../../results/report.ts";

/** A metric's own formula, filled in from a scope that is not a run's, such as one sentence. */
export function workingOf<Summary>(
  scope: Scope<Summary>,
  metricId: string,
  wording: Pick<Working, "id" | "name" | "meaning">,
): Working {
  const { symbol, formula, format } = scope.metric(metricId);
  const terms = termsIn(parseFormula(formula)).map((id) => {
    const term = scope.term(id) ?? scope.metric(id);
    return [id, { symbol: term.symbol, meaning: term.meaning, format: term.format, value: scope.lookup(id) }];
  });
  return { ...wording, symbol, formula, format, terms: Object.fromEntries(terms) };
}
