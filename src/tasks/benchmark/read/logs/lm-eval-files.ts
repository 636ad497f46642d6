// The files of lm-evaluation-harness as evaluations: the samples of each task, with the results file that describes them.
import type { SourceLocation } from "../../../../core/errors.ts";
import { InputError } from "../../../../core/errors.ts";
import type { InputFile } from "../../../../io/input-file.ts";
import { eachJsonLine } from "../../../../io/json/json-lines.ts";
import { eachJsonValue } from "../../../../io/json/json-values.ts";
import { stampOf } from "../../../../io/log-names.ts";
import { cellOf, isRecord } from "../../../../table/values/cell.ts";
import type { Evaluation, Setup } from "./evaluations.ts";
import { setupOf } from "./evaluations.ts";
import type { Json } from "./log-format.ts";

export const TOOL = "lm-evaluation-harness";

const RESULTS_KEYS =
  "results group_subtasks configs versions n-shot n-samples higher_is_better config date model_name model_name_sanitized system_instruction_sha chat_template_sha fewshot_as_multiturn";
/** The arguments that name a model, in the order in which the harness tries them. */
const NAMING_ARGUMENTS = ["peft", "delta", "pretrained", "model", "path", "engine"];

export interface Results {
  file: InputFile;
  stated: Json;
  /** The tasks whose samples are in this very file, as `simple_evaluate` returns them. */
  embedded: Set<string>;
}

export interface HarnessEvaluation extends Evaluation {
  results?: Results;
}

