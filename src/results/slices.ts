import type { Grammar } from "../core/messages.ts";
import type { Metric } from "../formula/metric.ts";
import { sum } from "../stats/sums.ts";
import type { Report, Run, Slice, WeakSpot } from "./report.ts";
import { definitionOf, headlineMetrics } from "./report.ts";
import { isOfRows, isSuite } from "./suite.ts";

/** The label of the slice whose rows have no value, in every language. */
export const MISSING = "(missing)";

export function sliceName({ name, label }: Pick<Slice, "name" | "label">): string {
  return name ?? label;
}

/** A run's slices, column by column. */
export function slicesByColumn({ slices }: Run): Slice[][] {
  const columns = [...new Set(slices.map(({ column }) => column))];
  return columns.map((name) => slices.filter(({ column }) => column === name));
}

/** The metric that some slices are shown and sorted by: that of their largest significant gap, or else the primary one. */
export function leadingMetric(report: Report, run: Run, slices: Slice[]): Metric {
  const ids = [report.primary, ...report.headline].filter((id) => isOfRows(report, id) && id in run.metrics);
  const [flagged] = slices
    .flatMap((slice) =>
      slice.worse.map((id) => ({ id, gap: relativeGap(run, slice, definitionOf(report, id) as Metric) })),
    )
    .sort((first, second) => second.gap - first.gap);
  const defined = ids.find((id) => slices.some(({ metrics }) => metrics[id]?.value != null));
  return definitionOf(report, flagged?.id ?? defined ?? ids[0]) as Metric;
}

/** Those without a value come last. */
export function worstFirst<Own extends Pick<Slice, "metrics">>(slices: Own[], { id, better }: Metric): Own[] {
  const rank = ({ metrics }: Own): number => {
    const value = metrics[id]?.value ?? null;
    return value === null ? Number.MAX_VALUE : better === "lower" ? -value : value;
  };
  return slices.toSorted((first, second) => rank(first) - rank(second));
}

/**
 * One column's slices as they are shown: the worst first, except that times and ranges of a number stay in order. Of too many, half
 * the room goes to the worst values, and the rest first to those that are significantly worse.
 */
export function shownSlices(slices: Slice[], metric: Metric, most: number): Slice[] {
  const sorted = worstFirst(slices, metric);
  const wanted = new Set([
    ...sorted.slice(0, Math.ceil(most / 2)),
    ...sorted.filter(({ worse }) => worse.length),
    ...sorted,
  ]);
  const kept = new Set([...wanted].slice(0, most));
  const areRanges = slices.some((own) => own.inTimeOrder || (own.name && !own.crossed && own.label !== MISSING));
  return (areRanges ? slices : sorted).filter((slice) => kept.has(slice));
}

/** The same for all of a run's columns, which share the room. Those that need little leave more for the others. */
export function listedSlices(report: Report, run: Run, most: number): Slice[] {
  // A suite lists its data sets instead, unless other slices were asked for.
  if (isSuite(report) && !run.sections.some(({ id }) => id === "slices")) return [];
  const columns = slicesByColumn(run);
  let each = most;
  while (each > 1 && sum(columns.map(({ length }) => Math.min(length, each))) > most) each--;
  return columns.flatMap((slices) => shownSlices(slices, leadingMetric(report, run, slices), each));
}

/** The primary metric, the first few other headline ones, and every one that these slices are sorted by or flagged on. */
export function sliceMetrics(report: Report, run: Run, first: number): Metric[] {
  const leading = slicesByColumn(run).map((slices) => leadingMetric(report, run, slices)?.id);
  return headlineMetrics(report)
    .sort((one, other) => Number(other.id === report.primary) - Number(one.id === report.primary))
    .filter(({ id }) => isOfRows(report, id) && id in run.metrics)
    .filter(
      ({ id }, index) => index < first || leading.includes(id) || run.slices.some(({ worse }) => worse.includes(id)),
    );
}

/** A weak spot in a few words, as "device: tablet, plan: school". */
export function spotName({ where }: WeakSpot, grammar: Grammar): string {
  return grammar.series(Object.entries(where).map(([column, value]) => grammar.labelled(column, value)));
}

/** How much worse than the whole a part is, as a share of the room that there was to get worse. At most 1. */
export function relativeGap(run: Run, { metrics }: Pick<Slice, "metrics">, metric: Metric): number {
  const [own, whole] = [metrics[metric.id]?.value, run.metrics[metric.id].value];
  return own == null || whole === null ? 0 : gapShare(own, whole, metric);
}

export function gapShare(own: number, whole: number, { better, range }: Metric): number {
  const worst = range[better === "lower" ? 1 : 0];
  const room = worst === null ? Math.max(Math.abs(own), Math.abs(whole)) : Math.abs(worst - whole);
  return Math.min(1, ((better === "lower" ? 1 : -1) * (own - whole)) / room) || 0;
}
