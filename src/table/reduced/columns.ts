// The columns that a query of `evalbook sql` adds to its result. Each holds the checksum of what it was made from, so a
// result that does not fit the settings is known as such.
import { checksumOf } from "../../core/checksum.ts";
import { InputError } from "../../core/errors.ts";
import { formatNumber } from "../../core/format.ts";
import { oncePer } from "../../core/lazy.ts";
import type { TimeSettings } from "../../core/settings.ts";
import { asText, type Column, type Table } from "../table.ts";
import { numbersOf } from "../values/numbers.ts";

const KINDS = [
  "size",
  "digits",
  "copy",
  "where",
  "label",
  "columns",
  "id",
  "shared",
  "mixed",
  "months",
  "key",
  "centre",
  "sum",
  "product",
  "largest",
  "quantile",
] as const;
type AddedKind = (typeof KINDS)[number];

const ADDED = new RegExp(`^evalbook_(${KINDS.join("|")})(_[\\da-z]+)*$`, "i");

/** What is told of a formula's text that no row has: its column, itself, and the values that sort next to it. */
export const LABEL_PARTS = ["column", "text", "before", "after"] as const;

const FROM_THE_MIDDLE = [1e-9, 0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45];
/** The shares of a group's weight at which its quantiles are taken. The middle two give the group's own median. */
export const QUANTILE_SHARES = [
  ...FROM_THE_MIDDLE.toReversed().map((distance) => 0.5 - distance),
  ...FROM_THE_MIDDLE.map((distance) => 0.5 + distance),
];

export function addedName(kind: AddedKind, ...ids: (string | number)[]): string {
  return ["evalbook", kind, ...ids].join("_");
}

export function productName(first: string, second: string): string {
  return addedName("product", ...[first, second].sort());
}

export function isAdded(name: string): boolean {
  return ADDED.test(name);
}

/** The ids in the table's columns of one kind. A warehouse may have changed their case. */
export function addedIds({ columns }: Table, kind: AddedKind): string[] {
  const start = `${addedName(kind)}_`;
  return columns.flatMap(({ name }) =>
    name.toLowerCase().startsWith(start) ? name.toLowerCase().slice(start.length) : [],
  );
}

/** The table's column of that name, whatever case a warehouse gave it. */
export function addedColumn({ columns }: Table, name: string): Column | undefined {
  return columns.find((column) => column.name.toLowerCase() === name);
}

/** Stands between the names of the table's columns in `evalbook_columns_*` and `evalbook_id_*`. */
export const BETWEEN_COLUMNS = " // ";

export function namesListedIn(list: Column): string[] {
  return [...new Set(asText(list).values.flatMap((cell) => (cell ? cell.split(BETWEEN_COLUMNS) : [])))];
}

/** Each id that the query looked up: its number, the column that lists its names, and those. */
export function idsLookedUp(result: Table): { at: string; list: Column; names: string[] }[] {
  return addedIds(result, "id").map((at) => {
    const list = addedColumn(result, addedName("id", at)) as Column;
    return { at, list, names: namesListedIn(list) };
  });
}

export function weightId(column: string): string {
  return checksumOf(`weight ${column.toLowerCase()}`);
}

/** It is there if the sums were grouped by this column. Any other holds one value for rows that differ in it. */
export function groupedName(column: string): string {
  return addedName("key", checksumOf(`grouped by ${column.toLowerCase()}`));
}

/** It holds the column's cells as text, behind `COPY_MARK`, so that no program takes them for numbers and rounds them. */
export function copyName(column: string): string {
  return addedName("copy", checksumOf(column.toLowerCase()));
}

export const COPY_MARK = "~";

/** Whether the query may keep only the month of each time. */
export function isByMonth({ period }: TimeSettings): boolean {
  return period === "month" || period === "quarter" || period === "year";
}

export function withoutAdded(table: Table): Table {
  return { ...table, columns: table.columns.filter(({ name }) => !isAdded(name)) };
}

/** A warehouse's console may save only the first rows, and a second run may add its files to the first's. */
export const withSizeChecked = oncePer((table: Table): Table => {
  const column = addedColumn(table, addedName("size"));
  if (!column) return table;
  const size = numbersOf(column).find((own) => own !== table.rowCount);
  if (size === undefined) return { ...table, columns: table.columns.filter((other) => other !== column) };
  throw new InputError(
    `the query gave ${formatNumber(size, "count")} rows, and ${formatNumber(table.rowCount, "count")} are here.`,
    `Save its whole result, once. To join the results for several tables, leave out the column ${column.name}.`,
    { file: table.file },
  );
});

export const WRITE_AGAIN = "Print the query again with `evalbook sql` and these settings, and run it.";
