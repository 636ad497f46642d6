// The rules that detections are scored by: those that COCO and VOC fix, and those that a user sets.

import type { Settings } from "../../core/settings.ts";
import type { Overlap } from "./scene.ts";

/** As pycocotools computes them, to the last bit: an IoU of exactly 0.9 must fall on the same side. */
export const IOU_THRESHOLDS = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.8999999999999999, 0.95];
export const AT_50 = 0;
export const AT_75 = 5;

/** A product for COCO and a quotient for VOC07, as in their own code. The two round differently. */
export const COCO_RECALLS = Float64Array.from({ length: 101 }, (_, step) => step * 0.01);
export const VOC07_RECALLS = Float64Array.from({ length: 11 }, (_, step) => step / 10);

/** COCO counts this many detections of each class on each image. */
export const MOST_DETECTIONS: Record<Overlap, number> = { box: 100, mask: 100, keypoints: 20 };

/** Areas in square pixels. Both ends belong to a range, so an object of exactly 32² is both small and medium. */
export const AREA_RANGES = [
  { id: "all", least: 0, most: 1e10 },
  { id: "small", least: 0, most: 32 ** 2 },
  { id: "medium", least: 32 ** 2, most: 96 ** 2 },
  { id: "large", least: 96 ** 2, most: 1e10 },
] as const;
export const ANY_SIZE = 0;
export type SizeRange = 1 | 2 | 3;
/** COCO labels no keypoints on small objects. */
export const SIZES: Record<Overlap, SizeRange[]> = { box: [1, 2, 3], mask: [1, 2, 3], keypoints: [2, 3] };

/** Bit r is set if the area is in range r. */
export function rangesOf(area: number): number {
  let ranges = 0;
  for (let range = 0; range < AREA_RANGES.length; range++)
    if (area >= AREA_RANGES[range].least && area <= AREA_RANGES[range].most) ranges |= 1 << range;
  return ranges;
}

/** Outlines on an image of unknown size are filled on this square. Stretching an image changes no IoU. */
export const GRID_SIDE = 1024;

export interface DetectionSettings extends Settings {
  boxes?: BoxForm;
  iou?: number;
  overlap?: Overlap;
  sigmas?: number[];
}

export const BOX_FORMS = ["xyxy", "xywh", "cxcywh", "yxyx"] as const;
export type BoxForm = (typeof BOX_FORMS)[number];
