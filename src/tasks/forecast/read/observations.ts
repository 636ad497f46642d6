import { describeLocation, InputError } from "../../../core/errors.ts";
import { columnOrFlag, listOf, quote, quoteList } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Reading } from "../../../results/report.ts";
import { gather, indices } from "../../../stats/groups.ts";
import { BY_WORD, type Clue, resolveRoles } from "../../../table/roles/resolve.ts";
import { columnsOfFile, namesOf, Roles } from "../../../table/roles/roles.ts";
import type { Column, Table, TextColumn } from "../../../table/table.ts";
import { asText, cellText, rowsWhere } from "../../../table/table.ts";
import { isMissingMark, isNumeric } from "../../../table/values/numbers.ts";
import { quantitiesOf } from "../../../table/values/quantities.ts";
import { readTimes } from "../../../table/values/times.ts";
import type { ForecastSettings } from "../units.ts";
import type { ForecastRows } from "./forecast-rows.ts";
import { byActualName, claimTimeBeside, SERIES } from "./key-roles.ts";
import { joined, sortedBySeries } from "./keys.ts";
import type { Layout } from "./layout.ts";

const say = phrases.forecast;

/** One series' observed values, by rising time. A missing value is NaN. */
export interface Observed {
  rows: Uint32Array;
  times: Float64Array;
  values: Float64Array;
}

/** A table of actual or of training values, matched to a run's series. */
export interface Observations {
  roles: Roles;
  hasTime: boolean;
  /** By the series' index in the run. */
  of(series: number): Observed;
  /** The series that the run does not have. */
  others(): { name: string; observed: Observed }[];
  readings: Reading<Phrase>[];
}

const NONE = new Uint32Array(0);
/** Like the other clues here it needs no reason, since the reading says how the rows were matched. */
const ONLY_NUMBERS: Clue = {
  columns(roles) {
    const numeric = roles.free().filter(isNumeric);
    return numeric.length === 1 ? numeric : [];
  },
  why: "",
};

export function observationsOf(
  table: Table,
  setting: "truth" | "training",
  layout: Layout,
  run: ForecastRows,
  { dates }: ForecastSettings,
): Observations {
  const roles = new Roles(table);
  const shared = claimLikeRun(roles, layout, setting);
  const isTimeless = layout.isTimeless && setting === "truth";
  if (isTimeless) keepUndatedRows(roles, layout.roles);
  const { rowCount } = roles.table;
  const hasTime = !isTimeless && run.hasTime && roles.all("time").length > 0;
  if (!hasTime && !isTimeless && setting === "truth") layout.roles.failMissing("time");
  const [times] = hasTime ? readTimes([joined(roles.all("time"), rowCount, " ")], dates) : [];
  if (times && times.isDated !== run.times.isDated) {
    const [own, other] = [roles, layout.roles].map((side) => quote(cellText(side.all("time")[0], 0)));
    throw new InputError(
      `its times look like ${own}, and those of ${layout.roles.table.file} like ${other}.`,
      "Write dates in both tables, or numbers in both.",
      roles.all("time")[0].locationOf(0),
    );
  }
  const order = times?.values ?? (isTimeless ? new Float64Array(rowCount) : Float64Array.from(indices(rowCount)));
  const value = roles.one("truth") as Column;
  const values = quantitiesOf(value);
  const asOf = roles.named("as_of");
  const versions = asOf && readTimes([joined([asOf], rowCount)], dates)[0].values;
  const series = joined(roles.all("series"), rowCount);
  const groups = sortedBySeries(series, versions ? [order, versions] : [order]);
  const matches = matchSeries(run, shared, series, layout, table);
  const isLast = (row: number, index: number, rows: Uint32Array): boolean => {
    const next = rows[index + 1];
    if (next === undefined || order[next] !== order[row]) return true;
    const isSameVersion = versions?.[next] === versions?.[row];
    if (isSameVersion && !Object.is(values[next], values[row])) throw conflicting(roles, row, next);
    return false;
  };
  const keys = namesOf([...roles.all("series"), ...(hasTime ? roles.all("time") : [])]);
  const why = versions
    ? say.read.matchedLatest({ keys })
    : hasTime || isTimeless
      ? say.read.matched({ keys })
      : say.read.inRowOrder;
  const origins = isTimeless ? Float64Array.from(new Set(run.times.values)).sort() : undefined;
  const observedIn = (own: Uint32Array): Observed => {
    const rows = own.filter(isLast);
    if (origins && rows.length) {
      // The one value is the truth of the forecasts from every origin.
      const repeated = new Uint32Array(origins.length).fill(rows[0]);
      return { rows: repeated, times: origins, values: gather(values, repeated) };
    }
    return { rows, times: gather(order, rows), values: gather(values, rows) };
  };
  return {
    roles,
    hasTime,
    of: (index) => observedIn(matches[index] < 0 ? NONE : groups.of(matches[index])),
    others() {
      const matched = new Set(matches);
      return series.values.flatMap((name, index) =>
        matched.has(index) ? [] : { name, observed: observedIn(groups.of(index)) },
      );
    },
    readings: [...(table.readings ?? []), { subject: setting, source: columnsOfFile([value.name], table.file), why }],
  };
}

