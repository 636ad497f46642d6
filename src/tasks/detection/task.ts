import { defineTask } from "../../engine/declaration.ts";
import { IMAGES, MOST_DETECTIONS } from "./conventions.ts";
import { CLASS_MEASURES, runMeasures } from "./measures.ts";
import { detectionGallery } from "./pictures/gallery.ts";
import { imageExample, imageLosses } from "./pictures/outcomes.ts";
import { boxStudy, type CocoDetection, type CocoTruth } from "./read/arrays.ts";
import { readBoxFiles, whyBoxes } from "./read/files/reader.ts";
import { holdsBoxRecords } from "./read/records.ts";
import { findingsOf } from "./report/findings.ts";
import { sections } from "./report/sections.ts";
import { warningsOf } from "./report/warnings.ts";
import { OVERLAPS } from "./scene.ts";
import { selectImages } from "./select.ts";
import type { DetectionSettings } from "./settings.ts";
import { BOX_FORMS } from "./settings.ts";
import { type Summary, summarise } from "./summary.ts";
import { costOf, type Units } from "./units.ts";

export const detection = defineTask<"detection", Units, Summary, DetectionSettings, CocoTruth, CocoDetection[]>({
  id: "detection",
  title: "Object detection",
  hubTask: "object-detection",
  roles: [],
  uses: ["classes", "categoryOffset"],
  settings: {
    boxes: ({ z }) => z.enum(BOX_FORMS).describe("How boxes are written, where the format leaves that open."),
    iou: ({ z }) => z.number().gt(0).max(1).describe("The IoU threshold of VOC's AP. The default is 0.5."),
    overlap: ({ z }) =>
      z.enum(OVERLAPS).describe("What detections are matched by. The default is box, where the run has boxes."),
    sigmas: ({ z }) =>
      z
        .array(z.number().gt(0).max(1))
        .min(1)
        .describe("The constant of each keypoint in OKS. The default is COCO's 17."),
  },
  recogniseFiles: async ({ truth, runs }) => (truth && (await whyBoxes(truth))) ?? whyBoxes(runs[0].source),
  recogniseTables: ([{ table }]) =>
    holdsBoxRecords(table) ? "each record holds an image's boxes and scores" : undefined,
  readFiles: readBoxFiles,
  readArrays: boxStudy,

  unit: IMAGES,
  summarise,
  select: selectImages,
  measures: runMeasures,
  classes: ({ classes, units }) =>
    classes.map((own) => ({
      label: own.units.label,
      support: own.support,
      measures: CLASS_MEASURES[units.scene.overlap],
      summary: own,
    })),
  headline: ({ scene, shapes }) => [
    "map",
    ...shapes.map(({ shape }) => `map_${shape}`),
    "map_50",
    `mar_${MOST_DETECTIONS[scene.overlap]}`,
  ],
  classHeadline: ["ap", "ap_50", "ap_75", "ar_100", "ar_20", "voc_ap", "voc07_ap"],

  hasPublicIds: true,
  loss: imageLosses,
  cost: costOf,

  warnings: [warningsOf],
  findings: [findingsOf],
  sections,
  example: ({ units }, image) => imageExample(units, image),
  gallery: detectionGallery,
});
