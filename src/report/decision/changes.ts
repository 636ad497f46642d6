import { type Digits, differenceFormat, supportedDigits } from "../../core/format.ts";
import type { Contrast } from "../../evaluate/compare.ts";
import { isSameValue } from "../../evaluate/stored-test.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Comparison, Report } from "../../results/report.ts";
import { meanOf } from "../../stats/sums.ts";

/** For a difference, its interval and the two values that it is between. */
export function digitsOfChange(
  { difference: { value, interval } }: Pick<Comparison, "difference">,
  apart: number[] = [],
): Digits {
  if (!interval) return supportedDigits(undefined, apart);
  // A difference that is next to nothing would give every number of its sentence many digits.
  const isSlight = Math.abs(value ?? 0) < (interval[1] - interval[0]) / 200;
  return supportedDigits(interval, isSlight ? [] : [0, value ?? 0], apart);
}

/** A difference with its sign and its interval, as a sentence gives it. */
export function changeInWords(comparison: Comparison, metric: Metric, locale: Locale): string {
  const { value, interval } = comparison.difference;
  const format = differenceFormat(metric.format);
  const { signed } = digitsOfChange(comparison);
  const change = signed(value as number, format);
  return interval
    ? locale.decision.verdict.withInterval({
        change,
        interval: locale.grammar.interval(interval, format, signed),
      })
    : change;
}

/** The baseline's value and the run's, with the digits of their difference. They get more where those would not add up, or would look equal. */
export function comparedInWords(values: number[], comparison: Comparison, { format }: Metric): string[] {
  const { interval } = comparison.difference;
  const { shown, plain } = digitsOfChange(comparison);
  const [before, after, change] = [...values, values[1] - values[0]].map((value) => shown(value, format));
  const addsUp = before !== after && Math.abs(after - before - change) < 1e-6 * Math.abs(change);
  const finer = supportedDigits(
    interval?.map((end) => end / 10),
    values,
  );
  return values.map((value) => (addsUp || isSameValue(values[0], values[1]) ? plain : finer.plain)(value, format));
}

/** The two values whose difference was tested: on the shared units, over the truth's classes or as means over folds, where the test was. */
export function comparedValues(
  { test, shared, overTrueClasses }: Comparison,
  { baseline, run, folds }: Contrast,
  metric: Metric,
): [before: number, after: number] {
  const byFold = test === "corrected-t" ? folds?.valuesOf(metric) : undefined;
  if (shared && test === "by-dataset") return [shared.baseline, shared.run];
  if (overTrueClasses && !byFold) return [overTrueClasses.baseline, overTrueClasses.run];
  const values = [baseline, run].map(({ metrics }, side) =>
    byFold ? meanOf(byFold.map((pair) => pair[side])) : metrics[metric.id].value,
  );
  return values as [number, number];
}

/** The candidate against the baseline on the primary metric. */
export function decidingComparison({ comparisons, candidate, primary }: Report): Comparison | undefined {
  return comparisons.find(({ run, metric }) => run === candidate && metric === primary);
}
