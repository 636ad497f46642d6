// What a reader should look at in a run, and what is wrong with it.

import { formatExactly } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { TaskFinding } from "../../../engine/task.ts";
import type { Finding, Run, Warning } from "../../../results/report.ts";
import { wilson } from "../../../stats/intervals.ts";
import { sum } from "../../../stats/sums.ts";
import { weakestClass } from "../../shared/weakest-class.ts";
import { binOf, calibrationBins, gapIn } from "../calibration.ts";
import { asScore, type Ranking } from "../ranking.ts";
import { type ClassSummary, type Context, isCorrect, positiveOf } from "../summary.ts";
import { bestThreshold } from "../threshold-rule.ts";
import { type Cell, isBinary, type Units, type Words } from "../units.ts";

const NOTABLE_F1_GAIN = 0.03;
const NOTABLE_ECE = 0.03;
/** For a rare class, a small calibration error is still a large share of its rate. */
const NOTABLE_SHARE_OF_RATE = 0.3;
/** 99.5% for each of the ten bins, and so 95% for all of them together. */
const BIN_CRITICAL = 2.807;
/** Wilson's interval is too narrow for a bin that is off by only a row or two. */
const FEWEST_ROWS_OFF = 4;

/** From here on, one answer is so common that a useful model may well be less accurate than always giving it. */
const LOPSIDED = 0.8;
const AT_CHANCE = { mcc: 0, roc_auc: 0.5, roc_auc_ovr_macro: 0.5 };

/** Whether the model clearly beats chance on data where accuracy could not show that. */
function isAccuracyBesideThePoint({ metrics, trivial }: Run): boolean {
  const beatsChance = ([id, chance]: [string, number]): boolean =>
    (metrics[id]?.interval?.[0] ?? metrics[id]?.value ?? chance) > chance + 1e-12;
  return (trivial?.metrics.accuracy?.value ?? 0) >= LOPSIDED && Object.entries(AT_CHANCE).some(beatsChance);
}

/** A model at or under the baseline has a warning instead. */
export function nearDummy({ run, locale }: Context): Finding[] {
  if (isAccuracyBesideThePoint(run)) return [];
  const { metrics, trivial } = run;
  const { accuracy, mcc } = metrics;
  const baseline = trivial?.metrics.accuracy?.value;
  if (!trivial || baseline == null || !accuracy?.interval) return [];
  if ((accuracy.value ?? 0) <= baseline + 1e-12 || accuracy.interval[0] > baseline) return [];
  const hasSkill = (mcc?.interval?.[0] ?? 0) > 0;
  const text = locale.classification.findings.nearDummy({ dummy: trivial.description, baseline });
  return [
    { code: "near-baseline", text, severity: hasSkill ? 0.4 : 0.85, section: mcc ? "beyond-chance" : "accuracy" },
  ];
}

export function nearChance({ summary, run, locale }: Context): Finding[] {
  if (!isBinary(summary.units)) return [];
  const auc = run.metrics.roc_auc;
  if (auc?.value == null || auc.value < 0.5 || !auc.interval || auc.interval[0] > 0.5) return [];
  const text = locale.classification.findings.nearChance({ auc: auc.value });
  return [{ code: "near-chance", text, severity: 0.8, section: "roc" }];
}

/** The lower of precision and recall, with the errors behind it. */
export function mainError({ summary, locale }: Context): TaskFinding[] {
  if (!isBinary(summary.units)) return [];
  const say = locale.classification.findings;
  const { index, label, tp, fp, fn, support } = positiveOf(summary);
  if (!summary.units.hasPredictions || !(fp + fn) || !support) return [];
  const rate = tp / (tp + Math.max(fp, fn));
  const [code, text] =
    fn >= fp
      ? ["false-negatives", say.missesPositives({ label, fn, support, recall: rate })]
      : ["false-positives", say.falsePositives({ label, fp, predicted: tp + fp, precision: rate })];
  const units = {
    title: locale.evidence.titles[fn >= fp ? "missed" : "falsePositives"]({ label }),
    has: inCells(summary.units, (cell) => !isCorrect(cell) && cell.actual.includes(index) === fn >= fp),
  };
  return [{ code, text, severity: 0.2 + 0.55 * (1 - rate), section: "precision-recall", units }];
}

