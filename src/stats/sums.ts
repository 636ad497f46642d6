/** One weight per unit. Undefined gives each the weight 1, and a weight of 0 takes a unit out. */
export type Weights = Float64Array | undefined;

const BLOCK_SIZE = 2048;

/** A function that is called for each block is optimised better than one long loop, and can keep its workings in the cache. */
export function inBlocks(size: number, visit: (start: number, end: number) => void): void {
  for (let start = 0; start < size; start += BLOCK_SIZE) visit(start, Math.min(size, start + BLOCK_SIZE));
}

/** Adds up what `sumOf` gives for each block of indices. V8 would box the total of one long loop at every step. */
export function sumOfBlocks(size: number, sumOf: (start: number, end: number) => number): number {
  let total = 0;
  inBlocks(size, (start, end) => {
    total += sumOf(start, end);
  });
  return total;
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function weightedSum(size: number, weights: Weights, valueAt: (unit: number) => number): number {
  let total = 0;
  for (let unit = 0; unit < size; unit++) {
    const weight = weights ? weights[unit] : 1;
    if (weight) total += weight * valueAt(unit);
  }
  return total;
}

/** A value without weight may be anything, even NaN. */
export function weightedTotal(values: Float64Array, weights: Weights): number {
  return sumOfBlocks(values.length, (start, end) => {
    let total = 0;
    for (let index = start; index < end; index++) {
      const weight = weights ? weights[index] : 1;
      if (weight) total += weight * values[index];
    }
    return total;
  });
}

/** The weighted sum of the squared distances from `centre`. Here too, a value without weight may be anything. */
export function weightedSquares(values: Float64Array, weights: Weights, centre = 0): number {
  return sumOfBlocks(values.length, (start, end) => {
    let total = 0;
    for (let index = start; index < end; index++) {
      const weight = weights ? weights[index] : 1;
      if (weight) total += weight * (values[index] - centre) * (values[index] - centre);
    }
    return total;
  });
}

/** The weight in each group, where `groups` holds each unit's group. */
export function weightByGroup(groups: ArrayLike<number>, groupCount: number, weights: Weights): Float64Array {
  const totals = new Float64Array(groupCount);
  for (let unit = 0; unit < groups.length; unit++) totals[groups[unit]] += weights ? weights[unit] : 1;
  return totals;
}

/** The smallest and largest value. NaN is passed over. */
export function extent(values: ArrayLike<number>): [number, number] {
  let lowest = Number.POSITIVE_INFINITY;
  let highest = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < values.length; index++) {
    if (values[index] < lowest) lowest = values[index];
    if (values[index] > highest) highest = values[index];
  }
  return [lowest, highest];
}

/** Several times as fast as `includes`. */
export function holdsNaN(values: Float64Array): boolean {
  for (let index = 0; index < values.length; index++) if (Number.isNaN(values[index])) return true;
  return false;
}

/** The index of the first largest value. */
export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

export function meanOf(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** With n − 1. */
export function sampleVariance(values: number[]): number {
  const mean = sum(values) / values.length;
  return sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
}
