import type { Settings } from "../../core/settings.ts";
import type { Overlap } from "./scene.ts";

export interface DetectionSettings extends Settings {
  boxes?: BoxForm;
  iou?: number;
  overlap?: Overlap;
  sigmas?: number[];
}

export const BOX_FORMS = ["xyxy", "xywh", "cxcywh", "yxyx"] as const;
export type BoxForm = (typeof BOX_FORMS)[number];
