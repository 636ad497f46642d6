import { oncePer } from "../../../core/lazy.ts";
import type { FigureDeclaration } from "../../../engine/declaration.ts";
import type { Locale } from "../../../locales/locale.ts";
import { type Axis, type PlotFigure, type Point, plotPoint, type Series } from "../../../results/figure.ts";
import { Span } from "../../../stats/span.ts";
import type { Weights } from "../../../stats/sums.ts";
import { shownLabel } from "../../../table/values/labels.ts";
import { coverageId, lossesOf, WIS_PART_IDS } from "../metrics.ts";
import { countBelow } from "../read/keys.ts";
import { scaledErrorsOf } from "../scaled-errors.ts";
import { type Context, centralIntervals, quantileName, type Units } from "../units.ts";
import { seriesFigures, timeAxis } from "./series-figures.ts";

type Drawn = ReturnType<FigureDeclaration<Context>>;

const MOST_POINTS = 40;
const MOST_BARS = 12;
/** Fewer points than this make no curve. */
const FEWEST_FOR_A_CURVE = 4;

export const FIGURES: Record<string, FigureDeclaration<Context>> = {
  series: seriesFigures,
  horizon: horizonFigure,
  "over-time": overTimeFigure,
  bias: biasFigure,
  scaled: scaledFigure,
  coverage: coverageFigure,
  quantiles: calibrationFigure,
  wis: wisPartsFigure,
};

/** The mean of the values at each key. Where there are many keys, neighbours share a point. */
function meansBy(keys: Float64Array, values: Float64Array, weights: Weights): Point[] {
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

/** The mean loss at each horizon, which both the chart and its section's text give. */
export const lossByHorizon = oncePer(({ summary: { units, weights }, locale }: Context) => {
  const { values, name, format } = lossesOf(units, locale.forecast);
  return { name, format, points: units.horizons ? meansBy(units.horizons, values, weights) : [] };
});

function horizonFigure(context: Context): Drawn {
  const { name, format, points } = lossByHorizon(context);
  const { horizonChart, facts, steps } = context.locale.forecast;
  const isWhole = points.every(([horizon]) => Number.isInteger(horizon));
  return {
    kind: "plot",
    ...horizonChart,
    x: { title: facts.horizon({ unit: steps[context.summary.units.horizonUnit] }), format: "quantity", isWhole },
    y: { title: name, format, startsAtZero: true },
    series: [{ name, style: "line-and-dots", points }],
  };
}

function overTimeFigure({ summary: { units, weights }, totals, locale }: Context): Drawn {
  const say = locale.forecast;
  const points = meansBy(units.times, totals.values("abs(error)"), weights);
  const series: Series[] = [{ name: locale.figures.thisRun, style: "line-and-dots", points }];
  const naive = units.history?.naive?.map((value, unit) => Math.abs(value - units.truth[unit]));
  if (naive)
    series.push({ name: dummyOf(units, say).name, style: "line", points: meansBy(units.times, naive, weights) });
  return {
    kind: "plot",
    ...say.overTimeChart,
    x: timeAxis(units, say),
    y: { title: locale.errorSizes.mae.name, format: "quantity", startsAtZero: true },
    series,
  };
}

function biasFigure({ summary: { units, weights }, totals, locale }: Context): Drawn {
  const points = meansBy(units.times, totals.values("-error"), weights);
  const text = locale.forecast.biasChart;
  return {
    kind: "plot",
    title: text.title,
    description: text.description,
    x: timeAxis(units, locale.forecast),
    y: { title: text.axis, format: "quantity" },
    series: [{ name: text.axis, style: "line-and-dots", points }],
    guide: [
      [points[0][0], 0],
      [points[points.length - 1][0], 0],
    ],
  };
}

/** A bar for each series if they are few, and else their distribution. */
function scaledFigure({ summary, locale }: Context): Drawn {
  const { mase } = scaledErrorsOf(summary).bySeries;
  const scored = [...mase.keys()]
    .filter((series) => !Number.isNaN(mase[series]))
    .sort((first, second) => mase[second] - mase[first]);
  const { scaledChart: text, metrics, facts } = locale.forecast;
  const caption = { title: text.title, guide: 1 };
  const axis = { title: metrics.mase.name, format: "decimal" } as const;
  if (scored.length <= MOST_BARS) {
    return {
      ...caption,
      kind: "bars",
      description: text.bars,
      axis,
      categories: scored.map((series) => shownLabel(summary.units.seriesNames[series]) || text.onlySeries),
      series: [{ name: metrics.mase.name, bars: scored.map((series) => ({ value: mase[series] })) }],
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
    y: { title: facts.series, format: "count" },
    edges,
    description: isCut ? text.cutHistogram : text.histogram,
    series: [{ name: facts.series, heights }],
  };
}

function coverageFigure({ summary: { units }, run: { metrics }, locale }: Context): Drawn {
  const intervals = centralIntervals(units.levels);
  const text = locale.forecast.coverageChart;
  if (intervals.length < FEWEST_FOR_A_CURVE) {
    const observed = intervals
      .map((own) => metrics[coverageId(own)])
      .map(({ value, interval }) => ({ value, interval }));
    return {
      kind: "bars",
      title: text.title,
      description: text.bars,
      axis: { title: text.axis, format: "percent", domain: [0, 1] },
      categories: intervals.map(({ percent }) => text.interval({ percent })),
      series: [
        { name: text.observed, bars: observed },
        { name: text.stated, bars: intervals.map(({ percent }) => ({ value: percent / 100 })) },
      ],
    };
  }
  const points = intervals.map((own) => plotPoint(own.percent / 100, metrics[coverageId(own)].value ?? 0));
  return {
    ...againstDiagonal(text.stated, text.observed, points),
    title: text.title,
    description: text.curve,
    overlay: text.curve,
  };
}

function calibrationFigure({ summary: { units }, totals, locale }: Context): Drawn {
  const below = totals.sums(units.levels.map((level) => `truth <= ${quantileName(level)}`));
  const points = units.levels.map((level, index) => plotPoint(level, below[index] / totals.total));
  const { title, description, x, y } = locale.forecast.calibrationChart;
  return { ...againstDiagonal(x, y, points), title, description };
}

function wisPartsFigure({ run: { terms }, locale }: Context): Drawn {
  const text = locale.forecast.wisChart;
  const { name } = locale.forecast.metrics.wis;
  return {
    kind: "bars",
    title: text.title,
    description: text.description,
    axis: { title: name, format: "quantity" },
    categories: WIS_PART_IDS.map((part) => text[part]),
    series: [{ name, bars: WIS_PART_IDS.map((part) => ({ value: (terms[part] as number) / (terms.n as number) })) }],
  };
}

function againstDiagonal(x: string, y: string, points: Point[]): Omit<PlotFigure, "id" | "title" | "description"> {
  const axisOf = (title: string): Axis => ({ title, format: "percent", domain: [0, 1] });
  return {
    kind: "plot",
    x: axisOf(x),
    y: axisOf(y),
    series: [{ name: y, style: "line-and-dots", points }],
    guide: [
      [0, 0],
      [1, 1],
    ],
  };
}

export function dummyOf({ history }: Units, { dummy }: Locale["forecast"]): { name: string; description: string } {
  const season = history?.season ?? 1;
  return season > 1
    ? { name: dummy.seasonal, description: dummy.repeatsSeason({ season }) }
    : { name: dummy.naive, description: dummy.repeatsLast };
}
