import { blankBins } from "./bins.ts";
import { extent, inBlocks } from "./sums.ts";

/** Insertion sorts this many values faster than spreading them does. */
const FEW = 20;
/** A double's sign and exponent. */
const FEWEST_BITS = 12;
const MOST_BITS = 20;
/** Which half of a double holds them, on this processor. */
const HIGH = new Uint32Array(Float64Array.of(1).buffer)[1] ? 1 : 0;

/** The half of each double that holds its sign, its exponent and its first digits, at twice the double's index. */
function highHalves(values: Float64Array): Int32Array {
  return new Int32Array(values.buffer, values.byteOffset, 2 * values.length).subarray(HIGH);
}

/** Values, each with the index that it came from. */
interface Pairs {
  values: Float64Array;
  order: Uint32Array;
}

interface Spare extends Pairs {
  buckets: Int32Array;
}

/**
 * The indices of `values` from the largest value to the smallest; equal values keep their order. No value may be NaN.
 * `sorted` receives the values in that order. What `nameOf` gives is returned in place of each index.
 *
 * A comparator sort is many times slower on millions of rows. This spreads the values by their leading bits
 * into buckets that fit the processor's cache, and those again by value until only a few are left to sort together.
 */
export function descendingOrder(
  values: Float64Array,
  sorted: Float64Array = new Float64Array(values.length),
  nameOf?: (index: number) => number,
): Uint32Array {
  const pairs = { values: sorted, order: new Uint32Array(values.length) };
  const bits = bitsFor(values.length);
  const halves = highHalves(values);
  const ends = countByLeadingBits(halves, bits);
  const longest = countsToStarts(ends);
  spreadByLeadingBits(values, halves, bits, nameOf, ends, pairs);
  const spare = {
    values: new Float64Array(longest),
    order: new Uint32Array(longest),
    buckets: new Int32Array(longest),
  };
  spreadLongBuckets(pairs, 0, ends, spare);
  insertionSort(pairs);
  return pairs.order;
}

/** The number of leading bits by which this many values are best spread. */
function bitsFor(count: number): number {
  return Math.min(MOST_BITS, Math.max(FEWEST_BITS, 28 - Math.clz32(count)));
}

/** A bucket for a double, from its high half. Larger values are in earlier buckets. */
function leadingBits(high: number, bits: number): number {
  // Negative zero goes with zero. Among the rest, larger bits mean a larger positive value or a smaller negative one.
  const own = high << 1 ? high : 0;
  return (own ^ (~(own >> 31) >>> 1)) >>> (32 - bits);
}

function countByLeadingBits(halves: Int32Array, bits: number): Uint32Array {
  const counts = new Uint32Array(1 << bits);
  for (let at = 0; at < halves.length; at += 2) counts[leadingBits(halves[at], bits)]++;
  return counts;
}

/** `next` goes from where each bucket starts to where it ends. */
function spreadByLeadingBits(
  from: Float64Array,
  halves: Int32Array,
  bits: number,
  nameOf: ((index: number) => number) | undefined,
  next: Uint32Array,
  { values, order }: Pairs,
): void {
  inBlocks(from.length, (start, end) => {
    const places = blankBins(end - start);
    for (let index = start; index < end; index++) places[index - start] = leadingBits(halves[2 * index], bits);
    takePlaces(places, places.length, next);
    for (let index = start; index < end; index++) {
      const place = places[index - start];
      values[place] = from[index];
      order[place] = nameOf ? nameOf(index) : index;
    }
  });
}

/** Replaces each bucket with the next place in it. As in `bins.ts`, a loop of its own is faster. */
export function takePlaces(buckets: Int32Array, count: number, next: Uint32Array): void {
  for (let at = 0; at < count; at++) buckets[at] = next[buckets[at]]++;
}

function spreadLongBuckets(pairs: Pairs, offset: number, ends: Uint32Array, spare: Spare): void {
  for (let bucket = 0, start = 0; bucket < ends.length; start = ends[bucket++])
    if (ends[bucket] - start > FEW) spreadByValue(pairs, offset + start, offset + ends[bucket], spare);
}

/** The values share an exponent, and each round narrows their range `FEW` times, so there are a dozen rounds at most. */
function spreadByValue(pairs: Pairs, start: number, end: number, spare: Spare): void {
  const values = pairs.values.subarray(start, end);
  const order = pairs.order.subarray(start, end);
  const [lowest, highest] = extent(values);
  if (lowest === highest) return;
  const next = countByValue(values, highest, highest - lowest, spare.buckets);
  const longest = countsToStarts(next);
  const { values: toValues, order: toOrder, buckets } = spare;
  takePlaces(buckets, values.length, next);
  for (let index = 0; index < values.length; index++) {
    const to = buckets[index];
    toValues[to] = values[index];
    toOrder[to] = order[index];
  }
  values.set(toValues.subarray(0, values.length));
  order.set(toOrder.subarray(0, order.length));
  if (longest > FEW) spreadLongBuckets(pairs, start, next, spare);
}

function countByValue(values: Float64Array, highest: number, range: number, buckets: Int32Array): Uint32Array {
  const counts = new Uint32Array(values.length + 1);
  for (let index = 0; index < values.length; index++)
    buckets[index] = ((highest - values[index]) / range) * values.length;
  for (let index = 0; index < values.length; index++) counts[buckets[index]]++;
  return counts;
}

/** Returns the largest count. */
function countsToStarts(counts: Uint32Array): number {
  let largest = 0;
  for (let bucket = 0, start = 0; bucket < counts.length; bucket++) {
    const count = counts[bucket];
    if (count > largest) largest = count;
    counts[bucket] = start;
    start += count;
  }
  return largest;
}

function insertionSort({ values, order }: Pairs): void {
  for (let next = 1; next < values.length; next++) {
    const value = values[next];
    if (values[next - 1] >= value) continue;
    const index = order[next];
    let position = next;
    for (; position > 0 && values[position - 1] < value; position--) {
      values[position] = values[position - 1];
      order[position] = order[position - 1];
    }
    values[position] = value;
    order[position] = index;
  }
}

/** The first number from `low` for which a test holds that then goes on holding. It is `high` if none before that does. */
export function firstWhere(low: number, high: number, holds: (number: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
