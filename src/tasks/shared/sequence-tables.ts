import { inputErrorsIn } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { phrases } from "../../locales/phrases.ts";
import { plainName } from "../../table/roles/names.ts";
import { BY_WORD, byName, type Clue, resolveRoles } from "../../table/roles/resolve.ts";
import type { Predictions, RunTables } from "../../table/roles/roles.ts";
import { Roles } from "../../table/roles/roles.ts";
import { claimSharedId } from "../../table/rows/join.ts";
import type { UsableRows } from "../../table/rows/usable-rows.ts";
import { keepUsableRows } from "../../table/rows/usable-rows.ts";
import type { Column } from "../../table/table.ts";

// For tasks whose cells hold whole texts or lists of tags, which the usual search for labels would misread.

/** The role of a column that was copied to be shown. */
const SHOWN = "shown";

const ONLY_COLUMN: Clue = {
  columns: (table) => (table.free().length === 1 ? table.free() : []),
  why: phrases.tables.why.onlyBesidesId,
};

/** The free columns with the first of these names that any has. */
export function firstNamed(roles: Roles, names: string[]): Column[] {
  return names.map((name) => roles.usual("", [name])).find(({ length }) => length) ?? [];
}

export function byFirstName(names: string[]): Clue {
  return { columns: (table) => firstNamed(table, names), why: phrases.tables.why.usualName };
}

/** A run and its truth, with the columns that the user named for the truth and the prediction. */
export function withChosenSides({ id, table, truth: truthTable, columns }: RunTables): Predictions {
  const run = new Roles(table, columns);
  const truth = truthTable ? new Roles(truthTable, { ...columns, prediction: undefined }) : run;
  const found = { id, truth, run };
  resolveSides(found, { truth: [], prediction: [] });
  return found;
}

/** Looks for each in the table that holds it. The caller says what is missing, in its own words. */
export function resolveSides({ truth, run }: Predictions, clues: { truth?: Clue[]; prediction?: Clue[] }): void {
  const searches = Object.entries(clues).map(([role, own]) => [role, { clues: own, isOptional: true }]);
  resolveRoles(Object.fromEntries(searches), (role) => (role === "truth" ? truth : run));
}

/** The id of a table that holds its own truth. It takes one column. */
export function findOwnId(table: Roles): Column | undefined {
  resolveRoles({ id: { clues: [byName()], isOptional: true } }, table);
  return table.one("id");
}

/** Finds the truth, the prediction and the id by a task's own names, of which the earlier are the likelier. */
export function findSequences(tables: RunTables, names: Record<"truth" | "prediction", string[]>): Predictions {
  const found = withChosenSides(tables);
  const { truth, run } = found;
  const isApart = truth !== run;
  if (isApart) claimSharedId(truth, run);
  else findOwnId(run);
  const namedLikeTruth: Clue = {
    columns: () => truth.all("truth").flatMap(({ name }) => run.named(name) ?? []),
    why: phrases.tables.why.namedAsInTruth,
  };
  resolveSides(found, {
    truth: [byFirstName(names.truth), BY_WORD, ...(isApart ? [ONLY_COLUMN] : [])],
    prediction: [byFirstName(names.prediction), BY_WORD, ...(isApart ? [ONLY_COLUMN, namedLikeTruth] : [])],
  });
  return found;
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
