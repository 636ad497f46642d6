import type { Metric } from "../formula/metric.ts";
import type { Comparison } from "../results/report.ts";
import { agreeingWith } from "../stats/agreement.ts";
import { signTestP, tCritical95, twoSidedP } from "../stats/distributions.ts";
import { type Influence, listedInfluence } from "../stats/influence.ts";
import { type Interval, pairedShares, symmetric } from "../stats/intervals.ts";
import { SIGNIFICANCE, Z_95, Z_POWER } from "../stats/levels.ts";
import type { Spread } from "../stats/spread.ts";
import { combinedSpread, spreadOfMean } from "../stats/spread.ts";
import { meanOf, sampleVariance } from "../stats/sums.ts";
import {
  type Estimate,
  growthOf,
  influenceOf,
  isNegligible,
  mostDegreesOf,
  SMALL_SAMPLE,
  sidesOf,
  spreadOf,
} from "./estimate.ts";
import type { Pairs } from "./pairs.ts";

const SEVERAL_TIMES = 3;

/** What a test adds to a difference. */
export type TestResult = Pick<
  Comparison,
  "test" | "pValue" | "standardError" | "degrees" | "detectable" | "fixed" | "broken" | "lift"
> & {
  interval?: Interval;
};

export function pairedTest(baseline: Estimate, run: Estimate, pairs: Pairs): TestResult {
  const result = testOf(baseline, run, pairs);
  const { interval, pValue } = result;
  if (!interval || pValue === null) return result;
  const difference = run.value - baseline.value;
  const units = run.nearBound ?? baseline.nearBound;
  if (units) {
    // Near a bound few units differ, and a sample may hold none. So allow for one more gained and one more lost.
    const reach = Math.hypot(
      Math.max(...interval.map((end) => Math.abs(end - difference))),
      (Z_95 * Math.SQRT2) / units,
    );
    return { ...result, interval: agreeingWith(pValue, difference, symmetric(difference, reach, [-1, 1]), [-1, 1]) };
  }
  // Where the errors could be several times as large as in this sample, so could their difference.
  const growth = Math.min(growthOf(baseline), growthOf(run));
  if (growth < SEVERAL_TIMES) return result;
  const [low, high] = interval;
  return { ...result, interval: [Math.min(low, growth * low), Math.max(high, growth * high)] };
}

function testOf(baseline: Estimate, run: Estimate, pairs: Pairs): TestResult {
  const { sampleWeights } = pairs;
  const difference = run.value - baseline.value;
  const { estimate } = run.metric;
  const size = magnitudeOf(baseline, run);
  const betweenRepeats = run.byRepeat
    ?.map((value, repeat) => value - (baseline.byRepeat?.[repeat] ?? Number.NaN))
    .filter(Number.isFinite);
  const withRepeats = (spread: Spread): Spread =>
    betweenRepeats && betweenRepeats.length > 1 ? combinedSpread(spread, spreadOfMean(betweenRepeats)) : spread;
  const widened = ({ standardError, degrees }: Spread): Spread =>
    withRepeats({
      degrees,
      standardError: difference
        ? Math.hypot(standardError, baseline.hiddenError ?? 0, run.hiddenError ?? 0)
        : standardError,
    });
  if (run.replicates && baseline.replicates) {
    const differences = run.replicates.map((value, index) => value - (baseline.replicates?.[index] ?? Number.NaN));
    const { standardError, degrees } = spreadOf(differences, sampleWeights);
    const [before, after] = [baseline, run].map(({ smallClasses }) => smallClasses?.influence ?? []);
    const ofLone = run.smallClasses?.rare
      ? sampleWeights.spread(pairs.influenceOfChange(before, after)).standardError
      : 0;
    const spread = { standardError: Math.hypot(standardError, ofLone), degrees };
    return { test: "paired-bootstrap", ...waldTest(difference, widened(spread), size) };
  }
  const { dependence } = sampleWeights.design;
  const exact =
    estimate === "proportion" && !sampleWeights.hasImportance && !dependence && !run.metric.hasMovingCut
      ? mcnemar(baseline, run, pairs)
      : undefined;
  if (exact) return exact;
  const [before, after] = [baseline, run].map(influenceOf);
  if (dependence) {
    const {
      standardError,
      degrees,
      observedDegrees = degrees,
    } = sampleWeights.spread(pairs.influenceOfChange(before, after));
    const spread = { standardError, degrees: Math.min(degrees, observedDegrees, mostDegreesOf(run, sampleWeights)) };
    const isPlain = (estimate === "mean" || estimate === "proportion") && !run.metric.hasMovingCut;
    const test = dependence.test ?? (isPlain ? "paired-t" : "paired-influence");
    return { test, ...waldTest(difference, (isPlain ? withRepeats : widened)(spread), size) };
  }
  if (estimate === "auc") {
    const influence = listedInfluence(pairs.changesByUnit(before, after).changes);
    const standardError = Math.sqrt(
      sampleWeights.stratifiedVariance(influence, run.scope.influence("positives") as Influence),
    );
    const degrees = run.fewUnits && run.fewUnits < SMALL_SAMPLE ? run.fewUnits - 1 : Number.POSITIVE_INFINITY;
    return { test: "delong", ...waldTest(difference, { standardError, degrees }, size) };
  }
  const { changes, sampleWeights: ofChanges } = pairs.changes(before, after);
  const standardError = Math.sqrt(ofChanges.sampleVariance(listedInfluence(changes)));
  if (estimate !== "mean") {
    return {
      test: "paired-influence",
      ...waldTest(difference, widened({ standardError, degrees: ofChanges.degreesOf(changes) }), size),
    };
  }
  const result = waldTest(difference, { standardError, degrees: sampleWeights.effectiveCount - 1 }, size);
  const units = Math.round(sampleWeights.effectiveCount);
  return { test: "paired-t", ...result, ...(result.pValue === null && signTest(difference, units, run.metric)) };
}

