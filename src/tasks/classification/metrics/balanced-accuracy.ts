import type { Measures } from "../../../engine/measures.ts";
import { fixedTerm } from "../../../engine/terms.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { classesInTruth, type Summary } from "../summary.ts";
import { eachClass } from "./class-lists.ts";

export const truthClassCount: Measures<Summary> = {
  terms: {
    true_classes: fixedTerm(
      { symbol: "K", meaning: "classes in the truth", format: "count" },
      (summary) => classesInTruth(summary).length,
    ),
  },
  metrics: [],
};

export const balancedAccuracy: Measures<Summary> = {
  terms: {
    true_recall_c: eachClass(
      "recall",
      { symbol: "R_c", meaning: "recall of class c", format: "decimal" },
      classesInTruth,
    ),
  },
  metrics: [
    {
      ...FRACTION,
      id: "balanced_accuracy",
      name: "Balanced accuracy",
      symbol: "\\mathrm{BA}",
      formula: "sum(true_recall_c) / true_classes",
      meaning: "The accuracy that the model would have if all classes were equally common.",
      page: "balanced_accuracy",
    },
  ],
};
