import { extraDigits, formatNumber } from "../../core/format.ts";
import type { BarsFigure } from "../../results/figure.ts";
import { estimatedEms } from "../text-width.ts";
import type { Chart, Layer } from "./theme.ts";
import { FONT_SIZE, GUIDE_LINE, INK, namedPlaces, quantitative, seriesColours } from "./theme.ts";
import type { ChartWords } from "./words.ts";

export function barsChart(figure: BarsFigure, locale: ChartWords): Chart {
  const extra = extraDigits(
    figure.series.flatMap(({ bars }) => bars.flatMap(({ value }) => value ?? [])),
    figure.axis.format,
  );
  const values = figure.series.flatMap(({ bars }, series) =>
    bars.map(({ value, interval }, category) => ({
      series,
      category,
      value: value ?? 0,
      low: interval?.[0],
      high: interval?.[1],
      label: value === null ? locale.charts.undefined : formatNumber(value, figure.axis.format, extra),
    })),
  );
  const categories = namedPlaces("categoryNames", figure.categories);
  const { param, color } = seriesColours(
    figure.series.map(({ name }) => name),
    "square",
  );
  const x = quantitative("value", figure.axis, true);
  const indices = [...figure.series.keys()];
  const rows = {
    y: {
      field: "category",
      type: "ordinal",
      scale: { domain: categories.domain, paddingInner: 0.3, paddingOuter: 0.15 },
      axis: {
        title: null,
        labelExpr: categories.labelExpr,
        labelColor: INK,

        labelPadding: 8,
        tickCount: figure.categories.length,
      },
    },
    yOffset: { field: "series", type: "nominal", scale: { domain: indices, paddingInner: 0.08 } },
  } as const;
  const labelWidth = Math.max(0, ...values.map(({ label }) => estimatedEms(label) * FONT_SIZE));
  const intervals: Layer = {
    data: { values: values.filter(({ low }) => low !== undefined) },
    mark: { type: "rule", color: INK, strokeWidth: 1.5, clip: true },
    encoding: { ...rows, x: { ...x, field: "low" }, x2: { field: "high" } },
  };
  const guide: Layer = {
    data: { values: [{ value: figure.guide }] },
    mark: { type: "rule", ...GUIDE_LINE, color: INK },
    encoding: { x },
  };
  const rowHeight = figure.series.length * (figure.categories.length > 6 ? 15 : 19) + 10;
  return {
    height: Math.max(1, figure.categories.length) * rowHeight,
    params: [param, categories.param],
    data: { values },
    layer: [
      {
        mark: { type: "bar", opacity: 0.85 },
        encoding: { ...rows, x: { ...x, stack: null }, color },
      },
      ...(values.some(({ low }) => low !== undefined) ? [intervals] : []),
      ...(figure.guide === undefined ? [] : [guide]),
      // The values stand in a column of their own, where no bar or interval can run into them.
      {
        mark: { type: "text", align: "right", x: "width", dx: labelWidth + 6 },
        encoding: { ...rows, text: { field: "label" } },
      },
    ],
  };
}
