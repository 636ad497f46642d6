import { InputError, type SourceLocation } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { DEEPEST_NESTING, MOST_COLUMNS, NoRowsError, tooDeep, tooManyColumns } from "../limits.ts";
import type { Table } from "../table.ts";
import { cellOf, isRecord } from "../values/cell.ts";
import { ColumnBuilder } from "./column-builder.ts";

/** Records that share few keys would make a table that grows with the square of the file. */
const MOST_GAPS = 20_000_000;
const MOST_GAPS_PER_VALUE = 20;

/** Gathers values by row and name. A field of a nested record is the column `outer.inner`, and an absent one is empty. */
export class RecordBuilder {
  private readonly columns = new Map<string, ColumnBuilder>();
  private readonly withLists = new Set<string>();
  private valueCount = 0;
  private gapCount = 0;

  constructor(
    private readonly file: string,
    private readonly locationOf: (row: number) => SourceLocation = (row) => ({ file, row: row + 1 }),
  ) {}

  addRecord(row: number, record: Record<string, unknown>, prefix = "", depth = 0): void {
    if (depth > DEEPEST_NESTING) throw tooDeep(this.locationOf(row));
    for (const key of Object.keys(record)) this.add(row, prefix + key, record[key], depth);
  }

  /** Each column's rows must come in order. */
  add(row: number, name: string, value: unknown, depth = 0): void {
    if (isRecord(value)) this.addRecord(row, value, `${name}.`, depth + 1);
    else this.columnAt(row, name).add(cellOf(value));
    if (Array.isArray(value)) this.withLists.add(name);
  }

  /** For a column whose type is a number, which has no spelling to keep. */
  addNumber(row: number, name: string, number: number): void {
    this.columnAt(row, name).addNumber(number);
  }

  finish(rowCount: number): Table {
    if (!rowCount || !this.columns.size) throw new NoRowsError(this.file, false);
    const columns = [...this.columns].map(([name, column]) => {
      this.fillGaps(column, rowCount);
      return { ...column.finish(this.locationOf), ...(this.withLists.has(name) && { hasLists: true }) };
    });
    return { file: this.file, rowCount, columns };
  }

  private columnAt(row: number, name: string): ColumnBuilder {
    let column = this.columns.get(name);
    if (!column) {
      if (this.columns.size === MOST_COLUMNS) throw tooManyColumns(this.locationOf(row));
      column = new ColumnBuilder(name.trim());
      this.columns.set(name, column);
    }
    if (column.length > row)
      throw new InputError(`the row has ${quote(name)} twice.`, "Rename or remove one.", this.locationOf(row));
    if (column.length < row) this.fillGaps(column, row);
    this.valueCount++;
    return column;
  }

  private fillGaps(column: ColumnBuilder, length: number): void {
    this.gapCount += length - column.length;
    if (this.gapCount > Math.max(MOST_GAPS, MOST_GAPS_PER_VALUE * this.valueCount)) {
      throw new InputError(
        "the records share too few keys to make a table.",
        "Give every record the same keys, and leave out those that the report does not need.",
        { file: this.file },
      );
    }
    while (column.length < length) column.add("");
  }
}
