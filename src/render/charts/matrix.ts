import { formatNumber } from "../../core/format.ts";
import type { MatrixFigure } from "../../results/figure.ts";
import { outcomeOf } from "../outcomes.ts";
import { estimatedEms } from "../text-width.ts";
import type { Chart } from "./theme.ts";
import { FONT_SIZE, INK, MUTED, namedPlaces, outcomeColour, PAPER, seriesColour, WIDTH } from "./theme.ts";
import type { ChartWords } from "./words.ts";

const LONGEST_LABEL = 110;

export function matrixChart({ labels, cells, positive }: MatrixFigure, locale: ChartWords): Chart {
  const labelWidth = Math.min(LONGEST_LABEL, Math.max(...labels.map((label) => estimatedEms(label) * FONT_SIZE)));
  const cellWidth = (WIDTH - labelWidth - 45) / labels.length;
  const countsOf = (write: (count: number) => string): string[][] => cells.map((row) => row.map(write));
  const widest = (texts: string[][]): number => Math.max(...texts.flat().map(estimatedEms));
  const inFull = countsOf((count) => formatNumber(count, "count"));
  const counts = widest(inFull) * 11 < cellWidth - 4 ? inFull : countsOf((count) => compact(count, locale.grammar.tag));
  const values = cells.flatMap((row, actual) => {
    const total = row.reduce((sofar, count) => sofar + count, 0) || 1;
    return row.map((count, predicted) => {
      const outcome = positive === undefined ? undefined : outcomeOf(actual === positive, predicted === positive);
      return {
        actual,
        predicted,
        count: counts[actual][predicted],
        outcome: outcome?.toUpperCase() ?? "",
        fill: outcome ? outcomeColour(outcome) : seriesColour(actual === predicted ? 0 : 1),
        // Light enough for the same ink to be read on every cell.
        opacity: count ? 0.1 + (0.45 * count) / total : 0.03,
        ink: count ? INK : MUTED,
      };
    });
  });
  const names = namedPlaces("classNames", labels, LONGEST_LABEL);
  const side = (field: string, title: string, axis: object = {}) =>
    ({
      field,
      type: "ordinal",
      scale: { domain: names.domain },
      axis: {
        title,
        labelExpr: names.labelExpr,
        labelColor: INK,

        tickCount: labels.length,
        ...axis,
      },
    }) as const;
  const isNamed = positive !== undefined;
  const fontSize = Math.min(isNamed ? 22 : 16, (cellWidth - 4) / widest(counts));
  const ink = { field: "ink", type: "nominal", scale: null } as const;
  return {
    height: labels.length * Math.min(isNamed ? 104 : 64, Math.max(26, cellWidth * 0.8)),
    params: [names.param],
    data: { values },
    encoding: {
      x: side("predicted", locale.matrix.predicted, {
        orient: "top",
        ...(labelWidth > cellWidth - 6 ? { labelAngle: -45, labelAlign: "left" } : { labelAngle: 0 }),
      }),
      y: side("actual", locale.matrix.actual),
    },
    layer: [
      {
        mark: { type: "rect", stroke: PAPER, strokeWidth: 3, cornerRadius: 4 },
        encoding: {
          fill: { field: "fill", type: "nominal", scale: null },
          fillOpacity: { field: "opacity", type: "quantitative", scale: null },
        },
      },
      { mark: { type: "text", fontSize, dy: isNamed ? 9 : 0 }, encoding: { text: { field: "count" }, color: ink } },
      ...(isNamed
        ? [{ mark: { type: "text", dy: -16, fontWeight: 700 }, encoding: { text: { field: "outcome" } } } as const]
        : []),
    ],
  };
}

function compact(count: number, lang: string): string {
  return new Intl.NumberFormat(lang, { notation: "compact", maximumSignificantDigits: count < 1000 ? 3 : 2 }).format(
    count,
  );
}
