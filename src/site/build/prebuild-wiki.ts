// Evaluates the examples, renders the built-in pages' prose and reads the templates, which are the same in every team's site.

import { readdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { readText } from "../../io/disk-file.ts";
import { LOCALES } from "../../locales/known.ts";
import { LANGUAGES } from "../../locales/languages.ts";
import {
  BUILT_IN_CONTENT,
  builtInPages,
  loadSite,
  type PrebuiltWiki,
  prebuiltWikiPath,
} from "../../project/load-site.ts";
import type { WikiPage } from "../../project/site.ts";
import { BUILT_IN_TEMPLATES } from "../../project/templates.ts";
import { mathHtml } from "../../render/katex.ts";
import { prepareSite } from "../integration/site-plugin.ts";
import { blocksIn } from "../mdx/prepare-mdx.ts";
import { glossaryGroups, glossaryTex } from "../page/glossary.ts";
import { compileProse } from "./compile-prose.ts";
import { renderProse } from "./render.ts";

for (const locale of LOCALES) {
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
  writeFileSync(prebuiltWikiPath(site.lang), JSON.stringify(wiki));
}