function inCells({ cells, cellOf }: Units, test: (cell: Cell) => boolean): (unit: number) => boolean {
  const passes = cells.map(test);
  return (unit) => passes[cellOf[unit]];
}

/** The best F1 is tuned on this data, so it must lie beyond the interval of the present one. */
export function betterThreshold({ summary, run, locale }: Context): TaskFinding[] {
  if (!isBinary(summary.units)) return [];
  const { f1, best_f1 } = run.metrics;
  if (f1?.value == null || best_f1?.value == null || !f1.interval) return [];
  const [present, best] = [f1.value, best_f1.value];
  if (best <= f1.interval[1] || best - present < NOTABLE_F1_GAIN) return [];
  const cut = bestThreshold(positiveOf(summary));
  const threshold = formatExactly(cut);
  const text = locale.classification.findings.betterThreshold({ threshold, best, present });
  const { index } = positiveOf(summary);
  const { scores } = summary.units.rankings[index] as Ranking;
  const isWrong = inCells(summary.units, (cell) => !isCorrect(cell));
  const isPositive = inCells(summary.units, ({ actual }) => actual.includes(index));
  const units = {
    title: locale.evidence.titles.mendedByThreshold({ threshold }),
    has: (unit: number) => isWrong(unit) && asScore(scores, scores.values[unit]) >= cut === isPositive(unit),
  };
  return [
    { code: "better-threshold", text, severity: Math.min(0.7, 0.4 + best - present), section: "threshold", units },
  ];
}

export function weakClass({ summary, run, locale }: Context): TaskFinding[] {
  if (isBinary(summary.units)) return [];
  const say = locale.classification.findings;
  const { hasPredictions } = summary.units;
  const found = weakestClass(locale, run.classes, hasPredictions ? "f1" : "roc_auc");
  if (!found) return [];
  const { weakest, value, average, severity, caution } = found;
  const values = { label: weakest.label, value, average };
  const text = hasPredictions
    ? paragraph(
        say.weakestClass(values),
        run.metrics.f1_macro?.overTrueClasses && say.meanOfTrueClasses,
        mainConfusion(say, summary.classes[run.classes.indexOf(weakest)]),
        caution,
      )
    : paragraph(say.weakestByAuc(values), caution);
  const formula = { metric: hasPredictions ? "f1" : "roc_auc", class: weakest.label };
  if (!hasPredictions) return [{ code: "weakest-class", text, severity, section: "roc", formula }];
  const { index } = summary.classes[run.classes.indexOf(weakest)];
  const units = {
    title: locale.evidence.titles.ofClass(weakest),
    has: inCells(summary.units, ({ actual, predicted }) => actual.includes(index) !== predicted.includes(index)),
  };
  return [{ code: "weakest-class", text, severity, section: "accuracy", formula, units }];
}

/** The largest error in the class's row or column of the confusion matrix. */
function mainConfusion(
  say: Words["findings"],
  { index, label, support, whole: { units, cellWeights } }: ClassSummary,
): string | undefined {
  if (units.isMultiLabel) return undefined;
  const [worst] = units.cells
    .map(({ actual: [actual], predicted: [predicted] }, cell) => ({ actual, predicted, count: cellWeights[cell] }))
    .filter(({ actual, predicted, count }) => count > 0 && (actual === index) !== (predicted === index))
    .sort((first, second) => second.count - first.count);
  if (!worst) return undefined;
  const { actual, predicted, count } = worst;
  if (actual === index && count === support) return say.alwaysPredictedAs({ other: units.labels[predicted] });
  return actual === index
    ? say.predictedAs({ count, support, other: units.labels[predicted] })
    : say.wronglyIncludes({ count, label, other: units.labels[actual] });
}

