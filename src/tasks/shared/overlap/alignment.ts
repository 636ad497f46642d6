import { lazy } from "../../../core/lazy.ts";
import type { Symbols } from "./tokenizers.ts";

// Edit distance by Myers' method and the longest common subsequence by Hyyrö's. Both take the reference 32 symbols at a
// time, as the bits of one number, and hand one carry for each symbol of the output on to the next 32.

export type Step = "match" | "substitution" | "deletion" | "insertion";
export type Edits = Record<Exclude<Step, "match">, number>;

const BLOCK = 32;
/** The most blocks times columns that are kept for tracing back. A larger stretch is cut into parts, each computed again. */
const MOST_KEPT = 1 << 19;
const PARTS = 24;

/** For each symbol, its places in the block in hand. It has room for every code point. */
const placesOf = lazy(() => new Int32Array(0x110000));
/** For each block and column, the rows at which the distance rises and those at which it falls. */
let kept = new Int32Array(0);
let topRow = new Int8Array(0);

function markBlock(reference: Symbols, block: number, isPresent: boolean): Int32Array {
  const places = placesOf();
  const end = Math.min(reference.length, (block + 1) * BLOCK);
  for (let at = block * BLOCK; at < end; at++)
    places[reference[at]] = isPresent ? places[reference[at]] | (1 << at) : 0;
  return places;
}

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left; left &= left - 1) count++;
  return count;
}

/** How the distance changes from column to column above the first block. The next call writes over it. */
function firstCarries(width: number): Int8Array {
  if (topRow.length < width) topRow = new Int8Array(2 * width);
  return topRow.fill(1, 0, width);
}

/**
 * Takes `width` carries through one block, and gives the change in distance down its last column. The columns are kept
 * from `keepAt` on, unless that is negative.
 */
function advance(
  reference: Symbols,
  output: Symbols,
  block: number,
  carries: Int8Array,
  width: number,
  keepAt: number,
): number {
  const places = markBlock(reference, block, true);
  const columns = kept;
  let rises = -1;
  let falls = 0;
  for (let column = 0; column < width; column++) {
    const carry = carries[column];
    const found = places[output[column]];
    const vertical = found | falls;
    const equal = found | (carry >>> 31);
    const horizontal = (((equal & rises) + rises) ^ rises) | equal;
    const up = falls | ~(horizontal | rises);
    const down = rises & horizontal;
    carries[column] = (up >>> 31) - (down >>> 31);
    const upBelow = (up << 1) | ((carry + 1) >> 1);
    rises = (down << 1) | (carry >>> 31) | ~(vertical | upBelow);
    falls = upBelow & vertical;
    if (keepAt < 0) continue;
    columns[keepAt + 2 * column] = rises;
    columns[keepAt + 2 * column + 1] = falls;
  }
  markBlock(reference, block, false);
  const unused = Math.max(0, (block + 1) * BLOCK - reference.length);
  return bitCount(rises << unused) - bitCount(falls << unused);
}

export function editDistance(reference: Symbols, output: Symbols): number {
  const carries = firstCarries(output.length);
  let distance = output.length;
  for (let block = 0; block * BLOCK < reference.length; block++)
    distance += advance(reference, output, block, carries, output.length, -1);
  return distance;
}

/** The fewest edits that turn the reference into the output, with ties broken as jiwer does. `steps` gets them in order. */
export function align(reference: Symbols, output: Symbols, steps?: Step[]): Edits {
  const shorter = Math.min(reference.length, output.length);
  let before = 0;
  while (before < shorter && reference[before] === output[before]) before++;
  let after = 0;
  while (before + after < shorter && reference[reference.length - 1 - after] === output[output.length - 1 - after])
    after++;
  const middle = (symbols: Symbols): Symbols => symbols.slice(before, symbols.length - after);
  const trace = new Trace(middle(reference), middle(output), steps && []);
  if (steps) {
    const matches = (count: number): Step[] => Array(count).fill("match");
    for (const step of [...matches(before), ...(trace.steps ?? []).reverse(), ...matches(after)]) steps.push(step);
  }
  return trace.edits;
}

/** Walks from the end of both texts to their start, in memory that grows with their length and not its square. */
class Trace {
  readonly edits: Edits = { substitution: 0, deletion: 0, insertion: 0 };
  private row: number;
  private column: number;

  constructor(
    private readonly reference: Symbols,
    private readonly output: Symbols,
    readonly steps?: Step[],
  ) {
    this.row = reference.length;
    this.column = output.length;
    this.through(0, Math.ceil(this.row / BLOCK), firstCarries(output.length));
    for (; this.row; this.row--) this.take("deletion");
    for (; this.column; this.column--) this.take("insertion");
  }

  private take(step: Step): void {
    this.steps?.push(step);
    if (step === "substitution") this.edits.substitution++;
    else if (step === "deletion") this.edits.deletion++;
    else if (step === "insertion") this.edits.insertion++;
  }

  /** `carries` are those just above the first block. */
  private through(first: number, end: number, carries: Int8Array): void {
    const { reference, output, column: width } = this;
    if (end - first > 1 && (end - first) * width > MOST_KEPT) {
      const size = Math.ceil((end - first) / PARTS);
      const parts: [first: number, end: number, carries: Int8Array][] = [];
      for (let block = first; block < end; block++) {
        if ((block - first) % size === 0) parts.push([block, Math.min(end, block + size), carries.slice(0, width)]);
        advance(reference, output, block, carries, width, -1);
      }
      for (const part of parts.reverse()) this.through(...part);
      return;
    }
    if (kept.length < 2 * (end - first) * width) kept = new Int32Array(2 * Math.max(MOST_KEPT, width));
    for (let block = first; block < end; block++)
      advance(reference, output, block, carries, width, 2 * (block - first) * width);
    while (this.row > first * BLOCK && this.column) {
      const row = this.row - 1;
      const at = 2 * (((row >> 5) - first) * width + this.column - 1);
      if (kept[at] & (1 << row)) {
        this.row--;
        this.take("deletion");
      } else if (--this.column && kept[at - 1] & (1 << row)) this.take("insertion");
      else this.take(reference[--this.row] === output[this.column] ? "match" : "substitution");
    }
  }
}

export function longestCommonSubsequence(reference: Symbols, output: Symbols): number {
  const carries = firstCarries(output.length).fill(0, 0, output.length);
  let length = 0;
  for (let block = 0; block * BLOCK < reference.length; block++) {
    const places = markBlock(reference, block, true);
    let unmatched = -1;
    for (let column = 0; column < output.length; column++) {
      const matched = unmatched & places[output[column]];
      const total = (unmatched >>> 0) + (matched >>> 0) + carries[column];
      carries[column] = total > 0xffffffff ? 1 : 0;
      unmatched = total | (unmatched & ~matched);
    }
    length += bitCount(~unmatched);
    markBlock(reference, block, false);
  }
  return length;
}
