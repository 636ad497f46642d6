import type { Losses } from "../../engine/task.ts";
import { forecast as words } from "../../locales/en/forecast.ts";
import type { Units } from "./units.ts";

/** Each forecast's part in the metric that decides. */
export function lossesOf(units: Units): Losses {
  const { deciding, errors, history, scoredLevels } = units;
  if (deciding === "mase" && history) {
    const values = errors.map((error, unit) => Math.abs(error) / history.absolute[unit]);
    return { values, name: words.losses.scaled, format: "decimal", metrics: ["mase"] };
  }
  if (deciding === "mae" || !scoredLevels.length)
    return { values: errors.map(Math.abs), name: words.losses.absolute, format: "quantity", metrics: ["mae"] };
  const factor = (deciding === "wis" ? 2 : 1) / scoredLevels.length;
  return {
    values: units.pinball().map((loss) => factor * loss),
    name: deciding === "wis" ? words.losses.wis : words.losses.pinball,
    format: "quantity",
    metrics: ["wis", "pinball"],
  };
}
