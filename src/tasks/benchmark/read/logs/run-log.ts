import { checksumOf } from "../../../../core/checksum.ts";
import type { SourceLocation } from "../../../../core/errors.ts";
import { InputError } from "../../../../core/errors.ts";
import { paragraph } from "../../../../core/messages.ts";
import type { ColumnChoices, Settings } from "../../../../core/settings.ts";
import { columnOrFlag, quoteList } from "../../../../core/wording.ts";
import { chosenFor } from "../../../../engine/kept-columns.ts";
import { inEnglish, type Phrase, phrases, said } from "../../../../locales/phrases.ts";
import type { Fact, Warning } from "../../../../results/report.ts";
import { DATASET } from "../../../../results/suite.ts";
import { ColumnBuilder, columnOf } from "../../../../table/build/column-builder.ts";
import { locationInWords } from "../../../../table/place.ts";
import type { Column } from "../../../../table/table.ts";
import { cellOf } from "../../../../table/values/cell.ts";
import { isMean } from "../../units.ts";
import type { Attempts, AttemptValues, Gap, SubtaskGroup } from "../attempts.ts";
import { chosenScores } from "../attempts.ts";
import type { Direction } from "../direction.ts";
import { Fields } from "./fields.ts";
import { ScoreSheet } from "./score-sheet.ts";

const say = phrases.benchmark;

export const SUBTASK = "subtask";
export const TASK_GROUP = "task_group";

/** What every tool's log has for an attempt. */
export interface LoggedAttempt {
  id: string;
  location: SourceLocation;
  subtask?: string;
  /** The expected answer. Only its checksum is kept, to tell whether two runs had the same question. */
  target?: unknown;
}

/** What must be the same in all of a report's runs, so that their ids and scores match. */
export interface Layout {
  /** The columns that the runs are sliced by unasked. */
  slices: string[];
  /** Each subtask's data set, where a run has several of those. */
  datasets?: Map<string, string>;
  /** The one way in which all the logs combine a question's attempts. Its score then has the scorer's plain name. */
  reducer?: string;
  /** The reduced scores that mean something else in each run, as a best of 3 and a best of 10 do. */
  unlike: string[];
}

/** A score for which the log states another value than its samples give. */
interface Dispute {
  message: Phrase;
  /** The score's name is that of the log's metric, so no other value may stand under it. */
  isMetricsName?: boolean;
}

/** One run, gathered attempt by attempt while its logs stream past. */
export class RunLog {
  readonly fields: Fields;
  readonly scores: ScoreSheet;
  readonly warnings: Warning<Phrase>[] = [];
  readonly facts: Fact<Phrase>[] = [];
  /** The scores whose direction the log gives. */
  readonly directions = new Map<string, Direction>();
  readonly disputes = new Map<string, Dispute>();
  readonly groups: SubtaskGroup[] = [];
  /** How each of its logs combines a question's attempts. */
  readonly reducers = new Set<string>();
  /** For each reduced score, the score that it is made of, and how. */
  readonly reductions = new Map<string, { plain: string; how: string }>();
  /** The attempts of logs that have no score of any kind. */
  readonly unscored = new Map<number, Gap>();
  /** These have an item for each attempt, or the last two a hole where the log gives none. */
  readonly ids: string[] = [];
  readonly inputHashes: number[] = [];
  readonly clusters: string[] = [];
  clusterName?: string;
  private readonly targets = new ColumnBuilder("target", true);
  private readonly subtasks: string[] = [];
  private readonly locations: SourceLocation[] = [];

  constructor(
    readonly tool: string,
    readonly settings: Settings,
  ) {
    this.fields = new Fields(settings);
    this.scores = new ScoreSheet(
      settings,
      (row) => this.locations[row],
      (row) => this.subtasks[row],
    );
  }

  get size(): number {
    return this.locations.length;
  }

  /** It has no score, and no failed attempt that `missing` has yet to decide or will count. */
  get isEmpty(): boolean {
    return !this.scores.hasAny(this.settings.missing !== "skip");
  }

  get subtaskNames(): string[] {
    return [...new Set(this.subtasks)];
  }

  /** The columns that divide its questions. */
  get slices(): string[] {
    const subtasks = this.subtaskNames;
    const groups = new Set(subtasks.map((subtask) => this.groupOf(subtask)));
    return [
      ...(groups.size > 1 && groups.size < subtasks.length ? [TASK_GROUP] : []),
      ...(subtasks.length > 1 ? [SUBTASK] : []),
    ];
  }

