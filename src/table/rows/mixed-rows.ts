import { InputError, inputErrorsIn } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { columnOrFlag, pasteable, quote, quoteList } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import { membersOf } from "../../stats/partition.ts";
import { isIdName, isRunName, plainName } from "../roles/names.ts";
import { findPredictions } from "../roles/predictions.ts";
import type { RunTables } from "../roles/roles.ts";
import { Roles } from "../roles/roles.ts";
import type { Column } from "../table.ts";
import { haveRepeats, partitionByColumns, recurringSequences, recurringShare } from "./partitions.ts";
import { MOST_RUNS, splitByRun, withDistinctIds } from "./split-runs.ts";
import { withoutTrainingRows } from "./training-rows.ts";

/** Each model may lack some rows. It is then an incomplete run, and not more rows of the others. */
const FEWEST_RECURRING = 0.75;
/** With a series' id, these identify a forecast. */
const TIME_KEY = /^(ds|date|time|timestamp|cutoff|horizon|quantile)$/;

/** The tables as runs on test data: without training rows, and split where several models answer the same cases. */
export function unmixed(tables: RunTables[], { baseline }: Pick<Settings, "baseline">): RunTables[] {
  const columns = new Set<string>();
  const parts = tables.map((given): [string, RunTables[]] => {
    // With a truth apart, the rows are left out once the two are lined up.
    const own = given.truth ? given : { ...given, table: withoutTrainingRows(given.table, given.columns) };
    const column = runColumnIn(own);
    if (column) columns.add(column.name);
    const runs = column ? splitByRun(own.table, column.name, phrases.tables.recurringRows, true) : [{}];
    return [own.id, runs.map((run) => ({ ...own, ...run }))];
  });
  const split = parts.filter(([, runs]) => runs.length > 1);
  if (baseline === undefined && split.length > 1) refuseRunsInCommon(split, [...columns][0]);
  return withDistinctIds(parts);
}

/** By default the last run of the last table would be compared with the first of the first, which is another model. */
function refuseRunsInCommon(parts: [table: string, runs: RunTables[]][], column: string): void {
  const [[first, earlier], [last, later]] = [parts[0], parts[parts.length - 1]];
  const shared = later.map(({ id }) => id).filter((id) => earlier.some((run) => run.id === id));
  if (!shared.length) return;
  const [baseline, candidate] = [first, last].map((table) => `${table}/${shared[shared.length - 1]}`);
  throw new InputError(
    `${quote(first)} and ${quote(last)} both have ${quoteList(shared)} under ${quote(column)}, so it is not clear which two runs to compare.`,
    `Name them in report.yaml, as in \`baseline: ${pasteable(baseline)}\` and \`candidate: ${pasteable(candidate)}\` (or with --set). If the values are seeds of one model, set ${columnOrFlag("repeat", column)}.`,
    { file: later[0].table.file },
  );
}

function runColumnIn(tables: RunTables): Column | undefined {
  const { table, truth, columns } = tables;
  if (columns?.run !== undefined) return undefined;
  const roles = new Roles(table, columns);
  const named = roles.free().filter(({ name }) => isRunName(name));
  const truths = named.length && !truth ? truthsIn(tables, roles) : [];
  // Without a truth, rows that recur may be an experiment's totals by device or by day.
  if (!truth && !truths.length) return undefined;
  const chosen = ["id", "series", "time"].flatMap((role) => [columns?.[role] ?? []].flat());
  const ids = table.columns.filter(
    (column) =>
      chosen.includes(column.name) ||
      (!named.includes(column) && (isIdName(column.name) || TIME_KEY.test(plainName(column.name)))),
  );
  // A column that numbers the whole table's rows would hide that the other ids recur.
  const keys = ids.filter((id) => haveRepeats([id]));
  return named.find((column) => {
    const parts = partitionByColumns([column]);
    if (parts.count < 2 || parts.count > MOST_RUNS) return false;
    if (ids.length) return keys.length > 0 && recurringShare(parts, keys, truths) >= FEWEST_RECURRING;
    if (truth) return membersOf(parts).every(({ length }) => length === truth.rowCount);
    return 2 * recurringSequences(parts, truths) >= parts.count - 1;
  });
}

/** The task is not known yet, so a table that has no predictions may still have references. */
function truthsIn(tables: RunTables, roles: Roles): Column[] {
  try {
    return findPredictions(tables).truth.all("truth");
  } catch (error) {
    if (!inputErrorsIn(error).length) throw error;
    return [...roles.usual("truth"), ...roles.usual("reference")];
  }
}
