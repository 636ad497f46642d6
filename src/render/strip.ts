// One result as a dot and its interval, on an axis of its own. A page may have hundreds, so Vega does not draw them.
import { extraDigits, formatNumber } from "../core/format.ts";
import type { Metric } from "../formula/metric.ts";
import type { Measurement } from "../results/report.ts";

export type Axis = [low: number, high: number];

/** The metric's whole range. An open end reaches 0 and these results. */
export function axisOf({ range }: Pick<Metric, "range">, shown: Measurement[]): Axis {
  return axisAround({ range }, [...shown, ...range.map((end) => ({ value: end ?? 0 }))]);
}

/** From a round number below these results and their intervals to one above, but no further than the metric can go. */
export function axisAround({ range: [lowest, highest] }: Pick<Metric, "range">, shown: Measurement[]): Axis {
  const values = shown.flatMap(({ value, interval = [] }) => (value === null ? [] : [value, ...interval]));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = 10 ** Math.floor(Math.log10(most - least || Math.abs(most) || 1)) / 2;
  const margin = most > least ? 0 : 1;
  const rounded = (steps: number): number => Number((steps * step).toPrecision(12));
  const [low, high] = [rounded(Math.floor(least / step) - margin), rounded(Math.ceil(most / step) + margin)];
  return [Math.max(low, Math.min(lowest ?? low, least)), Math.min(high, Math.max(highest ?? high, most))];
}

/** The numbers stand beside it, so it is hidden from screen readers. `others` become ticks. */
export function stripHtml(own: Measurement, { format }: Pick<Metric, "format">, axis: Axis, others: number[]): string {
  if (own.value === null) return "";
  const at = (value: number): number => Number(((100 * (value - axis[0])) / (axis[1] - axis[0])).toFixed(1));
  const [scale, unit] = format === "percent" ? [100, "%"] : [1, ""];
  const ends = axis.map((end) => scale * end);
  const [low, high] = ends.map((end) => formatNumber(end, "quantity", extraDigits(ends, "quantity")) + unit);
  const ticks = [...new Set(others.map(at))].map((x) => `M${x} 0v1`).join("");
  const [from, to] = own.interval?.map(at) ?? [];
  const marks = [
    '<line class="axis" x2="100%" y1="50%" y2="50%"/>',
    ticks && `<svg viewBox="0 0 100 1" preserveAspectRatio="none"><path d="${ticks}"/></svg>`,
    own.interval && `<line class="ends" x1="${from}%" x2="${to}%" y1="50%" y2="50%"/>`,
    `<circle cx="${at(own.value)}%" cy="50%" r="5"/>`,
  ];
  return `<span class="strip" aria-hidden="true" data-unsearched><span>${low}</span><svg>${marks.filter(Boolean).join("")}</svg><span>${high}</span></span>`;
}
