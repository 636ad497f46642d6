import { formatNumber } from "../core/format.ts";
import { capitalise } from "../core/wording.ts";
import { gapsIn, groupRatesIn, namedGroups, unnamedCount } from "../evaluate/fairness.ts";
import type { Metric } from "../formula/metric.ts";
import { en } from "../locales/en/index.ts";
import type { Fairness, Report, Run, Slice } from "../results/report.ts";
import { definitionOf } from "../results/report.ts";
import { sliceMetrics, sliceName, spotName } from "../results/slices.ts";
import { formatValue, formatWithInterval } from "./measurement.ts";

/** Tables of plain text, each with its heading as the first row. The terminal and the model card share them. */
type Rows = string[][];

/** `title` names a metric in a heading. ▼ follows a value that is significantly worse than the whole run's. */
export function sliceRows(
  report: Report,
  run: Run,
  slices: Slice[],
  first: number,
  title: (metric: Metric) => string,
): Rows {
  const metrics = sliceMetrics(report, run, first);
  const rows = slices.map((slice) => [
    `${slice.column}: ${sliceName(slice)}`,
    formatNumber(slice.count, "count"),
    ...metrics.map(
      (metric) => formatWithInterval(slice.metrics[metric.id], metric) + (slice.worse.includes(metric.id) ? " ▼" : ""),
    ),
  ]);
  return [["Slice", capitalise(report.unit.many), ...metrics.map(title)], ...rows];
}

export function weakSpotRows(report: Report, run: Run): Rows {
  const rows = (run.weakSpots ?? []).map((spot) => {
    const metric = definitionOf(report, spot.metric) as Metric;
    const values = [formatWithInterval(spot.metrics[metric.id], metric), formatValue(run.metrics[metric.id], metric)];
    return [spotName(spot), formatNumber(spot.count, "count"), metric.name, ...values];
  });
  return [["Weak spot", capitalise(report.unit.many), "Metric", "In the group", "Overall"], ...rows];
}

/** Of many groups, the largest. The rows that are in no group are only counted, since no gap uses their rates. */
export function groupRows({ unit }: Report, { column, groups: all }: Fairness, most: number): Rows {
  const [groups, unnamed] = [namedGroups(all), unnamedCount(all)];
  const rows = groups
    .toSorted((first, second) => second.count - first.count)
    .slice(0, most)
    .map((group) => [
      sliceName(group),
      formatNumber(group.count, "count"),
      ...groupRatesIn(en).map((rate) => formatWithInterval(group.metrics[rate.id], rate)),
    ]);
  const title = rows.length < groups.length ? `${column} (the largest ${rows.length} of ${groups.length})` : column;
  if (unnamed)
    rows.push([en.breakdown.values.missing, formatNumber(unnamed, "count"), ...groupRatesIn(en).map(() => "–")]);
  return [[title, capitalise(unit.many), ...groupRatesIn(en).map(({ name }) => name)], ...rows];
}

export function gapRows({ column, metrics, significant }: Fairness, title: (metric: Metric) => string): Rows {
  const rows = gapsIn(en).map((gap) => [
    title(gap),
    formatWithInterval(metrics[gap.id], gap),
    metrics[gap.id].interval ? (significant.includes(gap.id) ? "yes" : "no") : "–",
  ]);
  return [[`Gap by ${column}`, "Value", "More than chance"], ...rows];
}
