import { describeLocation, InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { type Column, cellText, selectCells, type Table } from "../table.ts";
import { numbersOf } from "../values/numbers.ts";

/** A table that a run's units were read from, with all its columns. With neither list, each row is a unit. */
export interface UnitRows {
  table: Table;
  /** Each unit's row. */
  rowOf?: Uint32Array;
  /** Where a unit has several rows: each row's unit, or −1 for a row of none. */
  unitOf?: Int32Array;
  /** Its columns of sample weights and counts. */
  weighting?: Column[];
}

/** One cell of the column for each unit. `remedy` is for a unit whose rows differ in it. */
export function cellsOfUnits(column: Column, { rowOf, unitOf }: UnitRows, size: number, remedy: string): Column {
  if (!unitOf) return rowOf ? selectCells(column, rowOf) : column;
  const firstRows = new Int32Array(size).fill(-1);
  unitOf.forEach((unit, row) => {
    if (unit < 0) return;
    if (firstRows[unit] < 0) firstRows[unit] = row;
    const [first, own] = [cellText(column, firstRows[unit]), cellText(column, row)];
    if (first === own) return;
    const problem = `${quote(column.name)} is ${quote(own)} here and ${quote(first)} at ${describeLocation(column.locationOf(firstRows[unit]))}.`;
    throw new InputError(problem, remedy, column.locationOf(row));
  });
  return selectCells(column, Uint32Array.from(firstRows));
}

/** The mean of each unit's rows. A unit with an empty cell has none, and its place is that cell's. */
export function meansOfUnits(column: Column, unitOf: Int32Array, size: number): Column {
  const numbers = numbersOf(column);
  const [sums, counts, places] = [new Float64Array(size), new Uint32Array(size), new Uint32Array(size)];
  unitOf.forEach((unit, row) => {
    if (unit < 0) return;
    if (!Number.isNaN(sums[unit])) places[unit] = row;
    sums[unit] += numbers[row];
    counts[unit]++;
  });
  const locationOf: Column["locationOf"] = (unit) => column.locationOf(places[unit]);
  return { kind: "numbers", name: column.name, locationOf, numbers: sums.map((total, unit) => total / counts[unit]) };
}

/** The same rows, once each run of them from one of `starts` has become one unit. */
export function mergedRows({ table, rowOf }: UnitRows, starts: Uint32Array, size: number): UnitRows {
  const unitOf = new Int32Array(table.rowCount).fill(-1);
  for (let at = 0, unit = 0; at < size; at++) {
    if (at === starts[unit + 1]) unit++;
    unitOf[rowOf?.[at] ?? at] = unit;
  }
  return { table, unitOf };
}

/** Calls `visit` with each row that belongs to a unit. */
export function forEachRow(
  { rowOf, unitOf }: UnitRows,
  size: number,
  visit: (row: number, unit: number) => void,
): void {
  if (!unitOf) for (let unit = 0; unit < size; unit++) visit(rowOf ? rowOf[unit] : unit, unit);
  else for (let row = 0; row < unitOf.length; row++) if (unitOf[row] >= 0) visit(row, unitOf[row]);
}
