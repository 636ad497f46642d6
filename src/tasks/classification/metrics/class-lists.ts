import { combine, type Measures, type Term } from "../../../engine/measures.ts";
import { fixedTerm, formulaTerm } from "../../../engine/terms.ts";
import { compute, type Lookup } from "../../../formula/expression.ts";
import { gradient } from "../../../formula/gradient.ts";
import type { TermDefinition } from "../../../formula/metric.ts";
import { parseFormula } from "../../../formula/parse.ts";
import { type Influence, scaled } from "../../../stats/influence.ts";
import { cellsOfClass, outcomeInfluence } from "../influence/cells.ts";
import type { ClassSummary, Outcome, Summary } from "../summary.ts";
import { fScores } from "./f-scores.ts";
import { rates } from "./rates.ts";

const perClass = combine(rates, fScores());

function countsOf(own: Partial<Record<Outcome, number>>): Lookup {
  return (id) => own[id as Outcome] ?? null;
}

/**
 * A class's metric, or a formula over its counts, as a list over classes. An undefined value counts as 0, as in
 * scikit-learn. It makes no `Scope` for a class, since every slice runs it on thousands of them.
 */
export function eachClass(
  formula: string,
  definition: TermDefinition,
  classes: (summary: Summary) => ClassSummary[] = (summary) => summary.classes,
): Term<Summary> {
  const expression = parseFormula(perClass.metrics.find(({ id }) => id === formula)?.formula ?? formula);
  return {
    ...definition,
    value: (summary) => classes(summary).map((own) => compute(expression, countsOf(own)) || 0),
    influence(summary, item) {
      const own = classes(summary)[item];
      const parts: Influence = [];
      if (Number.isNaN(compute(expression, countsOf(own)))) return parts;
      for (const [id, [rate]] of gradient(expression, countsOf(own)))
        parts.push(...scaled(outcomeInfluence(own, id as Outcome), rate));
      return parts;
    },
    ofClass: (summary, item) =>
      cellsOfClass(classes(summary)[item], (counts) => compute(expression, countsOf(counts)) || 0),
  };
}

const lists: Measures<Summary> = {
  terms: {
    classes: fixedTerm(
      { symbol: "K", meaning: "classes in the truth or the prediction", format: "count" },
      ({ classes }) => classes.length,
    ),
    tp_c: eachClass("tp", { symbol: "\\mathrm{TP}_c", meaning: "true positives of class c", format: "count" }),
    fp_c: eachClass("fp", { symbol: "\\mathrm{FP}_c", meaning: "false positives of class c", format: "count" }),
    fn_c: eachClass("fn", { symbol: "\\mathrm{FN}_c", meaning: "false negatives of class c", format: "count" }),
    actual_c: eachClass("tp + fn", { symbol: "a_c", meaning: "rows that are of class c", format: "count" }),
    predicted_c: eachClass("tp + fp", { symbol: "p_c", meaning: "rows predicted as class c", format: "count" }),
  },
  metrics: [],
};

/** A sum over the classes as one term, since spelt out it would not fit beside a chart. */
export function classTotal(formula: string, symbol: string, meaning: string): Term<Summary> {
  return formulaTerm({ symbol: `\\sum ${symbol}`, meaning, format: "count" }, lists, `sum(${formula})`);
}

export const classCounts: Measures<Summary> = combine(lists, {
  terms: {
    all_tp: classTotal("tp_c", "\\mathrm{TP}_c", "the true positives of all classes"),
    all_fp: classTotal("fp_c", "\\mathrm{FP}_c", "the false positives of all classes"),
    all_fn: classTotal("fn_c", "\\mathrm{FN}_c", "the false negatives of all classes"),
  },
  metrics: [],
});
