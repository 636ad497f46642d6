import type { AstroGlobal } from "astro";
import type { Locale } from "../locales/locale.ts";
import { localeFor } from "../locales/locale-for.ts";
import type { Report } from "../results/report.ts";
import { type Routed, siteOf } from "./edition.ts";

type Page = Routed & Pick<AstroGlobal, "locals">;

/** By the locals of a request. */
const languages = new WeakMap<object, string>();

/** A report's pages are in its own language, which need not be the site's. */
export function speakAs({ locals }: Page, { lang }: Report): void {
  languages.set(locals, lang);
}

/** The language of the page that is being rendered. Every component and route gets its words from here. */
export function localeOf(page: Page): Locale {
  return localeFor(languages.get(page.locals) ?? siteOf(page).lang);
}
