// Which language's site a page belongs to, and links within it and out of it.
import { mount, sites } from "virtual:evalbook";
import type { AstroGlobal } from "astro";
import { editionPrefix, type Site } from "../project/site.ts";
import { mountedLink, relativeLink } from "../render/addresses.ts";

export type Routed = Pick<AstroGlobal, "routePattern">;
type Page = Routed & Pick<AstroGlobal, "url">;

/** Each language has routes of its own. A host's own pages get the first. */
export function siteOf({ routePattern }: Routed): Site {
  return sites.findLast(({ routePrefix }) => `${routePattern}/`.startsWith(`${routePrefix}/`)) ?? sites[0];
}

export function linkTo(page: Page, address: string): string {
  const site = siteOf(page);
  const prefix = editionPrefix(site, site.lang);
  return mount ? mountedLink(mount, prefix + address) : relativeLink(page.url.pathname.replace(prefix, ""), address);
}

/** To the page at this address in another language. */
export function linkToEdition(page: Page, lang: string, address: string): string {
  const target = editionPrefix(siteOf(page), lang) + address;
  return mount ? mountedLink(mount, target) : relativeLink(page.url.pathname, target);
}

/** The address of the page itself, as `linkTo` takes it. */
export function ownAddress(page: Page): string {
  const site = siteOf(page);
  const start = (mount?.root ?? "") + editionPrefix(site, site.lang);
  return page.url.pathname.slice(start.length).replace(/(\.html|\/)?$/, "/");
}
