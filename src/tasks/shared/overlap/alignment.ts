import { lazy } from "../../../core/lazy.ts";
import { Band, BLOCK, distanceBy, type Goal, lastCell } from "./band.ts";
import type { Symbols } from "./tokenizers.ts";

// Edit distance by Myers' method and the longest common subsequence by Hyyrö's. Both take the reference 32 symbols at a
// time, as the bits of one number, and hand one carry for each symbol of the output on to the next 32.

export type Step = "match" | "substitution" | "deletion" | "insertion";
export type Edits = Record<Exclude<Step, "match">, number>;

/** The most blocks times columns that are kept for tracing back. A larger stretch is cut into parts, each computed again. */
const MOST_KEPT = 1 << 19;
const PARTS = 64;

/** For each symbol, its places in the block in hand. It has room for every code point. */
const placesOf = lazy(() => new Int32Array(0x110000));
/** For each block and column, the rows at which the distance rises and those at which it falls. */
let kept = new Int32Array(0);

function markBlock({ reference, row }: Band, isPresent: boolean): Int32Array {
  const places = placesOf();
  const end = Math.min(reference.length, row + BLOCK);
  for (let at = row; at < end; at++) places[reference[at]] = isPresent ? places[reference[at]] | (1 << at) : 0;
  return places;
}

/** Of the rows that the reference has in the block in hand. */
function countRows({ reference, row }: Band, bits: number): number {
  let count = 0;
  for (let left = bits << Math.max(0, row + BLOCK - reference.length); left; left &= left - 1) count++;
  return count;
}

/** With `keepAt`, the band's columns are kept, the first of them there. */
function editKernel(band: Band, keepAt = -1): number {
  const { output, changes, from, to } = band;
  const places = markBlock(band, true);
  const columns = kept;
  let rises = -1;
  let falls = 0;
  if (keepAt >= 0) {
    columns[keepAt] = rises;
    columns[keepAt + 1] = falls;
  }
  for (let column = from; column < to; column++) {
    const carry = changes[column];
    const found = places[output[column]];
    const vertical = found | falls;
    const equal = found | (carry >>> 31);
    const horizontal = (((equal & rises) + rises) ^ rises) | equal;
    const up = falls | ~(horizontal | rises);
    const down = rises & horizontal;
    changes[column] = (up >>> 31) - (down >>> 31);
    const upBelow = (up << 1) | ((carry + 1) >> 1);
    rises = (down << 1) | (carry >>> 31) | ~(vertical | upBelow);
    falls = upBelow & vertical;
    if (keepAt < 0) continue;
    columns[keepAt + 2 * (column - from) + 2] = rises;
    columns[keepAt + 2 * (column - from) + 3] = falls;
  }
  markBlock(band, false);
  return countRows(band, rises) - countRows(band, falls);
}

export function editDistance(reference: Symbols, output: Symbols): number {
  return distanceBy(editKernel, reference, output);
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
  /** Where the walk has got to. The nearer that is, the narrower a band can reach it. */
  private readonly goal: Goal;
  private readonly band: Band;

  constructor(
    reference: Symbols,
    output: Symbols,
    readonly steps?: Step[],
  ) {
    this.goal = lastCell(reference, output, editKernel);
    this.band = new Band(reference, output);
    this.backToBand();
    while (this.goal.column) this.take("insertion");
  }

  private take(step: Step): void {
    const { goal, edits } = this;
    this.steps?.push(step);
    if (step !== "insertion") goal.row--;
    if (step !== "deletion") goal.column--;
    if (step !== "match") goal.distance--;
    if (step === "substitution") edits.substitution++;
    else if (step === "deletion") edits.deletion++;
    else if (step === "insertion") edits.insertion++;
  }

  private backToBand(): void {
    const { band, goal } = this;
    band.narrowTo(goal);
    const blocks = Math.ceil((goal.row - band.row) / BLOCK);
    const width = goal.column - band.from + 1;
    if (blocks > 1 && blocks * width > MOST_KEPT) this.backInParts(Math.ceil(blocks / PARTS));
    else this.backInOnePiece(blocks, width);
  }

  private backInOnePiece(blocks: number, width: number): void {
    const { band, goal } = this;
    const { reference, output, row: top, from: left } = band;
    if (kept.length < 2 * blocks * width) kept = new Int32Array(2 * Math.max(MOST_KEPT, width));
    const placeOf = (row: number, column: number): number => 2 * (((row - top) >> 5) * width + column - left);
    const keeping = (): number => editKernel(band, placeOf(band.row, band.from));
    while (band.row < goal.row) {
      band.narrowTo(goal);
      band.advance(keeping, goal);
    }
    while (goal.row > top) {
      const row = goal.row - 1;
      const at = placeOf(row, goal.column);
      if (kept[at] & (1 << row)) this.take("deletion");
      else if (kept[at - 1] & (1 << row)) this.take("insertion");
      else this.take(reference[row] === output[goal.column - 1] ? "match" : "substitution");
    }
  }

  private backInParts(blocksEach: number): void {
    const { band, goal } = this;
    const marks: (() => void)[] = [];
    for (let block = 0; band.row < goal.row; block++) {
      band.narrowTo(goal);
      if (block % blocksEach === 0) marks.push(band.mark());
      band.advance(editKernel, goal);
    }
    goal.distance = band.distanceAt(goal.column);
    for (const goBack of marks.reverse()) {
      goBack();
      this.backToBand();
    }
  }
}

/** For the distance by deletions and insertions alone, which falls by one wherever the sum carries, and else rises by one. */
function indelKernel(band: Band): number {
  const { output, changes, from, to } = band;
  const places = markBlock(band, true);
  let unmatched = -1;
  for (let column = from; column < to; column++) {
    const matched = unmatched & places[output[column]];
    const total = (unmatched + matched + (changes[column] >>> 31)) | 0;
    changes[column] = ((matched | (unmatched & ~total)) >> 31) | 1;
    unmatched = total | (unmatched & ~matched);
  }
  markBlock(band, false);
  return countRows(band, unmatched) - countRows(band, ~unmatched);
}

export function longestCommonSubsequence(reference: Symbols, output: Symbols): number {
  return (reference.length + output.length - distanceBy(indelKernel, reference, output)) / 2;
}
