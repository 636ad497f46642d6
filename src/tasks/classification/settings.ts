import type { Settings } from "../../core/settings.ts";
import type { Threshold } from "./threshold-rule.ts";

export interface ClassificationSettings extends Settings {
  positive?: string;
  /** One for all runs, or one for each by its name. */
  threshold?: Threshold | Record<string, Threshold>;
  beta?: number;
  matrix?: "rows-predicted" | "rows-actual";
}
