import { InputError } from "../core/errors.ts";
import type { ColumnChoices, KeptColumn } from "../core/settings.ts";
import { columnOrFlag, quote } from "../core/wording.ts";
import { chosenFor, DESIGN_ROLES, keptColumns, slicedColumns } from "../engine/kept-columns.ts";
import { summandFor } from "../engine/summands.ts";
import { columnCalled } from "../engine/unit-columns.ts";
import type { UnitExpression } from "../formula/expression.ts";
import { addedIds, idsLookedUp, withoutAdded } from "../table/reduced/columns.ts";
import { holdsSums } from "../table/reduced/sums.ts";
import { designRoleOf } from "../table/roles/design-names.ts";
import { isRunName, REDUCED_COUNT, REDUCED_IMPRESSIONS } from "../table/roles/names.ts";
import { predictionsIn } from "../table/roles/predictions.ts";
import { resolveRoles } from "../table/roles/resolve.ts";
import type { Predictions, RunTables } from "../table/roles/roles.ts";
import { namesOf, type Roles } from "../table/roles/roles.ts";
import { claimScores, hasScoreColumns } from "../table/roles/score-columns.ts";
import { targetKind } from "../table/roles/target-kind.ts";
import { claimWeights } from "../table/rows/row-weights.ts";
import { findKeptColumns } from "../table/rows/usable-rows.ts";
import type { Column } from "../table/table.ts";
import { hasFractions } from "../table/values/numbers.ts";
import { holdsVectors } from "../table/values/vector-cells.ts";
import { Vocabulary } from "../table/values/vocabulary.ts";
import { experimentRoles, whyExperiment } from "../tasks/experiment/read/columns.ts";
import { heedsIds, isClustered, splitsIn } from "../tasks/query-results.ts";
import { type AllSettings, roleNames } from "../tasks/registry.ts";
import type { ColumnNames } from "./select.ts";

/** What is known of a table that stays where it is. */
export interface TableColumns {
  task: "classification" | "experiment" | "regression";
  runs: ColumnNames[];
  slices: string[];
  /** The ones of `slices` that tell runs and data sets apart. */
  dividers: string[];
  /** The ones of `slices` that may mark training rows. */
  splits: string[];
  /** The columns of each id that rows must not share. */
  ids: string[][];
  /** Whether only the named columns are known, since there were no rows to look at. */
  isBlind?: boolean;
  /** Whether a column that marks training rows may have gone unseen. */
  mayHaveSplit?: boolean;
  /** The column that a formula's name stands for, if the rows at hand have it. */
  find(written: string): string | undefined;
  /** Whether an earlier result has this formula's sum. */
  hasSumOf(body: UnitExpression): boolean;
}

/** Finds the columns in a few rows of the table, or in what the query gave last time, as a report would. `runCount` includes runs in other files. */
export function columnsOfSample(
  given: RunTables[],
  settings: AllSettings,
  runCount: number,
  dividers: string[],
): TableColumns {
  const { table: whole } = given[0];
  const { columns, ...rest } = withoutAdded(whole);
  // Of an id that was not named, a result has only the name.
  const lostIds = idsLookedUp(whole).flatMap(({ list, names }) =>
    names.filter((name) => !columns.some((own) => own.name === name)).map((name) => ({ ...list, name })),
  );
  // Beside sums, the table's own count is still there.
  const present = columns.filter(({ name }) => name !== REDUCED_COUNT || !holdsSums(whole));
  const table = { ...rest, columns: [...present, ...lostIds] };
  const runs = given.map((run) => ({ ...run, table }));
  const recognised = (): string => {
    if (holdsSums(whole)) return "regression";
    return whyExperiment(runs[0], runCount, settings)
      ? "experiment"
      : targetKind(predictionsIn(runs), hasScoreColumns).task;
  };
  const task = reducible(settings.task ?? recognised());
  const found =
    task === "experiment"
      ? runs.map((run) => experimentRoles(run, settings))
      : predictionsIn(runs).map((own) =>
          (task === "regression" ? regressionRoles : classificationRoles)(own, settings),
        );
  const inFormulas: Pick<TableColumns, "find" | "hasSumOf"> = {
    find: (written) => columnCalled(table, written)?.name,
    hasSumOf(body) {
      const [truth, prediction] = ["truth", "prediction"].map((role) => found[0].all(role)[0]?.name ?? "");
      const { id } = summandFor(body, { truth, prediction }, settings);
      return [...addedIds(whole, "centre"), ...addedIds(whole, "key")].includes(id);
    },
  };
  if (task === "experiment" && runCount === 1 && !found[0].one("group")) found[0].failMissing("group", "arm");
  const isInTable = (name: string): boolean => name !== REDUCED_COUNT && name !== REDUCED_IMPRESSIONS;
  const namesByRole = (roles: Roles): ColumnNames =>
    Object.fromEntries(
      roleNames()
        .filter((role) => role !== "id" || roles.hasChosen(role))
        .map((role) => [role, namesOf(roles.all(role)).filter(isInTable)]),
    );
  const kept = findKeptColumns(found, { keep: keptInQuery(task, settings) });
  if (task !== "experiment") refuseUnsettledColumns(found[0], kept, dividers, settings);
  // With the split among the counts, their report leaves out the training rows.
  const splits = namesOf(splitsIn(found[0], given[0]));
  const spelt = (name: string): string => found[0].named(name)?.name ?? name;
  return {
    ...inFormulas,
    task,
    runs: found.map(namesByRole),
    slices: [...new Set([...namesOf(kept), ...splits])],
    dividers: dividers.map(spelt),
    splits,
    ids: idsToLookUp(
      task,
      found.map((roles) => namesOf(roles.all("id"))),
      settings,
    ),
  };
}

