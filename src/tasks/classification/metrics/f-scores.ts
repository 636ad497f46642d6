import type { Measures } from "../../../engine/measures.ts";
import { FRACTION, type Metric } from "../../../formula/metric.ts";
import type { ClassSummary } from "../summary.ts";

// From counts, so that F is 0, not undefined, for a class that is never predicted.
const FROM_COUNTS = { ...FRACTION, undefinedWhen: "the class is in neither the truth nor the prediction" };

const f1: Metric = {
  ...FROM_COUNTS,
  id: "f1",
  name: "F1",
  symbol: "F_1",
  formula: "2 * tp / (2 * tp + fp + fn)",
  otherForms: ["2 * precision * recall / (precision + recall)"],
  meaning: "The harmonic mean of precision and recall. It is high only when both are.",
  page: "f1",
};

export function fBeta(beta: number): Metric {
  const [favoured, other] = beta > 1 ? ["recall", "precision"] : ["precision", "recall"];
  return {
    ...FROM_COUNTS,
    id: `f${beta}`,
    name: `F${beta}`,
    symbol: `F_{${beta}}`,
    formula: `(1 + ${beta}^2) * tp / ((1 + ${beta}^2) * tp + ${beta}^2 * fn + fp)`,
    otherForms: [`(1 + ${beta}^2) / (1 / precision + ${beta}^2 / recall)`],
    meaning: beta === 1 ? f1.meaning : `Like F1, but ${favoured} matters more than ${other}.`,
    page: "f_beta",
  };
}

export function fScores(extraBeta?: number): Measures<ClassSummary> {
  const betas = [...new Set([0.5, 2, extraBeta ?? 1])].filter((beta) => beta !== 1);
  return { terms: {}, metrics: [f1, ...betas.map(fBeta)] };
}
