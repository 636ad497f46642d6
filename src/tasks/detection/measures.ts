import { combine, type Measures } from "../../engine/measures.ts";
import { sum } from "../../stats/sums.ts";
import { MOST_DETECTIONS, SIZES } from "./conventions.ts";
import { averageRecall, poseRecall, recallBySize } from "./metrics/average-recall.ts";
import { classScores } from "./metrics/class-scores.ts";
import { mapBySize, mapOfShapes, meanAveragePrecision } from "./metrics/map.ts";
import { voc } from "./metrics/voc.ts";
import type { Overlap } from "./scene.ts";
import type { ClassSummary, Summary } from "./summary.ts";
import type { Units } from "./units.ts";

const imageCount: Measures<Summary> = {
  terms: { n: { symbol: "n", meaning: "images", format: "count", value: ({ weights }) => sum(weights) } },
  metrics: [],
};

export function runMeasures({ scene: { inPixels, overlap }, shapes }: Units): Measures<Summary> {
  const isPose = overlap === "keypoints";
  const measures = combine(
    imageCount,
    meanAveragePrecision,
    ...shapes.map(({ shape, units }, place) => mapOfShapes(shape, place, !units)),
    inPixels && mapBySize(SIZES[overlap]),
    isPose ? poseRecall : averageRecall,
    inPixels && recallBySize(SIZES[overlap]),
    !isPose && voc,
  );
  return namedFor(overlap, measures);
}

export const CLASS_MEASURES: Record<Overlap, Measures<ClassSummary>> = {
  box: classScores,
  mask: namedFor("mask", classScores),
  keypoints: namedFor("keypoints", forPoses(classScores)),
};

/** Keypoints have a lower cap on detections, and none of VOC's metrics. */
function forPoses({ terms, metrics }: Measures<ClassSummary>): Measures<ClassSummary> {
  const recall = { id: `ar_${MOST_DETECTIONS.keypoints}`, symbol: `\\mathrm{AR}_{${MOST_DETECTIONS.keypoints}}` };
  return {
    terms: Object.fromEntries(Object.entries(terms).filter(([id]) => !id.startsWith("voc"))),
    metrics: metrics
      .filter(({ page }) => page !== "voc")
      .map((own) => (own.id === "ar_100" ? { ...own, ...recall } : own)),
  };
}

/** Mask AP and keypoint AP have the ids and formulas of box AP. Only their names tell them apart. */
function namedFor<Own>(overlap: Overlap, measures: Measures<Own>): Measures<Own> {
  if (overlap === "box") return measures;
  const inTerms = (text: string): string => (overlap === "keypoints" ? text.replaceAll("IoU", "OKS") : text);
  const kind = overlap === "mask" ? "Mask" : "Keypoint";
  return {
    terms: Object.fromEntries(
      Object.entries(measures.terms).map(([id, term]) => [id, { ...term, meaning: inTerms(term.meaning) }]),
    ),
    metrics: measures.metrics.map((metric) => ({
      ...metric,
      name: inTerms(metric.name)
        .replace(/^(?=m?AP)/, `${kind} `)
        .replace(/^Average/, `${kind} average`),
      meaning: inTerms(metric.meaning),
      page: metric.id === "map" ? (overlap === "mask" ? "mask_ap" : "keypoint_ap") : metric.page,
    })),
  };
}
