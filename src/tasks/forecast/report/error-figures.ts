import { forecast as words } from "../../../locales/en/forecast.ts";
import type { BarsFigure, HistogramFigure, PlotFigure, Point } from "../../../results/figure.ts";
import { Span } from "../../../stats/span.ts";
import type { Weights } from "../../../stats/sums.ts";
import { shownLabel } from "../../../table/values/labels.ts";
import { lossesOf } from "../losses.ts";
import { scaledErrorsOf } from "../metrics/scaled.ts";
import { countBelow } from "../read/keys.ts";
import type { Summary, Units } from "../units.ts";
import { timeAxis } from "./series-figures.ts";

const MOST_POINTS = 40;
const MOST_BARS = 12;

/** The mean of the values at each key. Where there are many keys, neighbours share a point. */
export function meansBy(keys: Float64Array, values: Float64Array, weights: Weights): Point[] {
  const distinct = Float64Array.from(new Set(keys)).sort();
  const together = Math.ceil(distinct.length / MOST_POINTS);
  const groups = Array.from({ length: Math.ceil(distinct.length / together) }, () => ({ weight: 0, total: 0 }));
  for (let unit = 0; unit < keys.length; unit++) {
    if (Number.isNaN(values[unit])) continue;
    const group = groups[Math.floor(countBelow(distinct, keys[unit]) / together)];
    const weight = weights ? weights[unit] : 1;
    group.weight += weight;
    group.total += weight * values[unit];
  }
  return groups.flatMap(({ weight, total }, index): Point[] => {
    const own = distinct.subarray(index * together, (index + 1) * together);
    return weight ? [[own[own.length >> 1], Number((total / weight).toPrecision(5))]] : [];
  });
}

export function horizonFigure({ units, weights }: Summary, horizons: Float64Array): PlotFigure {
  const { values, name, format } = lossesOf(units);
  const points = meansBy(horizons, values, weights);
  const text = words.horizonChart;
  const isWhole = points.every(([horizon]) => Number.isInteger(horizon));
  return {
    kind: "plot",
    id: "horizon",
    title: text.title,
    description: text.description,
    overlay: text.overlay,
    x: { title: words.facts.horizon({ unit: words.steps[units.horizonUnit] }), format: "quantity", isWhole },
    y: { title: name, format, startsAtZero: true },
    series: [{ name, style: "line-and-dots", points }],
  };
}

export function overTimeFigure({ units, weights }: Summary): PlotFigure {
  const points = meansBy(units.times, units.errors.map(Math.abs), weights);
  const naive = units.history?.naive?.map((value, unit) => Math.abs(value - units.truth[unit]));
  const text = words.overTimeChart;
  return {
    kind: "plot",
    id: "over-time",
    title: text.title,
    description: text.description,
    x: timeAxis(units),
    y: { title: "MAE", format: "quantity", startsAtZero: true },
    series: [
      { name: text.run, style: "line-and-dots", points },
      ...(naive
        ? [{ name: dummyOf(units).name, style: "line" as const, points: meansBy(units.times, naive, weights) }]
        : []),
    ],
  };
}

export function biasFigure({ units, weights }: Summary): PlotFigure {
  const points = meansBy(
    units.times,
    units.errors.map((error) => 0 - error),
    weights,
  );
  const text = words.biasChart;
  return {
    kind: "plot",
    id: "bias",
    title: text.title,
    description: text.description,
    x: timeAxis(units),
    y: { title: text.axis, format: "quantity" },
    series: [{ name: text.axis, style: "line-and-dots", points }],
    guide: [
      [points[0][0], 0],
      [points[points.length - 1][0], 0],
    ],
  };
}

/** A bar for each series if they are few, and else their distribution. */
export function scaledFigure(summary: Summary): BarsFigure | HistogramFigure {
  const { mase } = scaledErrorsOf(summary).bySeries;
  const scored = [...mase.keys()]
    .filter((series) => !Number.isNaN(mase[series]))
    .sort((first, second) => mase[second] - mase[first]);
  const text = words.scaledChart;
  const caption = { id: "scaled", title: text.title, guide: 1 };
  const axis = { title: "MASE", format: "decimal" } as const;
  if (scored.length <= MOST_BARS) {
    return {
      ...caption,
      kind: "bars",
      description: text.bars,
      axis,
      categories: scored.map((series) => shownLabel(summary.units.seriesNames[series]) || text.onlySeries),
      series: [{ name: "MASE", bars: scored.map((series) => ({ value: mase[series] })) }],
    };
  }
  // A few nearly constant series can have a MASE in the hundreds.
  const span = new Span(0, Math.max(1.2, mase[scored[Math.floor(scored.length / 50)]]), 16);
  const heights = new Array<number>(span.bins).fill(0);
  for (const series of scored) heights[span.binOf(mase[series])]++;
  const edges = Array.from({ length: span.bins + 1 }, (_, bin) => span.edge(bin));
  const isCut = mase[scored[0]] > edges[span.bins];
  return {
    ...caption,
    kind: "histogram",
    x: axis,
    y: { title: words.facts.series, format: "count" },
    edges,
    description: isCut ? text.cutHistogram : text.histogram,
    series: [{ name: words.facts.series, heights }],
  };
}

export function dummyOf({ history }: Units): { name: string; description: string } {
  const season = history?.season ?? 1;
  return season > 1
    ? { name: words.dummy.seasonal, description: words.dummy.repeatsSeason({ season }) }
    : { name: words.dummy.naive, description: words.dummy.repeatsLast };
}
