import { formatNumber } from "../../core/format.ts";
import type { HeatMapFigure } from "../../results/figure.ts";
import { estimatedEms } from "../text-width.ts";
import type { Chart } from "./theme.ts";
import { FONT_SIZE, INK, MUTED, namedPlaces, PAPER, seriesColour, WIDTH } from "./theme.ts";

const LONGEST_LABEL = 110;

export function heatMapChart({ rows, columns, cells, axis }: HeatMapFigure): Chart {
  const widest = (texts: string[]): number => Math.max(...texts.map(estimatedEms));
  const cellWidth = (WIDTH - Math.min(LONGEST_LABEL, widest(rows.labels) * FONT_SIZE) - 45) / columns.labels.length;
  const values = cells.flatMap((own, row) =>
    own.map(({ value, count, shade, isWorse }, column) => ({
      row,
      column,
      count: count ? `n = ${formatNumber(count, "count")}` : "",
      text: value === null ? "–" : formatNumber(value, axis.format) + (isWorse ? " ▼" : ""),
      fill: shade ? seriesColour(shade < 0 ? 1 : 0) : MUTED,
      // Light enough for the same ink to be read on every cell.
      opacity: 0.06 + 0.5 * Math.abs(shade),
    })),
  );
  const names = { row: namedPlaces("rowNames", rows.labels), column: namedPlaces("columnNames", columns.labels) };
  const side = (field: "row" | "column", title: string, own: object = {}) =>
    ({
      field,
      type: "ordinal",
      scale: { domain: names[field].domain },
      axis: {
        title,
        labelExpr: names[field].labelExpr,
        labelColor: INK,
        labelLimit: LONGEST_LABEL,
        tickCount: names[field].domain.length,
        ...own,
      },
    }) as const;
  const sizeFor = (field: "text" | "count", most: number): number =>
    Math.min(most, Math.floor((cellWidth - 6) / widest(values.map((value) => value[field]))));
  const slant =
    widest(columns.labels) * FONT_SIZE > cellWidth - 6 ? { labelAngle: -45, labelAlign: "left" } : { labelAngle: 0 };
  return {
    height: rows.labels.length * 46,
    params: [names.row.param, names.column.param],
    data: { values },
    encoding: { x: side("column", columns.title, { orient: "top", ...slant }), y: side("row", rows.title) },
    layer: [
      {
        mark: { type: "rect", stroke: PAPER, strokeWidth: 3, cornerRadius: 4 },
        encoding: {
          fill: { field: "fill", type: "nominal", scale: null },
          fillOpacity: { field: "opacity", type: "quantitative", scale: null },
        },
      },
      {
        mark: { type: "text", fontSize: sizeFor("text", 15), fontWeight: 600, dy: -7 },
        encoding: { text: { field: "text" } },
      },
      { mark: { type: "text", fontSize: sizeFor("count", 12), dy: 10 }, encoding: { text: { field: "count" } } },
    ],
  };
}
