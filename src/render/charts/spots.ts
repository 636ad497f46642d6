import { extraDigits, type Format, formatDate, formatNumber, formatSigned } from "../../core/format.ts";
import type {
  Axis,
  Bar,
  ChartFigure,
  HeatMapFigure,
  HistogramFigure,
  MatrixFigure,
  PlotFigure,
  Point,
} from "../../results/figure.ts";
import { outcomeOf } from "../outcomes.ts";
import { type Frame, toPixels } from "./frame.ts";
import type { ChartWords } from "./words.ts";

/** A place on a chart that can be pointed at, and what its tooltip says. */
export interface Spot {
  /** Its middle, in the SVG's coordinates. */
  at: Point;
  /** The width and height of a cell, a row or a bin. A point has none. */
  size?: Point;
  title: string;
  /** With `series`, a line has that series' colour. */
  lines: { name: string; value: string; series?: number }[];
}

export function spotsOf(figure: ChartFigure, frame: Frame, locale: ChartWords): Spot[] {
  switch (figure.kind) {
    case "plot":
      return plotSpots(figure, frame, locale);
    case "histogram":
      return binSpots(figure, frame, locale);
    case "trend":
      return figure.points.map(([place, value, ...ends]) => ({
        ...cellOf(frame, [place, 0], [figure.labels.length, 1]),
        title: locale.grammar.series([figure.labels[place], figure.dates[place]].filter(Boolean)),
        lines: [
          {
            name: figure.axis.title,
            value: barText({ value, interval: ends.length ? (ends as Point) : undefined }, figure.axis.format, locale),
          },
        ],
      }));
    case "matrix":
      return cellSpots(figure, frame, locale);
    case "heat-map":
      return heatSpots(figure, frame, locale);
    case "bars":
      return figure.categories.map((title, row) => ({
        ...cellOf(frame, [0, row], [1, figure.categories.length]),
        title,
        lines: figure.series.map(({ name, bars }, series) => ({
          name,
          series,
          value: barText(bars[row], figure.axis.format, locale),
        })),
      }));
    case "intervals":
      return figure.rows.map(({ label, format = figure.axis.format, ...bar }, row) => ({
        ...cellOf(frame, [0, row], [1, figure.rows.length]),
        title: label,
        lines: [
          {
            name: figure.axis.title,
            value: barText(bar, format, locale, figure.isSigned ? formatSigned : formatNumber),
          },
        ],
      }));
  }
}

function plotSpots(figure: PlotFigure, frame: Frame, { grammar }: ChartWords): Spot[] {
  const { x, y, series: all, marks = [] } = figure;
  const spot = (title: string, point: Point): Spot => ({
    at: toPixels(frame, figure, point),
    title,
    lines: [x, y].map((axis, side) => ({
      name: axis.title,
      value: plotted(point[side], axis, side ? frame.y : frame.x),
    })),
  });
  const across = all.map(({ points }) => points.map(([value]) => value).join());
  const isShared = all.length > 1 && across.every((own) => own === across[0]) && all[0].style !== "dots";
  const points = all.flatMap(({ name, points: own }) =>
    own.map((point, index): Spot => {
      if (!isShared) return spot(name, point);
      const lines = all.map((other, series) => ({
        name: other.name,
        series,
        value: plotted(other.points[index][1], y, frame.y),
      }));
      return {
        at: toPixels(frame, figure, point),
        title: grammar.labelled(x.title, plotted(point[0], x, frame.x)),
        lines,
      };
    }),
  );
  return [...marks.map(({ name, at }) => spot(name, at)), ...points];
}

