import { COPY_MARK, copyName } from "../table/reduced/columns.ts";
import { DEFAULT_THRESHOLD } from "../tasks/classification/read/decide.ts";
import {
  asDouble,
  asText,
  type ColumnNames,
  columnIn,
  copied,
  countedRows,
  double,
  grouped,
  inSteps,
  namesIn,
  type Output,
  type Outputs,
  type Reduction,
  select,
} from "./select.ts";

/** Closer than this to 0 or 1, a score gets no more decimals, since their power of ten would overflow. */
const NEAREST = 1e-290;

/** Counted rows, with a copy in text of each number that a metric reads, which shows any digit that is lost in saving. */
export function classificationQuery(reduction: Reduction, ofFormulas: string[]): string {
  const { identifier, literal } = reduction.dialect;
  const names = new Set([...namesIn(reduction, "score", "confidence", "weight", "count"), ...ofFormulas]);
  const copies = [...names].map(
    (name) => `,\n  ${literal(COPY_MARK)} || ${asText(reduction, name)} AS ${identifier(copyName(name))}`,
  );
  const query = countingQuery(reduction);
  return copies.length ? `SELECT t.*${copies.join("")}\nFROM (\n${query}\n) AS t` : query;
}

/**
 * Counts the rows that have the same truth, prediction, slices, weight and rounded scores.
 *
 * A score keeps its significant digits as measured from the nearer of 0 and 1. Fixed decimals would turn 0.00001 into 0,
 * which ties all the rows of a rare class and triples their log loss.
 */
function countingQuery(reduction: Reduction): string {
  const exact = [...new Set([...namesIn(reduction, "truth", "prediction", "weight"), ...reduction.slices])];
  const scores = namesIn(reduction, "score", "confidence").filter((name) => !exact.includes(name));
  if (!scores.length) return countedRows(reduction, new Map(grouped(reduction, exact)), `${reduction.table} AS t`);

  const scaled: Outputs = new Map([
    ...copied(reduction, [...exact, ...namesIn(reduction, "count", "id")]),
    ...scores.flatMap((name, index): Output[] => [
      [name, asDouble(reduction, name)],
      [scaleName(index), scaleOf(`CAST(${columnIn(reduction, name)} AS ${reduction.dialect.double})`, reduction)],
    ]),
  ]);
  const keys: Outputs = new Map([
    ...grouped(reduction, exact),
    ...scores.map((name, index): Output => [name, rounded(reduction, name, scaleName(index))]),
  ]);
  return inSteps(
    new Map([["evalbook_rows", select(reduction, scaled, `${reduction.table} AS t`)]]),
    countedRows(reduction, keys, "evalbook_rows AS t"),
  );
}

function scaleName(index: number): string {
  return `evalbook_scale_${index + 1}`;
}

/** The power of ten that brings the digits to keep before the point. */
function scaleOf(score: string, { dialect, digits }: Reduction): string {
  const distance = `GREATEST(LEAST(ABS(${score}), ABS(1 - ${score})), ${double(NEAREST)})`;
  return `POWER(10, ${digits - 1} - FLOOR(${dialect.log10(distance)}))`;
}

/** Rounds a score without changing what it predicts. A missing score stays missing. */
function rounded(reduction: Reduction, name: string, scaleColumn: string): string {
  const [score, scale] = [name, scaleColumn].map((own) => columnIn(reduction, own));
  const plain = `ROUND(${score} * ${scale}) / ${scale}`;
  const isCut = (run: ColumnNames): boolean => reduction.threshold !== undefined || !run.prediction?.length;
  const deciding = reduction.runs.filter((run) => isCut(run) && run.score?.includes(name));
  if (!deciding.length) return plain;
  const threshold = reduction.threshold ?? DEFAULT_THRESHOLD;
  const [at, below] = [threshold, justBelow(threshold, reduction.digits)].map(double);
  const sided = `CASE
    WHEN ${score} >= ${at} AND ${plain} < ${at} THEN ${at}
    WHEN ${score} < ${at} AND ${plain} > ${below} THEN ${below}
    ELSE ${plain} END`;
  const rivals = deciding.flatMap(rivalScores).filter((other) => other !== name);
  if (!rivals.length) return sided;
  // The highest score gains a hundredth of a step, so that rounding cannot tie another class with it.
  const wins = [...new Set(rivals)].map((other) => `${score} >= ${columnIn(reduction, other)}`).join(" AND ");
  return `${sided}\n    + CASE WHEN ${wins} THEN 0.01 / ${scale} ELSE 0 END`;
}

/** With several labels a row, each score is cut by itself. */
function rivalScores({ truth = [], score = [] }: ColumnNames): string[] {
  return truth.length > 1 ? [] : score;
}

/** Half a step under the threshold: where a score goes that would be rounded up to it. */
function justBelow(threshold: number, digits: number): number {
  const distance = Math.max(Math.min(Math.abs(threshold), Math.abs(1 - threshold)), NEAREST);
  // At a power of ten the steps on the two sides differ, and the finer one is safe.
  const step = 10 ** (Math.floor(Math.log10(distance) - 1e-9) - digits + 1);
  return Math.min(Number((threshold - step / 2).toPrecision(15)), threshold - Math.abs(threshold) * 1e-14);
}
