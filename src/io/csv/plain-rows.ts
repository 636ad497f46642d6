import type { ColumnBuilder } from "../../table/build/column-builder.ts";
import type { TableBuilder } from "../../table/build/table-builder.ts";
import { readDecimal } from "../scan/plain-decimal.ts";
import type { Utf8Bytes } from "../scan/utf8-bytes.ts";
import { KnownCells, UNKNOWN } from "./known-cells.ts";

const [LINE_FEED, RETURN, SPACE, QUOTE] = [0x0a, 0x0d, 0x20, 0x22];
const [ZERO, NINE] = [0x30, 0x39];
const NOT_PLAIN = -1;

/** How a column keeps its cells. */
const [TEXTS, LABELS, NUMBERS, NUMERIC_IDS] = [0, 1, 2, 3];

/** So many cells wait to be added together, which keeps them in the processor's cache. */
const WAITING_CELLS = 1 << 13;
/** A byte times this is four of it. */
const FOUR_TIMES = 0x01010101;

/** A cell of the row that is being read, if it is neither a number nor a known label. */
interface NewText {
  text?: string;
  start: number;
  end: number;
  hash: number;
}

/**
 * The fast path of CSV, which makes no string for a number or a label that it has seen. It takes rows of the header's
 * width whose quotation marks, if any, only wrap a cell. Any other row is for the general parser.
 */
export class PlainRows {
  /** The line that comes next. */
  line = 0;
  private readonly mostWaiting: number;
  /** The rows that are read and not yet added, column after column. They have only numbers and known labels, which change nothing in a column. */
  private readonly numbers: Float64Array;
  private readonly codes: Uint32Array;
  private waiting = 0;
  private readonly kinds: Uint8Array;
  private readonly known = new KnownCells();
  private readonly newTexts: NewText[];
  private hasText = false;

  constructor(
    private readonly text: Utf8Bytes,
    private readonly table: Pick<TableBuilder, "columns" | "countRow">,
    private readonly header: string[],
    private readonly delimiter: number,
  ) {
    this.mostWaiting = Math.max(64, Math.floor(WAITING_CELLS / header.length));
    this.numbers = new Float64Array(this.mostWaiting * header.length);
    this.codes = new Uint32Array(this.numbers.length);
    this.kinds = new Uint8Array(header.length);
    this.newTexts = header.map(() => ({ text: undefined, start: 0, end: 0, hash: 0 }));
  }

  /** Moves rows from the text to the table until one is not plain. */
  take(line: number): void {
    const length = this.text.through(LINE_FEED);
    this.line = line;
    this.kinds.set(this.table.columns.map(kindOf));
    for (const cell of this.newTexts) cell.text = undefined;
    this.hasText = false;
    let at = 0;
    while (at < length) {
      const next = this.readRows(at, length);
      if (next === at) break;
      if (this.hasText) this.addRowWithText();
      else this.addWaiting();
      at = next;
    }
    this.addWaiting();
    this.text.drop(at);
  }

