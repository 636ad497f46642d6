import type { ColumnChoices, Role } from "../../../core/settings.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import { plainName } from "../../../table/roles/names.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import { Roles } from "../../../table/roles/roles.ts";
import type { Column, Table } from "../../../table/table.ts";

const say = phrases.ranking;

/** A table, the columns that the user named, and the table on the other side of the comparison if there is one. */
export interface RankingTable {
  table: Table;
  columns?: ColumnChoices;
  partner?: Table;
}

export function hasColumnsFor({ table, columns }: RankingTable, roles: Role[]): boolean {
  const found = new Roles(table, columns);
  return roles.every((role) => found.hasChosen(role) || (columns?.[role] !== "none" && found.usual(role).length > 0));
}

export function whyRankingTables({ table, truth, columns = {} }: RunTables): Phrase | undefined {
  const has = (own: Table, ...roles: Role[]): boolean => hasColumnsFor({ table: own, columns }, roles);
  if (!truth) return gradesItsOwnRanking({ table, columns }) ? say.why.gradesItself : undefined;
  if (!has(truth, "query", "item")) {
    // The run lacks a name for its query or its item, which the reader asks for.
    const isList = !columns.truth && (has(table, "query", "rank") || has(table, "item", "rank"));
    return isList && !has(truth, "truth") && !has(table, "prediction") ? say.why.hasRanks : undefined;
  }
  // No other task can use such a truth, so it is for the reader to say what the run lacks.
  const isJudgements = !columns.truth && holdsOnlyJudgements(truth);
  return whyRanked({ table, columns }) ?? (isJudgements ? say.why.listsItems : undefined);
}

export function isDistance(name: string): boolean {
  return /^(l[12]|cosine|euclidean|hamming|vector)?dist(ances?)?$/.test(plainName(name));
}

export function whyRanked(run: RankingTable): Phrase | undefined {
  const isRanked = ["rank", "score"].some((order) => hasColumnsFor(run, ["query", "item", order]));
  if (
    run.table.columns.length === 3 &&
    run.table.columns.some(({ name }) => isDistance(name)) &&
    hasColumnsFor(run, ["query", "item"])
  )
    return say.why.hasDistances;
  return isRanked ? say.why.isRanked : undefined;
}

/** Whether a table with a query and an item has nothing else, or is BEIR's. */
function holdsOnlyJudgements({ columns }: Table): boolean {
  return columns.length === 2 || columns.some(({ name }) => plainName(name) === "corpusid");
}

/** Whether one table ranks items and grades them too, and has no truth that another task could use. */
function gradesItsOwnRanking(source: RankingTable): boolean {
  const has = (...roles: Role[]): boolean => hasColumnsFor(source, roles);
  if (!has("query", "item") || !(has("score") || has("rank")) || has("truth") || has("prediction")) return false;
  const found = new Roles(source.table, source.columns);
  const scores = found.usual("score");
  return found.hasChosen("relevance") || found.usual("relevance").some((column) => !scores.includes(column));
}

/** Finds the query and the item. A name that the user gave may be that of only one of the two files. */
export function withIds({ table, columns, partner }: RankingTable): Roles {
  const roles = new Roles(table, columns);
  const other = partner && new Roles(partner, columns);
  for (const role of ["query", "item"] as const) {
    if (roles.hasChosen(role) || !other?.hasChosen(role)) roles.claimChosen(role);
    // PyTerrier writes a query's text beside its qid, and an inner docid beside the docno that judgements use.
    const candidates = [
      (column: Column) => other?.named(column.name) !== undefined,
      (column: Column) => plainName(column.name).endsWith("id"),
    ].reduce((left, isLikelier) => (left.some(isLikelier) ? left.filter(isLikelier) : left), roles.usual(role));
    roles.claimOnly(role, candidates, phrases.tables.why.usualName);
    if (!roles.one(role)) roles.failMissing(role);
  }
  return roles;
}
