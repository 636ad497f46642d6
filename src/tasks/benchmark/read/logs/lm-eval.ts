import { hashOf } from "../../../../core/checksum.ts";
import type { SourceLocation } from "../../../../core/errors.ts";
import { InputError } from "../../../../core/errors.ts";
import { withoutSecrets } from "../../../../core/run-names.ts";
import type { Settings } from "../../../../core/settings.ts";
import { quote } from "../../../../core/wording.ts";
import { chosenFor } from "../../../../engine/kept-columns.ts";
import type { InputFile } from "../../../../io/input-file.ts";
import { stampOf } from "../../../../io/log-names.ts";
import { type Phrase, phrases } from "../../../../locales/phrases.ts";
import { cellOf } from "../../../../table/values/cell.ts";
import { readRuns } from "./evaluations.ts";
import type { HarnessEvaluation, Results } from "./lm-eval-files.ts";
import { eachSample, evaluationsIn, isResults, isSamples, modelOf, TOOL } from "./lm-eval-files.ts";
import { aggregationOf, harnessScore } from "./lm-eval-scores.ts";
import type { TaskRows } from "./lm-eval-stated.ts";
import { absentTasks, addGroups, checkTask } from "./lm-eval-stated.ts";
import { textsOf } from "./lm-eval-texts.ts";
import type { Json, LogFormat } from "./log-format.ts";
import { RunLog } from "./run-log.ts";

const say = phrases.benchmark;

/** Older versions do not list their metrics, which are then all the other keys. */
const NOT_SCORES = /^(doc|doc_id|target|arguments|resps|filtered_resps|filter|metrics|input|.*_hash)$/;

export const lmEval: LogFormat = {
  tool: TOOL,
  recognises: (_, opening) => isSamples(opening) || isResults(opening),
  async read(files, settings, companions) {
    const { evaluations, bare } = await evaluationsIn([...files, ...companions]);
    if (!evaluations.length) {
      throw new InputError(
        `this file of ${TOOL} holds only means, and no score for each question.`,
        "Run the harness with --log_samples, and name the folder that it writes.",
        { file: files[0].name },
      );
    }
    const models = [...new Set(evaluations.map(({ model }) => model))];
    for (const own of evaluations) own.model = nameInSettings(own, settings) ?? shortName(own.model, models);
    const told = new Set<Results>();
    const runs = await readRuns(
      evaluations,
      () => new RunLog(TOOL, settings),
      async (counted, run) => {
        await readRun(counted, run, files);
        const newer = bare.filter((results) => supersedes(results, counted));
        if (newer.length) run.warnIncomplete("log-status", onlyResults(newer));
        for (const results of newer) told.add(results);
      },
    );
    const others = bare.filter((results) => !told.has(results));
    if (others.length) [...runs.values()].at(-1)?.warn("log-status", onlyResults(others));
    return runs;
  },
};

/** `baseline` and `candidate` may call a model by its folder. */
function nameInSettings({ results }: HarnessEvaluation, { baseline, candidate }: Settings): string | undefined {
  return [baseline, candidate].find((name) => name !== undefined && name === results?.stated.model_name_sanitized);
}

/** A model on disk is named by its path, of which as much is kept as tells it from the others. */
function shortName(model: string, all: string[]): string {
  if (!/^(\.{0,2}\/|[a-z]:\\)/i.test(model)) return model;
  const endOf = (path: string, depth: number): string =>
    withoutSecrets(path).split(/[/\\]/).filter(Boolean).slice(-depth).join("/");
  const isOwn = (depth: number): boolean =>
    all.every((other) => other === model || endOf(other, depth) !== endOf(model, depth));
  const depth = [1, 2, 3].find(isOwn);
  return depth ? endOf(model, depth) : model;
}

function onlyResults(all: Results[]): Phrase {
  return say.warnings.onlyResults({ files: all.map(({ file }) => file.baseName), count: all.length });
}

/** Whether the model was run again on one of these tasks, without its samples. */
function supersedes({ file, stated }: Results, counted: HarnessEvaluation[]): boolean {
  return counted.some(
    ({ results, date, subtasks }) =>
      modelOf(results?.stated ?? {}) === modelOf(stated) &&
      (stampOf(file.baseName) ?? "") > date &&
      [...subtasks.keys()].some((subtask) => subtask in stated.results),
  );
}

async function readRun(evaluations: HarnessEvaluation[], run: RunLog, named: InputFile[]): Promise<void> {
  const meanings = new Map<string, string>();
  const present = evaluations.flatMap(({ subtasks }) => [...subtasks.keys()]);
  for (const { subtasks, results } of evaluations) {
    const tasks = new Map([...subtasks.keys()].map((name) => [name, new TaskReader(run, name, results, meanings)]));
    for (const file of new Set([...subtasks.values()].map((own) => own.file))) {
      const [only] = [...subtasks].find(([, own]) => own.file === file) as [string, unknown];
      const from = run.size;
      await eachSample(file, (sample, location, subtask = only) => tasks.get(subtask)?.add(sample, location));
      run.scores.settle(from);
    }
    const rows = new Map([...tasks].map(([name, task]) => [name, task.finish()]));
    if (!results) continue;
    for (const [name, own] of rows) checkTask(run, name, own, results);
    addGroups(run, rows, results);
    const model = modelOf(results.stated);
    if (model) run.facts.push({ name: say.facts.model, value: withoutSecrets(model) });
    // Whoever names some of the samples means those.
    const absent = named.includes(results.file) ? absentTasks(results, present) : [];
    if (absent.length)
      run.warnIncomplete("log-status", say.warnings.absentTasks({ file: results.file.name, tasks: absent }));
  }
  const { date } = evaluations[evaluations.length - 1];
  const earlier = evaluations.flatMap((own) => (own.date === date ? [] : [...own.subtasks.keys()]));
  if (earlier.length) run.warn("older-logs", say.warnings.joinedTasks({ tasks: earlier, count: earlier.length }));
}

