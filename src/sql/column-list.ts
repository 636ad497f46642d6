// With no rows to look at, a weight, a cluster or a split would go unseen. So the result says which columns its table has.
import { InputError } from "../core/errors.ts";
import { columnOrFlag } from "../core/wording.ts";
import { addedName } from "../table/reduced/columns.ts";
import { columnIn, type Reduction } from "./select.ts";
import type { TableColumns } from "./table-columns.ts";

/** The query, with the names of the table's columns in one cell of one more column. In every row they could outweigh the counts. */
export function withColumnsListed(query: string, reduction: Reduction, { task, mayHaveSplit }: TableColumns): string {
  const { columnNames, identifier } = reduction.dialect;
  if (columnNames) {
    const isFirst = `ROW_NUMBER() OVER (ORDER BY ${columnIn(reduction, addedName("size"))}) = 1`;
    const list = `CASE WHEN ${isFirst} THEN (\n${columnNames(reduction.table)}\n) END`;
    return `SELECT t.*, ${list} AS ${identifier(addedName("columns", task))}\nFROM (\n${query}\n) AS t`;
  }
  if (!mayHaveSplit) return query;
  throw new InputError(
    "there are no rows to show whether a column marks training rows, and a query in this dialect cannot find out.",
    `Name the column, as in ${columnOrFlag("split", "NAME")}, or set ${columnOrFlag("split", "none")} to score all rows. Or give a file with a few of the table's rows.`,
    { setting: "columns" },
  );
}

/** What to know of a query that was written without rows. */
export function blindNotes({ dialect }: Reduction, { task }: TableColumns): string[] {
  const others = task === "experiment" ? "users, impressions or counts" : "weights, counts, clusters, folds or models";
  return [
    "With no rows to look at, it uses only the columns that you named.",
    dialect.columnNames
      ? `Its result is refused if the table seems to have others that matter, such as ${others}.`
      : `This dialect cannot list the others. If the table has a column of ${others}, name it, or give a file with a few rows.`,
  ];
}
