import type { Measures } from "../../../engine/measures.ts";
import { totalTerm } from "../../../engine/terms.ts";
import type { Summary } from "../summary.ts";
import type { Probabilities } from "../units.ts";

// scikit-learn's clip, which keeps one certain mistake from costing infinitely much.
const CLIP = Number.EPSILON;

export const logLoss: Measures<Summary> = {
  terms: {
    surprise: totalTerm(
      {
        symbol: "\\sum_i -\\ln p_i",
        meaning: "the sum of the penalties, where p is the probability given to a row’s true class",
        format: "count",
      },
      ({ units }: Summary) => {
        const { ofTruth } = units.probabilities as Probabilities;
        return (unit) => -Math.log(Math.min(Math.max(ofTruth[unit], CLIP), 1 - CLIP));
      },
    ),
  },
  metrics: [
    {
      id: "log_loss",
      name: "Log loss",
      symbol: "\\text{Log loss}",
      formula: "surprise / n",
      meaning: "The mean penalty for giving the true class a low probability. Confident mistakes cost the most.",
      better: "lower",
      range: [0, null],
      format: "decimal",
      estimate: "mean",
      page: "log_loss",
    },
  ],
};
