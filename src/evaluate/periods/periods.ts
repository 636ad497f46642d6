// A run's metrics and drift in each period, for any task.

import type { Settings } from "../../core/settings.ts";
import { loggedColumn, PERIOD, slicedColumns } from "../../engine/kept-columns.ts";
import { type Study, weightsOf } from "../../engine/task.ts";
import { isComparable } from "../../formula/metric.ts";
import type { ClassResult, Period } from "../../results/report.ts";
import { Groups } from "../../stats/groups.ts";
import { holm } from "../../stats/holm.ts";
import { shiftP } from "../../stats/stability.ts";
import { indexOfLargest, sum, weightByGroup } from "../../stats/sums.ts";
import { replicateCount } from "../bootstrap.ts";
import { directionOf } from "../compare.ts";
import type { Gate } from "../gate-syntax.ts";
import { type Measured, measurePart } from "../measure-run.ts";
import { FEWEST_TO_JUDGE } from "../slice-judge.ts";
import { holdsTimes } from "../time-slices.ts";
import { type Bins, binsOfColumn, outputOf } from "./bins.ts";
import { type Change, changesOf, type Reading } from "./changes.ts";
import { type Drift, driftOf, histogramsOf, type Inflation, inflationOf, markDrifted, type Rows } from "./drift.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

/** Gates stop for a selective truth, so chance must seldom be taken for one. */
const SELECTIVE_LEVEL = 0.001;

/** Each list has an item for each period of the timeline, with or without rows of this run. */
export interface RunPeriods {
  timeline: Timeline;
  periods: Period[];
  /** Only where a gate is about a class. */
  classes: ClassResult[][];
  reference: number;
  /** That of the model's output comes first. */
  drifts: Drift[];
  changes: Change[];
  /** How many periods were large enough to test on the first of the judged metrics. */
  tested: number;
}

interface PeriodOptions extends Pick<Settings, "slices" | "reference"> {
  /** The ids of the metrics in which a change is looked for, the primary one first. */
  judged: string[];
  withIntervals?: string[];
  withClasses: boolean;
}

/** Gives each run its periods, if the settings ask for a time axis. */
export function addPeriodsTo(
  runs: (Measured & { byPeriod?: RunPeriods })[],
  study: Study,
  leading: string[],
  gates: Gate[],
  { intervals = true, ...settings }: Settings & { intervals?: boolean },
): void {
  const timeline = runs.length ? timelineOf(study, settings, gates) : undefined;
  if (!timeline) return;
  const gated = gates.filter(({ inEvery }) => inEvery === PERIOD);
  const options = {
    ...settings,
    judged: study.independent ? [] : [...new Set(leading)],
    // Intervals take most of the time, so only the metrics that are drawn or gated get them.
    withIntervals: intervals ? [...leading, ...gated.map(({ metric }) => metric)] : undefined,
    withClasses: gated.some(({ label }) => label !== undefined),
  };
  for (const [position, run] of runs.entries()) run.byPeriod = periodsOfRun(study, run, timeline, position, options);
}

