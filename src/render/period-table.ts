import { formatNumber } from "../core/format.ts";
import { paragraph } from "../core/messages.ts";
import { psiIn } from "../evaluate/periods/drift.ts";
import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import { PSI } from "../results/periods.ts";
import { definitionOf, type Period, type Report, type Run } from "../results/report.ts";
import { formatValue, formatWithInterval } from "./measurement.ts";

const MOST_ROWS = 36;
const FEWEST_METRICS = 2;

/** A run's latest periods as plain text, for the terminal, the Markdown and the model card. `title` names a metric in a heading. */
export function periodRows(
  report: Report,
  { periods = [] }: Run,
  title: (metric: Metric) => string,
  locale: Locale,
): { rows: string[][]; note: string } | undefined {
  if (!periods.length) return undefined;
  const { periods: words, grammar } = locale;
  const shown = periods.slice(-MOST_ROWS);
  const flagged = periods.flatMap(({ worse }) => worse);
  const gated = report.gates.filter(({ gate }) => /\severy\s+period\b/.test(gate)).map(({ metric }) => metric);
  const leading = new Set([report.primary, ...flagged, ...gated]);
  const metrics = [...new Set([...leading, ...report.headline])]
    .flatMap((id) => (id in shown[0].metrics && definitionOf(report, id)) || [])
    .filter(({ id }, index) => index < FEWEST_METRICS || leading.has(id));
  const psi = shown[0].metrics.psi && !definitionOf(report, PSI) ? [psiIn(locale)] : [];
  const lacksTruth = shown.some(({ labelled }) => labelled !== undefined);
  const rowOf = ({ label, count, labelled = count, metrics: own, worse }: Period): string[] => [
    label,
    ...[count, ...(lacksTruth ? [labelled] : [])].map((size) => formatNumber(size, "count")),
    ...metrics.map((metric) =>
      labelled ? formatWithInterval(own[metric.id], metric, locale) + (worse.includes(metric.id) ? " ▼" : "") : "–",
    ),
    ...psi.map((metric) => formatValue(own.psi, metric, locale) + (own.psi?.drifted ? " ▲" : "")),
  ];
  const header = [
    grammar.capitalise(words.lengths[report.timeAxis?.period ?? "numbered"]),
    grammar.capitalise(report.unit.many),
    ...(lacksTruth ? [words.table.labelled] : []),
    ...[...metrics, ...psi].map(title),
  ];
  const note = paragraph(
    shown.some(({ worse }) => worse.length) && words.table.worse,
    shown.some(({ metrics: own }) => own.psi?.drifted) && words.table.drifted,
    shown.length < periods.length && words.table.latest({ shown: shown.length, total: periods.length }),
  );
  return { rows: [header, ...shown.map(rowOf)], note };
}
