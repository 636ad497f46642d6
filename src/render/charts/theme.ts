import type { Config, TopLevelSpec } from "vega-lite";
import type { Axis } from "../../results/figure.ts";
import { shortLabels } from "../short-labels.ts";
import { estimatedEms } from "../text-width.ts";
import type { ChartWords } from "./words.ts";

export const WIDTH = 420;
const PADDING = 4;
export const FONT_SIZE = 13;
export const FONT = '"Source Sans 3", system-ui, sans-serif';
/** In pixels: the most room that the name of a row or of a series gets. */
export const LABEL_WIDTH = 165;

// The page sets these variables for its light and dark looks.
export const INK = "var(--ink)";
export const MUTED = "var(--muted)";
export const PAPER = "var(--paper)";
const GRID = "var(--rule)";
/** Okabe and Ito's palette, which colour-blind readers can tell apart, and four more. */
const SERIES = [
  "#0072b2",
  "#d55e00",
  "#009e73",
  "#cc79a7",
  "#e69f00",
  "#56b4e9",
  "#59626d",
  "#7a5c00",
  "#6a3dbd",
  "#a3123a",
  "#8db600",
  "#00c2b8",
];
const GOLDEN_ANGLE = 137.5;
const OUTCOMES = { tp: "#0065a0", fp: "#b04700", fn: "#96398a", tn: "#00704f" };
const LIGHT: Record<string, string> = {
  ink: "#1d232a",
  muted: "#59626d",
  paper: "#ffffff",
  rule: "#e2e5e9",
  ...Object.fromEntries(SERIES.map((colour, index) => [`series-${index + 1}`, colour])),
  ...OUTCOMES,
};

/** For a saved chart: outside the page nothing sets the variables, and many programs cannot read them at all. */
export function lightColour(colour: string): string {
  return colour.replace(/^var\(--([\w-]+)\)$/, (variable, name) =>
    Object.hasOwn(LIGHT, name) ? LIGHT[name] : variable,
  );
}

export function seriesColour(index: number): string {
  if (index < SERIES.length) return `var(--series-${index + 1})`;
  return `hsl(${(index * GOLDEN_ANGLE) % 360}, 60%, ${index % 2 ? 42 : 58}%)`;
}

export function outcomeColour(outcome: keyof typeof OUTCOMES): string {
  return `var(--${outcome})`;
}

export const CONFIG: Config = {
  font: FONT,
  background: "transparent",
  padding: PADDING,
  // The figure's description stands for the whole chart; a label on every mark would only be noise.
  aria: false,
  view: { stroke: null },
  axis: {
    labelColor: MUTED,
    labelFontSize: FONT_SIZE,
    labelPadding: 5,
    titleColor: INK,
    titleFontSize: FONT_SIZE,
    titleFontWeight: 600,
    titlePadding: 8,
    labelLimit: 0,
    gridColor: GRID,
    domain: false,
    ticks: false,
    tickCount: 5,
  },
  legend: {
    orient: "top",
    direction: "horizontal",
    title: null,
    offset: 8,
    columnPadding: 14,
    labelLimit: 0,
    labelColor: INK,
    labelFontSize: FONT_SIZE,
    symbolOpacity: 1,
    symbolSize: 90,
    // Stacks two legends. Vega-Lite passes this on to Vega, though its types leave it out.
    ...({ layout: { top: { direction: "vertical", margin: 4 } } } as object),
  },
  text: { color: INK, fontSize: FONT_SIZE },
};

export function quantitative(field: string, axis: Axis, startsAtZero = axis.startsAtZero ?? false) {
  const { title, format, domain, scale, isWhole } = axis;
  const points = format === "points" ? { labelExpr: "replace(datum.label, '%', '')" } : {};
  // The format gives every tick the largest one's prefix, and so "0k".
  const zero = format === "count" ? { labelExpr: "datum.value ? datum.label : '0'" } : {};
  const ticks =
    scale === "log"
      ? { labelExpr: "format(datum.value, ',~g')", values: domain && logTicks(domain), tickCount: 10 }
      : {};
  return {
    field,
    type: "quantitative",
    scale: { domain, type: scale, zero: scale ? undefined : startsAtZero, nice: !domain },
    axis: {
      title,
      format: format === "percent" || format === "points" ? "%" : format === "count" ? "~s" : undefined,
      labelFlush: true,
      ...(isWhole ? { tickMinStep: 1, format: "d" } : {}),
      ...points,
      ...zero,
      ...ticks,
    },
  } as const;
}

/** An axis of dates, labelled as finely as suits a span of this many milliseconds. */
export function dates(field: string, { title }: Axis, span: number, locale: ChartWords) {
  const days = span / 86_400_000;
  const format =
    locale.charts.dates[days > 1500 ? "years" : days > 130 ? "months" : days > 4 || !days ? "days" : "hours"];
  return {
    field,
    type: "temporal",
    scale: { type: "utc" },
    axis: { title, format, labelFlush: true, labelOverlap: true, labelSeparation: 8 },
  } as const;
}

function logTicks([lowest, highest]: [number, number]): number[] {
  const base = highest / lowest <= 256 ? 2 : 10;
  const exponent = (value: number): number => Math.log(value) / Math.log(base);
  const first = Math.ceil(exponent(lowest) - 1e-9);
  return Array.from({ length: Math.floor(exponent(highest) + 1e-9) - first + 1 }, (_, step) => base ** (first + step));
}

/**
 * Names for a field that holds places in a list. Users' text then reaches Vega only as a parameter's value: never as a
 * field name, an object key or part of an expression. Names wider than `width` are shortened.
 */
export function namedPlaces(parameter: string, names: string[], width = LABEL_WIDTH) {
  return {
    param: { name: parameter, value: shortLabels(names, width / FONT_SIZE) },
    domain: [...names.keys()],
    labelExpr: `${parameter}[datum.value]`,
  };
}

export function legendColumns(names: string[]): number {
  const widths = names.map((name) => Math.min(LABEL_WIDTH, estimatedEms(name) * FONT_SIZE) + 32);
  const room = WIDTH - 70;
  return widths.reduce((total, width) => total + width, 0) <= room
    ? names.length
    : Math.max(1, Math.floor(room / Math.max(...widths)));
}

/** Colours by the field `series`, with a legend where there are several. */
export function seriesColours(names: string[], symbolType: "stroke" | "square" | "circle") {
  const { param, domain, labelExpr } = namedPlaces("seriesNames", names);
  const legend = {
    labelExpr,
    symbolType,
    symbolStrokeWidth: symbolType === "stroke" ? 3 : 0,
    columns: legendColumns(names),
  };
  return {
    param,
    color: {
      field: "series",
      type: "nominal",
      scale: { domain, range: domain.map(seriesColour) },
      legend: names.length > 1 ? legend : null,
    },
  } as const;
}

export const GUIDE_LINE = { color: MUTED, strokeDash: [4, 4], strokeWidth: 1 };

export type Chart = Extract<TopLevelSpec, { layer: unknown }>;

export type Layer = Chart["layer"][number];
