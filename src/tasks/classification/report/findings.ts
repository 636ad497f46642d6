import { formatExactly } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import type { Finding, Run } from "../../../results/report.ts";
import { wilson } from "../../../stats/intervals.ts";
import { sum } from "../../../stats/sums.ts";
import { weakestClass } from "../../shared/weakest-class.ts";
import { bestThreshold } from "../best-threshold.ts";
import type { CalibrationBin } from "../metrics/ece.ts";
import { calibrationBins } from "../metrics/ece.ts";
import type { ClassSummary, Summary } from "../summary.ts";
import { positiveOf } from "../summary.ts";
import { isBinary } from "../units.ts";

const NOTABLE_F1_GAIN = 0.03;
const NOTABLE_ECE = 0.03;
/** For a rare class, a small calibration error is still a large share of its rate. */
const NOTABLE_SHARE_OF_RATE = 0.3;
/** 99.5% for each of the ten bins, and so 95% for all of them together. */
const BIN_CRITICAL = 2.807;
/** Wilson's interval is too narrow for a bin that is off by only a row or two. */
const FEWEST_ROWS_OFF = 4;

export function findingsOf({ summary, run }: RunContext<Summary>): Finding[] {
  return [
    ...nearDummy(run),
    ...(isBinary(summary.units)
      ? [...nearChance(run), ...mainError(summary), ...betterThreshold(summary, run)]
      : weakClass(summary, run)),
    ...miscalibration(summary),
  ];
}

/** A model at or under the baseline has a warning instead. */
function nearDummy({ metrics: { accuracy, mcc }, trivial }: Run): Finding[] {
  const baseline = trivial?.metrics.accuracy?.value;
  if (!trivial || baseline == null || !accuracy?.interval) return [];
  if ((accuracy.value ?? 0) <= baseline + 1e-12 || accuracy.interval[0] > baseline) return [];
  // With a rare class, a useful model can have the baseline's accuracy.
  const hasSkill = (mcc?.interval?.[0] ?? 0) > 0;
  const text = words.findings.nearDummy({ dummy: trivial.description, baseline });
  return [
    { code: "near-baseline", text, severity: hasSkill ? 0.4 : 0.85, section: mcc ? "beyond-chance" : "accuracy" },
  ];
}

function nearChance({ metrics: { roc_auc: auc } }: Run): Finding[] {
  if (auc?.value == null || auc.value < 0.5 || !auc.interval || auc.interval[0] > 0.5) return [];
  return [{ code: "near-chance", text: words.findings.nearChance({ auc: auc.value }), severity: 0.8, section: "roc" }];
}

/** The lower of precision and recall, with the errors behind it. */
function mainError(summary: Summary): Finding[] {
  const { label, tp, fp, fn, support } = positiveOf(summary);
  if (!summary.units.hasPredictions || !(fp + fn) || !support) return [];
  const rate = tp / (tp + Math.max(fp, fn));
  const [code, text] =
    fn >= fp
      ? ["false-negatives", words.findings.missesPositives({ label, fn, support, recall: rate })]
      : ["false-positives", words.findings.falsePositives({ label, fp, predicted: tp + fp, precision: rate })];
  return [{ code, text, severity: 0.2 + 0.55 * (1 - rate), section: "precision-recall" }];
}

/** The best F1 is tuned on this data, so it must lie beyond the interval of the present one. */
function betterThreshold(summary: Summary, { metrics: { f1, best_f1 } }: Run): Finding[] {
  if (f1?.value == null || best_f1?.value == null || !f1.interval) return [];
  const [present, best] = [f1.value, best_f1.value];
  if (best <= f1.interval[1] || best - present < NOTABLE_F1_GAIN) return [];
  const threshold = formatExactly(bestThreshold(positiveOf(summary)));
  const text = words.findings.betterThreshold({ threshold, best, present });
  return [{ code: "better-threshold", text, severity: Math.min(0.7, 0.4 + best - present), section: "threshold" }];
}

function weakClass(summary: Summary, run: Run): Finding[] {
  const { hasPredictions } = summary.units;
  const found = weakestClass(run.classes, hasPredictions ? "f1" : "roc_auc");
  if (!found) return [];
  const { weakest, value, average, severity, caution } = found;
  const values = { label: weakest.label, value, average };
  const text = hasPredictions
    ? paragraph(
        words.findings.weakestClass(values),
        mainConfusion(summary.classes[run.classes.indexOf(weakest)]),
        caution,
      )
    : paragraph(words.findings.weakestByAuc(values), caution);
  return [{ code: "weakest-class", text, severity, section: hasPredictions ? "accuracy" : "roc" }];
}

/** The largest error in the class's row or column of the confusion matrix. */
function mainConfusion({ index, label, support, whole: { units, cellWeights } }: ClassSummary): string | undefined {
  if (units.isMultiLabel) return undefined;
  const [worst] = units.cells
    .map(({ actual: [actual], predicted: [predicted] }, cell) => ({ actual, predicted, count: cellWeights[cell] }))
    .filter(({ actual, predicted, count }) => count > 0 && (actual === index) !== (predicted === index))
    .sort((first, second) => second.count - first.count);
  if (!worst) return undefined;
  const { actual, predicted, count } = worst;
  if (actual === index && count === support)
    return words.findings.alwaysPredictedAs({ other: units.labels[predicted] });
  return actual === index
    ? words.findings.predictedAs({ count, support, other: units.labels[predicted] })
    : words.findings.wronglyIncludes({ count, label, other: units.labels[actual] });
}

/** ECE is above 0 by chance alone, so one bin must also be significantly off. */
function miscalibration(summary: Summary): Finding[] {
  const { units, total } = summary;
  if (!units.probabilities) return [];
  const bins = calibrationBins(summary);
  const gapOf = ({ observed, expected }: CalibrationBin): number => Math.abs(observed - expected);
  const ece = sum(bins.map(gapOf)) / total;
  const rate = isBinary(units) ? positiveOf(summary).support / total : 0.5;
  if (ece < Math.min(NOTABLE_ECE, NOTABLE_SHARE_OF_RATE * Math.min(rate, 1 - rate))) return [];
  const [worst] = bins
    .filter((bin) => {
      const [low, high] = wilson(bin.observed / bin.weight, bin.weight, BIN_CRITICAL);
      return gapOf(bin) >= FEWEST_ROWS_OFF && (bin.expected < low * bin.weight || bin.expected > high * bin.weight);
    })
    .sort((first, second) => gapOf(second) - gapOf(first));
  if (!worst) return [];
  const values = { rows: worst.weight, stated: worst.expected / worst.weight, observed: worst.observed / worst.weight };
  const text = isBinary(units)
    ? words.findings.miscalibrated({ ...values, label: positiveOf(summary).label })
    : words.findings.miscalibratedTopClass(values);
  return [{ code: "poor-calibration", text, severity: Math.min(0.6, 0.35 + ece), section: "calibration" }];
}
