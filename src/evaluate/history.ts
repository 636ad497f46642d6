import type { Metric } from "../formula/metric.ts";
import type { Comparison, HistoryPoint, Measurement, Scorecard } from "../results/report.ts";
import type { HistoryEntry, StoredRun } from "../results/stored.ts";
import { changeBetween, isSameRun } from "./comparable.ts";
import { judge } from "./compare.ts";
import { comparableMetrics, storedTest } from "./stored-test.ts";

/** The recorded releases, and the candidate after them. */
export interface Timeline {
  points: HistoryPoint[];
  /** The candidate, unless the last entry is already it. */
  current?: HistoryPoint;
  /** The candidate against the entry before it, on the first metric that both have. Absent across a break. */
  lastStep?: { comparison: Comparison; metric: Metric; before: number; after: number };
}

/** `metrics` are those to keep, the primary one first. `isSampled` is the setting `unpaired`. */
export function timelineOf(
  entries: HistoryEntry[],
  candidate: Omit<StoredRun, "file" | "formulas" | "task">,
  metrics: Metric[],
  isSampled?: boolean,
): Timeline {
  const pointOf = (run: typeof candidate, before?: HistoryEntry): Omit<HistoryPoint, "date" | "metrics"> => ({
    label: run.id,
    count: run.count,
    changed: before && changeBetween(before, run, isSampled),
  });
  const points = entries.map((entry, index): HistoryPoint => {
    const { date, commit } = entry;
    const { metrics: kept, redefined } = comparableMetrics(entry, metrics);
    const brief = (id: string): Measurement => {
      const { value, interval, reason } = entry.metrics[id];
      return { value, interval, reason };
    };
    const earlier = redefined.map(({ id, formula }) => [
      id,
      { ...brief(id), formula: entry.formulas[id] ?? formula, basis: entry.bases?.[id] },
    ]);
    return {
      ...pointOf(entry, entries[index - 1]),
      date,
      commit,
      metrics: Object.fromEntries(Object.keys(kept).map((id) => [id, brief(id)])),
      redefined: earlier.length ? Object.fromEntries(earlier) : undefined,
    };
  });
  const last = entries[entries.length - 1];
  const isRecorded = isSameRun(last, candidate);
  const now = { ...pointOf(candidate, last), date: "", metrics: candidate.metrics };
  // Under a new formula, the same run has a new value.
  const current = isRecorded && !points[points.length - 1].redefined ? undefined : now;
  const [before, after] = [...points, ...(isRecorded ? [] : [now])].slice(-2);
  const [earlier] = entries.slice(isRecorded ? -2 : -1);
  for (const metric of after && !after.changed ? metrics : []) {
    const comparison =
      before.metrics[metric.id] &&
      storedTest({ ...earlier, origin: undefined }, { ...candidate, id: after.label }, metric);
    if (!comparison) continue;
    judge([comparison], metric);
    const valueIn = ({ metrics }: Scorecard): number => metrics[metric.id].value as number;
    const { baseline, run } = comparison.overTrueClasses ?? { baseline: valueIn(earlier), run: valueIn(candidate) };
    return { points, current, lastStep: { comparison, metric, before: baseline, after: run } };
  }
  return { points, current };
}
