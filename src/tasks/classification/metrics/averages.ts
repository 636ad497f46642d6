import type { Measures } from "../../../engine/measures.ts";
import { FRACTION, type Metric } from "../../../formula/metric.ts";
import type { Summary } from "../summary.ts";
import { eachClass } from "./class-lists.ts";

const AVERAGE = { ...FRACTION, page: "averages", undefinedWhen: "no label is set in the truth" };

function macro(id: string, name: string, letter: string): Metric {
  return {
    ...AVERAGE,
    id: `${id}_macro`,
    name: `Macro ${name}`,
    symbol: `${letter}_{\\text{macro}}`,
    formula: `sum(${id}_c) / classes`,
    isClassMean: true,
    meaning: `The mean ${name} of the classes, each counting equally.`,
  };
}

export const averages: Measures<Summary> = {
  terms: {
    precision_c: eachClass("precision", { symbol: "P_c", meaning: "precision of class c", format: "decimal" }),
    recall_c: eachClass("recall", { symbol: "R_c", meaning: "recall of class c", format: "decimal" }),
    f1_c: eachClass("f1", { symbol: "F_{1,c}", meaning: "F1 of class c", format: "decimal" }),
  },
  metrics: [
    macro("precision", "precision", "P"),
    macro("recall", "recall", "R"),
    {
      ...macro("f1", "F1", "F"),
      rival: {
        formula: "2 * precision_macro * recall_macro / (precision_macro + recall_macro)",
        description: "Some texts take the F1 of macro precision and macro recall instead",
      },
    },
    {
      ...AVERAGE,
      id: "f1_micro",
      name: "Micro F1",
      symbol: "F_{\\text{micro}}",
      formula: "2 * all_tp / (2 * all_tp + all_fp + all_fn)",
      meaning: "F1 from the pooled counts of all classes, so that every prediction counts equally.",
    },
    {
      ...AVERAGE,
      id: "f1_weighted",
      name: "Weighted F1",
      symbol: "F_{\\text{weighted}}",
      formula: "sum(actual_c * f1_c) / sum(actual_c)",
      meaning: "The mean F1 of the classes, weighted by their sizes.",
    },
  ],
};
