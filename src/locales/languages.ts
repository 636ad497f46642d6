import { InputError } from "../core/errors.ts";
import { quote, quoteList } from "../core/wording.ts";
import { en } from "./en/index.ts";
import { LISTED } from "./listed.ts";
import type { Locale } from "./locale.ts";

export const DEFAULT_LOCALE: Locale = en;
export const DEFAULT_LANGUAGE: string = DEFAULT_LOCALE.grammar.lang;
export const LANGUAGES: string[] = LISTED;

export function checkedLanguage(lang: string): string {
  if (LANGUAGES.includes(lang)) return lang;
  throw new InputError(`there is no language ${quote(String(lang))}.`, `Choose from ${quoteList(LANGUAGES)}.`);
}
