import type { SourceLocation } from "../../../../core/errors.ts";
import { InputError } from "../../../../core/errors.ts";
import type { Settings } from "../../../../core/settings.ts";
import { meanOf, sum } from "../../../../stats/sums.ts";
import { parseNumber } from "../../../../table/values/numbers.ts";
import { mapTallies } from "../../../shared/tallies.ts";
import { pooledValue } from "../../metrics/poolings.ts";
import type { Pooling, UsageKind } from "../../units.ts";
import type { AttemptValues, Gap } from "../attempts.ts";
import { ignoredBy, notAScore, scoreOf, scoresOfWords } from "../attempts.ts";

/** More scores than this cannot be a benchmark's, and each takes room for every attempt. */
const MOST_SCORES = 200;

/** For each question, the rows of its attempts. */
export type QuestionRows = number[][];

/** An attempt's part in a score that is not a mean. */
export interface PooledScore {
  pooling: Exclude<Pooling, "weighted">;
  /** What examples and charts show for the attempt. */
  value: number;
  tallies: Record<string, number>;
}

/** Each list has a hole for an attempt that the score is not for. */
interface Column {
  values: number[];
  weights: number[];
  tallies: Record<string, number[]>;
  gaps: Map<number, Gap>;
  /** What a word means depends on the score's other values, so it waits for `settle`. */
  words: Map<number, string>;
  places: Map<string, number>;
  pooling?: PooledScore["pooling"];
  usage?: UsageKind;
}

