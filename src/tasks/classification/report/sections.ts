// A run's page: its sections, and the figures that they name.
import { formatExactly } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { pasteable } from "../../../core/wording.ts";
import type { FigureDeclaration, SectionDeclaration, Sections } from "../../../engine/declaration.ts";
import type { Figure } from "../../../results/figure.ts";
import type { FormulaReference } from "../../../results/report.ts";
import { type ClassSummary, type Context, hasScores } from "../summary.ts";
import { bestThreshold } from "../threshold-rule.ts";
import { isBinary, type Words } from "../units.ts";
import { CAPACITY_FIGURES, CAPACITY_SECTIONS } from "./capacity.ts";
import { classRatioFigure, precisionRecallFigure, rocFigure, thresholdFigure } from "./curve-figures.ts";
import { equalBinsFigure } from "./equal-bins.ts";
import { curvesOf, focusOf } from "./focus.ts";
import { baselineBars, f1Bars, fBetaFigure, mistakesFigure, precisionRecallBars } from "./prediction-figures.ts";
import { calibrationFigure, scoreDistributionFigure } from "./score-figures.ts";
import { aucWorking, averagePrecisionWorking, countsTable, workedClasses } from "./worked-curves.ts";

type Section = SectionDeclaration<Context>;
type Writer = (words: Words, focus: ClassSummary, context: Context) => Section | undefined;

/** A section about what was predicted. */
function ofPredictions(write: Writer): (context: Context) => Section | undefined {
  return (context) =>
    context.summary.units.hasPredictions ? write(context.locale.classification, focusOf(context), context) : undefined;
}

/** A section about how the scores order the rows, whatever the threshold. */
function ofScores(write: Writer): (context: Context) => Section | undefined {
  return (context) =>
    hasScores(focusOf(context)) ? write(context.locale.classification, focusOf(context), context) : undefined;
}

/** Without a positive class, these metrics are the class's and not the run's. */
function about({ label, whole }: ClassSummary, ...metrics: string[]): FormulaReference[] {
  return metrics.map((metric) => (whole.units.positive === undefined ? { metric, class: label } : { metric }));
}

export const SECTIONS: Sections<Context> = {
  accuracy: ofPredictions(({ accuracySection: say }, { label, fp, fn, whole: { units, correct, total } }) => ({
    place: "main",
    title: units.isMultiLabel ? say.multiLabelTitle : say.title,
    text: paragraph(
      (units.isMultiLabel ? say.allLabelsCorrect : say.correct)({ total, correct }),
      isBinary(units) && say.outcomes({ label, fp, fn }),
    ),
    metrics: ["accuracy", units.isMultiLabel ? "hamming_loss" : "balanced_accuracy"],
    figures: ["confusion"],
  })),
  "precision-recall": ofPredictions(({ precisionRecallSection: say }, focus, { run }) => {
    const { label, tp, fp, fn, support } = focus;
    const [precision, recall, f1] = about(focus, "precision", "recall", "f1");
    return {
      place: "metrics",
      title: say.title,
      text: paragraph(
        run.positive === undefined && say.weakestClass({ label }),
        tp + fp ? say.predicted({ label, predicted: tp + fp, tp }) : say.neverPredicted({ label }),
        say.missed({ support, fn }),
      ),
      metrics: [precision, recall, { ...f1, allForms: true }],
      figures: ["classes"],
    };
  }),
  negatives: ofPredictions(({ negativesSection: say }, focus, { run }) => ({
    place: "details",
    title: say.title,
    text: say.text({ label: focus.label, fp: focus.fp, negatives: focus.fp + focus.tn }),
    metrics: about(focus, "specificity", ...(run.positive === undefined ? [] : ["fpr", "npv"])),
  })),
  "f-scores": ofPredictions(({ fScoresSection }, focus, { run }) => {
    const own = run.classes.find(({ label }) => label === focus.label) ?? run;
    const betas = Object.keys(own.metrics).filter((id) => /^f[\d.]+$/.test(id) && id !== "f1");
    return { place: "details", ...fScoresSection, metrics: about(focus, ...betas), figures: ["f-beta"] };
  }),
  averages: ofPredictions(({ averagesSection: say }, { whole: { units } }) => ({
    place: isBinary(units) ? "details" : "metrics",
    title: say.title,
    text: paragraph(say.text, units.isMultiLabel ? say.microOfLabels : say.microIsAccuracy),
    metrics: ["f1_macro", "precision_macro", "recall_macro", "f1_weighted", "f1_micro"],
    figures: ["f1"],
  })),
  "beyond-chance": ofPredictions(({ beyondChanceSection: say }, { whole }, { run: { trivial } }) => {
    if (whole.units.isMultiLabel) return undefined;
    return {
      place: "details",
      title: say.title,
      text: say.text({ dummy: trivial?.description ?? "", accuracy: trivial?.metrics.accuracy.value ?? 0 }),
      metrics: ["cohen_kappa", "mcc"],
      figures: ["baseline"],
    };
  }),
  roc: ofScores(({ rocSection: say }, focus, context) => ({
    place: focus.whole.units.hasPredictions ? "metrics" : "main",
    title: say.title,
    text: paragraph(say.text, curvesLeftOut(context)),
    metrics: [
      ...about(focus, "roc_auc"),
      ...["roc_auc_ovr_macro", "roc_auc_ovo_macro"].filter((id) => id in context.run.metrics),
    ],
    figures: ["roc"],
  })),
  pr: ofScores(({ prSection: say }, focus, context) => ({
    place: "metrics",
    title: say.title,
    text: paragraph(say.text, curvesLeftOut(context)),
    metrics: about(focus, "average_precision", "break_even"),
    figures: ["pr"],
  })),
  ...CAPACITY_SECTIONS,
  threshold: ofScores(({ thresholdSection: say }, focus) => ({
    place: "details",
    title: say.title,
    ...(focus.support ? thresholdAdvice(say, focus) : {}),
    metrics: about(focus, "best_f1"),
    figures: ["threshold"],
  })),
  scores: ofScores(({ scoresSection }) => ({ place: "details", ...scoresSection, figures: ["scores", "class-ratio"] })),
  "worked-curves": ofScores((words, _, context) => {
    const workings = workedClasses(context).flatMap((own) => [
      aucWorking(words, own),
      averagePrecisionWorking(words, own),
    ]);
    return workings.length
      ? { place: "details", ...words.workedCurvesSection, workings, figures: ["counts"] }
      : undefined;
  }),
  calibration: ({ summary: { units }, locale }) =>
    units.probabilities && {
      place: "metrics",
      ...locale.classification.calibrationSection,
      metrics: ["ece", "log_loss", ...(isBinary(units) ? ["brier"] : [])],
      figures: ["calibration", "calibration-by-count"],
    },
};

