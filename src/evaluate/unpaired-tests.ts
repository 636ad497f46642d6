import type { Locale } from "../locales/locale.ts";
import type { Measurement } from "../results/report.ts";
import { agreeingWith } from "../stats/agreement.ts";
import { signTestP, tCritical95, twoSidedP } from "../stats/distributions.ts";
import { newcombe, symmetric, wilson } from "../stats/intervals.ts";
import { combinedSpread } from "../stats/spread.ts";
import type { Estimate } from "./estimate.ts";
import { detectableWith, magnitudeOf, type TestResult, waldTest } from "./paired-tests.ts";

type Proportion = NonNullable<Estimate["proportion"]>;

export function unpairedTest(baseline: Estimate, run: Estimate, locale: Locale): TestResult {
  const { standardError, degrees } = combinedSpread(baseline, run);
  // A proportion of clustered units has finite degrees of freedom.
  const result =
    baseline.proportion && run.proportion && Math.min(baseline.degrees, run.degrees) === Number.POSITIVE_INFINITY
      ? twoProportions(baseline.proportion, run.proportion, standardError)
      : welch(baseline, run);
  return {
    ...result,
    lift: run.metric.range[0] === 0 ? liftOf(baseline, run, degrees, result.pValue, locale) : undefined,
  };
}

function welch(baseline: Estimate, run: Estimate): TestResult {
  const { standardError, degrees } = combinedSpread(baseline, run);
  const [before, after] = [baseline, run].map(({ smallClasses }) => smallClasses);
  // Two samples with many rare classes are about different classes, and with small ones each has a bias of its own.
  const isAboutOthers = [baseline, run].some(({ smallClasses, noInterval }) => smallClasses && noInterval);
  const error = isAboutOthers ? Number.NaN : Math.hypot(standardError, (after?.bias ?? 0) - (before?.bias ?? 0));
  return {
    test: "welch",
    ...waldTest(run.value - baseline.value, { standardError: error, degrees }, magnitudeOf(baseline, run)),
  };
}

function twoProportions(first: Proportion, second: Proportion, standardError: number): TestResult {
  const trials = first.trials + second.trials;
  const pooled = (first.share * first.trials + second.share * second.trials) / trials;
  const underNull = Math.sqrt(pooled * (1 - pooled) * (1 / first.trials + 1 / second.trials));
  const difference = second.share - first.share;
  // Where the smaller side expects less than one of the rarer outcome, a single one would make z significant.
  const isRare = underNull > 0 && Math.min(pooled, 1 - pooled) * Math.min(first.trials, second.trials) < 1;
  const rarerIn = (own: Proportion): number => Math.round(own.trials * (pooled < 0.5 ? own.share : 1 - own.share));
  const pValue = isRare
    ? signTestP(rarerIn(first), rarerIn(second), first.trials / trials)
    : twoSidedP(difference && difference / underNull);
  const interval = newcombe(
    first.share,
    wilson(first.share, first.trials),
    second.share,
    wilson(second.share, second.trials),
  );
  return {
    test: isRare ? "exact-binomial" : "two-proportion-z",
    standardError,
    detectable: detectableWith(standardError),
    pValue,
    interval: agreeingWith(pValue, difference, interval, [-1, 1]),
  };
}

/** Past a factor of a million an interval says no more, and an infinite end would not survive in JSON. */
const WIDEST_LOG_RATIO = 14;

/** The interval is symmetric in the logarithm of the ratio, so a rate of 0 has none. */
function liftOf(
  baseline: Estimate,
  run: Estimate,
  degrees: number,
  pValue: number | null,
  locale: Locale,
): Measurement {
  if (baseline.value === 0) return { value: null, reason: locale.statistics.noValue.zeroBaseline };
  const ratio = run.value / baseline.value;
  const logError = Math.hypot(baseline.standardError / baseline.value, run.standardError / run.value);
  if (pValue === null || !(logError > 0 && Number.isFinite(logError))) return { value: ratio - 1 };
  const change = Math.log(ratio);
  const ends = symmetric(change, Math.min(WIDEST_LOG_RATIO, logError * tCritical95(Math.max(1, degrees))));
  const [low, high] = agreeingWith(pValue, change, ends, [-WIDEST_LOG_RATIO, WIDEST_LOG_RATIO]);
  return { value: ratio - 1, interval: [Math.expm1(low), Math.expm1(high)] };
}
