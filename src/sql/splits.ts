// With no rows to look at, a column that marks training rows would go unseen, and those rows be scored with the others.
import { InputError } from "../core/errors.ts";
import { columnOrFlag } from "../core/wording.ts";
import { addedName } from "../table/reduced/columns.ts";
import { SPLIT_NAMES } from "../table/rows/training-rows.ts";
import type { Reduction } from "./select.ts";

/** The query, with one more column that names the table's possible splits. Its result is refused if there is one. */
export function withSplitsLookedUp(query: string, { dialect, table }: Reduction): string {
  if (!dialect.columnsMatching)
    throw new InputError(
      "there are no rows to show whether a column marks training rows, and a query in this dialect cannot find out.",
      `Name the column, as in ${columnOrFlag("split", "NAME")}, or set ${columnOrFlag("split", "none")} to score all rows. Or give a file with a few of the table's rows.`,
      { setting: "columns" },
    );
  const lookUp = dialect.columnsMatching(table, dialect.literal(SPLIT_NAMES));
  return `SELECT t.*, s.names AS ${dialect.identifier(addedName("splits"))}\nFROM (\n${query}\n) AS t\nCROSS JOIN (\n${lookUp}\n) AS s`;
}
