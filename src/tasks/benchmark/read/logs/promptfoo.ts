import { hashOf } from "../../../../core/checksum.ts";
import type { SourceLocation } from "../../../../core/errors.ts";
import { InputError } from "../../../../core/errors.ts";
import { publicNames, withoutSecrets } from "../../../../core/run-names.ts";
import type { Settings } from "../../../../core/settings.ts";
import type { InputFile } from "../../../../io/input-file.ts";
import { eachJsonLine } from "../../../../io/json/json-lines.ts";
import { eachJsonValue } from "../../../../io/json/json-values.ts";
import { phrases } from "../../../../locales/phrases.ts";
import { cellOf, isRecord } from "../../../../table/values/cell.ts";
import type { Json, LogFormat } from "./log-format.ts";
import { addScores, hasAssertions, namedScore, scoreName } from "./promptfoo-scores.ts";
import type { Answer, Test } from "./promptfoo-tests.ts";
import { copiesAmong, questionIds, testOf } from "./promptfoo-tests.ts";
import { RunLog } from "./run-log.ts";
import { agrees } from "./score-sheet.ts";

const say = phrases.benchmark;

const TOOL = "promptfoo";
/** Without a label of its own, a prompt is labelled with its text, which is not published. */
const PLAIN_LABEL = /^[\p{L}\p{N}_. /-]{1,40}$/u;

/** One provider with one prompt. */
interface Variant {
  index: number;
  provider: string;
  prompt: string;
  promptId: string;
  run: RunLog;
  answers: (Answer & { position: number })[];
  passes: number;
  /** The totals of each named metric over all results, as promptfoo keeps them. */
  metrics: Map<string, { earned: number; weight: number }>;
}

