import type { Task } from "../../engine/task.ts";
import { IMAGES, MOST_DETECTIONS } from "./conventions.ts";
import { CLASS_MEASURES, runMeasures } from "./measures.ts";
import { imageLosses } from "./pictures/outcomes.ts";
import { selectImages } from "./select.ts";
import { type Summary, summarise } from "./summary.ts";
import { costOf, type Units } from "./units.ts";

export const detectionTask: Task<Units, Summary> = {
  id: "detection",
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
  losses: imageLosses,
  cost: costOf,
};
