import { paragraph } from "../../../core/messages.ts";
import type { RunContext } from "../../../engine/declaration.ts";
import { en } from "../../../locales/en/index.ts";
import { segmentation as words } from "../../../locales/en/segmentation.ts";
import type { Finding, Run } from "../../../results/report.ts";
import { weakestClass } from "../../shared/weakest-class.ts";
import type { ClassSummary, Summary } from "../summary.ts";
import { pooledCells } from "../summary.ts";
import { VOID } from "../units.ts";

const NOTABLE_GAP = 0.15;

export function findingsOf({ summary, run }: RunContext<Summary>): Finding[] {
  return [...weakClass(summary, run), ...smallClasses(run)];
}

function weakClass(summary: Summary, run: Run): Finding[] {
  const found = weakestClass(en, run.classes, "iou");
  if (!found) return [];
  const { weakest, value, severity, caution } = found;
  const own = summary.classes[run.classes.indexOf(weakest)];
  const text = paragraph(
    words.findings.weakestClass({ label: weakest.label, value }),
    mainConfusion(summary, own),
    caution,
  );
  return [{ code: "weakest-class", text, severity, section: "pixel-accuracy" }];
}

/** The largest error in the class's row or column of the confusion matrix. */
function mainConfusion({ units, weights }: Summary, { index, label, tp, fp, fn }: ClassSummary): string | undefined {
  const [worst] = pooledCells(units.images, weights)
    .filter(
      ({ actual, predicted }) => actual !== VOID && predicted !== VOID && (actual === index) !== (predicted === index),
    )
    .sort((first, second) => second.weight - first.weight);
  if (!worst) return undefined;
  return worst.actual === index
    ? words.findings.predictedAs({ share: worst.weight / (tp + fn), other: units.labels[worst.predicted] })
    : words.findings.wronglyIncludes({ share: worst.weight / (tp + fp), label, other: units.labels[worst.actual] });
}

function smallClasses({ metrics }: Run): Finding[] {
  const [accuracy, weighted, miou] = ["pixel_accuracy", "fw_iou", "miou"].map((id) => metrics[id].value ?? 0);
  if (weighted - miou < NOTABLE_GAP) return [];
  const text = words.findings.smallClassesWorse({ accuracy, miou });
  return [{ code: "small-classes-worse", text, severity: 0.35, section: "frequencies" }];
}
