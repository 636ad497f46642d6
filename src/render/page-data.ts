import type { Locale } from "../locales/locale.ts";
import type { ChartFigure, Figure } from "../results/figure.ts";
import { isChart } from "../results/figure.ts";
import type { Live } from "../results/live.ts";
import { leadingRun, type Report, type Run } from "../results/report.ts";
import { runAddress } from "./addresses.ts";
import { escapeHtml } from "./escape-html.ts";

/** What a chart or a live panel needs in the browser. */
type PageData = ChartFigure | Live;

const templates = new WeakMap<Report, Map<PageData, string>>();

/**
 * Says where the data is: on a report's pages in a script for each run that is fetched when it is needed, since the
 * curves weigh as much as the rest of the page. Elsewhere the element holds it.
 */
export function dataTemplate(data: PageData, report?: Report): string {
  return (report && bundledTemplate(data, report)) ?? `<template>${escapeHtml(JSON.stringify(lean(data)))}</template>`;
}

function bundledTemplate(data: PageData, report: Report): string | undefined {
  if (!templates.has(report)) {
    // A chart that two runs share is taken from the first.
    const entries = report.runs.flatMap((run) =>
      dataOf(report, run).map((own, index): [PageData, string] => [
        own,
        `<template data-bundle="${escapeHtml(bundleOf(report, run))}" data-index="${index}"></template>`,
      ]),
    );
    templates.set(report, new Map(entries.reverse()));
  }
  return templates.get(report)?.get(data);
}

/** The data of one run's page. A script rather than JSON, which a page opened from disk may not fetch. */
export function dataScript(report: Report, run = leadingRun(report)): string {
  return `evalbookBundles[${JSON.stringify(bundleOf(report, run))}] = ${JSON.stringify(dataOf(report, run).map(lean))};`;
}

/** A bundle is named by its path from assets/. */
function bundleOf(report: Report, run: Run): string {
  return `..${runAddress(report, run)}charts`;
}

function dataOf(report: Report, run: Run): PageData[] {
  const panels = run.live ?? [];
  const holders = [...(run === leadingRun(report) ? report.sections : []), ...run.sections, ...panels];
  const figures = holders.flatMap((holder): Figure[] => holder.figures);
  return [...figures.filter(isChart), ...panels];
}

/** All that a chart's picture follows from. */
export function chartKey(figure: ChartFigure, { grammar }: Pick<Locale, "grammar">): string {
  return grammar.lang + JSON.stringify(figure);
}

/** A panel's charts bring their own data. */
function lean(data: PageData): PageData {
  return "figures" in data ? { ...data, figures: [] } : data;
}
