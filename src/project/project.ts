import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { readText } from "../io/disk-file.ts";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";
import { DEFAULT_LANGUAGE } from "../locales/languages.ts";
import { loadLocale } from "../locales/load-locale.ts";
import type { Locale } from "../locales/locale.ts";
import { isExampleTable } from "../results/figure.ts";
import type { Report } from "../results/report.ts";
import { Editions, type LanguageChoice } from "./editions.ts";
import { type LoadOptions, loadReport } from "./load-report.ts";
import { loadAll, type ProjectReport, planAt } from "./load-reports.ts";
import { locate } from "./locate.ts";
import type { ModelFile } from "./models.ts";
import { checkAcceptedIds, withOverrides } from "./overrides.ts";
import { usePluginsOf } from "./plugins.ts";
import { projectHolding, reportFilesIn } from "./report-folders.ts";
import type { Overrides } from "./report-plan.ts";
import { type Flags, planForFile, type ReportPlan } from "./report-plan.ts";
import { SETTINGS_FILE } from "./site.ts";
import { readGivenBaseline, withBaseline } from "./stored/given-baseline.ts";
import type { Team } from "./team/team.ts";

export interface Project {
  reports: ProjectReport[];
  /** The language that they are in. */
  locale: Locale;
  /** The folder that holds reports/, when the path was one or a report in one. */
  root?: string;
  team?: Team;
  models?: ModelFile[];
  /** All the reports of a project were read, and not one alone. */
  isWhole?: boolean;
  /** These are evalbook's own examples. */
  isExamples?: boolean;
  editions?: Editions;
  /** The same project in the site's further languages. */
  others?: Project[];
  /** Evaluates further reports of the project, once for all the languages. */
  cite?(yamlPaths: string[]): Promise<Report[]>;
}

export interface ProjectOptions extends LoadOptions {
  /** Gives `others` too, if the site has several languages. */
  inEachLanguage?: boolean;
  /** In place of those in evalbook.yaml. */
  languages?: string[];
  /** Those in models/, if they have been read already. */
  models?: ModelFile[];
}

/**
 * Evaluates whatever a path is: results files, a report folder or its report.yaml, or a project. What lies in no project
 * gets the team's metrics of the one that `from` is in.
 */
export async function loadProject(
  typed: string | string[],
  flags: Flags = {},
  { inEachLanguage, languages, models, ...given }: ProjectOptions = {},
  from?: string,
): Promise<Project> {
  const { root, yamlPath, reportsFolder } = locate(typed, flags);
  const { overrides } = flags;
  await usePluginsOf(root, given.onRead);
  const isBare = root === undefined && !yamlPath;
  const yamlPaths = isBare ? [] : yamlPath ? [yamlPath] : await reportFilesIn(reportsFolder as string);
  const plans = isBare ? [await barePlan(typed, flags)] : await plansWithWords(yamlPaths, overrides);
  const teamRoot = root ?? (from === undefined ? undefined : projectHolding(from));
  const { editions, content, teamIn } = await readTeam(teamRoot, {
    flag: overrides?.lang,
    listed: languages,
    ofReports: plans.map((plan) => plan?.lang),
    isEach: inEachLanguage,
  });
  await editions.readTranslations(teamRoot);
  const locale =
    given.locale ??
    (await editions.locale(
      content,
      plans.flatMap((plan) => plan ?? []),
    ));
  const team = teamIn?.(locale);
  const options = { ...given, locale, team: team?.definitions ?? given.team };
  const loaded: ProjectReport[] = isBare
    ? [{ report: await loadReport(await barePlan(typed, flags, locale), options) }]
    : await loadAll(yamlPaths, options, overrides);

  const cited = new Map<string, Promise<ProjectReport[]>>();
  const projects: Project[] = [];
  for (const lang of editions.languages) {
    const inEdition = (entry: ProjectReport): Report => editions.report(lang, entry.report, entry.plan);
    const project: Project = {
      reports: loaded.map((entry) => ({ ...entry, report: inEdition(entry) })),
      locale: given.locale ?? (await loadLocale(lang)),
      editions,
      async cite(paths) {
        if (!cited.has(paths.join())) cited.set(paths.join(), loadAll(paths, { ...options, live: true }));
        return ((await cited.get(paths.join())) ?? []).map(inEdition);
      },
    };
    if (root !== undefined && team) {
      const translations = editions.translationsIn(lang);
      project.root = root;
      project.isWhole = reportsFolder === join(root, "reports");
      project.isExamples = relative(resolve([typed].flat()[0]), PACKAGE_FOLDER) === "";
      project.team = {
        content: team.content.map((page) => translations?.page(page) ?? page),
        definitions: editions.in(lang, team.definitions),
      };
      models ??= await (await import("./models.ts")).readModels(root);
      project.models = models.map((model) => translations?.model(model) ?? model);
      await checkTeam(project, project.team, project.models);
    }
    projects.push(project);
  }
  return { ...projects[0], others: projects.slice(1) };
}

