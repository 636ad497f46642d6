import { termsIn } from "../formula/expression.ts";
import type { Metric } from "../formula/metric.ts";
import { dependsOnSize, isComparable } from "../formula/metric.ts";
import { parseFormula } from "../formula/parse.ts";
import type { Locale } from "../locales/locale.ts";
import type { Comparison, SliceChange, Verdict, Withheld } from "../results/report.ts";
import { holm } from "../stats/holm.ts";
import type { Interval } from "../stats/intervals.ts";
import { SIGNIFICANCE } from "../stats/levels.ts";
import { meanOf } from "../stats/sums.ts";
import { isNegligible } from "./estimate.ts";
import type { Measured } from "./measure-run.ts";
import { correctedT, magnitudeOf, pairedTest } from "./paired-tests.ts";
import type { Pairing } from "./pairing.ts";
import type { Pairs } from "./pairs.ts";
import { storedTest } from "./stored-test.ts";
import { unpairedTest } from "./unpaired-tests.ts";
import { unseenChange } from "./unseen-change.ts";

/** A run and the baseline, each on the units that are compared. */
export interface Contrast {
  baseline: Measured;
  run: Measured;
  /** Absent for stored runs, and for runs that are on separate units by design. */
  pairing?: Pairing;
  pairs?: Pairs;
  folds?: SharedFolds;
  /** For a part of the data: the run's units in it. */
  units?: Uint32Array;
  withheld?: Withheld;
  /** Whether the two are one run listed twice, by their files and settings. Only whole runs say. */
  isSameRun?(): boolean;
  /** By the metric's id, for those that do not come from the units' influences: a suite's, or a fit's. */
  ownTests?: Record<string, () => Comparison | undefined>;
  locale: Locale;
}

/** A metric's change in a part, with the run's units that it was measured on. */
export interface PartChange {
  change: SliceChange;
  units: Uint32Array;
}

/** Both runs' values on the same folds of a cross-validation. */
export interface SharedFolds {
  perRepeat: number;
  /** For each fold in which both runs have a value. */
  valuesOf(metric: Metric): [before: number, after: number][];
}

/** One test, with no verdict yet. There is none on a metric for which neither way is better, or that a run has no value for. */
export function testContrast(contrast: Contrast, id: string): Comparison | undefined {
  const { baseline, run, withheld, ownTests = {} } = contrast;
  const comparison = Object.hasOwn(ownTests, id) ? ownTests[id]() : testOf(contrast, id);
  return (
    comparison && { ...comparison, withheld: withheld ?? comparison.withheld ?? whyUndecided([baseline, run], id) }
  );
}

/**
 * Why a metric decides nothing among these runs. The tests take a threshold as fixed, and with one that was chosen on the
 * same rows they name a winner between equal models up to a third of the time.
 */
export function whyUndecided(runs: Measured[], id: string): Withheld | undefined {
  const metrics = runs.flatMap(({ measures }) => measures[0].metrics);
  const tuned = runs.flatMap(({ sample }) => sample.tuned ?? []);
  const isTuned = (name: string): boolean => {
    const metric = metrics.find((own) => own.id === name);
    const parts = metric ? termsIn(parseFormula(metric.formula)).filter((part) => part !== name) : [];
    return tuned.includes(name) || parts.some(isTuned);
  };
  if (tuned.length && isTuned(id)) return "chosen threshold";
  return metrics.find((own) => own.id === id)?.lacksDirection && "direction";
}