/** A chart of the class in focus, if that has what it takes. */
function ofFocus(
  draw: (words: Words, own: ClassSummary) => Figure,
  canDraw: (own: ClassSummary, context: Context) => boolean = () => true,
): FigureDeclaration<Context> {
  return (context) =>
    canDraw(focusOf(context), context) ? draw(context.locale.classification, focusOf(context)) : undefined;
}

function ofCurves(draw: (words: Words, classes: ClassSummary[]) => Figure): FigureDeclaration<Context> {
  return (context) => {
    const { drawn } = curvesOf(context);
    return drawn.length ? draw(context.locale.classification, drawn) : undefined;
  };
}

export const FIGURES: Record<string, FigureDeclaration<Context>> = {
  confusion: mistakesFigure,
  classes: precisionRecallBars,
  "f-beta": ofFocus(fBetaFigure, ({ support, fp }) => support + fp > 0),
  f1: f1Bars,
  baseline: baselineBars,
  roc: ofCurves(rocFigure),
  pr: ofCurves(precisionRecallFigure),
  threshold: ofFocus(thresholdFigure, ({ support }) => support > 0),
  scores: ofFocus(scoreDistributionFigure),
  "class-ratio": ofFocus(classRatioFigure, (own, context) => curvesOf(context).drawn.includes(own)),
  counts: (context) => workedClasses(context).map((own) => countsTable(context.locale.classification, own)),
  calibration: calibrationFigure,
  "calibration-by-count": equalBinsFigure,
  ...CAPACITY_FIGURES,
};

function curvesLeftOut(context: Context): string | false {
  const { drawn, isCut } = curvesOf(context);
  return isCut && context.locale.classification.rocSection.weakestOnly({ classes: drawn.length });
}

function thresholdAdvice(say: Words["thresholdSection"], own: ClassSummary): { text: string; advice: string } {
  const { units } = own.whole;
  const { reversed } = own.ranking.scores;
  const { label } = own;
  const best = bestThreshold(own);
  const found = reversed
    ? say.bestReversed({ scored: units.labels[1 - own.index], best: formatExactly(best), label })
    : say.best({ label, best: formatExactly(best), breakEven: own.curve().breakEven.threshold });
  const needsClass = !isBinary(units) && !units.isMultiLabel;
  return {
    text: paragraph(found, say.optimistic),
    advice: needsClass ? say.settingWithClass({ label: pasteable(label), best }) : say.setting({ best }),
  };
}