  /** Gives the attempt's row. */
  add({ id, location, subtask = "", target }: LoggedAttempt): number {
    const row = this.locations.push(location) - 1;
    this.ids.push(id);
    this.targets.add(checksumOf(cellOf(target)));
    this.subtasks.push(subtask);
    if (subtask) this.fields.add(row, SUBTASK, subtask);
    return row;
  }

  /** A run's subtasks may differ in their epochs. */
  addReduction(name: string, plain: string, how: string): void {
    const known = this.reductions.get(name)?.how.split("_or_") ?? [];
    this.reductions.set(name, { plain, how: [...new Set([...known, how])].sort().join("_or_") });
  }

  warn(code: string, message: Phrase): void {
    this.warnings.push({ code, message });
  }

  /** The run lacks something that it should have. */
  warnIncomplete(code: string, message: Phrase): void {
    if (this.settings.missing === "skip") this.warn(code, message);
    else this.warnings.push({ code, message: followedBy(message, say.warnings.noVerdict), voids: [] });
  }

  finish(id: string, file: string, columns: ColumnChoices, layout: Layout, notKept: string): Attempts {
    const { size, locations, subtasks, tool, groups } = this;
    const locationOf = (row: number): SourceLocation => locations[row];
    const { scores, usage, warnings } = this.scoresFor(columns, file, layout);
    const cellsOf = (name: string): string[] => (name === SUBTASK ? subtasks : this.groupOfEach());
    if (groups.length)
      for (const [row, group] of cellsOf(TASK_GROUP).entries()) this.fields.add(row, TASK_GROUP, group);
    if (layout.datasets && this.settings.keep?.some(({ name, setting }) => name === DATASET && setting === "gates"))
      for (const [row, subtask] of subtasks.entries()) this.fields.add(row, DATASET, layout.datasets.get(subtask));
    const { kept, others } = this.fields.finish(size, file, locationOf, notKept);
    const sliced = layout.slices.map((name) => columnOf(name, cellsOf(name), locationOf));
    const hashes = Float64Array.from({ length: size }, (_, row) => this.inputHashes[row] ?? 0);
    const why = chosenFor("outcome", { columns }).length ? phrases.tables.why.chosen : say.why.scoredBy({ tool });
    return {
      id,
      file,
      size,
      scores,
      usage,
      groups,
      locationOf,
      warnings: [...this.warnings, ...warnings],
      columns: [...kept, ...sliced],
      ids: [...sliced.filter(({ name }) => name === SUBTASK), columnOf("id", this.ids, locationOf)],
      truths: [this.targets.finish(locationOf)],
      inputHashes: this.inputHashes.length
        ? { kind: "numbers", name: "input", numbers: hashes, locationOf }
        : undefined,
      clusters: this.clusterColumn(locationOf),
      otherColumns: () => others,
      facts: [{ name: say.facts.tool, value: tool }, ...this.facts],
      readings: [{ subject: "outcome", source: say.read.scores({ names: scores.map(({ name }) => name), file }), why }],
    };
  }

  private groupOf(subtask: string): string {
    return this.groups.find((group) => group.subtasks.includes(subtask))?.name ?? subtask;
  }

  private groupOfEach(): string[] {
    const known = new Map([...new Set(this.subtasks)].map((subtask) => [subtask, this.groupOf(subtask)]));
    return this.subtasks.map((subtask) => known.get(subtask) as string);
  }

  /** One cluster says nothing of how another would differ. */
  private clusterColumn(locationOf: Column["locationOf"]): Column | undefined {
    if (this.clusterName === undefined || new Set(this.clusters).size < 2) return undefined;
    return columnOf(
      this.clusterName,
      Array.from(this.subtasks, (_, row) => this.clusters[row] ?? ""),
      locationOf,
    );
  }

