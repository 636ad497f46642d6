import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { membersOf, partitionByKey } from "../../stats/partition.ts";
import { Roles } from "../roles/roles.ts";
import { asText, selectRows, type Table } from "../table.ts";

export const MOST_DATASETS = 500;

/** A table for each value of a column, in order of appearance. */
export function splitByDataset(table: Table, name: string, keepsColumn: boolean): Map<string, Table> {
  const roles = new Roles(table, {});
  const column = roles.named(name) ?? roles.failNoSuchColumn(name, "columns");
  const { values, codes } = asText(column);
  const labels = values.map((text) => text.trim().normalize());
  const numbers = new Map(labels.map((label, code) => [label, code]));
  const keys = labels.map((label) => numbers.get(label) as number);
  const parts = partitionByKey(codes.length, (row) => keys[codes[row]]);
  if (parts.count > MOST_DATASETS) {
    const problem = `column ${quote(column.name)} names more than ${MOST_DATASETS} data sets, which is the limit.`;
    throw new InputError(problem, "Check that it is the column of data sets.", { file: table.file });
  }
  const rest = { ...table, columns: table.columns.filter((other) => keepsColumn || other !== column) };
  const tables = membersOf(parts).map((rows): [string, Table] => {
    const label = labels[codes[rows[0]]];
    if (label) return [label, selectRows(rest, rows)];
    const problem = `the row has no data set in ${quote(column.name)}.`;
    throw new InputError(problem, "Name the data set of every row.", column.locationOf(rows[0]));
  });
  return new Map(tables);
}
