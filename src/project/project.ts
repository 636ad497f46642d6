import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { InputError, inputErrorsIn } from "../core/errors.ts";
import { pasteable, quote } from "../core/wording.ts";
import { readText } from "../io/disk-file.ts";
import { displayPath } from "../io/display-path.ts";
import { stampedFiles } from "../io/log-files.ts";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";
import { withProgress } from "../io/progress.ts";
import { splitPattern } from "../io/real-path.ts";
import { DEFAULT_LANGUAGE, loadLocale } from "../locales/languages.ts";
import type { Locale } from "../locales/locale.ts";
import { isExampleTable } from "../results/figure.ts";
import type { Report } from "../results/report.ts";
import { Editions } from "./editions.ts";
import { type LoadOptions, loadReport } from "./load-report.ts";
import type { ModelFile } from "./models.ts";
import { checkAcceptedIds, withAdditions, withOverrides } from "./overrides.ts";
import { usePluginsOf } from "./plugins.ts";
import { holdsReports, projectAround, projectHolding, reportFilesIn, reportIdsOf } from "./report-folders.ts";
import type { Overrides } from "./report-plan.ts";
import { type Flags, hasFileFlags, planForFile, REPORT_FILE, type ReportPlan } from "./report-plan.ts";
import { SETTINGS_FILE } from "./site.ts";
import { readGivenBaseline, withBaseline } from "./stored/given-baseline.ts";
import { ReportLoader } from "./suite/members.ts";
import type { Team } from "./team/team.ts";
import { PROSE_FILE } from "./templates.ts";
import type { Translations } from "./translations.ts";

export interface ProjectReport {
  report: Report;
  /** That of its report.yaml. */
  folder?: string;
  plan?: ReportPlan;
  /** The path of the author's index.mdx. */
  prose?: string;
}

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
}

/** What a path is. A results file has none of these. */
interface Located {
  /** That of its project. */
  root?: string;
  /** For one report. */
  yamlPath?: string;
  /** For a project, or a folder of some of its reports: where they are. */
  reportsFolder?: string;
}

export function locate(given: string | string[], flags: Flags): Located {
  const [typed, ...others] = [given].flat();
  if (others.length) {
    const report = [typed, ...others].find((own) => Object.values(locate(own, {})).some(Boolean));
    if (report === undefined) return {};
    throw new InputError(
      "this is a report or a project, and several paths must all be results files.",
      "Give it alone, or list the other files under its `runs`.",
      { file: report },
    );
  }
  const path = resolve(typed);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats && (splitPattern(path).pattern || stampedFiles(path).length)) return {};
  if (!stats)
    throw new InputError("there is no such file or folder.", "Give a results file, a report folder or a project.", {
      file: typed,
    });
  const isYaml = stats.isFile() && /\.ya?ml$/i.test(path);
  const yamlPath = isYaml ? path : [join(path, REPORT_FILE)].find(existsSync);
  const hasFlags = hasFileFlags(flags);
  const isProject = !yamlPath && existsSync(join(path, "reports"));
  const root = isProject ? path : projectAround(yamlPath ? dirname(yamlPath) : join(path, REPORT_FILE));
  if (!yamlPath && !isProject && (root === undefined || !holdsReports(path))) {
    if (hasFlags || path !== process.cwd()) return {};
    throw new InputError(
      `there is no ${REPORT_FILE} and no reports/ folder here.`,
      "Give a results file, as in `evalbook metrics predictions.csv`, or start a project with `evalbook init`.",
    );
  }
  if (hasFlags) {
    throw new InputError(
      `flags such as --task and --positive cannot be used here, because this path has a ${REPORT_FILE}.`,
      `Put the setting in ${REPORT_FILE}, or override that with --set key=value.`,
      { file: typed },
    );
  }
  return yamlPath ? { root, yamlPath } : { root, reportsFolder: isProject ? join(path, "reports") : path };
}

/**
 * Evaluates whatever a path is: results files, a report folder or its report.yaml, or a project. What lies in no project
 * gets the team's metrics of the one that `from` is in.
 */
