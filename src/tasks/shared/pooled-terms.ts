// Terms of scores that are formulas over totals. They have no words, since a reader checks a log's stated values with them too.
import { measuresOf, type TermDeclaration } from "../../engine/families.ts";
import { Scope } from "../../engine/measures.ts";
import type { Weighed } from "../../engine/totals.ts";

export type Terms<Id extends string = string> = Record<Id, TermDeclaration>;

/** A count that is added up over the units. */
export function totalOf(tally: string, symbol: string): TermDeclaration {
  return { value: `sum(${tally})`, symbol, format: "count" };
}

/** The terms, with what each means in one language. */
export function described<Id extends string>(terms: Partial<Terms<Id>>, meanings: Record<NoInfer<Id>, string>): Terms {
  const entries = Object.entries(terms as Terms).map(([id, term]) => [id, { ...term, meaning: meanings[id as Id] }]);
  return Object.fromEntries(entries);
}

/** For numbers only: it gives no reason where there is none. */
export function scopeOver(terms: Terms, summary: Weighed): Scope<Weighed> {
  return new Scope(measuresOf({ noValue: "", notFinite: "" }, { terms }), summary);
}

/** A formula over other terms, which keeps a metric's own formula short. It is `standIn` wherever it is 0 or has no value. */
export function formulaOr(
  standIn: number,
  terms: Terms,
  formula: string,
): Pick<TermDeclaration, "value" | "influence"> {
  return {
    value: (summary) => scopeOver(terms, summary).measure({ formula }).value || standIn,
    influence(summary) {
      const scope = scopeOver(terms, summary);
      return scope.measure({ formula }).value ? scope.influence(formula) : [];
    },
  };
}
