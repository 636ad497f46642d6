import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import type { History, UnitData } from "../units.ts";
import { countBelow, sortedBySeries } from "./keys.ts";
import type { Observations, Observed } from "./observations.ts";
import { spacingOf } from "./steps.ts";

const say = phrases.forecast;

type Forecasts = Pick<UnitData, "truth" | "series" | "seriesNames" | "times" | "isDated" | "cutoffs" | "horizons">;

/** Which series had each fault. */
type Faults = Record<"constant" | "short" | "uneven" | "overlapping", Set<string>>;

/** As in utilsforecast, each cutoff has its own scale, from the training rows up to it, and the lag is counted in rows. */
export function historyOf(
  forecasts: Forecasts,
  training: Observations,
  season: number,
): { history: History; warnings: Warning<Phrase>[] } {
  const { series, seriesNames, times, cutoffs, isDated } = forecasts;
  const [absolute, rootSquared, naive] = [0, 1, 2].map(() => new Float64Array(series.length).fill(Number.NaN));
  const faults: Faults = { constant: new Set(), short: new Set(), uneven: new Set(), overlapping: new Set() };
  const groups = sortedBySeries({ codes: series, values: seriesNames }, cutoffs ? [cutoffs, times] : [times]);
  for (const [index, name] of seriesNames.entries()) {
    const units = groups.of(index);
    if (!units.length) continue;
    const past = training.of(index);
    const totals = naiveErrorTotals(past.values, season);
    const spacing = training.hasTime ? spacingOf(past.times, isDated) : undefined;
    if (training.hasTime && !spacing && season > 1 && past.times.length > season) faults.uneven.add(name);
    let known = past.times.length;
    for (const [place, unit] of units.entries()) {
      if (training.hasTime && (!place || cutoffs?.[unit] !== cutoffs?.[units[place - 1]])) {
        known = countBelow(past.times, times[unit]);
        if (cutoffs) known = Math.min(known, countUpTo(past.times, cutoffs[unit]));
        else if (known < past.times.length) faults.overlapping.add(name);
      }
      if (!totals.absolute[known]) faults[totals.count[known] ? "constant" : "short"].add(name);
      else {
        absolute[unit] = totals.absolute[known] / totals.count[known];
        rootSquared[unit] = Math.sqrt(totals.squared[known] / totals.count[known]);
      }
    }
    if (spacing) repeatLastSeason(forecasts, units, past, spacing, season, naive);
  }
  return {
    history: { season, absolute, rootSquared, naive: naive.includes(Number.NaN) ? undefined : naive },
    warnings: warningsOf(faults, season),
  };
}

function countUpTo(times: Float64Array, bound: number): number {
  const below = countBelow(times, bound);
  return times[below] === bound ? below + 1 : below;
}

/** Item k is about the first k values. */
function naiveErrorTotals(
  values: Float64Array,
  season: number,
): Record<"count" | "absolute" | "squared", Float64Array> {
  const [count, absolute, squared] = [0, 1, 2].map(() => new Float64Array(values.length + 1));
  for (let row = season; row < values.length; row++) {
    const error = values[row] - values[row - season];
    count[row + 1] = count[row] + Number(!Number.isNaN(error));
    absolute[row + 1] = absolute[row] + Math.abs(error || 0);
    squared[row + 1] = squared[row] + (error || 0) ** 2;
  }
  return { count, absolute, squared };
}

/** Writes into `naive` the latest value of the same season that was known at each forecast's cutoff. */
function repeatLastSeason(
  { times, truth, cutoffs, horizons }: Forecasts,
  units: Uint32Array,
  past: Observed,
  spacing: number,
  season: number,
  naive: Float64Array,
): void {
  const stepOf = (time: number): number => Math.round((time - past.times[0]) / spacing);
  const later = new Map(Array.from(units, (unit) => [stepOf(times[unit]), truth[unit]]));
  // Without cutoffs, the forecasts are taken to start from the end of training, unless a horizon says otherwise.
  const start = stepOf(times[units[0]]) - 1;
  for (const unit of units) {
    const step = stepOf(times[unit]);
    const ofCutoff = cutoffs && Math.floor((cutoffs[unit] - past.times[0]) / spacing + 0.1);
    const ahead = Math.max(1, step - (ofCutoff ?? (horizons ? step - horizons[unit] : start)));
    const source = step - season * Math.ceil(ahead / season);
    naive[unit] = past.values[source] ?? later.get(source) ?? Number.NaN;
  }
}

function warningsOf(faults: Faults, season: number): Warning<Phrase>[] {
  return (Object.keys(faults) as (keyof Faults)[]).flatMap((fault) => {
    const [example] = faults[fault];
    if (example === undefined) return [];
    const { size } = faults[fault];
    const series = !example
      ? say.training.theSeries
      : size > 1
        ? say.training.several({ size, example })
        : say.training.one({ example });
    const values = { series, season };
    return [{ code: `training-${fault}`, message: say.training[fault](values) }];
  });
}
