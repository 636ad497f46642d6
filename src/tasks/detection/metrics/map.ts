import { combine, type Measures } from "../../../engine/measures.ts";
import { ANY_SIZE, AREA_RANGES, AT_50, AT_75, IOU_THRESHOLDS } from "../conventions.ts";
import type { Shape } from "../scene.ts";
import { averagePrecision, classesIn, mean, type Summary } from "../summary.ts";
import { classesOfSize, classMean } from "./class-means.ts";

const ALL = classesOfSize(ANY_SIZE);

export function mapByThreshold(summary: Summary): number[] {
  const scores = classesIn(summary).map((own) => own.coco[ANY_SIZE]());
  return scores.length ? IOU_THRESHOLDS.map((_, step) => mean(scores.map((own) => averagePrecision(own, step)))) : [];
}

function mapAt(step: number, demand: string): Measures<Summary> {
  const threshold = IOU_THRESHOLDS[step];
  const percent = threshold * 100;
  return classMean(
    {
      id: `map_${percent}`,
      name: `mAP at IoU ${threshold}`,
      symbol: `\\mathrm{mAP}_{${percent}}`,
      meaning: `The mean AP of the classes when a detection ${demand}.`,
      page: "map",
    },
    ALL,
    {
      id: `ap_${percent}`,
      symbol: `\\mathrm{AP}_{${percent},c}`,
      meaning: `AP of class c at IoU ${threshold}`,
      value: (own) => averagePrecision(own.coco[ANY_SIZE](), step),
    },
  );
}

export const meanAveragePrecision = combine<Summary>(
  classMean(
    {
      id: "map",
      name: "mAP",
      symbol: "\\mathrm{mAP}",
      otherForms: ["sum(map_t) / 10"],
      meaning:
        "COCO’s main metric: average precision, averaged over all classes and ten IoU thresholds from 0.5 to 0.95.",
      page: "map",
    },
    ALL,
    {
      id: "ap",
      symbol: "\\mathrm{AP}_c",
      meaning: "AP of class c, averaged over the ten IoU thresholds",
      value: (own) => averagePrecision(own.coco[ANY_SIZE]()),
    },
  ),
  {
    terms: {
      map_t: {
        symbol: "\\mathrm{mAP}_t",
        meaning: "the mean AP of the classes at IoU threshold t, for t = 0.5, 0.55, …, 0.95",
        format: "decimal",
        value: (summary) => (ALL.of(summary).length ? mapByThreshold(summary) : { reason: ALL.whenEmpty }),
      },
    },
    metrics: [],
  },
  mapAt(AT_50, "need only be roughly in place"),
  mapAt(AT_75, "must fit closely"),
);

export const mapBySize = (sizes: number[]): Measures<Summary> =>
  combine(
    ...sizes.map((range) => {
      const { id, extent } = AREA_RANGES[range];
      return classMean(
        {
          id: `map_${id}`,
          name: `mAP, ${id} objects`,
          symbol: `\\mathrm{mAP}_{\\text{${id}}}`,
          meaning: `mAP on the objects with an area ${extent}.`,
          page: "object_size",
        },
        classesOfSize(range),
        {
          id: `ap_${id}`,
          symbol: `\\mathrm{AP}_{\\text{${id}},c}`,
          meaning: `AP of class c on its ${id} objects`,
          value: (own) => averagePrecision(own.coco[range]()),
        },
      );
    }),
  );

const SHAPES = {
  mask: { name: "Mask mAP", page: "mask_ap", noun: "masks", by: "the IoU of their masks" },
  keypoints: { name: "Keypoint mAP", page: "keypoint_ap", noun: "keypoints", by: "the similarity of their keypoints" },
};

/** The mAP of the masks or keypoints that a run has beside its boxes. `place` is theirs in `units.shapes`. */
export function mapOfShapes(shape: Shape, place: number, areFaulty: boolean): Measures<Summary> {
  const { name, page, noun, by } = SHAPES[shape];
  return classMean(
    {
      id: `map_${shape}`,
      name,
      symbol: `\\mathrm{mAP}_{\\text{${shape}}}`,
      meaning: `mAP with detections and objects matched by ${by}.`,
      page,
    },
    {
      id: `classes_${shape}`,
      symbol: `C_{\\text{${shape}}}`,
      meaning: `classes with ${noun} in the truth`,
      whenEmpty: areFaulty ? `the ${noun} cannot be scored, and \`overlap: ${shape}\` shows why` : ALL.whenEmpty,
      of: ({ shapes }) => (shapes[place] ? classesIn(shapes[place]) : []),
      objectsOf: ALL.objectsOf,
    },
    {
      id: `ap_${shape}`,
      symbol: `\\mathrm{AP}_{\\text{${shape}},c}`,
      meaning: `AP of class c by its ${noun}, averaged over the ten thresholds`,
      value: (own) => averagePrecision(own.coco[ANY_SIZE]()),
    },
  );
}