/**
 * For units that all moved by the same amount. t would be infinite, however few they are, so their signs speak instead.
 * The interval allows for the largest share that could move the other way unseen, which is Clopper and Pearson's.
 */
function signTest(difference: number, units: number, { range: [lowest, highest] }: Metric): Partial<TestResult> {
  const width = lowest === null || highest === null ? null : highest - lowest;
  const reach = 2 * Math.abs(difference) * (1 - (SIGNIFICANCE / 2) ** (1 / units));
  return {
    pValue: signTestP(units, 0),
    interval: units > 1 ? symmetric(difference, reach, [width && -width, width]) : undefined,
  };
}

/**
 * Nadeau and Bengio's corrected resampled t-test, on each fold's difference. The folds share training rows, so their
 * differences agree more than independent ones would.
 */
export function correctedT(differences: number[], foldsPerRepeat: number, size: number): TestResult {
  const standardError = Math.sqrt(sampleVariance(differences) * (1 / differences.length + 1 / (foldsPerRepeat - 1)));
  const spread = { standardError, degrees: differences.length - 1 };
  return { test: "corrected-t", ...waldTest(meanOf(differences), spread, size) };
}

/** The true difference that a test with this standard error finds four times in five. */
export function detectableWith(standardError: number, critical = Z_95): number | undefined {
  return standardError > 0 ? (critical + Z_POWER) * standardError : undefined;
}

/** How large the numbers of a comparison are, which tells a difference from rounding. */
export function magnitudeOf(...estimates: Estimate[]): number {
  return Math.max(
    ...estimates.flatMap(({ value, standardError, metric }) =>
      [value, standardError || 0, metric.range[1] ?? 0].map(Math.abs),
    ),
  );
}

/** Holds a difference against its standard error. With no spread at all there is no test, unless there is no difference either. */
export function waldTest(
  difference: number,
  { standardError, degrees }: Spread,
  size: number,
): Omit<TestResult, "test"> {
  if (!Number.isFinite(standardError) || degrees <= 0) return { standardError: null, pValue: null };
  if (isNegligible(standardError, size)) {
    return isNegligible(Math.abs(difference), size)
      ? { standardError: 0, pValue: 1, interval: [difference, difference] }
      : { standardError: 0, pValue: null };
  }
  const freedom = Math.max(1, degrees);
  return {
    standardError,
    degrees: Number.isFinite(freedom) ? freedom : undefined,
    detectable: detectableWith(standardError, tCritical95(freedom)),
    pValue: twoSidedP(difference / standardError, freedom),
    interval: symmetric(difference, tCritical95(freedom) * standardError),
  };
}

/** For a share of the very same units, as accuracy and recall are and precision is not. */
function mcnemar(baseline: Estimate, run: Estimate, pairs: Pairs): TestResult | undefined {
  const [before, after] = [baseline, run].map(({ scope, metric }) =>
    sidesOf(metric).map((side) => scope.influence(side ?? "0") as Influence),
  );
  if (after[1] && pairs.changes(before[1], after[1]).changes.some((change) => change !== 0)) return undefined;
  const { changes, sampleWeights } = pairs.changes(before[0], after[0]);
  const { counts } = sampleWeights;
  let gained = 0;
  let lost = 0;
  for (let unit = 0; unit < changes.length; unit++) {
    if (changes[unit] > 0) gained += counts ? counts[unit] : 1;
    if (changes[unit] < 0) lost += counts ? counts[unit] : 1;
  }
  const { trials, scale } = run.proportion as NonNullable<Estimate["proportion"]>;
  const [fixed, broken] = run.metric.better === "lower" ? [lost, gained] : [gained, lost];
  const standardError = (scale * Math.sqrt(Math.max(0, gained + lost - (gained - lost) ** 2 / trials))) / trials;
  const pValue = signTestP(gained, lost);
  const ends = agreeingWith(pValue, (gained - lost) / trials, pairedShares(gained, lost, trials), [-1, 1]);
  return {
    test: "mcnemar",
    fixed,
    broken,
    pValue,
    standardError,
    detectable: detectableWith(standardError),
    interval: ends.map((end) => end * scale) as Interval,
  };
}
