import type { TrendFigure } from "../../results/figure.ts";
import { estimatedEms } from "../text-width.ts";
import type { Chart, Layer } from "./theme.ts";
import { FONT_SIZE, GUIDE_LINE, MUTED, namedPlaces, quantitative, seriesColour } from "./theme.ts";

const MOST_DOTS = 60;
/** Each is then about four pixels wide. */
const MOST_STRETCHES = 80;
/** In pixels, for the labels under the plot. */
const LABEL_ROOM = 340;
const LONGEST_LABEL = 90;

export function trendChart(figure: TrendFigure): Chart {
  const { axis, labels, breaks, bounds, marked = [], shaded = [], noise = [], bars } = figure;
  const points = bars ? [] : figure.points;
  const values = trendSegments(points, breaks).flatMap((own, segment) =>
    thinned(own, Math.ceil(labels.length / MOST_STRETCHES)).map(([x, y, low = y, high = y]) => ({
      x,
      y,
      low,
      high,
      segment,
      isAlone: own.length === 1,
    })),
  );
  const names = namedPlaces("releaseNames", labels);
  const x = {
    ...({ field: "x", type: "quantitative" } as const),
    scale: { domain: [-0.5, labels.length - 0.5], nice: false, zero: false },
    axis: {
      title: null,
      values: labelledPlaces(labels),
      labelExpr: names.labelExpr,
      labelLimit: LONGEST_LABEL,
      labelFlush: false,
      labelOverlap: false,
      tickCount: labels.length,
      grid: false,
    },
  };
  const y = quantitative("y", axis);
  const color = seriesColour(0);
  const detail = { field: "segment", type: "nominal" } as const;
  const span = { x, y: { ...y, field: "low" }, y2: { field: "high" } };
  const layerOf = (rows: object[], mark: object, encoding: object): Layer[] =>
    rows.length ? [{ data: { values: rows }, mark, encoding } as Layer] : [];
  const alone = values.filter(({ isAlone }) => isAlone);
  const across = { x, x2: { field: "x2" } };
  const column = (place: number, width = 1): object => ({ x: place - width / 2, x2: place + width / 2 });
  const columns = (heights: number[], mark: object, width?: number): Layer[] =>
    layerOf(
      heights.flatMap((y, place) => (y ? { ...column(place, width), y, y2: 0 } : [])),
      { type: "rect", ...mark },
      { ...across, y, y2: { field: "y2" } },
    );
  const barWidth = labels.length > MOST_DOTS ? 1 : 0.8;
  const wholeBars = (bars ?? []).map((solid, place) => (figure.points[place][1] > solid ? figure.points[place][1] : 0));
  return {
    height: bars ? 130 : 190,
    params: [names.param],
    layer: [
      ...layerOf(
        shaded.map((place) => column(place)),
        { type: "rect", color: seriesColour(4), opacity: 0.16 },
        across,
      ),
      ...columns(noise, { color: MUTED, opacity: 0.25 }),
      ...columns(wholeBars, { color, opacity: 0.25 }, barWidth),
      ...columns(bars ?? [], { color, opacity: 0.85 }, barWidth),
      ...layerOf(values, { type: "area", color, opacity: 0.16 }, { ...span, detail }),
      ...layerOf(alone, { type: "rule", color, opacity: 0.16, strokeWidth: labels.length > MOST_DOTS ? 2 : 10 }, span),
      ...layerOf(
        breaks.map((place) => ({ x: place - 0.5 })),
        { type: "rule", color: MUTED, strokeDash: [2, 3] },
        { x },
      ),
      ...layerOf(
        bounds.map((bound) => ({ y: bound })),
        { type: "rule", ...GUIDE_LINE, color: seriesColour(1), strokeWidth: 1.5 },
        { y },
      ),
      ...layerOf(
        values,
        { type: "line", color, strokeWidth: labels.length > MOST_DOTS ? 1 : 2, strokeJoin: "round" },
        { x, y, detail },
      ),
      ...layerOf(labels.length > MOST_DOTS ? alone : values, { type: "circle", color, size: 42, opacity: 1 }, { x, y }),
      ...layerOf(
        points.filter(([place]) => marked.includes(place)).map(([x, y]) => ({ x, y })),
        { type: "circle", color: seriesColour(1), size: labels.length > MOST_DOTS ? 18 : 70, opacity: 1 },
        { x, y },
      ),
    ],
  };
}

/** The two ends, and the lowest and the highest of every `size` points, so that no peak or dip is lost. */
function thinned(points: number[][], size: number): number[][] {
  const kept = new Set([points[0], points[points.length - 1]]);
  for (let start = 0; start < points.length; start += size) {
    const byValue = points.slice(start, start + size).sort((first, second) => first[1] - second[1]);
    kept.add(byValue[0]).add(byValue[byValue.length - 1]);
  }
  return points.filter((point) => kept.has(point));
}

/** As many labels as fit, evenly spaced back from the last. */
function labelledPlaces(labels: string[]): number[] {
  const widest = labels.reduce((most, label) => Math.max(most, estimatedEms(label) * FONT_SIZE), 0);
  const step = Math.ceil((labels.length * (Math.min(widest, LONGEST_LABEL) + 10)) / LABEL_ROOM);
  return [...labels.keys()].filter((place) => (labels.length - 1 - place) % step === 0);
}

/** The stretches of a trend that are joined by a line. A release without a value interrupts it too. */
export function trendSegments(points: number[][], breaks: number[]): number[][][] {
  const starts = new Set(breaks);
  const segments: number[][][] = [];
  for (const [index, point] of points.entries()) {
    if (starts.has(point[0]) || points[index - 1]?.[0] !== point[0] - 1) segments.push([]);
    segments[segments.length - 1].push(point);
  }
  return segments;
}
