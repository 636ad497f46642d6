import type { Losses } from "../engine/task.ts";
import { influenceByUnit } from "../stats/influence.ts";
import { Largest } from "../stats/largest.ts";
import type { Weights } from "../stats/sums.ts";
import { isNegligible, sidesOf } from "./estimate.ts";
import type { Measured } from "./measure-run.ts";
import type { RunResults } from "./results.ts";

/** The first of a longer list. */
export interface Ranked<Item = number> {
  items: Item[];
  total: number;
}

/** The units with the largest losses, worst first: of those that are wrong, or else of `among`. None is without weight. */
export function worstUnits(
  { values, confidence }: Losses,
  weights: Weights,
  most: number,
  among?: Uint32Array,
): Ranked {
  const worst = new Largest(most, confidence);
  let total = 0;
  for (let at = 0, end = (among ?? values).length; at < end; at++) {
    const unit = among ? among[at] : at;
    if (!(among ? !Number.isNaN(values[unit]) : values[unit] > 0) || (weights && !weights[unit])) continue;
    total++;
    worst.offer(unit, values[unit]);
  }
  return { items: worst.units(), total };
}

/** The one number for each unit of which a metric is the mean, if it is such a mean. */
export function unitScores({ estimates, sample }: Measured, id: string): Float64Array | undefined {
  const estimate = estimates.get(id);
  if (estimate?.metric.estimate !== "mean" && estimate?.metric.estimate !== "proportion") return undefined;
  if (estimate.metric.hasMovingCut) return undefined;
  const [scores, shares] = sidesOf(estimate.metric).map((side) => {
    const influence = side && estimate.scope.influence(side);
    return influence && influenceByUnit(influence, new Float64Array(sample.size));
  });
  return shares?.every((share) => share === 1) ? scores : undefined;
}

/** One unit, by its index in the baseline and in the run. */
export type UnitPair = [before: number, after: number];

export interface UnitChanges {
  improved: number;
  worsened: number;
  unchanged: number;
  mostImproved: Ranked<UnitPair>;
  mostWorsened: Ranked<UnitPair>;
}

/** Two runs' numbers for each unit. `sign` is 1 where higher is better, and −1 where lower is. */
export interface Scored {
  before: Float64Array;
  after: Float64Array;
  sign: number;
  /** Orders equal changes: for a unit that got worse the run's, and for one that got better the baseline's. */
  confidence?: [before: Losses["confidence"], after: Losses["confidence"]];
}

/** How the units of a run changed from the baseline's. Nothing, if the two are not paired. */
export function unitChanges(
  run: RunResults,
  scored: Scored,
  most: number,
  isWanted?: (unit: number) => boolean,
): UnitChanges | undefined {
  const { pairing } = run.contrast ?? {};
  if (!pairing?.partners) return undefined;
  const { partners, shared } = pairing;
  const { counts, weights } = run.sampleWeights;
  const { before, after, sign, confidence: [wasSure, isSure] = [] } = scored;
  const inBaseline = (pair: number): number => (shared ? shared.baseline[partners[pair]] : partners[pair]);
  const inRun = (pair: number): number => (shared ? shared.run[pair] : pair);
  const gains = new Largest(most, wasSure && ((pair) => wasSure(inBaseline(pair))));
  const drops = new Largest(most, isSure && ((pair) => isSure(inRun(pair))));
  let [improved, worsened, unchanged] = [0, 0, 0];
  // A unit that stands for several is one row of a list.
  const listed = [0, 0];
  for (let pair = 0; pair < partners.length; pair++) {
    const unit = inRun(pair);
    const earlier = before[inBaseline(pair)];
    const gain = sign * (after[unit] - earlier);
    if (Number.isNaN(gain) || (weights && !weights[unit]) || isWanted?.(unit) === false) continue;
    const count = counts ? counts[unit] : 1;
    if (isNegligible(Math.abs(gain), earlier)) unchanged += count;
    else if (gain > 0) {
      improved += count;
      listed[0]++;
      gains.offer(pair, gain);
    } else {
      worsened += count;
      listed[1]++;
      drops.offer(pair, -gain);
    }
  }
  const [mostImproved, mostWorsened] = [gains, drops].map((own, index) => ({
    items: own.units().map((pair): UnitPair => [inBaseline(pair), inRun(pair)]),
    total: listed[index],
  }));
  return { improved, worsened, unchanged, mostImproved, mostWorsened };
}
