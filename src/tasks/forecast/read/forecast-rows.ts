import { describeLocation, InputError } from "../../../core/errors.ts";
import { columnOrFlag, listOf, pasteable, quote, quoteList } from "../../../core/wording.ts";
import { namesOf, type Roles } from "../../../table/roles/roles.ts";
import type { Column, TextColumn } from "../../../table/table.ts";
import { asText, cellText, rowsWhere } from "../../../table/table.ts";
import { checkedNumbers, hasFractions, isNumeric } from "../../../table/values/numbers.ts";
import type { Times } from "../../../table/values/times.ts";
import { readTimes } from "../../../table/values/times.ts";
import type { ForecastSettings } from "../units.ts";
import { unnamedSeries } from "./key-roles.ts";
import { joined, sortedBySeries } from "./keys.ts";
import { readLevels } from "./long-tables.ts";

/** A table's rows, gathered into forecasts. A long table has a row for each quantile of a forecast. */
export interface ForecastRows {
  /** By row, as are the times, cutoffs and horizons. */
  series: TextColumn;
  times: Times;
  hasTime: boolean;
  cutoffs?: Float64Array;
  horizons?: Float64Array;
  /** Those of a long table, rising. */
  levels: number[];
  /** Each forecast's first row, in the order of the file. */
  firstRows: Uint32Array;
  /** The rows of the forecast that has this first row, by rising level. */
  rowsOf(firstRow: number): Uint32Array;
  levelOf?: Float64Array;
}

export function forecastRowsOf(roles: Roles, { dates }: ForecastSettings): ForecastRows {
  const { rowCount } = roles.table;
  const series = seriesOf(roles);
  const [quantile, cutoff, horizon] = ["quantile", "cutoff", "horizon"].map((role) => roles.one(role));
  const levelOf = quantile && readLevels(quantile);
  const hasTime = roles.all("time").length > 0;
  if (cutoff && !hasTime) roles.failMissing("time", "time that each forecast is for");
  const written = hasTime ? [roles.all("time"), ...(cutoff ? [[cutoff]] : [])] : [];
  const [stated, cutoffs] = readTimes(
    written.map((columns) => joined(columns, rowCount, " ")),
    dates,
  );
  if (cutoff && cutoffs.isDated !== stated.isDated) {
    throw new InputError(
      `one of the columns ${quoteList(namesOf(written.flat()))} holds dates and the other numbers.`,
      `Write the time and the cutoff alike, or set ${columnOrFlag("cutoff", "none")}.`,
      cutoff.locationOf(0),
    );
  }
  // pandas writes a difference of dates as "3 days", and the cutoff gives the same.
  const horizons =
    horizon && (isNumeric(horizon) || !cutoff)
      ? checkedNumbers(horizon, "a number of steps", Number.isFinite)
      : undefined;
  const times = stated ?? { values: horizons ?? rowOrder(series, levelOf), isDated: false };
  const keys = [times.values, cutoffs?.values ?? horizons].filter((key) => key !== undefined);
  const order = sortedBySeries(series, levelOf ? [...keys, levelOf] : keys).items;
  const [starts, ends] = [new Uint32Array(rowCount), new Uint32Array(rowCount)];
  const isSame = (first: number, second: number): boolean =>
    series.codes[first] === series.codes[second] && keys.every((key) => key[first] === key[second]);
  for (let start = 0, end = 0; start < rowCount; start = end) {
    let first = order[start];
    for (end = start + 1; end < rowCount && isSame(order[start], order[end]); end++) {
      if (levelOf?.[order[end]] === levelOf?.[order[end - 1]]) throw repeated(roles, order[end - 1], order[end]);
      first = Math.min(first, order[end]);
    }
    starts[first] = start;
    ends[first] = end;
  }
  return {
    series,
    times,
    hasTime,
    cutoffs: cutoffs?.values,
    horizons,
    levelOf,
    levels: [...new Set(levelOf)].sort((first, second) => first - second),
    firstRows: rowsWhere(rowCount, (row) => ends[row] > 0),
    rowsOf: (row) => order.subarray(starts[row], ends[row]),
  };
}

/** A column with one value, such as a hub's only target, adds nothing to a series' name. */
export function namingColumns(roles: Roles): Column[] {
  const varying = roles.all("series").filter((column) => asText(column).values.length > 1);
  return varying.length ? varying : roles.all("series").slice(0, 1);
}

function seriesOf(roles: Roles): TextColumn {
  const columns = roles.all("series");
  for (const { name, values, codes, locationOf } of columns.map(asText)) {
    const empty = columns.length === 1 && values.length > 1 ? values.indexOf("") : -1;
    if (empty >= 0)
      throw new InputError(
        `column ${quote(name)} is empty.`,
        "Give every row the name of its series.",
        locationOf(codes.indexOf(empty)),
      );
  }
  return joined(namingColumns(roles), roles.table.rowCount);
}

/** Each row's place among those of its series and level, from 1. */
function rowOrder({ codes }: TextColumn, levelOf?: Float64Array): Float64Array {
  const counts = new Map<number, number>();
  return Float64Array.from(codes, (series, row) => {
    const key = 2 * series + (levelOf?.[row] ?? 0);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.get(key) as number;
  });
}

function repeated(roles: Roles, earlier: number, row: number): InputError {
  const horizon = roles.one("horizon");
  const [first, second] = [earlier, row].map((own) => horizon && cellText(horizon, own));
  if (horizon && first !== second && roles.one("cutoff")) {
    return new InputError(
      `the horizon is ${second} here and ${first} at ${describeLocation(horizon.locationOf(earlier))}, for the same cutoff and time.`,
      "One of the two has a wrong date or horizon. Correct it, or remove those rows.",
      horizon.locationOf(row),
    );
  }
  const keys = ["series", "time", "cutoff", "horizon", "quantile"].flatMap((role) => roles.all(role));
  const cells = keys.map((column) => `${column.name} ${quote(cellText(column, row))}`);
  const differs = (column: Column): boolean =>
    !hasFractions(column) && cellText(column, row) !== cellText(column, earlier);
  const [differing = "NAME"] = namesOf([...unnamedSeries(roles), ...roles.free().filter(differs)]);
  const series = [...namesOf(roles.all("series")), differing];
  const setting =
    series.length > 1
      ? `\`columns: {series: [${series.map(pasteable).join(", ")}]}\` in report.yaml`
      : columnOrFlag("series", differing);
  return new InputError(
    `the forecast for ${listOf(cells)} occurs twice, first at ${describeLocation(keys[0].locationOf(earlier))}.`,
    `Keep one row for each forecast, or name what tells them apart: the \`series\`, \`cutoff\`, \`quantile\` or \`run\`, as in ${setting}.`,
    keys[0].locationOf(row),
  );
}
