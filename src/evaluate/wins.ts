import type { Task } from "../engine/task.ts";
import type { Metric } from "../formula/metric.ts";
import type { Partition } from "../stats/partition.ts";
import { type Contrast, directionOf } from "./compare.ts";
import type { Measured } from "./measure-run.ts";
import { scopesOfParts, valuesIn } from "./repeats.ts";

/** Of the parts of paired runs in which both have a value, those in which the run is better than the baseline, and worse. */
export function winsByPart(
  task: Task,
  { baseline, run, pairs }: Contrast,
  parts: Partition,
  metric: Metric,
): Record<"better" | "worse" | "count", number> {
  const inBaseline = new Uint32Array(parts.partOf.length);
  for (const [unit, partner] of pairs?.partners.entries() ?? []) inBaseline[partner] = parts.partOf[unit];
  const valuesOf = ({ sample, sampleWeights }: Measured, partOf: Uint32Array): number[] =>
    valuesIn(scopesOfParts(task, sample, sampleWeights, { partOf, count: parts.count }), metric);
  const before = valuesOf(baseline, inBaseline);
  const verdicts = valuesOf(run, parts.partOf)
    .map((value, part) => value - before[part])
    .filter(Number.isFinite)
    .map((difference) => directionOf(difference, metric));
  const [better, worse] = ["better", "worse"].map((verdict) => verdicts.filter((own) => own === verdict).length);
  return { better, worse, count: verdicts.length };
}
