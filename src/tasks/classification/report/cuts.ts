// The points of a class's curves, and the axes that they lie on.
import { oncePer } from "../../../core/lazy.ts";
import type { Axis } from "../../../results/figure.ts";
import { firstWhere } from "../../../stats/sorting.ts";
import type { Cut } from "../curve.ts";
import { asScore, scoreAt } from "../ranking.ts";
import type { ClassSummary } from "../summary.ts";

const MOST_POINTS = 180;
/** If half of the positives score under this, a linear axis from 0 to 1 squeezes the curves against its left edge. */
const CROWDED = 0.1;
const MOST_DECADES = 6;

/** The cuts of a class's curves from the highest threshold down, thinned evenly along them so that more rows add no more. */
export const cutsOf = oncePer(thin);

export function isThinned(own: ClassSummary): boolean {
  return own.curve().steps > MOST_POINTS;
}

function thin(own: ClassSummary): Cut[] {
  const { ranking } = own;
  const { positives, negatives, steps, bestIndex } = own.curve();
  const spread = scoreAt(ranking, 0) - scoreAt(ranking, ranking.order.length - 1) || 1;
  // Each of the three axes runs through 1, so this stride takes at most MOST_POINTS steps.
  const stride = isThinned(own) ? 3 / MOST_POINTS : 0;
  const cuts: Cut[] = [];
  const block = own.blocks();
  const { tp, fp, last } = block;
  const distanceAt = (step: number): number =>
    tp[step] / (positives || 1) + fp[step] / (negatives || 1) - scoreAt(ranking, last[step]) / spread;
  let nextDistance = Number.NEGATIVE_INFINITY;
  for (let taken = 0; block.next(); taken += block.count) {
    const { count } = block;
    // The next cut is the first step that is far enough along, or the best, or the very last. Distances only rise.
    const isDue = (step: number, after: number): boolean =>
      distanceAt(step) >= nextDistance ||
      (last[after] < bestIndex && last[step] >= bestIndex) ||
      taken + step === steps;
    for (let after = 0; after < count && isDue(count, after); ) {
      after = firstWhere(after + 1, count, (step) => isDue(step, after));
      cuts.push({ threshold: scoreAt(ranking, last[after]), tp: tp[after], fp: fp[after] });
      nextDistance = distanceAt(after) + stride;
    }
  }
  return cuts;
}

/** The threshold that gave the predictions, on this class's scale. */
export function thresholdInUse(own: ClassSummary): number | undefined {
  const { threshold, positive, isMultiLabel } = own.whole.units;
  const { scores } = own.ranking;
  return threshold !== undefined && (isMultiLabel || own.index === positive) ? asScore(scores, threshold) : undefined;
}

/** An axis of a class's scores. It is logarithmic where the probabilities are small, as those of a rare class are. */
export function scoreAxis(own: ClassSummary, title: string): Axis {
  const { scores } = own.ranking;
  if (!scores.areProbabilities) return { title, format: "quantity" };
  const domain = logDomain(own);
  return domain ? { title, format: "quantity", domain, scale: "log" } : { title, format: "quantity", domain: [0, 1] };
}

/** Whole powers of ten that hold nearly all rows, the best threshold and the one in use. */
function logDomain(own: ClassSummary): [number, number] | undefined {
  const { positives, negatives, bestF1 } = own.curve();
  const cuts = cutsOf(own);
  const median = cuts.find(({ tp }) => tp >= positives / 2)?.threshold ?? 0;
  const marked = [median, bestF1.threshold, thresholdInUse(own) ?? median];
  if (!positives || median >= CROWDED || Math.min(...marked) <= 0) return undefined;
  const lowest = cuts.find(({ tp, fp }) => tp >= 0.98 * positives && fp >= 0.9 * negatives)?.threshold ?? 0;
  const last = Math.ceil(Math.log10(Math.max(cuts[0].threshold, ...marked)));
  const first = Math.floor(Math.log10(Math.min(Math.max(lowest, 10 ** (last - MOST_DECADES)), ...marked)));
  return [Number(`1e${Math.min(first, last - 1)}`), Number(`1e${last}`)];
}
