import { InputError } from "../../../core/errors.ts";
import { quote } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import type { Roles } from "../../../table/roles/roles.ts";
import { idAt } from "../../../table/rows/join.ts";
import { mergedRows } from "../../../table/rows/unit-rows.ts";
import type { UsableRows } from "../../../table/rows/usable-rows.ts";
import type { Column } from "../../../table/table.ts";
import { cellText, rowsWhere, selectCells } from "../../../table/table.ts";
import type { TaggedRun } from "./study.ts";

// For tables with a row for each token.

/** The first row of each sentence: by its column, in which an empty cell goes on from the row above, or else by empty lines. */
export function sentenceStarts(truth: Roles, { size, positions }: UsableRows): Uint32Array {
  const columns = truth.all("sentence");
  if (!columns.length) {
    const { locationOf } = truth.one("truth") as Column;
    const emptyLinesAbove = (row: number): number => (locationOf(row).line ?? Number.NaN) - (positions?.[row] ?? row);
    return rowsWhere(size, (row) => !row || emptyLinesAbove(row) > emptyLinesAbove(row - 1));
  }
  const seen = new Set<string>();
  let current: string | undefined;
  return rowsWhere(size, (row) => {
    const id = idAt(columns, row);
    if (row && (id === current || id === "")) return false;
    if (seen.has(id)) {
      throw new InputError(
        `the sentence ${quote(id)} goes on here, after the rows of another.`,
        "Keep each sentence's tokens together and in order. If it takes two columns to identify one, list them: `columns: {sentence: [a, b]}`.",
        columns[0].locationOf(row),
      );
    }
    current = id;
    seen.add(id);
    return true;
  });
}

/** The rows' columns with one cell for each sentence. */
export function bySentence(
  truth: Roles,
  rows: UsableRows,
  firstRows: Uint32Array,
  isTokens: (column: Column) => boolean,
): Omit<TaggedRun, "id" | "text"> {
  const { counts, importance, readings, warnings, size } = rows;
  if (counts || importance) {
    const remedy =
      "Set `columns: {count: none, weight: none}`, or write one row for each sentence, with lists of tags.";
    throw new InputError("single tokens cannot be counted or weighted.", remedy, { file: truth.table.file });
  }
  const differingRow = (column: Column): number => {
    for (let row = 0, sentence = 0; row < size; row++) {
      if (row === firstRows[sentence + 1]) sentence++;
      const cell = cellText(column, row);
      if (cell && cell !== cellText(column, firstRows[sentence])) return row;
    }
    return -1;
  };
  for (const column of rows.columns.filter((own) => !isTokens(own))) {
    const row = differingRow(column);
    if (row < 0) continue;
    const remedy = "Give it one value for each sentence, or take it out of the settings.";
    throw new InputError(`${quote(column.name)} changes within a sentence.`, remedy, column.locationOf(row));
  }
  const atStarts = (columns: Column[]): Column[] => columns.map((column) => selectCells(column, firstRows));
  const isWhole = firstRows.length === 1 && size > 1 && !truth.all("sentence").length;
  return {
    ids: atStarts(truth.all("sentence")),
    columns: atStarts(rows.columns),
    otherColumns: () => atStarts(rows.otherColumns().filter((column) => differingRow(column) < 0)),
    tables: rows.tables.map((own) => mergedRows(own, firstRows, size)),
    placeOf: (sentence) => rows.placeOf(firstRows[sentence]),
    readings,
    warnings: [
      ...warnings,
      ...(isWhole ? [{ code: "no-sentences", message: phrases.entities.warnings.noSentences }] : []),
    ],
  };
}
