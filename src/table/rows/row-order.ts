import { InputError } from "../../core/errors.ts";
import { columnOrFlag, quote } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Warning } from "../../results/report.ts";
import { placeIn } from "../place.ts";
import { plainName } from "../roles/names.ts";
import type { Roles } from "../roles/roles.ts";
import { type Column, cellText } from "../table.ts";
import { labelKey } from "../values/labels.ts";
import { hasFractions } from "../values/numbers.ts";

const MOST_CANDIDATES = 4;

/**
 * Before rows are matched by position: a column in each file with the same distinct values in another order
 * means that the rows were shuffled, or that one file was renumbered.
 */
export function refuseShuffledRows(truth: Roles, run: Roles): void {
  const runColumns = possibleIds(run);
  for (const truthColumn of possibleIds(truth)) {
    for (const runColumn of runColumns) {
      const row = firstShuffledRow(truthColumn, runColumn, truth.table.rowCount);
      if (row < 0) continue;
      const isShared = runColumn.name !== "" && runColumn.name === truthColumn.name;
      const nameOf = ({ name }: Column): string => (name ? `column ${quote(name)}` : "the first column");
      const byId = isShared ? `set ${columnOrFlag("id", runColumn.name)}` : "call it id in both files";
      throw new InputError(
        `${nameOf(runColumn)} holds the same values as ${nameOf(truthColumn)} of ${truth.table.file}, in another order: ${quote(cellText(runColumn, row))} here, ${quote(cellText(truthColumn, row))} there.`,
        `To match rows on it, ${byId}. To match row by row, set ${columnOrFlag("id", "none")}.`,
        runColumn.locationOf(row),
      );
    }
  }
}

/**
 * Columns of one name that were copied into both files must agree row by row. Values that belong to other rows are
 * refused. Values that the truth does not have may have been recoded, so they only get a warning.
 */
export function checkSharedColumns(truth: Roles, run: Roles): Warning<Phrase>[] {
  const { rowCount, columns, file } = truth.table;
  // Where the run's answer is named like the truth, its other columns may be answers too.
  const answers = [...run.all("prediction"), ...run.all("score")];
  if (answers.some((answer) => columns.some(({ name }) => name === answer.name))) return [];
  const shared = run.free().flatMap((own) => {
    const twin = own.name && columns.find(({ name }) => name === own.name);
    return twin ? [[own, twin]] : [];
  });
  const warnings: Warning<Phrase>[] = [];
  for (const [own, twin] of shared.slice(0, MOST_CANDIDATES)) {
    const keyAt = (column: Column, row: number): string => labelKey(cellText(column, row));
    let row = 0;
    while (row < rowCount && keyAt(own, row) === keyAt(twin, row)) row++;
    if (row === rowCount) continue;
    const found = `${quote(cellText(own, row))} here, ${quote(cellText(twin, row))} there`;
    const [keys, twins] = [own, twin].map((column) => Array.from({ length: rowCount }, (_, at) => keyAt(column, at)));
    const areWhole = !hasFractions(own) && !hasFractions(twin);
    if (areWhole ? areOfOtherRows(keys, twins) : keys.sort().join() === twins.sort().join()) {
      throw new InputError(
        `column ${quote(own.name)} holds values of ${file} in another order: ${found}.`,
        `Name the columns that identify a row, as in \`columns: {id: [a, b]}\`. To match row by row, set ${columnOrFlag("id", "none")}.`,
        own.locationOf(row),
      );
    }
    const message = phrases.tables.warnings.rowsMayNotMatch({
      column: own.name,
      file,
      location: phrases.tables.places.inFile({
        file: run.table.file,
        place: placeIn(run.table.file, own.locationOf(row), row),
      }),
    });
    if (areWhole) warnings.push({ code: "rows-may-not-match", message });
  }
  return warnings.slice(0, 1);
}

/** Whether most cells that differ from their twins hold the value of another row. */
function areOfOtherRows(keys: string[], twins: string[]): boolean {
  const known = new Set(twins);
  const differing = keys.filter((key, row) => key !== twins[row]);
  return differing.filter((key) => known.has(key)).length > differing.length / 2;
}

/** A few of the columns with no role that may tell the rows apart. */
export function possibleIds(roles: Roles): Column[] {
  const { rowCount } = roles.table;
  const isDistinct = (column: Column): boolean =>
    column.kind === "text" ? column.values.length === rowCount : !hasFractions(column);
  const free = roles.free().filter(isDistinct);
  const named = free.filter(({ name }) => plainName(name).endsWith("id"));
  return [...new Set([roles.index() ?? [], named, free].flat())].slice(0, MOST_CANDIDATES);
}

function firstShuffledRow(first: Column, second: Column, rowCount: number): number {
  let differing = 0;
  while (differing < rowCount && cellText(first, differing) === cellText(second, differing)) differing++;
  if (differing === rowCount) return -1;
  const unseen = new Set<string>();
  for (let row = 0; row < rowCount; row++) if (unseen.add(cellText(first, row)).size <= row) return -1;
  for (let row = 0; row < rowCount; row++) if (!unseen.delete(cellText(second, row))) return -1;
  return differing;
}
