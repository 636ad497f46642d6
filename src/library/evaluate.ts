import { z } from "zod/v4";
import { InputError } from "../core/errors.ts";
import { publicNames, withPublicChoices } from "../core/run-names.ts";
import type { Settings } from "../core/settings.ts";
import { didYouMean, quote } from "../core/wording.ts";
import type { DeclaredTask } from "../engine/declaration.ts";
import type { TableData, TaskDefinition } from "../engine/definition.ts";
import { keptColumns } from "../engine/kept-columns.ts";
import type { Study } from "../engine/task.ts";
import { studyWithoutRows } from "../evaluate/stored-runs.ts";
import { testSetOf } from "../evaluate/test-set.ts";
import { localeFor } from "../locales/locale-for.ts";
import { schemas } from "../project/settings/report-schema.ts";
import { formulasOf } from "../project/team/definitions.ts";
import { withTeamMetrics } from "../project/team/extend-study.ts";
import { teamWarnings } from "../project/team/warnings.ts";
import { publishedReport } from "../render/json.ts";
import { buildReport } from "../report/build-report.ts";
import { placedRun } from "../report/history/stored-runs.ts";
import type { Origin } from "../results/about.ts";
import type { Report } from "../results/report.ts";
import { addStoredAbout, definesMetrics } from "../results/stored.ts";
import type { RunTables } from "../table/roles/roles.ts";
import { unmixed } from "../table/rows/mixed-rows.ts";
import { datasetColumnOf, readDatasets } from "../tasks/datasets.ts";
import { unusedSettingWarnings } from "../tasks/read-inputs.ts";
import {
  type AllSettings,
  pluginOf,
  type RegisteredTask,
  refuseZeroForMissing,
  type TaskId,
  taskCalled,
  taskIds,
  usePlugins,
} from "../tasks/registry.ts";
import { readChosen, refuseWhere, withChosenRows } from "../tasks/where.ts";
import { isStored, storedAmong } from "./stored.ts";
import { runTablesOf } from "./tables.ts";

/** By name. The first is the baseline, and a Map keeps the order of names that are numbers. */
type Runs<Data> = Record<string, Data | StoredDocument> | Map<string, Data | StoredDocument>;

/** A parsed metrics.json, or entry of history/. */
type StoredDocument = { formatVersion: number };

type DataFor<Task> =
  Task extends TaskDefinition<infer Id, infer _Settings, infer Truth, infer Run>
    ? { task: Id; runs: Runs<Run> } & (TableData extends Truth ? { truth?: Truth } : { truth: Truth })
    : never;

/** The keys of report.yaml, with data in place of paths. */
export type Evaluation = Omit<AllSettings, "task" | "positive" | "keep" | "formulas"> & {
  positive?: string | number | boolean;
  title?: string;
  /** The language of the report's sentences. The default is "en". */
  lang?: string;
  /** For a forecast: the past values of each series. */
  training?: TableData;
  /** False leaves out intervals and tests, which take most of the time. */
  intervals?: boolean;
} & DataFor<RegisteredTask>;

export type LibraryReport = Report & { task: TaskId | "suite" };

/** The same for a task of your own. */
export type PluginEvaluation = Omit<Evaluation, "task" | "truth" | "runs"> & {
  task: DeclaredTask;
  truth?: TableData;
  runs: Runs<TableData>;
};

/** The report that `evalbook metrics --json` would print for this data. Throws an InputError where it would exit 2. */
export function evaluate(evaluation: Evaluation): LibraryReport;
export function evaluate(evaluation: PluginEvaluation): Report;
export function evaluate(evaluation: Evaluation | PluginEvaluation): Report {
  if (typeof evaluation.task !== "function") return reportOf(evaluation as Evaluation);
  const plugin = pluginOf(evaluation.task);
  const earlier = usePlugins([plugin]);
  try {
    return reportOf({ ...evaluation, task: plugin.id } as Evaluation);
  } finally {
    usePlugins(earlier);
  }
}

