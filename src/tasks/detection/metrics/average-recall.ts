import { combine, type Measures } from "../../../engine/measures.ts";
import { ANY_SIZE, AREA_RANGES, AT_50, AT_75, IOU_THRESHOLDS, MOST_DETECTIONS } from "../conventions.ts";
import { weightOf } from "../curve.ts";
import { type ClassSummary, type CocoScores, mean, type Summary } from "../summary.ts";
import { classesOfSize, classMean } from "./class-means.ts";

function recallOf({ found, objects }: CocoScores): number {
  return mean(found) / objects;
}

function recallWithin(most: number, value: (own: ClassSummary, summary: Summary) => number): Measures<Summary> {
  const allowed = most === 1 ? "the best detection" : `the best ${most} detections`;
  return classMean(
    {
      id: `mar_${most}`,
      name: `Average recall at ${most}`,
      symbol: `\\mathrm{mAR}_{${most}}`,
      meaning: `The share of objects found by ${allowed} of each class on each image.`,
      page: "average_recall",
    },
    classesOfSize(ANY_SIZE),
    {
      id: `ar_${most}`,
      symbol: `\\mathrm{AR}_{${most},c}`,
      meaning: `recall of class c with ${allowed} on each image, averaged over the ten IoU thresholds`,
      value,
    },
  );
}

function shareOf(finds: Uint32Array, { support }: ClassSummary, { weights }: Summary): number {
  return weightOf(finds, weights) / (IOU_THRESHOLDS.length * support);
}

export const averageRecall = combine(
  recallWithin(1, (own, summary) => shareOf(own.units.foundByFirst, own, summary)),
  recallWithin(10, (own, summary) => shareOf(own.units.foundByTen, own, summary)),
  recallWithin(MOST_DETECTIONS.box, recallOfAll),
);

export const poseRecall = combine(
  recallWithin(MOST_DETECTIONS.keypoints, recallOfAll),
  poseRecallAt(AT_50),
  poseRecallAt(AT_75),
);

function recallOfAll(own: ClassSummary): number {
  return recallOf(own.coco[ANY_SIZE]());
}

function poseRecallAt(step: number): Measures<Summary> {
  const [most, threshold] = [MOST_DETECTIONS.keypoints, IOU_THRESHOLDS[step]];
  const percent = threshold * 100;
  return classMean(
    {
      id: `mar_${most}_${percent}`,
      name: `Average recall at OKS ${threshold}`,
      symbol: `\\mathrm{mAR}_{${most}}^{${percent}}`,
      meaning: `The share of objects found with an OKS of at least ${threshold}, averaged over the classes.`,
      page: "keypoint_ap",
    },
    classesOfSize(ANY_SIZE),
    {
      id: `ar_${most}_${percent}`,
      symbol: `R_{${percent},c}`,
      meaning: `recall of class c at OKS ${threshold}`,
      value: (own) => own.coco[ANY_SIZE]().found[step] / own.support,
    },
  );
}

export const recallBySize = (sizes: number[]): Measures<Summary> =>
  combine(
    ...sizes.map((range) => {
      const { id, extent } = AREA_RANGES[range];
      return classMean(
        {
          id: `mar_${id}`,
          name: `Average recall, ${id} objects`,
          symbol: `\\mathrm{mAR}_{\\text{${id}}}`,
          meaning: `Average recall on the objects with an area ${extent}.`,
          page: "object_size",
        },
        classesOfSize(range),
        {
          id: `ar_${id}`,
          symbol: `\\mathrm{AR}_{\\text{${id}},c}`,
          meaning: `average recall of class c on its ${id} objects`,
          value: (own) => recallOf(own.coco[range]()),
        },
      );
    }),
  );
