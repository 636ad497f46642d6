import type { ColumnBuilder } from "../../table/build/column-builder.ts";
import type { TableBuilder } from "../../table/build/table-builder.ts";
import { readDecimal } from "../scan/plain-decimal.ts";
import type { Utf8Bytes } from "../scan/utf8-bytes.ts";

const [LINE_FEED, RETURN, SPACE, QUOTE] = [0x0a, 0x0d, 0x20, 0x22];
const [ZERO, NINE] = [0x30, 0x39];
const [NUMBER, KNOWN, TEXT] = [0, 1, 2];
const NOT_PLAIN = -1;

const LATEST = 64;
/** Over all the columns. */
const MOST_KNOWN = 200_000;
/** So many cells wait to be added together, which keeps them in the processor's cache. */
const WAITING_CELLS = 1 << 13;
/** A byte times this is four of it. */
const FOUR_TIMES = 0x01010101;

interface KnownCell {
  hash: number;
  length: number;
  /** Its bytes, four at a time. The up to three that are left over are added to the hash last, so it tells them apart. */
  words: Int32Array;
  code: number;
}

/** One column, its cells in the rows that wait, and its cell in the row that is being read. */
class Lane {
  kind = TEXT;
  start = 0;
  end = 0;
  hash = 0;
  text = "";
  readonly numbers: Float64Array;
  readonly codes: Uint32Array;
  /** By their hash, the cells that have come twice. The latest are also at hand by its first bits. */
  readonly known = new Map<number, KnownCell>();
  readonly latest: (KnownCell | undefined)[] = new Array(LATEST).fill(undefined);

  constructor(
    readonly column: ColumnBuilder,
    readonly name: string,
    rows: number,
  ) {
    this.numbers = new Float64Array(rows);
    this.codes = new Uint32Array(rows);
  }

  find(hash: number): KnownCell | undefined {
    const index = Math.imul(hash, 0x9e3779b1) >>> 26;
    if (this.latest[index]?.hash !== hash) this.latest[index] = this.known.get(hash);
    return this.latest[index];
  }
}

/**
 * The fast path of CSV, which makes no string for a number or a label that it has seen. It takes rows of the header's
 * width whose quotation marks, if any, only wrap a cell. Any other row is for the general parser.
 */
export class PlainRows {
  /** The line that comes next. */
  line = 0;
  private readonly lanes: Lane[];
  private readonly mostWaiting: number;
  /** The rows that are read and not yet added. They have only numbers and known labels, which change nothing in a column. */
  private waiting = 0;
  private hasText = false;
  private filled = 0;
  private knownCount = 0;

  constructor(
    private readonly text: Utf8Bytes,
    private readonly table: Pick<TableBuilder, "columns" | "countRow">,
    header: string[],
    private readonly delimiter: number,
  ) {
    this.mostWaiting = Math.max(64, Math.floor(WAITING_CELLS / header.length));
    this.lanes = table.columns.map((column, index) => new Lane(column, header[index], this.mostWaiting));
  }

  /** Moves rows from the text to the table until one is not plain. */
  take(line: number): void {
    const length = this.text.through(LINE_FEED);
    this.line = line;
    let at = 0;
    while (at < length) {
      const next = this.readRow(at);
      if (next === NOT_PLAIN) break;
      if (this.hasText) this.addRowWithText();
      else if (++this.waiting === this.mostWaiting) this.addWaiting();
      at = next;
    }
    this.addWaiting();
    this.text.drop(at);
  }

  /** Returns where the next row starts. */
  private readRow(start: number): number {
    const { lanes, delimiter } = this;
    const { bytes } = this.text;
    let at = start;
    this.filled = lanes.length;
    this.hasText = false;
    for (let index = 0; index < lanes.length; index++) {
      const lane = lanes[index];
      const ending = index + 1 < lanes.length ? delimiter : LINE_FEED;
      const isQuoted = bytes[at] === QUOTE;
      if (isQuoted) at++;
      const end = lane.column.holdsNumbers ? this.readNumber(lane, at, isQuoted ? QUOTE : ending) : NOT_PLAIN;
      at = end === NOT_PLAIN ? this.readText(lane, at, isQuoted ? QUOTE : delimiter) : end;
      if (at === NOT_PLAIN || (isQuoted && bytes[at++] !== QUOTE)) return NOT_PLAIN;
      if (ending === LINE_FEED && bytes[at] === RETURN) at++;
      if (bytes[at++] !== ending) return NOT_PLAIN;
    }
    // A row with less in it may be empty, or a note.
    return this.filled < Math.min(2, lanes.length) ? NOT_PLAIN : at;
  }

