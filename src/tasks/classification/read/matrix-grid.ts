import { InputError } from "../../../core/errors.ts";
import { quote, quoteList } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import { sum } from "../../../stats/sums.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { TOTAL } from "../../../table/build/totals-row.ts";
import { isRoleName } from "../../../table/roles/names.ts";
import { namesOf, type RunTables } from "../../../table/roles/roles.ts";
import { isMatrixGrid } from "../../../table/roles/target-kind.ts";
import { asText, type Column, cellText, type Table } from "../../../table/table.ts";
import { labelKey } from "../../../table/values/labels.ts";
import { countsOf, isNumeric } from "../../../table/values/numbers.ts";
import type { ClassificationSettings } from "../units.ts";

const say = phrases.classification;

const AXIS = /^(actual|true|predicted|pred)[\s:_]+/i;

/** A grid as counted rows, where `matrix` says that the run is one. Any other run is returned as it is. */
export function unrollGrid(run: RunTables, matrix: ClassificationSettings["matrix"]): RunTables {
  const table = matrix ? withPlainLabels(run.table) : run.table;
  if (!isMatrixGrid(table) && !(matrix && isUnevenGrid(table))) return run;
  if (!matrix) {
    throw new InputError(
      "this is a confusion matrix, and it does not say whether its rows are actual or predicted classes. Reading it the wrong way swaps precision and recall.",
      "Set `matrix: rows-actual` (as scikit-learn writes it) or `matrix: rows-predicted` in report.yaml, or pass --matrix.",
      { file: table.file },
    );
  }
  const [first, ...columns] = table.columns;
  const rowLabels = Array.from({ length: table.rowCount }, (_, row) => cellText(first, row));
  const counts = columns.map(cellsOf);
  const height = rowLabels.length - (isMargin(rowLabels, (row) => sum(counts.map((column) => column[row]))) ? 1 : 0);
  const width = columns.length - (isMargin(namesOf(columns), (index) => sum(counts[index])) ? 1 : 0);
  refuseRepeats(rowLabels, table);
  refuseRepeats(namesOf(columns), table);
  const cells = rowLabels
    .slice(0, height)
    .flatMap((_, row) => counts.slice(0, width).map((_, index) => ({ row, position: index })));
  const locationOf = (cell: number): ReturnType<typeof first.locationOf> => first.locationOf(cells[cell].row);
  const [down, across] = matrix === "rows-actual" ? ["truth", "prediction"] : ["prediction", "truth"];
  const unrolled = [
    columnOf(
      "row labels",
      cells.map(({ row }) => rowLabels[row]),
      locationOf,
    ),
    columnOf(
      "header",
      cells.map(({ position }) => columns[position].name),
      locationOf,
    ),
    columnOf(
      "cells",
      cells.map(({ row, position }) => String(counts[position][row])),
      locationOf,
    ),
  ];
  return {
    id: run.id,
    table: { file: table.file, rowCount: cells.length, columns: unrolled },
    columns: { [down]: "row labels", [across]: "header", count: "cells" },
    readings: [
      { subject: down, source: say.read.matrixRows({ file: table.file }), why: say.why.matrixWasSet({ matrix }) },
      { subject: across, source: say.read.matrixColumns({ file: table.file }), why: say.why.matrixWasSet({ matrix }) },
    ],
  };
}

/** A grid with the same labels down and across, where it was saved with none, with a header only, or as "Actual cat". */
function withPlainLabels(table: Table): Table {
  const { columns, rowCount } = table;
  const { locationOf } = columns[0];
  const names = namesOf(columns);
  const cellsIn = (column: Column): string[] => Array.from({ length: rowCount }, (_, row) => cellText(column, row));
  const grid = (down: string[], across: string[], cells: string[][]): Table => ({
    ...table,
    rowCount: down.length,
    columns: [columnOf("", down, locationOf), ...across.map((name, index) => columnOf(name, cells[index], locationOf))],
  });
  if (rowCount > columns.length) return table;
  if (rowCount === columns.length - 1 && names.every((name) => /^\d/.test(name))) {
    const numbers = names.map((_, index) => String(index));
    return grid(
      numbers,
      numbers,
      columns.map((column) => [column.name, ...cellsIn(column)]),
    );
  }
  if (isMatrixGrid(table)) return table;
  const [first, ...counts] = columns;
  // A crosstab that lacks a class is square too, but its first column is not called as a class is.
  const isAlike = names.every((name) => /^\d/.test(name) === /^\d/.test(first.name));
  if (rowCount === columns.length && isAlike && !names.some(isRoleName) && columns.every(isNumeric))
    return grid(names, names, columns.map(cellsIn));
  const [down, across] = [cellsIn(first), names.slice(1)].map((labels) =>
    labels.map((label) => label.replace(AXIS, "")),
  );
  const relabelled = grid(down, across, counts.map(cellsIn));
  return isMatrixGrid(relabelled) ? relabelled : table;
}

/** A pivot table leaves a cell of 0 empty. */
function cellsOf(column: Column): Float64Array {
  const { values, ...rest } = asText(column);
  return countsOf({ ...rest, values: values.map((text) => text || "0") });
}

/** pandas' crosstab has no column for a class that is never predicted. */
function isUnevenGrid({ columns: [first, ...counts], rowCount }: Table): boolean {
  const header = new Set(namesOf(counts).map(labelKey));
  const rows = Array.from({ length: Math.min(rowCount, counts.length * 2) }, (_, row) =>
    labelKey(cellText(first, row)),
  );
  return rows.length === rowCount && rows.some((key) => header.has(key)) && counts.every(isNumeric);
}

/** A last row or column that is called a total, and is one. */
function isMargin(labels: string[], totalAt: (index: number) => number): boolean {
  const totals = labels.map((_, index) => totalAt(index));
  return TOTAL.test(labels[labels.length - 1]) && sum(totals) === 2 * totals[totals.length - 1];
}

function refuseRepeats(labels: string[], { file }: Table): void {
  const repeated = labels.find(
    (label, index) => labels.findIndex((other) => labelKey(other) === labelKey(label)) < index,
  );
  if (repeated === undefined) return;
  throw new InputError(
    `the matrix lists ${quote(repeated)} twice, among ${quoteList(labels)}.`,
    "Give each class one row and one column.",
    { file },
  );
}
