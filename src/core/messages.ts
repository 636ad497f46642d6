import { extraDigits, type Format, formatNumber, formatShare, formatSigned } from "./format.ts";
import { lazy } from "./lazy.ts";
import type { Noun } from "./wording.ts";

/** What differs between languages beyond their words. */
export interface Grammar {
  /** As settings, folders and addresses name the language. */
  lang: string;
  /** As `Intl` and HTML name it. */
  tag: string;
  /** As its readers name it. */
  name: string;
  /** Which of a word's forms goes with this number. */
  formFor(count: number, forms: Noun): string;
  /** "3 rows" */
  count(count: number, noun: Noun): string;
  /** "3", where the noun is understood. Chinese keeps the noun's measure word. */
  countAlone(count: number, noun: Noun): string;
  list(items: readonly string[]): string;
  /** Conditions that hold together. */
  allOf(conditions: readonly string[]): string;
  /** What stands between the items of a series, and between two sentences, where those are markup and not text. */
  comma: string;
  betweenSentences: string;
  /** "a, b, c" */
  series(items: readonly (string | number)[]): string;
  /** "a; b; c" */
  clauses(items: readonly string[]): string;
  /** "name: value" */
  labelled(name: string, value: string): string;
  /** "text (note)" */
  aside(text: string, note: string): string;
  /** Users' text in quotation marks. A list is cut after `most`, or else where it is long. */
  quote(texts: string | readonly string[], most?: number): string;
  /** "0.1 to 0.3", with the digits that tell the ends apart. */
  interval(ends: [number, number], format: Format, write?: typeof formatNumber): string;
  /** A name as it stands inside a sentence, and at the start of one. */
  inSentence(name: string): string;
  capitalise(text: string): string;
  /** What goes between these two characters where a parameter meets its message, as the space in "共 3 行". */
  gap?(last: string, next: string): string;
}

/**
 * A message is whole sentences with named parameters:
 *
 * - `{name}` as it is, and `{name:quote}`, `{names:quote}` or `{names:list}` for users' text, and `{names:series}` or `{conditions:allOf}` for other lists
 * - `{name:inSentence}` and `{name:capitalise}` for a name whose case depends on where it stands
 * - `{value:percent}` in any number format, and `{value:+points}` with its sign
 * - `{value:share}` for a percentage with fewer digits, as a finding gives it
 * - `{n:row|rows}` for "3 rows", and `{n?is|are}` for the word alone. A language without plurals writes `{n?是}`
 */
const PARAMETER = /\{(\w+)(?:([:?])([^{} ][^{}]*))?\}/g;

const LISTINGS = ["list", "series", "allOf"] as const;

type Listing = (typeof LISTINGS)[number];
type Case = "inSentence" | "capitalise";
type Argument<Written> = Written extends `${infer Name}${":" | "?"}${infer Style}`
  ? Style extends ` ${string}`
    ? unknown
    : Record<Name, Style extends "quote" | Listing ? string | readonly string[] : Style extends Case ? string : number>
  : Record<Written & string, string | number>;
type Arguments<Text> = Text extends `${string}{${infer Written}}${infer Rest}`
  ? Argument<Written> & Arguments<Rest>
  : unknown;

/** A message with parameters is a function of them, which the compiler checks. */
export type Messages<Texts> = {
  readonly [Key in keyof Texts]: Texts[Key] extends string
    ? unknown extends Arguments<Texts[Key]>
      ? string
      : (values: Arguments<Texts[Key]>) => string
    : Messages<Texts[Key]>;
};

export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}
type Values = Record<string, string | number | string[]>;

export function messagesIn<const Texts extends Catalogue>(grammar: Grammar, texts: Texts): Messages<Texts> {
  const entries = Object.entries(texts).map(([key, text]) => {
    if (typeof text !== "string") return [key, messagesIn(grammar, text)];
    const parameters = lazy(() => [...text.matchAll(PARAMETER)]);
    return [key, text.search(PARAMETER) < 0 ? text : (values: Values) => filled(grammar, text, parameters(), values)];
  });
  return Object.fromEntries(entries);
}

function filled(grammar: Grammar, text: string, parameters: RegExpExecArray[], values: Values): string {
  const pieces: string[] = [];
  let done = 0;
  for (const { 0: whole, 1: name, 2: sign, 3: style, index } of parameters) {
    pieces.push(
      text.slice(done, index),
      written(grammar, values[name], sign, style, alikeIn(parameters, values, style)),
    );
    done = index + whole.length;
  }
  return joined(grammar, [...pieces, text.slice(done)]);
}

/** Pieces of one sentence, with the language's gap where they meet. */
export function joined({ gap }: Grammar, pieces: string[]): string {
  return pieces.reduce((text, piece) => text + (gap && text && piece ? gap(text.slice(-1), piece[0]) : "") + piece);
}

/** Numbers of one format in one message are there to be compared, so they get the digits that tell them apart. */
function alikeIn(parameters: RegExpExecArray[], values: Values, style = ""): number[] {
  const alike = parameters.filter((match) => match[3] === style).map((match) => values[match[1]]);
  return alike.filter((value) => typeof value === "number");
}

function written(
  grammar: Grammar,
  value: Values[string],
  sign: string | undefined,
  style: string,
  alike: number[],
): string {
  if (!sign) return String(value);
  if (typeof value !== "number")
    return LISTINGS.includes(style as Listing)
      ? grammar[style as Listing]([value].flat())
      : grammar[style as Case | "quote"](value as string);
  const [one, many] = style.split("|");
  if (sign === "?") return grammar.formFor(value, { one, many });
  if (many) return grammar.count(value, { one, many });
  if (style === "share") return formatShare(value, alike);
  const format = style.replace("+", "") as Format;
  return (style.startsWith("+") ? formatSigned : formatNumber)(value, format, extraDigits(alike, format));
}

/** Whole sentences as one paragraph, without those that do not apply. */
export function paragraph(...sentences: (string | false | 0 | undefined)[]): string {
  return sentences.reduce<string>((text, own) => (own ? text + (text && sentenceGap(text)) + own : text), "");
}

/** What follows a sentence before the next. Full-width punctuation has its own space. */
export function sentenceGap(sentence: string): string {
  return /[。！？：；][”）]?$/.test(sentence.slice(-2)) ? "" : " ";
}
