// The population stability index of two sets of weights over the same bins.
import { chiSquareP } from "./distributions.ts";
import { SIGNIFICANCE } from "./levels.ts";
import { firstWhere } from "./sorting.ts";
import { sum } from "./sums.ts";

/** Pearson's test needs about so many rows expected in a bin. Rarer bins are tested as one. */
const FEWEST_EXPECTED = 5;

export interface Histogram {
  weights: number[];
  /** The rows in it, and the number of independent ones that would tell as much. */
  count: number;
  effectiveCount: number;
}

/** The bins that either side fills, with each side's shares. An empty bin counts half a row. */
export function sharesOf(...sides: [Histogram, Histogram]): { bins: number[]; shares: number[][] } {
  const bins = [...sides[0].weights.keys()].filter((bin) => sides.some(({ weights }) => weights[bin] > 0));
  const shares = sides.map(({ weights, count }) => {
    const total = sum(weights);
    return bins.map((bin) => weights[bin] / total || 0.5 / count);
  });
  return { bins, shares };
}

/** Without a shift, PSI is about chi-square on one less than the bins, times 1/n + 1/m. */
export function noiseOf(bins: number, first: Histogram, second: Histogram): { noise: number; noiseLimit: number } {
  const scale = 1 / first.effectiveCount + 1 / second.effectiveCount;
  return { noise: (bins - 1) * scale, noiseLimit: chiSquareLimit(bins - 1) * scale };
}

const limits = new Map([[0, 0]]);

function chiSquareLimit(degrees: number): number {
  if (!limits.has(degrees))
    limits.set(degrees, firstWhere(0, 1e9, (steps) => chiSquareP(steps / 1e4, degrees) <= SIGNIFICANCE) / 1e4);
  return limits.get(degrees) as number;
}

/**
 * Pearson's test that both come from one distribution. It holds its level on few rows, where PSI's own tail does not.
 * With `isCutBySecond`, the bins are the second's quantiles. The statistic is divided by `caution`.
 */
export function shiftP(first: Histogram, second: Histogram, caution: number, isCutBySecond = false): number {
  const [n, m] = [first.effectiveCount, second.effectiveCount];
  const [firstTotal, secondTotal] = [sum(first.weights), sum(second.weights)];
  const pooled = ([p, q]: number[]): number => (n * p + m * q) / (n + m);
  const bins = first.weights.map((weight, bin) => [weight / firstTotal, second.weights[bin] / secondTotal]);
  // The second fills its own quantiles evenly, so to merge the rarest of those would be to pick them by the outcome.
  if (!isCutBySecond) bins.sort((one, other) => pooled(one) - pooled(other));
  const isEnough = (bin: number[]): boolean =>
    ((isCutBySecond && bin[1]) || pooled(bin)) * Math.min(n, m) >= FEWEST_EXPECTED;
  const merged: number[][] = [];
  const added = (one: number[], other: number[]): number[] => [one[0] + other[0], one[1] + other[1]];
  let open = [0, 0];
  for (const bin of bins) {
    open = added(open, bin);
    if (!isEnough(open)) continue;
    merged.push(open);
    open = [0, 0];
  }
  if (merged.length < 2) return 1;
  merged.push(added(merged.pop() as number[], open));
  const distance = sum(merged.map((bin) => (bin[0] - bin[1]) ** 2 / pooled(bin)));
  return chiSquareP(distance / (1 / n + 1 / m) / caution, merged.length - 1);
}
