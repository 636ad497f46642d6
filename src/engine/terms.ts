import type { TermDefinition } from "../formula/metric.ts";
import { type ClassItem, type Measures, Scope, type Term, type Undefined, valueOrReason } from "./measures.ts";

/** A term that stands for a formula over other terms, to keep a metric's own formula short. */
export function formulaTerm<Summary>(
  definition: TermDefinition,
  measures: Measures<Summary>,
  formula: string,
): Term<Summary> {
  return {
    ...definition,
    value: (summary) => valueOrReason(new Scope(measures, summary).measure({ formula })),
    influence: (summary) => new Scope(measures, summary).influence(formula),
  };
}

/** A list of one formula's value for each class. `whenUndefined` stands in for a class without a value, or makes the list undefined. */
export function classListTerm<Summary, ClassSummary>(
  definition: TermDefinition,
  source: {
    measures: Measures<ClassSummary>;
    formula: string;
    classes(summary: Summary): ClassSummary[];
    /** `measure` gives the formula's value for a class with other counts. */
    itemOf(own: ClassSummary, measure: (other: ClassSummary) => number): ClassItem;
  },
  whenUndefined: number | Undefined = 0,
): Term<Summary> {
  return {
    ...definition,
    value(summary) {
      const values = source.classes(summary).map((part) => new Scope(source.measures, part).measure(source).value);
      if (typeof whenUndefined === "number") return values.map((value) => value ?? whenUndefined);
      return values.includes(null) ? whenUndefined : (values as number[]);
    },
    influence(summary, item) {
      const scope = new Scope(source.measures, source.classes(summary)[item]);
      return scope.measure(source).value === null ? [] : scope.influence(source.formula);
    },
    ofClass: (summary, item) =>
      source.itemOf(
        source.classes(summary)[item],
        (other) => new Scope(source.measures, other).measure(source).value ?? 0,
      ),
  };
}
