import { forecast as words } from "../../../locales/en/forecast.ts";
import type { Axis, BarsFigure, PlotFigure, Point } from "../../../results/figure.ts";
import { plotPoint } from "../../../results/figure.ts";
import type { Run } from "../../../results/report.ts";
import { sum, weightedSum } from "../../../stats/sums.ts";
import { coverageId } from "../metrics/quantiles.ts";
import type { Summary } from "../units.ts";
import { centralIntervals } from "../units.ts";

/** Fewer points than this make no curve. */
const FEWEST_FOR_A_CURVE = 4;

export function coverageFigure({ units }: Summary, { metrics }: Run): BarsFigure | PlotFigure {
  const intervals = centralIntervals(units.levels);
  const text = words.coverageChart;
  if (intervals.length < FEWEST_FOR_A_CURVE) {
    const observed = intervals
      .map((own) => metrics[coverageId(own)])
      .map(({ value, interval }) => ({ value, interval }));
    return {
      kind: "bars",
      id: "coverage",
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
    id: "coverage",
    title: text.title,
    description: text.curve,
    overlay: text.curve,
  };
}

export function calibrationFigure({ units, weights, size }: Summary): PlotFigure {
  const total = weights ? sum(weights) : size;
  const points = units.levels.map((level, index) =>
    plotPoint(
      level,
      weightedSum(size, weights, (unit) => Number(units.truth[unit] <= units.quantiles[index][unit])) / total,
    ),
  );
  const text = words.calibrationChart;
  return {
    ...againstDiagonal(text.x, text.y, points),
    id: "quantiles",
    title: text.title,
    description: text.description,
  };
}

export function wisPartsFigure({ terms }: Run): BarsFigure {
  const text = words.wisChart;
  const parts = ["dispersion", "overprediction", "underprediction"] as const;
  return {
    kind: "bars",
    id: "wis",
    title: text.title,
    description: text.description,
    axis: { title: "WIS", format: "quantity" },
    categories: parts.map((part) => text[part]),
    series: [{ name: "WIS", bars: parts.map((part) => ({ value: (terms[part] as number) / (terms.n as number) })) }],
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
