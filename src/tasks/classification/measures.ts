import { memoize } from "../../core/memoize.ts";
import { combine, type Measures, through } from "../../engine/measures.ts";
import { accuracy, rowCount } from "./metrics/accuracy.ts";
import { averages } from "./metrics/averages.ts";
import { balancedAccuracy, truthClassCount } from "./metrics/balanced-accuracy.ts";
import { brier } from "./metrics/brier.ts";
import { classCounts } from "./metrics/class-lists.ts";
import { cohenKappa } from "./metrics/cohen-kappa.ts";
import { ece } from "./metrics/ece.ts";
import { fScores } from "./metrics/f-scores.ts";
import { hammingLoss } from "./metrics/hamming-loss.ts";
import { logLoss } from "./metrics/log-loss.ts";
import { mcc } from "./metrics/mcc.ts";
import { outcomes } from "./metrics/outcomes.ts";
import { precisionRecallCurve } from "./metrics/precision-recall-curve.ts";
import { rates } from "./metrics/rates.ts";
import { rocAuc } from "./metrics/roc-auc.ts";
import { oneVersusOne, oneVersusRest } from "./metrics/roc-auc-multiclass.ts";
import { type ClassSummary, positiveOf, type Summary } from "./summary.ts";
import { isBinary, type Units } from "./units.ts";

/** Thousands of classes share a few sets of measures. */
const sharedMeasures = memoize((key): Measures<ClassSummary> => {
  const { hasPredictions, hasScores, beta } = JSON.parse(key);
  return combine(
    hasPredictions && combine(outcomes, rates, fScores(beta)),
    hasScores && combine(rocAuc, precisionRecallCurve),
  );
}, 100);

export function classMeasures({ hasPredictions, rankings, beta }: Units, index: number): Measures<ClassSummary> {
  return sharedMeasures(JSON.stringify({ hasPredictions, hasScores: rankings[index] !== undefined, beta }));
}

export function runMeasures(units: Units): Measures<Summary> {
  const { hasPredictions, isMultiLabel, positive, probabilities } = units;
  const scoresManyClasses = !isBinary(units) && !units.rankings.includes(undefined);
  return combine(
    rowCount,
    truthClassCount,
    hasPredictions &&
      combine(accuracy(units), isMultiLabel ? hammingLoss : combine(balancedAccuracy, mcc(units), cohenKappa)),
    positive !== undefined && through(classMeasures(units, positive), positiveOf),
    hasPredictions && combine(classCounts, averages),
    scoresManyClasses && combine(oneVersusRest, !isMultiLabel && oneVersusOne),
    probabilities !== undefined && combine(logLoss, isBinary(units) && brier, ece),
  );
}

export function headline(units: Units): string[] {
  if (units.isMultiLabel) return ["f1_macro", "f1_micro", "accuracy", "hamming_loss", "roc_auc_ovr_macro"];
  if (units.positive === undefined)
    return ["accuracy", "balanced_accuracy", "f1_macro", "mcc", "roc_auc_ovr_macro", "log_loss"];
  return ["accuracy", "precision", "recall", "f1", "roc_auc", "average_precision"];
}

/** The terms and metrics that depend on the predicted classes, and so on the threshold. */
export function namesOfPredictions(units: Units): string[] {
  const [all, ofScores] = [units, { ...units, hasPredictions: false }]
    .map(runMeasures)
    .map(({ terms, metrics }) => [...Object.keys(terms), ...metrics.map(({ id }) => id)]);
  return all.filter((name) => !ofScores.includes(name));
}