/** The plans that may name a language or a metric. A fault in one is told when its report is loaded. */
function plansWithWords(yamlPaths: string[], overrides?: Overrides): Promise<(ReportPlan | undefined)[]> {
  const planIfWorded = async (path: string): Promise<ReportPlan | undefined> =>
    /\b(lang|metrics)\b/.test(`${await readText({ path, name: path })} ${overrides?.set}`)
      ? planAt(path, overrides)
      : undefined;
  return Promise.all(yamlPaths.map((path) => planIfWorded(path).catch(() => undefined)));
}

/** A project's languages, and what its team wrote. Outside a project there is no team, and its code is not loaded. */
export async function readTeam(
  root: string | undefined,
  choice: LanguageChoice,
): Promise<{ editions: Editions; content?: Team["content"]; teamIn?(locale: Locale): Team }> {
  const editions = new Editions({ ...choice, listed: choice.listed ?? (await listedLanguages(root)) });
  if (root === undefined) return { editions };
  const { definitionsIn, readTeamContent } = await import("./team/team.ts");
  const content = await readTeamContent(root, editions.translated);
  return { editions, content, teamIn: (locale) => ({ content, definitions: definitionsIn(content, locale) }) };
}

async function listedLanguages(root: string | undefined): Promise<string[] | undefined> {
  if (root === undefined || !existsSync(join(root, SETTINGS_FILE))) return undefined;
  return (await (await import("./settings/site-settings.ts")).readSiteFields(root)).values.languages;
}

/** Checks the team's formulas and models against the reports, and gives each run its model. */
async function checkTeam(project: Project, team: Team, models: ModelFile[]): Promise<void> {
  const reports = project.reports.map(({ report }) => report);
  await (await import("./team/team.ts")).checkFormulas(team, reports, loadExamples);
  const { assignModels, refuseUnusedModels } = await import("./models.ts");
  assignModels(project.reports, models);
  if (project.isWhole) refuseUnusedModels(models, reports);
}

/** For results files that have no report.yaml. */
export async function barePlan(typed: string | string[], flags: Flags, locale?: Locale): Promise<ReportPlan> {
  const paths = [typed].flat().map((path) => resolve(path));
  const { overrides } = flags;
  const plan = await withOverrides(planForFile(paths, flags, locale), overrides);
  checkAcceptedIds([plan.about.id], overrides);
  return overrides?.baseline === undefined
    ? plan
    : withBaseline(plan, await readGivenBaseline(overrides.baseline), { isAlone: true });
}

const examples = new Map<string, Promise<(lang: string) => Report[]>>();

/** The reports that come with evalbook. They are evaluated once for all the `languages`. */
export async function loadExamples(lang = DEFAULT_LANGUAGE, languages = [lang]): Promise<Report[]> {
  const evaluate = async (): Promise<(lang: string) => Report[]> => {
    const choice =
      languages.length > 1 ? { listed: [...new Set([DEFAULT_LANGUAGE, ...languages])], isEach: true } : { flag: lang };
    const editions = await new Editions(choice).readTranslations(PACKAGE_FOLDER);
    const paths = await reportFilesIn(join(PACKAGE_FOLDER, "reports"));
    const plans = (await plansWithWords(paths)).flatMap((plan) => plan ?? []);
    const loaded = await loadAll(paths, { live: true, locale: await editions.locale([], plans) });
    return (own) => loaded.map(({ report }) => editions.report(own, withShortLists(report)));
  };
  const known = examples.get(languages.join()) ?? evaluate();
  examples.set(languages.join(), known);
  return (await known)(lang);
}

/** All that a project holds, but for results that its reports name elsewhere. */
export function projectPaths(root: string): string[] {
  return ["reports", "content", "models", SETTINGS_FILE].map((name) => join(root, name));
}

/** Only a report's own page opens its long lists, and every build reads the examples. */
function withShortLists(report: Report): Report {
  const sections = [report, ...report.runs].flatMap((holder) => holder.sections);
  for (const { examples } of sections.flatMap(({ figures }) => figures.filter(isExampleTable))) delete examples?.more;
  return report;
}
