import type { InputError, SourceLocation } from "../core/errors.ts";
import type { Phrase } from "../locales/phrases.ts";
import type { Reading } from "../results/report.ts";
import { gather } from "../stats/groups.ts";

interface Named {
  name: string;
  locationOf(row: number): SourceLocation;
  /** Why the cells can be read in two ways. It stops the report only if the column is given a role. */
  doubt?: InputError;
}

/** Cells as typed: row i holds `values[codes[i]]`. Every value occurs, and in a very varied column some repeat. */
export interface TextColumn extends Named {
  kind: "text";
  values: string[];
  codes: Uint32Array;
  /** Its file has types, and some of these cells were lists in it. */
  hasLists?: boolean;
}

/** Numbers too varied to be labels, or read from a typed format. NaN is missing. */
export interface NumberColumn extends Named {
  kind: "numbers";
  numbers: Float64Array;
}

export type Column = TextColumn | NumberColumn;

/** What every tabular format is read into. */
export interface Table {
  file: string;
  rowCount: number;
  columns: Column[];
  /** What was decided about the file's layout. */
  readings?: Reading<Phrase>[];
}

export function cellText(column: Column, row: number): string {
  if (column.kind === "text") return column.values[column.codes[row]];
  return Number.isNaN(column.numbers[row]) ? "" : String(column.numbers[row]);
}

export function asText(column: Column): TextColumn {
  if (column.kind === "text") return column;
  const codeOf = new Map<number, number>();
  const values: string[] = [];
  const codes = new Uint32Array(column.numbers.length);
  column.numbers.forEach((number, row) => {
    if (!codeOf.has(number)) codeOf.set(number, values.push(cellText(column, row)) - 1);
    codes[row] = codeOf.get(number) as number;
  });
  return { kind: "text", name: column.name, locationOf: column.locationOf, values, codes };
}

/** The table cut down to these rows, in this order. Errors still name the lines of the file. */
export function selectRows(table: Table, rows: Uint32Array): Table {
  if (rows.length === table.rowCount && countsUp(rows)) return table;
  return { ...table, rowCount: rows.length, columns: table.columns.map((column) => selectCells(column, rows)) };
}

function countsUp(rows: Uint32Array): boolean {
  for (let index = 0; index < rows.length; index++) if (rows[index] !== index) return false;
  return true;
}

export function selectCells(column: Column, rows: Uint32Array): Column {
  const locationOf = (row: number): SourceLocation => column.locationOf(rows[row]);
  if (column.kind === "numbers") {
    return {
      ...column,
      locationOf,
      numbers: gather(column.numbers, rows),
    };
  }
  const values: string[] = [];
  const newCodes = new Int32Array(column.values.length).fill(-1);
  const codes = rows.map((row) => {
    const code = column.codes[row];
    if (newCodes[code] < 0) newCodes[code] = values.push(column.values[code]) - 1;
    return newCodes[code];
  });
  return { ...column, locationOf, values, codes };
}

export function rowsWhere(rowCount: number, keep: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(rowCount);
  let kept = 0;
  for (let row = 0; row < rowCount; row++) if (keep(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}
