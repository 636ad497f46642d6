import type { TopLevelSpec } from "vega-lite";
import type { ChartFigure } from "../../results/figure.ts";
import { barsChart } from "./bars.ts";
import { heatMapChart } from "./heat-map.ts";
import { histogramChart } from "./histogram.ts";
import { intervalsChart } from "./intervals.ts";
import { matrixChart } from "./matrix.ts";
import { plotChart } from "./plot.ts";
import type { Chart } from "./theme.ts";
import { CONFIG, WIDTH } from "./theme.ts";
import { trendChart } from "./trend.ts";
import type { ChartWords } from "./words.ts";

export function chartSpec(figure: ChartFigure, locale: ChartWords): TopLevelSpec {
  return { width: WIDTH, autosize: { type: "fit-x", contains: "padding" }, ...chartOf(figure, locale), config: CONFIG };
}

function chartOf(figure: ChartFigure, locale: ChartWords): Chart {
  switch (figure.kind) {
    case "plot":
      return plotChart(figure, locale);
    case "bars":
      return barsChart(figure, locale);
    case "histogram":
      return histogramChart(figure);
    case "intervals":
      return intervalsChart(figure, locale);
    case "heat-map":
      return heatMapChart(figure);
    case "trend":
      return trendChart(figure);
    case "matrix":
      return matrixChart(figure, locale);
  }
}
