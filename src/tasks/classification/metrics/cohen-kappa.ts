import type { Measures } from "../../../engine/measures.ts";
import { formulaTerm } from "../../../engine/terms.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import type { Summary } from "../summary.ts";
import { rowCount } from "./accuracy.ts";
import { classCounts } from "./class-lists.ts";

export const cohenKappa: Measures<Summary> = {
  terms: {
    chance_accuracy: formulaTerm(
      {
        symbol: "p_e",
        meaning: "chance agreement: the accuracy of the same predictions in random order",
        format: "decimal",
      },
      { terms: { ...rowCount.terms, ...classCounts.terms }, metrics: [] },
      "sum(predicted_c * actual_c) / n^2",
    ),
  },
  metrics: [
    {
      ...UNIT_SCORE,
      id: "cohen_kappa",
      name: "Cohen’s kappa",
      symbol: "\\kappa",
      formula: "(accuracy - chance_accuracy) / (1 - chance_accuracy)",
      meaning: "Accuracy corrected for chance: 0 is chance agreement and 1 is perfect.",
      range: [-1, 1],
      page: "cohen_kappa",
      undefinedWhen: "the truth and the prediction hold one and the same class only",
    },
  ],
};
