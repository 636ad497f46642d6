// A project's results by model and by data set, whichever reports they stand in.
import type { Grammar } from "../core/messages.ts";
import { type Report, type Run, voidingWarning } from "./report.ts";
import { isSuite, kindOf, partsOf } from "./suite.ts";

export interface Evaluation {
  report: Report;
  run: Run;
}

/** Reports that name the same data, Hub task and split are about one data set. Any other report is about its own. */
export function datasetKey({ id, dataset, partOf }: Report): string {
  const name = dataset?.id ?? (partOf ? undefined : (dataset?.originalName ?? dataset?.name));
  return name ? [name, dataset?.taskId, dataset?.split].filter(Boolean).join(" ") : id;
}

/** What the first of a data set's reports that names it calls it, with its Hub task and split. */
export function datasetTitle(reports: Report[], grammar: Grammar): string {
  const { dataset, title } = reports.find((own) => own.dataset?.name) ?? reports[0];
  const name = dataset?.name ?? dataset?.id ?? title;
  const parts = [dataset?.taskId, dataset?.split].flatMap((part) => part || []);
  return parts.length ? grammar.aside(name, grammar.series(parts)) : name;
}

export function reportsByDataset(reports: Report[]): Map<string, Report[]> {
  const byKey = new Map<string, Report[]>();
  for (const report of reports) byKey.set(datasetKey(report), [...(byKey.get(datasetKey(report)) ?? []), report]);
  return byKey;
}

/** Every report once, with those under the suites. */
export function withAllParts(reports: Report[]): Report[] {
  return [...new Map([...reports, ...reports.flatMap(partsOf)].map((report) => [report.id, report])).values()];
}

export function claimsOn(model: string, reports: Report[]): Evaluation[] {
  return withAllParts(reports).flatMap((report) =>
    report.runs.filter((run) => run.model === model).map((run) => ({ report, run })),
  );
}

/**
 * A model's result on each data set, and in each suite. Where it is the baseline of one report and the candidate of another, the
 * one that is about it counts. A result that a warning voids is no evaluation.
 */
export function evaluationsOf(model: string, reports: Report[]): { datasets: Evaluation[]; suites: Evaluation[] } {
  const valid = claimsOn(model, reports).filter(({ report, run }) => !voidingWarning(report, run.id));
  const worth = ({ report, run }: Evaluation): number => (run.stored ? 0 : run.id === report.candidate ? 2 : 1);
  const datasets: Evaluation[] = [];
  for (const own of valid.filter(({ report }) => !isSuite(report))) {
    const place = datasets.findIndex((other) => isSameEvaluation(own, other));
    if (place < 0) datasets.push(own);
    else if (worth(own) > worth(datasets[place])) datasets[place] = own;
  }
  return { datasets, suites: valid.filter(({ report }) => isSuite(report)) };
}

/** Whether two of a model's runs answer the same question. One data set may serve two tasks. */
export function isSameEvaluation({ report: first }: Evaluation, { report: second }: Evaluation): boolean {
  return kindOf(first) === kindOf(second) && datasetKey(first) === datasetKey(second);
}
