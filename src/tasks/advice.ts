import { InputError, inputErrorsIn } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { pasteable } from "../core/wording.ts";
import { indices } from "../stats/groups.ts";
import { isNumberCell } from "../table/build/header.ts";
import type { RunTables } from "../table/roles/roles.ts";
import { Roles } from "../table/roles/roles.ts";
import { selectRows } from "../table/table.ts";
import { isBooleanWord } from "../table/values/labels.ts";
import { TASKS } from "./registry.ts";

const SAMPLED_ROWS = 2000;

/** A message that no task knew the columns, with what they could be for each task. Only advice that gives a report is given. */
export function withAdvice(fault: InputError, [tables]: RunTables[], settings: Settings): InputError {
  // Values where the names should be are a missing header, which the fault has said.
  if (tables.truth || tables.table.columns.some(({ name }) => isNumberCell(name) || isBooleanWord(name))) return fault;
  const { rowCount } = tables.table;
  const size = Math.min(rowCount, SAMPLED_ROWS);
  const table = selectRows(
    tables.table,
    indices(size).map((row) => Math.floor((row * rowCount) / size)),
  );
  const lines = TASKS.flatMap(({ id, title, likelyColumns, readTables }) => {
    try {
      const likely = likelyColumns?.(new Roles(table));
      if (!likely) return [];
      const columns = { ...likely, ...tables.columns };
      readTables?.([{ ...tables, table, columns }], { ...settings, task: id, columns });
      const flags = Object.keys(likely).map((role) => `--column ${role}=${pasteable(String(columns[role]))}`);
      return `    ${title}: --task ${id} ${flags.join(" ")}`;
    } catch (error) {
      if (!inputErrorsIn(error).length) throw error;
      return [];
    }
  });
  if (!lines.length) return fault;
  const remedy = [
    "Say what they are. These are guesses from their names and values, so check before you use one:",
    ...lines,
    "  In report.yaml, set `task` and `columns: {ROLE: NAME}` instead.",
  ];
  return new InputError(fault.problem, remedy.join("\n"), fault.place);
}
