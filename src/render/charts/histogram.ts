import type { HistogramFigure } from "../../results/figure.ts";
import type { Chart, Layer } from "./theme.ts";
import { GUIDE_LINE, INK, quantitative, seriesColours } from "./theme.ts";

export function histogramChart(figure: HistogramFigure): Chart {
  const { edges } = figure;
  // The last edge repeats the last height, which closes the final step.
  const values = figure.series.flatMap(({ heights }, series) =>
    edges.map((x, bin) => ({ series, x, y: heights[Math.min(bin, heights.length - 1)] })),
  );
  const { param, color } = seriesColours(
    figure.series.map(({ name }) => name),
    "square",
  );
  const x = quantitative("x", figure.x);
  const y = quantitative("y", figure.y, true);
  const encoding = { x, y: { ...y, stack: null }, color };
  const guide: Layer = {
    data: { values: [{ x: figure.guide }] },
    mark: { type: "rule", ...GUIDE_LINE, color: INK, clip: true },
    encoding: { x },
  };
  return {
    height: 280,
    params: [param],
    data: { values },
    layer: [
      { mark: { type: "area", interpolate: "step-after", opacity: 0.28 }, encoding },
      { mark: { type: "line", interpolate: "step-after", strokeWidth: 1.8 }, encoding },
      ...(figure.guide === undefined ? [] : [guide]),
    ],
  };
}
