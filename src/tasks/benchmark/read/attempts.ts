import type { SourceLocation } from "../../../core/errors.ts";
import { InputError } from "../../../core/errors.ts";
import type { Settings } from "../../../core/settings.ts";
import { didYouMean, quote, quoteList } from "../../../core/wording.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { Phrase } from "../../../locales/phrases.ts";
import type { Fact, Reading, Warning } from "../../../results/report.ts";
import type { UnitRows } from "../../../table/rows/unit-rows.ts";
import type { Column } from "../../../table/table.ts";
import { parseNumber } from "../../../table/values/numbers.ts";
import type { Tallies } from "../../shared/tallies.ts";
import type { Pooling, UsageKind } from "../units.ts";
import type { Direction } from "./direction.ts";

/** Why an attempt lacks a score that it was meant to get. */
export interface Gap {
  /** Why it was left unscored on purpose. It then needs no `missing`. */
  deliberate?: keyof Locale["benchmark"]["unscored"];
  /** The fault is the grader's, and says nothing of the model. */
  isGraders?: boolean;
  /** A clause of an error message, such as "it ended in an error". */
  why?: string;
}

/** A score or a usage as it was read, with one value for each attempt. NaN is none. */
export interface AttemptValues {
  name: string;
  values: Float64Array;
  usage?: UsageKind;
  /** Where its log says so, or its cells do, as "pass" and "fail" do. */
  better?: Direction;
  pooling?: Pooling;
  /** How its log has made one value of each question's attempts, such as `max_of_3`. The other attempts have none. */
  reduction?: string;
  /** What a pooled score adds up, for each attempt. */
  tallies?: Tallies<string>;
  /** In a log: for each subtask that has the score, how many scores come before it there. */
  places?: Map<string, number>;
  /** It is another way to combine the attempts, beside the one that the log leads with. */
  isSecondary?: boolean;
  /** For an attempt without a value. Nothing, where the score is not one for that attempt. */
  gapAt?(attempt: number): Gap | undefined;
}

/** Subtasks that a log reports as one, as the harness does the subjects of MMLU. */
export interface SubtaskGroup {
  name: string;
  subtasks: string[];
  /** For each score that the log states for it: whether each question counts the same, or each subtask. */
  averages: Map<string, "questions" | "subtasks">;
}

/** One run as any reader gives it: a row for each attempt. */
export interface Attempts {
  id: string;
  file: string;
  size: number;
  /** Rows with the same ids are attempts at one question. Without ids, each row is a question. */
  ids: Column[];
  possibleIds?(): Column[];
  /** Tells apart different questions that two runs give the same id. */
  truths?: Column[];
  /** Likewise, where the log has them. */
  inputHashes?: Column;
  clusters?: Column;
  /** Each comes before the groups inside it. */
  groups?: SubtaskGroup[];
  scores: AttemptValues[];
  usage: AttemptValues[];
  /** People's scores of some of the attempts, which correct the first of `scores`. */
  human?: AttemptValues;
  counts?: Float64Array;
  importance?: Float64Array;
  /** Those of `settings.keep`. */
  columns: Column[];
  otherColumns(): Column[];
  /** For attempts that are a table's rows. */
  rows?: UnitRows;
  locationOf(attempt: number): SourceLocation;
  facts?: Fact<Phrase>[];
  readings: Reading<Phrase>[];
  /** One that has `voids` voids this run, whatever it ends up being called. */
  warnings: Warning<Phrase>[];
}

const WORDS: Record<string, number> = Object.assign(Object.create(null), {
  true: 1,
  yes: 1,
  pass: 1,
  passed: 1,
  correct: 1,
  success: 1,
  t: 1,
  y: 1,
  是: 1,
  正确: 1,
  通过: 1,
  false: 0,
  no: 0,
  fail: 0,
  failed: 0,
  incorrect: 0,
  failure: 0,
  f: 0,
  n: 0,
  否: 0,
  错误: 0,
  未通过: 0,
});
/** Inspect's grades: correct, partly correct, incorrect and no answer. */
export const GRADES = new Map([
  ["C", 1],
  ["P", 0.5],
  ["I", 0],
  ["N", 0],
]);
const GRADE_WORDS = /^(pass(ed)?|fail(ed|ure)?|(in)?correct|success|正确|错误|未?通过)$/i;
/** Its square, added up over many questions, must not overflow. */
const LARGEST_SCORE = 1e60;

/** The score that a cell or a JSON value stands for: NaN for a missing one, and undefined for one that is no score. */
export function scoreOf(value: unknown): number | undefined {
  if (value === null || value === undefined) return Number.NaN;
  if (typeof value === "object") return undefined;
  const score = typeof value === "string" ? (WORDS[value.toLowerCase()] ?? parseNumber(value)) : Number(value);
  return score === undefined || Math.abs(score) > LARGEST_SCORE ? undefined : score;
}

/**
 * The scores that the different words of one column stand for, beside its `numbers`. "Failed" is 0 beside "passed". Among
 * ratings, or as the only word among 0 and 1, it says that there is no score.
 */
export function scoresOfWords(texts: string[], numbers: number[]): (number | undefined)[] {
  const scores = texts.map(scoreOf);
  const areVerdicts = scores.includes(1) || texts.some((text) => /^false$/i.test(text));
  const isPassOrFail = areVerdicts && numbers.every((number) => !number || number === 1);
  return isPassOrFail || !numbers.some(Number.isFinite) ? scores : scores.map(() => undefined);
}

export function notAScore(text: string): Gap {
  return { why: `it is ${quote(text)}, which is not a score` };
}

/** Gives the gap for a value that `ignore` names. */
export function ignoredBy({ ignore = "none" }: Settings): (value: unknown) => Gap | undefined {
  if (ignore === "none") return () => undefined;
  const [text, number] = [String(ignore), parseNumber(String(ignore))];
  const gap: Gap = { deliberate: "ignored" };
  return (value) => (String(value) === text || (parseNumber(String(value)) ?? Number.NaN) === number ? gap : undefined);
}

/** Whether a value is a grade such as "pass" or Inspect's C. A higher score is then better, whatever it is called. */
export function isGrade(value: unknown): boolean {
  return typeof value === "string" && (GRADES.has(value) || GRADE_WORDS.test(value));
}

/** Those that `columns: {outcome}` names, in its order, by their own name or by their metric's id. */
export function chosenScores<Score extends AttemptValues>(all: Score[], chosen: string[], file: string): Score[] {
  const names = all.map(({ name }) => name);
  return chosen.map((wanted) => {
    const found =
      all.find(({ name }) => name === wanted) ?? all.find(({ name }) => metricId(name) === metricId(wanted));
    if (found) return found;
    throw new InputError(
      `${file} has no score called ${quote(wanted)}.`,
      `${didYouMean(wanted, names)}Its scores are ${quoteList(names, 20)}.`,
      {
        setting: "columns",
      },
    );
  });
}

/** A name that a gate can use. */
export function metricId(name: string): string {
  return name.replace(/[^\p{L}\p{N}_.@-]+/gu, "_").replace(/^_+(?=.)|(?<=.)_+$/g, "") || "score";
}