  /**
   * Reads rows until no more can wait, one is not plain, or one has new text. Returns where the next row starts.
   * It is one loop over local variables, since a field that is written for each cell holds up the reading of the next.
   */
  private readRows(start: number, length: number): number {
    const { text, kinds, numbers, codes, known, delimiter, mostWaiting } = this;
    const { bytes, words } = text;
    const width = kinds.length;
    let rowStart = start;
    let row = this.waiting;
    rows: for (; row < mostWaiting && rowStart < length; row++) {
      let at = rowStart;
      let hasText = false;
      for (let column = 0, cell = row; column < width; column++, cell += mostWaiting) {
        const kind = kinds[column];
        const isLast = column + 1 === width;
        const isQuoted = bytes[at] === QUOTE;
        if (isQuoted) at++;
        const closing = isQuoted ? QUOTE : delimiter;
        let end = NOT_PLAIN;
        if (kind >= NUMBERS) {
          const first = bytes[at] === SPACE ? at + 1 : at;
          end = readDecimal(text, first, numbers, cell);
          if (end >= 0 && !(endsCell(bytes, end, closing) && (kind === NUMBERS || areDigits(bytes, first, end))))
            end = NOT_PLAIN;
        }
        if (end < 0) {
          let hash = 0;
          end = at;
          for (let count = 4; count === 4; end += count) {
            let word = words.getInt32(end, true);
            const stops = bytesLike(word, closing) | bytesLike(word, LINE_FEED) | bytesLike(word, QUOTE);
            if (stops) {
              count = (31 - Math.clz32(stops & -stops)) >> 3;
              word &= ~(-1 << (8 * count));
            }
            hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + word) | 0;
          }
          const code = kind === LABELS ? known.codeOf(column, hash, words, at, end - at) : UNKNOWN;
          if (code === UNKNOWN) {
            hasText = true;
            this.noteText(column, at, end, hash);
          } else codes[cell] = code;
        }
        at = end;
        if (isQuoted && bytes[at++] !== QUOTE) break rows;
        if (isLast && bytes[at] === RETURN) at++;
        if (bytes[at++] !== (isLast ? LINE_FEED : delimiter)) break rows;
      }
      if (hasText && !this.isData()) break;
      rowStart = at;
      this.hasText = hasText;
      if (hasText) break;
    }
    this.waiting = row;
    return rowStart;
  }

  private noteText(column: number, start: number, end: number, hash: number): void {
    const cell = this.newTexts[column];
    cell.text = start < end ? this.text.bytes.toString("utf8", start, end).trim() : "";
    cell.start = start;
    cell.end = end;
    cell.hash = hash;
  }

  /** A row with few cells filled may be empty, or a note. One with a column's name may be the header again. */
  private isData(): boolean {
    const { newTexts, header } = this;
    let filled = header.length;
    for (let column = 0; column < header.length; column++) {
      const { text } = newTexts[column];
      if (text === "") filled--;
      else if (text === header[column]) return false;
    }
    return filled >= Math.min(2, header.length);
  }

  private addWaiting(): void {
    const { waiting, mostWaiting } = this;
    if (!waiting) return;
    for (const [index, column] of this.table.columns.entries()) {
      const start = index * mostWaiting;
      if (column.holdsNumbers) column.addNumbers(this.numbers.subarray(start, start + waiting));
      else column.addCodes(this.codes.subarray(start, start + waiting));
    }
    this.table.countRow(this.line, waiting);
    this.line += waiting;
    this.waiting = 0;
  }

  private addRowWithText(): void {
    const { newTexts, known, mostWaiting, waiting: row } = this;
    const { columns } = this.table;
    this.addWaiting();
    for (let index = 0, cell = row; index < columns.length; index++, cell += mostWaiting) {
      const column = columns[index];
      const { text, hash, start, end } = newTexts[index];
      if (text === undefined) {
        if (column.holdsNumbers) column.addNumber(this.numbers[cell]);
        else column.addCode(this.codes[cell]);
        continue;
      }
      const code = text && !known.isFull ? column.codeFor(text) : undefined;
      if (code !== undefined) known.add(index, hash, this.text.words, start, end - start, code);
      column.add(text);
      this.kinds[index] = kindOf(column);
      newTexts[index].text = undefined;
    }
    this.hasText = false;
    this.table.countRow(this.line++);
  }
}

function kindOf(column: ColumnBuilder): number {
  if (column.holdsNumbers) return column.holdsIds ? NUMERIC_IDS : NUMBERS;
  return column.matchesSpellings ? LABELS : TEXTS;
}

function endsCell(bytes: Uint8Array, at: number, closing: number): boolean {
  const byte = bytes[at];
  return byte === closing || byte === LINE_FEED || (byte === RETURN && bytes[at + 1] === LINE_FEED);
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
