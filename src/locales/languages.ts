import { InputError } from "../core/errors.ts";
import { quote, quoteList } from "../core/wording.ts";
import { en } from "./en/index.ts";
import { LOADERS } from "./loaders.ts";
import type { Locale } from "./locale.ts";

export const DEFAULT_LOCALE: Locale = en;
export const DEFAULT_LANGUAGE: string = DEFAULT_LOCALE.grammar.lang;
export const LANGUAGES: string[] = Object.keys(LOADERS);

/** Loads this language alone, so that a command starts no later for those that it does not use. */
export function loadLocale(lang: string): Promise<Locale> {
  return LOADERS[checkedLanguage(lang)]();
}

export function checkedLanguage(lang: string): string {
  if (LANGUAGES.includes(lang)) return lang;
  throw new InputError(`there is no language ${quote(String(lang))}.`, `Choose from ${quoteList(LANGUAGES)}.`);
}
