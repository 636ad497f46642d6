import { readDecimal } from "../../../../io/scan/plain-decimal.ts";
import { isSame, Utf8Bytes } from "../../../../io/scan/utf8-bytes.ts";

const FIRST_ENTRY = /^\s*\[\s*(\{[^{}]*\}\s*,\s*)\{/;
const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|(-?\d[\d.eE+-]*)/g;
const OPENING_BRACE = 0x7b;
const LONGEST_ENTRY = 1000;

interface Result {
  image_id: number;
  category_id: number;
  score: number;
  bbox: number[];
}

/** An entry, and the comma after it, without its numbers. */
interface Pattern {
  /** What stands before each number, and after the last. */
  between: Utf8Bytes[];
  /** The entry with each number's place in it for that number. */
  indices: Result;
  /** Those of the entry that was read last. */
  numbers: Float64Array;
}

/**
 * The fast path of COCO results. A program writes every entry alike, so an entry whose text differs from the first's
 * only in its numbers needs no parser.
 */
export class AlikeResults {
  private readonly text = new Utf8Bytes();
  private pattern: Pattern | undefined;

  /** `add` is given the same object each time. */
  constructor(private readonly add: (entry: Result) => void) {}

  /** Adds the entries at the start of a list that are like its first, and returns the list without them. */
  take(list: string): string {
    const [opening, first] = FIRST_ENTRY.exec(list.slice(0, LONGEST_ENTRY)) ?? [];
    if (!opening) return list;
    const length = this.text.hold(list.slice(opening.indexOf("{")));
    if (!this.pattern || this.read(0, this.pattern) < 0) this.pattern = patternOf(first);
    const { pattern } = this;
    if (!pattern) return list;
    const { numbers, indices } = pattern;
    const entry = { ...indices, bbox: [0.5, 0.5, 0.5, 0.5] };
    let start = 0;
    for (let next = this.read(0, pattern); next > 0 && next < length; next = this.read(next, pattern)) {
      entry.image_id = numbers[indices.image_id];
      entry.category_id = numbers[indices.category_id];
      entry.score = numbers[indices.score];
      for (let field = 0; field < 4; field++) entry.bbox[field] = numbers[indices.bbox[field]];
      if (entry.image_id > Number.MAX_SAFE_INTEGER) break;
      this.add(entry);
      start = next;
    }
    return `[${this.text.bytes.toString("utf8", start, length)}`;
  }

  /** Returns where the next entry starts, or -1 if this one is not of the pattern. */
  private read(start: number, { between, numbers }: Pattern): number {
    const { bytes, words, length } = this.text;
    let at = start;
    for (let index = 0; at >= 0; index++) {
      const expected = between[index];
      if (at + expected.length > length || !isSame(words, at, expected.words, 0, expected.length)) return -1;
      at += expected.length;
      if (index === between.length - 1) return bytes[at] === OPENING_BRACE ? at : -1;
      at = readDecimal(this.text, at, numbers, index);
    }
    return -1;
  }
}

function patternOf(entry: string): Pattern | undefined {
  const between: string[] = [];
  let from = 0;
  for (const { 1: number, index } of entry.matchAll(STRING_OR_NUMBER)) {
    if (!number) continue;
    between.push(entry.slice(from, index));
    from = index + number.length;
  }
  const numbered = between.map((text, index) => `${text}${index}`).join("");
  between.push(entry.slice(from));
  try {
    const [indices] = JSON.parse(`[${numbered}${between.at(-1)}{}]`);
    const needed = [indices.image_id, indices.category_id, indices.score, ...indices.bbox];
    if (needed.length !== 7 || !needed.every(Number.isInteger)) return undefined;
    return { indices, between: between.map(bytesOf), numbers: new Float64Array(between.length) };
  } catch {
    return undefined;
  }
}

function bytesOf(text: string): Utf8Bytes {
  const bytes = new Utf8Bytes();
  bytes.hold(text);
  return bytes;
}
