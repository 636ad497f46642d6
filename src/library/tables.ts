import { InputError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import type { TableData } from "../engine/definition.ts";
import { ListTable } from "../table/build/json-shapes.ts";
import { RecordBuilder } from "../table/build/record-builder.ts";
import type { RunTables } from "../table/roles/roles.ts";
import type { RunRows } from "../table/rows/split-runs.ts";
import { runColumnOf, splitByRun, withDistinctIds } from "../table/rows/split-runs.ts";
import type { Table } from "../table/table.ts";
import { isRecord } from "../table/values/cell.ts";
import { asWritten } from "../table/values/numbers.ts";

const SHAPES = "Give columns, as in { y_true: [1, 0], y_pred: [1, 1] }, or an array with one object for each row.";

export function runTablesOf(
  truth: TableData | undefined,
  runs: [string, TableData][],
  { columns = {}, ignore, where }: Settings,
  training?: TableData,
): RunTables[] {
  const truthTable = truth && tableOf("truth", truth);
  const trainingTable = training && tableOf("training", training);
  const name = runColumnOf(columns);
  const parts = runs.map(([id, data]): [string, RunRows[]] => {
    const table = tableOf(id, data);
    return [id, name === undefined ? [{ id, table }] : splitByRun(table, name, undefined, where !== undefined)];
  });
  return withDistinctIds(parts).map((own) => ({
    ...own,
    columns: name === undefined ? columns : { ...columns, run: "none" },
    ignore,
    truth: truthTable,
    training: trainingTable,
  }));
}

function tableOf(name: string, data: TableData): Table {
  if (Array.isArray(data)) {
    const rows = new ListTable(name);
    for (const row of data) rows.add(row);
    return rows.finish();
  }
  const refuse = (problem: string): never => {
    throw new InputError(problem, SHAPES, { file: name });
  };
  const columns = isRecord(data) ? Object.entries(data) : refuse("this is not a table.");
  const records = new RecordBuilder(name);
  const rowCount = columns[0]?.[1]?.length;
  for (const [column, cells] of columns) {
    if (typeof cells !== "object" || typeof cells?.length !== "number") refuse(`${quote(column)} is not an array.`);
    if (cells.length !== rowCount)
      refuse(`${quote(columns[0][0])} has ${rowCount} values and ${quote(column)} has ${cells.length}.`);
    const isNumeric = Array.prototype.every.call(cells, (cell) => typeof cell === "number");
    for (let row = 0; row < rowCount; row++) {
      if (isNumeric)
        records.addNumber(row, column, (cells instanceof Float32Array ? asWritten(cells[row]) : cells[row]) as number);
      else records.add(row, column, cells[row]);
    }
  }
  return records.finish(rowCount);
}
