import { descendingOrder } from "./sorting.ts";
import { inBlocks, type Weights } from "./sums.ts";

/** A bin's number takes two bytes. */
const MOST_BINS = 1 << 16;

/** Values that need not be held all at once. */
export interface Values {
  size: number;
  weights: Weights;
  total: number;
  /** Where most of them lie. It only decides how fast the answer comes. */
  likelyExtent: [number, number];
  forEachBlock(visit: (block: Float64Array, start: number) => void): void;
  at(indices: Uint32Array): Float64Array;
}

/** Exact quantiles without a sort of all the values: a histogram shows which few need one. */
export class Quantiles {
  /** The weight in each. The first and the last take all that lies beyond them. */
  private readonly bins: Float64Array;
  private readonly binOf: Uint16Array;
  private readonly known = new Map<number, number>();

  constructor(private readonly values: Values) {
    const { size, weights, likelyExtent } = values;
    const [lowest, highest] = likelyExtent;
    this.bins = new Float64Array(Math.min(MOST_BINS, 1 + (size >> 2)));
    this.binOf = new Uint16Array(size);
    const scale = this.bins.length / (highest - lowest);
    values.forEachBlock((block, start) => addToBins(this.bins, this.binOf, block, start, weights, lowest, scale));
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
    const { bins, binOf } = this;
    const { total, size, weights } = this.values;
    // Without this allowance for rounding, rescaling the weights could move a share off the gap between two values.
    const slack = total * Math.min(size * Number.EPSILON, 0.25 / size);
    const ranks = shares.map((share) => share * total);
    const isOpened = new Uint8Array(bins.length);
    const closedBelow = new Float64Array(bins.length);
    for (let bin = 0, passed = 0, closed = 0, next = 0; bin < bins.length; passed += bins[bin++]) {
      if (!bins[bin]) continue;
      while (ranks[next] < passed - 2 * slack) next++;
      isOpened[bin] = Number(ranks[next] <= passed + bins[bin] + 2 * slack);
      closedBelow[bin] = closed;
      if (!isOpened[bin]) closed += bins[bin];
    }
    const opened = indicesInBins(binOf, isOpened, weights);
    const sorted = new Float64Array(opened.length);
    const order = descendingOrder(this.values.at(opened), sorted, (index) => opened[index]);
    const quantiles: number[] = [];
    let seen = 0;
    for (let at = sorted.length - 1; at >= 0; at--) {
      const closed = closedBelow[binOf[order[at]]];
      const weight = weights ? weights[order[at]] : 1;
      while (ranks[quantiles.length] < closed + seen + weight - slack) {
        const isBetween = seen > 0 && ranks[quantiles.length] <= closed + seen + slack;
        quantiles.push(isBetween ? (sorted[at + 1] + sorted[at]) / 2 : sorted[at]);
      }
      seen += weight;
    }
    return shares.map((_, index) => quantiles[index] ?? sorted[0] ?? Number.NaN);
  }
}

function addToBins(
  bins: Float64Array,
  binOf: Uint16Array,
  block: Float64Array,
  start: number,
  weights: Weights,
  lowest: number,
  scale: number,
): void {
  const last = bins.length - 1;
  for (let at = 0; at < block.length; at++) {
    // Where the likely extent is one value, that value's place is NaN, and so it goes into the first bin.
    const place = (block[at] - lowest) * scale;
    binOf[start + at] = place >= last ? last : place > 0 ? place | 0 : 0;
  }
  for (let unit = start; unit < start + block.length; unit++) bins[binOf[unit]] += weights ? weights[unit] : 1;
}

function indicesInBins(binOf: Uint16Array, isOpened: Uint8Array, weights: Weights): Uint32Array {
  let found = new Uint32Array(64);
  let count = 0;
  inBlocks(binOf.length, (start, end) => {
    while (found.length < count + end - start) found = withRoom(found);
    count = listOpened(binOf.subarray(start, end), start, isOpened, weights, found, count);
  });
  return found.subarray(0, count);
}

/** Returns how many are listed then. */
function listOpened(
  binOf: Uint16Array,
  start: number,
  isOpened: Uint8Array,
  weights: Weights,
  found: Uint32Array,
  listed: number,
): number {
  let count = listed;
  for (let at = 0; at < binOf.length; at++)
    if (isOpened[binOf[at]] && (!weights || weights[start + at])) found[count++] = start + at;
  return count;
}

function withRoom(indices: Uint32Array): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(2 * indices.length);
  larger.set(indices);
  return larger;
}
