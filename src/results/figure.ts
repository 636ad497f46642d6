import type { Format } from "../core/format.ts";

/** What a chart or table shows, as plain data. Tasks make figures; render/ decides how they look. */
export type Figure = ChartFigure | TableFigure | MarkedTextFigure;
export type ChartFigure =
  PlotFigure | BarsFigure | HistogramFigure | IntervalsFigure | MatrixFigure | TrendFigure | HeatMapFigure;

interface Captioned {
  /** Unique in its run. Authors place the figure with `<Chart id="…" />`. */
  id: string;
  title: string;
  /** What the figure shows on this run, in words: the caption, and the text for those who cannot see it. */
  description: string;
}

export interface Axis {
  title: string;
  format: Format;
  domain?: [number, number];
  scale?: "log";
  startsAtZero?: boolean;
  /** It has no ticks between whole numbers. */
  isWhole?: boolean;
  /** Its values are milliseconds since 1970, in UTC. */
  isDate?: boolean;
}

export type Point = [x: number, y: number];

export interface Series {
  name: string;
  points: Point[];
  /** `steps` holds each y back to the previous x, as a precision–recall curve does. */
  style: "line" | "steps" | "dots" | "line-and-dots";
  filled?: boolean;
}

export interface PlotFigure extends Captioned {
  kind: "plot";
  x: Axis;
  y: Axis;
  series: Series[];
  /** Single points to call out, named in the legend. With `series`, a mark has that series' colour. */
  marks?: { name: string; at: Point; series?: number }[];
  /** Rectangles under the series, each in the colour of the series of that place: the bins of a dense scatter, or boxes. */
  areas?: { x: [number, number]; y: [number, number]; series: number; opacity: number; outlined?: boolean }[];
  /** Shaded ranges under the series, each in the colour of the series of that place. */
  bands?: { series: number; points: [x: number, low: number, high: number][] }[];
  /** A dashed line to compare with, such as chance. The description says what it is. */
  guide?: [Point, Point];
  /** The caption under which several runs' first series share one chart. Without it they are not overlaid. */
  overlay?: string;
}

export interface Bar {
  value: number | null;
  interval?: [number, number];
}

export interface BarsFigure extends Captioned {
  kind: "bars";
  axis: Axis;
  categories: string[];
  /** Each has one bar per category. */
  series: { name: string; bars: Bar[] }[];
  guide?: number;
}

export interface HistogramFigure extends Captioned {
  kind: "histogram";
  x: Axis;
  y: Axis;
  /** One more than the heights. */
  edges: number[];
  series: { name: string; heights: number[] }[];
  guide?: number;
}

/** Estimates with their intervals, one to a row. */
export interface IntervalsFigure extends Captioned {
  kind: "intervals";
  axis: Axis;
  rows: (Bar & { label: string; tone?: "better" | "worse" | "unclear"; format?: Format })[];
  guide?: number;
  /** The values are changes, and show their plus sign. */
  isSigned?: boolean;
}

/** One metric over a series of releases or periods, which are evenly spaced. */
export interface TrendFigure extends Captioned {
  kind: "trend";
  axis: Axis;
  labels: string[];
  dates: string[];
  /** Each is a release's index, its value, and the ends of its interval if it has one. */
  points: number[][];
  /** The indices of the releases before which the line breaks. */
  breaks: number[];
  /** The gates' bounds. */
  bounds: number[];
  /** The indices of the points to call out, and of the periods that have no truth. */
  marked?: number[];
  shaded?: number[];
  /** For each period, the value that noise alone stays under. */
  noise?: number[];
  /** The points are drawn as bars, each of them solid up to this value. */
  bars?: number[];
}

export interface MatrixFigure extends Captioned {
  kind: "matrix";
  labels: string[];
  /** `cells[actual][predicted]` */
  cells: number[][];
  /** With two labels, the one that names the four cells TP, FN, FP and TN. */
  positive?: number;
}

/** One metric for each combination of two columns. */
export interface HeatMapFigure extends Captioned {
  kind: "heat-map";
  axis: Axis;
  rows: { title: string; labels: string[] };
  columns: { title: string; labels: string[] };
  /** `cells[row][column]`. `shade` runs from −1, much worse than the whole, to 1, much better. */
  cells: (Bar & { count: number; shade: number; isWorse: boolean })[][];
}

export interface TableFigure extends Captioned {
  kind: "table";
  /** A column without a format holds text. */
  columns: { title: string; format?: Format }[];
  rows: (string | number | null)[][];
  /** For a table whose rows are examples. */
  examples?: ExampleLayout;
}

/** The longest list that a reader can open. */
export const MOST_EXAMPLES = 200;

export interface ExampleLayout {
  /** How many of the last columns are the user's own, from `show`. */
  shown: number;
  /** Each takes the next `size` rows. `cell` is a `cellName`. */
  groups: { title?: string; cell?: string; size: number }[];
  startsClosed?: boolean;
  /** The places of the columns that hold the baseline's text. The run's follows each, and their differences are marked. */
  compared?: number[];
  /** How many there are, of which `rows` are the first. */
  total?: number;
  /** The rows that follow, which a reader may open. They are never in metrics.json. */
  more?: TableFigure["rows"];
  /** A data URI for each row that has a picture. Only where a site is built, and never in its metrics.json. */
  thumbnails?: (string | null)[];
}

/** What a cell of a confusion matrix is called, in a chart of bars and among the examples. */
export function cellName(actual: string, predicted: string): string {
  return `${actual} → ${predicted}`;
}

export type MarkTone = "match" | "changed" | "shifted" | "missing" | "extra";

export interface TextPiece {
  text: string;
  tone?: MarkTone;
  /** A few letters beside the text, such as an entity's type. */
  note?: string;
}

export interface Passage {
  title?: string;
  lines: { label: string; pieces: TextPiece[] }[];
  /** The lines have equally many pieces, which stand above each other. */
  isAligned?: boolean;
}

/** Sentences with some of their words marked. */
export interface MarkedTextFigure extends Captioned {
  kind: "marked-text";
  passages: Passage[];
  legend: Partial<Record<MarkTone, string>>;
}

export function isChart(figure: Figure): figure is ChartFigure {
  return figure.kind !== "table" && figure.kind !== "marked-text";
}

export function isExampleTable(figure: Figure): figure is TableFigure {
  return figure.kind === "table" && figure.examples !== undefined;
}

/** Five significant digits are finer than any chart, and keep metrics.json small. */
export function plotPoint(x: number, y: number): Point {
  return [Number(x.toPrecision(5)), Number(y.toPrecision(5))];
}

/** The points that an x axis has a place for. A logarithmic one has none for those before its start. */
export function onAxis(points: Point[], { scale, domain }: Axis): Point[] {
  return scale && domain ? points.filter(([x]) => x >= domain[0]) : points;
}
