// Two runs that agree on every unit of a sample may still differ on the next one.
import { type Interval, pairedShares, symmetric } from "../stats/intervals.ts";
import { Z_95 } from "../stats/levels.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import { type Estimate, influenceOf, isNegligible } from "./estimate.ts";

/**
 * The interval of a difference that shows no spread. As Bonett and Price's does for a share, it allows for one more unit
 * gained and one more lost. There is none where nothing says how far a unit could move the metric.
 */
export function unseenChange(difference: number, run: Estimate, sampleWeights: SampleWeights): Interval | undefined {
  const { proportion, metric, value } = run;
  const reach = proportion
    ? proportion.scale * pairedShares(0, 0, Math.min(proportion.trials, sampleWeights.independentCount))[1]
    : Z_95 * Math.SQRT2 * stepOfOneUnit(run, sampleWeights);
  const [lowest, highest] = metric.range;
  const width = lowest === null || highest === null ? null : highest - lowest;
  return reach > 0 && !isNegligible(reach, value) ? symmetric(difference, reach, [width && -width, width]) : undefined;
}

/** How far the metric moves if a unit or a cluster goes from the best outcome to the worst. */
function stepOfOneUnit(run: Estimate, sampleWeights: SampleWeights): number {
  const { metric, scope, standardError, hiddenError = 0, smallClasses } = run;
  const units = sampleWeights.independentCount;
  const [lowest, highest] = metric.range;
  const pulls = scope.influence(metric.formula) && sampleWeights.tailsOf(influenceOf(run)).pulls;
  // Without influences, take the step of a share of one half that has the same standard error.
  const seen = pulls ? pulls[1] - pulls[0] : (2 * standardError) / Math.sqrt(units);
  // A perfect score, or a perfect class, has no worst outcome to show.
  const hidden = Math.max(hiddenError, smallClasses?.unseenError ?? 0) / Z_95;
  const overRange = lowest === null || highest === null ? 0 : (highest - lowest) / (units + 2);
  return Math.max(seen || 0, hidden, overRange);
}
