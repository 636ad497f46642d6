// The examples beyond a table's first few. They are in a script for each run, which is fetched when a reader opens a list.
import type { TableFigure } from "../results/figure.ts";
import { isExampleTable } from "../results/figure.ts";
import { leadingRun, type Report, type Run } from "../results/report.ts";
import { runAddress } from "./addresses.ts";
import { exampleRows } from "./example-rows.ts";

/** Where a table's other rows are, if it has any and is one of this report's. */
export function placeOfMore(table: TableFigure, report: Report): { bundle: string; index: number } | undefined {
  const run = report.runs.find((own) => longTables(report, own).includes(table));
  return run && { bundle: bundleOf(report, run), index: longTables(report, run).indexOf(table) };
}

export function examplesScript(report: Report, run = leadingRun(report)): string {
  const lists = longTables(report, run).map((table) => exampleRows(table, table.examples?.more ?? []).join(""));
  return `evalbookBundles[${JSON.stringify(bundleOf(report, run))}] = ${JSON.stringify(lists)};`;
}

function bundleOf(report: Report, run: Run): string {
  return `..${runAddress(report, run)}examples`;
}

function longTables(report: Report, run: Run): TableFigure[] {
  return [...(run === leadingRun(report) ? report.sections : []), ...run.sections]
    .flatMap(({ figures }) => figures.filter(isExampleTable))
    .filter(({ examples }) => examples?.more?.length);
}