export async function loadProject(
  typed: string | string[],
  flags: Flags = {},
  { inEachLanguage, languages, ...given }: ProjectOptions = {},
  from?: string,
): Promise<Project> {
  const { root, yamlPath, reportsFolder } = locate(typed, flags);
  const { overrides } = flags;
  await usePluginsOf(root, given.onRead);
  const isBare = root === undefined && !yamlPath;
  const yamlPaths = isBare ? [] : yamlPath ? [yamlPath] : await reportFilesIn(reportsFolder as string);
  const plans = isBare ? [await barePlan(typed, flags)] : await plansWithWords(yamlPaths, overrides);
  const teamRoot = root ?? (from === undefined ? undefined : projectHolding(from));
  const editions = await new Editions({
    flag: overrides?.lang,
    listed: languages ?? (await listedLanguages(teamRoot)),
    ofReports: plans.map((plan) => plan?.lang),
    isEach: inEachLanguage,
  }).readTranslations(teamRoot);
  const content = teamRoot && (await (await import("./team/team.ts")).readTeamContent(teamRoot, editions.translated));
  const locale =
    given.locale ??
    (await editions.locale(
      content || [],
      plans.flatMap((plan) => plan ?? []),
    ));
  const team = content
    ? { content, definitions: (await import("./team/team.ts")).definitionsIn(content, locale) }
    : undefined;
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
      project.models = await checkedModels(project, root, project.team, translations);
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

async function listedLanguages(root: string | undefined): Promise<string[] | undefined> {
  if (root === undefined || !existsSync(join(root, SETTINGS_FILE))) return undefined;
  return (await (await import("./settings/site-settings.ts")).readSiteFields(root)).values.languages;
}

/** Checks the team's formulas and models against the reports, and gives each run its model. */
async function checkedModels(
  project: Project,
  root: string,
  team: Team,
  translations?: Translations,
): Promise<ModelFile[]> {
  const reports = project.reports.map(({ report }) => report);
  await (await import("./team/team.ts")).checkFormulas(team, reports, loadExamples);
  const { assignModels, readModels, refuseUnusedModels } = await import("./models.ts");
  const models = (await readModels(root)).map((model) => translations?.model(model) ?? model);
  assignModels(project.reports, models);
  if (project.isWhole) refuseUnusedModels(models, reports);
  return models;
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

/** Goes on past a broken report, so that one run lists them all. */
export async function loadAll(
  yamlPaths: string[],
  options?: LoadOptions,
  overrides?: Overrides,
): Promise<ProjectReport[]> {
  const reports: ProjectReport[] = [];
  const faults: InputError[] = [];
  const given = overrides?.baseline === undefined ? undefined : await readGivenBaseline(overrides.baseline);
  const root = given && projectAround(dirname(yamlPaths[0]));
  const among = {
    projectIds: root ? await reportIdsOf(root) : [],
    isAlone: yamlPaths.length === 1,
  };
  const loader = new ReportLoader(planAt, yamlPaths, options);
  await withProgress("Evaluating reports", yamlPaths.length, async (progress) => {
    for (const [done, path] of yamlPaths.entries()) {
      progress.update(done);
      try {
        options?.onRead?.(path);
        const prose = join(dirname(path), PROSE_FILE);
        const own = await planAt(path, overrides);
        const plan = given ? withBaseline(own, given, among) : own;
        reports.push({
          report: await loader.load(plan),
          plan,
          folder: dirname(path),
          prose: existsSync(prose) ? prose : undefined,
        });
      } catch (error) {
        if (!inputErrorsIn(error).length) throw error;
        faults.push(...inputErrorsIn(error));
      }
    }
  });
  // A fault in a team's metric is met once in each report.
  if (faults.length) throw new AggregateError(new Map(faults.map((fault) => [fault.message, fault])).values());
  checkAcceptedIds(
    reports.map(({ report }) => report.id),
    overrides,
  );
  const isNew = ({ plan, report }: ProjectReport): boolean =>
    Boolean(plan?.storedBaseline?.unclaimed && !plan.acceptNew) &&
    report.warnings.some(({ code }) => code === "baseline-not-used");
  if (given && reports.every(isNew))
    throw new InputError(
      `it has ${reports.length > 1 ? "none of the project's reports" : `no report ${quote(reports[0].report.id)}`}.`,
      `Give --baseline the results of this project. If the report is new, add --accept-new ${pasteable(reports[0].report.id)}.`,
      { file: overrides?.baseline },
    );
  return reports;
}

export async function planAt(path: string, overrides?: Overrides): Promise<ReportPlan> {
  if (!existsSync(path)) {
    const remedy = `Add one, or start the folder's name with an underscore (_${basename(dirname(path))}) if it is not a report.`;
    throw new InputError(`the folder has no ${REPORT_FILE}.`, remedy, { file: displayPath(dirname(path)) });
  }
  const { readReportYaml } = await import("./settings/report-yaml.ts");
  const plan = await readReportYaml({ path, name: displayPath(path) }, overrides?.set);
  return { ...withAdditions(plan, overrides), history: join(dirname(path), "history") };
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