/** Reads the samples of one task. A question has a record for each filter. */
class TaskReader {
  private readonly rows: number[] = [];
  /** Ids count up from 0, and an object finds those far sooner than a Map does. */
  private readonly rowOf: Record<string, number | undefined> = Object.create(null);
  /** Each score's name, by the key that the results file has for it. */
  private readonly names = new Map<string, string>();
  private readonly filters = new Map<string, { hasRow: boolean[]; names: Set<string> }>();
  private readonly aggregations: Map<string, string | undefined>;
  private readonly mainScore?: string;

  constructor(
    private readonly run: RunLog,
    private readonly subtask: string,
    private readonly results: Results | undefined,
    /** What each name means in the run's earlier tasks. */
    private readonly meanings: Map<string, string>,
  ) {
    const listed: Json[] = [results?.stated.configs?.[subtask]?.metric_list ?? []].flat();
    this.aggregations = new Map(listed.map((own) => [own?.metric, aggregationOf(own?.aggregation)]));
    this.mainScore = run.settings.primary ?? chosenFor("outcome", run.settings)[0];
  }

  add(sample: Json, location: SourceLocation): void {
    const { run, subtask } = this;
    if (sample?.doc_id === undefined || sample.doc_id === null)
      throw new InputError("the record has no doc_id.", `Use the samples file as ${TOOL} wrote it.`, location);
    const id = cellOf(sample.doc_id);
    const known = this.rowOf[id];
    const row = known ?? run.add({ id, location, subtask, target: sample.target });
    this.rowOf[id] = row;
    const metrics: string[] = Array.isArray(sample.metrics)
      ? sample.metrics.map(String)
      : Object.keys(sample).filter((key) => !NOT_SCORES.test(key));
    const filter = sample.filter === undefined ? this.unnamedFilter(row) : cellOf(sample.filter);
    const ofFilter = this.filters.get(filter) ?? { hasRow: [], names: new Set() };
    this.filters.set(filter, ofFilter);
    ofFilter.hasRow[row] = true;
    for (const metric of metrics) ofFilter.names.add(this.addScore(row, metric, filter, sample[metric], location));
    if (known !== undefined) return;

    this.rows.push(row);
    if (typeof sample.doc_hash === "string") run.inputHashes[row] = hashOf(sample.doc_hash);
    const main = metrics.find((metric) => metric === this.mainScore) ?? metrics[0];
    run.fields.addTexts(row, textsOf(sample, main), Number(sample[main]) !== 1);
    run.fields.addRecord(row, "doc", sample.doc);
  }

  finish(): TaskRows {
    const { rows } = this;
    for (const filter of this.filters.values())
      for (const row of rows)
        if (!filter.hasRow[row]) for (const name of filter.names) this.run.scores.setGap(row, name, {});
    return { rows, names: this.names };
  }

  /** Older versions do not name a record's filter. They log the filters in the order that the results file has them. */
  private unnamedFilter(row: number): string {
    const keys = Object.keys(this.results?.stated.results[this.subtask] ?? {});
    const filters = keys.flatMap((key) => /,(.*)/.exec(key)?.[1] ?? []);
    return filters.find((filter) => !this.filters.get(filter)?.hasRow[row]) ?? filters[0] ?? "none";
  }

  /** Gives the score's name. */
  private addScore(row: number, metric: string, filter: string, value: unknown, location: SourceLocation): string {
    const { scores, ids } = this.run;
    const key = `${metric},${filter}`;
    const score = harnessScore(metric, value, this.aggregations.get(metric));
    const name =
      this.names.get(key) ??
      this.declare(metric, filter, score ? (score.pooling?.replace("mcc_classes", "mcc") ?? "mean") : "other");
    if (scores.has(row, name)) {
      throw new InputError(
        `doc_id ${ids[row]} has the score ${quote(name)} twice.`,
        "Keep each subtask and each run in a file of its own, and name their folder. A log that does not name its filters needs its results file beside it.",
        location,
      );
    }
    if (!score) scores.giveUp(row, name);
    else if (score.pooling) scores.setPooled(row, name, score);
    else if ((score.value === null || score.value === "") && this.passesOverNaN(metric, key))
      scores.setGap(row, name, { deliberate: "byScorer" });
    else scores.set(row, name, score.value);
    if (score && "weight" in score && score.weight !== undefined) scores.setWeight(row, name, score.weight);
    return name;
  }

  /** A plain mean would have been NaN. */
  private passesOverNaN(metric: string, key: string): boolean {
    return (
      this.aggregations.get(metric) === "nanmean" || Number.isFinite(this.results?.stated.results[this.subtask]?.[key])
    );
  }

  /** Where an earlier task has another metric of the same name, this one gets its task's name too. */
  private declare(metric: string, filter: string, pooling: string): string {
    const isHigher = this.results?.stated.higher_is_better?.[this.subtask]?.[metric];
    const better = typeof isHigher === "boolean" ? (isHigher ? "higher" : "lower") : undefined;
    const plain = filter === "none" ? metric : `${metric}_${filter.replace(/[^\p{L}\p{N}@]+/gu, "_")}`;
    const { directions } = this.run;
    const isTaken =
      (this.meanings.get(plain) ?? pooling) !== pooling || (better && (directions.get(plain) ?? better) !== better);
    const name = isTaken ? `${plain}_${this.subtask}` : plain;
    this.meanings.set(name, pooling);
    this.names.set(`${metric},${filter}`, name);
    if (better) directions.set(name, better);
    return name;
  }
}
