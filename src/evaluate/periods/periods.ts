// A run's metrics and drift in each period, for any task.

import type { Settings } from "../../core/settings.ts";
import { loggedColumn, PERIOD, slicedColumns } from "../../engine/kept-columns.ts";
import { type Study, type Task, weightsOf } from "../../engine/task.ts";
import { isComparable } from "../../formula/metric.ts";
import type { DriftBasis } from "../../results/periods.ts";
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
/** Deciles of fewer rows are mostly noise. */
const FEWEST_IN_REFERENCE = 100;

/** Each list has an item for each period of the timeline, with or without rows of this run. */
export interface RunPeriods {
  timeline: Timeline;
  periods: Period[];
  /** Only where a gate is about a class. */
  classes: ClassResult[][];
  reference: number;
  basis: DriftBasis;
  /** How many rows have no time. */
  undated: number;
  /** That of the model's output comes first. */
  drifts: Drift[];
  changes: Change[];
  /** How many periods were large enough to test on the first of the judged metrics. */
  tested: number;
  /** How many more were, but had other rivals. */
  withOtherRivals: number;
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
    .map((metric) => ({ metric, readings: [] as RelativeReading[] }));
  const unanswered = timeline.unanswered[position].map((count) => count / repeats);
  const { noTruth, noPrediction } = locale.periods.noValue;
  const classes: ClassResult[][] = [];
  const periods = labels.map((label, period): Period => {
    const units = unitsIn(period);
    const hasWeight = units.some((unit) => !sampleWeights.weights || sampleWeights.weights[unit] > 0);
    const part = hasWeight ? measurePart(task, run, units, resampling, options.withClasses) : undefined;
    classes.push(part?.classes ?? []);
    for (const { metric, readings } of series) readings.push(...readingOf(task, part, metric.id, period));
    const labelled = part?.sampleWeights.count ?? 0;
    const lacking = { value: null, reason: unanswered[period] && !members.of(period).length ? noPrediction : noTruth };
    return {
      label,
      count: labelled + waiting[period] / repeats,
      labelled: waiting[period] ? labelled : undefined,
      unpredicted: unanswered[period] || undefined,
      worse: [],
      metrics: part?.metrics ?? Object.fromEntries(Object.keys(run.metrics).map((id) => [id, lacking])),
    };
  });

  const countOf = (start: number): number => (source.counts ? sum(source.counts.subarray(start)) : source.size - start);
  // Where the time is the truth's, the rows that only the run has come after the column's end.
  const timeless = members.of(labels.length).reduce((total, row) => total + (source.counts?.[row] ?? 1), 0);
  const undated = (timeless + (source === sample ? 0 : countOf(periodOf.length))) / repeats + unanswered[labels.length];

  const reference = options.reference === undefined ? firstLargeEnough(periods) : labels.indexOf(options.reference);
  // Weights that only the rows with a truth have are there to make up for how those were chosen.
  const isReweighted = sample.importance && !source.importance;
  const base = { rows: members.of(reference), weights: rows.weights };
  const largest = unitsIn(indexOfLargest(periods.map(({ count, labelled = count }) => labelled)));
  const drift = (subject: Drift["subject"], bins: Bins): Drift => {
    const inflation = inflationOf(bins, largest, sampleWeights);
    if (subject.kind !== "column" && source !== sample && !isReweighted)
      markSelective(periods, rows, bins, inflation, sample.size);
    return driftOf(subject, bins, histogramsOf(rows, bins, inflation.mean), reference, inflation, locale);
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
  const testable = series[0]?.readings.length ?? 0;
  for (const own of series) own.readings = withSameRivals(own.readings);
  const tested = series[0]?.readings.length ?? 0;
  const changes = changesOf(series);
  for (const { metric, value, others, periods: stretch } of changes)
    if (directionOf(value - others, metric) === "worse") for (const at of stretch) periods[at].worse.push(metric.id);
  const earlier = periods.slice(0, options.reference === undefined ? reference : 0).filter(({ count }) => count > 0);
  const basis: DriftBasis = {};
  if (drifts.length && earlier.length)
    basis.passedOver = { periods: earlier.map(({ label }) => label), reference: labels[reference] };
  if (drifts.length && isReweighted) basis.unweighted = countOf(sample.size) / repeats;
  return {
    timeline,
    periods,
    classes,
    reference,
    basis,
    undated,
    drifts,
    changes,
    tested,
    withOtherRivals: testable - tested,
  };
}

/** The usual size is that of the median row's period, which any number of stray dates leaves as it is. */
function firstLargeEnough(periods: Period[]): number {
  const sizes = periods.map(({ count }) => count).sort((first, second) => first - second);
  let rest = sum(sizes) / 2;
  const usual = sizes.find((size) => {
    rest -= size;
    return rest <= 0;
  });
  return periods.findIndex(({ count }) => count >= Math.min(FEWEST_IN_REFERENCE, (usual ?? 0) / 2));
}

type RelativeReading = Reading & { rivals?: string };

/** The most periods that have the same rivals, and of two such sets the later. */
function withSameRivals(readings: RelativeReading[]): RelativeReading[] {
  const keys = new Set(readings.map(({ rivals }) => rivals));
  const sets = [...keys].map((key) => readings.filter(({ rivals }) => rivals === key));
  return sets.reduce((most, own) => (own.length >= most.length ? own : most), []);
}

/** Nothing, where the period is too small to judge, or has no interval. */
function readingOf(task: Task, part: Measured | undefined, id: string, period: number): RelativeReading[] {
  const [estimate, interval] = [part?.estimates.get(id), part?.metrics[id]?.interval];
  if (!part || !estimate || !interval) return [];
  const { weighedCount: count, effectiveCount: size } = part.sampleWeights;
  const { value, standardError, degrees } = estimate;
  if (count < FEWEST_TO_JUDGE) return [];
  const rivals = task.rivals?.(part.summary, id);
  return [{ period, value, size, standardError: standardError || 0, degrees, interval, rivals }];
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
