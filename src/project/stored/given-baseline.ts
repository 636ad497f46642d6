import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { DiskFile } from "../../io/disk-file.ts";
import { displayPath } from "../../io/display-path.ts";
import type { ReportPlan, StoredReport } from "../report-plan.ts";
import { isUnfinished } from "../site-manifest.ts";

/** What --baseline names: a metrics.json, an entry of history/, or a built site's folder. */
export interface GivenBaseline {
  /** What its runs are called. */
  name: string;
  reports: (StoredReport & { path: string })[];
}

export async function readGivenBaseline(path: string): Promise<GivenBaseline> {
  const stats = statSync(path, { throwIfNoEntry: false });
  const refuse = (problem: string): never => {
    const remedy =
      "Give --baseline a file that `evalbook metrics --json` wrote, or a folder that `evalbook build` wrote.";
    throw new InputError(problem, remedy, { file: displayPath(resolve(path)) });
  };
  if (!stats) return refuse("there is no such file or folder.");
  const [{ globSync }, { parseJson, storedReportsIn }] = await Promise.all([
    import("tinyglobby"),
    import("./parse-stored.ts"),
  ]);
  if (stats.isDirectory() && isUnfinished(path)) refuse("the last build into this folder did not finish.");
  const paths = stats.isDirectory() ? globSync("reports/**/metrics.json", { cwd: path }).sort() : [""];
  if (!paths.length) refuse("the folder is not a built site.");
  const reports: GivenBaseline["reports"] = [];
  for (const own of paths.map((name) => resolve(path, name))) {
    const file = new DiskFile(own, displayPath(own));
    const found = storedReportsIn(parseJson(await file.text(), file.name), file.name);
    // A site has a file for each part of a suite too. Named by itself, such a file is meant.
    const whole = stats.isDirectory() ? found.filter(({ report }) => !report?.partOf) : found;
    reports.push(...whole.map(({ id, run }) => ({ id, run, path: own })));
  }
  const stem = basename(resolve(path)).replace(/(\.json)?(\.gz)?$/i, "");
  return { reports, name: /^(metrics|site|stdin|pipe-\d+)$/.test(stem) ? "baseline" : stem };
}

/**
 * The plan with the given results as its baseline. `projectIds` are all the reports of its project, and `isAlone` says that
 * only this one is being evaluated. A report that the results lack is new or renamed, which only its test set can tell.
 */
export function withBaseline(
  plan: ReportPlan,
  { name, reports }: GivenBaseline,
  { projectIds = [], isAlone }: { projectIds?: string[]; isAlone: boolean },
): ReportPlan {
  const id = plan.runs.some((run) => run.id === name) ? `${name} (stored)` : name;
  const found =
    reports.find((report) => report.id === plan.about.id) ?? (isAlone && reports.length === 1 ? reports[0] : undefined);
  if (found) return { ...plan, runs: [{ id, file: found.path }, ...plan.runs], storedBaseline: { id } };
  return { ...plan, storedBaseline: { id, unclaimed: reports.filter((report) => !projectIds.includes(report.id)) } };
}
