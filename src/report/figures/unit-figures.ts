// Charts of formulas over each unit's values, for any declared task.
import { InputError } from "../../core/errors.ts";
import type { Format } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { FigureDeclaration, OfRun, RunContext } from "../../engine/declaration.ts";
import { inRun } from "../../engine/declaration.ts";
import type { Totals } from "../../engine/totals.ts";
import type { Axis, Point, Series } from "../../results/figure.ts";
import { plotPoint } from "../../results/figure.ts";
import type { Run } from "../../results/report.ts";
import { Span } from "../../stats/span.ts";
import { cloudOf, heightsOf, spanOf, trendOf } from "./binning.ts";

const CELLS_ACROSS = 40;
/** With fewer rows, the mean of a tenth of them is mostly noise. */
const FEWEST_FOR_TREND = 100;
const PERCENTILES = Array.from({ length: 100 }, (_, percent) => percent / 100);

interface Caption {
  title: string;
  description: OfRun<string>;
}

/** A formula over each unit's values, and the title of its axis. */
interface Channel {
  value: string;
  title: string;
  format?: Format;
}

function axisOf({ title, format = "quantity" }: Omit<Channel, "value">, domain?: Axis["domain"]): Axis {
  return { title, format, domain };
}

/** A plugin is not type-checked. */
function checkChannels(figure: string, options: object, ...keys: string[]): void {
  const lacking = keys.find((key) => typeof Object(options)[key]?.value !== "string");
  if (lacking === undefined) return;
  throw new InputError(
    `${figure}() has no \`${lacking}\`.`,
    `Give it as ${lacking}: { value: "FORMULA", title: "TITLE" }.`,
  );
}

/** A figure in two steps: its passes over the units, and the chart of what they give. */
export function figureOf<Data>(
  passes: (totals: Totals) => Data,
  chartOf: (data: Data, context: RunContext) => ReturnType<FigureDeclaration>,
): FigureDeclaration {
  return Object.assign((context: RunContext) => chartOf(passes(context.totals), context), { passes });
}

function offChart(weight: number, { locale }: RunContext): string {
  return weight ? locale.figures.offChart({ rows: weight }) : "";
}

/**
 * A dot for each unit, or shaded cells where there are many. The dashed `guide` is the diagonal of two equal axes, or
 * the line at 0. With `trend`, a line of that name goes through the means of `y`.
 */
export function density(
  options: Caption & { x: Channel; y: Channel; guide?: "diagonal" | "zero"; trend?: string },
): FigureDeclaration {
  checkChannels("density", options, "x", "y");
  const { title, guide, trend } = options;
  const passes = (totals: Totals) => {
    const both = guide === "diagonal" && spanOf(totals, [options.x.value, options.y.value], CELLS_ACROSS);
    const x = { ...options.x, span: both || spanOf(totals, [options.x.value], CELLS_ACROSS) };
    const y = { ...options.y, span: both || spanOf(totals, [options.y.value], CELLS_ACROSS, guide ? [0] : []) };
    const means = trend && totals.total >= FEWEST_FOR_TREND && trendOf(totals, x, y);
    return { x, y, means, ...cloudOf(totals, x, y) };
  };
  return figureOf(passes, ({ x, y, means, points, areas, outside }, context) => {
    const { locale } = context;
    const series: Series[] = [{ name: locale.figures.rows, style: "dots", points }];
    if (trend && means) series.push({ name: trend, style: "line-and-dots", points: means });
    const key = areas ? locale.figures.cells : locale.figures.dots;
    return {
      kind: "plot",
      title,
      description: paragraph(inRun(options.description, context), key, offChart(outside, context)),
      x: axisOf(x, x.span.domain()),
      y: axisOf(y, y.span.domain()),
      series,
      areas,
      guide: guide && (x.span.domain().map((end) => [end, guide === "diagonal" ? end : 0]) as [Point, Point]),
    };
  });
}

