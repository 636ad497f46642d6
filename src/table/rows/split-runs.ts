import { InputError } from "../../core/errors.ts";
import { publicNames } from "../../core/run-names.ts";
import type { ColumnChoices } from "../../core/settings.ts";
import { quote, quoteList } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import { withSizeChecked } from "../reduced/columns.ts";
import { columnsOfFile, Roles } from "../roles/roles.ts";
import type { Table } from "../table.ts";
import { asText, selectRows } from "../table.ts";

export const MOST_RUNS = 200;

/** One run's rows of a long table. */
export interface RunRows {
  id: string;
  table: Table;
}

/** The column that `columns: {run: …}` names, if it names one. */
export function runColumnOf({ run = "none" }: ColumnChoices = {}): string | undefined {
  if (typeof run === "string") return run === "none" ? undefined : run;
  if (run.length === 1) return run[0];
  throw new InputError(`\`columns.run\` names ${quoteList(run)}.`, "Name the one column that tells the runs apart.", {
    setting: "columns",
  });
}

/** A run for each value of a column, in order of appearance. With `keepsColumn`, a setting such as `slices` can still name it. */
export function splitByRun(
  given: Table,
  name: string,
  why = phrases.tables.why.chosen,
  keepsColumn = false,
): RunRows[] {
  const table = withSizeChecked(given);
  const roles = new Roles(table, {});
  const column = roles.named(name) ?? roles.failNoSuchColumn(name, "columns");
  const { values, codes } = asText(column);
  const rowsOf = new Map<string, number[]>();
  const ids = values.map((text) => text.trim().normalize());
  codes.forEach((code, row) => {
    const id = ids[code];
    if (rowsOf.get(id)?.push(row)) return;
    if (!id)
      throw new InputError(
        `the row has no run in ${quote(column.name)}.`,
        "Name the run of every row.",
        column.locationOf(row),
      );
    if (rowsOf.set(id, [row]).size > MOST_RUNS) {
      const problem = `column ${quote(column.name)} names more than ${MOST_RUNS} runs, which is the limit.`;
      throw new InputError(problem, "Check that it is the column of models.", column.locationOf(row));
    }
  });
  const rest = { ...table, columns: table.columns.filter((other) => keepsColumn || other !== column) };
  const reading = { subject: "run", source: columnsOfFile([column.name], table.file), why };
  const names = publicNames([...rowsOf.keys()]);
  return [...rowsOf.values()].map((rows, index) => ({
    id: names[index],
    table: { ...selectRows(rest, Uint32Array.from(rows)), readings: [...(table.readings ?? []), reading] },
  }));
}

/** The runs of each table in one list. A name that several tables have gets its table's in front, as in `v2/forest`. */
export function withDistinctIds<Run extends { id: string }>(parts: [table: string, runs: Run[]][]): Run[] {
  const ids = parts.flatMap(([, runs]) => runs.map(({ id }) => id));
  return parts.flatMap(([table, runs]) =>
    runs.map((run) =>
      run.id !== table && ids.indexOf(run.id) !== ids.lastIndexOf(run.id) ? { ...run, id: `${table}/${run.id}` } : run,
    ),
  );
}
