import type { Measures } from "../../../engine/measures.ts";
import { FRACTION } from "../../../formula/metric.ts";
import type { ClassSummary } from "../summary.ts";

const RATE = { ...FRACTION, estimate: "proportion" } as const;
const NO_NEGATIVES = "the truth holds this class only";

export const rates: Measures<ClassSummary> = {
  terms: {},
  metrics: [
    {
      ...RATE,
      id: "precision",
      name: "Precision",
      symbol: "\\text{Precision}",
      formula: "tp / (tp + fp)",
      meaning: "The share of predicted positives that are truly positive.",
      page: "precision",
      undefinedWhen: "the class was never predicted",
    },
    {
      ...RATE,
      id: "recall",
      name: "Recall",
      symbol: "\\text{Recall}",
      formula: "tp / (tp + fn)",
      meaning: "The share of actual positives that the model finds.",
      page: "recall",
      undefinedWhen: "the class is not in the truth",
    },
    {
      ...RATE,
      id: "specificity",
      name: "Specificity",
      symbol: "\\text{Specificity}",
      formula: "tn / (tn + fp)",
      otherForms: ["1 - fpr"],
      meaning: "The share of actual negatives that are predicted as negative.",
      page: "specificity",
      undefinedWhen: NO_NEGATIVES,
    },
    {
      ...RATE,
      id: "fpr",
      name: "False positive rate",
      symbol: "\\mathrm{FPR}",
      formula: "fp / (fp + tn)",
      meaning: "The share of actual negatives that are wrongly predicted as positive.",
      better: "lower",
      page: "specificity",
      undefinedWhen: NO_NEGATIVES,
    },
    {
      ...RATE,
      id: "npv",
      name: "Negative predictive value",
      symbol: "\\mathrm{NPV}",
      formula: "tn / (tn + fn)",
      meaning: "The share of predicted negatives that are truly negative.",
      page: "specificity",
      undefinedWhen: "nothing but this class was predicted",
    },
  ],
};
