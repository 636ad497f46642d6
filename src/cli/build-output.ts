// What `build` writes of an evaluated project. Each function gives the path to open.
import { join } from "node:path";
import { displayPath } from "../io/display-path.ts";
import { folderOf, updateFile, writeFiles } from "../io/update-file.ts";
import type { Input } from "../project/build-inputs.ts";
import { loadSites } from "../project/load-site.ts";
import type { Project } from "../project/project.ts";
import { listedReports, type Site } from "../project/site.ts";
import { siteFiles } from "../project/site-manifest.ts";
import { reportAddress } from "../render/addresses.ts";
import { type BuildHelpers, buildSite } from "../site/build/build-site.ts";
import { siteWarnings, warningsOfSites } from "../site/mdx/site-warnings.ts";
import { oneFileOf } from "../site/one-file/one-file.ts";
import { checkOutputFile, checkOutputFolder } from "../site/publish/output-folder.ts";
import { publishSite } from "../site/publish/publish-site.ts";

interface Job {
  project: Project;
  /** What the output must not overwrite. */
  inputs: Input[];
  out: string;
}

/** One for each language. One file has one language. */
function sitesOf(project: Project): Promise<Site[]> {
  return loadSites(project, { usePrebuiltWiki: true });
}

export async function writeOneFile({ project, inputs, out }: Job): Promise<string> {
  const [site] = await sitesOf(project);
  const { html, warnings } = await oneFileOf(site, project.locale, (path) => inputs.push({ path }));
  for (const warning of [...(await siteWarnings(project, site)), ...warnings]) console.error(`warning: ${warning}`);
  const file = checkOutputFile(out, inputs);
  await updateFile(displayPath(file), () => html);
  return file;
}

export async function writePdf({ project, inputs, out }: Job, browser: string): Promise<string> {
  const [site] = await sitesOf(project);
  const { html } = await oneFileOf(site, project.locale, (path) => inputs.push({ path }), Number.POSITIVE_INFINITY);
  const { printedPdf } = await import("../site/pdf/print.ts");
  const { pdf, warnings } = await printedPdf(html, site.reports[0].report, browser, project.locale);
  for (const warning of [...(await siteWarnings(project, site)), ...warnings]) console.error(`warning: ${warning}`);
  const file = checkOutputFile(out, inputs);
  await writeFiles([folderOf(file)], () => [{ path: file, content: pdf }]);
  return file;
}

export async function writeSite({ project, inputs, out }: Job, helpers: BuildHelpers): Promise<string> {
  const sites = await sitesOf(project);
  const [site] = sites;
  const built = await buildSite(sites, { ...helpers, onRead: (path) => inputs.push({ path }) });
  for (const warning of await warningsOfSites(project, sites, { builtFolder: built }))
    console.error(`warning: ${warning}`);
  // Again, now that the pages' images and imports, and the names of the site's files, are known.
  const folder = checkOutputFolder(out, inputs, siteFiles(built));
  await publishSite(built, folder);
  return join(folder, listedReports(site).length === 1 ? reportAddress(site.reports[0].report) : "", "index.html");
}