/** `position` is the run's among the study's samples. */
function periodsOfRun(
  study: Study,
  run: Measured,
  timeline: Timeline,
  position: number,
  options: PeriodOptions,
): RunPeriods {
  const { task, samples, locale } = study;
  const { sample, sampleWeights } = run;
  const { labels } = timeline;
  const periodOf = timeline.groups[position];
  const source = sample.logged && sample.logged.size > sample.size ? sample.logged : sample;
  const rows: Rows = { periodOf, periodCount: labels.length, counts: source.counts, weights: weightsOf(source) };
  const members = new Groups(periodOf, labels.length + 1);
  // A period's rows rise, so its units come before those that have no truth.
  const unitsIn = (period: number): Uint32Array => {
    const own = members.of(period);
    return own.subarray(0, own.findLastIndex((row) => row < sample.size) + 1);
  };
  const repeats = sampleWeights.design.repeats?.count ?? 1;
  const waiting = weightByGroup(periodOf.subarray(sample.size), labels.length, source.counts?.subarray(sample.size));

  const resampling = options.withIntervals && {
    replicates: replicateCount(task, samples, labels.length),
    metrics: options.withIntervals,
  };
  const series = options.judged
    .flatMap((id) => run.estimates.get(id)?.metric ?? [])
    .filter((metric) => isComparable(metric) && metric.format !== "count")
    .map((metric) => ({ metric, readings: [] as Reading[] }));
  const noTruth = { value: null, reason: locale.periods.noValue.noTruth };
  const classes: ClassResult[][] = [];
  const periods = labels.map((label, period): Period => {
    const units = unitsIn(period);
    const hasWeight = units.some((unit) => !sampleWeights.weights || sampleWeights.weights[unit] > 0);
    const part = hasWeight ? measurePart(task, run, units, resampling, options.withClasses) : undefined;
    classes.push(part?.classes ?? []);
    for (const { metric, readings } of series) readings.push(...readingOf(part, metric.id, period));
    const labelled = part?.sampleWeights.count ?? 0;
    return {
      label,
      count: labelled + waiting[period] / repeats,
      labelled: waiting[period] ? labelled : undefined,
      worse: [],
      metrics: part?.metrics ?? Object.fromEntries(Object.keys(run.metrics).map((id) => [id, noTruth])),
    };
  });

  const reference =
    options.reference === undefined ? periods.findIndex(({ count }) => count > 0) : labels.indexOf(options.reference);
  const base = { rows: members.of(Math.max(0, reference)), weights: rows.weights };
  const largest = unitsIn(indexOfLargest(periods.map(({ count, labelled = count }) => labelled)));
  const drift = (subject: Drift["subject"], bins: Bins): Drift => {
    const inflation = inflationOf(bins, largest, sampleWeights);
    // Weights that only the rows with a truth have are there to make up for how those were chosen.
    const isReweighted = sample.importance && !source.importance;
    if (subject.kind !== "column" && source !== sample && !isReweighted)
      markSelective(periods, rows, bins, inflation, sample.size);
    return driftOf(subject, bins, histogramsOf(rows, bins, inflation.mean), Math.max(0, reference), inflation, locale);
  };
  const output = outputOf(study, sample);
  const columns = [...new Set(slicedColumns({ slices: options.slices }).map(({ name }) => loggedColumn(sample, name)))];
  const drifts = [
    ...(output ? [drift({ kind: output.kind }, output.bins(base))] : []),
    ...columns
      .filter((column) => column.name !== timeline.axis.column && !holdsTimes(column))
      .map((column) => drift({ kind: "column", column: column.name }, binsOfColumn(column, base, locale))),
  ];
  markDrifted(drifts);
  addDrifts(periods, drifts, reference);

  for (const own of series) own.readings = own.readings.filter(({ period }) => !periods[period].selective);
  const changes = changesOf(series);
  for (const { metric, value, others, periods: stretch } of changes)
    if (directionOf(value - others, metric) === "worse") for (const at of stretch) periods[at].worse.push(metric.id);
  return { timeline, periods, classes, reference, drifts, changes, tested: series[0]?.readings.length ?? 0 };
}

/** Nothing, where the period is too small to judge, or has no interval. */
function readingOf(part: Measured | undefined, id: string, period: number): Reading[] {
  const [estimate, interval] = [part?.estimates.get(id), part?.metrics[id]?.interval];
  if (!part || !estimate || !interval) return [];
  const { weighedCount: count, effectiveCount: size } = part.sampleWeights;
  const { value, standardError, degrees } = estimate;
  return count < FEWEST_TO_JUDGE ? [] : [{ period, value, size, standardError: standardError || 0, degrees, interval }];
}

/** Frauds are often confirmed first, and only the alerts may ever be checked. The rows with a truth are then no fair sample. */
function markSelective(
  periods: Period[],
  rows: Rows,
  bins: Bins,
  { mean, caution }: Inflation,
  labelled: number,
): void {
  const [known, unknown] = [histogramsOf(rows, bins, mean, 0, labelled), histogramsOf(rows, bins, mean, labelled)];
  const mixed = [...periods.keys()].filter((at) => sum(known[at].weights) && sum(unknown[at].weights));
  holm(mixed.map((at) => shiftP(known[at], unknown[at], caution))).forEach((adjusted, index) => {
    if (adjusted < SELECTIVE_LEVEL) periods[mixed[index]].selective = true;
  });
}

function addDrifts(periods: Period[], drifts: Drift[], reference: number): void {
  if (drifts.length && periods[reference]) periods[reference].reference = true;
  for (const [at, period] of periods.entries())
    for (const { subject, stability } of drifts) {
      if (subject.kind === "column")
        period.columns = [...(period.columns ?? []), { column: subject.column, ...stability[at] }];
      // A team's own metric of that name keeps its place.
      else period.metrics.psi ??= stability[at];
    }
}
