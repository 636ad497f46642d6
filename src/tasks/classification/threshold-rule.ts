import { InputError } from "../../core/errors.ts";
import { formatNumber } from "../../core/format.ts";
import type { Capacity } from "../../core/settings.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { capacityIn } from "../../engine/cutoffs.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import { gather } from "../../stats/groups.ts";
import { roundestIn } from "../../stats/roundest.ts";
import type { Weights } from "../../stats/sums.ts";
import { parseNumber } from "../../table/values/numbers.ts";
import { type Ranking, Steps } from "./ranking.ts";
import type { ClassSummary } from "./summary.ts";
import { rowsWithin } from "./top-rows.ts";
import type { Threshold } from "./units.ts";

const RULE = /^\s*(?:(recall|precision)\s*(?:>=|≥)\s*(\S+)|best\s+f1)\s*$/i;
/** A recall of exactly 0.95 on paper can come out a hair under it. */
const SLACK = 1e-12;
const IN_THRESHOLD = { setting: "threshold" };

/** One run's part of the setting, which may give each run its own. */
export function thresholdFor(
  run: string,
  setting: Threshold | Record<string, Threshold> | undefined,
): Threshold | undefined {
  const own = typeof setting === "object" ? (Object.hasOwn(setting, run) ? setting[run] : undefined) : setting;
  if (typeof own !== "string") return own;
  const number = parseNumber(own.trim()) ?? Number.NaN;
  if (Number.isFinite(number)) return number;
  if (!capacityOfRule(own)) parseRule(own);
  return own.trim();
}

export function refuseUnknownRuns(ids: string[], setting: Threshold | Record<string, Threshold> | undefined): void {
  const stray = typeof setting === "object" ? Object.keys(setting).find((name) => !ids.includes(name)) : undefined;
  if (stray !== undefined)
    throw new InputError(
      `there is no run ${quote(stray)}.`,
      `${didYouMean(stray, ids)}The runs are ${quoteList(ids)}.`,
      IN_THRESHOLD,
    );
}

/** That of a rule such as `top 1%` or `top 500`. */
export function capacityOfRule(rule: string): Capacity | undefined {
  return capacityIn(/^\s*top\s+(.*)/i.exec(rule)?.[1] ?? "");
}

function parseRule(text: string): { metric: string; floor: number } {
  const [whole, metric = "f1", written = "1"] = RULE.exec(text) ?? [];
  const floor = parseNumber(written) ?? Number.NaN;
  if (whole !== undefined && floor > 0 && floor <= 1) return { metric: metric.toLowerCase(), floor };
  throw new InputError(
    `the threshold ${quote(text)} cannot be read.`,
    "Give a number, `best f1`, or a rule such as `recall >= 0.95`, `precision >= 90%`, `top 1%` or `top 500`.",
    IN_THRESHOLD,
  );
}

/** The threshold that a rule picks for a class, on the scale of the score column, and what a reader should know of it. */
export function thresholdByRule(
  rule: string,
  ranking: Ranking,
  weights: Weights,
  file: string,
): { threshold: number; caution: Phrase } {
  const { order, scores } = ranking;
  const steps = new Steps(ranking, weights && gather(weights, order));
  while (steps.next());
  const thresholdAfter = (last: number): number => {
    const [taken, left] = [last, last + 1].map((index) => scores.values[order[index]]);
    // The column then scores the other class, which starts at the first score that is not taken.
    return scores.reversed ? (left ?? thresholdBetween(taken, undefined, scores.areProbabilities)) : taken;
  };
  const k = capacityOfRule(rule);
  if (!k) {
    const threshold = thresholdAfter(lastByMerit(rule, steps, file));
    return { threshold, caution: phrases.classification.warnings.thresholdChosenHere({ rule, threshold }) };
  }
  const rows = rowsWithin(k, steps.tp + steps.fp);
  if (rows === undefined) {
    const problem = `no threshold gives ${quote(rule)}: there are only ${formatNumber(steps.tp + steps.fp, "count")} rows.`;
    throw new InputError(problem, "Ask for fewer rows, or for a share such as `top 10%`.", { file });
  }
  for (steps.restart(); steps.tp + steps.fp < rows * (1 - SLACK) && steps.next(); );
  const threshold = thresholdAfter(steps.last);
  const values = { rule, threshold, k, rows, taken: steps.tp + steps.fp };
  const say = phrases.capacity.threshold;
  return { threshold, caution: (values.taken >= rows + 1 ? say.tied : say.chosen)(values) };
}

/**
 * The last place that is taken by the highest threshold that reaches a recall, the one with the most recall that keeps a
 * precision, or the one with the highest F1. `steps` stands at its end.
 */
function lastByMerit(rule: string, steps: Steps, file: string): number {
  const { metric, floor } = parseRule(rule);
  const positives = steps.tp;
  if (!positives)
    throw new InputError(
      `no threshold gives ${quote(rule)}, because the positive class is not in the truth.`,
      "Give a number.",
      { file },
    );
  const chosen = { last: -1, merit: 0, precision: 0 };
  for (steps.restart(); steps.next(); ) {
    const { tp, fp, last } = steps;
    const precision = tp / (tp + fp);
    const isMet = (metric === "recall" ? tp / positives : precision) >= floor * (1 - SLACK);
    const merit = metric === "f1" ? tp / (tp + fp + positives) : Number(isMet) * (metric === "recall" ? 1 : tp);
    if (merit > chosen.merit) Object.assign(chosen, { last, merit });
    chosen.precision = Math.max(chosen.precision, precision);
  }
  if (chosen.last < 0) {
    const problem = `no threshold gives ${quote(rule)}: the highest precision is ${formatNumber(chosen.precision, "percent")}.`;
    throw new InputError(problem, "Ask for a lower precision, or give a number.", { file });
  }
  return chosen.last;
}

/**
 * The threshold with the highest F1, on the scale of the file's score column. Typed into report.yaml it gives that very
 * F1, which a score rounded for print need not.
 */
export function bestThreshold(own: ClassSummary): number {
  const { scores, order } = own.ranking;
  const { bestIndex } = own.curve();
  const [taken, left] = [bestIndex, bestIndex + 1].map((index) => scores.values[order[index]]);
  const [below, above] = scores.reversed ? [taken, left] : [left, taken];
  return thresholdBetween(below, above, scores.areProbabilities);
}

/** A round threshold that parts two neighbouring scores. Beyond the lowest or the highest, one of them is missing. */
export function thresholdBetween(
  below: number | undefined,
  above: number | undefined,
  areProbabilities: boolean,
): number {
  if (below === undefined && areProbabilities) return 0;
  const end = (below ?? above) as number;
  const margin = (areProbabilities ? 1 : Math.abs(end) || 1) / 100;
  return roundestIn(below ?? end - margin, above ?? end + margin);
}
