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

/** Pearson's test that both come from one distribution. It holds its level on few rows, where PSI's own tail does not. */
export function shiftP(first: Histogram, second: Histogram): number {
  const [n, m] = [first.effectiveCount, second.effectiveCount];
  const [firstTotal, secondTotal] = [sum(first.weights), sum(second.weights)];
  const pooled = ([p, q]: number[]): number => (n * p + m * q) / (n + m);
  const rarestFirst = first.weights
    .map((weight, bin) => [weight / firstTotal, second.weights[bin] / secondTotal])
    .sort((one, other) => pooled(one) - pooled(other));
  const merged: number[][] = [];
  let open = [0, 0];
  for (const [p, q] of rarestFirst) {
    open = [open[0] + p, open[1] + q];
    if (pooled(open) * Math.min(n, m) < FEWEST_EXPECTED) continue;
    merged.push(open);
    open = [0, 0];
  }
  if (merged.length < 2) return 1;
  const distance = sum(merged.map((bin) => (bin[0] - bin[1]) ** 2 / pooled(bin)));
  return chiSquareP(distance / (1 / n + 1 / m), merged.length - 1);
}
