// The metrics of a whole run that follow from its scores.
import { measuresOf, unitMean } from "../../../engine/families.ts";
import { classListTerm } from "../../../engine/terms.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import { sum } from "../../../stats/sums.ts";
import { calibrationBins, gapIn, gapInfluence, noiseIn } from "../calibration.ts";
import { withEqualClasses } from "../equal-classes.ts";
import { pairsOfClass } from "../influence.ts";
import { type ClassSummary, classesInTruth, type MetricWords, type RunFamily, type Summary } from "../summary.ts";
import type { Probabilities, ProblemKind, Units, Words } from "../units.ts";
import { rocAuc } from "./of-class.ts";
import { classCount } from "./of-predictions.ts";

function classAuc({ classification: say, engine }: MetricWords) {
  return { measures: measuresOf(engine, rocAuc(say)), formula: "roc_auc", itemOf: pairsOfClass };
}

export function oneVersusRest(words: MetricWords): RunFamily {
  const { terms: meaning, metrics: say, undefinedWhen } = words.classification;
  const classes = ({ allClasses }: Summary): ClassSummary[] => allClasses;
  return {
    terms: {
      auc_c: classListTerm(
        { symbol: "\\mathrm{AUC}_c", meaning: meaning.classAuc, format: "decimal" },
        { ...classAuc(words), classes },
        { reason: undefinedWhen.classWithoutPairs },
      ),
      scored_classes: classCount(meaning.scoredClasses, classes),
    },
    metrics: {
      roc_auc_ovr_macro: {
        ...UNIT_SCORE,
        ...say.oneVersusRest,
        symbol: "\\mathrm{AUC}_{\\text{OvR}}",
        formula: "sum(auc_c) / scored_classes",
        page: "roc_auc_multiclass",
      },
    },
  };
}

export function oneVersusOne(words: MetricWords): RunFamily {
  const { terms: meaning, metrics: say, undefinedWhen } = words.classification;
  // With all classes weighted equally, a class's AUC against the rest is its mean AUC against each other class.
  const aucs = classListTerm(
    { symbol: "\\overline{\\mathrm{AUC}}_c", meaning: meaning.pairAuc, format: "decimal" },
    { ...classAuc(words), classes: classesInTruth },
    { reason: undefinedWhen.oneClass },
  );
  return {
    terms: { pair_auc_c: withEqualClasses(aucs) },
    metrics: {
      roc_auc_ovo_macro: {
        ...UNIT_SCORE,
        ...say.oneVersusOne,
        symbol: "\\mathrm{AUC}_{\\text{OvO}}",
        formula: "sum(pair_auc_c) / true_classes",
        page: "roc_auc_multiclass",
      },
    },
  };
}

export function ofProbabilities(
  { terms: meaning, metrics: say }: Words,
  { isBinary }: ProblemKind,
): (RunFamily | false)[] {
  const column = (name: keyof Probabilities) => (units: Units) => (units.probabilities as Probabilities)[name];
  return [
    {
      perUnit: {
        of_truth: column("ofTruth"),
        stated: column("stated"),
        came_true: column("cameTrue"),
        // scikit-learn's, which keeps one certain mistake from costing infinitely much.
        clip: Number.EPSILON,
      },
    },
    unitMean(
      "log_loss",
      { ...say.logLoss, better: "lower", range: [0, null], format: "decimal" },
      { value: "-ln(min(max(of_truth, clip), 1 - clip))", symbol: "\\sum_i -\\ln p_i", meaning: meaning.surprise },
      { total: "surprise" },
    ),
    isBinary &&
      unitMean(
        "brier",
        { ...UNIT_SCORE, ...say.brier, symbol: "\\text{Brier}", better: "lower", page: "log_loss" },
        { value: "(stated - came_true) ^ 2", symbol: "\\sum_i (s_i - y_i)^2", meaning: meaning.squaredError },
        { total: "squared_error" },
      ),
    {
      terms: {
        calibration_gap: {
          symbol: "\\sum_b \\lvert O_b - E_b \\rvert",
          meaning: meaning.calibrationGap,
          format: "count",
          value: (summary) => sum(calibrationBins(summary).map(gapIn)),
          influence: gapInfluence,
        },
        calibration_noise: {
          symbol: "B",
          meaning: meaning.calibrationNoise,
          format: "count",
          value: (summary) => sum(calibrationBins(summary).map(noiseIn)),
        },
      },
      metrics: {
        ece: {
          ...UNIT_SCORE,
          ...say.ece,
          symbol: "\\mathrm{ECE}",
          formula: "calibration_gap / n",
          bias: "calibration_noise / n",
          better: "lower",
        },
      },
    },
  ];
}
