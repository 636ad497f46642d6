import { InputError, type SourceLocation } from "../../../core/errors.ts";
import type { Phrase } from "../../../locales/phrases.ts";
import type { Reading, Warning } from "../../../results/report.ts";
import { indices } from "../../../stats/groups.ts";
import { firstWhere } from "../../../stats/sorting.ts";

const MOST_ID_BYTES = 2 ** 31;
const MOST_RESERVED = 2 ** 24;
/** Ids are copied and hashed four bytes at a time, which may reach this far past the last. */
const OVERSHOOT = 3;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export type EntryKind = "judgements" | "run";

/** Entries as a thread hands them over. */
export type EntriesPart = ReturnType<Entries["asPart"]>;

/**
 * The query, item and value of each line of a run or of judgements. A run may name millions of items, so their ids
 * lie end to end as UTF-8, which is also the order in which trec_eval compares them.
 */
export class Entries {
  size = 0;
  readonly queries: string[] = [];
  queryOf = new Uint32Array(1024);
  /** Grades, or scores. trec_eval holds a score in 32 bits, so two that differ only beyond that are tied. */
  values: Float32Array | Float64Array;
  idBytes = new Uint8Array(8192);
  idWords = new DataView(this.idBytes.buffer);
  /** The id of entry i ends where that of entry i + 1 starts. */
  idStarts = new Uint32Array(1025);
  /** The queries in which a stated rank and the score disagree about two neighbouring entries. */
  readonly againstRank = new Set<number>();
  /** Whether they agree about any two. */
  followsRank = false;
  readonly readings: Reading<Phrase>[] = [];
  readonly warnings: Warning<Phrase>[] = [];
  private readonly codes = new Map<string, number>();
  /** Positions as stretches that go up in even steps, so that most entries need none of their own. */
  private readonly stretches: number[] = [];
  private lastPosition = Number.NaN;
  private step = 0;
  private firstRank = Number.NaN;
  private lastRank = Number.NaN;
  private scratch = new Uint8Array(0);
  private scratchWords = new DataView(this.scratch.buffer);

  /** A position is whatever `locationAt` needs to name an entry's place, such as its line or row. */
  constructor(
    readonly name: string,
    kind: EntryKind,
    private readonly locationAt: (position: number) => SourceLocation,
  ) {
    this.values = kind === "run" ? new Float32Array(1024) : new Float64Array(1024);
  }

  /** Spares a large file the copying of growth. Memory that is never written to costs nothing. */
  reserve(entries: number, idBytes: number): void {
    this.lengthen(Math.min(MOST_RESERVED, Math.max(entries, this.queryOf.length)));
    this.lengthenIds(Math.min(16 * MOST_RESERVED, Math.max(idBytes, this.idBytes.length)));
  }

  queryCode(query: string): number {
    if (!this.codes.has(query)) this.codes.set(query, this.queries.push(query) - 1);
    return this.codes.get(query) as number;
  }

  add(query: number, item: string, value: number, position: number): void {
    if (this.scratch.length < item.length * 3 + OVERSHOOT) {
      this.scratch = new Uint8Array(item.length * 6 + OVERSHOOT);
      this.scratchWords = new DataView(this.scratch.buffer);
    }
    this.addBytes(query, this.scratchWords, 0, encoder.encodeInto(item, this.scratch).written, value, position);
  }

  addBytes(query: number, words: DataView, start: number, end: number, value: number, position: number): void {
    const entry = this.size++;
    if (entry === this.queryOf.length) this.lengthen(2 * entry);
    const to = this.idStarts[entry];
    const length = end - start;
    if (to + length + OVERSHOOT > this.idBytes.length) this.makeRoom(to + length + OVERSHOOT);
    const { idWords } = this;
    for (let at = 0; at < length; at += 4) idWords.setInt32(to + at, words.getInt32(start + at, true), true);
    this.idStarts[entry + 1] = to + length;
    this.queryOf[entry] = query;
    this.values[entry] = value;
    if (position !== this.lastPosition + this.step) {
      this.step = position - this.lastPosition || 0;
      this.stretches.push(entry, position, this.step);
    }
    this.lastPosition = position;
  }

  /** The rank that the file states for the entry just added. It orders nothing, but may betray scores that are distances. */
  noteRank(rank: number, last = this.size - 1): void {
    const { queryOf, values } = this;
    if (!last) this.firstRank = rank;
    const trend =
      last && queryOf[last] === queryOf[last - 1] ? (rank - this.lastRank) * (values[last] - values[last - 1]) : 0;
    if (trend > 0) this.againstRank.add(queryOf[last]);
    else if (trend < 0) this.followsRank = true;
    this.lastRank = rank;
  }

