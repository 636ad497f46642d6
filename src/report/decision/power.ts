import { differenceFormat } from "../../core/format.ts";
import type { Noun } from "../../core/wording.ts";
import type { Contrast } from "../../evaluate/compare.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { PlotFigure } from "../../results/figure.ts";
import { plotPoint } from "../../results/figure.ts";
import type { Comparison, Report, Section, Working } from "../../results/report.ts";
import { termWith } from "../../results/working.ts";
import { Z_POWER } from "../../stats/levels.ts";
import { decidingComparison, digitsOfChange } from "./changes.ts";

/** Past this many times the data, the estimate only says that the difference is next to nothing. */
const MOST_GROWTH = 1000;

/** What more data would have to be: clusters where there are any. Folds and repeats add noise that more rows do not remove. */
export function growableSize(
  report: Report,
  { test, paired }: Comparison,
  { run }: Contrast,
  locale: Locale,
): { count: number; noun: Noun } | undefined {
  const words = locale.decision;
  const { design, count, independentCount } = run.sampleWeights;
  if (test === "corrected-t" || design.repeats) return undefined;
  if (report.runs.some(({ sampling }) => sampling?.clusters))
    return { count: independentCount, noun: { one: words.sampling.cluster, many: words.sampling.manyClusters } };
  const { one, many } = report.unit;
  return {
    count,
    noun: paired ? report.unit : { one: words.power.inEach({ units: one }), many: words.power.inEach({ units: many }) },
  };
}

/** How many units would detect `effect` four times in five, in round figures. */
export function unitsToDetect(
  { detectable }: Comparison,
  effect: number,
  size: { count: number; noun: Noun } | undefined,
  locale: Locale,
): string | undefined {
  const growth = ((detectable ?? Number.NaN) / effect) ** 2;
  if (!size || !(growth > 1 && growth < MOST_GROWTH)) return undefined;
  return locale.grammar.count(Math.ceil(Number((size.count * growth).toPrecision(2))), size.noun);
}

/** Where the verdict is unclear: what this data could detect, and how much the observed difference would need. */
export function powerVerdict(
  report: Report,
  comparison: Comparison,
  contrast: Contrast,
  metric: Metric,
  locale: Locale,
): string[] {
  if (comparison.verdict !== "unclear" || comparison.withheld || !comparison.detectable) return [];
  const detectable = digitsOfChange(comparison).plain(comparison.detectable, differenceFormat(metric.format));
  const size = growableSize(report, comparison, contrast, locale);
  const needed = unitsToDetect(comparison, comparison.difference.value as number, size, locale);
  return [
    size && needed
      ? locale.decision.power.needed({ detectable, needed, size: size.count })
      : locale.decision.power.detectable({ detectable }),
  ];
}

export function powerSection(
  report: Report,
  { candidate: { contrast }, primary: { metric } }: Results,
  locale: Locale,
): Section[] {
  const { decision: words, grammar } = locale;
  const comparison = decidingComparison(report);
  const size = comparison && contrast && growableSize(report, comparison, contrast, locale);
  if (!size || comparison.withheld || !comparison.detectable || !comparison.standardError) return [];
  const { detectable, standardError } = comparison;
  const format = differenceFormat(metric.format);
  const observed = Math.abs(comparison.difference.value as number);
  const most = Math.min(16, Math.max(4, 1.3 * (detectable / observed) ** 2));
  const factors = Array.from({ length: 25 }, (_, step) => 0.5 * (2 * most) ** (step / 24));
  const working: Working = {
    id: "detectable",
    name: words.power.name,
    symbol: "\\mathrm{MDE}",
    formula: "(critical + margin) * error",
    format,
    meaning: words.power.meaning({ metric: grammar.inSentence(metric.name) }),
    terms: {
      critical: termWith("z_{\\alpha}", words.power.critical, detectable / standardError - Z_POWER),
      margin: termWith("z_{\\beta}", words.power.margin, Z_POWER),
      error: termWith("\\mathrm{SE}_\\Delta", words.workings.error, standardError),
    },
  };
  const figure: PlotFigure = {
    kind: "plot",
    id: "power",
    title: words.power.chart,
    description: words.power.description,
    x: { title: grammar.capitalise(size.noun.many), format: "count" },
    y: {
      title: words.power.axis({ metric: grammar.inSentence(metric.name) }),
      format,
      domain: [0, Math.max(1.5 * detectable, 1.1 * observed)],
    },
    series: [
      {
        name: words.power.series,
        style: "line",
        points: factors.map((factor) => plotPoint(size.count * factor, detectable / Math.sqrt(factor))),
      },
    ],
    marks: [{ name: words.power.mark, at: plotPoint(size.count, detectable) }],
    guide: [plotPoint(size.count / 2, observed), plotPoint(size.count * most, observed)],
  };
  return [
    {
      id: "power",
      title: words.power.title,
      place: "details",
      text: [words.power.text],
      formulas: [],
      workings: [working],
      figures: [figure],
    },
  ];
}
