// BLEU and chrF, which generated text and benchmarks both have.
import { messages } from "./grammar.ts";

export const overlap = messages({
  bleu: "How many of the outputs’ runs of one to four words are in the references, with a penalty for short outputs.",
  chrf: "How many runs of one to six characters the outputs and the references share.",
  terms: {
    output_tokens: "tokens in the outputs",
    reference_tokens: "tokens in the references",
    brevity_penalty: "the brevity penalty",
    p1: "the share of the outputs’ 1-grams that match",
    p2: "the share of the outputs’ 2-grams that match",
    p3: "the share of the outputs’ 3-grams that match",
    p4: "the share of the outputs’ 4-grams that match",
    char_precision: "the share of the outputs’ character n-grams that match",
    char_recall: "the share of the references’ character n-grams that match",
    chrf_denominator: "the weighted sum that favours recall",
  },
});