  asPart() {
    const { size, queries, queryOf, values, idBytes, idStarts, stretches } = this;
    const { againstRank, followsRank, firstRank, lastRank } = this;
    const ranks = { againstRank, followsRank, firstRank, lastRank };
    return { size, queries, queryOf, values, idBytes, idStarts, stretches, ranks };
  }

  /** Adds the entries that follow these in their file. The part's positions count on from `before`. */
  addPart({ size, queries, queryOf, values, idBytes, idStarts, stretches, ranks }: EntriesPart, before: number): void {
    if (!size) return;
    const [first, idsBefore] = [this.size, this.idStarts[this.size]];
    const idsEnd = idsBefore + idStarts[size];
    if (first + size > this.queryOf.length) this.lengthen(first + size);
    if (idsEnd + OVERSHOOT > this.idBytes.length) this.makeRoom(idsEnd + OVERSHOOT);
    const codes = Uint32Array.from(queries, (query) => this.queryCode(query));
    const [ownQueries, ownStarts] = [this.queryOf.subarray(first), this.idStarts.subarray(first)];
    for (let entry = 0; entry < size; entry++) {
      ownQueries[entry] = codes[queryOf[entry]];
      ownStarts[entry + 1] = idsBefore + idStarts[entry + 1];
    }
    this.values.set(values.subarray(0, size), first);
    this.idBytes.set(idBytes.subarray(0, idStarts[size]), idsBefore);
    this.size += size;
    for (let at = 0; at < stretches.length; at += 3)
      this.stretches.push(first + stretches[at], before + stretches[at + 1], stretches[at + 2]);
    this.lastPosition = Number.NaN;

    this.noteRank(ranks.firstRank, first);
    for (const query of ranks.againstRank) this.againstRank.add(codes[query]);
    this.followsRank ||= ranks.followsRank;
    this.lastRank = ranks.lastRank;
  }

  item(entry: number): string {
    return decoder.decode(this.idBytes.subarray(this.idStarts[entry], this.idStarts[entry + 1]));
  }

  locationOf(entry: number): SourceLocation {
    let at = this.stretches.length - 3;
    while (this.stretches[at] > entry) at -= 3;
    const [first, position, step] = this.stretches.slice(at, at + 3);
    return this.locationAt(position + (entry - first) * step);
  }

  /** Gives the entries of a query, in the order of the file. */
  byQuery(): (query: number) => Uint32Array {
    const { queryOf, size } = this;
    // Queries are numbered as they first occur, and most files keep each one's lines together.
    if (isRising(queryOf, size)) {
      const startOf = (query: number): number => firstWhere(0, size, (entry) => queryOf[entry] >= query);
      const all = indices(size);
      return (query) => all.subarray(startOf(query), startOf(query + 1));
    }
    const starts = new Uint32Array(this.queries.length + 1);
    for (let entry = 0; entry < size; entry++) starts[queryOf[entry] + 1]++;
    for (let query = 1; query < starts.length; query++) starts[query] += starts[query - 1];
    const next = starts.slice();
    const order = new Uint32Array(size);
    for (let entry = 0; entry < size; entry++) order[next[queryOf[entry]]++] = entry;
    return (query) => order.subarray(starts[query], starts[query + 1]);
  }

  private lengthen(length: number): void {
    this.queryOf = grown(this.queryOf, length);
    this.values = grown(this.values, length);
    this.idStarts = grown(this.idStarts, length + 1);
  }

  private makeRoom(needed: number): void {
    if (needed > MOST_ID_BYTES) {
      throw new InputError("its item ids come to more than 2 GB.", "Keep fewer results for each query.", {
        file: this.name,
      });
    }
    this.lengthenIds(Math.min(MOST_ID_BYTES, needed * 2));
  }

  private lengthenIds(length: number): void {
    this.idBytes = grown(this.idBytes, length);
    this.idWords = new DataView(this.idBytes.buffer);
  }
}

function isRising(numbers: Uint32Array, count: number): boolean {
  for (let at = 1; at < count; at++) if (numbers[at] < numbers[at - 1]) return false;
  return true;
}

function grown<Values extends Uint8Array | Uint32Array | Float32Array | Float64Array>(
  values: Values,
  length: number,
): Values {
  const larger = new (values.constructor as new (length: number) => Values)(length);
  larger.set(values);
  return larger;
}
