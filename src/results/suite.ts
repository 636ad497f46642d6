import type { DatasetResult, Report, Run, SuiteDataset } from "./report.ts";

/** The task of a suite whose data sets have no units in common to pool. */
export const SUITE = "suite";
/** The role of a long table's column, and what a gate calls each data set. */
export const DATASET = "dataset";
export const AVERAGE = "average";
export const WIN_RATE = "win_rate";

export function isSuite(report: Report): report is Report & { datasets: SuiteDataset[] } {
  return report.datasets !== undefined;
}

/** The name of its template. */
export function kindOf(report: Report): string {
  return isSuite(report) ? SUITE : report.task;
}

export function resultOn({ datasets }: Pick<Run, "datasets">, label: string): DatasetResult | undefined {
  return datasets?.find((own) => own.label === label);
}

/** The reports under a suite that have no folder of their own. */
export function partsOf({ parts = [] }: Report): Report[] {
  return parts.flatMap((part) => [part, ...partsOf(part)]);
}

/** Whether a part of the rows has this metric too, which a suite's own metrics do not. */
export function isOfRows(report: Report, id: string): boolean {
  return !isSuite(report) || (id !== AVERAGE && id !== WIN_RATE);
}
