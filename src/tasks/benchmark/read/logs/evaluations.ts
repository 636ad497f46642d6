// Which logs are one run, which are different runs, and which have been replaced.
import { publicNames, withoutSecrets } from "../../../../core/run-names.ts";
import type { InputFile } from "../../../../io/input-file.ts";
import { phrases } from "../../../../locales/phrases.ts";
import { cellOf, isRecord } from "../../../../table/values/cell.ts";
import { compareLabels } from "../../../../table/values/labels.ts";
import type { RunLog } from "./run-log.ts";

const say = phrases.benchmark;

/** Settings by name, as text. One that is absent has its default. */
export type Setup = Record<string, string>;

/** What one start of a tool wrote for one model. */
export interface Evaluation {
  model: string;
  /** A difference in these makes another model, as another checkpoint does. */
  modelArguments: Setup;
  /** These may differ from task to task. They make another run where one task was run under two of them. */
  setup: Setup;
  /** Each subtask with its samples' file, and the settings that are its alone. */
  subtasks: Map<string, { file: InputFile; setup: Setup }>;
  /** Sorts by time. */
  date: string;
  isFinished: boolean;
}

/** Where a model runs, how fast and with whose key, which changes none of its answers. */
const OPERATIONAL =
  /^(device(_map)?|(max_)?batch(_size)?|parallelize|\w+_parallel_size|gpu_memory_utilization|trust_remote_code|cache(_dir|_prompt)?|num_concurrent|(max|adaptive)_connections|max_retries|(attempt_)?timeout|(api_)?key|(hf_|auth_)?token)$/;

export function setupOf(settings: unknown): Setup {
  const entries = Object.entries(isRecord(settings) ? settings : {}).filter(([key]) => !OPERATIONAL.test(key));
  const written = entries.map(([key, value]) => [key, cellOf(value)]);
  return Object.fromEntries(written.filter(([, text]) => !/^(|\{\}|\[\])$/.test(text)));
}

/** Reads each run from the evaluations that count for it, which `read` gets oldest first. */
export async function readRuns<Own extends Evaluation>(
  evaluations: Own[],
  newRun: () => RunLog,
  read: (counted: Own[], run: RunLog) => Promise<void>,
): Promise<Map<string, RunLog>> {
  const parts = [...new Set(evaluations.map(({ model }) => model))].flatMap((model) => {
    const runs = runsOf(evaluations.filter((own) => own.model === model));
    const labels = labelsOf(runs);
    return runs.map((own, index) => ({ name: [withoutSecrets(model), ...labels[index]].join(" "), own }));
  });
  const names = publicNames(parts.map(({ name }) => name));
  const runs = new Map<string, RunLog>();
  for (const [index, { own }] of parts.entries()) {
    const run = newRun();
    await read(withoutReplaced(own, run), run);
    runs.set(names[index], run);
  }
  return runs;
}

function fileNames({ subtasks }: Evaluation): string[] {
  return [...new Set([...subtasks.values()].map(({ file }) => file.baseName))];
}

function differingKeys(first: Setup, second: Setup): string[] {
  return Object.keys({ ...first, ...second }).filter((key) => first[key] !== second[key]);
}

function sharedSubtasks(first: Evaluation, second: Evaluation): string[] {
  return [...first.subtasks.keys()].filter((subtask) => second.subtasks.has(subtask));
}

/** One model's evaluations as runs, each oldest first. */
function runsOf<Own extends Evaluation>(evaluations: Own[]): Own[][] {
  const isSameModel = (first: Own, second: Own): boolean =>
    !differingKeys(first.modelArguments, second.modelArguments).length;
  const varied = new Set(
    evaluations.flatMap((first, index) =>
      evaluations
        .slice(0, index)
        .filter((second) => isSameModel(first, second) && sharedSubtasks(first, second).length)
        .flatMap((second) => differingKeys(first.setup, second.setup)),
    ),
  );
  const isSameRun = (first: Own, second: Own): boolean =>
    isSameModel(first, second) &&
    !differingKeys(first.setup, second.setup).some((key) => varied.has(key)) &&
    sharedSubtasks(first, second).every(
      (subtask) =>
        !differingKeys(first.subtasks.get(subtask)?.setup ?? {}, second.subtasks.get(subtask)?.setup ?? {}).length,
    );
  const runs: Own[][] = [];
  for (const evaluation of evaluations.toSorted((first, second) => compareLabels(first.date, second.date))) {
    const run = runs.findLast((own) => own.every((other) => isSameRun(other, evaluation)));
    if (run) run.push(evaluation);
    else runs.push([evaluation]);
  }
  return runs;
}

/** For each of a model's runs, the fewest settings that tell it from the others. */
function labelsOf(runs: Evaluation[][]): string[][] {
  const isShared = (subtask: string): boolean =>
    runs.filter((run) => run.some(({ subtasks }) => subtasks.has(subtask))).length > 1;
  const setups = runs.map((run) =>
    run.flatMap(({ modelArguments, setup, subtasks }): Setup[] => [
      modelArguments,
      ...[...subtasks].flatMap(([subtask, own]) => (isShared(subtask) ? [own.setup] : [])),
      setup,
    ]),
  );
  let labels: string[][] = runs.map(() => []);
  const count = (own: string[][]): number => new Set(own.map(String)).size;
  const keys = [...new Set(setups.flat().flatMap(Object.keys))];
  // A folder's name says least, since it may be only where a task was put.
  for (const key of [...keys.filter((own) => own !== "folder"), "folder"]) {
    const values = setups.map((own) => [...new Set(own.flatMap((setup) => setup[key] ?? []))].sort().join("+"));
    const longer = labels.map((own, run) => [...own, ...(values[run] ? [labelOf(key, values[run], values)] : [])]);
    if (count(longer) > count(labels)) labels = longer;
  }
  return labels;
}

/** An argument may be a prompt or a key, which is not published. */
export function isPlain(key: string, value: string): boolean {
  return /^[\w.+-]{0,40}$/.test(value) && withoutSecrets(`${key}=${value}`) === `${key}=${value}`;
}

function labelOf(key: string, value: string, all: string[]): string {
  return all.every((own) => isPlain(key, own))
    ? `${key}=${value}`
    : `${key} ${[...new Set(all.filter(Boolean))].indexOf(value) + 1}`;
}

/** Where a subtask was run again, the latest evaluation that finished counts, and none of the earlier one. */
function withoutReplaced<Own extends Evaluation>(evaluations: Own[], run: RunLog): Own[] {
  const counted = new Set<Own>();
  const [replaced, leftOver, failed]: string[][] = [[], [], []];
  for (const own of evaluations
    .toReversed()
    .sort((first, second) => Number(second.isFinished) - Number(first.isFinished))) {
    const rivals = [...counted].filter((other) => sharedSubtasks(own, other).length);
    if (!rivals.length) counted.add(own);
    else if (evaluations.indexOf(own) > evaluations.indexOf(rivals[0])) failed.push(...fileNames(own));
    else {
      for (const [subtask, { file }] of own.subtasks)
        (rivals.some(({ subtasks }) => subtasks.has(subtask)) ? replaced : leftOver).push(file.baseName);
    }
  }
  if (replaced.length) run.warn("older-logs", say.warnings.olderLogs({ files: [...new Set(replaced)] }));
  if (leftOver.length) run.warn("older-logs", say.warnings.earlierTasks({ files: [...new Set(leftOver)] }));
  if (failed.length) run.warnIncomplete("log-status", say.warnings.failedRerun({ files: failed }));
  return evaluations.filter((own) => counted.has(own));
}
