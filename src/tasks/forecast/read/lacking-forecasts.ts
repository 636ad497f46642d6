import { InputError } from "../../../core/errors.ts";
import { countOf, quote } from "../../../core/wording.ts";
import { misreading } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { Groups, gather } from "../../../stats/groups.ts";
import { extent } from "../../../stats/sums.ts";
import type { Column } from "../../../table/table.ts";
import { timeText } from "../../../table/values/times.ts";
import type { ForecastSettings } from "../units.ts";
import type { ForecastRows } from "./forecast-rows.ts";
import { countBelow } from "./keys.ts";
import type { Observations, Observed } from "./observations.ts";

const say = phrases.forecast;

const WEEKEND = [6, 0];

/**
 * A run must not gain by leaving out the series, times or horizons that it gets wrong. In a hub some model nearly always does,
 * so there it goes without a verdict, and the others are still scored.
 */
export function checkLackingForecasts(
  found: ForecastRows,
  actuals: Observations,
  file: string,
  { missing }: ForecastSettings,
  isInHub: boolean,
): Warning<Phrase>[] {
  let count = 0;
  for (const { name, observed, lacking } of lackingBySeries(found, actuals)) {
    const places = [...new Set(lacking)].filter((at) => !Number.isNaN(observed.values[at]));
    count += places.length;
    if (!places.length || missing === "skip" || isInHub) continue;
    const [first] = extent(places);
    const time = timeText(observed.times[first], found.times.isDated);
    const times = places.length > 1 ? `${countOf(places.length, { one: "time", many: "times" })}, from ${time}` : time;
    throw new InputError(
      `${name ? `the series ${quote(name)}` : "the series"} has actual values that ${file} lacks a forecast for, at ${times}.`,
      "Add the forecasts, or score only those that the run has with `missing: skip` in report.yaml (or --set missing=skip), which can flatter the model.",
      (actuals.roles.one("truth") as Column).locationOf(observed.rows[first]),
    );
  }
  if (!count) return [];
  return missing === "skip"
    ? [{ code: "rows-without-prediction", message: say.warnings.notForecast({ count }) }]
    : [misreading("incomplete-forecasts", say.warnings.incompleteModel({ count }))];
}

/** For each series of the truth, the places in `observed` that should have a forecast, or more of them. */
function* lackingBySeries(
  { series, firstRows, times, cutoffs, horizons }: ForecastRows,
  actuals: Observations,
): Generator<{ name: string; observed: Observed; lacking: number[] }> {
  const groups = new Groups(gather(series.codes, firstRows), series.values.length);
  const rowsOf = series.values.map((_, index) => gather(firstRows, groups.of(index)));
  const [, fullest] = extent(rowsOf.map(({ length }) => length));
  const mostAt = new Map<number, number>();
  for (const rows of rowsOf)
    for (const [time, count] of tally(times.values, rows)) if (count > (mostAt.get(time) ?? 0)) mostAt.set(time, count);
  const fewerThanOthers = (observed: Observed, own?: Map<number, number>): number[] =>
    placesIn(observed, (time) => (own?.get(time) ?? 0) < (mostAt.get(time) ?? 0));
  const weekdays = new Set([...mostAt.keys()].map(weekdayOf));
  const daysOff = times.isDated ? WEEKEND.filter((day) => !weekdays.has(day)) : [];

  for (const { name, observed } of actuals.others()) yield { name, observed, lacking: fewerThanOthers(observed) };
  for (const [index, rows] of rowsOf.entries()) {
    const observed = actuals.of(index);
    // Series that end at different times have as many forecasts, and the truth may hold the past of each.
    const fewer = rows.length < fullest ? fewerThanOthers(observed, tally(times.values, rows)) : [];
    const gaps = cutoffs
      ? gapsInWindows(gather(times.values, rows), gather(cutoffs, rows), observed)
      : horizons
        ? []
        : gapsInPeriod(gather(times.values, rows), observed, mostAt, daysOff);
    yield { name: series.values[index], observed, lacking: [...fewer, ...gaps] };
  }
}

/** The horizons that a window lacks, where another window of the series has more. */
function gapsInWindows(times: Float64Array, cutoffs: Float64Array, observed: Observed): number[] {
  const windows = new Map<number, Set<number>>();
  for (const [unit, cutoff] of cutoffs.entries())
    windows.set(cutoff, (windows.get(cutoff) ?? new Set<number>()).add(times[unit] - cutoff));
  const longest = [...windows.values()].reduce((first, second) => (second.size > first.size ? second : first));
  const [, end] = extent(times);
  return [...windows].flatMap(([cutoff, leads]) =>
    (leads.size < longest.size ? [...longest] : []).flatMap((lead) => {
      const at = countBelow(observed.times, cutoff + lead);
      return !leads.has(lead) && cutoff + lead <= end && observed.times[at] === cutoff + lead ? [at] : [];
    }),
  );
}

/** The times between a series' first forecast and its last that have none. */
function gapsInPeriod(
  times: Float64Array,
  observed: Observed,
  ofAnySeries: Map<number, number>,
  daysOff: number[],
): number[] {
  const [first, last] = extent(times);
  const own = new Set(times);
  const gaps = placesIn(
    observed,
    (time) => time > first && time < last && !own.has(time) && !daysOff.includes(weekdayOf(time)),
  );
  // Weekly forecasts of a daily series leave a gap after each, by design.
  const isCoarser = gaps.length >= times.length - 1;
  return isCoarser ? gaps.filter((at) => ofAnySeries.has(observed.times[at])) : gaps;
}

function placesIn({ times }: Observed, test: (time: number) => boolean): number[] {
  const places: number[] = [];
  for (let at = 0; at < times.length; at++) if (test(times[at])) places.push(at);
  return places;
}

function tally(times: Float64Array, rows: Uint32Array): Map<number, number> {
  const counts = new Map<number, number>();
  for (const row of rows) counts.set(times[row], (counts.get(times[row]) ?? 0) + 1);
  return counts;
}

function weekdayOf(time: number): number {
  return new Date(time).getUTCDay();
}
