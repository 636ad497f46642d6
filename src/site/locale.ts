import type { AstroGlobal } from "astro";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import type { Locale } from "../locales/locale.ts";

/** The language of the page that is being rendered. Every component and route gets its words from here. */
export function localeOf(_page: Pick<AstroGlobal, "url">): Locale {
  return DEFAULT_LOCALE;
}
