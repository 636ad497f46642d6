import { gather } from "../../stats/groups.ts";
import type { Partition } from "../../stats/partition.ts";
import { crossParts, membersOf, partitionBy, partitionByNumber, partitionByText } from "../../stats/partition.ts";
import { sum, weightByGroup } from "../../stats/sums.ts";
import type { Column } from "../table.ts";

/** The truths of two unrelated sets of rows are in the same order less often than this. */
const COINCIDENCE = 0.02;
/** How many rows are looked for elsewhere, to tell whether ids repeat. */
const PROBES = 32;

/** A part for each combination of values. */
export function partitionByColumns(columns: Column[]): Partition {
  const partitions = columns.map((column) => {
    if (column.kind === "numbers") return partitionByNumber(column.numbers);
    // A very varied column lists some values twice, and pandas writes 7 as 7.0 in some files.
    const { partOf, count } = partitionByText(column.values.map((text) => text.replace(/^(\d+)\.0$/, "$1")));
    return partitionBy(gather(partOf, column.codes), count);
  });
  return partitions.reduce(crossParts);
}

/** Whether enough ids are on several rows to matter. It takes a few scans, where counting them all would take a hash table. */
export function haveRepeats(ids: Column[]): boolean {
  const cells = ids.map((column) => (column.kind === "text" ? column.codes : column.numbers));
  const [first] = cells;
  const step = Math.ceil((first?.length ?? 0) / PROBES);
  for (let probe = 0; probe < (first?.length ?? 0); probe += step) {
    for (let row = first.indexOf(first[probe]); row >= 0; row = first.indexOf(first[probe], row + 1))
      if (row !== probe && cells.every((own) => own[row] === own[probe])) return true;
  }
  return false;
}

/** The share of the rows outside the largest part that are cases of another part too: the same id, as often, with the same truth. */
export function recurringShare(parts: Partition, ids: Column[], truths: Column[]): number {
  const size = parts.partOf.length;
  const cases = partitionByColumns(ids);
  const truthOf = truths.length ? partitionByColumns(truths) : { partOf: new Uint32Array(size), count: 1 };
  const cells = crossParts(cases, parts);
  const copies = weightByGroup(cells.partOf, cells.count, undefined);
  const firstRows = new Int32Array(cases.count).fill(-1);
  let [again, differing] = [0, 0];
  for (let row = 0; row < size; row++) {
    const first = firstRows[cases.partOf[row]];
    if (first < 0) firstRows[cases.partOf[row]] = row;
    else if (parts.partOf[first] !== parts.partOf[row] && copies[cells.partOf[first]] === copies[cells.partOf[row]]) {
      again++;
      differing += Number(truthOf.partOf[first] !== truthOf.partOf[row]);
    }
  }
  // Ids that start again in each part match unrelated rows, whose truths agree only as often as chance has it.
  if (differing > 0.1 * again * (1 - chanceOfAgreeing(truthOf))) return 0;
  const largest = weightByGroup(parts.partOf, parts.count, undefined).reduce((most, own) => Math.max(most, own));
  return again / (size - largest);
}

/** How many parts have the truths of an earlier one, in the same order, where chance would not explain that. */
export function recurringSequences(parts: Partition, truths: Column[]): number {
  const truthOf = partitionByColumns(truths);
  const chance = chanceOfAgreeing(truthOf);
  const earlier = new Map<number, Uint32Array[]>();
  return membersOf(parts).filter((rows) => {
    const alike = earlier.get(rows.length) ?? [];
    if (chance ** rows.length * parts.count ** 2 > 4 * COINCIDENCE) return false;
    if (alike.some((other) => other.every((row, at) => truthOf.partOf[row] === truthOf.partOf[rows[at]]))) return true;
    earlier.set(rows.length, [...alike, rows]);
    return false;
  }).length;
}

function chanceOfAgreeing({ partOf, count }: Partition): number {
  return sum(weightByGroup(partOf, count, undefined).map((size) => (size / partOf.length) ** 2));
}
