import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { displayPath } from "../../io/display-path.ts";
import { needNpmPackage, packageManifest } from "../../io/package-folder.ts";
import { withLabel } from "../../io/progress.ts";
import { temporaryFolder } from "../../io/temporary-folder.ts";
import type { Cache } from "../../project/cache.ts";
import { editionPrefix, type Site } from "../../project/site.ts";
import { reportSlug } from "../../render/addresses.ts";
import { prepareSite } from "../integration/site-plugin.ts";
import { indexFullText, type SearchablePage } from "../search/full-text.ts";
import { compileError } from "./compile-error.ts";
import { compileProse } from "./compile-prose.ts";
import { renderFiles, type Scene, type SiteFile } from "./render.ts";
import { renderReports } from "./report-pages.ts";
import { sceneOfReport } from "./scenes.ts";
import type { RenderThreads } from "./threads.ts";

const RELATIVE_IMPORT = /^import\b[^"']*["'](\.\.?\/[^"']+)["']/gm;

/** A site with its pages compiled, and whether any holds code. `onRead` is told each page, image and import that it reads. */
export async function sceneOf(
  loaded: Site,
  onRead?: (path: string) => void,
): Promise<{ whole: Scene; hasCode: boolean }> {
  // As JSON, so that a report that was just computed is exactly like one from the cache.
  const { examples, renderedProse, renderedMaths, ...own } = loaded;
  const isPrebuilt = renderedProse !== undefined;
  const site: Site = isPrebuilt ? { ...asJson(own), examples, renderedProse, renderedMaths } : asJson(loaded);
  const { assets, texts } = await prepareSite(site);
  const whole: Scene = { site, assets, prose: {} };
  for (const [name, asset] of Object.entries(assets))
    if (name.startsWith("images/") && "path" in asset) onRead?.(asset.path);
  for (const [path, text] of texts) {
    onRead?.(path);
    for (const [, imported] of text.matchAll(RELATIVE_IMPORT)) onRead?.(resolve(dirname(path), imported));
    const compiled = await compileProse(text, path).catch((fault) => leaveToVite(fault, path));
    if (compiled) whole.prose[path] = compiled;
    else needNpmPackage("a page that holds code", "take out its imports and expressions", { file: displayPath(path) });
  }

  return { whole, hasCode: [...texts.keys()].some((path) => !whole.prose[path]) };
}

/** Vite meets the fault again, and it is told from there. The wheel has no Vite. */
function leaveToVite(fault: Error, path: string): undefined {
  if (packageManifest().isWheel) throw compileError(fault, path);
}

function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export interface BuildHelpers {
  cache?: Cache;
  threads?: RenderThreads;
  onRead?(path: string): void;
}

/** Builds a site's languages in a temporary folder, and gives that. */
export async function buildSite(editions: Site[], helpers: BuildHelpers = {}): Promise<string> {
  const folder = temporaryFolder();
  const prepared = [];
  for (const site of editions) prepared.push(await sceneOf(site, helpers.onRead));
  const hasCode = prepared.some((own) => own.hasCode);
  for (const { whole } of prepared)
    await writeEdition(whole, folder + editionPrefix(whole.site, whole.site.lang), hasCode, helpers);
  if (!hasCode) return folder;
  const { buildWithVite } = await import("./with-vite.ts");
  const sites = prepared.map(({ whole }) => whole.site);
  return withLabel("Running Vite, since a page holds code", () => buildWithVite(sites, folder));
}

/** With `hasCode`, only the reports that need no Vite. */
async function writeEdition(
  whole: Scene,
  folder: string,
  hasCode: boolean,
  { cache, threads }: BuildHelpers,
): Promise<void> {
  const { site } = whole;
  const ofReports: SearchablePage[] = [];
  const write = (files: SiteFile[]): void => {
    for (const file of files) {
      mkdirSync(dirname(join(folder, file.path)), { recursive: true });
      writeFileSync(join(folder, file.path), file.content);
    }
  };
  const writeReport = (files: SiteFile[]): void => {
    write(files);
    for (const { path, searchable } of files) ofReports.push({ path, searchable });
  };
  const scenes = site.reports.flatMap((entry) => sceneOfReport(whole, entry) ?? []);

  if (hasCode) {
    await renderReports(scenes, whole, { cache, threads, write });
    const done = new Set(scenes.map(({ report }) => report));
    for (const entry of site.reports) entry.isRendered = done.has(reportSlug(entry.report));
    return;
  }
  await indexFullText(folder, async (add) => {
    const writeWiki = async (): Promise<void> => {
      const files = await renderFiles(whole);
      write(files);
      await add(files);
    };
    await renderReports(scenes, whole, { cache, threads, write: writeReport, meanwhile: writeWiki });
    await withLabel("Indexing for search", () => add(ofReports));
  });
}
