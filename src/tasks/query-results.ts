// Checks that the result of `evalbook sql` was made with the report's settings, and makes a table of it like any other.
import { checksumOf } from "../core/checksum.ts";
import { InputError, placingErrors } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { columnOrFlag, pasteable, quote, quoteList } from "../core/wording.ts";
import { refuseMisspelling, type UnmatchedText } from "../engine/bind-columns.ts";
import { chosenFor } from "../engine/kept-columns.ts";
import type { UnitExpression } from "../formula/expression.ts";
import { formulaText } from "../formula/print.ts";
import { phrases } from "../locales/phrases.ts";
import {
  addedColumn,
  addedIds,
  addedName,
  idsLookedUp,
  isAdded,
  isByMonth,
  LABEL_PARTS,
  namesListedIn,
  WRITE_AGAIN,
  withoutAdded,
  withSizeChecked,
} from "../table/reduced/columns.ts";
import { refuseChangedNumbers } from "../table/reduced/lost-digits.ts";
import { holdsSums, refuseLacking, withStandIns } from "../table/reduced/sums.ts";
import { plainName, REDUCED_COUNT, REDUCED_IMPRESSIONS } from "../table/roles/names.ts";
import { Roles } from "../table/roles/roles.ts";
import { partitionByColumns } from "../table/rows/partitions.ts";
import { possibleSplits, trainingRowsOf } from "../table/rows/training-rows.ts";
import { type Column, cellText, rowsWhere, selectCells, type Table } from "../table/table.ts";
import { missingTest } from "../table/values/labels.ts";
import { numbersOf, parseNumber } from "../table/values/numbers.ts";
import { refuseUnnamedColumns } from "./unnamed-columns.ts";

/** The column that holds the value of a part of `where` that the query applied. */
export function whereName(part: UnitExpression): string {
  return addedName("where", checksumOf(formulaText(part)));
}

/** Any other table stays as it is. `parts` are those of `where`, and `left` the ones that are still to be applied. */
export function readResult(
  given: Table,
  parts: UnitExpression[],
  settings: Settings,
): { table: Table; left: UnitExpression[]; unmatched: UnmatchedText[] } {
  const table = withSizeChecked(given);
  if (table !== given || table.columns.some(({ name }) => isAdded(name) || name.toLowerCase() === REDUCED_COUNT))
    refuseUnusedChoices(table, settings);
  if (!table.columns.some(({ name }) => isAdded(name))) return { table, left: parts, unmatched: [] };
  const refuse = (problem: string): never => {
    throw new InputError(problem, WRITE_AGAIN, { file: table.file });
  };
  const columnOf = (name: string): Column | undefined => addedColumn(table, name);
  const applied = parts.filter((part) => columnOf(whereName(part)));
  const left = parts.filter((part) => !applied.includes(part));
  if (!table.rowCount) refuse("the query kept no row.");
  if (addedIds(table, "where").length > new Set(applied.map(whereName)).size || (holdsSums(table) && left.length))
    refuse("its query was written for another `where`.");
  if (columnOf(addedName("months")) && !isByMonth(settings))
    refuse("its query kept only the month of each time, and `period` is not month, quarter or year.");
  for (const part of applied) {
    const column = columnOf(whereName(part)) as Column;
    const faulty = rowsWhere(table.rowCount, (row) => parseNumber(cellText(column, row)) !== 1).at(0);
    if (faulty === undefined) continue;
    throw new InputError(
      `${quote(formulaText(part))} is neither true nor false for the rows that this line counts.`,
      'If a cell is empty there, say what such rows count as, as in `amount != "" and amount > 0`. Then print the query again, and run it.',
      column.locationOf(faulty),
    );
  }
  const labelCount = Math.floor(addedIds(table, "label").length / LABEL_PARTS.length);
  const unmatched = Array.from({ length: labelCount }).flatMap((_, at) => {
    const [column, text, ...nearest] = LABEL_PARTS.map((part) => {
      const own = columnOf(addedName("label", at, part));
      return own && !missingTest(own)(0) ? cellText(own, 0) : "";
    });
    if (!column) return [];
    placingErrors({ file: table.file }, () => refuseMisspelling({ text, column }, nearest.filter(Boolean)));
    return { text, column };
  });
  refuseChangedNumbers(table);
  refuseUnnamedColumns(table, settings);
  refuseSharedIds(table, settings);
  refuseUsersInSeveralSplits(table, settings);
  const read = holdsSums(table) ? withStandIns(table) : withoutAdded(table);
  if (!applied.length) return { table: read, left, unmatched };
  const source = formulaText(
    applied.reduce((first, second) => ({ kind: "call", name: "and", operands: [first, second] })),
  );
  const reading = { subject: "where", source, why: phrases.sql.keptByQuery };
  return { table: { ...read, readings: [...(read.readings ?? []), reading] }, left, unmatched };
}

