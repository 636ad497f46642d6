import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { InputError, inputErrorsIn } from "../core/errors.ts";
import { lazy } from "../core/lazy.ts";
import { pasteable, quote } from "../core/wording.ts";
import { displayPath } from "../io/display-path.ts";
import { stampedFiles } from "../io/log-files.ts";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";
import { withProgress } from "../io/progress.ts";
import { splitPattern } from "../io/real-path.ts";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import type { Locale } from "../locales/locale.ts";
import { isExampleTable } from "../results/figure.ts";
import type { Report } from "../results/report.ts";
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
  given: LoadOptions = {},
  from?: string,
): Promise<Project> {
  const path = resolve([typed].flat()[0]);
  const { root, yamlPath, reportsFolder } = locate(typed, flags);
  const { locale = DEFAULT_LOCALE } = given;
  const lender = root === undefined && from !== undefined ? projectHolding(from) : undefined;
  const lent = lender && (await (await import("./team/team.ts")).readTeam(lender, locale));
  const options = lent ? { ...given, team: lent.definitions } : given;
  await usePluginsOf(root, options.onRead);
  if (root === undefined && !yamlPath)
    return { reports: [{ report: await loadReport(await barePlan(typed, flags, locale), options) }], locale };
  const yamlPaths = yamlPath ? [yamlPath] : await reportFilesIn(reportsFolder as string);
  if (root === undefined) return { reports: await loadAll(yamlPaths, options, flags.overrides), locale };
  const { checkFormulas, readTeam } = await import("./team/team.ts");
  const team = await readTeam(root, locale);
  const reports = await loadAll(yamlPaths, { ...options, team: team.definitions }, flags.overrides);
  await checkFormulas(
    team,
    reports.map(({ report }) => report),
    loadExamples,
  );
  const { assignModels, readModels, refuseUnusedModels } = await import("./models.ts");
  const models = await readModels(root);
  assignModels(reports, models);
  const isWhole = reportsFolder === join(root, "reports");
  if (isWhole)
    refuseUnusedModels(
      models,
      reports.map(({ report }) => report),
    );
  return { reports, locale, root, team, models, isWhole, isExamples: relative(path, PACKAGE_FOLDER) === "" };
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

/** The reports that come with evalbook. */
export const loadExamples: () => Promise<Report[]> = lazy(async () =>
  (await loadAll(await reportFilesIn(join(PACKAGE_FOLDER, "reports")), { live: true })).map(({ report }) =>
    withShortLists(report),
  ),
);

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