export function isSamples(opening: string): boolean {
  if (!/^\s*(\[\s*)?\{/.test(opening) || !/"doc_id":/.test(opening) || isResults(opening)) return false;
  // A long first record can end beyond the opening.
  return (
    /"filtered_resps":/.test(opening) ||
    (/^\s*(\[\s*)?\{\s*"doc_id": ?\d+,\s*"doc":/.test(opening) && !/\}[\r\n]+\{/.test(opening))
  );
}

export function isResults(opening: string): boolean {
  return /^\s*\{\s*"results":\s*\{\s*"[^"]+":\s*\{/.test(opening) && /"[^",]+,[^",]+":\s*[\d"N-]/.test(opening);
}

export async function eachSample(
  file: InputFile,
  onSample: (sample: Json, location: SourceLocation, subtask?: string) => void,
): Promise<void> {
  const opening = await file.opening();
  const isList = opening.trimStart().startsWith("[");
  if (!isList && !isResults(opening))
    return eachJsonLine(file, (record, line) => onSample(record, { file: file.name, line }));
  let position = 0;
  await eachJsonValue(file, [isList ? "$.*" : "$.samples.*.*"], ({ value, stack }) =>
    onSample(value, { file: file.name, part: { record: ++position } }, isList ? undefined : String(stack[2].key)),
  );
}

/** Also the results files that have no samples. */
export async function evaluationsIn(
  files: InputFile[],
): Promise<{ evaluations: HarnessEvaluation[]; bare: Results[] }> {
  const [allResults, samples]: [Results[], InputFile[]] = [[], []];
  for (const file of files) {
    if (isResults(await file.opening())) allResults.push(await readResults(file));
    else samples.push(file);
  }
  const found = new Map<string, HarnessEvaluation>();
  const add = (file: InputFile, subtask: string, results: Results | undefined, prefix = ""): void => {
    const key = results ? results.file.path : [folderOf(file), stampOf(file.baseName), prefix].join();
    const evaluation = found.get(key) ?? evaluationOf(file, results, prefix);
    if (evaluation.subtasks.has(subtask)) {
      const problem = `this file and ${evaluation.subtasks.get(subtask)?.file.name} are samples of one task and one run.`;
      throw new InputError(problem, "Remove one of them.", { file: file.name });
    }
    found.set(key, evaluation);
    evaluation.subtasks.set(subtask, { file, setup: taskSetupOf(results?.stated, subtask) });
  };
  for (const file of samples) add(file, ...placeOf(file, allResults));
  const used = new Set([...found.values()].map(({ results }) => results));
  const unused = allResults.filter((results) => !used.has(results));
  for (const results of unused) for (const subtask of results.embedded) add(results.file, subtask, results);
  const evaluations = [...found.values()];
  await addSetupFromSamples(evaluations.filter(({ results }) => !results));
  return { evaluations, bare: unused.filter(({ embedded }) => !embedded.size) };
}

async function readResults(file: InputFile): Promise<Results> {
  const results: Results = { file, stated: {}, embedded: new Set() };
  const paths = [...RESULTS_KEYS.split(" ").map((key) => `$.${key}`), "$.samples.*.*"];
  await eachJsonValue(file, paths, ({ key, value, stack }) => {
    if (stack.length === 1) results.stated[key as string] = value;
    else results.embedded.add(String(stack[2].key));
  });
  return results;
}

function folderOf({ path, baseName }: InputFile): string {
  return path.slice(0, -baseName.length - 1);
}

/**
 * A samples file's task and results file, which has the same time stamp. Before version 0.4.3 there was no stamp, and the
 * task's name came after the model's arguments.
 */
function placeOf(file: InputFile, all: Results[]): [subtask: string, results?: Results, prefix?: string] {
  const stamp = stampOf(file.baseName);
  const stem = file.baseName
    .replace(/\.jsonl?(\.gz)?$/i, "")
    .replace(`_${stamp}`, "")
    .replace(/^samples_/, "");
  const beside = all.filter((own) => folderOf(own.file) === folderOf(file));
  const stamped = beside.filter((own) => stampOf(own.file.baseName) === stamp);
  if (stamp) return [stem, stamped.find(({ stated }) => stated.results?.[stem])];
  const matches = stamped.flatMap((results) =>
    Object.keys(results.stated.results)
      .filter((task) => stem === task || stem.endsWith(`_${task}`))
      .map((task) => ({ task, results, prefix: stem.slice(0, Math.max(0, stem.length - task.length - 1)) })),
  );
  const own = matches.filter(
    ({ results, prefix }) => !prefix || prefix === cellOf(results.stated.config?.model_args).replace(/[/=]/g, "__"),
  );
  if (own.length === 1) return [own[0].task, own[0].results];
  const [longest] = matches.toSorted((first, second) => second.task.length - first.task.length);
  return longest ? [longest.task, undefined, longest.prefix] : [stem];
}

function argumentsOf(written: unknown): Setup {
  if (typeof written !== "string") return setupOf(written);
  return setupOf(Object.fromEntries(written.split(",").map((pair) => pair.trim().split(/=(.*)/s, 2))));
}

export function modelOf({ model_name, config }: Json): string {
  const given = argumentsOf(config?.model_args);
  return cellOf(model_name) || (NAMING_ARGUMENTS.map((key) => given[key]).find(Boolean) ?? "");
}

function evaluationOf(file: InputFile, results: Results | undefined, prefix: string): HarnessEvaluation {
  const { config = {}, ...stated } = results?.stated ?? {};
  const folders = file.name.split("/").slice(0, -1);
  const stamp = stampOf(file.baseName);
  return {
    results,
    model: (results && modelOf(results.stated)) || prefix || (folders.at(-1) ?? "model"),
    modelArguments: setupOf({ ...argumentsOf(config.model_args), backend: config.model }),
    setup: setupOf({
      ...argumentsOf(config.gen_kwargs),
      limit: config.limit,
      chat_template: stated.chat_template_sha && `#${stated.chat_template_sha}`,
      system_instruction: stated.system_instruction_sha && `#${stated.system_instruction_sha}`,
      fewshot_as_multiturn: stated.fewshot_as_multiturn || undefined,
      seed: config.random_seed,
      numpy_seed: config.numpy_seed,
      torch_seed: config.torch_seed,
      fewshot_seed: config.fewshot_seed,
      output: results?.file.baseName.replace(`_${stamp}`, "").replace(/\.json(\.gz)?$/, ""),
      folder: folders
        .filter((name) => name !== stated.model_name_sanitized)
        .slice(folders.length > 2 ? 1 : 0)
        .join("+"),
    }),
    subtasks: new Map(),
    date: stamp ?? cellOf(stated.date),
    isFinished: true,
  };
}

function taskSetupOf(stated: Json, subtask: string): Setup {
  const config = stated?.configs?.[subtask];
  const text = (key: string): unknown => config?.[key] && cellOf(config[key]).replace(/ at 0x[\da-f]+/g, "");
  return setupOf({
    shots: stated?.["n-shot"]?.[subtask] ?? config?.num_fewshot,
    version: stated?.versions?.[subtask],
    questions: stated?.["n-samples"]?.[subtask]?.effective,
    ...(isRecord(config?.generation_kwargs) ? config.generation_kwargs : {}),
    prompt: [text("description"), text("doc_to_text"), text("doc_to_choice")].filter(Boolean),
    data: [text("dataset_path"), text("dataset_name"), text("test_split")].filter(Boolean),
  });
}

/** Without a results file, only the samples can show that a task was run again with another limit or prompt. */
async function addSetupFromSamples(evaluations: HarnessEvaluation[]): Promise<void> {
  for (const own of evaluations) {
    for (const [subtask, task] of own.subtasks) {
      if (!evaluations.some((other) => other !== own && other.model === own.model && other.subtasks.has(subtask)))
        continue;
      const ids = new Set<unknown>();
      let prompt = "";
      await eachSample(task.file, (sample) => {
        ids.add(sample?.doc_id);
        if (sample?.doc_id === 0) prompt = cellOf(sample.prompt_hash);
      });
      task.setup = setupOf({ questions: ids.size, prompt });
    }
  }
}
