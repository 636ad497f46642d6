import type { Measures } from "../../../engine/measures.ts";
import { FRACTION } from "../../../formula/metric.ts";
import type { Summary } from "../summary.ts";

export const hammingLoss: Measures<Summary> = {
  terms: {},
  metrics: [
    {
      ...FRACTION,
      id: "hamming_loss",
      name: "Hamming loss",
      symbol: "\\text{Hamming}",
      formula: "(all_fp + all_fn) / (n * classes)",
      meaning: "The share of all yes-or-no decisions, one per row and label, that are wrong.",
      better: "lower",
      page: "hamming_loss",
    },
  ],
};
