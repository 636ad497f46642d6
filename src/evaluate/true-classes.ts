import type { Scope } from "../engine/measures.ts";
import { compute, type Expression, type Lookup } from "../formula/expression.ts";
import type { Metric } from "../formula/metric.ts";
import type { Measurement, Scorecard } from "../results/report.ts";
import type { Interval } from "../stats/intervals.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { directEstimate, type Estimate, sidesOf } from "./estimate.ts";
import { overRepeats, type PartScopes } from "./repeats.ts";

// A class that is only predicted scores 0, so one stray answer beside three classes costs a quarter of a macro average.
// Runs are therefore compared on the mean over the truth's classes, which is the same sum divided by fewer.

const TRUE_CLASSES = "true_classes";

/** What turns a metric's value into the one on which runs are compared. It is 1 for most. */
function scaleOf(metric: Metric, lookup: Lookup): number {
  if (!metric.isClassMean) return 1;
  const inTruth = lookup(TRUE_CLASSES) as number | null;
  return (inTruth && Math.max(1, compute(sidesOf(metric)[1] as Expression, lookup) / inTruth)) || 1;
}

/**
 * A run's measurement as it is compared. Results of 0.2.0 have no `overTrueClasses`, so it is worked out from their
 * terms. Where they did not count the truth's classes, the `other` run's count serves.
 */
export function comparedMeasurement(run: Scorecard, metric: Metric, other?: Scorecard): Measurement | undefined {
  const own: Measurement | undefined = run.metrics[metric.id];
  if (own?.value == null || own.overTrueClasses) return own?.overTrueClasses ?? own;
  const scale = scaleOf(metric, (id) => run.terms[id] ?? other?.terms[id] ?? null);
  if (scale === 1) return own;
  // The terms count the classes of all repeats together.
  const value = scale * (own.pooled ?? own.value);
  const ends = own.interval?.map((end) => Math.min(1, value + scale * (end - (own.value as number))));
  return { value, interval: ends as Interval | undefined };
}

/** The compared value in each fold or repeat, NaN where there is none. */
export function comparedValuesIn(parts: PartScopes[], metric: Metric): number[] {
  return parts.map((scopes) => {
    const scope = scopes.get(undefined) as Scope;
    return (scope.measure(metric).value ?? Number.NaN) * scaleOf(metric, scope.lookup);
  });
}

/** By the metric's id. There are none where every class is in the truth, and the run's own estimates serve. */
export function estimatesOverTrueClasses(
  scope: Scope,
  sampleWeights: SampleWeights,
  repeats?: PartScopes[],
): Map<string, Estimate> {
  const estimates = new Map<string, Estimate>();
  for (const metric of scope.measures.metrics) {
    const scale = scaleOf(metric, scope.lookup);
    if (scale === 1) continue;
    const scaled = { ...metric, formula: `(${metric.formula}) * ${scale}` };
    const value = scope.measure(scaled).value as number;
    const own = directEstimate(scaled, value, scope, sampleWeights, scope.lookup(TRUE_CLASSES) as number) as Estimate;
    estimates.set(metric.id, repeats ? overRepeats(own, comparedValuesIn(repeats, metric)) : own);
  }
  return estimates;
}
