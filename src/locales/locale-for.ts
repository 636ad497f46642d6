// For pages, cards and the library, which cannot wait for `loadLocale`. Importing this loads every language.
import { LOCALES } from "./known.ts";
import { checkedLanguage, DEFAULT_LANGUAGE, LANGUAGES } from "./languages.ts";
import type { Locale } from "./locale.ts";

export function localeFor(lang: string = DEFAULT_LANGUAGE): Locale {
  return LOCALES[LANGUAGES.indexOf(checkedLanguage(lang))];
}
