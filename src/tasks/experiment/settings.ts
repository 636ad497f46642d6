import type { Settings } from "../../core/settings.ts";

export interface ExperimentSettings extends Settings {
  control?: string;
  split?: Record<string, number>;
}
