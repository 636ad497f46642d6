import { formatExactly } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import { pasteable } from "../../../core/wording.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import type { FormulaReference, Run, Section } from "../../../results/report.ts";
import { weakestClasses } from "../../shared/class-figures.ts";
import { bestThreshold } from "../best-threshold.ts";
import type { Ranking } from "../ranking.ts";
import { type ClassSummary, hasScores, type Summary } from "../summary.ts";
import { isBinary } from "../units.ts";
import { classRatioFigure } from "./figures/class-ratio.ts";
import { precisionRecallFigure, rocFigure, thresholdFigure } from "./figures/curves.ts";
import { calibrationFigure, scoreDistributionFigure } from "./figures/scores.ts";
import { workedCurvesSection } from "./worked-curves.ts";

const MOST_CURVES = 6;

/** The sections about how the scores order the rows, whatever the threshold. */
export function rankingSections(summary: Summary, run: Run, focus: ClassSummary): Section[] {
  if (!hasScores(focus)) return [];
  const about = (metric: string): FormulaReference =>
    run.positive === undefined ? { metric, class: focus.label } : { metric };
  const { drawn, note } = classesToDraw(summary, run, focus);
  const isDrawable = drawn.includes(focus);
  const averaged = ["roc_auc_ovr_macro", "roc_auc_ovo_macro"]
    .filter((id) => id in run.metrics)
    .map((metric) => ({ metric }));
  return [
    {
      id: "roc",
      place: summary.units.hasPredictions ? "metrics" : "main",
      title: words.rocSection.title,
      text: [paragraph(words.rocSection.text, note)],
      formulas: [about("roc_auc"), ...averaged],
      figures: drawn.length ? [rocFigure(drawn)] : [],
    },
    {
      id: "pr",
      place: "metrics",
      title: words.prSection.title,
      text: [paragraph(words.prSection.text, note)],
      formulas: [about("average_precision"), about("break_even")],
      figures: drawn.length ? [precisionRecallFigure(drawn)] : [],
    },
    {
      id: "threshold",
      place: "details",
      title: words.thresholdSection.title,
      text: focus.support ? [thresholdAdvice(focus)] : [],
      formulas: [about("best_f1")],
      figures: focus.support ? [thresholdFigure(focus)] : [],
    },
    {
      id: "scores",
      place: "details",
      title: words.scoresSection.title,
      text: [words.scoresSection.text],
      formulas: [],
      figures: [scoreDistributionFigure(focus), ...(isDrawable ? [classRatioFigure(focus)] : [])],
    },
    ...workedCurvesSection(drawn),
  ];
}

function thresholdAdvice(own: ClassSummary): string {
  const { labels, rankings } = own.whole.units;
  const { reversed } = (rankings[own.index] as Ranking).scores;
  const { label } = own;
  const say = words.thresholdSection;
  const best = bestThreshold(own);
  const found = reversed
    ? say.bestReversed({ scored: labels[1 - own.index], best: formatExactly(best), label })
    : say.best({ label, best: formatExactly(best), breakEven: own.curve().breakEven.threshold });
  const needsClass = !isBinary(own.whole.units) && !own.whole.units.isMultiLabel;
  return paragraph(
    found,
    needsClass ? say.settingWithClass({ label: pasteable(label), best }) : say.setting({ best }),
    say.optimistic,
  );
}

function classesToDraw(summary: Summary, run: Run, focus: ClassSummary): { drawn: ClassSummary[]; note: string } {
  const hasCurve = (own: ClassSummary): boolean =>
    hasScores(own) && own.curve().positives > 0 && own.curve().negatives > 0;
  if (run.positive !== undefined) return { drawn: [focus].filter(hasCurve), note: "" };
  const candidates = run.classes.filter((_, index) => hasCurve(summary.classes[index]));
  const labels = new Set(
    weakestClasses(candidates, summary.units.hasPredictions ? "f1" : "roc_auc", MOST_CURVES).map((own) => own.label),
  );
  const note = labels.size < candidates.length ? words.rocSection.weakestOnly({ classes: labels.size }) : "";
  return { drawn: summary.classes.filter((own) => labels.has(own.label)), note };
}

export function probabilitySections(summary: Summary): Section[] {
  return [
    {
      id: "calibration",
      place: "metrics",
      title: words.calibrationSection.title,
      text: [words.calibrationSection.text],
      formulas: ["ece", "log_loss", ...(isBinary(summary.units) ? ["brier"] : [])].map((metric) => ({ metric })),
      figures: [calibrationFigure(summary)],
    },
  ];
}
