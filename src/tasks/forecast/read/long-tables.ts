import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, quote, quoteList } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { gather } from "../../../stats/groups.ts";
import { hubColumnsOf } from "../../../table/roles/hubverse.ts";
import type { Roles } from "../../../table/roles/roles.ts";
import type { Column } from "../../../table/table.ts";
import { asText, rowsWhere } from "../../../table/table.ts";
import { hasFractions, isMissingMark, parseNumber } from "../../../table/values/numbers.ts";
import { levelIn, tidyLevel } from "./quantile-columns.ts";

const say = phrases.forecast;

/** The hubverse's output types that can be scored, best first. */
export const SCORED_TYPES = ["quantile", "median", "mean", "point"];
const MOST_LEVELS = 200;

function hubColumns({ table }: Roles): Record<"type" | "level", Column> {
  return hubColumnsOf(table) as Record<"type" | "level", Column>;
}

/** Cuts a hub's table down to the rows of one output type. */
export function keepHubForecasts(roles: Roles): Warning<Phrase>[] {
  const { values, codes, locationOf } = asText(hubColumns(roles).type);
  const type = SCORED_TYPES.find((own) => values.includes(own));
  if (!type) {
    throw new InputError(
      `the output types are ${quoteList([...new Set(values)])}, and none of them can be scored as a forecast.`,
      "Give forecasts of the type quantile, median or mean.",
      locationOf(0),
    );
  }
  const rows = rowsWhere(codes.length, (row) => values[codes[row]] === type);
  roles.keepRows(rows);
  const { level } = hubColumns(roles);
  // A target leaves empty the task columns that it has no use for.
  const isEmpty = (column: Column): boolean =>
    column.kind === "text" ? column.values.every(isMissingMark) : column.numbers.every(Number.isNaN);
  const columns = roles.table.columns.filter((own) => own === level || own.name === "value" || !isEmpty(own));
  roles.table = { ...roles.table, columns };
  if (type === "quantile" && !roles.hasChosen("quantile")) roles.claim("quantile", [level], say.read.hubWrites);
  const others = [...new Set(values)].filter((own) => own !== type);
  if (!others.length) return [];
  const message = say.warnings.otherOutputTypes({
    count: codes.length - rows.length,
    file: roles.table.file,
    others,
    type,
  });
  return [{ code: "rows-left-out", message }];
}

/** Each of a hub's task columns that is not a date or a horizon tells series apart, as location and target do. */
export function claimHubColumns(roles: Roles): void {
  roles.claimOnly("prediction", [roles.named("value") as Column], say.read.hubWrites);
  if (roles.hasChosen("series")) return;
  const { type, level } = hubColumns(roles);
  const skipped = [type.name, level.name, "as_of", "forecast_date"];
  const tasks = roles.free().filter((column) => !skipped.includes(column.name) && !hasFractions(column));
  // Only these are known before the outcome: what stands after the value was joined on later.
  const { columns } = roles.table;
  const end = Math.max(
    ...["value", level.name, "location", "target", "age_group"].map((name) =>
      columns.findIndex((own) => own.name === name),
    ),
  );
  roles.claim(
    "series",
    tasks.filter((column) => columns.indexOf(column) <= end),
    say.read.hubWrites,
  );
}

/** Leaves out a long table's rows that hold a mean or a point forecast in place of a quantile. */
export function keepLevelledRows(roles: Roles): Warning<Phrase>[] {
  const column = roles.one("quantile");
  if (!column) return [];
  const { values, codes } = asText(column);
  const isOther = values.map((text) => isMissingMark(text) || /^(mean|point)$/i.test(text));
  const rows = rowsWhere(codes.length, (row) => !isOther[codes[row]]);
  if (!rows.length || rows.length === codes.length) return [];
  roles.keepRows(rows);
  const message = say.warnings.rowsWithoutLevel({ count: codes.length - rows.length, column: column.name });
  return [{ code: "rows-left-out", message }];
}

/** Each row's quantile level, from 0 to 1. */
export function readLevels(column: Column): Float64Array {
  const { values, codes } = asText(column);
  const written = Float64Array.from(values, (text) => parseNumber(text) ?? levelIn(text) ?? Number.NaN);
  const isPercent = 2 * written.filter((level) => level > 1).length > written.length;
  const levels = written.map((level) => tidyLevel(isPercent ? level / 100 : level));
  const faulty = levels.findIndex((level) => !(level >= 0 && level <= 1));
  if (faulty >= 0) {
    throw new InputError(
      `column ${quote(column.name)} holds ${quote(values[faulty])}, which is not a quantile level.`,
      "Write levels from 0 to 1, such as 0.1, 0.5 and 0.9.",
      column.locationOf(codes.indexOf(faulty)),
    );
  }
  if (new Set(levels).size <= MOST_LEVELS) return gather(levels, codes);
  throw new InputError(
    `column ${quote(column.name)} holds more than ${MOST_LEVELS} quantile levels, which is the limit.`,
    `Keep fewer levels. If it holds something else, set ${columnOrFlag("quantile", "none")}.`,
    { file: column.locationOf(0).file },
  );
}
