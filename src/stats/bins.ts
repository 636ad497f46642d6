// Sums by bin, a block of units at a time. Finding the bins and adding to them are loops of their own: in one loop the processor
// waits at each unit to learn where the sum of the one before goes, which takes over twice as long.
import type { Weights } from "./sums.ts";

let room = new Int32Array(0);

/** A bin for each unit of one block, all 0. The next call writes over them. */
export function blankBins(length: number): Int32Array {
  if (room.length < length) room = new Int32Array(length);
  return room.subarray(0, length).fill(0);
}

/** Up to 15 rising edges, and the bins that they divide values into. */
export class Edges {
  private readonly edges = new Float64Array(15).fill(Number.POSITIVE_INFINITY);

  /** `tiesGo` is the bin that takes a value on an edge. */
  constructor(edges: number[], tiesGo: "below" | "above") {
    this.edges.set(tiesGo === "below" ? edges : edges.map(doubleBefore));
  }

  /** In the room of `blankBins`. */
  binsOf(values: Float64Array): Int32Array {
    const { edges } = this;
    const bins = blankBins(values.length);
    for (let at = 0; at < values.length; at++) {
      // A binary search without branches, which random values would mispredict.
      const value = values[at];
      let bin = +(value > edges[7]) << 3;
      bin += +(value > edges[bin + 3]) << 2;
      bin += +(value > edges[bin + 1]) << 1;
      bins[at] = bin + +(value > edges[bin]);
    }
    return bins;
  }
}

/** It takes off between 0.6 and 1.2 of the gap to the next double down. */
function doubleBefore(value: number): number {
  return Number.isFinite(value) ? value - Math.max(0.6 * Number.EPSILON * Math.abs(value), Number.MIN_VALUE) : value;
}

/** Adds each unit's weight to its bin. The last sum takes all that lies beyond it. */
export function addWeights(sums: Float64Array, binOf: Int32Array, weights: Weights): void {
  const last = sums.length - 1;
  for (let at = 0; at < binOf.length; at++) sums[Math.min(binOf[at], last)] += weights ? weights[at] : 1;
}

/** Each bin's weight, and its weighted sums of two values. */
export class BinSums {
  private readonly sums: Float64Array;

  constructor(private readonly count: number) {
    this.sums = new Float64Array(3 * count);
  }

  add(binOf: Int32Array, first: Float64Array, second: Float64Array, weights: Weights): void {
    const { sums } = this;
    for (let at = 0; at < binOf.length; at++) {
      const weight = weights ? weights[at] : 1;
      if (!weight) continue;
      const place = 3 * binOf[at];
      sums[place] += weight;
      sums[place + 1] += weight * first[at];
      sums[place + 2] += weight * second[at];
    }
  }

  all(): [weight: number, first: number, second: number][] {
    const { sums, count } = this;
    return Array.from({ length: count }, (_, bin) => [sums[3 * bin], sums[3 * bin + 1], sums[3 * bin + 2]]);
  }
}
