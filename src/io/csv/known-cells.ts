const SLOT_BITS = 14;
/** A cell's entry holds these, and then its bytes, four at a time. */
const [COLUMN, HASH, LENGTH, CODE, WORDS] = [0, 1, 2, 3, 4];
/** Over all the columns. */
const MOST_KNOWN = 200_000;

export const UNKNOWN = -1;

/**
 * The codes of a table's labels, found from their bytes. The up to three bytes that do not fill a word must be added to the hash
 * last, so that it tells them apart.
 */
export class KnownCells {
  /** One flat array, since objects take longer to reach. Its first entry matches nothing. */
  private entries = new Int32Array(1024).fill(UNKNOWN, 0, WORDS);
  private used = WORDS;
  /** Where each cell's entry is, by its key. The latest are also at hand by the key's first bits. */
  private readonly places = new Map<number, number>();
  private readonly latest = new Int32Array(1 << SLOT_BITS);

  get isFull(): boolean {
    return this.places.size >= MOST_KNOWN;
  }

  codeOf(column: number, hash: number, text: DataView, start: number, length: number): number {
    const { entries, latest } = this;
    const key = keyOf(column, hash);
    let at = latest[key >>> (32 - SLOT_BITS)];
    if (entries[at + HASH] !== hash || entries[at + COLUMN] !== column) {
      at = this.places.get(key) ?? 0;
      latest[key >>> (32 - SLOT_BITS)] = at;
      if (entries[at + COLUMN] !== column) return UNKNOWN;
    }
    if (entries[at + LENGTH] !== length) return UNKNOWN;
    for (let word = 0; word < length >> 2; word++)
      if (text.getInt32(start + 4 * word, true) !== entries[at + WORDS + word]) return UNKNOWN;
    return entries[at + CODE];
  }

  /** Of two cells with one key, only the first becomes known. */
  add(column: number, hash: number, text: DataView, start: number, length: number, code: number): void {
    const key = keyOf(column, hash);
    if (this.places.has(key)) return;
    const at = this.used;
    this.used += WORDS + (length >> 2);
    if (this.used > this.entries.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries.set([column, hash, length, code], at);
    for (let word = 0; word < length >> 2; word++)
      this.entries[at + WORDS + word] = text.getInt32(start + 4 * word, true);
    this.places.set(key, at);
  }
}

/** Within a column, each hash has a key of its own. */
function keyOf(column: number, hash: number): number {
  return Math.imul(hash + Math.imul(column, 0x632be5ab), 0x9e3779b1);
}
