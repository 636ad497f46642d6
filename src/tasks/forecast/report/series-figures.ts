import { formatNumber } from "../../../core/format.ts";
import { paragraph } from "../../../core/messages.ts";
import type { Losses } from "../../../engine/task.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { Axis, PlotFigure, Point } from "../../../results/figure.ts";
import { weightByGroup } from "../../../stats/sums.ts";
import { rowsWhere } from "../../../table/table.ts";
import { shownLabel } from "../../../table/values/labels.ts";
import { lossesOf } from "../metrics.ts";
import { type Context, quantileAt, type Summary, shownIntervals, type Units } from "../units.ts";

/** Few of a user's rows are published: this many, of two series. */
const MOST_POINTS = 60;

interface RankedSeries {
  series: number;
  loss: number;
}

/** The series that have a loss, by its mean, worst first. */
function rankedSeries({ units, weights }: Summary, { values }: Losses): RankedSeries[] {
  const counted = values.map((loss, unit) => (Number.isNaN(loss) ? 0 : (weights?.[unit] ?? 1)));
  const totalOf = (own: Float64Array): Float64Array => weightByGroup(units.series, units.seriesNames.length, own);
  const [counts, totals] = [counted, counted.map((weight, unit) => weight && weight * values[unit])].map(totalOf);
  return [...counts.keys()]
    .filter((series) => counts[series])
    .map((series) => ({ series, loss: totals[series] / counts[series] }))
    .sort((first, second) => second.loss - first.loss);
}

/** Forecast and band against the actual values, for a typical series and for the worst. */
export function seriesFigures(context: Context): PlotFigure[] {
  const { summary, locale } = context;
  const { units } = summary;
  const losses = lossesOf(units, locale.forecast);
  const ranked = rankedSeries(summary, losses);
  const text = locale.forecast.seriesChart;
  if (ranked.length < 2)
    return [seriesFigure(context, ranked[0]?.series ?? units.series[0], "typical-series", text.only)];
  const figureOf = ({ series, loss }: RankedSeries, kind: "typical" | "worst"): PlotFigure => {
    const title = text[kind].title({ name: shownLabel(units.seriesNames[series]) });
    const rank = text[kind].rank({
      count: ranked.length,
      measure: losses.name,
      loss: formatNumber(loss, losses.format),
    });
    return seriesFigure(context, series, `${kind}-series`, title, rank);
  };
  return [figureOf(ranked[ranked.length >> 1], "typical"), figureOf(ranked[0], "worst")];
}

export function timeAxis({ isDated }: Units, { axes }: Locale["forecast"]): Axis {
  return isDated ? { title: axes.date, format: "quantity", isDate: true } : { title: axes.time, format: "quantity" };
}

function seriesFigure(
  { summary: { units }, locale }: Context,
  series: number,
  id: string,
  title: string,
  rank?: string,
): PlotFigure {
  const all = rowsWhere(units.size, (unit) => units.series[unit] === series);
  const oneEach = oneForEachTime(units, all);
  const shown = oneEach.slice(-MOST_POINTS);
  const pointsOf = (values: Float64Array): Point[] => shown.map((unit) => [units.times[unit], values[unit]]);
  const intervals = shownIntervals(units.levels);
  const middle = units.levels.length >> 1;
  const style = shown.length > 30 ? "line" : "line-and-dots";
  const text = locale.forecast.seriesChart;
  const notes = [
    intervals.length > 0 &&
      text.bands({ count: intervals.length, levels: intervals.map(({ percent }) => `${percent}%`) }),
    oneEach.length < all.length && (units.cutoffs ? text.separateWindows : text.shortestHorizon),
    shown.length < oneEach.length && text.latest({ count: shown.length }),
  ];
  return {
    kind: "plot",
    id,
    title,
    x: timeAxis(units, locale.forecast),
    y: { title: locale.forecast.axes.value, format: "quantity" },
    description: paragraph(rank, ...notes) || text.plain,
    series: [
      units.prediction
        ? { name: text.forecast, style, points: pointsOf(units.prediction) }
        : { name: text.quantile({ level: units.levels[middle] }), style, points: pointsOf(units.quantiles[middle]) },
      { name: text.actual, style, points: pointsOf(units.truth) },
    ],
    bands: intervals.map(({ lower, upper }) => {
      const [low, high] = [quantileAt(units, lower), quantileAt(units, upper)];
      return { series: 0, points: shown.map((unit) => [units.times[unit], low[unit], high[unit]]) };
    }),
  };
}

/** By rising time. Whole windows are kept, from the latest back, since the freshest forecast for each time would flatter. */
function oneForEachTime({ times, cutoffs, horizons }: Units, all: Uint32Array): number[] {
  const chosen: number[] = [];
  const isEarlier = (unit: number): boolean => !chosen.length || times[unit] < times[chosen[chosen.length - 1]];
  const latestFirst = [...all].sort(
    (first, second) =>
      (cutoffs ? cutoffs[second] - cutoffs[first] : 0) ||
      times[second] - times[first] ||
      (horizons ? horizons[first] - horizons[second] : 0),
  );
  let overlapping: number | undefined;
  for (const unit of latestFirst) {
    if (!isEarlier(unit)) overlapping = cutoffs?.[unit];
    else if (!cutoffs || cutoffs[unit] !== overlapping) chosen.push(unit);
  }
  return chosen.reverse();
}
