// The rows with the highest scores, which a team of fixed capacity would work through.
import { oncePer } from "../../core/lazy.ts";
import type { Capacity } from "../../core/settings.ts";
import { type Cut, cutWithin } from "./curve.ts";
import type { ClassSummary, Summary } from "./summary.ts";

/** How many of `total` rows a capacity takes. A share is rounded up to whole rows. Nothing, if there are too few. */
export function rowsWithin(capacity: Capacity, total: number): number | undefined {
  // Without the rounding, 7% of 100 would be a hair over 7.
  const exactly = (rows: number): number => Number(rows.toPrecision(12));
  if (typeof capacity === "number") return capacity <= exactly(total) ? capacity : undefined;
  return Math.min(exactly(total), Math.ceil(exactly((Number.parseFloat(capacity) * total) / 100)));
}

/** The same, as a weight. In a period, slice or fold, a row is one of that part's own average weight. */
export function weightWithin(capacity: Capacity, { total, units }: Summary): number | undefined {
  const ofRow = units.weighting?.ofRow ?? 1;
  const rows = rowsWithin(capacity, total / ofRow);
  return rows === undefined ? undefined : rows * ofRow;
}

/** The counts among the top rows, for each of these rising numbers of rows. Rows that tie at a cut count in proportion. */
export function topCuts(own: ClassSummary, sizes: number[]): Cut[] {
  const { positives, negatives } = own.pairs();
  const cuts: Cut[] = [];
  for (const block = own.blocks(); cuts.length < sizes.length && block.next(); ) {
    const reached = block.tp[block.count] + block.fp[block.count];
    for (const size of sizes.slice(cuts.length)) {
      const rows = Math.min(size, positives + negatives);
      if (rows > reached) break;
      cuts.push(cutWithin(block, rows));
    }
  }
  return cuts;
}

/** Where TPR − FPR is largest. `last` is the last place in the ranking that it takes in. */
export const widestGap = oncePer((own: ClassSummary): { tp: number; fp: number; last: number } => {
  const { positives, negatives } = own.pairs();
  const widest = { tp: 0, fp: 0, last: -1 };
  let largest = 0;
  for (const block = own.blocks(); block.next(); ) {
    const { tp, fp, last, count } = block;
    // No step of the block does better than all its positives would with none of its negatives.
    if (tp[count] * negatives - fp[0] * positives <= largest) continue;
    for (let step = 1; step <= count; step++) {
      const gap = tp[step] * negatives - fp[step] * positives;
      if (gap <= largest) continue;
      largest = gap;
      widest.tp = tp[step];
      widest.fp = fp[step];
      widest.last = last[step];
    }
  }
  return widest;
});
