import { shownLabel } from "../../../table/values/labels.ts";
import type { Pose, Scene, Skeleton } from "../scene.ts";

/** How far COCO's annotators differ on each of a person's 17 keypoints, relative to the person's size. */
export const COCO_SIGMAS = [26, 25, 25, 35, 35, 79, 79, 72, 72, 62, 62, 107, 107, 87, 87, 89, 89].map(
  (thousandths) => thousandths / 100 / 10,
);

/** A COCO category's `keypoints` and `skeleton`. They only name and draw the points, so what does not fit is passed over. */
export function skeletonOf(sigmas: number[], { keypoints, skeleton }: Record<string, unknown> = {}): Skeleton {
  const isPoint = (point: number): boolean => Number.isInteger(point) && point >= 1 && point <= sigmas.length;
  const isLimb = (limb: unknown): limb is number[] => Array.isArray(limb) && limb.length === 2 && limb.every(isPoint);
  const isNamed = Array.isArray(keypoints) && new Set(keypoints.map(String)).size === sigmas.length;
  return {
    sigmas,
    names: isNamed ? sigmas.map((_, point) => shownLabel(String(keypoints[point]))) : undefined,
    limbs:
      Array.isArray(skeleton) && skeleton.every(isLimb)
        ? skeleton.slice(0, 2 * sigmas.length).map((limb) => limb.map((point) => point - 1))
        : [],
  };
}

export function pointSimilarity(dx: number, dy: number, area: number, sigma: number): number {
  return Math.exp(-(dx * dx + dy * dy) / (2 * sigma) ** 2 / (area + Number.EPSILON) / 2);
}

export function labelledPoints(pose: Pose): number[] {
  return Array.from({ length: pose.length / 3 }, (_, point) => point).filter((point) => pose[3 * point + 2] > 0);
}

/** Object keypoint similarity (OKS): the mean over the labelled points of a Gaussian of each one's distance. */
export function keypointSimilarity(
  { objects, detections, skeleton: { sigmas } }: Scene,
  detection: number,
  object: number,
): number {
  const truth = (objects.poses as Pose[])[object];
  const guess = (detections.poses as Pose[])[detection];
  if (!guess.length) return 0;
  const closeness = (dx: number, dy: number, point: number): number =>
    pointSimilarity(dx, dy, objects.area[object], sigmas[point]);
  let total = 0;
  let labelled = 0;
  for (let at = 0; at < truth.length; at += 3) {
    if (!(truth[at + 2] > 0)) continue;
    total += closeness(guess[at] - truth[at], guess[at + 1] - truth[at + 1], at / 3);
    labelled++;
  }
  if (labelled) return total / labelled;

  // With no point to aim at, COCO takes the distance from the object's box, grown by its own size on every side.
  const outside = (value: number, axis: number): number => {
    const [start, size] = [objects.xywh[4 * object + axis], objects.xywh[4 * object + axis + 2]];
    return Math.max(0, start - size - value, value - (start + 2 * size));
  };
  for (let at = 0; at < guess.length; at += 3)
    total += closeness(outside(guess[at], 0), outside(guess[at + 1], 1), at / 3);
  return total / sigmas.length;
}
