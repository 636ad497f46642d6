import { InputError } from "../../core/errors.ts";
import { columnOrFlag, quote } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import { claimRatingKeys, claimSharedId } from "../rows/join.ts";
import type { Column } from "../table.ts";
import { isZeroOrOne, labelKey, labelKeysIn, withLabelMissing } from "../values/labels.ts";
import { hasFractions, parseNumber } from "../values/numbers.ts";
import { claimPeopleAndJudge } from "./judge-and-people.ts";
import { splitByModel } from "./model-columns.ts";
import { isPlaceholderName } from "./names.ts";
import type { Predictions, RunTables } from "./roles.ts";
import { Roles } from "./roles.ts";
import { claimBySubject, claimPredictedRating, claimPredictionByWord, claimTruthByName } from "./telling-names.ts";
import { claimAsWritten, claimOnlyOtherColumn } from "./tool-roles.ts";
import { toolOf } from "./tools.ts";
import { claimTruthByResidual } from "./truth-by-values.ts";
import { claimTruthFromRun } from "./unnamed-truth.ts";

const found = new WeakMap<RunTables[], Predictions[]>();

/** The runs in these tables, with their roles. Recognising the task and then reading it find them only once. */
export function predictionsIn(tables: RunTables[]): Predictions[] {
  if (!found.has(tables)) found.set(tables, splitByModel(tables, findPredictions).map(findPredictions));
  return found.get(tables) as Predictions[];
}

/** Finds the truth, the prediction if there is one, and the id. */
export function findPredictions({
  id,
  table,
  truth: truthTable,
  columns,
  readings,
  whyChosen,
  ignore,
}: RunTables): Predictions {
  const tool = toolOf(table);
  const run = new Roles(tool?.tidy?.(table) ?? table, columns, whyChosen);
  const truth = truthTable
    ? new Roles(truthTable, { ...columns, prediction: undefined, score: undefined, confidence: undefined })
    : run;
  truth.claimChosen("truth");
  for (const role of ["prediction", "score", "confidence"] as const) run.claimChosen(role);
  if (tool) claimAsWritten(tool, truth, run);
  claimBySubject(truth, run);
  if (truth === run) findInOneTable(run);
  else findInTwoTables(truth, run);
  if (tool && truth === run) claimOnlyOtherColumn(tool, run);
  if (!truth.all("truth").length) truth.failMissing("truth");
  if (ignore !== undefined && ignore !== "none")
    for (const column of truth.all("truth")) truth.replace(column, withLabelMissing(column, String(ignore)));
  return { id, truth, run, readings };
}

function findInOneTable(roles: Roles): void {
  roles.claimChosen("id");
  roles.claimUsual("id");
  claimRatingKeys(roles);
  claimTruthByResidual(roles);
  claimTruthByName(roles);
  roles.claimUsual("prediction");
  claimTruthFromRun(roles, roles);
  claimPredictionByWord(roles, roles.all("truth"));
  claimPredictedRating(roles, roles);
  claimPeopleAndJudge(roles);
  const [prediction] = roles.all("prediction");
  if (prediction && roles.all("truth").includes(prediction)) {
    throw new InputError(
      `column ${quote(prediction.name)} is named as both the truth and the prediction.`,
      "Name two columns, or give the truth's file with `truth`.",
      { setting: "columns" },
    );
  }
}

function findInTwoTables(truth: Roles, run: Roles): void {
  claimSharedId(truth, run);
  if (!truth.isSettled("truth")) {
    const isLabelColumn = (column: Column): boolean => {
      const twin = run.named(column.name);
      return isZeroOrOne(column) && twin !== undefined && (isZeroOrOne(twin) || hasFractions(twin));
    };
    const labels = truth.free().filter(isLabelColumn);
    // Beside a column called "prediction", shared 0/1 columns are features that were copied along.
    const isMultiLabel = labels.length > 1 && !run.isSettled("prediction") && !run.usual("prediction").length;
    if (isMultiLabel && !truth.usual("truth").length) truth.claim("truth", labels, phrases.tables.why.labelColumns);
  }
  claimTruthByName(truth);
  // Kaggle's solutions say under Usage which leaderboard a row is for.
  const others = truth.free().filter((column) => !truth.usual("id").includes(column) && column.name !== "Usage");
  if (others.length === 1 && !truth.isSettled("truth")) {
    if (truth.table.columns.length === 1) refuseMissingHeader(others[0]);
    truth.claim("truth", others, phrases.tables.why.onlyBesidesId);
  }
  claimTruthFromRun(truth, run);

  const truths = truth.all("truth");
  if (truths.length === 1) run.claimUsual("prediction");
  claimPredictionByWord(run, truths);
  claimPredictedRating(truth, run);
  if (run.isSettled("prediction") || run.all("score").length) return;
  const twins = truths.flatMap(
    (column) => run.named(column.name) ?? (truths.length > 1 ? run.failNoSuchColumn(column.name) : []),
  );
  run.claim("prediction", twins, phrases.tables.why.namedAsInTruth);
  const [only, ...rest] = run.free();
  if (only && !rest.length && isPlaceholderName(only.name))
    run.claimOnly("prediction", [only], phrases.tables.why.onlyColumn);
}

/** Without a header, the first label would be taken for one, and its row lost. */
function refuseMissingHeader(column: Column): void {
  if (parseNumber(column.name) === undefined && !labelKeysIn(column).has(labelKey(column.name))) return;
  throw new InputError(
    `the first line is ${quote(column.name)}, which looks like a value rather than a header.`,
    `Add a first line that says y_true, and y_pred to the run. If it is the header, set ${columnOrFlag("truth", column.name)}.`,
    { file: column.locationOf(0).file },
  );
}
