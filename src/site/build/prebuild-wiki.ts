// Evaluates the examples, renders the built-in pages' prose and reads the templates, which are the same in every team's site.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { unicodeEscape } from "../../core/wording.ts";
import { readText } from "../../io/disk-file.ts";
import { PACKAGE_FOLDER } from "../../io/package-folder.ts";
import { LOCALES } from "../../locales/known.ts";
import { LANGUAGES } from "../../locales/languages.ts";
import type { Locale } from "../../locales/locale.ts";
import { Cache, keyOf } from "../../project/cache.ts";
import {
  BUILT_IN_CONTENT,
  builtInPages,
  loadSite,
  type PrebuiltWiki,
  prebuiltWikiPath,
} from "../../project/load-site.ts";
import { projectPaths } from "../../project/project.ts";
import type { WikiPage } from "../../project/site.ts";
import { BUILT_IN_TEMPLATES } from "../../project/templates.ts";
import { mathHtml } from "../../render/katex.ts";
import { prepareSite } from "../integration/site-plugin.ts";
import { blocksIn } from "../mdx/prepare-mdx.ts";
import { glossaryGroups, glossaryTex } from "../page/glossary.ts";
import { compileProse } from "./compile-prose.ts";
import { renderProse } from "./render.ts";

/** Room for a few versions, such as those of two branches. */
const MOST_BYTES = 30e6;

// Every `npm test` and `npm start` comes here, often with nothing changed.
const cache = new Cache(join(PACKAGE_FOLDER, "node_modules/.cache/evalbook-wiki"));
const sources = projectPaths(PACKAGE_FOLDER).filter(existsSync).map(hashesUnder);
for (const locale of LOCALES) {
  const { lang } = locale.grammar;
  const key = keyOf({ lang, sources });
  const known = await cache.read<string>(key);
  const text = known ?? asciiJson(await wikiIn(locale));
  if (!known) await cache.write(key, text);
  writeFileSync(prebuiltWikiPath(lang), text);
}
await cache.trim(MOST_BYTES);

/** Node reads ASCII three times as fast as other UTF-8, and keeps it in half the memory. */
function asciiJson(value: object): string {
  return JSON.stringify(value).replace(/[^ -~]/g, unicodeEscape);
}

/** Each file's path and the hash of its bytes. */
function hashesUnder(path: string): string[] {
  if (statSync(path).isFile()) return [path, createHash("sha256").update(readFileSync(path)).digest("hex")];
  return readdirSync(path).flatMap((name) => hashesUnder(join(path, name)));
}

async function wikiIn(locale: Locale): Promise<PrebuiltWiki> {
  const site = await loadSite({ reports: [], locale }, { examplesIn: LANGUAGES });
  const { texts } = await prepareSite(site);
  const rows = glossaryGroups(site, locale).flatMap((group) => group.rows.map(glossaryTex));
  const formulas = rows.flatMap(({ formula = [], symbols }) => symbols.concat(formula));
  const maths = Object.fromEntries(formulas.map((tex) => [tex, mathHtml(tex)]));
  const wiki: PrebuiltWiki = { examples: site.examples, pages: [], templates: {}, maths };
  for (const page of await builtInPages(site.lang)) {
    // The site's copy has its headings.
    const { slug, source } = site.pages.find(({ slug }) => slug === page.slug) as WikiPage;
    const compiled = await compileProse(texts.get(source.path) as string, source.path);
    if (!compiled) throw new Error(`${source.name} holds code, which would make every build run Vite.`);
    const html = (await renderProse({ site, prose: { [source.path]: compiled } }, source, `/${slug}/`)).trim();
    const path = relative(BUILT_IN_CONTENT, source.path);
    wiki.pages.push({ ...page, source: { ...source, path, name: path, original: undefined }, html });
  }
  for (const name of readdirSync(BUILT_IN_TEMPLATES)) {
    const source = { path: join(BUILT_IN_TEMPLATES, name), name, isBuiltIn: true };
    wiki.templates[name] = blocksIn(await readText(source), source);
  }
  return wiki;
}
