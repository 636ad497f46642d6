// Files are read before any language is chosen. So a reader says what it found in phrases, which the report puts into words.
import { en } from "./en/index.ts";
import type { Locale } from "./locale.ts";

/** Words in no language yet. A plain string is the same in all: a number, or a user's own text. */
export type Phrase = string | ((locale: Locale) => string);

type Phrases<Words> = {
  readonly [Key in keyof Words]: Words[Key] extends string
    ? Phrase
    : Words[Key] extends (values: infer Values) => string
      ? (
          values: {
            [Name in keyof Values]: string extends Values[Name]
              ? Values[Name] | Phrase | (string[] extends Values[Name] ? Phrase[] : never)
              : Values[Name];
          },
        ) => Phrase
      : Phrases<Words[Key]>;
};

/** Every message of a locale, as a phrase. A parameter may be a phrase too. */
export const phrases = phrasesOf(en, (locale) => locale) as Phrases<Omit<Locale, "grammar" | "authored">>;

export function said(phrase: Phrase, locale: Locale): string {
  return typeof phrase === "string" ? phrase : phrase(locale);
}

/** For an error message. */
export function inEnglish(phrase: Phrase): string {
  return said(phrase, en);
}

/** A warning, a fact or the like, with all its phrases in words. */
export function allSaid<Whole>(
  whole: Whole,
  locale: Locale,
): { [Key in keyof Whole]: Exclude<Whole[Key], Exclude<Phrase, string>> } {
  const inWords = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inWords);
    return typeof value === "function" ? value(locale) : value;
  };
  return Object.fromEntries(Object.entries(whole as object).map(([key, value]) => [key, inWords(value)])) as never;
}

function phrasesOf(words: unknown, within: (locale: Locale) => unknown): unknown {
  if (typeof words === "string") return within;
  if (typeof words === "function")
    return (values: object) => (locale: Locale) =>
      (within(locale) as (values: object) => string)(allSaid(values, locale));
  const entries = Object.entries(words as object).map(([key, own]) => [
    key,
    phrasesOf(own, (locale) => (within(locale) as Record<string, unknown>)[key]),
  ]);
  return Object.fromEntries(entries);
}
