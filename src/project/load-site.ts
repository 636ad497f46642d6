import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { memoize } from "../core/memoize.ts";
import { readText } from "../io/disk-file.ts";
import { displayPath } from "../io/display-path.ts";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../locales/languages.ts";
import type { Report } from "../results/report.ts";
import { kindOf, partsOf } from "../results/suite.ts";
import { refusePagesOfModels, siteDatasets, siteModels } from "./catalogue.ts";
import type { ProjectReport } from "./load-reports.ts";
import { loadExamples, type Project } from "./project.ts";
import { findReportFiles, reportIdOf } from "./report-folders.ts";
import { readSiteFields } from "./settings/site-settings.ts";
import type { PageBlock, PageSource, Site, SiteReport, SiteSettings } from "./site.ts";
import { mergeWiki } from "./team/merge-wiki.ts";
import { type ContentFile, readContent } from "./team/wiki-pages.ts";
import { PAGE_FILE, pageSourceOf, TEMPLATES, templateOf } from "./templates.ts";
import { Translations } from "./translations.ts";

/** The examples, and the built-in pages with their prose rendered. `npm run prepare` writes it, and `compile` alone does not. */
export interface PrebuiltWiki {
  examples: Report[];
  /** Each `source.path` is from the folder of built-in pages. */
  pages: (Omit<ContentFile, "locationOf"> & { html: string })[];
  /** The blocks of the built-in templates, by the name of the file. */
  templates: Record<string, PageBlock[]>;
  maths: Site["renderedMaths"];
}

export const BUILT_IN_CONTENT = join(PACKAGE_FOLDER, "content");

export function prebuiltWikiPath(lang: string): string {
  return join(PACKAGE_FOLDER, `dist/cli/wiki.${lang}.json`);
}

/** `dev` loads the site again at every save. */
const prebuiltWiki = memoize(
  (lang): PrebuiltWiki => JSON.parse(readFileSync(prebuiltWikiPath(lang), "utf8")),
  LANGUAGES.length,
);

interface SiteOptions {
  /** They come before those of the project's evalbook.yaml. */
  settings?: SiteSettings;
  /** Its pages' links are relative, so they do not serve under a host site. Its examples serve any site. */
  usePrebuiltWiki?: boolean;
  /** Has the examples evaluated afresh, in all these languages at once. */
  examplesIn?: string[];
}

/** The site in each of its languages. */
export async function loadSites(project: Project, options?: SiteOptions): Promise<Site[]> {
  const sites: Site[] = [];
  for (const edition of [project, ...(project.others ?? [])]) sites.push(await loadSite(edition, options));
  return sites;
}

/** A project's reports and pages, over the built-in wiki. */
export async function loadSite(
  project: Project,
  { settings = {}, usePrebuiltWiki, examplesIn }: SiteOptions = {},
): Promise<Site> {
  const { root, editions, team: ofTeam = { content: [], definitions: { metrics: [], deprecated: [] } } } = project;
  const { lang } = project.locale.grammar;
  const languages = editions && editions.languages.length > 1 ? editions.languages : [lang];
  const translations = editions?.translationsIn(lang);
  const written = root === undefined ? {} : (await readSiteFields(root)).values;
  const own = project.reports.map(({ report }) => report);
  const cited = await citedReports(project);
  const stored =
    !examplesIn && !project.isExamples && existsSync(prebuiltWikiPath(lang)) ? prebuiltWiki(lang) : undefined;
  const prebuilt = usePrebuiltWiki ? stored : undefined;
  const examples = project.isExamples ? [] : (stored?.examples ?? (await loadExamples(lang, examplesIn ?? languages)));
  const builtIn = prebuilt?.pages.map(located) ?? (await builtInPages(lang));
  const asWritten = (source: PageSource, original = editions?.original): PageSource =>
    source.lang || source.isBuiltIn ? source : { ...source, lang: original };
  const team = { ...ofTeam, content: ofTeam.content.map((page) => ({ ...page, source: asWritten(page.source) })) };

  const templates: Site["templates"] = {};
  const add = (source: PageSource): string => {
    const blocks = source.isBuiltIn ? prebuilt?.templates[basename(source.path)] : undefined;
    templates[source.path] = { ...source, blocks };
    return source.path;
  };
  const slugs = ["index", ...[...team.content, ...(project.isExamples ? builtIn : [])].map(({ slug }) => slug)];
  // Two suites may list the same suite, and so have its parts.
  const parts = new Map(own.flatMap(partsOf).map((report) => [report.id, { report }]));
  const reports = [...project.reports, ...parts.values()].map(
    ({ report, prose, folder, plan }: ProjectReport): SiteReport => {
      const inItsLanguage = (slug: string, source: PageSource): PageSource => {
        const words = editions?.translationsIn(report.lang);
        slugs.push(slug);
        return words?.hasBody(slug) ? words.source(slug, source) : asWritten(source, plan?.lang);
      };
      const [slug, page] = [`reports/${report.id}`, pageSourceOf(kindOf(report), folder, root)];
      const pageSlug = basename(page.path) === PAGE_FILE ? `${slug}/page` : `${TEMPLATES}/${kindOf(report)}`;
      slugs.push(slug);
      return {
        report: report.parts ? { ...report, parts: undefined } : report,
        page: add(page.isBuiltIn ? page : inItsLanguage(pageSlug, page)),
        builtInPage: add(templateOf(kindOf(report))),
        prose: prose
          ? inItsLanguage(slug, { path: prose, name: displayPath(prose), isBuiltIn: false, report: report.id })
          : undefined,
      };
    },
  );
  const wiki = mergeWiki(builtIn, team, { reports: [...own, ...cited], examples });
  const { isWhole } = project;
  const models = (project.models ?? []).map((model) => ({ ...model, source: asWritten(model.source) }));
  if (isWhole) translations?.refuseOrphans([...slugs, ...models.map(({ id }) => `models/${id}`)]);
  const translated = translations?.siteWords();
  const published = reports.map(({ report }) => report);
  refusePagesOfModels(models, wiki.pages);
  return {
    title: translated?.title ?? settings.title ?? written.title ?? "evalbook",
    description: translated?.summary ?? settings.description ?? written.description,
    lang,
    languages,
    links: settings.links ?? written.links,
    reports,
    models: isWhole ? siteModels(models, published) : [],
    datasets: isWhole ? siteDatasets(published, wiki.pages, project.locale.grammar) : [],
    isExamples: project.isExamples,
    templates,
    cited,
    examples,
    ...wiki,
    renderedMaths: prebuilt?.maths,
    renderedProse:
      prebuilt && Object.fromEntries(prebuilt.pages.map(({ html }, index) => [builtIn[index].source.path, html])),
  };
}

/** A page that has no translation stays English. */
export async function builtInPages(lang: string): Promise<ContentFile[]> {
  const pages = await readContent(BUILT_IN_CONTENT, true, LANGUAGES);
  const translations = await Translations.read(BUILT_IN_CONTENT, lang);
  return pages.map((page) => translations.page({ ...page, source: { ...page.source, lang: DEFAULT_LANGUAGE } }));
}

function located({ html, source, ...page }: PrebuiltWiki["pages"][number]): ContentFile {
  const path = join(BUILT_IN_CONTENT, source.path);
  const name = displayPath(path);
  return { ...page, source: { ...source, path, name }, locationOf: () => ({ file: name }) };
}

/** When one report of a project is built alone, the others that its pages name. */
async function citedReports({ root, team, reports, cite }: Project): Promise<Report[]> {
  if (root === undefined || !cite || !existsSync(join(root, "reports"))) return [];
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
  return cite(paths);
}
