import { InputError } from "../core/errors.ts";
import { lazy } from "../core/lazy.ts";
import type { Settings } from "../core/settings.ts";
import { pasteable, quote } from "../core/wording.ts";
import type { Inputs } from "../engine/definition.ts";
import { DESIGN_ROLES } from "../engine/kept-columns.ts";
import { type Study, unusedSetting } from "../engine/task.ts";
import type { Locale } from "../locales/locale.ts";
import { inEnglish, type Phrase, phrases } from "../locales/phrases.ts";
import type { Warning } from "../results/report.ts";
import { isSummed } from "../table/reduced/sums.ts";
import type { RunTables } from "../table/roles/roles.ts";
import { MissingColumnError } from "../table/roles/roles.ts";
import { unmixed } from "../table/rows/mixed-rows.ts";
import { withAdvice } from "./advice.ts";
import { datasetColumnOf, readDatasets } from "./datasets.ts";
import { refuseUnsplitRuns, withRunsSplit } from "./long-tables.ts";
import { type AnyTask, refuseZeroForMissing, TASKS, taskCalled, taskIds } from "./registry.ts";
import { readChosen, refuseWhere, withChosenRows } from "./where.ts";

/** Recognises a report's task, unless it is stated, and has that task read the files. */
export async function readInputs(given: Inputs, locale: Locale): Promise<Study> {
  const inputs = await withRunsSplit(given);
  const { truth, training, runs, settings, attributes } = inputs;
  const asGiven = async (): Promise<RunTables[]> => {
    const read: RunTables[] = [];
    for (const { id, source, columns } of runs)
      read.push({
        id,
        columns,
        ignore: settings.ignore,
        truth: await truth?.table(),
        training: await training?.table(),
        table: await source.table(),
      });
    return withChosenRows(read, settings);
  };
  if (datasetColumnOf(settings) !== undefined) {
    const read = (tables: RunTables[], own: Settings): Study =>
      readChosen(unmixed(tables, own), own, (...chosen) => studyOfTables(...chosen, locale), attributes);
    return readDatasets(await asGiven(), settings, read, locale);
  }
  const tables = lazy(async () => unmixed(await asGiven(), settings));
  const read = async (): Promise<[Phrase, Study]> => {
    const [found, why] = namedTask(settings) ?? (await claimFiles(inputs)) ?? claimTables(await tables(), settings);
    const task = found.in(locale);
    refuseZeroForMissing(task.id, settings);
    const ofFiles = await task.readFiles?.(inputs);
    if (ofFiles) refuseWhere(settings, task.id);
    return [why, ofFiles ?? readChosen(await tables(), settings, task.readTables as never, attributes)];
  };
  const [why, study] = await read().catch(async (error) => {
    throw error instanceof MissingColumnError && !settings.task
      ? withAdvice(error, await tables().catch(() => Promise.reject(error)), settings)
      : error;
  });
  refuseUnsplitRuns(inputs);
  return withNotes(study, why, { ...settings, training }, runs);
}

type Claim = [task: AnyTask, why: Phrase];

/** For one data set of a suite. */
function studyOfTables(tables: RunTables[], settings: Settings, locale: Locale): Study {
  const [found, why] = namedTask(settings) ?? claimTables(tables, settings);
  const { id, readTables } = found.in(locale);
  refuseZeroForMissing(id, settings);
  if (!readTables)
    throw new InputError(`\`columns.dataset\` splits tables, and ${id} reads none.`, "List reports under `suite`.", {
      setting: "columns",
    });
  return withNotes(readTables(tables, settings), why, { ...settings, training: tables[0].training }, tables);
}

/** Says why the task was chosen, and which settings it has no use for. */
function withNotes(
  study: Study,
  why: Phrase,
  settings: Settings & { training?: unknown },
  runs: Pick<Settings, "columns">[],
): Study {
  for (const { samples, task } of [study, ...(study.datasets ?? []).map((own) => own.study)])
    for (const sample of samples) sample.readings = [{ subject: "task", source: task.id, why }, ...sample.readings];
  study.warnings.push(
    ...unusedSettingWarnings(
      study,
      settings,
      runs.map(({ columns }) => columns),
    ),
  );
  return study;
}

function namedTask({ task }: Settings): Claim | undefined {
  return task ? [taskCalled(task), phrases.engine.taskWasNamed] : undefined;
}

async function claimFiles(inputs: Inputs): Promise<Claim | undefined> {
  for (const task of TASKS) {
    const why = await task.recogniseFiles?.(inputs);
    if (why) return [task, why];
  }
  return undefined;
}

function claimTables(tables: RunTables[], settings: Settings): Claim {
  if (tables.some(({ table }) => isSummed(table))) return [taskCalled("regression"), phrases.sql.whyRegression];
  for (const task of TASKS.toSorted(
    (first, second) => Number(first.isFallback ?? 0) - Number(second.isFallback ?? 0),
  )) {
    const why = task.recogniseTables?.(tables, settings);
    if (why) return [task, why];
  }
  throw new InputError(
    "these files are not the results of a task that evalbook can evaluate.",
    `It knows ${taskIds().join(", ")}. If they are one of these, say so with \`task\` in report.yaml (or --task).`,
    { file: tables[0].table.file },
  );
}

/** The settings that this task does not read, and the named columns that no run used. `choices` holds each run's own. */
export function unusedSettingWarnings(
  { task, samples, independent, joint }: Study,
  settings: Settings & { training?: unknown },
  choices = [settings.columns],
): Warning<Phrase>[] {
  const keys = Object.entries(settings).flatMap(([key, value]) => {
    const readers = TASKS.filter((own) => own.uses.includes(key as never) || key in (own.settings ?? {})).map(
      ({ id }): string => id,
    );
    if (value === undefined || !readers.length || readers.includes(task.id)) return [];
    if (key === "ignore" && value !== "none") throw unheeded("ignore", `a ${task.id} report leaves out no label`, key);
    return unusedSetting(key, phrases.unused.forOtherTasks({ tasks: readers, task: task.id }));
  });
  const readings = samples.flatMap((sample) => sample.readings);
  const isUsed = (role: string, name: string): boolean =>
    (DESIGN_ROLES.includes(role) && (!(independent || joint) || role === "cluster" || (joint && role === "unit"))) ||
    (role === "time" && settings.columns?.time !== undefined) ||
    readings.some(
      ({ subject, source }) => subject === role || (role === "prediction" && inEnglish(source).includes(quote(name))),
    );
  const named = new Map(choices.flatMap((columns = {}) => Object.entries(columns)));
  const roles = [...named].flatMap(([role, choice]) => {
    const [name] = [choice ?? "none"].flat();
    if (name === "none" || isUsed(role, name)) return [];
    const setting = `columns: {${role}: ${pasteable(name)}}`;
    const why = phrases.unused.noSuchRole({ task: task.id, role });
    if (role === "weight" || role === "count") throw unheeded(setting, inEnglish(why), "columns");
    return unusedSetting(setting, why);
  });
  return [...keys, ...roles];
}

/** For a setting that says how much each unit counts. Without it, every number would answer another question. */
function unheeded(name: string, why: string, setting: string): InputError {
  return new InputError(`\`${name}\` cannot be applied, because ${why}.`, "Remove it to score all the data alike.", {
    setting,
  });
}