  private readNumber(lane: Lane, start: number, ending: number): number {
    const { bytes } = this.text;
    const first = bytes[start] === SPACE ? start + 1 : start;
    const end = readDecimal(this.text, first, lane.numbers, this.waiting);
    if (end < 0 || (lane.column.holdsIds && !areDigits(bytes, first, end))) return NOT_PLAIN;
    lane.kind = NUMBER;
    const isWhole =
      bytes[end] === ending || (ending === LINE_FEED && bytes[end] === RETURN && bytes[end + 1] === ending);
    return isWhole ? end : NOT_PLAIN;
  }

  private readText(lane: Lane, start: number, ending: number): number {
    const { words } = this.text;
    let end = start;
    let hash = 0;
    for (let count = 4; count === 4; end += count) {
      let word = words.getInt32(end, true);
      const stops = bytesLike(word, ending) | bytesLike(word, LINE_FEED) | bytesLike(word, QUOTE);
      if (stops) {
        count = (31 - Math.clz32(stops & -stops)) >> 3;
        word &= ~(-1 << (8 * count));
      }
      hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + word) | 0;
    }
    const known = lane.column.matchesSpellings ? lane.find(hash) : undefined;
    if (!known || known.length !== end - start || !startsWith(words, start, known.words))
      return this.readNewText(lane, start, end, hash);
    lane.kind = KNOWN;
    lane.codes[this.waiting] = known.code;
    return end;
  }

  private readNewText(lane: Lane, start: number, end: number, hash: number): number {
    this.hasText = true;
    lane.kind = TEXT;
    lane.start = start;
    lane.end = end;
    lane.hash = hash;
    lane.text = start < end ? this.text.bytes.toString("utf8", start, end).trim() : "";
    if (!lane.text) this.filled--;
    // The header may be repeated here.
    return lane.text && lane.text === lane.name ? NOT_PLAIN : end;
  }

  private addWaiting(): void {
    const { waiting } = this;
    if (!waiting) return;
    for (const { column, numbers, codes } of this.lanes) {
      if (column.holdsNumbers) column.addNumbers(numbers.subarray(0, waiting));
      else column.addCodes(codes.subarray(0, waiting));
    }
    this.table.countRow(this.line, waiting);
    this.line += waiting;
    this.waiting = 0;
  }

  private addRowWithText(): void {
    const { lanes, waiting: row } = this;
    this.addWaiting();
    for (let index = 0; index < lanes.length; index++) {
      const lane = lanes[index];
      if (lane.kind === NUMBER) lane.column.addNumber(lane.numbers[row]);
      else if (lane.kind === KNOWN) lane.column.addCode(lane.codes[row]);
      else this.addText(lane);
    }
    this.table.countRow(this.line++);
  }

  private addText({ column, text, known, hash, start, end }: Lane): void {
    const code = this.knownCount < MOST_KNOWN ? column.codeFor(text) : undefined;
    if (text && code !== undefined) {
      const length = end - start;
      const words = new Int32Array(length >> 2).map((_, word) => this.text.words.getInt32(start + 4 * word, true));
      known.set(hash, { hash, length, words, code });
      this.knownCount++;
    }
    column.add(text);
  }
}

/** Its lowest bit that is set is in the word's first byte with this value. It is 0 if there is none. */
function bytesLike(word: number, byte: number): number {
  const differences = word ^ Math.imul(byte, FOUR_TIMES);
  return ((differences - FOUR_TIMES) | 0) & ~differences & 0x80808080;
}

function areDigits(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (bytes[at] < ZERO || bytes[at] > NINE) return false;
  return true;
}

function startsWith(text: DataView, start: number, words: Int32Array): boolean {
  for (let word = 0; word < words.length; word++)
    if (text.getInt32(start + 4 * word, true) !== words[word]) return false;
  return true;
}