  private scoresFor(
    columns: ColumnChoices,
    file: string,
    layout: Layout,
  ): Pick<Attempts, "scores" | "usage" | "warnings"> {
    const { unreadable } = this.scores;
    const read = this.scores.finish(this.size).filter(({ name }) => !unreadable.has(name));
    const all = read.map((score) => ({
      ...score,
      name: this.nameUnder(layout, score, read),
      reduction: this.reductions.get(score.name)?.how,
      isSecondary: !layout.reducer && this.reductions.has(score.name),
      better: this.directions.get(score.name),
      dispute: this.disputes.get(score.name),
      gapAt: (row: number) => score.gapAt?.(row) ?? this.unscored.get(row),
    }));
    const found = this.inOrder(
      all.filter(({ usage }) => !usage).sort((one, other) => Number(one.isSecondary) - Number(other.isSecondary)),
    );
    if (this.isEmpty || !found.length) throw this.noScores(file, found);

    const chosen = chosenFor("outcome", { columns });
    const wanted = chosen.length ? chosenScores(all, [...chosen, ...chosenFor("human", { columns })], file) : found;
    const main = wanted.find(({ name }) => name === this.settings.primary) ?? wanted[0];
    const warnings: Warning<Phrase>[] = [];
    const scores = wanted.filter((score) => {
      if (!score.dispute) return true;
      const { message, isMetricsName } = score.dispute;
      const fate = chosen.length ? "valueChosen" : score === main && !isMetricsName ? "valueVoids" : "valueWithheld";
      const voids = fate === "valueVoids" ? { voids: [] } : {};
      warnings.push({ code: "other-value-in-log", message: followedBy(message, say.warnings[fate]), ...voids });
      return fate !== "valueWithheld";
    });
    if (!scores.length) {
      const remedy = `To report the value of the samples instead, set ${columnOrFlag("outcome", main.name)}.`;
      throw new InputError(
        `no score is left that the samples bear out. ${inEnglish(main.dispute?.message ?? "")}`,
        remedy,
        { file },
      );
    }
    if (unreadable.size && !chosen.length) {
      const place = locationInWords(this.locations[[...unreadable.values()][0]]);
      warnings.push({
        code: "scores-left-out",
        message: say.warnings.notNumbers({ names: [...unreadable.keys()], place }),
      });
    }
    const usage = all.filter((own) => own.usage && columns[own.usage] !== "none" && !scores.includes(own));
    return { scores: scores.map((score) => ({ ...score, usage: undefined })), usage, warnings };
  }

  /** Under the reducer max, `match_max` is called `match`, as in the log, and the mean `match_mean`. */
  private nameUnder({ reducer, unlike }: Layout, { name }: AttemptValues, all: AttemptValues[]): string {
    const reduced = this.reductions.get(name);
    if (reduced && unlike.includes(name)) return `${reduced.plain}_${reduced.how}`;
    if (!reducer) return name;
    const has = (wanted: string): boolean => all.some((score) => score.name === wanted);
    const plain = name.slice(0, -reducer.length - 1);
    return has(`${name}_${reducer}`) ? `${name}_mean` : name.endsWith(`_${reducer}`) && has(plain) ? plain : name;
  }

  /** The first score decides. So one that only some subtasks have comes later, and a mean comes before a pooled score. */
  private inOrder<Score extends AttemptValues>(scores: Score[]): Score[] {
    const rankOf = (score: Score): number => {
      const having = new Set(this.subtasks.filter((_, row) => !Number.isNaN(score.values[row])));
      return 2 * this.subtasks.filter((subtask) => having.has(subtask)).length + Number(isMean(score));
    };
    const ranks = new Map(scores.map((score) => [score, rankOf(score)]));
    return scores.toSorted((first, second) => (ranks.get(second) as number) - (ranks.get(first) as number));
  }

  private noScores(file: string, [score]: AttemptValues[]): InputError {
    const { unreadable } = this.scores;
    const [firstRow] = unreadable.values();
    if (firstRow !== undefined) {
      return new InputError(
        `the log has no scores to average. The values of ${quoteList([...unreadable.keys()])} are words or lists, or the task adds them up in a way of its own.`,
        "Write a table with a truth and a prediction for each question, or a reference and an output, and give evalbook that.",
        this.locations[firstRow],
      );
    }
    const gapAt = (row: number): Gap | undefined => score?.gapAt?.(row) ?? this.unscored.get(row);
    const failed = this.locations.findIndex((_, row) => gapAt(row)?.why);
    if (failed >= 0)
      return new InputError(`the log has no scores: ${gapAt(failed)?.why}.`, "Run it again.", this.locations[failed]);
    const problem = this.size ? "the log has no scores." : "the log has no samples, and so no scores.";
    return new InputError(problem, `Have ${this.tool} score the answers and log each sample, then use that log.`, {
      file,
    });
  }
}

function followedBy(message: Phrase, more: Phrase): Phrase {
  return (locale) => paragraph(said(message, locale), said(more, locale));
}

/** A short stand-in for a text of any length. Two checksums make a clash unlikely. */
export function keyOf(text: string): string {
  return `${checksumOf(text)}-${checksumOf(`${text.length} ${text}`)}`;
}
