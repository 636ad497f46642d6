import type { Settings } from "../../core/settings.ts";
import type { TaskDefinition } from "../../engine/definition.ts";
import { boxStudy, type CocoDetection, type CocoTruth } from "./read/arrays.ts";
import { readBoxFiles, whyBoxes } from "./read/files/reader.ts";
import { BOX_FORMS, type BoxForm } from "./read/layout.ts";
import { holdsBoxRecords } from "./read/records.ts";
import type { Overlap } from "./scene.ts";
import { OVERLAPS } from "./scene.ts";

export interface DetectionSettings extends Settings {
  boxes?: BoxForm;
  iou?: number;
  overlap?: Overlap;
  sigmas?: number[];
}

export const detection: TaskDefinition<"detection", DetectionSettings, CocoTruth, CocoDetection[]> = {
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
};
