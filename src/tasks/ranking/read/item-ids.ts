import type { Entries } from "./entries.ts";

const MIXER = 0x9e3779b1 | 0;

/** Orders two entries' item ids byte by byte, as C's strcmp does. */
export function compareItems(first: Entries, firstEntry: number, second: Entries, secondEntry: number): number {
  let own = first.idStarts[firstEntry];
  let other = second.idStarts[secondEntry];
  const ownEnd = first.idStarts[firstEntry + 1];
  const otherEnd = second.idStarts[secondEntry + 1];
  for (; own < ownEnd && other < otherEnd; own++, other++) {
    if (first.idBytes[own] !== second.idBytes[other]) return first.idBytes[own] - second.idBytes[other];
  }
  return ownEnd - own - (otherEnd - other);
}

/** Negative if the first entry ranks above the second: by score, and on a tie by item id, both descending. */
export function compareResults(run: Entries, first: number, second: number): number {
  return run.values[second] - run.values[first] || compareItems(run, second, run, first);
}

/** One query's entries by item id. A Map would need a string for each. */
export class ItemIndex {
  private slots = new Int32Array(0);
  private mask = 0;

  constructor(private readonly entries: Entries) {}

  /** Empties the index, and makes room for this many entries. */
  reset(count: number): void {
    const size = 2 ** (34 - Math.clz32(count));
    if (size > this.slots.length) this.slots = new Int32Array(size);
    this.slots.fill(-1, 0, size);
    this.mask = size - 1;
  }

  /** Returns the earlier entry with the same item, or else -1. */
  add(entry: number): number {
    const slot = this.slotOf(this.entries, entry);
    const earlier = this.slots[slot];
    if (earlier < 0) this.slots[slot] = entry;
    return earlier;
  }

  /** The entry with the same item as one of another file, or -1. */
  find(other: Entries, entry: number): number {
    return this.slots[this.slotOf(other, entry)];
  }

  private slotOf(holder: Entries, entry: number): number {
    const { idWords, idStarts } = holder;
    let hash = 0;
    for (let at = idStarts[entry], end = idStarts[entry + 1]; at < end; at += 4) {
      // The shift drops the bytes that are past the id's end.
      hash = Math.imul(hash ^ (idWords.getInt32(at, true) << (8 * Math.max(0, at + 4 - end))), MIXER);
      hash ^= hash >>> 15;
    }
    let slot = Math.imul(hash, MIXER) >>> Math.clz32(this.mask);
    while (this.slots[slot] >= 0 && compareItems(this.entries, this.slots[slot], holder, entry) !== 0)
      slot = (slot + 1) & this.mask;
    return slot;
  }
}
