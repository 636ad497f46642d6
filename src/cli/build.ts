import { join } from "node:path";
import { displayPath } from "../io/display-path.ts";
import { needNpmPackage } from "../io/package-folder.ts";
import { folderOf, updateFile, writeFiles } from "../io/update-file.ts";
import { inputsOf } from "../project/build-inputs.ts";
import { Cache } from "../project/cache.ts";
import { loadSites } from "../project/load-site.ts";
import type { Project } from "../project/project.ts";
import { listedReports, type Site } from "../project/site.ts";
import { siteFiles } from "../project/site-manifest.ts";
import { reportAddress } from "../render/addresses.ts";
import { type BuildHelpers, buildSite } from "../site/build/build-site.ts";
import { RenderThreads } from "../site/build/threads.ts";
import { siteWarnings, warningsOfSites } from "../site/mdx/site-warnings.ts";
import { oneFileOf } from "../site/one-file/one-file.ts";
import { findBrowser } from "../site/pdf/find-browser.ts";
import { checkOutputFile, checkOutputFolder } from "../site/publish/output-folder.ts";
import { outputKind } from "../site/publish/output-kind.ts";
import { publishSite } from "../site/publish/publish-site.ts";
import { type InputOptions, inputOf } from "./input-options.ts";
import { optimiseLater } from "./late-optimising.ts";
import { loadAndTell } from "./load.ts";

type BuildOptions = InputOptions & { out: string; cache: boolean };

interface Job {
  project: Project;
  /** One file has one language. */
  sites: Site[];
  /** What the output must not overwrite. */
  inputs: Awaited<ReturnType<typeof inputsOf>>;
  out: string;
}

export async function build(typed: string[], options: BuildOptions): Promise<void> {
  optimiseLater();
  const [paths, flags] = await inputOf(typed, options);
  const inputs = await inputsOf(paths, flags);
  const kind = outputKind(options.out);
  const isOneFile = kind !== "site";
  (isOneFile ? checkOutputFile : checkOutputFolder)(options.out, inputs);
  // Before the work, which may be long.
  if (kind === "site" || kind === "pdf")
    needNpmPackage(kind === "pdf" ? "a PDF" : "a site", "write one page with `--out report.html`");
  const browser = kind === "pdf" ? findBrowser() : undefined;
  const cache = options.cache ? new Cache() : undefined;
  const threads = isOneFile ? undefined : new RenderThreads();
  try {
    const project = await loadAndTell(paths, flags, {
      cache,
      live: true,
      inEachLanguage: !isOneFile,
      onComputed: (report) => threads?.drawAhead(report),
    });
    const sites = await loadSites(project, { usePrebuiltWiki: true });
    const job = { project, sites, inputs, out: options.out };
    const entry = await (browser
      ? writePdf(job, browser)
      : isOneFile
        ? writeOneFile(job)
        : writeSite(job, { cache, threads }));
    await cache?.trim();
    console.log(displayPath(entry));
  } finally {
    await threads?.close();
  }
}

async function writeOneFile({ project, sites: [site], inputs, out }: Job): Promise<string> {
  const { html, warnings } = await oneFileOf(site, project.locale, (path) => inputs.push({ path }));
  for (const warning of [...(await siteWarnings(project, site)), ...warnings]) console.error(`warning: ${warning}`);
  const file = checkOutputFile(out, inputs);
  await updateFile(displayPath(file), () => html);
  return file;
}

async function writePdf({ project, sites: [site], inputs, out }: Job, browser: string): Promise<string> {
  const { html } = await oneFileOf(site, project.locale, (path) => inputs.push({ path }), Number.POSITIVE_INFINITY);
  const { printedPdf } = await import("../site/pdf/print.ts");
  const { pdf, warnings } = await printedPdf(html, site.reports[0].report, browser, project.locale);
  for (const warning of [...(await siteWarnings(project, site)), ...warnings]) console.error(`warning: ${warning}`);
  const file = checkOutputFile(out, inputs);
  await writeFiles([folderOf(file)], () => [{ path: file, content: pdf }]);
  return file;
}

/** Gives the page to open first. */
async function writeSite({ project, sites, inputs, out }: Job, helpers: BuildHelpers): Promise<string> {
  const [site] = sites;
  const built = await buildSite(sites, { ...helpers, onRead: (path) => inputs.push({ path }) });
  for (const warning of await warningsOfSites(project, sites, { builtFolder: built }))
    console.error(`warning: ${warning}`);
  // Again, now that the pages' images and imports, and the names of the site's files, are known.
  const folder = checkOutputFolder(out, inputs, siteFiles(built));
  await publishSite(built, folder);
  return join(folder, listedReports(site).length === 1 ? reportAddress(site.reports[0].report) : "", "index.html");
}
