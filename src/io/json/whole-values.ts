import { parsePlainJson } from "./parse-json.ts";

const [QUOTATION_MARK, BACKSLASH, OPENING_BRACE, CLOSING_BRACE] = [0x22, 0x5c, 0x7b, 0x7d];
/** With this bit set, a square bracket is a brace. */
const AS_BRACE = 0x20;
/** A longer value, such as an agent's transcript, is left to stream, which takes little memory. */
const LONGEST_HELD = 8e6;

/**
 * Cuts the lists and objects at one depth out of JSON as it streams past, and parses each in one go. An empty list takes its
 * place in the text. This only matches brackets, so whoever reads the rest of the text must check that.
 */
export class WholeValues {
  /** One for each list or object at that depth, in order. Nothing for one that was left in the text. */
  readonly values: unknown[] = [];
  private depth = 0;
  private isInString = false;
  /** The last chunk ended in a backslash that escapes this one's first character. */
  private isEscaped = false;
  /** The start of a value that earlier chunks had. */
  private held: string | undefined;

  /** `around` is the number of lists and objects around the wanted ones. */
  constructor(readonly around: number) {}

  async *without(chunks: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const chunk of chunks) yield this.restOf(chunk);
    yield this.held ?? "";
  }

  private restOf(chunk: string): string {
    let rest = "";
    let from = 0;
    for (let at = this.nextEdge(chunk, 0); at >= 0; at = this.nextEdge(chunk, at + 1)) {
      if (this.depth > this.around) {
        rest += chunk.slice(from, at);
        from = at;
        this.held = "";
      } else if (this.held !== undefined) {
        const text = this.held + chunk.slice(from, at + 1);
        const value = parsePlainJson(text, this.around + 1);
        this.values.push(value);
        rest += value ? "[]" : text;
        from = at + 1;
        this.held = undefined;
      }
    }
    if (this.held === undefined) return rest + chunk.slice(from);
    this.held += chunk.slice(from);
    if (this.held.length <= LONGEST_HELD) return rest;
    rest += this.held;
    this.values.push(undefined);
    this.held = undefined;
    return rest;
  }

  /** The next bracket that opens or closes a value at the wanted depth, or -1. */
  private nextEdge(chunk: string, start: number): number {
    for (let at = this.isInString ? this.endOfString(chunk, start) + 1 : start; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === QUOTATION_MARK) at = this.endOfString(chunk, at + 1);
      else if ((code | AS_BRACE) === OPENING_BRACE) {
        if (this.depth++ === this.around) return at;
      } else if ((code | AS_BRACE) === CLOSING_BRACE && --this.depth === this.around) return at;
    }
    return -1;
  }

  /** The closing quotation mark, or the end of the chunk. */
  private endOfString(chunk: string, start: number): number {
    if (!chunk) return 0;
    const first = this.isEscaped ? start + 1 : start;
    for (let at = first; ; at++) {
      at = chunk.indexOf('"', at);
      if (at < 0) at = chunk.length;
      let before = at;
      while (before > first && chunk.charCodeAt(before - 1) === BACKSLASH) before--;
      const isEscaped = (at - before) % 2 === 1;
      if (isEscaped && at < chunk.length) continue;
      this.isEscaped = isEscaped;
      this.isInString = at === chunk.length;
      return at;
    }
  }
}
