import type { Measures } from "../../../engine/measures.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import { countInfluence, pairsInOrderInfluence, pairsTiedInfluence } from "../influence/curves.ts";
import type { ClassSummary } from "../summary.ts";

export const rocAuc: Measures<ClassSummary> = {
  terms: {
    positives: {
      symbol: "N_+",
      meaning: "positives",
      format: "count",
      value: (own) => own.curve().positives,
      influence: (own) => countInfluence(own, true),
    },
    negatives: {
      symbol: "N_-",
      meaning: "negatives",
      format: "count",
      value: (own) => own.curve().negatives,
      influence: (own) => countInfluence(own, false),
    },
    pairs_in_order: {
      symbol: "\\text{in order}",
      meaning: "positive–negative pairs in which the positive scores higher",
      format: "count",
      value: (own) => own.curve().pairsInOrder,
      influence: pairsInOrderInfluence,
    },
    pairs_tied: {
      symbol: "\\text{tied}",
      meaning: "pairs with equal scores",
      format: "count",
      value: (own) => own.curve().pairsTied,
      influence: pairsTiedInfluence,
    },
    roc_area: {
      symbol: "\\textstyle\\sum_k \\Delta\\mathrm{FPR}_k\\,\\overline{\\mathrm{TPR}}_k",
      meaning: "the area under the curve, as strips of width ΔFPR times their mean height",
      format: "decimal",
      value(own) {
        const { area, positives, negatives } = own.curve();
        return positives && negatives ? area / (positives * negatives) : { reason: "the truth has one class only" };
      },
    },
  },
  metrics: [
    {
      ...UNIT_SCORE,
      id: "roc_auc",
      name: "ROC AUC",
      symbol: "\\mathrm{AUC}",
      formula: "(pairs_in_order + pairs_tied / 2) / (positives * negatives)",
      otherForms: ["roc_area"],
      meaning: "The chance that a random positive scores higher than a random negative.",
      estimate: "auc",
      limitedBy: "min(positives, negatives)",
      page: "roc_auc",
      undefinedWhen: "the truth has one class only, so there is no positive and negative to compare",
    },
  ],
};
