// A run's page. Each subject's file has its section beside its figures.
import { type FigureDeclaration, sectionsIf } from "../../../engine/declaration.ts";
import { type Context, classesIn } from "../summary.ts";
import {
  apBars,
  fitSection,
  mapSection,
  recallBars,
  recallSection,
  sizeBars,
  sizeSection,
  thresholdPlot,
} from "./coco.ts";
import { conventionSection, conventionTable } from "./conventions.ts";
import { classCurves, curveSection, meanCurves } from "./curves.ts";
import { errorBars, errorSection, errorTable } from "./errors.ts";
import { keypointBars, keypointSection, maskHistogram, maskSection } from "./shapes.ts";
import { matchesTable, workedAreaSection, workedCurve, workedMatchesSection } from "./worked-class.ts";

export const SECTIONS = sectionsIf<Context>(({ summary }) => classesIn(summary).length > 0, {
  map: mapSection,
  "mask-iou": maskSection,
  oks: keypointSection,
  fit: fitSection,
  errors: errorSection,
  sizes: sizeSection,
  recall: recallSection,
  conventions: conventionSection,
  "worked-matches": workedMatchesSection,
  "worked-area": workedAreaSection,
  "class-curves": curveSection,
});

export const FIGURES: Record<string, FigureDeclaration<Context>> = {
  classes: apBars,
  "mask-iou": maskHistogram,
  keypoints: keypointBars,
  "iou-thresholds": thresholdPlot,
  errors: errorBars,
  "error-counts": errorTable,
  sizes: sizeBars,
  recall: recallBars,
  conventions: conventionTable,
  "worked-matches": matchesTable,
  "worked-curve": workedCurve,
  pr: meanCurves,
  "class-curves": classCurves,
};