function testOf(contrast: Contrast, id: string): Comparison | undefined {
  const { baseline, run, pairing, pairs, folds, locale } = contrast;
  if (baseline.stored || run.stored) {
    const metric = run.measures[0].metrics.find((own) => own.id === id);
    const [before, after] = [baseline, run].map(({ sample, metrics, terms, origin }) => ({
      id: sample.id,
      metrics,
      terms,
      origin: origin?.(),
    }));
    return metric && storedTest(before, after, metric);
  }
  const [ofBaseline, ofRun] = [baseline, run].map(({ estimates }) => estimates.get(id));
  if (!ofBaseline || !ofRun) return undefined;
  const { metric } = ofRun;
  // A count says more about the size of its sample than about the run.
  if (!isComparable(metric) || (!pairs && dependsOnSize(metric))) return undefined;
  const [before, after] = [
    baseline.overTrueClasses?.().get(id) ?? ofBaseline,
    run.overTrueClasses?.().get(id) ?? ofRun,
  ];
  const differences = folds && (metric.isTotal || !dependsOnSize(metric)) ? foldDifferences(folds, metric) : [];
  const isByFold = differences.length > 1;
  const size = magnitudeOf(before, after);
  const { interval: seen, ...test } = isByFold
    ? correctedT(differences, folds?.perRepeat as number, size)
    : pairs
      ? pairedTest(before, after, pairs)
      : unpairedTest(before, after, locale);
  const pooled = after.value - before.value;
  const value = isByFold ? meanOf(differences) : pooled;
  const isPoint = seen !== undefined && seen[0] === seen[1] && !contrast.isSameRun?.();
  const interval = isPoint ? unseenChange(value, after, run.sampleWeights) : seen;
  const isContradicted = !metric.lacksDirection && areOpposed(value, pooled, size) && !covers(interval, pooled);
  return {
    baseline: baseline.sample.id,
    run: run.sample.id,
    metric: id,
    paired: pairs !== undefined,
    shared: pairing?.shared ? { count: run.sampleWeights.count, baseline: before.value, run: after.value } : undefined,
    overTrueClasses:
      before === ofBaseline && after === ofRun ? undefined : { baseline: before.value, run: after.value },
    difference: { value, interval },
    ...test,
    pAdjusted: null,
    verdict: "unclear",
    ...(isContradicted && { withheld: "folds" }),
  };
}

/** Whether two differences, among numbers of this size, point opposite ways. */
export function areOpposed(first: number, second: number, size: number): boolean {
  return first * second < 0 && ![first, second].some((own) => isNegligible(Math.abs(own), size));
}

function covers(interval: Interval | undefined, value: number): boolean {
  return interval !== undefined && interval[0] <= value && value <= interval[1];
}

/** The run's value less the baseline's, in each fold where both have one. A total's is scaled up to all the folds. */
export function foldDifferences(folds: SharedFolds, metric: Metric): number[] {
  return folds.valuesOf(metric).map(([before, after]) => (after - before) * (metric.isTotal ? folds.perRepeat : 1));
}

/** Each run against the baseline, on every metric. The p-values of one metric are corrected over the runs. */
export function compareRuns(metrics: Metric[], contrasts: Contrast[], primary: string): Comparison[] {
  const comparisons = metrics.flatMap((metric) => {
    const own = contrasts.flatMap((contrast) => testContrast(contrast, metric.id) ?? []);
    judge(own, metric);
    return own;
  });
  const secondary = new Set(
    metrics
      .filter(({ id, format, sameAs, rescales }) => id !== primary && format !== "count" && !sameAs && !rescales)
      .map(({ id }) => id),
  );
  for (const { run } of contrasts) {
    const own = comparisons.filter(
      (comparison) =>
        comparison.run === run.sample.id && secondary.has(comparison.metric) && comparison.pAdjusted !== null,
    );
    holm(own.map(({ pAdjusted }) => pAdjusted as number)).forEach((pAdjusted, index) => {
      own[index].secondary = { pAdjusted, verdict: pAdjusted < SIGNIFICANCE ? own[index].verdict : "unclear" };
    });
  }
  return comparisons;
}

/** Gives tests their verdicts, after Holm's correction over all of them. */
export function judge(comparisons: Comparison[], metricOf: Metric | ((comparison: Comparison) => Metric)): void {
  const tested = comparisons.filter(({ pValue }) => pValue !== null);
  holm(tested.map(({ pValue }) => pValue as number)).forEach((pAdjusted, index) => {
    const { withheld, difference } = tested[index];
    const metric = typeof metricOf === "function" ? metricOf(tested[index]) : metricOf;
    const isSignificant = pAdjusted < SIGNIFICANCE && !withheld;
    const verdict = isSignificant ? directionOf(difference.value as number, metric) : "unclear";
    Object.assign(tested[index], { pAdjusted, verdict });
  });
}

export function directionOf(difference: number, { better }: Metric): Verdict {
  if (difference === 0 || better === "neither") return "unclear";
  return difference > 0 === (better === "higher") ? "better" : "worse";
}
