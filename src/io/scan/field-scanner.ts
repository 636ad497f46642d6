import { InputError, type SourceLocation } from "../../core/errors.ts";
import type { InputFile } from "../input-file.ts";
import { readDecimal } from "./plain-decimal.ts";
import { isSame, Utf8Bytes } from "./utf8-bytes.ts";

const [LINE_FEED, RETURN, SPACE, HASH, ZERO] = [0x0a, 0x0d, 0x20, 0x23, 0x30];
/** So many fit in 31 bits. */
const MOST_WHOLE_DIGITS = 9;
const MOST_FIELDS = 8;
const LONGEST_LINE = 1 << 20;

/** Walks through lines of fields with white space between them, and makes no string unless asked for one. */
export class FieldScanner extends Utf8Bytes {
  /** The present line's number of fields, and where in `bytes` the first few are. */
  count = 0;
  readonly starts = new Uint32Array(MOST_FIELDS);
  readonly ends = new Uint32Array(MOST_FIELDS);
  /** What `Number` makes of each field that is wanted as a number. */
  readonly numbers = new Float64Array(MOST_FIELDS);
  /** The line number, counted on through all the files. */
  position = 0;
  private readonly files: { file: InputFile; linesBefore: number }[] = [];
  private earlierStart = 0;
  private earlierEnd = 0;

  /** A bit for each field that is wanted as a number. */
  private readonly numeric: number;

  constructor(numericFields: number[]) {
    super();
    this.numeric = numericFields.reduce((bits, field) => bits | (1 << field), 0);
  }

  /** Passes over empty lines, and those whose first field is a lone #. A file's parts are given one after the other. */
  async forEachLine(file: InputFile, visit: () => void): Promise<void> {
    if (file.path !== this.files.at(-1)?.file.path) this.files.push({ file, linesBefore: this.position });
    await file.forEachUtf8Chunk((chunk) => {
      this.append(chunk);
      // A return at the very end may be half of \r\n.
      this.scan(this.through(LINE_FEED) || this.through(RETURN, this.length - 1), visit);
      if (this.length > LONGEST_LINE) {
        const location = this.locationAt(this.position + 1);
        throw new InputError(
          "the line has over a million characters.",
          "Put each result on a line of its own.",
          location,
        );
      }
    });
    if (this.length) this.append(Uint8Array.of(LINE_FEED));
    this.scan(this.length, visit);
  }

  locationAt(position: number): SourceLocation {
    const { file, linesBefore } = this.files.findLast((own) => own.linesBefore < position) ?? this.files[0];
    return { file: file.name, line: position - linesBefore };
  }

  text(field: number): string {
    return this.bytes.toString("utf8", this.starts[field], this.ends[field]);
  }

  lineText(): string {
    return this.bytes.toString("utf8", this.starts[0], this.ends[Math.min(this.count, MOST_FIELDS) - 1]);
  }

  /** True only if the first field is that of the line before. */
  repeatsFirstField(): boolean {
    const { words, earlierStart } = this;
    const start = this.starts[0];
    const length = this.ends[0] - start;
    return length === this.earlierEnd - earlierStart && isSame(words, start, words, earlierStart, length);
  }

  /** Reads the first `length` bytes, which end in a line break, and lets go of them. */
  private scan(length: number, visit: () => void): void {
    const { bytes, words, starts, ends, numeric } = this;
    this.earlierEnd = this.earlierStart;
    let count = 0;
    for (let at = 0; at < length; at++) {
      if (bytes[at] > SPACE) {
        if (count < MOST_FIELDS) {
          starts[count] = at;
          at = (numeric >> count) & 1 ? this.readNumber(at, count) : endOfField(words, at);
          ends[count] = at;
        } else at = endOfField(words, at);
        count++;
      }
      if (bytes[at] !== LINE_FEED && (bytes[at] !== RETURN || bytes[at + 1] === LINE_FEED)) continue;
      this.position++;
      if (count && (bytes[starts[0]] !== HASH || ends[0] > starts[0] + 1)) {
        this.count = count;
        visit();
        this.earlierStart = starts[0];
        this.earlierEnd = ends[0];
      }
      count = 0;
    }
    this.drop(length);
  }

  /** Returns where the field ends. */
  private readNumber(start: number, field: number): number {
    const { bytes, numbers } = this;
    // Ranks and grades are a few digits, and need none of the care that a fraction does.
    let end = start;
    let whole = 0;
    for (let digit = bytes[end] - ZERO; digit >>> 0 < 10; digit = bytes[++end] - ZERO) whole = (whole * 10 + digit) | 0;
    numbers[field] = whole;
    if (bytes[end] > SPACE || end - start > MOST_WHOLE_DIGITS) end = readDecimal(this, start, numbers, field);
    if (end >= 0 && bytes[end] <= SPACE) return end;
    end = endOfField(this.words, start);
    numbers[field] = Number(bytes.toString("utf8", start, end));
    return end;
  }
}

/** The first byte that is a space or below, looking at four at a time. */
function endOfField(words: DataView, start: number): number {
  for (let at = start; ; at += 4) {
    const word = words.getInt32(at, true);
    const spaces = (word - 0x21212121) & ~word & 0x80808080;
    if (spaces) return at + ((31 - Math.clz32(spaces & -spaces)) >> 3);
  }
}
