import type { Settings } from "../../core/settings.ts";

export interface RankingSettings extends Settings {
  relevant?: number;
}
