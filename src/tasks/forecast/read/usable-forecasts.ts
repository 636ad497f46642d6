import { describeLocation, InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { Groups, gather } from "../../../stats/groups.ts";
import { extent } from "../../../stats/sums.ts";
import { isHubverse } from "../../../table/roles/hubverse.ts";
import type { Column } from "../../../table/table.ts";
import { cellText } from "../../../table/table.ts";
import { quantitiesOf } from "../../../table/values/quantities.ts";
import { timeText } from "../../../table/values/times.ts";
import type { ForecastSettings } from "../units.ts";
import type { ForecastRows } from "./forecast-rows.ts";
import { countBelow } from "./keys.ts";
import { checkLackingForecasts } from "./lacking-forecasts.ts";
import type { Layout } from "./layout.ts";
import type { Observations } from "./observations.ts";

const say = phrases.forecast;

/** The forecasts that can be scored, with one item for each in every list. */
export interface UsableForecasts {
  /** The first row of each in the run's table, and its row in the truth's if that is apart. */
  rows: Uint32Array;
  truthRows?: Uint32Array;
  /** The first row of each that has an actual value, and was left out as incomplete. */
  incomplete: Uint32Array;
  truth: Float64Array;
  point?: Float64Array;
  levels: number[];
  quantiles: Float64Array[];
  warnings: Warning<Phrase>[];
}

class NotYetObservedError extends InputError {}

/** Reads each run. A model that has just joined a hub has nothing to score, which must not hold up the others. */
export function withoutWaiting<Draft>(
  layouts: Layout[],
  read: (layout: Layout) => Draft,
): { drafts: Draft[]; waiting: Warning<Phrase>[] } {
  const models: string[] = [];
  const drafts = layouts.flatMap((layout) => {
    try {
      return [read(layout)];
    } catch (error) {
      if (!(error instanceof NotYetObservedError && layout.isOneOfMany)) throw error;
      if (models.push(layout.id) === layouts.length) throw error;
      return [];
    }
  });
  const message = say.warnings.modelsWithoutActual({ count: models.length, models });
  return { drafts, waiting: models.length ? [{ code: "models-left-out", message }] : [] };
}

export function usableForecasts(
  layout: Layout,
  found: ForecastRows,
  actuals: Observations | undefined,
  settings: ForecastSettings,
): UsableForecasts {
  const { missing } = settings;
  const { firstRows, rowsOf, levelOf } = found;
  const { file } = layout.roles.table;
  const { truth, truthRows } = actuals ? joinedTruth(found, actuals) : ownTruth(layout, found);
  const columns = [layout.value ?? [], layout.quantiles.map(({ column }) => column)].flat();
  const numbers = columns.map(quantitiesOf);
  const isComplete = (first: number): boolean => {
    const rows = levelOf ? rowsOf(first) : [first];
    for (const row of rows) {
      const empty = numbers.findIndex((own) => Number.isNaN(own[row]));
      if (empty < 0) continue;
      if (missing === "skip") return false;
      throw incomplete(`its ${quote(columns[empty].name)} is missing`, columns[0], row);
    }
    if (rows.length >= found.levels.length || missing === "skip") return rows.length >= found.levels.length;
    const lacking = found.levels.find((level) => !rows.some((row) => levelOf?.[row] === level));
    throw incomplete(`it lacks the quantile ${lacking} that others have`, columns[0], first);
  };
  const observed = firstRows.filter((row) => !Number.isNaN(truth[row]));
  const rows = observed.filter(isComplete);
  if (!observed.length) {
    const first = timeText(extent(found.times.values)[0], found.times.isDated);
    throw new NotYetObservedError(
      `no forecast has an actual value yet. The earliest is for ${first}.`,
      "Forecasts can be scored once their times have been observed. Check that the actual values reach that far, and are for the same dates.",
      { file },
    );
  }
  if (!rows.length)
    throw new InputError("every forecast that has an actual value is incomplete.", "Add the missing values.", { file });
  const name = layout.isOneOfMany ? layout.id : file;
  const warnings = withoutActualWarnings(found, truth, observed, name);
  const isInHub = layout.isOneOfMany && isHubverse(layout.roles.table);
  if (actuals) warnings.push(...checkLackingForecasts(found, actuals, name, settings, isInHub));
  if (rows.length < observed.length)
    warnings.push({
      code: "rows-without-prediction",
      message: say.warnings.incomplete({ count: observed.length - rows.length }),
    });
  const skipped = rows.length < observed.length ? observed.filter((row) => !isComplete(row)) : new Uint32Array(0);
  const own = {
    rows,
    incomplete: skipped,
    truthRows: truthRows && gather(truthRows, rows),
    truth: gather(truth, rows),
    warnings,
  };
  if (levelOf) {
    const quantiles = found.levels.map(() => new Float64Array(rows.length));
    rows.forEach((first, unit) => {
      for (const [level, row] of rowsOf(first).entries()) quantiles[level][unit] = numbers[0][row];
    });
    return { ...own, levels: found.levels, quantiles };
  }
  const quantiles = numbers.map((values) => gather(values, rows));
  return {
    ...own,
    point: layout.value && quantiles.shift(),
    levels: layout.quantiles.map(({ level }) => level),
    quantiles,
  };
}

/** By row, and NaN where there is no actual value. */
interface Truth {
  truth: Float64Array;
  truthRows?: Uint32Array;
}

function ownTruth({ roles }: Layout, { firstRows, rowsOf, levelOf }: ForecastRows): Truth {
  const column = roles.one("truth") as Column;
  const truth = quantitiesOf(column);
  for (const first of levelOf ? firstRows : []) {
    const other = rowsOf(first).find((row) => !Object.is(truth[row], truth[first]));
    if (other === undefined) continue;
    throw new InputError(
      `the actual value is ${quote(cellText(column, other))} here, and ${quote(cellText(column, first))} for the same forecast at ${describeLocation(column.locationOf(first))}.`,
      "Give all the quantiles of a forecast the same actual value. If they are different forecasts, name their `series` and `time` under `columns`.",
      column.locationOf(other),
    );
  }
  return { truth };
}

function joinedTruth({ series, times }: ForecastRows, actuals: Observations): Truth {
  const truth = new Float64Array(series.codes.length).fill(Number.NaN);
  const truthRows = new Uint32Array(truth.length);
  const groups = new Groups(series.codes, series.values.length);
  for (let index = 0; index < series.values.length; index++) {
    const observed = actuals.of(index);
    for (const row of groups.of(index)) {
      const at = countBelow(observed.times, times.values[row]);
      if (observed.times[at] !== times.values[row]) continue;
      truth[row] = observed.values[at];
      truthRows[row] = observed.rows[at];
    }
  }
  return { truth, truthRows };
}

function withoutActualWarnings(
  { firstRows, series, times }: ForecastRows,
  truth: Float64Array,
  observed: Uint32Array,
  file: string,
): Warning<Phrase>[] {
  const waiting = firstRows.filter((row) => Number.isNaN(truth[row]));
  if (!waiting.length) return [];
  const [from, to] = extent(gather(times.values, waiting)).map((time) => timeText(time, times.isDated));
  const count = waiting.length;
  const leftOut =
    from === to
      ? say.warnings.noActualAt({ count, file, from })
      : say.warnings.noActualBetween({ count, file, from, to });
  const scored = new Set(gather(series.codes, observed));
  const names = series.values.filter((_, index) => !scored.has(index));
  const message = names.length
    ? say.warnings.seriesWithoutActual({ leftOut, count: names.length, example: names[0] })
    : leftOut;
  return [{ code: "rows-without-truth", message }];
}

function incomplete(fault: string, column: Column, row: number): InputError {
  return new InputError(
    `the forecast has an actual value, but ${fault}.`,
    "Add it, or leave such forecasts out with `missing: skip` in report.yaml (or --set missing=skip), which can flatter the model.",
    column.locationOf(row),
  );
}
