import { InputError, type SourceLocation } from "../core/errors.ts";
import { quote, quoteList } from "../core/wording.ts";
import { LOCALES } from "./known.ts";
import type { Locale } from "./locale.ts";

export const DEFAULT_LOCALE: Locale = LOCALES[0];
export const DEFAULT_LANGUAGE: string = DEFAULT_LOCALE.grammar.lang;
export const LANGUAGES: string[] = LOCALES.map(({ grammar }) => grammar.lang);

export function localeFor(lang: string = DEFAULT_LANGUAGE, location?: SourceLocation): Locale {
  const found = LOCALES.find(({ grammar }) => grammar.lang === lang);
  if (found) return found;
  throw new InputError(
    `there is no language ${quote(String(lang))}.`,
    `Choose from ${quoteList(LANGUAGES)}.`,
    location,
  );
}
