import { inputErrorsIn } from "../../../core/errors.ts";
import type { Overlap, Shape } from "../scene.ts";
import type { DetectionSettings } from "../settings.ts";
import type { Units } from "../units.ts";
import type { BoxList } from "./box-list.ts";
import { detectionStudy } from "./study.ts";

/** The masks or keypoints that a run has beside its boxes. With `overlap`, the user has said what to score. */
export function shapesBesideBoxes(offered: Overlap[], { overlap }: DetectionSettings): Shape[] {
  return overlap || !offered.includes("box") ? [] : offered.filter((shape) => shape !== "box");
}

/** A run matched by these shapes, or nothing if they are faulty. The boxes are scored either way. */
export function unitsOfShapes(
  shape: Shape,
  read: () => [truth: BoxList, run: BoxList] | undefined,
  settings: DetectionSettings,
): Units | undefined {
  try {
    const [truth, boxes] = read() ?? [];
    if (boxes?.maskless.length) return undefined;
    const study = truth && boxes && detectionStudy(truth, [{ id: shape, boxes }], { ...settings, overlap: shape });
    return study?.warnings.some(({ voids }) => voids) ? undefined : study?.samples[0].units;
  } catch (error) {
    return ignoreFault(error);
  }
}

export function ignoreFault(error: unknown): undefined {
  if (!inputErrorsIn(error).length) throw error;
}
