import { hashOf } from "../../../../core/checksum.ts";
import { InputError } from "../../../../core/errors.ts";
import { withoutSecrets } from "../../../../core/run-names.ts";
import { quote } from "../../../../core/wording.ts";
import { phrases } from "../../../../locales/phrases.ts";
import { cellOf, isRecord } from "../../../../table/values/cell.ts";
import type { Gap } from "../attempts.ts";
import { GRADES, isGrade } from "../attempts.ts";
import { readRuns } from "./evaluations.ts";
import type { Texts } from "./fields.ts";
import { eachSample, inputOf, isZipped, textOf } from "./inspect-files.ts";
import { reducerCalled, reductionOf } from "./inspect-reducers.ts";
import type { InspectLog } from "./inspect-setup.ts";
import { inspectLogs } from "./inspect-setup.ts";
import { checkStated, clusterKeyOf, groupKeyOf } from "./inspect-stated.ts";
import type { Json, LogFormat } from "./log-format.ts";
import { keyOf, RunLog } from "./run-log.ts";
import type { QuestionRows } from "./score-sheet.ts";

const say = phrases.benchmark;

const TOOL = "Inspect";
const UNSCORED: Gap = { deliberate: "byScorer" };
const INVALIDATED: Gap = { deliberate: "invalidated" };
/** Inspect reads these words beside its grades. */
const ANSWERS = new Map(Object.entries({ yes: 1, true: 1, no: 0, false: 0 }));

