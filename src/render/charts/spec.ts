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

export function chartSpec(figure: ChartFigure): TopLevelSpec {
  return { width: WIDTH, autosize: { type: "fit-x", contains: "padding" }, ...chartOf(figure), config: CONFIG };
}

function chartOf(figure: ChartFigure): Chart {
  switch (figure.kind) {
    case "plot":
      return plotChart(figure);
    case "bars":
      return barsChart(figure);
    case "histogram":
      return histogramChart(figure);
    case "intervals":
      return intervalsChart(figure);
    case "heat-map":
      return heatMapChart(figure);
    case "trend":
      return trendChart(figure);
    case "matrix":
      return matrixChart(figure);
  }
}
