import { describeLocation, InputError } from "../../core/errors.ts";
import { columnOrFlag, countOf, quote, ROWS } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Reading, Warning } from "../../results/report.ts";
import { MOST_JOINED_ROWS } from "../limits.ts";
import { plainName, RATING_KEYS } from "../roles/names.ts";
import type { Roles } from "../roles/roles.ts";
import { type Column, cellText } from "../table.ts";
import { isZeroOrOne } from "../values/labels.ts";
import { matchNumbers } from "./match-numbers.ts";
import { checkSharedColumns, refuseShuffledRows } from "./row-order.ts";

export interface Join {
  /** For each row of the truth, its row in the run, or -1. */
  runRows: Int32Array;
  reading: Reading<Phrase>;
  warnings: Warning<Phrase>[];
}

/** Finds the id in both tables: the one named, `id`, or the one name ending in "id" that both have. */
export function claimSharedId(truth: Roles, run: Roles): void {
  for (const roles of [truth, run]) roles.claimChosen("id");
  // "paid" and "valid" end in id too, but an id is not a column of 0 and 1.
  const couldBeId = (column: Column): boolean => truth.table.rowCount <= 2 || !isZeroOrOne(column);
  const shared = truth
    .free()
    .filter((column) => plainName(column.name).endsWith("id") && run.named(column.name) && couldBeId(column));
  const plain = shared.filter((column) => plainName(column.name) === "id");
  if (!plain.length && !truth.isSettled("id") && ratingKeys(run).length) {
    for (const roles of ratingKeys(truth).length ? [truth, run] : []) claimRatingKeys(roles);
  }
  truth.claimOnly("id", plain.length ? plain : shared, phrases.tables.why.inBothFiles);
  const twins = truth.all("id").flatMap((column) => run.named(column.name) ?? []);
  if (!run.isSettled("id")) run.claim("id", twins, phrases.tables.why.inBothFiles);
}

/** The user and the item, if the table has one column for each. */
export function ratingKeys({ table }: Roles): Column[] {
  const found = RATING_KEYS.map((names) => table.columns.filter(({ name }) => names.includes(plainName(name))));
  return found.every(({ length }) => length === 1) ? found.flat() : [];
}

export function claimRatingKeys(roles: Roles): void {
  if (!roles.isSettled("id")) roles.claim("id", ratingKeys(roles), phrases.tables.why.userAndItem);
}

export function joinRows(truth: Roles, run: Roles): Join {
  const large = [truth, run].find(({ table }) => table.rowCount > MOST_JOINED_ROWS);
  if (large && (truth.all("id").length || !truth.isSettled("id"))) {
    throw new InputError(
      `it has more than ${countOf(MOST_JOINED_ROWS, ROWS)}, which is the limit for matching two files by id.`,
      `Put the truth in the run's file, or give both the same order and set ${columnOrFlag("id", "none")}.`,
      { file: large.table.file },
    );
  }
  return truth.all("id").length ? joinById(truth, run) : joinByPosition(truth, run);
}

/** One text per row that stands for its id columns. */
export function idAt(columns: Column[], row: number): string {
  // pandas writes whole ids as 7.0 once a column has held a missing value.
  const parts = columns.map((column) => cellText(column, row).replace(/^(\d+)\.0$/, "$1"));
  return parts.length === 1 ? parts[0] : JSON.stringify(parts);
}

function joinById(truth: Roles, run: Roles): Join {
  const reading = { subject: phrases.tables.subjects.join, ...phrases.tables.joinedById };
  const [truthIds, runIds] = [truth, run].map(numericIds);
  const matched = truthIds && runIds && matchNumbers(truthIds, runIds);
  if (matched) return { runRows: matched, reading, warnings: [] };
  const truthRows = rowsById(truth);
  const runRows = new Int32Array(truth.table.rowCount).fill(-1);
  const strays: string[] = [];
  for (const [id, row] of rowsById(run)) {
    const truthRow = truthRows.get(id);
    if (truthRow === undefined) strays.push(id);
    else runRows[truthRow] = row;
  }
  if (strays.length === run.table.rowCount) {
    throw new InputError(
      `no id is also in ${truth.table.file}: this file starts with ${quote(strays[0])}, that one with ${quote(idAt(truth.all("id"), 0))}.`,
      "Check that both files are about the same rows, and write their ids the same way.",
      run.all("id")[0].locationOf(0),
    );
  }
  const message = phrases.tables.warnings.idsNotInTruth({
    count: strays.length,
    file: run.table.file,
    truthFile: truth.table.file,
  });
  return {
    runRows,
    reading,
    warnings: strays.length ? [{ code: "rows-without-truth", message }] : [],
  };
}

function numericIds(roles: Roles): Float64Array | undefined {
  const [column, ...others] = roles.all("id");
  return column?.kind === "numbers" && !others.length ? column.numbers : undefined;
}

function rowsById(roles: Roles): Map<string, number> {
  const columns = roles.all("id");
  const rows = new Map<string, number>();
  for (let row = 0; row < roles.table.rowCount; row++) {
    const id = idAt(columns, row);
    if (id === "") throw new InputError("the id is empty.", "Give every row an id.", columns[0].locationOf(row));
    const earlier = rows.get(id);
    if (earlier !== undefined) {
      throw new InputError(
        `the id ${quote(id)} occurs twice, first at ${describeLocation(columns[0].locationOf(earlier))}.`,
        "Keep one row for each id. If it takes several columns to identify a row, list them: `columns: {id: [a, b]}`.",
        columns[0].locationOf(row),
      );
    }
    rows.set(id, row);
  }
  return rows;
}

function joinByPosition(truth: Roles, run: Roles): Join {
  const { rowCount } = truth.table;
  if (run.table.rowCount !== rowCount) {
    throw new InputError(
      `it has ${countOf(run.table.rowCount, ROWS)} and ${truth.table.file} has ${countOf(rowCount, ROWS)}, so they cannot be matched row by row.`,
      "Give both files the same rows in the same order, or give both a column called id. Empty lines are skipped, so write NA for a missing number.",
      { file: run.table.file },
    );
  }
  if (!truth.isSettled("id")) refuseShuffledRows(truth, run);
  return {
    runRows: new Int32Array(rowCount).map((_, row) => row),
    reading: { subject: phrases.tables.subjects.join, ...phrases.tables.joinedByPosition },
    warnings: truth.isSettled("id") ? [] : checkSharedColumns(truth, run),
  };
}
