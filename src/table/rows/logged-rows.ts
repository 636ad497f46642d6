// The rows that a time axis counts. Unlike a metric, it needs no truth for them.
import type { Settings } from "../../core/settings.ts";
import { gather } from "../../stats/groups.ts";
import type { Roles } from "../roles/roles.ts";
import { type Column, rowsWhere, selectCells } from "../table.ts";
import { countsOf, numbersOf } from "../values/numbers.ts";

/** A sample's units, followed by the rows that have an output and no truth. A column of the truth's file may end early. */
export interface LoggedRows {
  size: number;
  counts?: Float64Array;
  importance?: Float64Array;
  /** Those of `settings.keep`. */
  columns: Column[];
  scores: Column[];
  predictions: Column[];
  /** Its task takes the predictions as quantities. */
  predictsNumbers?: boolean;
}

interface Lineup {
  /** The rows of the truth's table that became units. Without it, all did. */
  usable?: Uint32Array;
  /** For each row of the truth's table, that of the run, or −1. Without it, they are one table. */
  runRows?: Int32Array;
  /** Whether a row of the run has its outputs, and is no training row. */
  isAnswered(runRow: number): boolean;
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
  // Where only the rows with a truth have a weight, drift goes without it.
  const weights = weight && numbersOf(weight);
  const importance = weights?.length === size && weights.every((own) => own >= 0) ? weights : undefined;
  return {
    size,
    counts,
    importance,
    columns,
    scores: run.all("score").map((column) => cut(column)),
    predictions: run.all("prediction").map((column) => cut(column)),
  };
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
