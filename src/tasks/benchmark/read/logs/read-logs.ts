import { InputError, inputErrorsIn } from "../../../../core/errors.ts";
import type { Inputs } from "../../../../engine/definition.ts";
import type { ReadRuns } from "../../../../engine/task.ts";
import { unusedSetting } from "../../../../engine/task.ts";
import type { InputFile, Source } from "../../../../io/input-file.ts";
import { isNamedAsLog } from "../../../../io/log-names.ts";
import { type Phrase, phrases } from "../../../../locales/phrases.ts";
import { withDistinctIds } from "../../../../table/rows/split-runs.ts";
import type { BenchmarkSettings, Units } from "../../units.ts";
import type { Attempts } from "../attempts.ts";
import { isNamed, namesPredictions } from "../recognise.ts";
import { benchmarkStudy, needsNoTruth } from "../study.ts";
import { attemptsInTable } from "../table-attempts.ts";
import { withDatasets } from "./datasets.ts";
import { inspect } from "./inspect.ts";
import { isZipped } from "./inspect-files.ts";
import { lmEval } from "./lm-eval.ts";
import type { LogFormat } from "./log-format.ts";
import { promptfoo } from "./promptfoo.ts";
import type { Layout, RunLog } from "./run-log.ts";
import { SUBTASK, TASK_GROUP } from "./run-log.ts";

const say = phrases.benchmark;

const FORMATS = [inspect, promptfoo, lmEval];
const MAY_BE_LOG = /^(eval|json|jsonl|ndjson|)$/;
/** Whether a source holds logs is told from this many files, since a folder of a table's parts may be large. */
const MOST_TRIED = 8;

interface Logs {
  format: LogFormat;
  files: InputFile[];
  companions: InputFile[];
}

export async function whyLogs({ truth, runs }: Inputs): Promise<Phrase | undefined> {
  const [{ source, columns }] = runs;
  if (isNamed(columns, "outcome")) return say.why.outcomeNamed;
  if (truth || namesPredictions(columns)) return undefined;
  const logs = await logsIn(source);
  return logs && say.why.isLog({ tool: logs.format.tool });
}

/** Nothing where every run is a table. `notKept` is the cell for a text that a long log had no room for. */
export async function readLogs(
  { truth, runs, settings }: Inputs<BenchmarkSettings>,
  notKept: string,
): Promise<ReadRuns<Units> | undefined> {
  if (truth) throw needsNoTruth();
  const found: (Logs | undefined)[] = [];
  for (const { source } of runs) found.push(await logsIn(source));
  if (!found.some(Boolean)) return undefined;

  const read: (Map<string, RunLog> | undefined)[] = [];
  for (const logs of found)
    read.push(logs && withoutEmpty(await logs.format.read(logs.files, settings, logs.companions)));
  const layout = layoutOf(read.flatMap((logs) => [...(logs?.values() ?? [])]));
  const parts: [string, Attempts[]][] = [];
  for (const [index, { id, source, columns }] of runs.entries()) {
    const logs = read[index];
    const attempts = logs
      ? [...logs].map(([name, log]) => log.finish(logs.size === 1 ? id : name, source.name, columns, layout, notKept))
      : attemptsInTable({ id, columns, table: await source.table() }, settings);
    parts.push([id, attempts]);
  }
  const all = withDistinctIds(parts);
  const study = benchmarkStudy(all, settings);
  if (settings.attempts) study.warnings.push(unusedSetting("attempts", say.attemptsOfLogs));
  return found.every(Boolean) ? withDatasets({ ...study, slices: layout.slices }, all, layout, settings) : study;
}

/** A run that failed before its first score must not keep the others of its file or folder from being read. */
function withoutEmpty(runs: Map<string, RunLog>): Map<string, RunLog> {
  const empty = [...runs].filter(([, log]) => log.isEmpty).map(([name]) => name);
  const others = new Map([...runs].filter(([name]) => !empty.includes(name)));
  const last = [...others.values()].at(-1);
  if (!last || !empty.length) return runs;
  const message = say.warnings.emptyRuns({ runs: empty, count: empty.length });
  // The last run is the candidate, and another must not pass its gates.
  if (last === [...runs.values()].at(-1)) last.warn("log-status", message);
  else last.warnIncomplete("log-status", message);
  return others;
}

function layoutOf(logs: RunLog[]): Layout {
  const [reducer, ...others] = new Set(logs.flatMap(({ reducers }) => (reducers.size ? [...reducers] : "mean")));
  const slices = logs.flatMap((log) => log.slices);
  const reduced = logs.flatMap(({ reductions }) => [...reductions]);
  const first = new Map(reduced.toReversed());
  const unlike = reduced.filter(([name, { how }]) => first.get(name)?.how !== how).map(([name]) => name);
  return {
    unlike,
    datasets: datasetsOf(logs),
    slices: [TASK_GROUP, SUBTASK].filter((name) => slices.includes(name)),
    reducer: others.length || unlike.length || reducer === "mean" ? undefined : reducer,
  };
}

/** A group that one run's log states holds for all the runs. */
function datasetsOf(logs: RunLog[]): Layout["datasets"] {
  const groups = logs
    .flatMap((log) => log.groups)
    .sort((first, second) => second.subtasks.length - first.subtasks.length);
  const labelOf = (subtask: string): string =>
    groups.find(({ subtasks }) => subtasks.includes(subtask))?.name ?? subtask;
  const subtasks = logs.map((log) => log.subtaskNames);
  if (!subtasks.some((own) => new Set(own.map(labelOf)).size > 1)) return undefined;
  return new Map(subtasks.flat().map((subtask) => [subtask, labelOf(subtask)]));
}

/** The logs among a source's files, if it holds any. */
async function logsIn(source: Source): Promise<Logs | undefined> {
  const candidates = source.files.filter(({ extension }) => MAY_BE_LOG.test(extension));
  const formatOf = async (file: InputFile): Promise<LogFormat | undefined> => {
    const opening = await openingOf(file);
    return FORMATS.find((format) => format.recognises(file, opening));
  };
  const looksLikeLog = ({ baseName }: InputFile): number => Number(isNamedAsLog(baseName));
  for (const first of candidates
    .toSorted((one, other) => looksLikeLog(other) - looksLikeLog(one))
    .slice(0, MOST_TRIED)) {
    const format = await formatOf(first);
    if (!format) continue;
    const logs: Logs = { format, files: [], companions: [] };
    for (const file of candidates) {
      const own = await formatOf(file);
      if (own === format) logs.files.push(file);
      // People and tools keep other JSON beside their logs, such as settings and indexes.
      else if (
        own ||
        looksLikeLog(file) ||
        /l$/.test(file.extension) ||
        (file.extension && !(await openingOf(file)).trim())
      )
        throw new InputError(
          `this is not a log of ${format.tool}, as ${first.name} is.`,
          "It may be empty or cut off. Remove it, or name the logs with a pattern such as logs/*.eval.",
          { file: file.name },
        );
    }
    for (const file of source.companions) if ((await formatOf(file)) === format) logs.companions.push(file);
    return logs;
  }
  return undefined;
}

/** What is wrong with a file that is not text is for its own reader to say. */
async function openingOf(file: InputFile): Promise<string> {
  try {
    return isZipped(file) ? "" : await file.opening();
  } catch (error) {
    if (inputErrorsIn(error).length) return "";
    throw error;
  }
}
