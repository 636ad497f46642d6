import { inputErrorsIn } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { plainName } from "../../table/roles/names.ts";
import type { Predictions, RunTables } from "../../table/roles/roles.ts";
import { Roles } from "../../table/roles/roles.ts";
import { claimSharedId } from "../../table/rows/join.ts";
import type { UsableRows } from "../../table/rows/usable-rows.ts";
import { keepUsableRows } from "../../table/rows/usable-rows.ts";
import type { Column } from "../../table/table.ts";

// For tasks whose cells hold whole texts or lists of tags, which the usual search for labels would misread.

/** The role of a column that was copied to be shown. */
const SHOWN = "shown";

/** The free columns with the first of these names that any has. */
export function firstNamed(roles: Roles, names: string[]): Column[] {
  return names.map((name) => roles.usual("", [name])).find(({ length }) => length) ?? [];
}

/** Finds the truth, the prediction and the id by a task's own names, of which the earlier are the likelier. */
export function findSequences(
  { id, table, truth: truthTable, columns }: RunTables,
  names: Record<"truth" | "prediction", string[]>,
): Predictions {
  const run = new Roles(table, columns);
  const truth = truthTable ? new Roles(truthTable, { ...columns, prediction: undefined }) : run;
  truth.claimChosen("truth");
  run.claimChosen("prediction");
  if (truth === run) run.find("id");
  else claimSharedId(truth, run);
  for (const [roles, role] of [
    [truth, "truth"],
    [run, "prediction"],
  ] as const) {
    roles.claimOnly(role, firstNamed(roles, names[role]), "a usual name for it");
    roles.claimByWord(role);
  }
  if (truth === run) return { id, truth, run };
  for (const [roles, role] of [
    [truth, "truth"],
    [run, "prediction"],
  ] as const)
    if (roles.free().length === 1) roles.claimOnly(role, roles.free(), "the only column besides the id");
  const twins = truth.all("truth").flatMap(({ name }) => run.named(name) ?? []);
  run.claimOnly("prediction", twins, "named like the truth's");
  return { id, truth, run };
}

/** Lines the run up with the truth. `aliases` gives the column that a word such as `output` stands for in `show`. */
export function sequenceRows(
  found: Predictions,
  settings: Settings,
  aliases: Record<string, Column | undefined>,
  keepsEmpty = false,
): UsableRows {
  const { truth, run } = found;
  const isAlias = (name: string): boolean => Object.hasOwn(aliases, name) && !truth.named(name) && !run.named(name);
  // A copy under the other name, since the same column may have a role, or be in both files.
  for (const { name } of (settings.keep ?? []).filter(({ name }) => isAlias(name))) {
    const column = aliases[name];
    const holder = column && [truth, run].find(({ table }) => table.columns.includes(column));
    if (!holder) continue;
    const copy = { ...column, name };
    holder.table = { ...holder.table, columns: [...holder.table.columns, copy] };
    holder.claim(SHOWN, [copy], "");
  }
  const rows = keepUsableRows(found, settings, keepsEmpty);
  return { ...rows, readings: rows.readings.filter(({ subject }) => subject !== SHOWN) };
}

/** Whether `show` names this column, or the word that stands for it. */
export function isShown({ show = [] }: Settings, alias: string, column: Column | undefined): boolean {
  const names = show.map(plainName);
  return column !== undefined && (names.includes(alias) || names.includes(plainName(column.name)));
}

/** The test's answer, or nothing if the columns are in doubt, which is for the task that takes the table to report. */
export function unlessRefused<Answer>(test: () => Answer): Answer | undefined {
  try {
    return test();
  } catch (error) {
    if (inputErrorsIn(error).length) return undefined;
    throw error;
  }
}