export const inspect: LogFormat = {
  tool: TOOL,
  recognises: (file, opening) =>
    isZipped(file) ||
    (/^\s*\{\s*"(?![^"]*\.(eval|json)")/.test(opening) &&
      /"eval":\s*\{/.test(opening) &&
      /"run_id":/.test(opening) &&
      /"task(_id)?":/.test(opening)),
  async read(files, settings) {
    const readAll = async (logs: InspectLog[], run: RunLog): Promise<void> => {
      for (const log of logs) {
        const reader = new LogReader(log, run);
        await eachSample(log.file, (sample) => reader.add(sample));
        reader.finish();
      }
    };
    return readRuns(await inspectLogs(files), () => new RunLog(TOOL, settings), readAll);
  },
};

/** A scorer gives one value, or several by name. */
interface Scorer {
  names: Set<string>;
  /** The rows that it gave a value, and those among them that it gave NaN. */
  hasValue: boolean[];
  unscored: Set<number>;
}

class LogReader {
  private readonly from: number;
  private readonly status: string;
  private readonly reducers: string[];
  private readonly clusterKey?: string;
  private readonly groupKey?: string;
  private readonly scorers = new Map<string, Scorer>();
  private readonly errors = new Map<number, string>();
  private readonly invalidated = new Set<number>();
  private readonly groups = new Map<string, number[]>();
  /** While nothing else tells its questions from those of another test set: each has a number, and all one target. */
  private inputs: { target?: string; hashes: number[] } | undefined = { hashes: [] };

  constructor(
    private readonly log: InspectLog,
    private readonly run: RunLog,
  ) {
    const { status, eval: { config } = {} } = log.header;
    this.from = run.size;
    this.status = cellOf(status);
    this.reducers = config?.epochs > 1 ? [config.epochs_reducer ?? []].flat().map(cellOf) : [];
    this.clusterKey = clusterKeyOf(log.header);
    this.groupKey = groupKeyOf(log.header);
  }

  add(sample: Json): void {
    const { run, log } = this;
    const id = cellOf(sample?.id);
    const isNumbered = /^\d+$/.test(id);
    // An id that is not a number may be the user's text.
    const part = isNumbered ? { sample: id } : { record: run.size - this.from + 1 };
    const location = { file: log.file.name, part: sample?.epoch > 1 ? { ...part, epoch: Number(sample.epoch) } : part };
    if (!id) throw new InputError("the sample has no id.", `Use the log as ${TOOL} wrote it.`, location);
    const row = run.add({ id, location, subtask: log.subtask, target: sample.target });
    if (sample.error)
      this.errors.set(row, `it ended in the error ${quote(withoutSecrets(cellOf(sample.error.message)))}`);
    if (sample.invalidation) this.invalidated.add(row);
    const scores = Object.entries<Json>(isRecord(sample.scores) ? sample.scores : {});
    for (const [scorer, score] of scores) this.addScore(row, scorer, score?.value);
    if (!sample.invalidation) addUsage(run, row, sample, log.model);

    const target = cellOf(sample.target);
    if (!isNumbered || (this.inputs?.target ?? target) !== target) this.inputs = undefined;
    if (this.inputs) {
      this.inputs.target = target;
      this.inputs.hashes.push(hashOf(inputOf(sample)));
    }
    this.addMetadata(row, sample.metadata);
    run.fields.addTexts(row, textsOf(sample), run.scores.valueAt(row, scores[0]?.[0]) !== 1);
    run.fields.addRecord(row, "metadata", sample.metadata);
  }

  finish(): void {
    const { run, log, from, reducers } = this;
    const rows = Array.from({ length: run.size - from }, (_, index) => from + index);
    run.scores.settle(from);
    this.addGaps(rows);
    for (const [index, hash] of this.inputs?.hashes.entries() ?? []) run.inputHashes[from + index] = hash;
    run.facts.push({ name: say.facts.model, value: withoutSecrets(log.model) });
    const isWhole = this.checkCount(rows.length);
    if (rows.length)
      run.reducers.add(reducers.includes("mean") || !reducerCalled(reducers[0] ?? "") ? "mean" : reducers[0]);
    const isChecked = isWhole && this.status === "success" && log.header.results;
    if (!reducers.length && !isChecked) return;

    const questions = this.questionsAmong(rows);
    const plain = [...this.scorers.values()].flatMap(({ names }) => [...names]);
    const names = [
      ...plain,
      ...plain.flatMap((name) => reducers.flatMap((reducer) => this.reduce(name, reducer, questions))),
    ];
    const groups = [...this.groups.values()].map((own) => this.questionsAmong(own));
    if (isChecked) checkStated(run, log.header, { file: log.file.name, questions, groups, names, reducers });
    const own = reducers.includes("mean") ? [] : reducers.slice(0, 1).filter((reducer) => !reducerCalled(reducer));
    for (const name of own.length ? plain : [])
      if (!run.disputes.has(name))
        run.disputes.set(name, { message: say.warnings.ownReducer({ file: log.file.name, reducer: own[0] }) });
  }

  private addScore(row: number, name: string, value: unknown): void {
    const scorer: Scorer = this.scorers.get(name) ?? { names: new Set(), hasValue: [], unscored: new Set() };
    this.scorers.set(name, scorer);
    scorer.hasValue[row - this.from] = true;
    // NaN, as each of the JSON readers gives it.
    const isUnscored = (own: unknown): boolean => own === null || own === "";
    if (isUnscored(value)) return void scorer.unscored.add(row);
    const { scores, directions } = this.run;
    const named = isRecord(value)
      ? Object.entries(value).map(([key, own]) => [`${name}_${key}`, own] as const)
      : [[name, value] as const];
    for (const [score, own] of named) {
      if (!scorer.names.has(score)) this.declare(row, scorer, score);
      if (this.invalidated.has(row)) scores.setGap(row, score, INVALIDATED);
      else if (isUnscored(own)) scores.setGap(row, score, UNSCORED);
      else scores.set(row, score, own, GRADES.get(own as string) ?? ANSWERS.get(cellOf(own).toLowerCase()));
      if (isGrade(own)) directions.set(score, "higher");
    }
  }

  /** The score that the log leads with comes first. */
  private declare(row: number, scorer: Scorer, name: string): void {
    const [first = "mean"] = this.reducers.includes("mean") ? [] : this.reducers;
    if (reducerCalled(first)) this.run.scores.declare(row, `${name}_${first}`);
    scorer.names.add(name);
  }

  private addMetadata(row: number, metadata: Json): void {
    const { run, clusterKey, groupKey } = this;
    const cluster = clusterKey === undefined ? "" : cellOf(metadata?.[clusterKey]);
    if (cluster) {
      run.clusterName = clusterKey;
      run.clusters[row] = keyOf(`${this.log.subtask} ${cluster}`);
    }
    if (groupKey === undefined) return;
    const group = cellOf(metadata?.[groupKey]);
    if (!this.groups.get(group)?.push(row)) this.groups.set(group, [row]);
  }

  /** Says why, for each sample that a scorer gave no value. */
  private addGaps(rows: number[]): void {
    const { run, status, errors } = this;
    const failure = (row: number): Gap => ({
      why: [status !== "success" && `the log's status is ${quote(status)}`, errors.get(row)]
        .filter(Boolean)
        .join(", and "),
    });
    const stated: Json[] = [this.log.header.results?.scores ?? []].flat();
    for (const [name, scorer] of this.scorers) {
      // A scorer may pass a sample over. A log that counts its scored samples is known to allow that.
      const mayPassOver =
        status === "success" && stated.some((own) => (own?.scorer ?? own?.name) === name && own.scored_samples >= 0);
      for (const row of rows) {
        const isUnscored = scorer.unscored.has(row);
        if (scorer.hasValue[row - this.from] && !isUnscored) continue;
        const isDeliberate = isUnscored || (mayPassOver && !errors.has(row));
        const gap = this.invalidated.has(row) ? INVALIDATED : isDeliberate ? UNSCORED : failure(row);
        for (const score of scorer.names.size ? scorer.names : [name]) run.scores.setGap(row, score, gap);
      }
    }
    if (!this.scorers.size) for (const row of rows) run.unscored.set(row, failure(row));
  }

  /** Warns of samples that the log lacks, and gives whether its stated values are of those that were read. */
  private checkCount(count: number): boolean {
    const { run, status, invalidated } = this;
    const { results, eval: { config, dataset } = {} } = this.log.header;
    const file = this.log.file.name;
    const planned = Number(
      results?.total_samples ?? (dataset?.sample_ids?.length ?? dataset?.samples) * (config?.epochs ?? 1),
    );
    const isCut = count < results?.total_samples && !results.early_stopping;
    if (status !== "success") {
      const message = say.warnings[count < planned ? "stoppedEarly" : "status"];
      run[count >= planned ? "warn" : "warnIncomplete"]("log-status", message({ file, status, count, planned }));
    } else if (isCut) run.warnIncomplete("log-status", say.warnings.fewerSamples({ file, count, planned }));
    if (invalidated.size) run.warnIncomplete("log-status", say.warnings.invalidated({ file, count: invalidated.size }));
    return !isCut && !invalidated.size;
  }

  private questionsAmong(rows: number[]): QuestionRows {
    const questions = new Map<string, number[]>();
    for (const row of rows) if (!questions.get(this.run.ids[row])?.push(row)) questions.set(this.run.ids[row], [row]);
    return [...questions.values()];
  }

  /** Adds a score with one value for each question, on the row of an attempt that has that value. Gives its name. */
  private reduce(plain: string, reducer: string, questions: QuestionRows): string[] {
    const { scores, directions } = this.run;
    const reduce = reducerCalled(reducer);
    const name = `${plain}_${reducer}`;
    if (!reduce || scores.unreadable.has(plain)) return [];
    this.run.addReduction(name, plain, reductionOf(reducer, Number(this.log.header.eval.config.epochs)));
    if (scores.isAltered(plain)) scores.markAltered(name);
    const isZeroed = (row: number): boolean => scores.isZeroed(row, plain);
    const valueAt = (row: number): number | undefined => (isZeroed(row) ? 0 : scores.valueAt(row, plain));
    for (const rows of questions) {
      const scored = rows.filter((row) => valueAt(row) !== undefined);
      const value = scored.length ? reduce(scored.map((row) => valueAt(row) as number)) : Number.NaN;
      for (const row of rows)
        if (scores.valueAt(row, plain) === undefined) scores.setGap(row, name, scores.gapAt(row, plain) ?? UNSCORED);
      if (!Number.isNaN(value))
        scores.set(scored.find((row) => valueAt(row) === value) ?? scored[0], name, undefined, value);
      else if (scored.length) scores.setGap(scored[0], name, UNSCORED);
      if (rows.some(isZeroed)) scores.markAltered(name);
    }
    const better = directions.get(plain);
    if (better) directions.set(name, better);
    return [name];
  }
}

/** That of the model under test, without a grader's where the log tells them apart. */
function addUsage({ scores }: RunLog, row: number, sample: Json, model: string): void {
  const usage = sample.model_usage?.[model] ?? sample.output?.usage;
  scores.setUsage(row, "tokens", "tokens", usage?.total_tokens);
  scores.setUsage(row, "cost", "cost", usage?.total_cost);
  scores.setUsage(row, "latency", "seconds", sample.working_time ?? sample.total_time ?? sample.output?.time);
}

function textsOf(sample: Json): Texts {
  const { target, output } = sample;
  return {
    input: () => inputOf(sample),
    reference: () => [target].flat().map(cellOf).join(" | "),
    output: () => textOf(output?.choices?.[0]?.message?.content ?? output?.completion, sample),
  };
}
