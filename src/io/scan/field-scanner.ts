import { InputError, type SourceLocation } from "../../core/errors.ts";
import type { InputFile } from "../input-file.ts";
import { readDecimal } from "./plain-decimal.ts";
import { Utf8Bytes } from "./utf8-bytes.ts";

const [LINE_FEED, RETURN, SPACE, HASH] = [0x0a, 0x0d, 0x20, 0x23];
const MOST_FIELDS = 8;
const LONGEST_LINE = 1 << 20;

/** Walks through lines of fields with white space between them, and makes no string unless asked for one. */
export class FieldScanner extends Utf8Bytes {
  /** The present line's number of fields, and where in `bytes` the first few are. */
  count = 0;
  readonly starts = new Uint32Array(MOST_FIELDS);
  readonly ends = new Uint32Array(MOST_FIELDS);
  /** The line number, counted on through all the files. */
  position = 0;
  private readonly linesBefore: number[] = [];
  private readonly read = new Float64Array(1);
  private earlierStart = 0;
  private earlierEnd = 0;

  constructor(private readonly files: InputFile[]) {
    super();
  }

  /** Passes over empty lines, and those whose first field is a lone #. */
  async forEachLine(visit: () => void): Promise<void> {
    for (const file of this.files) {
      this.linesBefore.push(this.position);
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
      this.append(Uint8Array.of(LINE_FEED));
      this.scan(this.length, visit);
    }
  }

  locationAt(position: number): SourceLocation {
    const file = this.linesBefore.findLastIndex((before) => before < position);
    return { file: this.files[file].name, line: position - this.linesBefore[file] };
  }

  text(field: number): string {
    return this.bytes.toString("utf8", this.starts[field], this.ends[field]);
  }

  lineText(): string {
    return this.bytes.toString("utf8", this.starts[0], this.ends[Math.min(this.count, MOST_FIELDS) - 1]);
  }

  /** What `Number` makes of the field. */
  number(field: number): number {
    const { read } = this;
    if (readDecimal(this, this.starts[field], read, 0) !== this.ends[field]) read[0] = Number(this.text(field));
    return read[0];
  }

  /** True only if the first field is that of the line before. */
  repeatsFirstField(): boolean {
    const { bytes, earlierStart } = this;
    const length = this.ends[0] - this.starts[0];
    if (length !== this.earlierEnd - earlierStart) return false;
    for (let at = 0; at < length; at++) if (bytes[this.starts[0] + at] !== bytes[earlierStart + at]) return false;
    return true;
  }

  /** Reads the first `length` bytes, which end in a line break, and lets go of them. */
  private scan(length: number, visit: () => void): void {
    const { bytes, words, starts, ends } = this;
    this.earlierEnd = this.earlierStart;
    let count = 0;
    for (let at = 0; at < length; at++) {
      if (bytes[at] > SPACE) {
        const start = at;
        at = endOfField(words, at);
        if (count < MOST_FIELDS) {
          starts[count] = start;
          ends[count] = at;
        }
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
}

/** The first byte that is a space or below, looking at four at a time. */
function endOfField(words: DataView, start: number): number {
  for (let at = start; ; at += 4) {
    const word = words.getInt32(at, true);
    const spaces = (word - 0x21212121) & ~word & 0x80808080;
    if (spaces) return at + ((31 - Math.clz32(spaces & -spaces)) >> 3);
  }
}
