// A suite's runs by data sets, for the page, the terminal and the Markdown.
import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import type { DatasetResult, Measurement, Report, Run } from "../results/report.ts";
import { definitionOf } from "../results/report.ts";
import { resultOn } from "../results/suite.ts";
import { escapeHtml } from "./escape-html.ts";
import { formatChange, formatValue, formatWithInterval } from "./measurement.ts";

/** Best first where there is a leaderboard, and else as they are listed. */
export function runsInOrder({ runs, leaderboard }: Report): Run[] {
  return leaderboard?.flatMap(({ run }) => runs.filter(({ id }) => id === run)) ?? runs;
}

/** How a run stands on the suite's own primary metric. */
export function overallStanding({ leaderboard, decision, runs, primary }: Report, run: Run): DatasetResult["standing"] {
  const own = leaderboard?.find((standing) => standing.run === run.id);
  if (own) return own.rank === 1 ? "best" : own.tiedWithBest ? "tied" : undefined;
  const values = runs.map(({ metrics }) => metrics[primary]?.value ?? Number.NaN);
  if (!decision || decision.withheld || values.some(Number.isNaN) || runs.length > 2) return undefined;
  if (run.metrics[primary].value === Math.max(...values)) return "best";
  return decision.verdict === "unclear" ? "tied" : undefined;
}

export function subjectsOf(runs: Run[], label: string): string[] {
  return [...new Set(runs.flatMap((run) => resultOn(run, label)?.subjects?.map((own) => own.label) ?? []))];
}

/** With a header. Significant losses come first, so that a cut keeps them. */
export function datasetRows(
  report: Report,
  runs: Run[],
  locale: Locale,
  nameOf: (metric: Metric) => string,
): string[][] {
  const { table, changes } = locale.suite;
  const { datasets = [], candidate, baseline } = report;
  if (!datasets.length || !definitionOf(report, report.primary)) return [];
  const hasChanges = datasets.some(({ change }) => change);
  const isLoss = ({ change }: (typeof datasets)[number]): number => Number(change?.verdict === "worse");
  const rows = datasets
    .toSorted((first, second) => isLoss(second) - isLoss(first))
    .map(({ label, metric, change }) => [
      label,
      nameOf(metric),
      ...runs.map((run) => formatWithInterval(resultOn(run, label), metric, locale)),
      ...(hasChanges ? [formatChange(change, metric, locale)] : []),
    ]);
  const ofChange = hasChanges ? [changes.column({ run: candidate, baseline })] : [];
  return [[table.dataset, table.metric, ...runs.map(({ id }) => id), ...ofChange], ...rows];
}

/** A suite has thousands of cells, and a component for each would take most of its page's time. */
export function cellHtml(
  own: Measurement | undefined,
  metric: Metric,
  locale: Locale,
  standing?: DatasetResult["standing"],
  href?: string,
): string {
  const words = locale.suite.table;
  if (!own) return `<td class="number undefined">${escapeHtml(words.absent)}</td>`;
  const value = escapeHtml(formatValue(own, metric, locale));
  const marked = standing ? `<span class="${standing}" title="${escapeHtml(words[standing])}">${value}</span>` : value;
  const linked = href ? `<a href="${escapeHtml(href)}">${marked}</a>` : marked;
  const ends = own.interval && escapeHtml(locale.grammar.interval(own.interval, metric.format));
  const reason = own.reason ? ` title="${escapeHtml(own.reason)}"` : "";
  return `<td class="number"${reason}>${linked}${ends ? ` <span class="interval">${ends}</span>` : ""}</td>`;
}
