import { type ParsedElementInfo, Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { DEEPEST_NESTING, LONGEST_ROW, rowTooLong, tooDeep } from "../../table/limits.ts";
import { SHORT_CHUNK_BYTES, type TextStream } from "../input-file.ts";
import { WholeValues } from "./whole-values.ts";

const QUOTATION_MARK = 0x22;
/** Python writes these words, which JSON lacks. Each gives way to JSON of the same length: an empty text, and a number that overflows. */
const STAND_INS: Record<string, string> = { NaN: '"" ', Infinity: "1e999   " };

class IdKeepingTokenizer extends Tokenizer {
  /** A double would round an id of 16 digits or more, so it stays text. */
  protected override parseNumber(text: string): number {
    return /^-?\d{16,}$/.test(text) ? (text as unknown as number) : Number(text);
  }
}

/** Streams the values at some JSON paths, in the order of the file, and keeps none of them. */
export async function eachJsonValue(
  file: TextStream,
  paths: string[],
  onValue: (element: ParsedElementInfo) => void,
): Promise<void> {
  const whole = new WholeValues(Math.max(...paths.map((path) => path.split(".").length - 1)));
  let isInCaller = false;
  try {
    await streamValues(file, paths, whole, (element) => {
      isInCaller = true;
      onValue(element);
      isInCaller = false;
    });
  } catch (error) {
    // A fault's line and its words are those of the text with nothing cut out.
    if (!isInCaller) await streamValues(file, paths, undefined, () => {});
    throw error;
  }
}

/** Token by token, apart from the values that `whole` has parsed. */
export async function streamValues(
  file: TextStream,
  paths: string[],
  whole: WholeValues | undefined,
  onValue: (element: ParsedElementInfo) => void,
): Promise<void> {
  const tokenizer = new IdKeepingTokenizer();
  const parser = new TokenParser({ paths, keepStack: false });
  let [depth, offset, chunkOffset, lastQuoteOffset, line] = [0, 0, 0, -1, 1];
  let bytes = Buffer.alloc(0);
  const parsedPart = (): number => Math.max(offset - chunkOffset, 0);
  const locationNow = (): { file: string; line: number } => ({
    file: file.name,
    line: line + lineBreaksIn(bytes.subarray(0, parsedPart())),
  });
  /** No token has ended since the last mark, so a quotation mark after it would have opened a string that is still open. */
  const isOutsideString = (at: number): boolean =>
    lastQuoteOffset < offset && !bytes.subarray(parsedPart(), at).includes(QUOTATION_MARK);
  let parsed: unknown;
  tokenizer.onToken = (token) => {
    offset = token.offset;
    const opens = token.token === TokenType.LEFT_BRACE || token.token === TokenType.LEFT_BRACKET;
    if (opens && depth++ === whole?.around) parsed = whole.values.shift();
    if (token.token === TokenType.RIGHT_BRACE || token.token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > DEEPEST_NESTING) throw tooDeep(locationNow());
    if (!parsed) parser.write(token);
    else if (!opens) {
      // The parser takes a scalar's value as it is.
      parser.write({ token: TokenType.NULL, value: parsed as never });
      parsed = undefined;
    }
  };
  parser.onValue = onValue;
  try {
    const chunks = file.chunks(SHORT_CHUNK_BYTES);
    for await (const chunk of withWholeWords(whole?.without(chunks) ?? chunks)) {
      line += lineBreaksIn(bytes);
      if (bytes.includes(QUOTATION_MARK)) lastQuoteOffset = chunkOffset + bytes.lastIndexOf(QUOTATION_MARK);
      chunkOffset += bytes.length;
      if (chunkOffset - offset > LONGEST_ROW) throw rowTooLong({ file: file.name, line });
      bytes = Buffer.from(chunk);
      let written = 0;
      for (const [at, word] of pythonWordsIn(bytes)) {
        tokenizer.write(bytes.subarray(written, at));
        written = at;
        if (isOutsideString(at)) bytes.write(STAND_INS[word], at);
      }
      tokenizer.write(bytes.subarray(written));
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const near = bytes.toString("utf8", parsedPart(), parsedPart() + 40);
    const remedy = "Correct it, or write the file again. A file with one record a line should end in .jsonl.";
    throw new InputError(`this is not valid JSON, near ${quote(near)}.`, remedy, locationNow());
  }
  if (depth > 0)
    throw new InputError("the JSON stops before its end.", "The file was cut off. Write it again.", locationNow());
}

function pythonWordsIn(bytes: Buffer): [at: number, word: string][] {
  const found: [number, string][] = [];
  for (const word of Object.keys(STAND_INS))
    for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + 1)) found.push([at, word]);
  return found.sort(([first], [second]) => first - second);
}

/** Moves a chunk's last letters to the next one, where they might start one of Python's words. */
async function* withWholeWords(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of chunks) {
    const text = held + chunk;
    held = /(?:NaN|Na|N|I[a-z]*)$/.exec(text.slice(-8))?.[0] ?? "";
    yield text.slice(0, text.length - held.length);
  }
  yield held;
}

function lineBreaksIn(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) count++;
  return count;
}
