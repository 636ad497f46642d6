import { InputError } from "../../../core/errors.ts";
import { columnOrFlag, countOf, listOf, pasteable, quote } from "../../../core/wording.ts";
import { rowTimesIn } from "../../../engine/kept-columns.ts";
import type { ReadRuns } from "../../../engine/task.ts";
import { phrases } from "../../../locales/phrases.ts";
import { stackTables } from "../../../table/build/stack.ts";
import { byName, type Clue, resolveRoles } from "../../../table/roles/resolve.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { namesOf, type Roles } from "../../../table/roles/roles.ts";
import { idAt } from "../../../table/rows/join.ts";
import { withoutTrainingRows } from "../../../table/rows/training-rows.ts";
import { cellsOfUnits } from "../../../table/rows/unit-rows.ts";
import { type Column, cellText } from "../../../table/table.ts";
import { isZeroOrOne, withDigitsForWords } from "../../../table/values/labels.ts";
import { isNumeric, numbersOf } from "../../../table/values/numbers.ts";
import type { RankingSettings, Units } from "../units.ts";
import { QUERIES } from "../units.ts";
import { Entries, type EntryKind } from "./entries.ts";
import type { Truth } from "./study.ts";
import { RankingStudy } from "./study.ts";
import { isDistance, type RankingTable, withIds } from "./table-roles.ts";

const say = phrases.ranking;

/** A distance orders the items where no score does. */
const BY_DISTANCE: Clue = {
  columns: (table) =>
    table.hasChosen("score") || (!table.isSettled("score") && table.usual("score").length)
      ? []
      : table.free().filter(({ name }) => isDistance(name)),
  why: say.read.nearestFirst,
};
const BY_PREDICTION: Clue = { columns: (table) => table.usual("prediction"), why: say.read.noOtherOrder };

export function rankingStudy(tables: RunTables[], settings: RankingSettings): ReadRuns<Units> {
  const [{ table: first, truth, columns = {} }] = tables;
  const judgements = truth
    ? truthOfTable({ table: truth, partner: first, columns }, settings)
    : truthOfRuns(tables, settings);
  const study = new RankingStudy(judgements, settings);
  for (const { id, table, columns } of tables)
    study.addRun(id, runOfTable({ table, partner: truth ?? first, columns }, settings));
  return study;
}

/**
 * Without a truth, the runs' own grades are pooled. By those of the first alone, an item that only another run found
 * would not be relevant, and the first could leave out its worst queries.
 */
export function truthOfRuns(runs: RankingTable[], settings: RankingSettings): Truth {
  const [{ table: first, columns }] = runs;
  const roles = judgementRoles({ table: first, partner: first, columns });
  const names = ["query", "item", "relevance"].flatMap((role) => namesOf(roles.all(role)));
  const graded = [...new Set(runs.map(({ table }) => table))].filter((table) =>
    names.every((name) => namesOf(table.columns).includes(name)),
  );
  if (graded.length === 1) return truthOfTable({ table: first, partner: first, columns }, settings);
  const shared = namesOf(first.columns).filter((name) => graded.every((own) => namesOf(own.columns).includes(name)));
  const table = stackTables(
    listOf([...new Set(graded.map(({ file }) => file))]),
    graded.map((own) => ({ ...own, columns: own.columns.filter(({ name }) => shared.includes(name)) })),
  );
  return { ...truthOfTable({ table, partner: table, columns }, settings), isPooled: true };
}

function judgementRoles(source: RankingTable): Roles {
  const { table, partner, columns = {} } = source;
  // A column called score is the grade here, unless the run's scores are in this very table.
  const isShared = table === partner;
  const roles = withIds({ ...source, columns: isShared ? columns : { ...columns, score: undefined } });
  if (isShared && !roles.isSettled("score") && !columns.score) roles.claimUsual("score");
  if (!roles.find("relevance") && isShared) roles.failMissing("relevance");
  return roles;
}

export function truthOfTable(source: RankingTable, settings: RankingSettings): Truth {
  const { keep = [] } = settings;
  const table = withoutTrainingRows(source.table, source.columns);
  const roles = judgementRoles({ ...source, table, partner: source.partner === source.table ? table : source.partner });
  const relevance = roles.one("relevance");
  const grades = relevance ? numbersOf(withDigitsForWords(relevance)) : new Float64Array(table.rowCount).fill(1);
  const { entries, queryOfRow } = entriesOf(roles, "judgements", grades);
  entries.readings.push(
    relevance
      ? { subject: "relevant", source: say.read.aboveZero, why: say.read.asInTrecEval }
      : { subject: "relevant", source: say.read.everyRow({ file: table.file }), why: say.read.noGrades },
  );
  if (entries.size < table.rowCount) {
    const message = say.warnings.rowsWithoutTruth({ rowCount: table.rowCount - entries.size, file: table.file });
    entries.warnings.push({ code: "rows-without-truth", message });
  }
  const sliced = keep.map(({ name, setting }) => roles.named(name) ?? roles.failNoSuchColumn(name, setting));
  const [doubtful] = roles.isSettled("relevance")
    ? []
    : roles
        .free()
        .filter((column) => !sliced.includes(column) && couldBeGrades(column) && !describesQueries(column, queryOfRow));
  if (doubtful) {
    throw new InputError(
      `every row would count as relevant, but column ${quote(doubtful.name)} could hold grades.`,
      `If it does, set ${columnOrFlag("relevance", doubtful.name)}. If every row is relevant, set \`relevance: none\` there.`,
      { file: table.file },
    );
  }
  const rows = { table: roles.table, unitOf: queryOfRow };
  const remedy =
    "A slice is a set of whole queries. Take the column out of `slices`, or give it one value for each query.";
  const rowTimes = rowTimesIn(sliced, settings);
  // The rows of a query need only be in one period.
  const isOnlyTime = (column: Column, index: number): boolean =>
    column === rowTimes && keep[index].setting === "columns";
  const kept = sliced.flatMap((column, index) =>
    isOnlyTime(column, index) ? [] : cellsOfUnits(column, rows, entries.queries.length, remedy),
  );
  return { entries, queryName: roles.one("query")?.name, columns: kept, tables: [rows], rowTimes };
}