function reportOf({
  task,
  truth,
  training,
  runs,
  title = task,
  lang,
  intervals,
  ...others
}: Evaluation): LibraryReport {
  if (!taskIds().includes(task))
    throw new InputError(`\`task\` is ${quote(String(task))}.`, `Use one of ${taskIds().join(", ")}.`);
  const locale = localeFor(lang);
  const given: [string, unknown][] = runs instanceof Map ? [...runs] : Object.entries(runs ?? {});
  const names = given.map(([name]) => String(name));
  const listed = publicNames(names).map((name, index): [string, unknown] => [name, given[index][1]]);
  if (!listed.length) throw new InputError("`runs` is empty.", "Give each run a name, as in `runs: { model: data }`.");
  const stated = withPublicChoices(checked(others), names);
  if (intervals === false && stated.gates?.length)
    throw new InputError("gates cannot be checked with `intervals: false`.", "Remove one of the two.");
  const settings = {
    ...stated,
    task,
    keep: keptColumns(stated),
    formulas: formulasOf(undefined, stated, locale),
  };
  refuseZeroForMissing(task, settings);
  const { readArrays, readTables } = taskCalled(task).in(locale);
  const named = listed.filter((run) => !isStored(run));
  const stored = storedAmong(listed, task);
  const last = stored[stored.length - 1];
  const warned = (study: Study, own: Settings): Study => ({
    ...study,
    warnings: [...study.warnings, ...unusedSettingWarnings(study, { ...own, training })],
  });
  const tables = (): RunTables[] =>
    withChosenRows(runTablesOf(truth as TableData, named as [string, TableData][], settings, training), settings);
  const ofTables = (given: RunTables[], own: Settings): Study =>
    warned(readChosen(unmixed(given, own), own, readTables as never), own);
  const withRows = (): Study => {
    if (readArrays) refuseWhere(settings, task);
    if (readArrays) return warned(readArrays(truth, named, settings), settings);
    return datasetColumnOf(settings) === undefined
      ? ofTables(tables(), settings)
      : readDatasets(tables(), settings, ofTables, locale);
  };
  const study = named.length
    ? withTeamMetrics(withRows(), undefined, settings)
    : warned(studyWithoutRows(last.run, locale, taskCalled(task).in(locale), last.report), settings);
  // A table may hold several runs, and a stored run that follows all the tables follows all of those.
  const placed = stored.map(({ run, id, place }) =>
    placedRun(run, id, place === named.length ? study.samples.length : place),
  );
  const past = { runs: placed, history: [], originOf: originsIn(study, stated, truth !== undefined) };
  const report = buildReport(study, { id: task, title }, { ...settings, intervals, past });
  report.warnings.push(...teamWarnings(report, undefined, settings, locale));
  addStoredAbout(report, stored.find(({ id }) => id === report.candidate)?.report);
  return publishedReport(report) as LibraryReport;
}

/** Masks, boxes and judgements are known by their file's hash, so stored results on those are told apart by their size alone. */
function originsIn({ samples }: Study, settings: Settings, hasOwnTruth: boolean): (id: string) => Origin {
  const defining = Object.fromEntries(Object.entries(settings).filter(([key]) => definesMetrics(key)));
  return (id) => {
    const sample = samples.find((own) => own.id === id);
    return { settings: defining, testSet: sample && (sample.truths || !hasOwnTruth) ? testSetOf(sample) : undefined };
  };
}

/** Callers in plain JavaScript have no compiler to catch a misspelt key. */
function checked(settings: object): Settings {
  const known = Object.keys(schemas().settingKeys);
  const unknown = Object.keys(settings).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    const remedy = `${didYouMean(unknown, known)}The settings are ${known.join(", ")}.`;
    throw new InputError(`${quote(unknown)} is not a setting.`, remedy);
  }
  const parsed = z.object(schemas().settingKeys).partial().safeParse(settings);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new InputError(`\`${path.join(".")}\` cannot be used.`, `${message}.`);
  }
  const { classes, ...others } = parsed.data;
  if (typeof classes === "string" || (classes && new Set(classes).size < classes.length))
    throw new InputError("`classes` is not a list of different names.", "Give each class number one name of its own.");
  return { ...others, classes };
}
