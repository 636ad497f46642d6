import { lazy } from "../../core/lazy.ts";
import type { Settings } from "../../core/settings.ts";
import type { RunContext } from "../../engine/declaration.ts";
import type { UnitValues, Weighed } from "../../engine/totals.ts";
import { gather } from "../../stats/groups.ts";
import type { TextColumn } from "../../table/table.ts";
import { selectCells } from "../../table/table.ts";
import { tidyLevel } from "./read/quantile-columns.ts";
import type { Step } from "./read/steps.ts";

export interface ForecastSettings extends Settings {
  target?: string;
  season?: number;
  /** In per cent. */
  level?: number;
}

/** The metric that decides, and whose loss ranks forecasts and series. It is one that all the runs have. */
export type Deciding = "wis" | "mase" | "mae" | "pinball";

/** One run's forecasts. Each is for one series and time, from one cutoff. */
export interface UnitData {
  truth: Float64Array;
  /** Quantiles without a median have no point forecast. */
  prediction?: Float64Array;
  /** Indices into `seriesNames`, some of which may have no forecast. */
  series: Uint32Array;
  seriesNames: string[];
  times: Float64Array;
  /** The times are milliseconds since 1970. */
  isDated: boolean;
  cutoffs?: Float64Array;
  horizons?: Float64Array;
  horizonUnit: Step["name"];
  /** Rising, with a list of values for each. */
  levels: number[];
  quantiles: Float64Array[];
  /** Those that the pinball loss and WIS are taken over. */
  scoredLevels: number[];
  history?: History;
  deciding: Deciding;
}

/** Formulas know `truth`, `prediction`, `error`, and each quantile by its `quantileName`. */
export interface Units extends UnitData, UnitValues {
  /** The actual value less the point forecast, or else less the middle quantile. */
  errors: Float64Array;
  /** Each forecast's pinball losses, added up over the scored levels. */
  pinball(): Float64Array;
  /** In the dummy baseline, NaN for each forecast. It stands for all that rests on quantiles. */
  missing?: Float64Array;
  /** A window is the forecasts of one series from one cutoff. */
  windows(): { windowOf: Uint32Array; seriesOf: number[] };
}

export type Summary = Weighed<Units>;
export type Context = RunContext<Summary, Units>;

export function unitsOf(data: UnitData): Units {
  const { truth, prediction, levels, quantiles } = data;
  const centre = prediction ?? quantiles[quantiles.length >> 1];
  const errors = truth.map((value, unit) => value - centre[unit]);
  const byLevel = Object.fromEntries(levels.map((level, index) => [quantileName(level), quantiles[index]]));
  return {
    ...data,
    size: truth.length,
    values: { truth, prediction: centre, error: errors, ...byLevel },
    errors,
    pinball: lazy(() => pinballLosses(data)),
    windows: lazy(() => windowsOf(data)),
  };
}

/** The seasonal naive forecast in place of the run's. It is a single number, so all its quantiles are missing. */
export function naiveForecasts(units: Units): Units | undefined {
  const naive = units.history?.naive;
  if (!naive) return undefined;
  const missing = new Float64Array(units.levels.length && units.size).fill(Number.NaN);
  return { ...unitsOf({ ...units, prediction: naive, quantiles: units.levels.map(() => missing) }), missing };
}

export function selectForecasts(units: Units, kept: Uint32Array): Units {
  const own = (values: Float64Array): Float64Array => gather(values, kept);
  const { prediction, cutoffs, horizons, history } = units;
  // Numbered again, so that a slice costs no more than its own series.
  const series = selectCells(
    { kind: "text", name: "", locationOf: () => ({}), values: units.seriesNames, codes: units.series },
    kept,
  ) as TextColumn;
  return unitsOf({
    ...units,
    truth: own(units.truth),
    prediction: prediction && own(prediction),
    quantiles: units.quantiles.map(own),
    series: series.codes,
    seriesNames: series.values,
    times: own(units.times),
    cutoffs: cutoffs && own(cutoffs),
    horizons: horizons && own(horizons),
    history: history && {
      season: history.season,
      absolute: own(history.absolute),
      rootSquared: own(history.rootSquared),
      naive: history.naive && own(history.naive),
    },
  });
}

export function quantileName(level: number): string {
  return `quantile@${level}`;
}

export function quantileAt({ levels, quantiles }: UnitData, level: number): Float64Array {
  return quantiles[levels.indexOf(level)];
}

/** A prediction interval between two quantiles that lie equally far from the median. */
export interface CentralInterval {
  /** The share of the actual values that it should hold, in per cent. */
  percent: number;
  lower: number;
  upper: number;
}

/** Narrowest first. */
export function centralIntervals(levels: number[]): CentralInterval[] {
  return levels
    .filter((level) => level < 0.5 && levels.includes(tidyLevel(1 - level)))
    .map((lower) => ({ percent: tidyLevel(100 - 200 * lower), lower, upper: tidyLevel(1 - lower) }))
    .reverse();
}

/** The interval that a reader is shown first: the one nearest to 90%. */
export function mainInterval(levels: number[]): CentralInterval | undefined {
  return centralIntervals(levels).sort(
    (first, second) => Math.abs(first.percent - 90) - Math.abs(second.percent - 90),
  )[0];
}

/** Those that are drawn and worked out: the main one, and that of 50%. */
export function shownIntervals(levels: number[]): CentralInterval[] {
  const main = mainInterval(levels);
  return centralIntervals(levels).filter(({ percent }) => percent === main?.percent || percent === 50);
}

export function hasWis(levels: number[]): boolean {
  return levels.length > 1 && levels.includes(0.5) && levels.length === 2 * centralIntervals(levels).length + 1;
}

function pinballLosses(data: UnitData): Float64Array {
  const losses = new Float64Array(data.truth.length);
  for (const level of data.scoredLevels) {
    const values = quantileAt(data, level);
    for (let unit = 0; unit < losses.length; unit++) {
      const error = data.truth[unit] - values[unit];
      losses[unit] += error * (error < 0 ? level - 1 : level);
    }
  }
  return losses;
}

function windowsOf({ series, cutoffs }: UnitData): ReturnType<Units["windows"]> {
  const bySeries: Map<number, number>[] = [];
  const seriesOf: number[] = [];
  const windowOf = series.map((own, unit) => {
    const cutoff = cutoffs?.[unit] ?? 0;
    bySeries[own] ??= new Map();
    if (!bySeries[own].has(cutoff)) bySeries[own].set(cutoff, seriesOf.push(own) - 1);
    return bySeries[own].get(cutoff) as number;
  });
  return { windowOf, seriesOf };
}

/** What the training values give each forecast. */
export interface History {
  season: number;
  /** The seasonal naive forecast's MAE and RMSE on the training values before the forecast. NaN where it has none, or 0. */
  absolute: Float64Array;
  rootSquared: Float64Array;
  /** The seasonal naive forecast itself, if every forecast has one. */
  naive?: Float64Array;
}
