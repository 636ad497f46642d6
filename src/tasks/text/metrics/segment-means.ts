import type { Measures } from "../../../engine/measures.ts";
import { combine } from "../../../engine/measures.ts";
import type { Metric } from "../../../formula/metric.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { tallyTerm } from "../../shared/tallies.ts";
import type { Tally } from "../score/segment.ts";
import type { Counts } from "../units.ts";

/** A metric that is the mean of one score for each segment. */
function segmentMean(
  tally: Tally,
  each: string,
  metric: Pick<Metric, "id" | "name" | "meaning" | "page">,
): Measures<Counts> {
  const total = `sum_${metric.id}`;
  return {
    terms: {
      n: tallyTerm<Tally>("segments", "n", "segments"),
      [total]: tallyTerm(tally, `\\sum_i ${each}`, `each segment’s ${metric.name}, added up`),
    },
    metrics: [{ ...FRACTION, ...metric, symbol: `\\text{${metric.name}}`, formula: `${total} / n`, estimate: "mean" }],
  };
}

export const rouge = combine(
  segmentMean("rouge1", "F^{(1)}_i", {
    id: "rouge1",
    name: "ROUGE-1",
    meaning: "The F1 of the words that an output shares with its reference, averaged over the segments.",
    page: "rouge",
  }),
  segmentMean("rouge2", "F^{(2)}_i", {
    id: "rouge2",
    name: "ROUGE-2",
    meaning:
      "The F1 of the pairs of neighbouring words that an output shares with its reference, averaged over the segments.",
    page: "rouge",
  }),
  segmentMean("rougeL", "F^{(L)}_i", {
    id: "rougeL",
    name: "ROUGE-L",
    meaning: "The F1 of the longest sequence of words that both have in the same order, averaged over the segments.",
    page: "rouge",
  }),
);

export const answers = combine<Counts>(
  {
    terms: { exact: tallyTerm<Tally>("exact", "E", "outputs that equal a reference") },
    metrics: [
      {
        ...FRACTION,
        id: "exact_match",
        name: "Exact match",
        symbol: "\\text{EM}",
        formula: "exact / n",
        estimate: "proportion",
        meaning: "The share of outputs that equal a reference, apart from case, punctuation and articles.",
        page: "exact_match",
      },
    ],
  },
  segmentMean("tokenF1", "F_i", {
    id: "token_f1",
    name: "Token F1",
    meaning: "The F1 of the words that an answer shares with its best reference, averaged over the segments.",
    page: "exact_match",
  }),
);
