import { InputError } from "../../core/errors.ts";
import { formatDate } from "../../core/format.ts";
import type { DateOrder } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import { gather } from "../../stats/groups.ts";
import { sum, weightedSum } from "../../stats/sums.ts";
import type { Column, TextColumn } from "../table.ts";
import { dateReader, dependsOnOrder } from "./dates.ts";
import { isMissingMark, parseNumber } from "./numbers.ts";

/** Dates as milliseconds since 1970, or plain numbers. */
export interface Times {
  values: Float64Array;
  isDated: boolean;
}

/** 20240131 and 202401. Other numbers count steps. */
const PACKED_DATE = /^(19|20)\d\d(0[1-9]|1[0-2])(\d\d)?$/;
/** pandas writes dates into JSON as milliseconds. */
const MILLISECONDS = /^\d{12,13}$/;
const ORDERS: DateOrder[] = ["day-first", "month-first"];
/** So many texts show whether a column holds numbers. */
const SAMPLE = 10_000;

/** One time for each row. Columns are read together, since a date in any of them can show whether days or months come first. */
export function readTimes(columns: TextColumn[], stated?: DateOrder): Times[] {
  return timesOfTexts(columns, stated).map(({ values, isDated }, index) => ({
    values: gather(values, columns[index].codes),
    isDated,
  }));
}

/** The same for each of the columns' different texts. With `mayLack`, a missing one is NaN. */
export function timesOfTexts(columns: TextColumn[], stated?: DateOrder, mayLack = false): Times[] {
  const isOpen = !stated && columns.some(({ values }) => values.some(dependsOnOrder));
  const orders = isOpen ? ORDERS : [stated ?? ORDERS[0]];
  const candidates = orders.map((order) => columns.map((column) => readValues(column, order)));
  const readable = (own: Times[]): number =>
    sum(own.map(({ values }) => weightedSum(values.length, undefined, (code) => +Number.isFinite(values[code]))));
  const [best, other] = candidates.sort((first, second) => readable(second) - readable(first));
  for (const [index, column] of columns.entries()) {
    const { values } = best[index];
    const faulty = values.findIndex(
      (time, code) => !Number.isFinite(time) && !(mayLack && isMissingMark(column.values[code])),
    );
    if (faulty >= 0) throw notATime(column, faulty, stated);
    if (other && readable(other) === readable(best)) refuseAmbiguous(column, values, other[index].values);
  }
  return best;
}

export function holdsDates(column: Column): boolean {
  return column.kind === "text" && column.values.every(dateTest());
}

/** Tells a text that is a date in either order, and no number. */
export function dateTest(): (text: string) => boolean {
  const readers = ORDERS.map(dateReader);
  return (text) => readers.some((read) => !Number.isNaN(read(text))) && parseNumber(text) === undefined;
}

export function isPackedDate(text: string): boolean {
  return PACKED_DATE.test(text);
}

export function timeText(time: number, isDated: boolean): string {
  return isDated ? formatDate(time) : String(time);
}

function readValues({ values: texts }: TextColumn, order: DateOrder): Times {
  const allMatch = (form: RegExp): boolean => texts.every((text) => form.test(text) || isMissingMark(text));
  const some = texts.slice(0, SAMPLE).filter((text) => !isMissingMark(text));
  const isNumbered = 2 * some.filter((text) => Number.isFinite(parseNumber(text))).length > some.length;
  const areSteps = isNumbered && !allMatch(PACKED_DATE);
  const read = areSteps ? (text: string): number => parseNumber(text) ?? Number.NaN : dateReader(order);
  const values = new Float64Array(texts.length);
  for (let code = 0; code < values.length; code++) values[code] = read(texts[code]);
  return { values, isDated: !areSteps || allMatch(MILLISECONDS) };
}

function notATime(column: TextColumn, code: number, stated?: DateOrder): InputError {
  return new InputError(
    `column ${quote(column.name)} holds ${quote(column.values[code])}, which is not a ${stated ? `${stated} ` : ""}date or step like its other cells.`,
    "Write dates as 2024-01-31 or 2024-01-31 13:00, or number the steps.",
    column.locationOf(column.codes.indexOf(code)),
  );
}

function refuseAmbiguous(column: TextColumn, dayFirst: Float64Array, monthFirst: Float64Array): void {
  const code = dayFirst.findIndex((time, own) => !Object.is(time, monthFirst[own]));
  if (code < 0) return;
  const [one, other] = [dayFirst[code], monthFirst[code]];
  if (Number.isNaN(other)) return;
  throw new InputError(
    `column ${quote(column.name)} holds the ambiguous date ${quote(column.values[code])}, which could be ${formatDate(one)} or ${formatDate(other)}.`,
    "Set `dates: day-first` or `dates: month-first` in report.yaml, or write dates as YYYY-MM-DD.",
    column.locationOf(column.codes.indexOf(code)),
  );
}
