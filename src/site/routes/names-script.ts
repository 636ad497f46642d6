import type { APIRoute } from "astro";
import type { Locale } from "../../locales/locale.ts";
import type { NamedPage, NameIndex } from "../../render/search-terms.ts";
import { linkTo } from "../context.ts";
import { localeOf } from "../locale.ts";
import { namedModelsAndDatasets, namedReports, namedWikiPages } from "./named-pages.ts";

function namedGlossary({ site: { glossary, wiki } }: Locale): NamedPage {
  const { title, summary, aliases } = glossary;
  return { title, kind: wiki.name, summary, names: aliases.split("|"), address: "/glossary/" };
}

/** A script rather than JSON, which a page opened from disk may not fetch. */
export const GET: APIRoute = ({ url }) => {
  const locale = localeOf({ url });
  const pages = [
    ...namedWikiPages(locale),
    ...namedModelsAndDatasets(locale),
    ...namedReports(locale),
    namedGlossary(locale),
  ].map((page) => ({
    ...page,
    address: linkTo({ url: new URL("/assets/", url) }, page.address),
  }));
  const index: NameIndex = { pages, hasFullText: import.meta.env.MODE !== "development" };
  return new Response(`evalbookBundles.names = ${JSON.stringify(index)};`, {
    headers: { "content-type": "text/javascript; charset=utf-8" },
  });
};
