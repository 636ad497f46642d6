import type { PlotFigure, Series } from "../../results/figure.ts";
import { extent } from "../../stats/sums.ts";
import type { Chart, Layer } from "./theme.ts";
import {
  dates,
  GUIDE_LINE,
  INK,
  legendColumns,
  namedPlaces,
  quantitative,
  seriesColour,
  seriesColours,
} from "./theme.ts";
import type { ChartWords } from "./words.ts";

const SHAPES = ["circle", "diamond", "square", "triangle-up", "cross", "triangle-down"];

export function plotChart(figure: PlotFigure, locale: ChartWords): Chart {
  const [first, last] = extent(figure.series.flatMap(({ points }) => points.map(([x]) => x)));
  const position = {
    x: figure.x.isDate ? dates("x", figure.x, last - first, locale) : quantitative("x", figure.x),
    y: quantitative("y", figure.y),
  };
  const onlyDots = figure.series.every(({ style }) => style === "dots");
  const { param, color } = seriesColours(
    figure.series.map(({ name }) => name),
    onlyDots ? "circle" : "stroke",
  );
  const distinctMarks = [...new Set(figure.marks?.map(({ name }) => name))];
  const markNames = namedPlaces("markNames", distinctMarks);

  const layerOf = (mark: object, isDrawn: (series: Series) => boolean): Layer[] => {
    const values = figure.series.flatMap((own, series) =>
      isDrawn(own) ? own.points.map(([x, y], order) => ({ x, y, order, series })) : [],
    );
    const order = "type" in mark && mark.type === "line" ? { order: { field: "order", type: "quantitative" } } : {};
    const encoding = { ...position, y: { ...position.y, stack: null }, color, ...order };
    return values.length ? [{ data: { values }, mark, encoding } as Layer] : [];
  };
  const line = { type: "line", strokeWidth: 2, strokeJoin: "round" };
  const area = { type: "area", opacity: 0.12, clip: true };
  const dotCount = figure.series.reduce((total, { points }) => total + points.length, 0);

  const guide: Layer[] = figure.guide
    ? [
        {
          data: { values: figure.guide.map(([x, y]) => ({ x, y })) },
          mark: { type: "line", clip: true, ...GUIDE_LINE },
          encoding: position,
        },
      ]
    : [];
  const bands = (figure.bands ?? []).map(
    ({ series, points }): Layer => ({
      data: { values: points.map(([x, y, y2]) => ({ x, y, y2, series })) },
      mark: { type: "area", opacity: 0.16 },
      encoding: { ...position, y2: { field: "y2" }, color },
    }),
  );
  const marks = (figure.marks ?? []).map(({ name, at: [x, y], series }) => ({
    x,
    y,
    mark: distinctMarks.indexOf(name),
    colour: series === undefined ? "transparent" : seriesColour(series),
  }));
  const shape = {
    field: "mark",
    type: "nominal",
    scale: { domain: markNames.domain, range: SHAPES },
    legend: {
      symbolFillColor: "transparent",
      symbolStrokeWidth: 1.6,
      labelExpr: markNames.labelExpr,
      columns: legendColumns(markNames.param.value),
    },
  } as const;
  const markLayer: Layer = {
    data: { values: marks },
    mark: { type: "point", size: 95, opacity: 1, stroke: INK, strokeWidth: 1.6 },
    encoding: { ...position, shape, fill: { field: "colour", type: "nominal", scale: null } },
  };
  const areas = (figure.areas ?? []).map(({ x: [x, x2], y: [y, y2], series, opacity, outlined }) => ({
    x,
    x2,
    y,
    y2,
    series,
    opacity,
    outline: outlined ? seriesColour(series) : "transparent",
  }));
  const areaLayer: Layer = {
    data: { values: areas },
    mark: { type: "rect", strokeWidth: 2 },
    encoding: {
      ...position,
      x2: { field: "x2" },
      y2: { field: "y2" },
      color,
      fillOpacity: { field: "opacity", type: "quantitative", scale: null },
      stroke: { field: "outline", type: "nominal", scale: null },
    },
  };
  return {
    height: 280,
    params: [param, markNames.param],
    layer: [
      ...(areas.length ? [areaLayer] : []),
      ...bands,
      ...layerOf(area, ({ filled, style }) => filled === true && style !== "steps"),
      ...layerOf({ ...area, interpolate: "step-before" }, ({ filled, style }) => filled === true && style === "steps"),
      ...guide,
      ...layerOf(line, ({ style }) => style === "line" || style === "line-and-dots"),
      ...layerOf({ ...line, interpolate: "step-before" }, ({ style }) => style === "steps"),
      ...layerOf({ type: "circle", size: 42, opacity: 1 }, ({ style }) => style === "line-and-dots"),
      ...layerOf({ type: "circle", size: dotCount > 300 ? 18 : 36, opacity: 0.6 }, ({ style }) => style === "dots"),
      ...(marks.length ? [markLayer] : []),
      // A chart that a live panel draws on may have nothing but its axes.
      ...(figure.series.length ? [] : [{ data: { values: [] }, mark: "point", encoding: position } as Layer]),
    ],
  };
}