/** These roles would not miss their column: a split may be absent, and the query's own counts would stand in for the others. */
function refuseUnusedChoices(result: Table, settings: Settings): void {
  const roles = new Roles(result, {});
  for (const role of ["split", "count", ...(roles.named(REDUCED_IMPRESSIONS) ? ["impressions"] : [])]) {
    const lacking = chosenFor(role, settings).find((name) => !roles.named(name));
    if (lacking !== undefined)
      throw new InputError(`its query was written without the ${role} ${quote(lacking)}.`, WRITE_AGAIN, {
        file: result.file,
      });
  }
}

/** The columns that may mark training rows. */
export function splitsIn(roles: Roles, settings: Pick<Settings, "columns">): Column[] {
  if (settings.columns?.split === undefined) return possibleSplits(roles);
  return chosenFor("split", settings).flatMap((name) => roles.named(name) ?? []);
}

/** An experiment's query adds up each user's rows, and the training rows among them cannot be taken out again. */
function refuseUsersInSeveralSplits(result: Table, settings: Settings): void {
  const names = addedIds(result, "mixed").flatMap((at) =>
    namesListedIn(addedColumn(result, addedName("mixed", at)) as Column),
  );
  const mixed = splitsIn(new Roles(result, settings.columns), settings).find(({ name }) => names.includes(name));
  if (!mixed) return;
  throw new InputError(
    `${quote(mixed.name)} may mark training rows, and the query added up users whose rows differ in it.`,
    `Set ${columnOrFlag("split", "none")}. If there are training rows, also leave them out with \`where\`, print the query again, and run it.`,
    { file: result.file },
  );
}

/** Whether a report of the rows would go by their ids. Folds do whatever the cluster is, to tell how often the data was covered. */
export function heedsIds(settings: Settings): boolean {
  const { id, cluster, unit } = settings.columns ?? {};
  return id !== "none" && ((cluster ?? unit) === undefined || chosenFor("fold", settings).length > 0);
}

/** Whether all these columns are named as the cluster, so that the query groups by them. */
export function isClustered(names: string[], settings: Settings): boolean {
  const clusters = ["cluster", "unit"].flatMap((role) => chosenFor(role, settings)).map(plainName);
  return names.every((name) => clusters.includes(plainName(name)));
}

function refuseSharedIds(result: Table, settings: Settings): void {
  const { file } = result;
  for (const { at, names } of idsLookedUp(result)) {
    if (isClustered(names, settings))
      throw new InputError(`its query was written without the cluster ${quoteList(names)}.`, WRITE_AGAIN, { file });
    if (!heedsIds(settings) || mostRowsOfOneId(result, at, settings).every((count) => count === 1)) continue;
    const naming =
      names.length > 1
        ? `\`columns: {cluster: [${names.map(pasteable).join(", ")}]}\``
        : columnOrFlag("cluster", names[0]);
    throw new InputError(
      `some rows of the query's table have the same ${quoteList(names)}, and the query took them for independent cases.`,
      chosenFor("fold", settings).length
        ? `If the cross-validation was repeated, keep one repeat in a view, or evaluate a random sample of the ids. If such rows are unrelated, set ${columnOrFlag("id", "none")}, and keep this result.`
        : `If they belong together, set ${naming}, print the query again, and run it. If not, set ${columnOrFlag("cluster", "none")}, and keep this result.`,
      { file },
    );
  }
}

/** Where the rows of one split alone are scored, it does not matter which ids the training rows have. */
function mostRowsOfOneId(result: Table, at: string, settings: Settings): Float64Array {
  const training = trainingRowsOf(result, settings.columns);
  const scored = rowsWhere(result.rowCount, (row) => !training?.has(row));
  const roles = new Roles(result, settings.columns);
  const splits = [...possibleSplits(roles), ...splitsIn(roles, settings)].map((own) => selectCells(own, scored));
  const inSplit = addedColumn(result, addedName("shared", at, "split"));
  const isAlone = inSplit && splits.length > 0 && partitionByColumns(splits).count === 1;
  const name = addedName("shared", at);
  return numbersOf(selectCells(isAlone ? inSplit : (addedColumn(result, name) ?? refuseLacking(result, name)), scored));
}
