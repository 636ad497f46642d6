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
import type { RunTables } from "../table/roles/roles.ts";
import { MissingColumnError } from "../table/roles/roles.ts";
import { unmixed } from "../table/rows/mixed-rows.ts";
import { withAdvice } from "./advice.ts";
import { refuseUnsplitRuns, withRunsSplit } from "./long-tables.ts";
import { type AnyTask, refuseZeroForMissing, TASKS, taskCalled, taskIds } from "./registry.ts";

/** Recognises a report's task, unless it is stated, and has that task read the files. */
export async function readInputs(given: Inputs, locale: Locale): Promise<Study> {
  const inputs = await withRunsSplit(given);
  const { truth, training, runs, settings } = inputs;
  const tables = lazy(async () => {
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
    return unmixed(read, settings);
  });
  const read = async (): Promise<[AnyTask, Phrase, Study]> => {
    const [found, why] = settings.task
      ? [taskCalled(settings.task), phrases.engine.taskWasNamed]
      : await recognise(inputs, tables);
    const task = found.in(locale);
    refuseZeroForMissing(task.id, settings);
    return [task, why, (await task.readFiles?.(inputs)) ?? (task.readTables?.(await tables(), settings) as Study)];
  };
  const [task, why, study] = await read().catch(async (error) => {
    throw error instanceof MissingColumnError && !settings.task
      ? withAdvice(error, await tables().catch(() => Promise.reject(error)), settings)
      : error;
  });
  refuseUnsplitRuns(inputs);
  for (const sample of study.samples) sample.readings = [{ subject: "task", source: task.id, why }, ...sample.readings];
  study.warnings.push(
    ...unusedSettingWarnings(
      study,
      { ...settings, training },
      runs.map(({ columns }) => columns),
    ),
  );

  return study;
}

async function recognise(
  inputs: Inputs,
  readTables: () => Promise<RunTables[]>,
): Promise<[task: AnyTask, why: Phrase]> {
  for (const task of TASKS) {
    const why = await task.recogniseFiles?.(inputs);
    if (why) return [task, why];
  }
  const tables = await readTables();
  for (const task of TASKS.toSorted(
    (first, second) => Number(first.isFallback ?? 0) - Number(second.isFallback ?? 0),
  )) {
    const why = task.recogniseTables?.(tables, inputs.settings);
    if (why) return [task, why];
  }
  throw new InputError(
    "these files are not the results of a task that evalbook can evaluate.",
    `It knows ${taskIds().join(", ")}. If they are one of these, say so with \`task\` in report.yaml (or --task).`,
    { file: inputs.runs[0].source.name },
  );
}

/** The settings that this task does not read, and the named columns that no run used. `choices` holds each run's own. */
export function unusedSettingWarnings(
  { task, samples, independent }: Study,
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
    (DESIGN_ROLES.includes(role) && (!independent || role === "cluster")) ||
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
