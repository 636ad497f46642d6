import { InputError } from "../../../core/errors.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import type { DetectionSettings } from "../conventions.ts";
import { OVERLAPS, type Overlap } from "../scene.ts";
import type { Units } from "../units.ts";
import type { BoxList } from "./box-list.ts";
import { COCO_LISTS, CocoBoxes, type CocoList, isAbsent, type Side } from "./coco.ts";
import { detectionStudy, overlapOf, shapesBesideBoxes, unitsOfShapes } from "./study.ts";

interface CocoBox {
  image_id: string | number;
  category_id: string | number;
  /** x, y, width and height. */
  bbox?: readonly number[];
  /** Polygons, or RLE whose size is the height and the width. */
  segmentation?: readonly (readonly number[])[] | { size: readonly number[]; counts: string | readonly number[] };
  /** x, y and visibility of each point. */
  keypoints?: readonly number[];
}

export interface CocoDetection extends CocoBox {
  score: number;
}

export interface CocoTruth {
  images: readonly { id: string | number; file_name?: string; width?: number; height?: number }[];
  annotations: readonly (CocoBox & { id?: string | number; area?: number; iscrowd?: number; num_keypoints?: number })[];
  categories?: readonly { id: string | number; name?: string }[];
}

export function boxStudy(
  truth: CocoTruth,
  runs: [string, CocoDetection[]][],
  settings: DetectionSettings,
): ReadRuns<Units> {
  const offered = runs.map(([, detections]) => offeredBy(detections));
  const overlap = overlapOf(settings, offered);
  const lists = runs.map(([id, annotations]) => ({ id, boxes: boxesOf(id, "run", overlap, { annotations }) }));
  const study = detectionStudy(boxesOf("truth", "truth", overlap, truth), lists, settings, offered);
  for (const [index, [id, annotations]] of runs.entries()) {
    study.samples[index].units.shapes = shapesBesideBoxes(offered[index], settings)
      .filter((shape) => offeredBy(truth.annotations).includes(shape))
      .map((shape) => {
        const read = (): [BoxList, BoxList] => [
          boxesOf("truth", "truth", shape, truth),
          boxesOf(id, "run", shape, { annotations }),
        ];
        return { shape, units: unitsOfShapes(shape, read, settings) };
      });
  }
  return study;
}

function offeredBy(entries?: readonly CocoBox[]): Overlap[] {
  const first = entries?.[0];
  const fields = [first?.bbox, first?.segmentation, first?.keypoints];
  return OVERLAPS.filter((_, index) => !isAbsent(fields[index]));
}

function boxesOf(
  name: string,
  side: Side,
  overlap: Overlap,
  lists: Partial<Record<CocoList, readonly unknown[]>>,
): BoxList {
  if (!Array.isArray(lists?.annotations)) {
    const remedy = "The truth is { images, annotations, categories }, and a run an array of detections, as in COCO.";
    throw new InputError("there is no list of boxes.", remedy, { file: name });
  }
  const boxes = new CocoBoxes(name, side, overlap);
  for (const list of COCO_LISTS) for (const entry of lists[list] ?? []) boxes.add(list, entry);
  return boxes.finish();
}
