// What a run's page points out: its findings, and then its warnings.

import { paragraph } from "../../../core/messages.ts";
import type { TaskFinding } from "../../../engine/task.ts";
import type { Finding, Warning } from "../../../results/report.ts";
import { unitsAmong } from "../../shared/finding-units.ts";
import { weakestClass } from "../../shared/weakest-class.ts";
import { type ClassSummary, type Context, pooledCells, supportOf, voidPixels } from "../summary.ts";
import { VOID } from "../units.ts";

const NOTABLE_GAP = 0.15;

export function weakClass(context: Context): TaskFinding[] {
  const { summary, run, locale } = context;
  const found = weakestClass(locale, run.classes, "iou");
  if (!found) return [];
  const { weakest, value, severity, caution } = found;
  const own = summary.classes[run.classes.indexOf(weakest)];
  const text = paragraph(
    locale.segmentation.findings.weakestClass({ label: weakest.label, value }),
    mainConfusion(context, own),
    caution,
  );
  const { images, fp, fn } = summary.units.appearances[own.index];
  const units = unitsAmong(
    images.filter((_, at) => fp[at] + fn[at] > 0),
    locale.evidence.titles.imagesOfClass(weakest),
  );
  const formula = { metric: "iou", class: weakest.label };
  return [{ code: "weakest-class", text, severity, section: "pixel-accuracy", formula, units }];
}

/** The largest error in the class's row or column of the confusion matrix. */
function mainConfusion(
  { summary: { units, weights }, locale }: Context,
  { index, label, tp, fp, fn }: ClassSummary,
): string | undefined {
  const say = locale.segmentation.findings;
  const [worst] = pooledCells(units.images, weights)
    .filter(
      ({ actual, predicted }) => actual !== VOID && predicted !== VOID && (actual === index) !== (predicted === index),
    )
    .sort((first, second) => second.weight - first.weight);
  if (!worst) return undefined;
  return worst.actual === index
    ? say.predictedAs({ share: worst.weight / (tp + fn), other: units.labels[worst.predicted] })
    : say.wronglyIncludes({ share: worst.weight / (tp + fp), label, other: units.labels[worst.actual] });
}

export function smallClasses({ run: { metrics }, locale }: Context): Finding[] {
  const [accuracy, weighted, miou] = ["pixel_accuracy", "fw_iou", "miou"].map((id) => metrics[id].value ?? 0);
  if (weighted - miou < NOTABLE_GAP) return [];
  const text = locale.segmentation.findings.smallClassesWorse({ accuracy, miou });
  return [{ code: "small-classes-worse", text, severity: 0.35, section: "frequencies" }];
}

export function allVoid({ summary: { classes, units }, locale }: Context): Warning[] {
  if (classes.length) return [];
  return [{ code: "all-void", message: locale.segmentation.warnings.allVoid({ voidLabel: String(units.voidLabel) }) }];
}

export function noBetterThanBaseline({ run: { metrics, trivial }, locale }: Context): Warning[] {
  const [own, baseline] = [metrics.miou.value, trivial?.metrics.miou.value];
  if (own == null || baseline == null || own > baseline + 1e-12) return [];
  const description = trivial?.description ?? "";
  const message = locale.segmentation.warnings.noBetterThanBaseline({ own, description, baseline });
  return [{ code: "no-better-than-baseline", message }];
}

export function oneSidedClasses({ summary: { classes }, locale }: Context): Warning[] {
  const say = locale.segmentation.warnings;
  const about = (code: string, test: (own: ClassSummary) => boolean, text: typeof say.classNotInTruth): Warning[] => {
    const labels = classes.filter(test).map((own) => own.label);
    return labels.length ? [{ code, message: text({ labels, count: labels.length }) }] : [];
  };
  return [
    ...about("class-never-predicted", (own) => own.tp + own.fp === 0, say.classNeverPredicted),
    ...about("class-not-in-truth", (own) => supportOf(own) === 0, say.classNotInTruth),
  ];
}

export function voidPredictions({ summary, locale }: Context): Warning[] {
  const { unanswered } = voidPixels(summary);
  const message = locale.segmentation.warnings.voidPredicted({
    voidLabel: String(summary.units.voidLabel),
    unanswered,
  });
  return unanswered ? [{ code: "void-predicted", message }] : [];
}
