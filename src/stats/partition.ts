import { hashOf } from "../core/checksum.ts";
import { Groups, gather } from "./groups.ts";
import { descendingOrder } from "./sorting.ts";
import { extent, holdsNaN } from "./sums.ts";

/** Whole numbers that leave more gaps than this for each unit are sorted. */
const MOST_GAPS = 4;

/** Units divided into parts, such as clusters or folds. The parts are numbered from 0, and none is empty. */
export interface Partition {
  partOf: Uint32Array;
  count: number;
}

/** The parts in which these keys fall, numbered in order of appearance. Each key is under `keyCount`. `partOf` may be `keys` itself. */
export function partitionBy(
  keys: Uint32Array,
  keyCount: number,
  partOf: Uint32Array = new Uint32Array(keys.length),
): Partition {
  const numbers = new Int32Array(keyCount).fill(-1);
  let count = 0;
  for (let unit = 0; unit < keys.length; unit++) {
    const key = keys[unit];
    if (numbers[key] < 0) numbers[key] = count++;
    partOf[unit] = numbers[key];
  }
  return { partOf, count };
}

/** The same for keys of any kind. */
export function partitionByKey(size: number, keyAt: (unit: number) => string | number): Partition {
  const numbers = new Map<string | number, number>();
  const partOf = new Uint32Array(size);
  let last: string | number | undefined;
  for (let unit = 0; unit < size; unit++) {
    const key = keyAt(unit);
    // The rows of one part often stand together.
    let part = key === last ? partOf[unit - 1] : numbers.get(key);
    if (part === undefined) {
      part = numbers.size;
      numbers.set(key, part);
    }
    partOf[unit] = part;
    last = key;
  }
  return { partOf, count: numbers.size };
}

/** The same for numbers. Among millions, a Map takes several times as long as a sort. */
export function partitionByNumber(numbers: Float64Array): Partition {
  const keys = new Uint32Array(numbers.length);
  const [lowest, highest] = extent(numbers);
  const range = highest - lowest;
  if (range >= 0 && range <= MOST_GAPS * numbers.length && areWholeSteps(numbers, lowest, keys))
    return partitionBy(keys, range + 1, keys);
  if (holdsNaN(numbers)) return partitionByKey(numbers.length, (unit) => numbers[unit]);
  const sorted = new Float64Array(numbers.length);
  const order = descendingOrder(numbers, sorted);
  for (let at = 0, key = 0; at < order.length; at++) {
    if (at && sorted[at] !== sorted[at - 1]) key++;
    keys[order[at]] = key;
  }
  return partitionBy(keys, numbers.length, keys);
}

/** Writes each number's distance from the lowest into `steps`, while they are all whole. */
function areWholeSteps(numbers: Float64Array, lowest: number, steps: Uint32Array): boolean {
  for (let unit = 0; unit < numbers.length; unit++) {
    if (Math.floor(numbers[unit]) !== numbers[unit]) return false;
    steps[unit] = numbers[unit] - lowest;
  }
  return true;
}

/** The same for texts, by way of their hashes. A Map holds only the few whose hash an earlier one has. */
export function partitionByText(texts: string[]): Partition {
  const hashes = new Float64Array(texts.length);
  for (let unit = 0; unit < texts.length; unit++) hashes[unit] = hashOf(texts[unit]);
  const byHash = partitionByNumber(hashes);
  const { partOf, count } = byHash;
  const firsts = firstMembers(byHash);
  const others = new Map<string, number>();
  for (let unit = 0; unit < texts.length; unit++) {
    const text = texts[unit];
    if (text === texts[firsts[partOf[unit]]]) continue;
    if (!others.has(text)) others.set(text, count + others.size);
    partOf[unit] = others.get(text) as number;
  }
  return others.size ? partitionBy(partOf, count + others.size) : byHash;
}

/** Each part's first unit. */
export function firstMembers({ partOf, count }: Partition): Uint32Array {
  const firsts = new Uint32Array(count);
  for (let unit = partOf.length - 1; unit >= 0; unit--) firsts[partOf[unit]] = unit;
  return firsts;
}

export function selectParts({ partOf, count }: Partition, units: Uint32Array): Partition {
  return partitionBy(gather(partOf, units), count);
}

/** A part for each combination of the two that occurs. */
export function crossParts(first: Partition, second: Partition): Partition {
  return partitionByKey(first.partOf.length, (unit) => first.partOf[unit] * second.count + second.partOf[unit]);
}

/** Each part's units, in rising order. */
export function membersOf({ partOf, count }: Partition): Uint32Array[] {
  const groups = new Groups(partOf, count);
  return Array.from({ length: count }, (_, part) => groups.of(part));
}
