import type { Measures, Term } from "../../../engine/measures.ts";
import type { Metric } from "../../../formula/metric.ts";
import { outcomeInfluence } from "../influence/cells.ts";
import type { ClassSummary, Outcome } from "../summary.ts";

const OUTCOMES: { id: Outcome; name: string; meaning: string; better: Metric["better"] }[] = [
  { id: "tp", name: "True positives", meaning: "positives predicted as positive", better: "higher" },
  { id: "fp", name: "False positives", meaning: "negatives predicted as positive", better: "lower" },
  { id: "fn", name: "False negatives", meaning: "positives predicted as negative", better: "lower" },
  { id: "tn", name: "True negatives", meaning: "negatives predicted as negative", better: "higher" },
];

const symbolOf = (id: Outcome): string => `\\mathrm{${id.toUpperCase()}}`;

export const outcomes: Measures<ClassSummary> = {
  terms: Object.fromEntries(
    OUTCOMES.map(({ id, meaning }): [string, Term<ClassSummary>] => [
      id,
      {
        symbol: symbolOf(id),
        meaning,
        format: "count",
        value: (own) => own[id],
        influence: (own) => outcomeInfluence(own, id),
      },
    ]),
  ),
  metrics: OUTCOMES.map(({ id, name, meaning, better }) => ({
    id,
    name,
    symbol: symbolOf(id),
    formula: id,
    meaning: `The number of ${meaning}.`,
    better,
    range: [0, null],
    format: "count",
    estimate: "proportion",
    page: "confusion_matrix",
  })),
};
