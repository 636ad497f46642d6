import { InputError } from "../../../core/errors.ts";
import type { Settings } from "../../../core/settings.ts";
import { quote } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { sum } from "../../../stats/sums.ts";
import { idAt } from "../../../table/rows/join.ts";
import type { Column } from "../../../table/table.ts";
import { cellText } from "../../../table/table.ts";
import { mapTallies } from "../../shared/tallies.ts";
import type { Attempts, AttemptValues, Gap } from "./attempts.ts";
import type { RowGroups } from "./group-rows.ts";
import { groupRows } from "./group-rows.ts";

const say = phrases.benchmark;

/** With fewer questions than this, a score that only some have would get too narrow an interval. */
const FEWEST_FOR_A_PART = 30;

/** A score or a usage, added up over each question's attempts. Its tallies are their means. */
export interface Totals extends AttemptValues {
  sums: Float64Array;
  counts: Uint32Array;
  /** The number of questions that have a value, or were meant to get one. */
  meantFor: number;
  /** The number that have one, and the fewest and the most attempts that gave one of those a value. */
  having: number;
  attemptsEach: [fewest: number, most: number];
  isSparse?: boolean;
  /** The first attempt to which `missing: zero` gave its value. */
  firstZeroed?: number;
}

/** A run's attempts, gathered into questions. */
export interface Questions {
  attempts: Attempts;
  size: number;
  /** For each attempt, or -1 for one that is left out. */
  questionOf: Int32Array;
  /** For each question, the attempt that stands for it in examples: its lowest on the first score. */
  shownRows: Uint32Array;
  columns: Totals[];
  warnings: Warning<Phrase>[];
}

export function questionsOf(attempts: Attempts, { missing, ignore }: Settings): Questions {
  const gaps = gapsIn(attempts);
  const failures = gaps.filter(({ gap }) => !gap.deliberate);
  if (failures.length && missing !== "skip" && missing !== "zero") throw missingScore(attempts, failures[0]);
  const scores = attempts.scores.map((score) =>
    missing === "zero"
      ? withZeros(
          score,
          failures.flatMap((own) => (own.score === score ? own.row : [])),
        )
      : score,
  );
  const skipped = new Set(missing === "skip" ? failures.map(({ row }) => row) : []);
  const hasScore = (row: number): boolean => scores.some(({ values }) => !Number.isNaN(values[row]));
  const groups = groupRows(attempts.ids, attempts.size);
  if (groups.count < attempts.size && (attempts.counts || attempts.importance)) {
    throw new InputError(
      "the table has weights or counts, and several attempts at a question.",
      "Use one or the other: set `columns: {weight: none, count: none}`, or keep one row for each question.",
      { file: attempts.file },
    );
  }
  const gathered = (isKept: (row: number) => boolean): Gathered => gather(groups, scores, isKept);
  let found = gathered((row) => !skipped.has(row) || hasScore(row));
  // Where no score covers enough of the questions, the questions are those that have the first.
  if (found.totals.every((own) => isSparse(own, found.shownRows.length)))
    found = gathered((row) => !Number.isNaN(scores[0].values[row]));
  const { questionOf, shownRows, totals } = found;
  const size = shownRows.length;
  if (!size) {
    const remedy = "Score the answers, and write the file again.";
    throw new InputError(`there are no scores in ${quote(scores[0].name)}.`, remedy, { file: attempts.file });
  }

  const used = attempts.usage.map((usage) => totalsOf(usage, questionOf, size));
  const sparse = totals.filter((own) => isSparse(own, size)).map((own) => ({ ...own, isSparse: true }));
  const columns = [
    ...totals.filter((own) => !isSparse(own, size)),
    ...sparse,
    ...used.filter((own) => isMeasured(own, size)),
  ];
  const warnings = unscoredWarnings(gaps, String(ignore));
  const failed = { attempts: new Set(failures.map(({ row }) => row)).size, names: namesIn(failures) };
  if (failures.length) {
    const message =
      missing === "zero"
        ? say.warnings.zeroed(failed)
        : say.warnings.skipped({ ...failed, questions: groups.count - size });
    warnings.push({ code: missing === "zero" ? "missing-as-zero" : "rows-without-prediction", message });
  }
  if (sparse.length) {
    const message = say.warnings.tooFewQuestions({
      names: sparse.map(({ name }) => name),
      fewest: FEWEST_FOR_A_PART,
    });
    warnings.push({ code: "partial-score", message });
  }
  return { attempts, size, questionOf, shownRows, columns, warnings };
}

interface FoundGap {
  score: AttemptValues;
  row: number;
  gap: Gap;
}

function gapsIn({ scores }: Attempts): FoundGap[] {
  const found: FoundGap[] = [];
  for (const score of scores) {
    score.values.forEach((value, row) => {
      const gap = Number.isNaN(value) && score.gapAt?.(row);
      if (gap) found.push({ score, row, gap });
    });
  }
  return found;
}