/** A run's scores and usage, with a row for each attempt. */
export class ScoreSheet {
  /** Scores that cannot be added up, with the first row where that shows. */
  readonly unreadable = new Map<string, number>();
  private readonly columns = new Map<string, Column>();
  /** Scores that differ from the log's for a reason that is already told. */
  private readonly altered = new Set<string>();
  private readonly ignored: (value: unknown) => Gap | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly locationOf: (row: number) => SourceLocation,
    private readonly subtaskOf: (row: number) => string,
  ) {
    this.ignored = ignoredBy(settings);
  }

  /** `meaning` is the number that the tool makes of the value, where it has a rule of its own. */
  set(row: number, name: string, value: unknown, meaning?: number): void {
    const column = this.column(name, row);
    const ignored = this.ignored(value);
    if (ignored) {
      this.altered.add(name);
      column.gaps.set(row, ignored);
    } else if (meaning === undefined && typeof value === "string" && parseNumber(value) === undefined) {
      column.words.set(row, value);
    } else if (typeof value === "object" && value !== null) {
      this.giveUp(row, name);
    } else {
      const score = meaning ?? scoreOf(value);
      if (score === undefined || Number.isNaN(score))
        column.gaps.set(row, score === undefined ? notAScore(String(value)) : {});
      else column.values[row] = score;
    }
  }

  /** Gives the score its place in the order, before it has any value. */
  declare(row: number, name: string): void {
    this.column(name, row);
  }

  setWeight(row: number, name: string, weight: number): void {
    this.column(name, row).weights[row] = weight;
  }

  setPooled(row: number, name: string, { pooling, value, tallies }: PooledScore): void {
    const column = this.column(name, row);
    // One label other than 0 and 1 shows that there are more classes.
    if (column.pooling !== "mcc_classes") column.pooling = pooling;
    column.values[row] = value;
    for (const tally in tallies) {
      column.tallies[tally] ??= [];
      column.tallies[tally][row] = tallies[tally];
    }
  }

  setGap(row: number, name: string, gap: Gap): void {
    this.column(name, row).gaps.set(row, gap);
  }

  setUsage(row: number, usage: UsageKind, name: string, value: unknown): void {
    if (typeof value !== "number" || !(value >= 0 && Number.isFinite(value))) return;
    const column = this.column(name, row);
    column.usage = usage;
    column.values[row] = value;
  }

  giveUp(row: number, name: string): void {
    this.column(name, row);
    if (!this.unreadable.has(name)) this.unreadable.set(name, row);
  }

  /** The attempt no longer counts for anything. */
  clear(row: number): void {
    for (const { values, gaps } of this.columns.values()) {
      delete values[row];
      gaps.delete(row);
    }
  }

  /** Whether the attempt has the score, or a reason to lack it. */
  has(row: number, name: string): boolean {
    const column = this.columns.get(name);
    return column !== undefined && (row in column.values || column.gaps.has(row) || column.words.has(row));
  }

  hasAny(orFailure: boolean): boolean {
    return [...this.columns.values()].some(
      ({ usage, values, gaps }) =>
        !usage && (values.some(Number.isFinite) || (orFailure && [...gaps.values()].some((gap) => !gap.deliberate))),
    );
  }

  valueAt(row: number, name: string): number | undefined {
    return this.columns.get(name)?.values[row];
  }

  gapAt(row: number, name: string): Gap | undefined {
    return this.columns.get(name)?.gaps.get(row);
  }

  /** Whether `missing: zero` counts the attempt as 0. */
  isZeroed(row: number, name: string): boolean {
    const gap = this.gapAt(row, name);
    return this.settings.missing === "zero" && gap !== undefined && !gap.deliberate;
  }

  /** Decides the words that were set since the row `from`. A score that is mostly other words is a label. */
  settle(from: number): void {
    for (const [name, { words, values, gaps }] of this.columns) {
      if (!words.size) continue;
      const numbers = values.slice(from).filter(Number.isFinite);
      const texts = [...new Set(words.values())];
      const known = new Map(scoresOfWords(texts, numbers).map((score, index) => [texts[index], score]));
      const strays = [...words].filter(([, text]) => known.get(text) === undefined);
      if (2 * strays.length > words.size + numbers.length) this.giveUp(strays[0][0], name);
      if (strays.length) this.altered.add(name);
      for (const [row, text] of words) {
        const score = known.get(text);
        if (score === undefined) gaps.set(row, notAScore(text));
        else values[row] = score;
      }
      words.clear();
    }
  }

  /** The score over some questions, to hold against the log's. NaN where there is none to compare. */
  valueOver(name: string, questions: QuestionRows): number {
    const column = this.columns.get(name);
    if (!column || this.unreadable.has(name)) return Number.NaN;
    const { values, weights, tallies, pooling } = column;
    const scored = questions.map((rows) => rows.filter((row) => row in values)).filter(({ length }) => length);
    if (!scored.length) return Number.NaN;
    const meansOf = (valueAt: (row: number) => number): Float64Array =>
      Float64Array.from(scored, (rows) => meanOf(rows.map(valueAt)));
    const own = pooling
      ? mapTallies(tallies, (list) => meansOf((row) => list[row] ?? 0))
      : { earned: meansOf((row) => (weights[row] ?? 1) * values[row]), weight: meansOf((row) => weights[row] ?? 1) };
    return pooledValue(pooling ?? "weighted", own, scored.length);
  }

  markAltered(name: string): void {
    this.altered.add(name);
  }

  isAltered(name: string): boolean {
    return this.altered.has(name);
  }

  isPooled(name: string): boolean {
    return this.columns.get(name)?.pooling !== undefined;
  }

  /** Scales the weights of a mean, so that these questions together have this much. */
  weigh(name: string, questions: QuestionRows, wanted: number): void {
    const { values, weights } = this.columns.get(name) as Column;
    const counted = questions.map((rows) => rows.filter((row) => row in values || this.isZeroed(row, name)));
    const total = sum(counted.map((rows) => (rows.length ? meanOf(rows.map((row) => weights[row] ?? 1)) : 0)));
    if (total) for (const row of questions.flat()) weights[row] = ((weights[row] ?? 1) * wanted) / total;
  }

  finish(size: number): AttemptValues[] {
    const filled = (list: number[], blank: number): Float64Array =>
      new Float64Array(size).map((_, row) => list[row] ?? blank);
    return [...this.columns].map(([name, { gaps, usage, pooling, places, ...lists }]): AttemptValues => {
      const values = filled(lists.values, Number.NaN);
      const column = { name, values, usage, places, gapAt: (row: number) => gaps.get(row) };
      if (pooling) return { ...column, pooling, tallies: mapTallies(lists.tallies, (own) => filled(own, 0)) };
      if (!lists.weights.length) return column;
      const weight = filled(lists.weights, 1);
      if (new Set(weight.filter((_, row) => !Number.isNaN(values[row]) || gaps.has(row))).size < 2) return column;
      const earned = weight.map((own, row) => own * (values[row] || 0));
      return { ...column, pooling: "weighted", tallies: { earned, weight } };
    });
  }

  private column(name: string, row: number): Column {
    const column = this.columns.get(name) ?? this.newColumn(name, row);
    const subtask = this.subtaskOf(row);
    if (!column.places.has(subtask))
      column.places.set(subtask, [...this.columns.values()].filter(({ places }) => places.has(subtask)).length);
    return column;
  }

  private newColumn(name: string, row: number): Column {
    if (this.columns.size === MOST_SCORES) {
      throw new InputError(
        `the log has more than ${MOST_SCORES} different scores, which is the limit.`,
        "Give the same score the same name in every question.",
        this.locationOf(row),
      );
    }
    const column = { values: [], weights: [], tallies: {}, gaps: new Map(), words: new Map(), places: new Map() };
    this.columns.set(name, column);
    return column;
  }
}

/** Whether a value is the one that a log states, which it may have rounded or given in percent. */
export function agrees(stated: number, value: number): boolean {
  const decimals = /^-?\d+\.(\d+)$/.exec(String(stated))?.[1].length ?? 0;
  const slack = Math.max(1e-6 * Math.max(1, Math.abs(stated)), decimals > 1 ? 0.5001 * 10 ** -decimals : 0);
  return Math.abs(stated - value) <= slack || (Math.abs(value) <= 1 && Math.abs(stated - 100 * value) <= slack);
}