/** An oracle output has the value of a target that is for no time, such as a season's peak, in a row without a date. */
function keepUndatedRows(roles: Roles, run: Roles): void {
  const [time] = roles.all("time");
  const rows = rowsWhere(roles.table.rowCount, (row) => !time || isMissingMark(cellText(time, row)));
  roles.keepRows(rows);
  if (rows.length) return;
  throw new InputError(
    `the forecasts state no time that they are for, and every value in ${roles.table.file} has one.`,
    `Add a column target_end_date. If they are for the day of ${quote(run.all("time")[0].name)} itself, set ${columnOrFlag("time", run.all("time")[0].name)}.`,
    { file: run.table.file },
  );
}

/** Gives the table's columns the roles of their namesakes in the run. Returns the run's series columns that it has. */
function claimLikeRun(roles: Roles, { roles: run, columns, isTimeless }: Layout, setting: string): Column[] {
  const types = roles.named("output_type");
  // A hub's oracle output repeats each value for every output type.
  if (types && roles.named("oracle_value")) {
    const rows = rowsWhere(roles.table.rowCount, (row) => !/^(pmf|cdf)$/.test(cellText(types, row)));
    if (!rows.length) {
      const problem =
        "its rows for these forecasts are all of the output types pmf and cdf, which hold no actual value.";
      throw new InputError(problem, "Give the hub's time series instead.", { file: roles.table.file });
    }
    roles.keepRows(rows);
  }
  const namesakes = (names: string[]): Column[] => names.flatMap((name) => roles.named(name) ?? []);
  let shared = run.all("series").filter(({ name }) => roles.named(name));
  roles.claim("series", namesakes(namesOf(shared)), "");
  claimTimeBeside(roles, run, setting === "truth" && !isTimeless && run.all("time").length > 0);
  if (!shared.length && run.all("series").length === 1) {
    resolveRoles({ series: SERIES }, roles);
    shared = roles.all("series").length ? run.all("series") : [];
  }
  const likeRun: Clue = { columns: () => namesakes([columns?.truth ?? namesOf(run.all("truth"))].flat()), why: "" };
  const clues = [likeRun, byActualName(), byActualName(["value"]), BY_WORD];
  if (columns?.truth === undefined) clues.push(ONLY_NUMBERS);
  resolveRoles({ truth: { clues, isOptional: true } }, roles);
  if (!roles.one("truth")) roles.failMissing("truth", setting === "truth" ? "actual value" : "value of the series");
  return shared;
}

/** For each of the run's series, its index in the other table, or -1. */
function matchSeries(
  run: ForecastRows,
  shared: Column[],
  series: TextColumn,
  { roles }: Layout,
  table: Table,
): Int32Array {
  const keys = joined(shared, roles.table.rowCount);
  if (keys.values.length < run.series.values.length) {
    const lacking = roles
      .all("series")
      .filter((column) => !shared.includes(column) && asText(column).values.length > 1);
    throw new InputError(
      `it has no column ${quoteList(namesOf(lacking))}, which tells the series of ${roles.table.file} apart.`,
      "Add the column, or keep only the forecasts that this table is for.",
      { file: table.file },
    );
  }
  const indexOf = new Map(series.values.map((name, index) => [name, index]));
  const ofKey = keys.values.map((name) => indexOf.get(name) ?? -1);
  if (ofKey.every((index) => index < 0)) {
    throw new InputError(
      `it has none of the series of ${roles.table.file}: that file starts with ${quote(keys.values[0])}, this one with ${quote(series.values[0] ?? "")}.`,
      "Write the series' names alike in both tables.",
      { file: table.file },
    );
  }
  const matches = new Int32Array(run.series.values.length);
  for (let row = 0; row < keys.codes.length; row++) matches[run.series.codes[row]] = ofKey[keys.codes[row]];
  return matches;
}

function conflicting(roles: Roles, earlier: number, row: number): InputError {
  const [value] = roles.all("truth");
  const cells = [...roles.all("series"), ...roles.all("time")].map(
    (column) => `${column.name} ${quote(cellText(column, row))}`,
  );
  return new InputError(
    `${listOf(cells)} has the value ${cellText(value, row)} here, and ${cellText(value, earlier)} at ${describeLocation(value.locationOf(earlier))}.`,
    "Keep one row for each series and time. The forecasts need every column that tells this table's series apart.",
    value.locationOf(row),
  );
}
