import { differenceFormat, formatSigned } from "../../core/format.ts";
import type { Contrast } from "../../evaluate/compare.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Comparison, Report } from "../../results/report.ts";
import { meanOf } from "../../stats/sums.ts";

/** A difference with its sign and its interval, as a sentence gives it. */
export function changeInWords({ difference: { value, interval } }: Comparison, metric: Metric, locale: Locale): string {
  const format = differenceFormat(metric.format);
  const change = formatSigned(value as number, format);
  return interval
    ? locale.decision.verdict.withInterval({
        change,
        interval: locale.grammar.interval(interval, format, formatSigned),
      })
    : change;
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