/** The mean of `y` in up to ten groups along `x`, beside a dashed line at `metric`. Nothing, where that has no value. */
export function groupMeans(
  options: Caption & { x: Channel; y: Channel; name: string; metric: string },
): FigureDeclaration {
  checkChannels("groupMeans", options, "x", "y");
  const { title, x, y, name, metric } = options;
  const passes = (totals: Totals): Point[] =>
    trendOf(totals, { ...x, span: new Span(...totals.extent(x.value), CELLS_ACROSS) }, y);
  // Not by `figureOf`, which would make the pass for a chart that is not drawn.
  const figure: FigureDeclaration = (context) => {
    const overall = context.run.metrics[metric].value;
    if (overall === null) return undefined;
    const points = passes(context.totals);
    const heights = [0, overall, ...points.map(([, mean]) => mean)];
    return {
      kind: "plot",
      title,
      description: inRun(options.description, context),
      x: axisOf(x),
      y: axisOf(y, [Math.min(...heights) * 1.08, Math.max(...heights) * 1.08 || 1]),
      series: [{ name, style: "line-and-dots", points }],
      guide: [
        [points[0][0], overall],
        [points[points.length - 1][0], overall],
      ],
    };
  };
  return Object.assign(figure, { passes });
}

/** The share of the units in each bin. The dashed `guide` is always on the chart. */
export function histogram(options: Caption & { x: Channel; guide?: number }): FigureDeclaration {
  checkChannels("histogram", options, "x");
  const { title, x, guide } = options;
  const passes = (totals: Totals) => {
    const bins = Math.min(50, Math.max(8, 1.5 * Math.sqrt(totals.total)));
    const span = spanOf(totals, [x.value], bins, guide === undefined ? [] : [guide]);
    return { span, ...heightsOf(totals, { ...x, span }) };
  };
  return figureOf(passes, ({ span, heights, outside }, context) => {
    const { locale } = context;
    return {
      kind: "histogram",
      title,
      description: paragraph(inRun(options.description, context), offChart(outside, context)),
      x: axisOf(x),
      y: { title: locale.figures.shareOfRows, format: "percent" },
      edges: Array.from({ length: span.bins + 1 }, (_, bin) => span.edge(bin)),
      series: [{ name: locale.figures.rows, heights }],
      guide,
    };
  });
}

/** The share of the units within each size of `x`, up to 99%. With `overlay`, several runs share a chart under that caption. */
export function cumulative(options: Caption & { x: Channel; yTitle: string; overlay?: string }): FigureDeclaration {
  checkChannels("cumulative", options, "x");
  const { title, x, yTitle, overlay } = options;
  const passes = (totals: Totals): number[] => totals.quantiles(x.value, PERCENTILES);
  return figureOf(passes, (sizes, context) => {
    const { locale } = context;
    const points = sizes.map((size, index) => plotPoint(size, PERCENTILES[index]));
    const description = inRun(options.description, context);
    return {
      kind: "plot",
      title,
      description,
      x: axisOf(x),
      y: { title: yTitle, format: "percent", domain: [0, 1] },
      series: [{ name: locale.figures.rows, style: "line", points: [[Math.min(0, points[0][0]), 0], ...points] }],
      marks: [{ name: locale.figures.median, at: points[PERCENTILES.indexOf(0.5)], series: 0 }],
      overlay: overlay && paragraph(overlay, description),
    };
  });
}

/** Metrics on one scale as bars with their intervals, beside the dummy's if there is one. `metrics` gives each id its label. */
export function metricBars(
  options: Caption & { metrics: Record<string, string>; axis: Omit<Channel, "value"> },
): FigureDeclaration {
  const { title, metrics, axis } = options;
  return (context) => {
    const { run, locale } = context;
    const sides: { name: string; metrics: Run["metrics"] }[] = [
      { name: locale.figures.thisRun, metrics: run.metrics },
      ...(run.trivial ? [run.trivial] : []),
    ];
    return {
      kind: "bars",
      title,
      description: inRun(options.description, context),
      axis: axisOf(axis),
      categories: Object.values(metrics),
      series: sides.map(({ name, metrics: own }) => ({
        name,
        bars: Object.keys(metrics).map((id) => ({ value: own[id].value, interval: own[id].interval })),
      })),
    };
  };
}
