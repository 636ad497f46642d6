import type { Measures } from "../../../engine/measures.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import type { Summary } from "../summary.ts";
import { isBinary, type Problem } from "../units.ts";
import { classTotal } from "./class-lists.ts";

const TWO_CLASSES = "(tp * tn - fp * fn) / sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))";
const MANY_CLASSES = "(correct * n - cross_totals) / sqrt((n^2 - predicted_squares) * (n^2 - actual_squares))";
const TOTALS = {
  cross_totals: classTotal(
    "predicted_c * actual_c",
    "p_c a_c",
    "each class’s predicted rows, p, times its actual rows, a",
  ),
  predicted_squares: classTotal("predicted_c^2", "p_c^2", "the sum of the squared predicted counts"),
  actual_squares: classTotal("actual_c^2", "a_c^2", "the sum of the squared actual counts"),
};

export function mcc(problem: Problem): Measures<Summary> {
  return {
    terms: isBinary(problem) ? {} : TOTALS,
    metrics: [
      {
        ...UNIT_SCORE,
        id: "mcc",
        name: "Matthews correlation",
        symbol: "\\mathrm{MCC}",
        formula: isBinary(problem) ? TWO_CLASSES : MANY_CLASSES,
        meaning: "The correlation between prediction and truth: 1 is perfect and 0 is no better than guessing.",
        range: [-1, 1],
        page: "mcc",
        undefinedWhen: "the truth or the prediction holds one class only",
      },
    ],
  };
}
