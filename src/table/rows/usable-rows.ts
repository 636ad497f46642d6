import { InputError } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Reading, Warning } from "../../results/report.ts";
import { placeIn } from "../place.ts";
import type { Predictions, Roles } from "../roles/roles.ts";
import { type Column, rowsWhere } from "../table.ts";
import { mayHaveMissing, missingTest } from "../values/labels.ts";
import { numbersOf } from "../values/numbers.ts";
import { idAt, joinRows } from "./join.ts";
import { joinRepeats } from "./join-repeats.ts";
import { type LoggedRows, loggedRowsOf, type UnansweredRows, unansweredRows } from "./logged-rows.ts";
import { pooledRowWarnings } from "./pooled-rows.ts";
import { possibleIds } from "./row-order.ts";
import { claimWeights, readWeights, weightColumns } from "./row-weights.ts";
import { trainingRowsOf } from "./training-rows.ts";
import { checkForCopiedTruth } from "./truth-copies.ts";
import type { UnitRows } from "./unit-rows.ts";

/** The rows that count, as any task's sample describes them. */
export interface UsableRows {
  size: number;
  counts?: Float64Array;
  importance?: Float64Array;
  ids: Column[];
  possibleIds(): Column[];
  placeOf(row: number): Phrase;
  truths: Column[];
  /** Each row's place in the truth's table. Without it, no row was left out. */
  positions?: Uint32Array;
  columns: Column[];
  otherColumns(): Column[];
  tables: UnitRows[];
  logged?: LoggedRows;
  unanswered?: UnansweredRows[];
  readings: Reading<Phrase>[];
  warnings: Warning<Phrase>[];
}

const USUAL_ROLES = { ofTruth: ["truth"], ofRun: ["prediction", "score", "confidence"] };
const SKIP_REMEDY =
  "Add the prediction, or leave such rows out with `missing: skip` in report.yaml, which can make the model look better than it is.";

/**
 * Lines the run up with the truth and cuts both down to the rows that have a truth and a prediction. With `keepsEmpty`,
 * an empty cell is a value, as an empty transcript is.
 */
