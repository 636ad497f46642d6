// The points of a class's curves, and the axes that they lie on.
import { oncePer } from "../../../core/lazy.ts";
import type { Axis } from "../../../results/figure.ts";
import type { Cut } from "../curve.ts";
import { asScore, type Ranking, scoreAt } from "../ranking.ts";
import type { ClassSummary } from "../summary.ts";

const MOST_POINTS = 180;
/** Fetching a score is slow, so one this many places ahead serves as a bound on those before it. */
const LOOK_AHEAD = 256;
/** If half of the positives score under this, a linear axis from 0 to 1 squeezes the curves against its left edge. */
const CROWDED = 0.1;
const MOST_DECADES = 6;

/** The cuts of a class's curves from the highest threshold down, thinned evenly along them so that more rows add no more. */
export const cutsOf = oncePer(thin);

export function isThinned(own: ClassSummary): boolean {
  return own.curve().steps > MOST_POINTS;
}

function thin(own: ClassSummary): Cut[] {
  const ranking = own.whole.units.rankings[own.index] as Ranking;
  const { positives, negatives, steps, bestIndex } = own.curve();
  const spread = scoreAt(ranking, 0) - scoreAt(ranking, ranking.order.length - 1) || 1;
  // Each of the three axes runs through 1, so this stride takes at most MOST_POINTS steps.
  const stride = isThinned(own) ? 3 / MOST_POINTS : 0;
  const cuts: Cut[] = [];
  const ahead = { place: -1, distance: 0 };
  let nextDistance = Number.NEGATIVE_INFINITY;
  for (let step = own.steps(), count = 1; step.next(); count++) {
    const { tp, fp, last } = step;
    if (last > ahead.place) {
      ahead.place = Math.min(last + LOOK_AHEAD, ranking.order.length - 1);
      ahead.distance = -scoreAt(ranking, ahead.place) / spread;
    }
    const counted = tp / (positives || 1) + fp / (negatives || 1);
    const isOptional = count < steps && last !== bestIndex;
    if (isOptional && counted + ahead.distance < nextDistance) continue;
    const threshold = scoreAt(ranking, last);
    const distance = counted - threshold / spread;
    if (isOptional && distance < nextDistance) continue;
    cuts.push({ threshold, tp, fp });
    nextDistance = distance + stride;
  }
  return cuts;
}

/** The threshold that gave the predictions, on this class's scale. */
export function thresholdInUse(own: ClassSummary): number | undefined {
  const { threshold, rankings, positive, isMultiLabel } = own.whole.units;
  const { scores } = rankings[own.index] as Ranking;
  return threshold !== undefined && (isMultiLabel || own.index === positive) ? asScore(scores, threshold) : undefined;
}

/** An axis of a class's scores. It is logarithmic where the probabilities are small, as those of a rare class are. */
export function scoreAxis(own: ClassSummary, title: string): Axis {
  const { scores } = own.whole.units.rankings[own.index] as Ranking;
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
