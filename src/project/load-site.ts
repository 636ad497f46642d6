import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readText } from "../io/disk-file.ts";
import { displayPath } from "../io/display-path.ts";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";
import type { Report } from "../results/report.ts";
import { kindOf, partsOf } from "../results/suite.ts";
import type { Cache } from "./cache.ts";
import { refusePagesOfModels, siteDatasets, siteModels } from "./catalogue.ts";
import { loadAll, loadExamples, type Project, type ProjectReport } from "./project.ts";
import { findReportFiles, reportIdOf } from "./report-folders.ts";
import { readSiteFields } from "./settings/site-settings.ts";
import type { PageBlock, PageSource, Site, SiteReport, SiteSettings } from "./site.ts";
import { mergeWiki } from "./team/merge-wiki.ts";
import { type ContentFile, readContent } from "./team/wiki-pages.ts";
import { pageSourceOf, templateOf } from "./templates.ts";

/** The examples, and the built-in pages with their prose rendered. `npm run prepare` writes it, and `compile` alone does not. */
export interface PrebuiltWiki {
  examples: Report[];
  /** Each `source.path` is from the folder of built-in pages. */
  pages: (Omit<ContentFile, "locationOf"> & { html: string })[];
  /** The blocks of the built-in templates, by the name of the file. */
  templates: Record<string, PageBlock[]>;
}

export const BUILT_IN_CONTENT = join(PACKAGE_FOLDER, "content");
export const PREBUILT_WIKI = join(PACKAGE_FOLDER, "dist/cli/wiki.json");

interface SiteOptions {
  cache?: Cache;
  /** They come before those of the project's evalbook.yaml. */
  settings?: SiteSettings;
  /** Its links are relative, so it does not serve under a host site. */
  usePrebuiltWiki?: boolean;
}

/** A project's reports and pages, over the built-in wiki. */
export async function loadSite(
  project: Project,
  { settings = {}, cache, usePrebuiltWiki }: SiteOptions = {},
): Promise<Site> {
  const { root, team = { content: [], definitions: { metrics: [], deprecated: [] } } } = project;
  const written = root === undefined ? {} : (await readSiteFields(root)).values;
  const own = project.reports.map(({ report }) => report);
  const cited = await citedReports(project, cache);
  const prebuilt: PrebuiltWiki | undefined =
    usePrebuiltWiki && !project.isExamples && existsSync(PREBUILT_WIKI)
      ? JSON.parse(readFileSync(PREBUILT_WIKI, "utf8"))
      : undefined;
  const examples = project.isExamples ? [] : (prebuilt?.examples ?? (await loadExamples()));
  const builtIn = prebuilt?.pages.map(located) ?? (await readContent(BUILT_IN_CONTENT, true));
  const templates: Site["templates"] = {};
  const add = (source: PageSource): string => {
    const blocks = source.isBuiltIn ? prebuilt?.templates[basename(source.path)] : undefined;
    templates[source.path] = { ...source, blocks };
    return source.path;
  };
  // Two suites may list the same suite, and so have its parts.
  const parts = new Map(own.flatMap(partsOf).map((report) => [report.id, { report }]));
  const reports = [...project.reports, ...parts.values()].map(
    ({ report, prose, folder }: ProjectReport): SiteReport => ({
      report: report.parts ? { ...report, parts: undefined } : report,
      page: add(pageSourceOf(kindOf(report), folder, root)),
      builtInPage: add(templateOf(kindOf(report))),
      prose: prose ? { path: prose, name: displayPath(prose), isBuiltIn: false, report: report.id } : undefined,
    }),
  );
  const wiki = mergeWiki(builtIn, team, { reports: [...own, ...cited], examples });
  const { models = [], isWhole } = project;
  const published = reports.map(({ report }) => report);
  refusePagesOfModels(models, wiki.pages);
  return {
    title: settings.title ?? written.title ?? "evalbook",
    description: settings.description ?? written.description,
    links: settings.links ?? written.links,
    reports,
    models: isWhole ? siteModels(models, published) : [],
    datasets: isWhole ? siteDatasets(published, wiki.pages) : [],
    isExamples: project.isExamples,
    templates,
    cited,
    examples,
    ...wiki,
    renderedProse:
      prebuilt && Object.fromEntries(prebuilt.pages.map(({ html }, index) => [builtIn[index].source.path, html])),
  };
}

function located({ html, source, ...page }: PrebuiltWiki["pages"][number]): ContentFile {
  const path = join(BUILT_IN_CONTENT, source.path);
  const name = displayPath(path);
  return { ...page, source: { ...source, path, name }, locationOf: () => ({ file: name }) };
}

/** When one report of a project is built alone, the others that its pages name. */
async function citedReports({ root, team, reports, locale }: Project, cache?: Cache): Promise<Report[]> {
  if (root === undefined || !existsSync(join(root, "reports"))) return [];
  const texts = (team?.content ?? []).map(({ text }) => text);
  for (const { report, prose, folder } of reports) {
    if (prose) texts.push(await readText({ path: prose, name: displayPath(prose) }));
    const page = pageSourceOf(kindOf(report), folder, root);
    if (!page.isBuiltIn) texts.push(await readText(page));
  }
  const mentions = texts.flatMap((text) => text.match(/\breport\s*[:=].*/g) ?? []);
  if (!mentions.length) return [];
  const built = new Set(reports.map(({ report }) => report.id));
  const isCited = (id: string): boolean => !built.has(id) && mentions.some((mention) => mention.includes(id));
  const paths = (await findReportFiles(join(root, "reports"))).filter((path) => isCited(reportIdOf(dirname(path))));
  return (await loadAll(paths, { live: true, team: team?.definitions, locale, cache })).map(({ report }) => report);
}
