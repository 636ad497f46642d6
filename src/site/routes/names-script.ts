import type { APIRoute } from "astro";
import type { Locale } from "../../locales/locale.ts";
import type { NamedPage, NameIndex } from "../../render/search-terms.ts";
import { linkTo, siteOf } from "../edition.ts";
import { localeOf } from "../locale.ts";
import { namedModelsAndDatasets, namedReports, namedWikiPages } from "./named-pages.ts";

function namedGlossary({ site: { glossary, wiki } }: Locale): NamedPage {
  const { title, summary, aliases } = glossary;
  return { title, kind: wiki.name, summary, names: aliases.split("|"), address: "/glossary/" };
}

/** A script rather than JSON, which a page opened from disk may not fetch. */
export const GET: APIRoute = (context) => {
  const [site, locale] = [siteOf(context), localeOf(context)];
  const pages = [
    ...namedWikiPages(site, locale),
    ...namedModelsAndDatasets(site, locale),
    ...namedReports(site, locale),
    namedGlossary(locale),
  ].map((page) => ({
    ...page,
    address: linkTo({ routePattern: context.routePattern, url: new URL(".", context.url) }, page.address),
  }));
  const index: NameIndex = { pages, hasFullText: import.meta.env.MODE !== "development" };
  return new Response(`evalbookBundles.names = ${JSON.stringify(index)};`, {
    headers: { "content-type": "text/javascript; charset=utf-8" },
  });
};
