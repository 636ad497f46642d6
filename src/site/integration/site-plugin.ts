import { createHash } from "node:crypto";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join, resolve, sep } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import type { ViteUserConfig } from "astro";
import { InputError, type SourceLocation } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { readText } from "../../io/disk-file.ts";
import { PACKAGE_FOLDER } from "../../io/package-folder.ts";
import { editionPrefix, isOnlyBlocks, languagesOn, type Site, sourcesOf } from "../../project/site.ts";
import type { Mount } from "../../render/addresses.ts";
import { type Asset, allStyles, readAssets } from "../assets.ts";
import { idsAround } from "../mdx/headings.ts";
import { taskNamesFor } from "../mdx/page-names.ts";
import { prepareMdx } from "../mdx/prepare-mdx.ts";

const VIRTUAL_ID = "virtual:evalbook";
const RESOLVED_ID = `\0${VIRTUAL_ID}`;
/** A host may have MDX freeze plain elements into HTML, as Starlight does. It spares those that a page names like this. */
const KEPT_ELEMENTS = '\n\nexport const components = { a: "a", table: "table", h2: "h2", h3: "h3", h4: "h4" };\n';

/** The text of each module, by Vite's id for it. */
export type Modules = Map<string, string>;

export function sitePlugin(modules: Modules): NonNullable<ViteUserConfig["plugins"]>[number] {
  return {
    name: "evalbook",
    enforce: "pre",
    resolveId: (id: string) => (id === VIRTUAL_ID ? RESOLVED_ID : undefined),
    load: (id: string) => modules.get(id),
  };
}

/** The files under assets/, and by its path the text of each MDX file that is still to be rendered, with its maths set. Each file's source gets its headings and blocks. */
export async function prepareSite(site: Site): Promise<{ assets: Record<string, Asset>; texts: Map<string, string> }> {
  const assets = readAssets(languagesOn(site));
  assets["report.schema.json"] = { path: join(PACKAGE_FOLDER, "report.schema.json") };
  const texts = new Map<string, string>();
  for (const source of sourcesOf(site).filter((own) => !site.renderedProse?.[own.path] && !isOnlyBlocks(own))) {
    const addImage = (url: string, at: SourceLocation): string => addImageTo(assets, dirname(source.path), url, at);
    const page = site.templates[source.path] && { names: taskNamesFor(site, source) };
    const original = source.original && (await readText(source.original));
    const prepared = prepareMdx(await readText(source), source, addImage, idsAround(site, source), page, original);
    source.headings = prepared.headings;
    source.blocks = prepared.blocks;
    if (!isOnlyBlocks(source)) texts.set(source.path, prepared.text);
  }
  return { assets, texts };
}

/** The site in its languages as a virtual module for the routes, and its MDX files. `prefix` is that of all the routes. */
export async function modulesOf(editions: Site[], prefix = "", mount?: Mount): Promise<Modules> {
  const assets: Record<string, Record<string, Asset>> = {};
  const texts = new Map<string, string>();
  for (const site of editions) {
    const prepared = await prepareSite(site);
    assets[site.lang] = mount
      ? { ...prepared.assets, "embedded.css": { text: (await import("./scoped-styles.ts")).scopedStyles(allStyles()) } }
      : prepared.assets;
    for (const [path, text] of prepared.texts) texts.set(path, text);
  }
  const sites = editions.map((site) => ({ ...site, routePrefix: prefix + editionPrefix(site, site.lang) }));
  const modules: Modules = new Map();
  for (const [path, text] of texts)
    modules.set(viteId(path), mount && !/^export const components\b/m.test(text) ? text + KEPT_ELEMENTS : text);
  const imports = [...texts.keys()].map(
    (path) => `${JSON.stringify(path)}: () => import(${JSON.stringify(viteId(path))})`,
  );
  const exports = [
    // As one string, which Rollup passes over much faster than a large object.
    `export const sites = JSON.parse(${JSON.stringify(JSON.stringify(sites))});`,
    `export const mount = ${JSON.stringify(mount)};`,
    `export const assets = ${JSON.stringify(assets)};`,
    `export const contents = {${imports.join(",\n")}};`,
  ];
  return modules.set(RESOLVED_ID, exports.join("\n"));
}

/** In place of a site's modules: every page that needs them fails with this message. */
export function failingModules(message: string): Modules {
  return new Map([[RESOLVED_ID, `throw new Error(${JSON.stringify(message)});`]]);
}

/** Makes `modules` hold what `next` does, and gives the ids of those that differed. */
export function updateModules(modules: Modules, next: Modules): string[] {
  const changed = [...new Set([...modules.keys(), ...next.keys()])].filter((id) => modules.get(id) !== next.get(id));
  modules.clear();
  for (const [id, text] of next) modules.set(id, text);
  return changed;
}

function addImageTo(assets: Record<string, Asset>, folder: string, url: string, location: SourceLocation): string {
  const path = resolve(folder, percentDecoded(url));
  if (!/\.(png|jpe?g|gif|svg|webp|avif)$/i.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) {
    const remedy = "Name a PNG, JPEG, GIF, SVG, WebP or AVIF file, by its path from the page's folder.";
    throw new InputError(`there is no image ${quote(url)}.`, remedy, location);
  }
  const name = `images/${createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16)}${extname(path).toLowerCase()}`;
  assets[name] = { path };
  return `/assets/${name}`;
}

function viteId(path: string): string {
  return realpathSync(path).replaceAll(sep, "/");
}
