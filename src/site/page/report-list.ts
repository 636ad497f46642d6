// The front page's list of reports, as data.
import type { Locale } from "../../locales/locale.ts";
import type { CatalogueEntry } from "../../project/catalogue.ts";
import { type Summary, summaryOf } from "../../report/summary/summary.ts";
import { baselineRun, type Report } from "../../results/report.ts";
import { isSuite, kindOf } from "../../results/suite.ts";

export const PROBLEMS = ["gates", "void", "fall"] as const;
export const STATUSES = ["attention", ...PROBLEMS, "passed"] as const;
/** Each is a parameter of the address, and a `data-` attribute of a report's entry. */
export const FACETS = ["folder", "owner", "tag", "task", "status"] as const;

export interface Problem {
  kind: (typeof PROBLEMS)[number];
  /** As report.yaml has it. */
  gate?: string;
  text: string;
}

export interface ListedReport {
  report: Report;
  summary: Summary;
  problems: Problem[];
  facets: Record<(typeof FACETS)[number], string[]>;
  /** What else a reader may know it by. */
  names: string[];
}

export interface ReportGroup {
  /** Empty for the reports that are in no folder. */
  key: string;
  title: string;
  entries: ListedReport[];
}

export function listEntries(reports: Report[], models: CatalogueEntry[], locale: Locale): ListedReport[] {
  const modelTitles = new Map(models.map(({ id, title }) => [id, title]));
  const folders = new Set(reports.flatMap(({ id }) => pathsTo(id).slice(0, -1)));
  return reports.map((report) => {
    const summary = summaryOf(report, locale);
    const problems = problemsOf(report, summary);
    const kinds = [...new Set(problems.map(({ kind }) => kind))];
    const hasPassed = report.gates.length > 0 && report.gates.every(({ passed, waived }) => passed && !waived);
    const facets = {
      // A suite is in the folder of the reports that it holds.
      folder: pathsTo(report.id).filter((path) => folders.has(path)),
      owner: report.owner ? [report.owner] : [],
      tag: report.tags ?? [],
      task: [kindOf(report)],
      status: [...(kinds.length ? ["attention", ...kinds] : []), ...(hasPassed ? ["passed"] : [])],
    };
    return { report, summary, problems, facets, names: otherNames(report, modelTitles) };
  });
}

/** risk, risk/eu and risk/eu/churn for the last of those. */
function pathsTo(id: string): string[] {
  return id.split("/").map((_, depth, names) => names.slice(0, depth + 1).join("/"));
}

function problemsOf(report: Report, { voiding, verdict }: Summary): Problem[] {
  // Its gates fail for that reason alone.
  if (voiding.length) return [{ kind: "void", text: voiding[0] }];
  const failed = report.gates.filter(({ passed }) => !passed);
  // Against a baseline from the history, the verdict says it in place of a finding.
  const isVerdict = baselineRun(report).stored?.file.startsWith("history/") && report.decision?.verdict === "worse";
  const fall = report.findings.find(({ code }) => code === "worse-than-previous")?.text ?? (isVerdict && verdict);
  return [
    ...failed.map(({ gate, finding }): Problem => ({ kind: "gates", gate, text: finding })),
    ...(fall ? [{ kind: "fall" as const, text: fall }] : []),
  ];
}

/** By the first folder of their ids. In each, those with a problem come first. */
export function groupsByFolder(entries: ListedReport[], locale: Locale): ReportGroup[] {
  const sorted = entries.toSorted((first, second) => Number(hasProblem(second)) - Number(hasProblem(first)));
  const keyOf = ({ facets }: ListedReport): string => facets.folder[0] ?? "";
  const keys = [...new Set([...entries.map(keyOf).filter(Boolean), ""])];
  return grouped(sorted, keyOf, new Map(keys.map((key) => [key, key || locale.front.otherReports])));
}

export function groupsByTask(entries: ListedReport[], titles: Map<string, string>): ReportGroup[] {
  return grouped(entries, ({ report }) => kindOf(report), titles);
}

function grouped(
  entries: ListedReport[],
  keyOf: (entry: ListedReport) => string,
  titles: Map<string, string>,
): ReportGroup[] {
  const groups = new Map<string, ReportGroup>([...titles].map(([key, title]) => [key, { key, title, entries: [] }]));
  for (const entry of entries) groups.get(keyOf(entry))?.entries.push(entry);
  return [...groups.values()].filter((group) => group.entries.length);
}

export function hasProblem({ problems }: ListedReport): boolean {
  return problems.length > 0;
}

/** A facet's values, or none if no choice among them would leave out a report. */
export function choicesOf(entries: ListedReport[], facet: (typeof FACETS)[number]): string[] {
  const all = entries.flatMap(({ facets }) => facets[facet]);
  const values = [...new Set(all)];
  return all.length < values.length * entries.length ? values : [];
}

function otherNames(report: Report, modelTitles: Map<string, string>): string[] {
  const names = [
    report.id,
    report.model?.name,
    report.dataset?.name,
    ...report.runs.flatMap(({ id, model }) => [id, model, model && modelTitles.get(model)]),
    ...(isSuite(report) ? report.datasets.map(({ label }) => label) : []),
  ];
  return [...new Set(names.filter((name) => name !== undefined))];
}
