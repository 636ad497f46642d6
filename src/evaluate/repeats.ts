import { Scope } from "../engine/measures.ts";
import type { Sample, Task } from "../engine/task.ts";
import type { Metric } from "../formula/metric.ts";
import { gather } from "../stats/groups.ts";
import type { Partition } from "../stats/partition.ts";
import { membersOf } from "../stats/partition.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { combinedSpread, spreadOfMean } from "../stats/spread.ts";
import { meanOf } from "../stats/sums.ts";
import type { Estimate } from "./estimate.ts";
import { withEffectiveTrials } from "./estimate.ts";

/** The scopes of one fold or repeat: the run's under `undefined`, and each class's under its label. */
export type PartScopes = Map<string | undefined, Scope>;

/** Measures each fold or repeat by itself. `scale` undoes the share that a row of one repeat has in the whole. */
export function scopesOfParts(
  task: Task,
  sample: Sample,
  { weights, design }: SampleWeights,
  parts: Partition,
  withClasses = false,
): PartScopes[] {
  const scale = design.repeats?.count ?? 1;
  const measures = task.measures(sample.units);
  return membersOf(parts).map((units) => {
    const own = weights && gather(weights, units).map((weight) => Number((weight * scale).toPrecision(15)));
    const summary = task.summarise(task.select(sample.units, units), own);
    const classes = withClasses ? (task.classes?.(summary) ?? []) : [];
    const scopes: PartScopes = new Map(classes.map((part) => [part.label, new Scope(part.measures, part.summary)]));
    return scopes.set(undefined, new Scope(measures, summary));
  });
}

/** A metric's value in each part, NaN where it has none. */
export function valuesIn(parts: PartScopes[], metric: Metric, label?: string): number[] {
  return parts.map((scopes) => scopes.get(label)?.measure(metric).value ?? Number.NaN);
}

/** The mean over repeats, with the spread between them added to the test set's own noise. */
export function overRepeats(estimate: Estimate, byRepeat: number[]): Estimate {
  const defined = byRepeat.filter(Number.isFinite);
  if (defined.length < 2) return estimate;
  const spread = combinedSpread(estimate, spreadOfMean(defined));
  return withEffectiveTrials({ ...estimate, ...spread, value: meanOf(defined), byRepeat });
}
