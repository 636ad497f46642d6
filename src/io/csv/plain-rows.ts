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

interface KnownCell {
  hash: number;
  bytes: Uint8Array;
  code: number;
}

/** One column, and its cell in the row that is being read. */
class Lane {
  kind = TEXT;
  start = 0;
  end = 0;
  hash = 0;
  code = 0;
  text = "";
  /** By their hash, the cells that have come twice. The latest are also at hand by its last bits. */
  readonly known = new Map<number, KnownCell>();
  readonly latest: (KnownCell | undefined)[] = new Array(LATEST).fill(undefined);

  constructor(
    readonly column: ColumnBuilder,
    readonly name: string,
  ) {}

  find(hash: number): KnownCell | undefined {
    const index = hash & (LATEST - 1);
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
  private readonly numbers: Float64Array;
  private filled = 0;
  private knownCount = 0;

  constructor(
    private readonly text: Utf8Bytes,
    private readonly table: Pick<TableBuilder, "columns" | "countRow">,
    header: string[],
    private readonly delimiter: number,
  ) {
    this.lanes = table.columns.map((column, index) => new Lane(column, header[index]));
    this.numbers = new Float64Array(header.length);
  }

  /** Moves rows from the text to the table until one is not plain. */
  take(line: number): void {
    const length = this.text.through(LINE_FEED);
    let at = 0;
    for (this.line = line; at < length; this.line++) {
      const next = this.readRow(at);
      if (next === NOT_PLAIN) break;
      this.addRow();
      at = next;
    }
    this.text.drop(at);
  }

  /** Returns where the next row starts. */
  private readRow(start: number): number {
    const { lanes, delimiter } = this;
    const { bytes } = this.text;
    let at = start;
    this.filled = lanes.length;
    for (let index = 0; index < lanes.length; index++) {
      const ending = index + 1 < lanes.length ? delimiter : LINE_FEED;
      const isQuoted = bytes[at] === QUOTE;
      if (isQuoted) at++;
      const end = lanes[index].column.holdsNumbers ? this.readNumber(index, at, isQuoted ? QUOTE : ending) : NOT_PLAIN;
      at = end === NOT_PLAIN ? this.readText(lanes[index], at, isQuoted ? QUOTE : delimiter) : end;
      if (at === NOT_PLAIN || (isQuoted && bytes[at++] !== QUOTE)) return NOT_PLAIN;
      if (ending === LINE_FEED && bytes[at] === RETURN) at++;
      if (bytes[at++] !== ending) return NOT_PLAIN;
    }
    // A row with less in it may be empty, or a note.
    return this.filled < Math.min(2, lanes.length) ? NOT_PLAIN : at;
  }

  private readNumber(index: number, start: number, ending: number): number {
    const { bytes } = this.text;
    const lane = this.lanes[index];
    const first = bytes[start] === SPACE ? start + 1 : start;
    const end = readDecimal(this.text, first, this.numbers, index);
    if (end < 0 || (lane.column.holdsIds && !areDigits(bytes, first, end))) return NOT_PLAIN;
    lane.kind = NUMBER;
    const isWhole =
      bytes[end] === ending || (ending === LINE_FEED && bytes[end] === RETURN && bytes[end + 1] === ending);
    return isWhole ? end : NOT_PLAIN;
  }

  private readText(lane: Lane, start: number, ending: number): number {
    const { bytes } = this.text;
    let end = start;
    let hash = 0;
    for (let byte = bytes[end]; byte !== ending && byte !== LINE_FEED && byte !== QUOTE; byte = bytes[++end])
      hash = (Math.imul(hash, 257) + byte) & 0x3fffffff;
    const known = lane.column.matchesSpellings ? lane.find(hash) : undefined;
    if (known && isSame(known.bytes, bytes, start, end)) {
      lane.kind = KNOWN;
      lane.code = known.code;
      return end;
    }
    lane.kind = TEXT;
    lane.start = start;
    lane.end = end;
    lane.hash = hash;
    lane.text = start < end ? bytes.toString("utf8", start, end).trim() : "";
    if (!lane.text) this.filled--;
    // The header may be repeated here.
    return lane.text && lane.text === lane.name ? NOT_PLAIN : end;
  }

  private addRow(): void {
    const { lanes, numbers } = this;
    for (let index = 0; index < lanes.length; index++) {
      const lane = lanes[index];
      if (lane.kind === NUMBER) lane.column.addNumber(numbers[index]);
      else if (lane.kind === KNOWN) lane.column.addCode(lane.code);
      else this.addText(lane);
    }
    this.table.countRow(this.line);
  }

  private addText({ column, text, known, hash, start, end }: Lane): void {
    const code = this.knownCount < MOST_KNOWN ? column.codeFor(text) : undefined;
    if (text && code !== undefined) {
      known.set(hash, { hash, code, bytes: new Uint8Array(this.text.bytes.subarray(start, end)) });
      this.knownCount++;
    }
    column.add(text);
  }
}

function areDigits(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (bytes[at] < ZERO || bytes[at] > NINE) return false;
  return true;
}

function isSame(known: Uint8Array, bytes: Uint8Array, start: number, end: number): boolean {
  if (known.length !== end - start) return false;
  for (let at = start; at < end; at++) if (bytes[at] !== known[at - start]) return false;
  return true;
}
