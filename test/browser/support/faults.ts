import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { scriptsLoaded } from "./visit.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds, as "rule: element". */
export async function violationsOn(page, { within = "html", ...options } = {}) {
  await page.evaluate(AXE);
  return page.evaluate(
    async ([within, options]) => {
      const { violations } = await axe.run(within, { resultTypes: ["violations"], preload: false, ...options });
      return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    },
    [within, options],
  );
}

/** By how many pixels the page scrolls sideways. */
export function overflowOf(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
  });
}

export const MOST_BYTES = 65 * 1024;

/** The gzipped bytes of the page and of all that it has loaded by itself, fonts aside. */
export async function weightOf(page) {
  await scriptsLoaded(page);
  const loaded = await page.evaluate(() => [
    location.href,
    document.querySelector("link[rel=icon]").href,
    ...performance.getEntriesByType("resource").map(({ name }) => name),
  ]);
  let bytes = 0;
  for (const url of new Set(loaded)) {
    if (!url.endsWith(".woff2")) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  return bytes;
}
