import { lazy, oncePer } from "../core/lazy.ts";
import type { Metric } from "../formula/metric.ts";
import type { Dependence } from "../stats/dependence.ts";
import { influenceByUnit } from "../stats/influence.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { sum, weightByGroup } from "../stats/sums.ts";
import type { Measured } from "./measure-run.ts";
import type { RunResults } from "./results.ts";

/** With fewer, the variance between clusters is itself too uncertain. */
const FEWEST_CLUSTERS = 15;
/** A standard error under this share of its value comes from no huge errors, however few units carry it. */
const NEGLIGIBLE_ERROR = 0.05;

/** How many clusters of equal size would tell as much: Kish's effective number. */
const effectiveClusters = oncePer(({ design, weights }: SampleWeights): number => {
  const { partOf, count } = (design.dependence as Dependence).blocks();
  const sizes = weightByGroup(partOf, count, weights);
  return sum(sizes) ** 2 / sum(sizes.map((size) => size * size));
});

/** The effective number of clusters, where that is too few. */
export function tooFewClusters({ sampling, sampleWeights }: RunResults): number | undefined {
  const clusters = sampling?.clusters && sampleWeights.design.dependence?.blocks();
  if (!clusters) return undefined;
  const effective = effectiveClusters(sampleWeights);
  return clusters.count < FEWEST_CLUSTERS || effective < FEWEST_CLUSTERS / 2 ? effective : undefined;
}

/** The unbounded metrics among these whose variance rests on a handful of units, as RMSE's does when huge errors are rare. */
export function heavyTailed({ estimates, sampleWeights }: Measured, ids: string[]): Metric[] {
  const fewest = Math.min(10, sampleWeights.effectiveCount / 20);
  const room = lazy(() => new Float64Array(sampleWeights.size));
  return ids.flatMap((id) => {
    const estimate = estimates.get(id);
    const influence =
      estimate?.metric.range[1] === null &&
      estimate.standardError > NEGLIGIBLE_ERROR * Math.abs(estimate.value) &&
      estimate.scope.influence(estimate.metric.formula);
    return influence && sampleWeights.degreesOf(influenceByUnit(influence, room())) < fewest ? estimate.metric : [];
  });
}
