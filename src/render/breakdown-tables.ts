import { formatNumber } from "../core/format.ts";
import { gapsIn, groupRatesIn, namedGroups, unnamedCount } from "../evaluate/fairness.ts";
import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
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
  locale: Locale,
): Rows {
  const metrics = sliceMetrics(report, run, first);
  const rows = slices.map((slice) => [
    locale.grammar.labelled(slice.column, sliceName(slice)),
    formatNumber(slice.count, "count"),
    ...metrics.map(
      (metric) =>
        formatWithInterval(slice.metrics[metric.id], metric, locale) + (slice.worse.includes(metric.id) ? " ▼" : ""),
    ),
  ]);
  return [[locale.scores.slices.slice, locale.grammar.capitalise(report.unit.many), ...metrics.map(title)], ...rows];
}

export function weakSpotRows(report: Report, run: Run, locale: Locale): Rows {
  const rows = (run.weakSpots ?? []).map((spot) => {
    const metric = definitionOf(report, spot.metric) as Metric;
    const values = [
      formatWithInterval(spot.metrics[metric.id], metric, locale),
      formatValue(run.metrics[metric.id], metric, locale),
    ];
    return [spotName(spot, locale.grammar), formatNumber(spot.count, "count"), metric.name, ...values];
  });
  const { weakSpot, inGroup, overall } = locale.scores.slices;
  return [[weakSpot, locale.grammar.capitalise(report.unit.many), locale.scores.metric, inGroup, overall], ...rows];
}

/** Of many groups, the largest. The rows that are in no group are only counted, since no gap uses their rates. */
export function groupRows({ unit }: Report, { column, groups: all }: Fairness, most: number, locale: Locale): Rows {
  const [groups, unnamed] = [namedGroups(all), unnamedCount(all)];
  const rows = groups
    .toSorted((first, second) => second.count - first.count)
    .slice(0, most)
    .map((group) => [
      sliceName(group),
      formatNumber(group.count, "count"),
      ...groupRatesIn(locale).map((rate) => formatWithInterval(group.metrics[rate.id], rate, locale)),
    ]);
  const title =
    rows.length < groups.length
      ? locale.scores.fairness.largest({ column, shown: rows.length, total: groups.length })
      : column;
  if (unnamed)
    rows.push([
      locale.breakdown.values.missing,
      formatNumber(unnamed, "count"),
      ...groupRatesIn(locale).map(() => "–"),
    ]);
  return [[title, locale.grammar.capitalise(unit.many), ...groupRatesIn(locale).map(({ name }) => name)], ...rows];
}

export function gapRows(
  { column, metrics, significant }: Fairness,
  title: (metric: Metric) => string,
  locale: Locale,
): Rows {
  const words = locale.scores.fairness;
  const rows = gapsIn(locale).map((gap) => [
    title(gap),
    formatWithInterval(metrics[gap.id], gap, locale),
    metrics[gap.id].interval ? (significant.includes(gap.id) ? words.yes : words.no) : "–",
  ]);
  return [[words.gap({ column }), locale.scores.value, words.isSignificant], ...rows];
}
