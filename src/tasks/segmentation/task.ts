import type { Task } from "../../engine/task.ts";
import { indexOfLargest } from "../../stats/sums.ts";
import { means } from "./metrics/means.ts";
import { overlap } from "./metrics/overlap.ts";
import { imageLosses } from "./pictures/mistakes.ts";
import { type Summary, summarise, supportOf } from "./summary.ts";
import { IMAGES, type Units, unitsOf } from "./units.ts";

export const segmentationTask: Task<Units, Summary> = {
  id: "segmentation",
  unit: IMAGES,
  summarise,
  select: (units, indices) =>
    unitsOf(
      units,
      Array.from(indices, (image) => units.images[image]),
    ),
  measures: () => means,
  classes: ({ classes }) =>
    classes.map((own) => ({ label: own.label, support: supportOf(own), measures: overlap, summary: own })),
  headline: () => ["miou", "pixel_accuracy", "mean_dice"],
  classHeadline: ["iou", "dice", "intersection", "union"],
  hasPublicIds: true,
  losses: imageLosses,
  dummyBaseline: commonestClass,
  cost: ({ appearances }) => appearances.reduce((total, { images }) => total + images.length, 1),
};

/** The same truth, with every pixel given its commonest class. */
function commonestClass({ units, classes }: Summary): Summary | undefined {
  const inTruth = classes.filter(supportOf);
  if (!inTruth.length) return undefined;
  const pixels = Float64Array.from(inTruth, supportOf);
  const commonest = inTruth[indexOfLargest(pixels)];
  const actual = Int16Array.from(inTruth, ({ index }) => index);
  const pooled = { name: "all", actual, predicted: actual.map(() => commonest.index), pixels };
  return summarise(unitsOf(units, [pooled]), undefined);
}
