import type { TermValue } from "../formula/expression.ts";
import { compute, termsIn } from "../formula/expression.ts";
import type { Metric } from "../formula/metric.ts";
import { dependsOnSize, isComparable } from "../formula/metric.ts";
import { parseFormula } from "../formula/parse.ts";
import type { Origin } from "../results/about.ts";
import type { Comparison, Measurement, Scorecard } from "../results/report.ts";
import type { StoredRun } from "../results/stored.ts";
import { hasSameInputs } from "../results/stored.ts";
import { twoSidedP } from "../stats/distributions.ts";
import { type Interval, newcombe } from "../stats/intervals.ts";
import { Z_95 } from "../stats/levels.ts";
import { detectableWith } from "./paired-tests.ts";
import { comparedMeasurement } from "./true-classes.ts";

/** A run's numbers, and what they were computed from. */
export interface Scored extends Scorecard {
  id: string;
  origin?: Origin;
}

/**
 * Compares two runs without their rows. The interval is Zou and Donner's MOVER, from the runs' own intervals, and for shares
 * that is Newcombe's. The p-value is under 0.05 exactly when the interval excludes 0.
 */
export function storedTest(baseline: Scored, run: Scored, metric: Metric): Comparison | undefined {
  const [before, after] = [comparedMeasurement(baseline, metric, run), comparedMeasurement(run, metric, baseline)];
  if (before?.value == null || after?.value == null) return undefined;
  if (!isComparable(metric) || dependsOnSize(metric)) return undefined;
  const value = after.value - before.value;
  const isAsMeasured = before === baseline.metrics[metric.id] && after === run.metrics[metric.id];
  const untested: Comparison = {
    baseline: baseline.id,
    run: run.id,
    metric: metric.id,
    test: "stored",
    paired: false,
    difference: { value },
    standardError: null,
    pValue: null,
    pAdjusted: null,
    verdict: "unclear",
    overTrueClasses: isAsMeasured ? undefined : { baseline: before.value, run: after.value },
  };
  if (hasSameInputs(baseline.origin ?? {}, run.origin ?? {}) && isSameValue(before.value, after.value))
    return { ...untested, difference: { value: 0, interval: [0, 0] }, standardError: 0, pValue: 1 };
  const [ofBefore, ofAfter] = [endsOf(before, after, metric), endsOf(after, before, metric)];
  if (!ofBefore || !ofAfter) return untested;
  const interval = newcombe(before.value, ofBefore, after.value, ofAfter);
  const standardError = (interval[1] - interval[0]) / (2 * Z_95);
  if (!(standardError > 0)) return untested;
  const towardZero = Math.abs(value - interval[value > 0 ? 0 : 1]);
  return {
    ...untested,
    difference: { value, interval },
    standardError,
    detectable: detectableWith(standardError),
    pValue: value ? twoSidedP((Z_95 * value) / towardZero) : 1,
  };
}

/** An error of exactly 0 shows no spread, and has no interval. It is taken to be as uncertain as the other run's. */
function endsOf({ value, interval }: Measurement, other: Measurement, { range }: Metric): Interval | undefined {
  if (interval || value !== 0 || range[0] !== 0 || !other.interval) return interval;
  return [0, other.interval[1] - (other.value as number)];
}

export function isSameValue(first: number, second: number, tolerance = 1e-12): boolean {
  return Math.abs(first - second) <= tolerance * Math.abs(first);
}

/** The stored metrics that still mean what these definitions do, and the definitions of those that no longer do. */
export function comparableMetrics(
  stored: StoredRun,
  definitions: Metric[],
): { metrics: StoredRun["metrics"]; redefined: Metric[] } {
  const lookup = (id: string): TermValue => stored.terms[id] ?? stored.metrics[id]?.value ?? null;
  const shared = definitions.filter(({ id }) => Object.hasOwn(stored.metrics, id));
  const isRedefined = ({ id, formula, basis }: Metric): boolean => {
    if ((stored.bases?.[id] ?? basis) !== basis) return true;
    const parts = termsIn(parseFormula(formula));
    if (shared.some((part) => part.id !== id && parts.includes(part.id) && isRedefined(part))) return true;
    const { value, pooled = value } = stored.metrics[id];
    if (pooled === null || (stored.formulas[id] ?? formula) === formula) return false;
    // A formula that was only rewritten gives the same value from the stored terms.
    return !isSameValue(pooled, compute(parseFormula(formula), lookup));
  };
  const redefined = shared.filter(isRedefined);
  const kept = shared.filter((metric) => !redefined.includes(metric));
  return { metrics: Object.fromEntries(kept.map(({ id }) => [id, stored.metrics[id]])), redefined };
}