function binSpots(figure: HistogramFigure, frame: Frame, locale: ChartWords): Spot[] {
  const { edges, x, y } = figure;
  return edges.slice(1).map((end, bin) => {
    const [left, right] = [edges[bin], end].map((edge) => toPixels(frame, figure, [edge, 0])[0]);
    const ends = [edges[bin], end].map((edge) => Number(edge.toPrecision(12))) as Point;
    return {
      at: [(left + right) / 2, frame.height / 2],
      size: [right - left, frame.height],
      title: locale.grammar.labelled(x.title, locale.grammar.interval(ends, x.format)),
      lines: figure.series.map(({ name, heights }, series) => ({
        name,
        series,
        value: formatNumber(heights[bin], y.format),
      })),
    };
  });
}

function cellSpots({ labels, cells, positive }: MatrixFigure, frame: Frame, { charts: words }: ChartWords): Spot[] {
  return cells.flatMap((row, actual) => {
    const total = row.reduce((sofar, count) => sofar + count, 0);
    return row.map((count, predicted) => ({
      ...cellOf(frame, [predicted, actual], [labels.length, labels.length]),
      title:
        actual === predicted
          ? words.correct({ label: labels[actual] })
          : words.confused({ actual: labels[actual], predicted: labels[predicted] }),
      lines: [
        {
          name:
            positive === undefined ? words.count : outcomeOf(actual === positive, predicted === positive).toUpperCase(),
          value: formatNumber(count, "count"),
        },
        ...(total ? [{ name: words.shareOfRow, value: formatNumber(count / total, "percent") }] : []),
      ],
    }));
  });
}

function heatSpots({ rows, columns, cells, axis }: HeatMapFigure, frame: Frame, locale: ChartWords): Spot[] {
  return cells.flatMap((own, row) =>
    own.map((cell, column) => ({
      ...cellOf(frame, [column, row], [own.length, cells.length]),
      title: `${rows.labels[row]} × ${columns.labels[column]}`,
      lines: [
        { name: axis.title, value: barText(cell, axis.format, locale) },
        { name: locale.charts.count, value: formatNumber(cell.count, "count") },
      ],
    })),
  );
}

function cellOf(frame: Frame, [column, row]: Point, [columns, rows]: Point): Pick<Spot, "at" | "size"> {
  const [width, height] = [frame.width / columns, frame.height / rows];
  return { at: [(column + 0.5) * width, (row + 0.5) * height], size: [width, height] };
}

function barText({ value, interval }: Bar, format: Format, locale: ChartWords, write = formatNumber): string {
  if (value === null) return locale.charts.undefined;
  const text = write(value, format, extraDigits(interval ?? [], format));
  return interval ? locale.grammar.aside(text, locale.grammar.interval(interval, format, write)) : text;
}

/** A plot's points are rounded already. Shown as finely as a table's numbers, their last digit could differ from those. */
function plotted(value: number, { format, isDate }: Axis, [start, end]: Point): string {
  if (isDate) return formatDate(value);
  const isScaled = format !== "count" && format !== "quantity";
  // On an axis from 48.85 to 48.86, points a fiftieth of the way apart must read differently.
  const extra = extraDigits([end, end - (end - start) / 50], format);
  const rough = Number(value.toPrecision((isScaled ? 3 : 4) + extra + (isScaled && extra ? 1 : 0)));
  // What is not perfect must not look it.
  const shown = Math.abs(rough) === 1 ? value : rough;
  const text = formatNumber(shown, format, extra);
  return (shown === value ? "" : "≈ ") + (isScaled ? text.replace(/\.?0+(?=\D*$)/, "") : text);
}

/** The spot under the pointer, or the nearest point within reach. The earlier wins a near tie, so marks come first. */
export function spotAt(spots: Spot[], [x, y]: Point): Spot | undefined {
  let [nearest, least]: [Spot | undefined, number] = [undefined, 40];
  for (const spot of spots) {
    const [across, down] = [Math.abs(x - spot.at[0]), Math.abs(y - spot.at[1])];
    if (spot.size && across <= spot.size[0] / 2 && down <= spot.size[1] / 2) return spot;
    if (!spot.size && Math.hypot(across, down) < least - 1) [nearest, least] = [spot, Math.hypot(across, down)];
  }
  return nearest;
}
