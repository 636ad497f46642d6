import { differenceFormat, formatSigned, pInWords } from "../../core/format.ts";
import type { Contrast } from "../../evaluate/compare.ts";
import { foldDifferences } from "../../evaluate/compare.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Comparison, Working } from "../../results/report.ts";
import { termWith } from "../../results/working.ts";
import { sampleVariance } from "../../stats/sums.ts";
import { comparedValues } from "./changes.ts";

/** The difference, and the statistic that tests it. */
export function differenceWorkings(
  comparison: Comparison,
  contrast: Contrast,
  metric: Metric,
  locale: Locale,
): Working[] {
  const { decision: words, grammar } = locale;
  const { difference, run, baseline } = comparison;
  const format = differenceFormat(metric.format);
  const [before, after] = comparedValues(comparison, contrast, metric);
  const change: Working = {
    id: "difference",
    symbol: "\\Delta",
    formula: "run - baseline",
    format,
    name: words.workings.difference({ metric: grammar.inSentence(metric.name) }),
    meaning: difference.interval
      ? words.workings.interval({ interval: grammar.interval(difference.interval, format, formatSigned) })
      : words.workings.noInterval,
    terms: {
      run: termWith(`\\text{${words.workings.symbols.run}}`, run, after, metric.format),
      baseline: termWith(`\\text{${words.workings.symbols.baseline}}`, baseline, before, metric.format),
    },
  };
  return [change, ...testWorking(comparison, contrast, metric, locale)];
}

function testWorking(comparison: Comparison, contrast: Contrast, metric: Metric, locale: Locale): Working[] {
  const { difference, standardError, fixed = 0, broken = 0, test, run, baseline, pValue } = comparison;
  if (
    pValue === null ||
    !standardError ||
    ["two-proportion-z", "exact-binomial", "stored", "head-to-head"].includes(test)
  )
    return [];
  const own = locale.decision.workings;
  const p = pInWords(pValue);
  if (test === "mcnemar") {
    const terms = {
      fixed: termWith(`\\text{${own.symbols.fixed}}`, own.fixed({ run }), fixed, "count"),
      broken: termWith(`\\text{${own.symbols.broken}}`, own.broken({ baseline }), broken, "count"),
    };
    const meaning = own.fixedShareMeaning({ p });
    return [
      {
        id: "test",
        name: own.fixedShare,
        symbol: "s",
        formula: "fixed / (fixed + broken)",
        format: "percent",
        meaning,
        terms,
      },
    ];
  }
  const statistic = {
    id: "test",
    name: own.statistic,
    symbol: "t",
    format: "quantity",
    meaning: own.statisticMeaning({ test: locale.statistics.tests[test], p }),
  } as const;
  const change = termWith("\\Delta", own.change, difference.value);
  const { folds } = contrast;
  if (test !== "corrected-t" || !folds)
    return [
      {
        ...statistic,
        formula: "change / error",
        terms: { change, error: termWith("\\mathrm{SE}_\\Delta", own.error, standardError) },
      },
    ];
  const differences = foldDifferences(folds, metric);
  const terms = {
    change,
    spread: termWith("s_d", own.foldSpread, Math.sqrt(sampleVariance(differences))),
    folds: termWith("J", own.foldCount, differences.length, "count"),
    k: termWith("k", own.foldsPerRepeat, folds.perRepeat, "count"),
  };
  return [{ ...statistic, formula: "change / (spread * sqrt(1 / folds + 1 / (k - 1)))", terms }];
}