/** An experiment's rows are not clustered by their id. */
function idsToLookUp(task: TableColumns["task"], ofRuns: string[][], settings: AllSettings): string[][] {
  const distinct = new Map(ofRuns.map((names) => [JSON.stringify(names), names]));
  return [...distinct.values()].filter(
    (names) => task !== "experiment" && names.length && !isClustered(names, settings) && heedsIds(settings),
  );
}

/** A few rows cannot show whether values recur, and counts that were made without the column cannot be mended. */
function refuseUnsettledColumns(roles: Roles, kept: Column[], dividers: string[], { columns = {} }: AllSettings): void {
  const named = [...dividers, ...DESIGN_ROLES.flatMap((role) => chosenFor(role, { columns }))].map((name) =>
    roles.named(name),
  );
  for (const column of roles.free().filter((own) => !named.includes(own))) {
    const { name } = column;
    const role = isRunName(name) ? "run" : designRoleOf(name);
    // Counts by a slice show that it is a cluster. The other roles are told by the rows' ids, order or number.
    if (role === "cluster" && kept.includes(column)) continue;
    if (!role || (columns[role] ?? (role === "cluster" ? columns.unit : undefined)) !== undefined) continue;
    throw new InputError(
      `column ${quote(name)} may be a ${role}, and counts that do not allow for that would treat all rows as independent cases of one model.`,
      `If it is, set ${columnOrFlag(role, name)}${role === "run" && kept.includes(column) ? ", and do not slice by it" : ""}. If not, set ${columnOrFlag(role, "none")}.`,
      { file: roles.table.file },
    );
  }
}

/** With no rows to look at, the columns are those that the user named. */
export function columnsAsNamed(
  choices: ColumnChoices[],
  settings: AllSettings,
  runCount: number,
  dividers: string[],
): TableColumns {
  const runs = choices.map(
    (own): ColumnNames =>
      Object.fromEntries(
        Object.entries({ unit: own.cluster, ...own }).map(([role, names = []]) => [
          role,
          names === "none" ? [] : [names].flat(),
        ]),
      ),
  );
  const isExperiment = runs.every(
    ({ group, clicks, conversions }) => (runCount > 1 || group?.length) && (clicks?.length || conversions?.length),
  );
  const isModel = runs.every(
    ({ truth, prediction, score }) =>
      truth?.length && (prediction?.length || (score?.length && settings.task !== "regression")),
  );
  const task = reducible(settings.task ?? (isExperiment ? "experiment" : "classification"));
  if (task === "experiment" ? isExperiment : isModel)
    return {
      task,
      runs,
      slices: keptInQuery(task, settings).map(({ name }) => name),
      dividers,
      splits: [...new Set(runs.flatMap(({ split = [] }) => split))],
      ids: idsToLookUp(
        task,
        runs.map(({ id = [] }) => id),
        settings,
      ),
      isBlind: true,
      mayHaveSplit: task !== "experiment" && choices.some(({ split }) => split === undefined),
      find: () => undefined,
      hasSumOf: () => false,
    };
  throw new InputError(
    "there are no rows to find the table's columns in, and not enough columns are named.",
    `Give a file with a few of its rows. Or name the truth and a prediction or score, or for an experiment the group and the clicks or conversions, as in ${columnOrFlag("truth", "NAME")}.`,
    { setting: "columns" },
  );
}

/** Rows are counted within each slice, cluster and fold. An experiment's users are added up instead. */
function keptInQuery(task: TableColumns["task"], settings: AllSettings): KeptColumn[] {
  return task === "experiment" ? slicedColumns(settings) : keptColumns({ ...settings, show: undefined });
}

function reducible(task: string): TableColumns["task"] {
  if (task === "classification" || task === "experiment" || task === "regression") return task;
  throw new InputError(
    `the task is ${task}, and a query can reduce only classification, regression and experiments.`,
    "Evaluate a random sample of the table instead. The report's intervals will show the sampling error.",
    { setting: "task" },
  );
}

function regressionRoles({ run }: Predictions, settings: AllSettings): Roles {
  resolveRoles({ truth: {}, prediction: {} }, () => run);
  claimWeights([run], settings);
  return run;
}

function classificationRoles(predictions: Predictions, settings: AllSettings): Roles {
  const { run } = predictions;
  if (run.all("truth").length === 1) claimScores(predictions, new Vocabulary(settings.classes));
  else if (run.all("prediction").some(hasFractions)) run.recast("prediction", "score", "it holds fractions");
  if (!run.all("prediction").length && !run.all("score").length) run.failMissing("prediction", "prediction or a score");
  const vectors = run.all("score").find(holdsVectors);
  if (vectors) {
    throw new InputError(
      `column ${quote(vectors.name)} holds lists of scores, which a query cannot round.`,
      `Make a view with a column for each score (in Spark, with vector_to_array), or leave scores out with ${columnOrFlag("score", "none")}.`,
      { file: run.table.file },
    );
  }
  claimWeights([run], settings);
  return run;
}
