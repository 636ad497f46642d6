import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError, inputErrorsIn } from "../core/errors.ts";
import { pasteable, quote } from "../core/wording.ts";
import { displayPath } from "../io/display-path.ts";
import { withProgress } from "../io/progress.ts";
import type { Report } from "../results/report.ts";
import type { LoadOptions } from "./load-report.ts";
import { checkAcceptedIds, withAdditions } from "./overrides.ts";
import { projectAround, reportIdsOf } from "./report-folders.ts";
import type { Overrides } from "./report-plan.ts";
import { REPORT_FILE, type ReportPlan } from "./report-plan.ts";
import { readGivenBaseline, withBaseline } from "./stored/given-baseline.ts";
import { ReportLoader } from "./suite/members.ts";
import { PROSE_FILE } from "./templates.ts";

export interface ProjectReport {
  report: Report;
  /** That of its report.yaml. */
  folder?: string;
  plan?: ReportPlan;
  /** The path of the author's index.mdx. */
  prose?: string;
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
