import { describeLocation, InputError } from "../../../core/errors.ts";
import { forecast as words } from "../../../locales/en/forecast.ts";
import type { Phrase } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import type { Column } from "../../../table/table.ts";
import type { UsableForecasts } from "./usable-forecasts.ts";

/** Crossed quantiles are scored as they are, as the reference tools do. If all are reversed, the columns are mixed up. */
export function crossingWarnings({ levels, quantiles, rows }: UsableForecasts, place: Column): Warning<Phrase>[] {
  let count = 0;
  let reversed = 0;
  let first: { unit: number; index: number } | undefined;
  for (let unit = 0; unit < rows.length && levels.length > 1; unit++) {
    const index = quantiles.findIndex((values, at) => at > 0 && values[unit] < quantiles[at - 1][unit]);
    if (index < 0) continue;
    first ??= { unit, index };
    count++;
    if (quantiles[0][unit] > quantiles[levels.length - 1][unit]) reversed++;
  }
  if (!first) return [];
  const { unit, index } = first;
  const [lower, upper] = [index - 1, index].map((at) => String(levels[at]));
  const [high, low] = [index - 1, index].map((at) => String(quantiles[at][unit]));
  const location = place.locationOf(rows[unit]);
  if (reversed === rows.length && reversed > 1) {
    throw new InputError(
      `the quantiles are crossed in every forecast: the ${lower} quantile is ${high}, and the ${upper} quantile is ${low}.`,
      "Check whether the lower and upper bounds have been swapped.",
      location,
    );
  }
  const message = words.warnings.crossed({ count, where: describeLocation(location), lower, upper, high, low });
  return [{ code: "crossed-quantiles", message }];
}

/** A mean over other levels is another metric, so runs are scored on the levels that all of them have. */
export function sharedLevels(runs: number[][]): { levels: number[]; warnings: Warning<Phrase>[] } {
  const given = runs.filter(({ length }) => length);
  const shared = (given[0] ?? []).filter((level) => given.every((own) => own.includes(level)));
  if (given.every(({ length }) => length === shared.length)) return { levels: shared, warnings: [] };
  const levels = shared.some((level) => level !== 0.5) ? shared : [];
  const message = levels.length
    ? words.warnings.levelsDiffer({ levels: levels.map(String) })
    : words.warnings.noSharedLevels;
  return { levels, warnings: [{ code: "quantile-levels-differ", message }] };
}
