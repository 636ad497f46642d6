// The metrics of fairness. What a report says of them is in breakdown.ts.
import { messages } from "./grammar.ts";

export const fairness = messages({
  rates: {
    base_rate: {
      name: "Base rate",
      meaning: "The share that is truly positive.",
    },
    selection_rate: {
      name: "Selection rate",
      meaning: "The share that is predicted positive.",
    },
    recall: {
      name: "True positive rate",
      meaning: "The share of the positives that is predicted positive.",
      undefinedWhen: "the group has no positives",
    },
    fpr: {
      name: "False positive rate",
      meaning: "The share of the negatives that is predicted positive.",
      undefinedWhen: "the group has no negatives",
    },
  },
  gaps: {
    demographic_parity_difference: {
      name: "Demographic parity difference",
      meaning: "The largest gap between groups in how often the model predicts positive.",
      undefinedWhen: "fewer than two groups have a name",
    },
    demographic_parity_ratio: {
      name: "Demographic parity ratio",
      meaning: "The lowest selection rate as a share of the highest.",
      undefinedWhen: "fewer than two groups have a name, or nothing is predicted positive",
    },
    equal_opportunity_difference: {
      name: "Equal opportunity difference",
      meaning: "The largest gap between groups in the true positive rate (recall).",
      undefinedWhen: "fewer than two groups have positives",
    },
    equalized_odds_difference: {
      name: "Equalized odds difference",
      meaning: "The larger of the gaps in the true positive rate and the false positive rate.",
      undefinedWhen: "fewer than two groups have positives, or fewer than two have negatives",
    },
  },
  gapByColumn: "{gap} by {column}",
  /** Why a gate on a gap has no value. */
  noPositives: "{group:quote} has no positives",
  noNegatives: "{group:quote} has no negatives",
});
