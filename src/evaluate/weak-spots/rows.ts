import type { TrueClasses } from "../../engine/task.ts";
import { binomial, seededRandom } from "../../stats/random.ts";
import type { SampleWeights } from "../../stats/sample-weights.ts";
import { sum } from "../../stats/sums.ts";

/** Some of a run's units. A counted unit may be here with only part of its count. */
export interface Rows {
  units: Uint32Array;
  counts: Float64Array;
  weights: Float64Array;
}

/** What the search knows of each unit of a run. */
export interface Outcomes {
  /** None is negative. NaN is a unit without a score. */
  losses: Float64Array;
  /** A unit is expected to lose what others of its true class do. */
  classes?: TrueClasses;
}

/** A class with few rows is expected to lose about what all do. */
const PRIOR_ROWS = 2;
const SEED = 20_260_102;

/**
 * Draws about `share` of the units at random, and leaves the others. Dependent units go together, in whole blocks, and the
 * rows that one counted unit stands for are drawn one by one.
 */
export function splitRows(
  sampleWeights: SampleWeights,
  { losses }: Outcomes,
  share: number,
): [drawn: Rows, left: Rows] {
  const { size, counts, weights } = sampleWeights;
  const random = seededRandom(SEED);
  const blocks = sampleWeights.design.dependence?.blocks();
  const isDrawn = blocks && Uint8Array.from({ length: blocks.count }, () => +(random() < share));
  const sides = [0, 1].map(() => ({
    units: new Uint32Array(size),
    counts: new Float64Array(size),
    weights: new Float64Array(size),
  }));
  const sizes = [0, 0];
  for (let unit = 0; unit < size; unit++) {
    const [count, weight] = [counts ? counts[unit] : 1, weights ? weights[unit] : 1];
    if (!weight || Number.isNaN(losses[unit])) continue;
    const drawn = blocks && isDrawn ? count * isDrawn[blocks.partOf[unit]] : binomial(random, count, share);
    for (let side = 0; side < 2; side++) {
      const own = side ? count - drawn : drawn;
      if (!own) continue;
      const at = sizes[side]++;
      sides[side].units[at] = unit;
      sides[side].counts[at] = own;
      sides[side].weights[at] = (weight * own) / count;
    }
  }
  const cut = (side: number): Rows => ({
    units: sides[side].units.subarray(0, sizes[side]),
    counts: sides[side].counts.subarray(0, sizes[side]),
    weights: sides[side].weights.subarray(0, sizes[side]),
  });
  return [cut(0), cut(1)];
}

/** The same rows, of which those that are not kept have no count and no weight. */
export function keeping({ units, counts, weights }: Rows, isKept: (unit: number) => boolean): Rows {
  const kept = { units, counts: counts.slice(), weights: weights.slice() };
  for (let row = 0; row < units.length; row++) if (!isKept(units[row])) kept.counts[row] = kept.weights[row] = 0;
  return kept;
}

/** For each row, the mean loss of its true class among these rows. */
export function expectedLosses({ units, counts, weights }: Rows, { losses, classes }: Outcomes): Float64Array {
  const [totals, masses] = [0, 1].map(() => new Float64Array(classes?.count ?? 1));
  const classOf = (row: number): number => (classes ? classes.classOf[units[row]] : 0);
  for (let row = 0; row < units.length; row++) {
    totals[classOf(row)] += weights[row] * losses[units[row]];
    masses[classOf(row)] += weights[row];
  }
  const [mean, prior] = [sum(totals) / sum(masses), (PRIOR_ROWS * sum(masses)) / sum(counts)];
  const means = totals.map((total, own) => (total + prior * mean) / (masses[own] + prior));
  return weights.map((_, row) => means[classOf(row)]);
}