export const promptfoo: LogFormat = {
  tool: TOOL,
  recognises: (_, opening) =>
    /^\s*\{\s*("evalId":|"results":\s*\{\s*("version":\s*\d,\s*"timestamp":|"results":\s*\[\s*\]))/.test(opening) ||
    (/^\s*\{/.test(opening) && ["promptIdx", "testIdx", "testCase"].every((key) => opening.includes(`"${key}":`))),
  async read(files, settings) {
    const runs = new Map<string, RunLog>();
    for (const file of files) {
      const variants = await readVariants(file, settings);
      const names = namesOf(variants);
      for (const [index, { run }] of variants.entries())
        runs.set(files.length > 1 ? `${file.baseName} ${names[index]}` : names[index], run);
    }
    return runs;
  },
};

async function readVariants(file: InputFile, settings: Settings): Promise<Variant[]> {
  const variants = new Map<string, Variant>();
  const tests = new Map<number, Test>();
  let isChecked = false;
  const add = (result: Json, location: SourceLocation): void => {
    if (!isRecord(result?.provider) || result.success === undefined)
      throw new InputError(
        "this is not the result of a test.",
        `Use the file as \`${TOOL} eval --output\` wrote it.`,
        location,
      );
    const { provider, prompt, promptIdx, promptId } = result as Json;
    const key = cellOf(promptIdx ?? [provider.id, provider.label, prompt?.label]);
    const label = cellOf(prompt?.label);
    const variant: Variant = variants.get(key) ?? {
      index: Number(promptIdx ?? variants.size),
      provider: cellOf(provider.label) || cellOf(provider.id),
      prompt: PLAIN_LABEL.test(label) && label !== cellOf(prompt.raw) ? withoutSecrets(label) : "",
      promptId: cellOf(promptId ?? label),
      run: new RunLog(TOOL, settings),
      answers: [],
      passes: 0,
      metrics: new Map(),
    };
    variants.set(key, variant);
    const position = Number(result.testIdx ?? variant.answers.length);
    if (!tests.has(position)) tests.set(position, testOf(result));
    isChecked ||= hasAssertions(result);
    addResult(variant, result, position, location);
  };
  const stated: Json = {};
  let count = 0;
  if (/^(jsonl|ndjson)$/.test(file.extension))
    await eachJsonLine(file, (record, line) => add(record, { file: file.name, line }));
  else {
    await eachJsonValue(file, ["$.results.results.*", "$.results.prompts", "$.runtimeOptions"], ({ key, value }) => {
      if (typeof key === "string") stated[key] = value;
      else add(value, { file: file.name, part: { result: ++count } });
    });
  }
  if (!variants.size)
    throw new InputError("the file has no results, and so no scores.", `Run \`${TOOL} eval --output\` again.`, {
      file: file.name,
    });
  if (!isChecked) {
    throw new InputError(
      "the file has no scores, because it has no test with an assertion.",
      `Add \`assert\` to the tests, and run \`${TOOL} eval\` again.`,
      { file: file.name },
    );
  }
  const ids = questionIds(tests, stated.runtimeOptions?.repeat);
  const all = [...variants.values()].sort((first, second) => first.index - second.index);
  for (const variant of all) {
    variant.run.scores.settle(0);
    gatherAttempts(variant, ids, tests);
    checkStated(variant, stated.prompts?.[variant.index]?.metrics ?? {}, file.name);
  }
  return all;
}

/** Gives each result the id of its question, and leaves out those that are only copies. */
function gatherAttempts({ run, answers }: Variant, ids: Map<number, string>, tests: Map<number, Test>): void {
  const questions = new Map<string, Answer[]>();
  for (const answer of answers) {
    const id = ids.get(answer.position) as string;
    run.ids[answer.row] = id;
    // A version that names its repeats also caches each one apart.
    if (!tests.get(answer.position)?.repeatGroup && !questions.get(id)?.push(answer)) questions.set(id, [answer]);
  }
  const copies = [...questions.values()].flatMap(copiesAmong);
  for (const { row } of copies) run.scores.clear(row);
  if (copies.length) run.warn("cached-repeats", say.warnings.cachedCopies({ copies: copies.length }));
}

/** Holds the results against the totals that the file states for their provider and prompt. */
function checkStated({ run, passes, metrics }: Variant, stated: Json, file: string): void {
  const { testPassCount, testFailCount, testErrorCount = 0, namedScores, namedScoreWeights, namedScoresCount } = stated;
  const planned = testPassCount + testFailCount + testErrorCount;
  if (run.size < planned)
    run.warnIncomplete("log-status", say.warnings.fewerSamples({ file, count: run.size, planned }));
  else if (run.size === planned && passes !== testPassCount)
    run.warn("other-value-in-log", say.warnings.otherPassCount({ file, stated: testPassCount, passes }));
  for (const [metric, { earned, weight }] of run.size < planned ? [] : metrics) {
    const own = namedScores?.[metric] / (namedScoreWeights?.[metric] ?? namedScoresCount?.[metric] ?? weight);
    const [name, value] = [scoreName(metric), earned / weight];
    if (!Number.isFinite(own - value) || agrees(own, value)) continue;
    const message = say.warnings.otherNamedValue({ file, name, stated: own, value });
    run.disputes.set(name, { message, isMetricsName: true });
  }
  const derived = Object.entries<number>(namedScores ?? {}).filter(
    ([name, value]) => !metrics.has(name) && Number.isFinite(value),
  );
  const values = derived.map(([name, value]) => say.statedValue({ name: scoreName(name), value }));
  if (values.length) run.warn("scores-left-out", say.warnings.ownMetrics({ file, values }));
}

function addResult(variant: Variant, result: Json, position: number, location: SourceLocation): void {
  const { run } = variant;
  const { testCase, response, success } = result;
  const vars = testCase?.vars ?? result.vars;
  const row = run.add({ id: "", location });
  addScores(run, row, result);
  variant.answers.push({
    row,
    position,
    isCached: Boolean(response?.cached),
    outputHash: hashOf(cellOf(response?.output)),
  });
  if (success) variant.passes++;
  for (const metric of Object.keys(result.namedScores ?? {})) {
    const { value, weight } = namedScore(result, metric);
    const before = variant.metrics.get(metric) ?? { earned: 0, weight: 0 };
    variant.metrics.set(metric, { earned: before.earned + value * weight, weight: before.weight + weight });
  }
  run.scores.setUsage(row, "tokens", "tokens", response?.tokenUsage?.total);
  // An answer from the cache is free and instant, which says nothing of the model.
  if (!response?.cached) {
    run.scores.setUsage(row, "cost", "cost", result.cost);
    run.scores.setUsage(row, "latency", "latency_ms", result.latencyMs);
  }
  const expected = (): string =>
    [testCase?.assert ?? []]
      .flat()
      .map((check) => cellOf([check?.type, check?.value].map(cellOf).join(" ")))
      .join("; ");
  run.fields.addTexts(
    row,
    { input: () => result.prompt?.raw, reference: expected, output: () => response?.output },
    !success,
  );
  if (testCase?.description !== undefined) run.fields.add(row, "test.description", testCase.description);
  run.fields.addRecord(row, "metadata", testCase?.metadata);
  run.fields.addRecord(row, "vars", vars);
}

/** Named by what differs between them: the provider, the prompt, or both. */
function namesOf(variants: Variant[]): string[] {
  const prompts = [...new Set(variants.map(({ promptId }) => promptId))];
  const providers = [...new Set(variants.map(({ provider }) => provider))];
  const shown = publicNames(providers);
  const names = variants.map(({ provider, prompt, promptId }) => {
    const ofProvider = shown[providers.indexOf(provider)];
    const ofPrompt = prompt || `prompt ${prompts.indexOf(promptId) + 1}`;
    return prompts.length === 1 ? ofProvider : providers.length === 1 ? ofPrompt : `${ofProvider}, ${ofPrompt}`;
  });
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );
}
