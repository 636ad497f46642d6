import type { Settings } from "../../core/settings.ts";

export interface BenchmarkSettings extends Settings {
  attempts?: "first" | "last" | "all";
  higherIsBetter?: string[];
  lowerIsBetter?: string[];
}
