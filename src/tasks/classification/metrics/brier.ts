import type { Measures } from "../../../engine/measures.ts";
import { totalTerm } from "../../../engine/terms.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import type { Summary } from "../summary.ts";
import type { Probabilities } from "../units.ts";

export const brier: Measures<Summary> = {
  terms: {
    squared_error: totalTerm(
      {
        symbol: "\\sum_i (s_i - y_i)^2",
        meaning: "the sum of squared differences between each probability s and its outcome y, 1 or 0",
        format: "count",
      },
      ({ units }: Summary) => {
        const { stated, cameTrue } = units.probabilities as Probabilities;
        return (unit) => (stated[unit] - cameTrue[unit]) ** 2;
      },
    ),
  },
  metrics: [
    {
      ...UNIT_SCORE,
      id: "brier",
      name: "Brier score",
      symbol: "\\text{Brier}",
      formula: "squared_error / n",
      meaning: "The mean squared difference between the predicted probability and the outcome.",
      better: "lower",
      estimate: "mean",
      page: "log_loss",
    },
  ],
};
