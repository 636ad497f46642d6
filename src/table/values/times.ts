import { InputError } from "../../core/errors.ts";
import { formatDate } from "../../core/format.ts";
import { quote } from "../../core/wording.ts";
import { gather } from "../../stats/groups.ts";
import { sum } from "../../stats/sums.ts";
import type { Column, TextColumn } from "../table.ts";
import type { DateOrder } from "./dates.ts";
import { parseDate } from "./dates.ts";
import { parseNumber } from "./numbers.ts";

/** One time for each row: dates as milliseconds since 1970, or plain numbers. */
export interface Times {
  values: Float64Array;
  isDated: boolean;
}

/** 20240131 and 202401. Other numbers count steps. */
const PACKED_DATE = /^(19|20)\d\d(0[1-9]|1[0-2])(\d\d)?$/;
/** pandas writes dates into JSON as milliseconds. */
const MILLISECONDS = /^\d{12,13}$/;
const ORDERS: DateOrder[] = ["day-first", "month-first"];

/** Reads columns of one table together, since a date in any of them can show whether days or months come first. */
export function readTimes(columns: TextColumn[], stated?: DateOrder): Times[] {
  const candidates = (stated ? [stated] : ORDERS).map((order) => columns.map((column) => readValues(column, order)));
  const readable = (own: Times[]): number => sum(own.map(({ values }) => values.filter(Number.isFinite).length));
  const [best, other] = candidates.sort((first, second) => readable(second) - readable(first));
  return columns.map((column, index) => {
    const { values, isDated } = best[index];
    const faulty = values.findIndex((time) => !Number.isFinite(time));
    if (faulty >= 0) throw notATime(column, faulty, stated);
    if (other && readable(other) === readable(best)) refuseAmbiguous(column, values, other[index].values);
    return { values: gather(values, column.codes), isDated };
  });
}

export function holdsDates(column: Column): boolean {
  const isDate = (text: string): boolean =>
    parseNumber(text) === undefined && ORDERS.some((order) => !Number.isNaN(parseDate(text, order)));
  return column.kind === "text" && column.values.every(isDate);
}

export function timeText(time: number, isDated: boolean): string {
  return isDated ? formatDate(time) : String(time);
}

/** One time for each of the column's different texts. */
function readValues({ values: texts }: TextColumn, order: DateOrder): Times {
  const isNumbered = 2 * texts.filter((text) => Number.isFinite(parseNumber(text))).length > texts.length;
  if (isNumbered && !texts.every((text) => PACKED_DATE.test(text))) {
    const values = Float64Array.from(texts, (text) => parseNumber(text) ?? Number.NaN);
    return { values, isDated: texts.every((text) => MILLISECONDS.test(text)) };
  }
  return { values: Float64Array.from(texts, (text) => parseDate(text, order)), isDated: true };
}

function notATime(column: TextColumn, code: number, stated?: DateOrder): InputError {
  return new InputError(
    `column ${quote(column.name)} holds ${quote(column.values[code])}, which is not a ${stated ? `${stated} ` : ""}date or step like its other cells.`,
    "Write dates as 2024-01-31 or 2024-01-31 13:00, or number the steps.",
    column.locationOf(column.codes.indexOf(code)),
  );
}

function refuseAmbiguous(column: TextColumn, dayFirst: Float64Array, monthFirst: Float64Array): void {
  const code = dayFirst.findIndex((time, own) => time !== monthFirst[own]);
  if (code < 0) return;
  const [one, other] = [dayFirst[code], monthFirst[code]];
  if (Number.isNaN(other)) return;
  throw new InputError(
    `column ${quote(column.name)} holds the ambiguous date ${quote(column.values[code])}, which could be ${formatDate(one)} or ${formatDate(other)}.`,
    "Set `dates: day-first` or `dates: month-first` in report.yaml, or write dates as YYYY-MM-DD.",
    column.locationOf(column.codes.indexOf(code)),
  );
}
