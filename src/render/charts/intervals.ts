import { extraDigits, formatNumber, formatSigned } from "../../core/format.ts";
import type { IntervalsFigure } from "../../results/figure.ts";
import { estimatedEms } from "../text-width.ts";
import type { Chart, Layer } from "./theme.ts";
import { FONT_SIZE, GUIDE_LINE, INK, MUTED, namedPlaces, quantitative, seriesColour } from "./theme.ts";
import type { ChartWords } from "./words.ts";

const TONES = { better: seriesColour(0), worse: seriesColour(1), unclear: MUTED };

export function intervalsChart({ rows, axis, guide, isSigned }: IntervalsFigure, locale: ChartWords): Chart {
  const extra = extraDigits(
    rows.flatMap(({ value }) => value ?? []),
    axis.format,
  );
  const values = rows.map(({ value, interval, tone = "unclear", format = axis.format }, row) => ({
    row,
    value,
    low: interval?.[0] ?? value,
    high: interval?.[1] ?? value,
    colour: TONES[tone],
    label:
      value === null
        ? locale.charts.undefined
        : (isSigned ? formatSigned : formatNumber)(value, format, Math.max(extra, extraDigits(interval ?? [], format))),
  }));
  const names = namedPlaces(
    "rowNames",
    rows.map(({ label }) => label),
  );
  const x = quantitative("value", axis);
  const y = {
    field: "row",
    type: "ordinal",
    scale: { domain: names.domain },
    axis: {
      title: null,
      labelExpr: names.labelExpr,
      labelColor: INK,

      labelPadding: 10,
      tickCount: rows.length,
    },
  } as const;
  const color = { field: "colour", type: "nominal", scale: null } as const;
  const labelWidth = Math.max(0, ...values.map(({ label }) => estimatedEms(label) * FONT_SIZE));
  const guideLayer: Layer = {
    data: { values: [{ value: guide }] },
    mark: { type: "rule", ...GUIDE_LINE, color: INK },
    encoding: { x },
  };
  return {
    height: Math.max(2, rows.length) * 26,
    params: [names.param],
    data: { values },
    layer: [
      ...(guide === undefined ? [] : [guideLayer]),
      {
        mark: { type: "rule", strokeWidth: 2.5, strokeCap: "round" },
        encoding: { y, x: { ...x, field: "low" }, x2: { field: "high" }, color },
      },
      { mark: { type: "circle", size: 90, opacity: 1 }, encoding: { y, x, color } },
      {
        mark: { type: "text", align: "right", x: "width", dx: labelWidth + 10 },
        encoding: { y, text: { field: "label" } },
      },
    ],
  };
}