function namesIn(gaps: FoundGap[]): string[] {
  return [...new Set(gaps.map(({ score }) => score.name))];
}

function unscoredWarnings(gaps: FoundGap[], ignore: string): Warning<Phrase>[] {
  return [...new Set(gaps.flatMap(({ gap }) => gap.deliberate ?? []))].map((reason) => {
    const own = gaps.filter(({ gap }) => gap.deliberate === reason);
    const why = reason === "ignored" ? say.unscored.ignored({ ignore }) : say.unscored[reason];
    const attempts = new Set(own.map(({ row }) => row)).size;
    return { code: "unscored", message: say.warnings.unscored({ attempts, names: namesIn(own), why }) };
  });
}

function withZeros(score: AttemptValues, rows: number[]): AttemptValues & Pick<Totals, "firstZeroed"> {
  const values = score.values.slice();
  const weight = score.tallies?.weight?.slice();
  // A reduced score has taken its zeros in already, and they are no further attempts at it.
  for (const row of score.reduction ? [] : rows) {
    values[row] = 0;
    if (weight) weight[row] ||= 1;
  }
  return { ...score, values, tallies: weight ? { ...score.tallies, weight } : score.tallies, firstZeroed: rows[0] };
}

type Gathered = Pick<Questions, "questionOf" | "shownRows"> & { totals: Totals[] };

function gather({ groupOf, count }: RowGroups, scores: AttemptValues[], isKept: (row: number) => boolean): Gathered {
  const [{ values }] = scores;
  const numbers = new Int32Array(count).fill(-1);
  const shownRows: number[] = [];
  const questionOf = new Int32Array(groupOf.length).map((_, row) => {
    if (!isKept(row)) return -1;
    if (numbers[groupOf[row]] < 0) numbers[groupOf[row]] = shownRows.push(row) - 1;
    const question = numbers[groupOf[row]];
    if (!Number.isNaN(values[row]) && !(values[row] >= values[shownRows[question]])) shownRows[question] = row;
    return question;
  });
  const totals = scores.map((score) => totalsOf(score, questionOf, shownRows.length));
  return { questionOf, shownRows: Uint32Array.from(shownRows), totals };
}

export function totalsOf(column: AttemptValues, questionOf: Int32Array, size: number): Totals {
  const { values, tallies, gapAt } = column;
  const added = (valueAt: (row: number) => number): Float64Array => {
    const sums = new Float64Array(size);
    for (let row = 0; row < values.length; row++)
      if (questionOf[row] >= 0 && !Number.isNaN(values[row])) sums[questionOf[row]] += valueAt(row);
    return sums;
  };
  const counts = new Uint32Array(added(() => 1));
  let [having, fewest, most] = [0, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let question = 0; question < size; question++) {
    if (!counts[question]) continue;
    having++;
    fewest = Math.min(fewest, counts[question]);
    most = Math.max(most, counts[question]);
  }
  const isMeant = new Uint8Array(size);
  for (let row = 0; row < values.length; row++)
    if (questionOf[row] >= 0 && (counts[questionOf[row]] || gapAt?.(row))) isMeant[questionOf[row]] = 1;
  const meansOf = (own: Float64Array): Float64Array =>
    added((row) => own[row]).map((total, question) => total / (counts[question] || 1));
  return {
    ...column,
    sums: added((row) => values[row]),
    counts,
    meantFor: sum(isMeant),
    having,
    attemptsEach: [fewest, most],
    tallies: tallies && mapTallies(tallies, meansOf),
  };
}

/** A local model reports a cost of 0 for everything. */
function isMeasured({ sums, having }: Totals, size: number): boolean {
  return 2 * having > size && sums.some(Boolean);
}

function isSparse({ values, having, attemptsEach: [, most], pooling }: Totals, size: number): boolean {
  const isCounted = !pooling && most <= 1 && values.every((value) => !value || value === 1);
  return having < (isCounted ? 1 : Math.min(FEWEST_FOR_A_PART, size / 2));
}

function missingScore({ locationOf, ids }: Attempts, { score, row, gap }: FoundGap): InputError {
  const question = ids.length ? ` of the question ${quote(idAt(ids, row))}` : "";
  const skip = "`missing: skip` in report.yaml (or --set missing=skip) leaves such attempts out";
  return new InputError(
    `the score ${quote(score.name)}${question} is missing${gap.why ? `: ${gap.why}` : ""}.`,
    gap.isGraders
      ? `That says nothing of the model. Grade it again, or decide: ${skip}.`
      : `Run it again, or decide: ${skip}, which can flatter the model, and \`missing: zero\` counts them as 0.`,
    locationOf(row),
  );
}

/** The first attempt whose cell is not that of its question's other attempts, or -1. */
export function firstVarying(column: Column, { questionOf, shownRows }: Questions): number {
  return questionOf.findIndex(
    (question, row) =>
      question >= 0 && shownRows[question] !== row && cellText(column, row) !== cellText(column, shownRows[question]),
  );
}
