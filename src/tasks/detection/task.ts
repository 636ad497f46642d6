import { lazy } from "../../core/lazy.ts";
import { defineTask } from "../../engine/declaration.ts";
import { measuresOf } from "../../engine/families.ts";
import { phrases } from "../../locales/phrases.ts";
import { BOX_FORMS, type DetectionSettings, MOST_DETECTIONS } from "./conventions.ts";
import { classFamilies } from "./metrics/of-class.ts";
import { runFamilies } from "./metrics/of-run.ts";
import { detectionGallery } from "./pictures/gallery.ts";
import { imageExample, imageLosses } from "./pictures/outcomes.ts";
import { boxStudy, type CocoDetection, type CocoTruth } from "./read/arrays.ts";
import { readBoxFiles, whyBoxes } from "./read/files/reader.ts";
import { holdsBoxRecords } from "./read/records.ts";
import {
  costlyErrors,
  oneSidedClasses,
  overCap,
  smallObjects,
  unansweredImages,
  weakClass,
} from "./report/findings.ts";
import { FIGURES, SECTIONS } from "./report/sections.ts";
import { OVERLAPS } from "./scene.ts";
import { type Summary, summarise } from "./summary.ts";
import { costOf, selectImages, type Units } from "./units.ts";

export const detection = defineTask<"detection", Units, Summary, DetectionSettings, CocoTruth, CocoDetection[]>(
  ({ detection: say, engine }) => {
    const ofClass = Object.fromEntries(
      OVERLAPS.map((overlap) => [overlap, lazy(() => measuresOf(engine, ...classFamilies(say, overlap)))]),
    );
    return {
      id: "detection",
      title: say.title,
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
      recogniseTables: ([{ table }]) => (holdsBoxRecords(table) ? phrases.detection.why.records : undefined),
      readFiles: readBoxFiles,
      readArrays: boxStudy,

      unit: say.images,
      summarise,
      select: selectImages,
      families: (units) => runFamilies(say, units),
      classes: ({ classes, units }) =>
        classes.map((own) => ({
          label: own.units.label,
          support: own.support,
          measures: ofClass[units.scene.overlap](),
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
      loss: (units) => imageLosses(units, say.pictures),
      cost: costOf,

      figures: FIGURES,
      sections: SECTIONS,
      findings: [weakClass, costlyErrors, smallObjects],
      warnings: [overCap, unansweredImages, oneSidedClasses],
      example: ({ units }, image) => imageExample(units, image, say.pictures),
      gallery: (units, worst, canvas) => detectionGallery(units, worst, canvas, say),
    };
  },
);
