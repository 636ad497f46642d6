import { bitsFor, descendingOrder, highHalves, leadingBits } from "./sorting.ts";
import type { Weights } from "./sums.ts";

/** Goes through all the values with their weights, some at a time. */
export type Pass = (visit: (values: Float64Array, weights: Weights) => void) => void;

/** Exact quantiles without a sort of all the values: a histogram of their leading bits shows which few need one. */
export class Quantiles {
  private readonly bits: number;
  /** From the largest values to the smallest. */
  private readonly bins: Float64Array;
  private readonly known = new Map<number, number>();

  constructor(
    private readonly pass: Pass,
    private readonly size: number,
    private readonly total: number,
  ) {
    this.bits = bitsFor(size);
    this.bins = new Float64Array(1 << this.bits);
    pass((values, weights) => addToBins(this.bins, this.bits, highHalves(values), weights));
  }

  /**
   * The value that each share of the weight stays within. Where a share ends exactly between two values it is their
   * mean, so that one half gives the usual median, and scikit-learn's weighted one.
   */
  at(shares: number[]): number[] {
    const wanted = shares.filter((share) => !this.known.has(share)).sort((first, second) => first - second);
    if (wanted.length) for (const [index, value] of this.find(wanted).entries()) this.known.set(wanted[index], value);
    return shares.map((share) => this.known.get(share) as number);
  }

  private find(shares: number[]): number[] {
    const { total, size, bins, bits } = this;
    // Without this allowance for rounding, rescaling the weights could move a share off the gap between two values.
    const slack = total * Math.min(size * Number.EPSILON, 0.25 / size);
    const ranks = shares.map((share) => share * total);
    const isOpened = new Uint8Array(bins.length);
    const closedBelow = new Map<number, number>();
    for (let bin = bins.length - 1, passed = 0, closed = 0, next = 0; bin >= 0; passed += bins[bin--]) {
      if (!bins[bin]) continue;
      while (ranks[next] < passed - 2 * slack) next++;
      isOpened[bin] = Number(ranks[next] <= passed + bins[bin] + 2 * slack);
      if (isOpened[bin]) closedBelow.set(bin, closed);
      else closed += bins[bin];
    }
    const opened: Opened = { values: [], weights: [] };
    this.pass((values, weights) => takeOpened(opened, isOpened, bits, values, weights));
    const sorted = new Float64Array(opened.values.length);
    const order = descendingOrder(Float64Array.from(opened.values), sorted);
    const halves = highHalves(sorted);
    const quantiles: number[] = [];
    let [seen, closed, lastBin] = [0, 0, -1];
    for (let at = sorted.length - 1; at >= 0; at--) {
      const bin = leadingBits(halves[2 * at], bits);
      if (bin !== lastBin) closed = closedBelow.get(bin) as number;
      lastBin = bin;
      const weight = opened.weights[order[at]];
      while (ranks[quantiles.length] < closed + seen + weight - slack) {
        const isBetween = seen > 0 && ranks[quantiles.length] <= closed + seen + slack;
        quantiles.push(isBetween ? (sorted[at + 1] + sorted[at]) / 2 : sorted[at]);
      }
      seen += weight;
    }
    return shares.map((_, index) => quantiles[index] ?? sorted[0] ?? Number.NaN);
  }
}

interface Opened {
  values: number[];
  weights: number[];
}

function addToBins(bins: Float64Array, bits: number, halves: Int32Array, weights: Weights): void {
  for (let at = 0; 2 * at < halves.length; at++) bins[leadingBits(halves[2 * at], bits)] += weights ? weights[at] : 1;
}

function takeOpened(into: Opened, isOpened: Uint8Array, bits: number, values: Float64Array, weights: Weights): void {
  const halves = highHalves(values);
  for (let at = 0; at < values.length; at++) {
    if (!isOpened[leadingBits(halves[2 * at], bits)] || (weights && !weights[at])) continue;
    into.values.push(values[at]);
    into.weights.push(weights ? weights[at] : 1);
  }
}
