// What a suite takes from its data sets' reports. It never looks at a row, so they may be of any tasks.
import type { Metric } from "../../formula/metric.ts";
import {
  type Comparison,
  type DatasetResult,
  primaryMetric,
  type Report,
  type Run,
  type SuiteDataset,
  voidingWarning,
  type Withheld,
} from "../../results/report.ts";
import { originOf } from "../../results/stored.ts";
import { WIN_RATE } from "../../results/suite.ts";

export interface DatasetReport {
  label: string;
  report: Report;
  /** The column by which it opens into subjects, among its runs' slices. */
  subjects?: string;
}

export function primaryOf({ report }: DatasetReport): Metric {
  return primaryMetric(report);
}

/** Only such metrics can be averaged. A win rate says nothing apart from its rivals. */
export function isShare({ id, range, better }: Metric): boolean {
  return range[0] === 0 && range[1] === 1 && better === "higher" && id !== WIN_RATE;
}

export function describe(dataset: DatasetReport): SuiteDataset {
  const { id, task, unit, dataset: about } = dataset.report;
  return { label: dataset.label, task, metric: primaryOf(dataset), unit, report: id, about };
}

/** Why a run's value there cannot stand beside the other runs'. */
export function gapIn({ report }: DatasetReport, id: string): "absent" | "invalid" | "undefined" | "apart" | undefined {
  const run = report.runs.find((own) => own.id === id);
  if (!run) return "absent";
  if (voidingWarning(report, id)) return "invalid";
  if (run.metrics[report.primary]?.value == null) return "undefined";
  return report.leaderboard?.some((own) => own.run === id && own.rank === null) ? "apart" : undefined;
}

export function resultOf(dataset: DatasetReport, run: Run): DatasetResult {
  const { label, report, subjects } = dataset;
  const { primary, provenance, runs } = report;
  const ids = runs.map(({ id }) => id);
  // Only the candidate's test set has a fingerprint.
  const isOnIt = run.id === report.candidate || !isApart(testBetween(dataset, report.candidate, run.id)?.withheld);
  const { testSet, settings } = run.stored ?? {
    ...originOf(provenance, run.id, ids),
    testSet: isOnIt ? provenance?.testSet : undefined,
  };
  const slices = run.slices.filter(({ column }) => column === subjects);
  return {
    label,
    metric: primary,
    count: run.count,
    ...(run.metrics[primary] ?? { value: null }),
    standing: standingOf(dataset, run.id),
    invalid: voidingWarning(report, run.id) && true,
    metrics: run.metrics,
    subjects: slices.length
      ? slices.map((slice) => ({ label: slice.label, count: slice.count, ...slice.metrics[primary] }))
      : undefined,
    testSet,
    settings,
  };
}

export function isApart(withheld?: Withheld): boolean {
  return withheld === "test set" || withheld === "settings" || withheld === "invalid run";
}

function standingOf(dataset: DatasetReport, id: string): DatasetResult["standing"] {
  const { leaderboard, runs } = dataset.report;
  if (leaderboard) {
    const { rank, tiedWithBest } = leaderboard.find(({ run }) => run === id) ?? {};
    return rank === 1 ? "best" : tiedWithBest ? "tied" : undefined;
  }
  const rival = runs.length === 2 && runs.find((run) => run.id !== id);
  const test = rival && testBetween(dataset, rival.id, id);
  if (!test || test.withheld) return undefined;
  if (gainIn(test, primaryOf(dataset)) >= 0) return "best";
  return test.verdict === "worse" ? undefined : "tied";
}

export function gainIn({ difference }: Comparison, { better }: Metric): number {
  return (better === "lower" ? -1 : 1) * (difference.value as number);
}

const testsByPair = new WeakMap<Report, Map<string, Comparison>>();

/** The test that the data set's report made of these two runs, whichever way round. */
export function testBetween(
  { report }: DatasetReport,
  baseline: string,
  run: string,
  metric = report.primary,
): Comparison | undefined {
  const keyOf = (...names: string[]): string => JSON.stringify(names);
  if (!testsByPair.has(report)) {
    const tests = [...(report.pairs ?? []), ...report.comparisons];
    testsByPair.set(report, new Map(tests.map((own) => [keyOf(own.baseline, own.run, own.metric), own])));
  }
  const tests = testsByPair.get(report) as Map<string, Comparison>;
  const opposite = tests.get(keyOf(run, baseline, metric));
  return tests.get(keyOf(baseline, run, metric)) ?? (opposite && reversed(opposite));
}

function reversed(test: Comparison): Comparison {
  const { difference, verdict, shared, overTrueClasses } = test;
  const swapped = <Sides extends { baseline: unknown; run: unknown }>(sides: Sides): Sides => ({
    ...sides,
    baseline: sides.run,
    run: sides.baseline,
  });
  return {
    ...swapped(test),
    difference: {
      value: 0 - (difference.value as number),
      interval: difference.interval && [0 - difference.interval[1], 0 - difference.interval[0]],
    },
    verdict: verdict === "unclear" ? verdict : verdict === "better" ? "worse" : "better",
    shared: shared && swapped(shared),
    overTrueClasses: overTrueClasses && swapped(overTrueClasses),
    fixed: test.broken,
    broken: test.fixed,
    improved: undefined,
    worsened: undefined,
    lift: undefined,
    secondary: undefined,
  };
}