/** ECE is above 0 by chance alone, so one bin must also be significantly off. */
export function miscalibration({ summary, locale }: Context): TaskFinding[] {
  const say = locale.classification.findings;
  const { units, total } = summary;
  if (!units.probabilities) return [];
  const bins = calibrationBins(summary);
  const ece = sum(bins.map(gapIn)) / total;
  const rate = isBinary(units) ? positiveOf(summary).support / total : 0.5;
  if (ece < Math.min(NOTABLE_ECE, NOTABLE_SHARE_OF_RATE * Math.min(rate, 1 - rate))) return [];
  const [worst] = bins
    .filter((bin) => {
      const [low, high] = wilson(bin.observed / bin.weight, bin.weight, BIN_CRITICAL);
      return gapIn(bin) >= FEWEST_ROWS_OFF && (bin.expected < low * bin.weight || bin.expected > high * bin.weight);
    })
    .sort((first, second) => gapIn(second) - gapIn(first));
  if (!worst) return [];
  const values = { rows: worst.weight, stated: worst.expected / worst.weight, observed: worst.observed / worst.weight };
  const text = isBinary(units)
    ? say.miscalibrated({ ...values, label: positiveOf(summary).label })
    : say.miscalibratedTopClass(values);
  const [{ stated }, bin] = [units.probabilities, bins.indexOf(worst)];
  const isWrong = inCells(units, (cell) => !isCorrect(cell));
  const inBin = {
    title: locale.evidence.titles.inBin(values),
    has: (unit: number) => binOf(stated[unit]) === bin && isWrong(unit),
  };
  const severity = Math.min(0.6, 0.35 + ece);
  return [
    {
      code: "poor-calibration",
      text,
      severity,
      section: "calibration",
      units: units.hasPredictions ? inBin : undefined,
    },
  ];
}

export function noBetterThanBaseline({ run, locale }: Context): Warning[] {
  if (isAccuracyBesideThePoint(run)) return [];
  const { metrics, trivial } = run;
  const [own, baseline] = [metrics.accuracy?.value, trivial?.metrics.accuracy?.value];
  if (own == null || baseline == null || own > baseline + 1e-12) return [];
  const message = locale.classification.warnings.noBetterThanBaseline({
    own,
    description: trivial?.description ?? "",
    baseline,
  });
  return [{ code: "no-better-than-baseline", message }];
}

export function undefinedClasses({ summary: { classes, units }, locale }: Context): Warning[] {
  const { classNeverPredicted, classNotInTruth } = locale.classification.warnings;
  const about = (code: string, test: (own: ClassSummary) => boolean, say: typeof classNotInTruth): Warning[] => {
    const labels = classes.filter(test).map((own) => own.label);
    if (!labels.length || !units.hasPredictions) return [];
    return [{ code, message: say({ labels, count: labels.length }) }];
  };
  return [
    ...about("class-never-predicted", (own) => own.tp + own.fp === 0, classNeverPredicted),
    ...about("class-not-in-truth", (own) => own.support === 0, classNotInTruth),
  ];
}

export function worseThanChance({ summary: { units }, run, locale }: Context): Warning[] {
  const say = locale.classification.warnings;
  const scored = run.classes.filter((own) => !isBinary(units) || own.label === run.positive);
  const inverted = scored.filter((own) => (own.metrics.roc_auc?.value ?? 1) < 0.5 - 1e-12);
  if (!inverted.length) return [];
  const found =
    inverted.length === 1
      ? say.aucBelowChance({ label: inverted[0].label, auc: inverted[0].metrics.roc_auc.value ?? 0 })
      : say.aucsBelowChance({ labels: inverted.map((own) => own.label) });
  const message = paragraph(found, say.checkScoreDirection);
  return [{ code: "auc-below-chance", message }];
}

export function hardScores({ summary, locale }: Context): Warning[] {
  const scored = summary.units.rankings.filter((ranking) => ranking !== undefined);
  if (!scored.length || !scored.every(({ scores }) => scores.values.every((value) => value === 0 || value === 1)))
    return [];
  const message = locale.classification.warnings.scoresAreLabels;
  return [{ code: "scores-are-labels", message }];
}
