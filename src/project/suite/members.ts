// Loads reports, and before a suite those that it lists.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import type { DatasetReport } from "../../evaluate/suite/datasets.ts";
import { displayPath } from "../../io/display-path.ts";
import { asPart } from "../../report/suite/parts.ts";
import { comparesArms, type Report } from "../../results/report.ts";
import { type LoadOptions, loadReport } from "../load-report.ts";
import { memberFilesOf } from "../report-folders.ts";
import { REPORT_FILE, type ReportPlan } from "../report-plan.ts";

/** Evaluates each plan once, however many suites list it. */
export class ReportLoader {
  private readonly known = new Map<string, Promise<Report>>();
  /** For each suite, the report.yaml of every data set under it. */
  private readonly leaves = new Map<Report, string[]>();
  private readonly published: Set<string>;

  /** `published` are the report.yaml files that get pages of their own. */
  constructor(
    private readonly planAt: (path: string) => Promise<ReportPlan>,
    published: string[],
    private readonly options: LoadOptions = {},
  ) {
    this.published = new Set(published.filter(existsSync).map((path) => realpathSync(path)));
  }

  /** `within` holds the folders of the suites that are waiting for it. */
  load(plan: ReportPlan, within: string[] = []): Promise<Report> {
    const key = JSON.stringify(plan);
    if (!this.known.has(key))
      this.known.set(key, plan.suite ? this.loadSuite(plan, within) : loadReport(plan, this.options));
    return this.known.get(key) as Promise<Report>;
  }

  private async loadSuite(plan: ReportPlan, outer: string[]): Promise<Report> {
    const { suite = [], about } = plan;
    const within = [...outer, realpathSync(plan.folder)];
    const refuse = (problem: string, remedy: string): never => {
      throw new InputError(problem, remedy, plan.locationOfSetting("suite"));
    };
    const paths = memberFilesOf(plan).map((path, index) => {
      this.options.onRead?.(path);
      if (existsSync(path)) return realpathSync(path);
      return refuse(
        `${quote(suite[index])} has no ${REPORT_FILE}.`,
        `List the folders of reports, as paths from ${displayPath(plan.folder)}.`,
      );
    });
    const names = paths.map((path) => basename(dirname(path)).normalize());
    const datasets: DatasetReport[] = [];
    const parts: Report[] = [];
    const leaves: string[] = [];
    for (const [index, path] of paths.entries()) {
      const written = quote(suite[index]);
      if (within.includes(dirname(path)))
        refuse(`the suite includes itself, through ${written}.`, "Remove that entry.");
      if (paths.indexOf(path) < index) refuse(`${written} is listed twice.`, "List each report once.");
      const report = await this.loadMember(memberFilesOf(plan)[index], within);
      const inside = this.leaves.get(report) ?? [path];
      const twice = inside.find((own) => leaves.includes(own));
      if (twice) {
        const problem = `${displayPath(dirname(twice))} is in the suite twice, the second time through ${written}.`;
        refuse(problem, "It would count as two independent data sets. List the reports themselves, each once.");
      }
      leaves.push(...inside);
      if (comparesArms(report)) refuse(`${written} is an experiment, whose arms are no models.`, "Remove that entry.");
      const isAmbiguous = names.indexOf(names[index]) !== names.lastIndexOf(names[index]);
      const label = isAmbiguous ? `${basename(dirname(dirname(path)))}/${names[index]}` : names[index];
      if (datasets.some((own) => own.label === label))
        refuse(`two of its reports are called ${quote(label)}.`, "Rename the folder of one.");
      const own = this.published.has(path) ? report : asPart(report, about, label);
      if (own !== report) parts.push(own);
      datasets.push({ label, report: own });
    }
    const report = { ...(await loadReport(plan, { ...this.options, datasets })), parts };
    this.leaves.set(report, leaves);
    return report;
  }

  private async loadMember(path: string, within: string[]): Promise<Report> {
    const plan = await this.planAt(path);
    const report = await this.withoutHistory(plan, within);
    for (const run of report.runs) run.model ??= plan.runs.find(({ id }) => id === run.id)?.model;
    return report;
  }

  /** Its history is its own, and the suite has another. */
  private async withoutHistory(plan: ReportPlan, within: string[]): Promise<Report> {
    const report = await this.load(plan, within);
    if (!report.runs.some(({ stored }) => stored?.file.startsWith("history/"))) return report;
    const settings = { ...plan.settings, baseline: undefined, gates: undefined };
    return this.load({ ...plan, history: undefined, settings }, within);
  }
}
