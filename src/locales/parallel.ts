// Several languages as one. Each message gives all its versions side by side, so a report is evaluated once, and each language is then read off it.
import { sentenceGap } from "../core/messages.ts";
import type { Locale } from "./locale.ts";

/** Unicode sets these aside for a program's own use, so no text has them. */
const [OPEN, NEXT, CLOSE] = ["\ufdd0", "\ufdd1", "\ufdd2"];
const VERSIONS = /\ufdd0([^\ufdd2]*)\ufdd2( ?)/g;

/** One text, with a version for each language. */
export function parallelText(versions: string[]): string {
  return new Set(versions).size > 1 ? OPEN + versions.join(NEXT) + CLOSE : versions[0];
}

export function parallelLocale(locales: Locale[]): Locale {
  if (locales.length === 1) return locales[0];
  const grammars = locales.map(({ grammar }) => ({ ...grammar, gap: undefined }));
  return together(locales.map((locale, index) => ({ ...locale, grammar: grammars[index] }))) as Locale;
}

function together(versions: unknown[]): unknown {
  const [first] = versions;
  if (typeof first === "string") return parallelText(versions as string[]);
  if (typeof first === "function")
    return (...given: unknown[]) =>
      together(versions.map((own, index) => (own as (...values: unknown[]) => string)(...versionOf(given, index))));
  const keyed = versions as Record<string, unknown>[];
  return first && Object.fromEntries(Object.keys(first).map((key) => [key, together(keyed.map((own) => own[key]))]));
}

/** A copy of plain data, with each parallel text in the language at this index. */
export function versionOf<Value>(value: Value, index: number): Value {
  if (typeof value === "string") return value.includes(OPEN) ? (textIn(value, index) as Value) : value;
  if (Array.isArray(value)) return value.map((item) => versionOf(item, index)) as Value;
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const entries = Object.entries(value).map(([key, own]) => [versionOf(key, index), versionOf(own, index)]);
  return Object.fromEntries(entries);
}

/** A text that is made from others in one language at a time, as one that cuts them must be. */
export function inEachVersion(texts: string[], make: (own: string[]) => string): string {
  const versions = texts
    .find((text) => text.includes(OPEN))
    ?.split(CLOSE)[0]
    .split(NEXT);
  return versions ? parallelText(versions.map((_, index) => make(versionOf(texts, index)))) : make(texts);
}

function textIn(text: string, index: number): string {
  return text.replace(VERSIONS, (whole, versions: string, space: string) => {
    const own = versions.split(NEXT)[index];
    // `paragraph` could not see how this version ends.
    return own === undefined ? whole : own + (space && sentenceGap(own));
  });
}