function couldBeGrades(column: Column): boolean {
  const isGrade = (number: number): boolean => Number.isInteger(number) && number <= 10;
  const numbers = isNumeric(column) && column.kind === "text" ? column.values.map(Number) : [];
  return isZeroOrOne(column) || (numbers.includes(0) && numbers.every(isGrade));
}

/** Whether the column never changes, or only from one query of several rows to the next. */
function describesQueries(column: Column, queryOfRow: Int32Array): boolean {
  const cells = new Map<number, string>();
  for (const [row, query] of queryOfRow.entries()) {
    const cell = cellText(column, row);
    if ((cells.get(query) ?? cell) !== cell) return false;
    cells.set(query, cell);
  }
  return cells.size < queryOfRow.length || new Set(cells.values()).size === 1;
}

export function runOfTable(source: RankingTable, { missing }: RankingSettings): Entries {
  const roles = withIds(source);
  refuseDistanceAsScore(source);
  resolveRoles({ rank: { clues: [byName(), BY_DISTANCE], isOptional: true } }, roles);
  const rank = roles.one("rank");
  if (!rank) resolveRoles({ score: { clues: [byName(), BY_PREDICTION], isOptional: true } }, roles);
  const scored = roles.hasChosen("rank") && !roles.hasChosen("score") ? undefined : roles.find("score");
  // A recommender that has no scores leaves their column empty.
  const score = scored && (!rank || !numbersOf(scored).every(Number.isNaN)) ? scored : undefined;
  const order = score ?? rank ?? roles.failMissing("score", "score or rank");
  const values = score ? numbersOf(score) : numbersOf(order).map((index) => -index);
  const empty = values.findIndex(Number.isNaN);
  if (empty >= 0 && missing !== "skip") {
    throw new InputError(
      `the row's ${quote(order.name)} is missing, so it has no place in the list.`,
      `Fill it in, ${score && rank ? "order by rank with `columns: {score: none}`, " : ""}or leave such rows out with \`missing: skip\` in report.yaml.`,
      order.locationOf(empty),
    );
  }
  const { entries } = entriesOf(roles, "run", values, score && rank && numbersOf(rank));
  if (score && entries.againstRank.size && !roles.hasChosen("score")) {
    throw new InputError(
      `the ranks contradict the scores in ${countOf(entries.againstRank.size, QUERIES)}, so the two give different lists.`,
      `To order by rank, as for distances, set ${columnOrFlag("score", "none")}. To order by score, highest first, set \`score: ${pasteable(score.name)}\` there.`,
      { file: entries.name },
    );
  }
  entries.readings.push({
    subject: "order",
    source: (score ? say.read.highestFirst : say.read.lowestFirst)({ column: order.name }),
    why: say.read.ties,
  });
  if (empty >= 0) {
    const message = say.warnings.rowsWithoutPrediction({
      count: values.length - entries.size,
      file: entries.name,
      column: order.name,
    });
    entries.warnings.push({ code: "rows-without-prediction", message });
  }
  return entries;
}

function refuseDistanceAsScore({ table, columns }: RankingTable): void {
  const name = String(columns?.score);
  if (!isDistance(name)) return;
  throw new InputError(
    `the highest score comes first, and ${quote(name)} is a distance.`,
    `To put the nearest item first, set ${columnOrFlag("rank", name)} in place of \`score\`. If a higher value is better, rename the column.`,
    { file: table.file },
  );
}

/** The rows that have a value. `queryOfRow` is -1 for the others. */
function entriesOf(
  roles: Roles,
  kind: EntryKind,
  values: Float64Array,
  ranks?: Float64Array,
): { entries: Entries; queryOfRow: Int32Array } {
  const [queries, items] = [roles.all("query"), roles.all("item")];
  const entries = new Entries(roles.table.file, kind, items[0].locationOf);
  const queryOfRow = new Int32Array(values.length).fill(-1);
  const idOf = (columns: Column[], row: number): string => {
    const id = idAt(columns, row);
    if (id) return id;
    throw new InputError(
      `${quote(columns[0].name)} is empty.`,
      "Give every row a query and an item.",
      columns[0].locationOf(row),
    );
  };
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    queryOfRow[row] = entries.queryCode(idOf(queries, row));
    entries.add(queryOfRow[row], idOf(items, row), values[row], row);
    if (ranks) entries.noteRank(ranks[row]);
  }
  entries.readings.push(...roles.readings());
  return { entries, queryOfRow };
}
