// The rows that a time axis counts. Unlike a metric, it needs no truth for them.
import { InputError } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import { gather } from "../../stats/groups.ts";
import type { Roles } from "../roles/roles.ts";
import { type Column, rowsWhere, selectCells } from "../table.ts";
import { countsOf, numbersOf } from "../values/numbers.ts";

/** With a smaller share of the rows lacking a weight, that is a slip, which must not turn off all the others. */
const FEWEST_UNWEIGHTED = 0.05;

/** A sample's units, followed by the rows that have an output and no truth. A column of the truth's file may end early. */
export interface LoggedRows {
  size: number;
  counts?: Float64Array;
  importance?: Float64Array;
  ids: Column[];
  /** Those of `settings.keep`. */
  columns: Column[];
  scores: Column[];
  predictions: Column[];
  /** Its task takes the predictions as quantities. */
  predictsNumbers?: boolean;
}

/** The rows of one table that have no output. They count for nothing, but a period of only such rows must not vanish. */
export interface UnansweredRows {
  size: number;
  counts?: Float64Array;
  ids: Column[];
  time?: Column;
}

interface Lineup {
  /** The rows of the truth's table that became units. Without it, all did. */
  usable?: Uint32Array;
  /** For each row of the truth's table, that of the run, or −1. Without it, they are one table. */
  runRows?: Int32Array;
  /** Whether a row of the run has its outputs, and is no training row. */
  isAnswered(runRow: number): boolean;
  isTraining(table: Roles, row: number): boolean;
  lacksTruth(row: number): boolean;
}

/** Call it before the tables are cut down to their usable rows. */
export function loggedRowsOf(truth: Roles, run: Roles, lineup: Lineup, { keep = [] }: Settings): LoggedRows {
  const [ofTruth, ofRun] = linedUp(truth, run, lineup);
  const cut = (column: Column, rows = ofRun): Column => (rows ? selectCells(column, rows) : column);
  const columns = keep.flatMap(({ name }) => {
    const own = run.named(name);
    const other = own ? undefined : truth.named(name);
    return own ? cut(own) : other ? cut(other, ofTruth) : [];
  });
  const size = ofRun?.length ?? run.table.rowCount;
  const [count, weight] = ["count", "weight"].map((role) => {
    const [own, other] = [run.one(role), truth.one(role)];
    return own ? cut(own) : other && cut(other, ofTruth);
  });
  const counts = count && new Float64Array(size).fill(1);
  if (count) counts?.set(countsOf(count));
  return {
    size,
    counts,
    importance: weight && weightsOfAll(weight, lineup.usable?.length ?? size, size),
    ids: run.all("id").length ? run.all("id").map((id) => cut(id)) : truth.all("id").map((id) => cut(id, ofTruth)),
    columns,
    scores: run.all("score").map((column) => cut(column)),
    predictions: run.all("prediction").map((column) => cut(column)),
  };
}

/** Nothing, where only the rows with a truth have a weight. Drift then goes without, and the report says so. */
function weightsOfAll(column: Column, labelled: number, size: number): Float64Array | undefined {
  const weights = numbersOf(column);
  const others = weights.subarray(labelled);
  const lacking = others.findIndex((weight) => !(weight >= 0));
  if (lacking < 0) return weights.length === size ? weights : undefined;
  if (others.every(Number.isNaN) && size - labelled >= FEWEST_UNWEIGHTED * size) return undefined;
  throw new InputError(
    `the row's ${quote(column.name)} is not a weight of 0 or more, and drift needs one even where there is no truth.`,
    "Fill it in. A weight of 0 leaves the row out of PSI.",
    column.locationOf(labelled + lacking),
  );
}

/** A row that both tables have is taken from the one with the time. */
export function unansweredRows(truth: Roles, run: Roles, lineup: Lineup, time: string): UnansweredRows[] {
  if (!lineup.usable) return [];
  const { runRows, isAnswered, isTraining } = lineup;
  const isByRun = !runRows || Boolean(run.named(time));
  const isTaken = new Uint8Array(run.table.rowCount);
  const ofTruth = rowsWhere(runRows?.length ?? 0, (row) => {
    const runRow = runRows?.[row] ?? -1;
    if (runRow < 0) return !isTraining(truth, row);
    if (isTraining(truth, row) || !isByRun) isTaken[runRow] = 1;
    return !isByRun && !isTraining(truth, row) && !isTraining(run, runRow) && !isAnswered(runRow);
  });
  const ofRun = rowsWhere(isTaken.length, (row) => !isTaken[row] && !isTraining(run, row) && !isAnswered(row));
  const partOf = (roles: Roles, rows: Uint32Array): UnansweredRows[] => {
    if (!rows.length) return [];
    const [count, times] = [roles.one("count"), roles.named(time)].map((own) => own && selectCells(own, rows));
    const counts = count && numbersOf(count).map((own) => (own >= 0 ? own : 1));
    return [{ size: rows.length, counts, ids: roles.all("id").map((id) => selectCells(id, rows)), time: times }];
  };
  return [...partOf(truth, ofTruth), ...partOf(run, ofRun)];
}

/** The rows of each table: the usable ones, then those with an empty truth, and last those that only the run has. */
function linedUp(
  truth: Roles,
  run: Roles,
  { usable, runRows, isAnswered, lacksTruth }: Lineup,
): [ofTruth?: Uint32Array, ofRun?: Uint32Array] {
  if (!usable) return [];
  const runRowOf = (row: number): number => (runRows ? runRows[row] : row);
  const blank = rowsWhere(
    truth.table.rowCount,
    (row) => lacksTruth(row) && runRowOf(row) >= 0 && isAnswered(runRowOf(row)),
  );
  const ofTruth = concatenated(usable, blank);
  if (!runRows) return [ofTruth, ofTruth];
  const isJoined = new Uint8Array(run.table.rowCount);
  for (const row of runRows) if (row >= 0) isJoined[row] = 1;
  const strays = rowsWhere(isJoined.length, (row) => !isJoined[row] && isAnswered(row));
  return [ofTruth, concatenated(gather(Uint32Array.from(runRows), ofTruth), strays)];
}

function concatenated(first: Uint32Array, second: Uint32Array): Uint32Array {
  const both = new Uint32Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
