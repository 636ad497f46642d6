import type { Settings } from "../../core/settings.ts";
import type { BoxForm } from "./read/layout.ts";
import type { Overlap } from "./scene.ts";

export interface DetectionSettings extends Settings {
  boxes?: BoxForm;
  iou?: number;
  overlap?: Overlap;
  sigmas?: number[];
}
