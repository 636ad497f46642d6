import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import { planAt } from "../project/load-reports.ts";
import { barePlan, readTeam } from "../project/project.ts";
import { holdsReports, projectAround, reportFilesIn } from "../project/report-folders.ts";
import { type Flags, hasFileFlags, type ReportPlan } from "../project/report-plan.ts";
import type { TeamMetric } from "../project/team/definitions.ts";

/** The one report that a query is for. Flags in a folder without one stand alone, as a run with no file. */
export async function planForQuery(typed: string, flags: Flags): Promise<ReportPlan> {
  const path = resolve(typed);
  const refuse = (problem: string, remedy: string): never => {
    throw new InputError(problem, remedy, { file: typed });
  };
  if (!existsSync(path))
    refuse("there is no such file or folder.", "Give a report, or a file with a few rows of the table.");
  const hasFlags = hasFileFlags(flags);
  const yaml = /\.ya?ml$/i.test(path) ? path : join(path, "report.yaml");
  if (existsSync(yaml)) {
    return hasFlags
      ? refuse(
          "flags such as --column cannot be used here, because this path has a report.yaml.",
          "Put the setting in report.yaml.",
        )
      : planAt(yaml, flags.overrides);
  }
  const isProject = existsSync(join(path, "reports"));
  if (!hasFlags && (isProject || (projectAround(yaml) !== undefined && holdsReports(path)))) {
    const [only, ...others] = await reportFilesIn(isProject ? join(path, "reports") : path);
    return others.length
      ? refuse(
          "the project has several reports, and a query is for one.",
          "Give its folder, as in `evalbook sql reports/NAME`.",
        )
      : planAt(only, flags.overrides);
  }
  const plan = await barePlan(path, flags);
  return path === process.cwd() ? { ...plan, runs: [{ id: "table", file: "" }] } : plan;
}

/** The metrics that the wiki of the report's project defines. */
export async function wikiMetricsOf({ folder, lang }: ReportPlan): Promise<TeamMetric[]> {
  const { teamIn } = await readTeam(projectAround(folder), { ofReports: [lang] });
  return teamIn?.(DEFAULT_LOCALE).definitions.metrics ?? [];
}
