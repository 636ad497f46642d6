import { formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import { FEWEST_TO_JUDGE, isTooSmall } from "../../evaluate/slice-judge.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Figure, IntervalsFigure } from "../../results/figure.ts";
import type { Finding, Report, Run, Section, Slice, Warning } from "../../results/report.ts";
import { definitionOf, headlineMetrics } from "../../results/report.ts";
import { leadingMetric, relativeGap, shownSlices, sliceName } from "../../results/slices.ts";
import { heatMap } from "./heat-map.ts";
import { severityOf, shortfallText, sliceConditions } from "./shortfall.ts";

const MOST_ROWS = 16;
const MOST_NAMED = 5;

interface WeakSlice {
  slice: Slice;
  metric: string;
  text: string;
  gap: number;
  columns: string[];
}

/** The slices that are significantly worse, each on the metric where it is furthest behind, the furthest first. */
export function weakSlices(report: Report, run: Run, locale: Locale): WeakSlice[] {
  const byGap = (first: Pick<WeakSlice, "gap">, second: Pick<WeakSlice, "gap">): number => second.gap - first.gap;
  const weak = run.slices.flatMap((slice) => {
    const gaps = slice.worse.map((id) => ({ id, gap: relativeGap(run, slice, definitionOf(report, id) as Metric) }));
    const [worst] = gaps.sort(byGap);
    return worst
      ? [
          {
            gap: worst.gap,
            slice,
            metric: worst.id,
            columns: slice.crossed?.map(({ column }) => column) ?? [slice.column],
            text: shortfallText(report, run, sliceConditions(slice, locale), slice, worst.id, locale),
          },
        ]
      : [];
  });
  return weak.sort(byGap);
}

export function weakSliceWarnings(report: Report, run: Run, locale: Locale): Warning[] {
  const weak = weakSlices(report, run, locale);
  const texts = weak.slice(0, MOST_NAMED).map(({ text }) => text);
  if (weak.length > MOST_NAMED) texts.push(locale.breakdown.slices.moreWorse({ count: weak.length - MOST_NAMED }));
  return texts.map((message) => ({ code: "weak-slice", message }));
}

export function worstSliceFinding(report: Report, run: Run, locale: Locale): Finding[] {
  const [worst] = weakSlices(report, run, locale);
  if (!worst) return [];
  // A weak spot on one of its columns is the sharper description, so it goes first.
  const isCovered = run.weakSpots?.some(({ where }) => worst.columns.some((column) => Object.hasOwn(where, column)));
  return [
    {
      code: "weak-slice",
      text: worst.text,
      severity: isCovered ? 0.45 : severityOf(worst.gap),
      section: "slices",
      metric: worst.metric,
    },
  ];
}

/** One chart for each column, of one run or of all the arms of an experiment. */
export function sliceSection(report: Report, runs: Run[], locale: Locale): Section[] {
  const [run] = runs;
  if (!run.slices.length) return [];
  const hasIntervals = run.slices.some(({ metrics }) => Object.values(metrics).some(({ interval }) => interval));
  const columns = [...new Set(runs.flatMap(({ slices }) => slices.map(({ column }) => column)))];
  return [
    {
      id: "slices",
      title: locale.breakdown.slices.title,
      place: "failures",
      text: runs.length > 1 || !hasIntervals ? [locale.breakdown.slices.unjudged] : judgementOf(report, run, locale),
      formulas: [],
      figures: columns.map((column) => sliceFigure(report, runs, column, locale)),
    },
  ];
}

function judgementOf(report: Report, run: Run, locale: Locale): string[] {
  const { breakdown: words, grammar } = locale;
  const small = run.slices.filter(isTooSmall).length;
  const limit = { fewest: FEWEST_TO_JUDGE, units: report.unit.many };
  if (small === run.slices.length) return [words.slices.allTooSmall(limit)];
  const weak = weakSlices(report, run, locale);
  const explained = run.slices.filter(({ baseRateOnly }) => baseRateOnly);
  const metrics = headlineMetrics(report)
    .filter(({ id }) => explained.some(({ baseRateOnly }) => baseRateOnly?.includes(id)))
    .map(({ name }) => grammar.inSentence(name));
  const sentences = [
    weak.length ? words.slices.someWorse({ count: weak.length }) : words.slices.noneWorse,
    weak[0]?.text,
    words.slices.corrected,
    small > 0 && words.slices.tooSmall({ ...limit, count: small }),
    explained.length > 0 && words.slices.baseRate({ count: explained.length, metrics }),
  ];
  return [paragraph(...sentences)];
}

function sliceFigure(report: Report, runs: Run[], column: string, locale: Locale): Figure {
  const words = locale.breakdown;
  const slicesOf = (run: Run): Slice[] => run.slices.filter((slice) => slice.column === column);
  const [run] = runs;
  const slices = runs.flatMap(slicesOf);
  const metric = leadingMetric(report, run, slices);
  const caption = { id: `slices-${column}`, title: words.chart.title({ metric: metric.name, column }) };
  if (runs.length === 1 && slices[0].crossed?.length === 2)
    return { ...caption, ...heatMap(report, run, slices, metric, locale) };

  const axis = { title: metric.name, format: metric.format };
  const rowOf = (slice: Slice, name: string): IntervalsFigure["rows"][number] => ({
    label: locale.grammar.aside(name, formatNumber(slice.count, "count")),
    value: slice.metrics[metric.id].value,
    interval: slice.metrics[metric.id].interval,
    tone: slice.worse.includes(metric.id) ? "worse" : "unclear",
  });
  if (runs.length === 1) {
    const rows = shownSlices(slices, metric, MOST_ROWS).map((slice) => rowOf(slice, sliceName(slice)));
    const cut = rows.length < slices.length && words.chart.worstOnly({ shown: rows.length, total: slices.length });
    const description = paragraph(words.chart.intervals, words.chart.whole, cut);
    return { kind: "intervals", ...caption, description, axis, rows, guide: run.metrics[metric.id].value ?? undefined };
  }
  // Arms are compared within a slice, so a slice is shown with all its arms or not at all.
  const sizes = new Map<string, number>();
  for (const { label, count } of slices) sizes.set(label, (sizes.get(label) ?? 0) + count);
  const largest = [...sizes].sort((first, second) => second[1] - first[1]).slice(0, Math.ceil(MOST_ROWS / runs.length));
  const rows = [...sizes.keys()]
    .filter((label) => largest.some(([own]) => own === label))
    .flatMap((label) =>
      runs.flatMap((arm) =>
        slicesOf(arm)
          .filter((slice) => slice.label === label)
          .map((slice) => rowOf(slice, locale.grammar.labelled(sliceName(slice), arm.id))),
      ),
    );
  const cut = largest.length < sizes.size && words.chart.largestOnly({ shown: largest.length, total: sizes.size });
  return { kind: "intervals", ...caption, description: paragraph(words.chart.intervals, cut), axis, rows };
}
