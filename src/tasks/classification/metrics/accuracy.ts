import type { Measures } from "../../../engine/measures.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { cellInfluence } from "../influence/cells.ts";
import { isCorrect, type Summary } from "../summary.ts";
import { isBinary, type Problem } from "../units.ts";

export const rowCount: Measures<Summary> = {
  terms: {
    n: {
      symbol: "n",
      meaning: "all rows",
      format: "count",
      value: ({ total }) => total,
      influence: ({ units }) => cellInfluence(units, () => true),
    },
  },
  metrics: [],
};

export function accuracy(problem: Problem): Measures<Summary> {
  const meaning = problem.isMultiLabel ? "rows with every label right" : "rows given the right class";
  return {
    terms: {
      correct: {
        symbol: "\\text{correct}",
        meaning,
        format: "count",
        value: ({ correct }) => correct,
        influence: ({ units }) => cellInfluence(units, isCorrect),
      },
    },
    metrics: [
      {
        ...FRACTION,
        id: "accuracy",
        name: problem.isMultiLabel ? "Accuracy (exact match)" : "Accuracy",
        symbol: "\\text{Accuracy}",
        formula: isBinary(problem) ? "(tp + tn) / (tp + fp + fn + tn)" : "correct / n",
        meaning: `The share of ${meaning}.`,
        estimate: "proportion",
        page: "accuracy",
      },
    ],
  };
}
