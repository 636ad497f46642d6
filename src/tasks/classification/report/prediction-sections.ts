import { paragraph } from "../../../core/messages.ts";
import { classification as words } from "../../../locales/en/classification.ts";
import type { FormulaReference, Run, Section } from "../../../results/report.ts";
import type { ClassSummary, Summary } from "../summary.ts";
import { isBinary } from "../units.ts";
import { baselineBars, f1Bars, fBetaFigure, mistakesFigure, precisionRecallBars } from "./figures/decisions.ts";

/** The sections about what was predicted, as against how it was scored. */
export function decisionSections(summary: Summary, run: Run, focus: ClassSummary): Section[] {
  const { units } = summary;
  const about = (metric: string): FormulaReference =>
    units.positive === undefined ? { metric, class: focus.label } : { metric };
  const sections = [
    accuracySection(summary, run, focus),
    precisionSection(run, focus, about),
    negativesSection(run, focus, about),
    fScoreSection(run, focus, about),
    averagesSection(summary, run),
  ];
  return units.isMultiLabel ? sections : [...sections, chanceSection(run)];
}

function accuracySection(summary: Summary, run: Run, focus: ClassSummary): Section {
  const { units, correct, total } = summary;
  const right = (units.isMultiLabel ? words.accuracySection.allLabelsCorrect : words.accuracySection.correct)({
    total,
    correct,
  });
  const outcomes =
    isBinary(units) && words.accuracySection.outcomes({ label: focus.label, fp: focus.fp, fn: focus.fn });
  const others = units.isMultiLabel ? ["hamming_loss"] : ["balanced_accuracy"];
  return {
    id: "accuracy",
    place: "main",
    title: units.isMultiLabel ? words.accuracySection.multiLabelTitle : words.accuracySection.title,
    text: [paragraph(right, outcomes)],
    formulas: ["accuracy", ...others].map((metric) => ({ metric })),
    figures: [mistakesFigure(summary, run)],
  };
}

function precisionSection(run: Run, focus: ClassSummary, about: (metric: string) => FormulaReference): Section {
  const { label, tp, fp, fn, support } = focus;
  const say = words.precisionRecallSection;
  return {
    id: "precision-recall",
    place: "metrics",
    title: say.title,
    text: [
      paragraph(
        run.positive === undefined && say.weakestClass({ label }),
        tp + fp ? say.predicted({ label, predicted: tp + fp, tp }) : say.neverPredicted({ label }),
        say.missed({ support, fn }),
      ),
    ],
    formulas: [about("precision"), about("recall"), { ...about("f1"), allForms: true }],
    figures: [precisionRecallBars(run)],
  };
}

function negativesSection(
  run: Run,
  { label, fp, tn }: ClassSummary,
  about: (metric: string) => FormulaReference,
): Section {
  return {
    id: "negatives",
    place: "details",
    title: words.negativesSection.title,
    text: [words.negativesSection.text({ label, fp, negatives: fp + tn })],
    formulas: ["specificity", ...(run.positive === undefined ? [] : ["fpr", "npv"])].map(about),
    figures: [],
  };
}

function fScoreSection(run: Run, focus: ClassSummary, about: (metric: string) => FormulaReference): Section {
  const own = run.classes.find(({ label }) => label === focus.label) ?? run;
  const betas = Object.keys(own.metrics).filter((id) => /^f[\d.]+$/.test(id) && id !== "f1");
  return {
    id: "f-scores",
    place: "details",
    title: words.fScoresSection.title,
    text: [words.fScoresSection.text],
    formulas: betas.map(about),
    figures: focus.support + focus.fp > 0 ? [fBetaFigure(focus)] : [],
  };
}

function averagesSection({ units }: Summary, run: Run): Section {
  const micro = units.isMultiLabel ? words.averagesSection.microOfLabels : words.averagesSection.microIsAccuracy;
  return {
    id: "averages",
    place: isBinary(units) ? "details" : "metrics",
    title: words.averagesSection.title,
    text: [paragraph(words.averagesSection.text, micro)],
    formulas: ["f1_macro", "precision_macro", "recall_macro", "f1_weighted", "f1_micro"].map((metric) => ({ metric })),
    figures: [f1Bars(run)],
  };
}

function chanceSection(run: Run): Section {
  const accuracy = run.trivial?.metrics.accuracy.value ?? 0;
  return {
    id: "beyond-chance",
    place: "details",
    title: words.beyondChanceSection.title,
    text: [words.beyondChanceSection.text({ dummy: run.trivial?.description ?? "", accuracy })],
    formulas: [{ metric: "cohen_kappa" }, { metric: "mcc" }],
    figures: [baselineBars(run)],
  };
}
