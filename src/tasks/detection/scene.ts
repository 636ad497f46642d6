import type { Size } from "../../results/picture.ts";

/** What a detection and an object are compared by. */
export const OVERLAPS = ["box", "mask", "keypoints"] as const;
export type Overlap = (typeof OVERLAPS)[number];
export type Shape = Exclude<Overlap, "box">;

/** Box i lies on `image[i]`, has class `label[i]`, and takes four places in `xywh`: left, top, width and height. */
export interface Boxes {
  image: Uint32Array;
  label: Uint32Array;
  xywh: Float64Array;
  /** Compressed RLE, where masks are scored. The boxes are then the masks' own. */
  masks?: string[];
  maskAreas?: Float64Array;
  /** Where keypoints are scored. */
  poses?: Pose[];
}

/** COCO's mark for a region of many objects. */
export const CROWD = 1;
/** VOC's mark for an object that nobody need find. */
export const DIFFICULT = 2;
/** An object none of whose keypoints is labelled. */
export const UNLABELLED = 4;
/** COCO neither asks for these objects nor blames a detection on one. */
export const IGNORED = CROWD | UNLABELLED;

export interface Objects extends Boxes {
  /** COCO sorts an object into a size by the area of its outline, which is less than that of its box. */
  area: Float64Array;
  flags: Uint8Array;
}

export interface Detections extends Boxes {
  score: Float64Array;
  /** What sorts it into a size, where that is not its box. */
  area?: Float64Array;
}

/** One run and its truth, on the same images, classes and scale. */
export interface Scene {
  /** In the order that breaks ties between scores. */
  images: string[];
  classes: string[];
  overlap: Overlap;
  skeleton: Skeleton;
  /** Each image's file, and its size in the units of the boxes where that is known. */
  frames: { file: string; size?: Size }[];
  objects: Objects;
  detections: Detections;
  /** False for fractions of images of unknown size, which have neither areas nor inclusive pixels. */
  inPixels: boolean;
  /** The overlap that VOC's matching asks for. */
  vocIou: number;
}

/** How far two boxes overlap across (axis 0) or down (axis 1). It is negative where they are apart. */
export function sharedLength(
  first: Float64Array,
  one: number,
  second: Float64Array,
  other: number,
  axis: number,
): number {
  const start = first[4 * one + axis];
  const otherStart = second[4 * other + axis];
  const end = start + first[4 * one + axis + 2];
  const otherEnd = otherStart + second[4 * other + axis + 2];
  return Math.min(end, otherEnd) - Math.max(start, otherStart);
}

/** `padding` is 1 where both edges of a box are pixels of it. */
export function boxArea(xywh: Float64Array, box: number, padding = 0): number {
  return (xywh[4 * box + 2] + padding) * (xywh[4 * box + 3] + padding);
}

export function detectionArea({ area, xywh }: Detections, detection: number): number {
  return area?.[detection] ?? boxArea(xywh, detection);
}

/** x, y and visibility of each keypoint in turn. In the truth, a visibility of 0 means that the point is not labelled. */
export type Pose = Float64Array;

/** What the keypoints are, in their order. */
export interface Skeleton {
  /** The constant of each keypoint in OKS. */
  sigmas: number[];
  names?: string[];
  /** Pairs of keypoints that a picture joins, from 0. */
  limbs: number[][];
}
