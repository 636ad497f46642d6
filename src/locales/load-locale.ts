// Apart from languages.ts, which pages import. They load every language, and Vite warns of a module that is imported both ways.
import { checkedLanguage } from "./languages.ts";
import { LOADERS } from "./loaders.ts";
import type { Locale } from "./locale.ts";

/** Loads this language alone, so that a command starts no later for those that it does not use. */
export function loadLocale(lang: string): Promise<Locale> {
  return LOADERS[checkedLanguage(lang)]();
}
