import type { Symbols } from "./tokenizers.ts";

// The table of distances has a row for each start of the reference, and a column for each start of the output. Only a
// band of each row is computed (Ukkonen, 1985). A cell outside it is taken to cost one more than its neighbour, so no
// distance is too low, and those on every shortest path are exact.

/** The rows that are computed at once, as the bits of one number. */
export const BLOCK = 32;
/** A shorter output is not worth a first pass. */
const SHORT_OUTPUT = 512;
/** The first pass looks at this share of the columns. */
const NARROW_SHARE = 1 / 100;
const NARROWEST = 96;

/** Takes a band's `changes` one block down, and gives the change in distance down its last column. */
export type Kernel = (band: Band) => number;

/** A cell of the table, and a distance that is at least its own. */
export interface Goal {
  row: number;
  column: number;
  distance: number;
}

let scratch = new Int8Array(0);

/** The columns `from` to `to` of one row. */
export class Band {
  row = 0;
  from = 0;
  to = 0;
  /** The distances at its two ends. */
  private left = 0;
  private right = 0;
  /** How the distance changes from each column to the next. The next band that is made writes over it. */
  readonly changes: Int8Array;

  constructor(
    readonly reference: Symbols,
    readonly output: Symbols,
  ) {
    if (scratch.length < output.length) scratch = new Int8Array(2 * output.length);
    this.changes = scratch;
    this.widen(output.length);
  }

  /** Of a cell in this row, at the band's end or past it. */
  distanceAt(column: number): number {
    return this.right + column - this.to;
  }

  /** Gives a function that brings the band back to where it is. */
  mark(): () => void {
    const { row, from, to, left, right } = this;
    const changes = this.changes.slice(from, to);
    return () => {
      Object.assign(this, { row, from, to, left, right });
      this.changes.set(changes, from);
    };
  }

  /** Drops the cells from which the goal is out of reach. Each step off its diagonal costs at least one. */
  narrowTo({ row, column, distance }: Goal): void {
    const diagonal = column - row + this.row;
    while (this.to > column || this.right + Math.abs(this.to - diagonal) > distance) this.dropLast();
    while (this.left + Math.abs(this.from - diagonal) > distance) this.dropFirst();
  }

  /** Keeps the columns around the lowest distance, where a shortest path is likely to be. */
  narrowToWidth(width: number): void {
    while (this.to - this.from > width) {
      if (this.left > this.right) this.dropFirst();
      else this.dropLast();
    }
  }

  /** Goes one block down. Distances never fall along a diagonal, so a band that holds every shortest path need reach no further. */
  advance(kernel: Kernel, goal: Goal, reach = BLOCK): void {
    this.widen(Math.min(goal.column, this.to + reach));
    this.right += kernel(this);
    this.left += BLOCK;
    this.row += BLOCK;
  }

  private widen(to: number): void {
    for (; this.to < to; this.right++) this.changes[this.to++] = 1;
  }

  private dropFirst(): void {
    this.left += this.changes[this.from++];
  }

  private dropLast(): void {
    this.right -= this.changes[--this.to];
  }
}

/** The table's last cell. For long texts, the distance is that of the best path in a narrow band, and often the true one. */
export function lastCell(reference: Symbols, output: Symbols, kernel: Kernel): Goal {
  const goal = { row: reference.length, column: output.length, distance: reference.length + output.length };
  if (output.length <= SHORT_OUTPUT) return goal;
  const band = new Band(reference, output);
  const width = Math.max(NARROWEST, Math.floor(output.length * NARROW_SHARE));
  while (band.row < goal.row) {
    band.narrowToWidth(width);
    // Further than the diagonal goes, so that the band can follow a path that bears right.
    band.advance(kernel, goal, 3 * BLOCK);
  }
  return { ...goal, distance: band.distanceAt(goal.column) };
}

export function distanceBy(kernel: Kernel, reference: Symbols, output: Symbols): number {
  const goal = lastCell(reference, output, kernel);
  const band = new Band(reference, output);
  while (band.row < goal.row) {
    band.narrowTo(goal);
    band.advance(kernel, goal);
  }
  return band.distanceAt(goal.column);
}
