// Checks that the result of `evalbook sql` was made with the report's settings, and makes a table of it like any other.
import { checksumOf } from "../core/checksum.ts";
import { InputError, placingErrors } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { refuseMisspelling, type UnmatchedText } from "../engine/bind-columns.ts";
import { chosenFor } from "../engine/kept-columns.ts";
import type { UnitExpression } from "../formula/expression.ts";
import { formulaText } from "../formula/print.ts";
import { phrases } from "../locales/phrases.ts";
import {
  addedColumn,
  addedIds,
  addedName,
  isAdded,
  isByMonth,
  LABEL_PARTS,
  WRITE_AGAIN,
  withoutAdded,
  withSizeChecked,
} from "../table/reduced/columns.ts";
import { refuseChangedNumbers } from "../table/reduced/lost-digits.ts";
import { holdsSums, withStandIns } from "../table/reduced/sums.ts";
import { REDUCED_COUNT, REDUCED_IMPRESSIONS } from "../table/roles/names.ts";
import { Roles } from "../table/roles/roles.ts";
import { type Column, cellText, rowsWhere, type Table } from "../table/table.ts";
import { missingTest } from "../table/values/labels.ts";
import { parseNumber } from "../table/values/numbers.ts";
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