export function keepUsableRows(predictions: Predictions, settings: Settings, keepsEmpty = false): UsableRows {
  const { truth, run } = predictions;
  const tables = [...new Set([truth, run])];
  claimWeights(tables, settings);
  const [repeat = "none"] = [settings.columns?.repeat ?? []].flat();
  const join = truth === run ? undefined : repeat === "none" ? joinRows(truth, run) : joinRepeats(truth, run, repeat);
  const runRowOf = (row: number): number => (join ? join.runRows[row] : row);
  const { ofTruth, ofRun } = predictions.roles ?? USUAL_ROLES;
  const truthColumns = keepsEmpty ? [] : ofTruth.flatMap((role) => truth.all(role));
  const outputs = keepsEmpty ? [] : ofRun.flatMap((role) => run.all(role));
  const truthTests = truthColumns.map((column) => missingTest(column, run.all("prediction")[0]));
  const outputTests = outputs.map((column) =>
    missingTest(column, run.all("prediction").includes(column) ? truthColumns[0] : undefined),
  );

  const [trainingInTruth, trainingInRun] = join
    ? tables.map(({ table }) => trainingRowsOf(table, settings.columns))
    : [];
  const [counts] = truth.all("count").map(numbersOf);
  const rowsBehind = (row: number): number => (counts?.[row] >= 0 ? counts[row] : 1);
  let unlabelled = 0;
  let unpredicted = 0;
  const isUsable = (row: number): boolean => {
    const runRow = runRowOf(row);
    if (trainingInTruth?.has(row) || (runRow >= 0 && trainingInRun?.has(runRow))) return false;
    if (firstTrue(truthTests, row) >= 0) {
      unlabelled += rowsBehind(row);
      return false;
    }
    const lacking = runRow < 0 ? 0 : firstTrue(outputTests, runRow);
    if (lacking < 0) return true;
    if (settings.missing !== "skip")
      throw runRow < 0 ? idWithoutPrediction(predictions, row) : emptyOutput(outputs[lacking], runRow);
    unpredicted += rowsBehind(row);
    return false;
  };
  const isComplete = !join && ![...truthColumns, ...outputs].some(mayHaveMissing);
  const rows = isComplete ? undefined : rowsWhere(truth.table.rowCount, isUsable);
  const size = rows?.length ?? truth.table.rowCount;
  if (!size) {
    throw new InputError("no row has both a truth and a prediction.", "Check the columns named under `columns`.", {
      file: run.table.file,
    });
  }
  const lineup = {
    usable: rows,
    runRows: join?.runRows,
    isAnswered: (runRow: number) => !trainingInRun?.has(runRow) && firstTrue(outputTests, runRow) < 0,
    isTraining: (table: Roles, row: number) => Boolean((table === truth ? trainingInTruth : trainingInRun)?.has(row)),
    lacksTruth: (row: number) => !trainingInTruth?.has(row) && firstTrue(truthTests, row) >= 0,
  };
  const [time = "none"] = [settings.columns?.time ?? []].flat();
  const logged = time === "none" ? undefined : loggedRowsOf(truth, run, lineup, settings);
  const unanswered = logged && unansweredRows(truth, run, lineup, time);
  const unitRows = tables.map((roles): UnitRows => {
    const rowOf = roles === truth ? rows : rows?.map(runRowOf);
    const whole = { table: roles.table, rowOf, weighting: weightColumns(roles) };
    if (rowOf) roles.keepRows(rowOf);
    return whole;
  });

  const columns = findKeptColumns(tables, settings);
  const warnings = [
    ...(join?.warnings ?? []),
    ...checkForCopiedTruth(predictions),
    ...pooledRowWarnings(run, columns, settings),
  ];
  if (unlabelled)
    warnings.push({
      code: "rows-without-truth",
      message:
        (settings.ignore ?? "none") === "none"
          ? phrases.tables.warnings.rowsWithoutTruth({ count: unlabelled, file: truth.table.file })
          : phrases.tables.warnings.rowsWithoutTruthOrIgnored({
              count: unlabelled,
              file: truth.table.file,
              ignore: String(settings.ignore),
            }),
    });
  if (unpredicted) {
    const message = phrases.tables.warnings.rowsWithoutPrediction({ unpredicted });
    warnings.push({ code: "rows-without-prediction", message });
  }
  return {
    size,
    ...readWeights(tables),
    ids: truth.all("id"),
    possibleIds: () => possibleIds(truth),
    placeOf(row) {
      const location = (outputs[0] ?? run.all("prediction")[0] ?? truthColumns[0]).locationOf(row);
      return placeIn(run.table.file, location, runRowOf(rows?.[row] ?? row));
    },
    truths: ofTruth.flatMap((role) => truth.all(role)),
    positions: rows,
    otherColumns: () => tables.flatMap((roles) => roles.free()),
    tables: unitRows,
    columns,
    logged,
    unanswered,
    readings: [
      ...(predictions.readings ?? tables.flatMap((roles) => roles.readings())),
      ...[join, trainingInTruth ?? trainingInRun].flatMap((own) => own?.reading ?? []),
    ],
    warnings,
  };
}

/** The columns of `settings.keep`, each from the first table that has it. */
export function findKeptColumns(tables: Roles[], { keep = [] }: Settings): Column[] {
  return keep.map(
    ({ name, setting }) =>
      tables.flatMap((roles) => roles.named(name) ?? [])[0] ?? tables[0].failNoSuchColumn(name, setting),
  );
}

function firstTrue(tests: ((row: number) => boolean)[], row: number): number {
  for (let index = 0; index < tests.length; index++) if (tests[index](row)) return index;
  return -1;
}

function idWithoutPrediction({ truth, run }: Predictions, row: number): InputError {
  const ids = truth.all("id");
  return new InputError(
    `the id ${quote(idAt(ids, row))} has no prediction in ${run.table.file}.`,
    SKIP_REMEDY,
    ids[0].locationOf(row),
  );
}

function emptyOutput(column: Column, row: number): InputError {
  return new InputError(
    `the row has a truth, but its ${quote(column.name)} is missing.`,
    SKIP_REMEDY,
    column.locationOf(row),
  );
}
