import { supportedDigits } from "../../core/format.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Report, Run, Slice } from "../../results/report.ts";
import { definitionOf } from "../../results/report.ts";
import { sliceName } from "../../results/slices.ts";

/** A sentence on how a part of the data does against the whole run. */
export function shortfallText(
  report: Report,
  run: Run,
  conditions: string[],
  part: Pick<Slice, "count" | "metrics">,
  id: string,
  locale: Locale,
): string {
  const { breakdown: words, grammar } = locale;
  const { name, format } = definitionOf(report, id) as Metric;
  const { interval } = part.metrics[id];
  const { plain } = supportedDigits(
    interval,
    [part, run].flatMap(({ metrics }) => metrics[id].value ?? []),
  );
  const [value, whole] = [part, run].map(({ metrics }) =>
    metrics[id].value === null ? words.undefined : plain(metrics[id].value, format),
  );
  const values = {
    conditions,
    size: grammar.count(part.count, report.unit),
    metric: grammar.inSentence(name),
    value,
    whole,
  };
  return interval
    ? words.shortfallWithInterval({ ...values, interval: grammar.interval(interval, format, plain) })
    : words.shortfall(values);
}

/** What puts a unit into a slice: one condition for each of its columns. */
export function sliceConditions(slice: Pick<Slice, "column" | "label" | "name" | "crossed">, locale: Locale): string[] {
  const sides = slice.crossed ?? [{ column: slice.column, name: sliceName(slice) }];
  return sides.map(({ column, name }) => conditionText(column, name, locale));
}

/** Numbers and their ranges read better without quotation marks. */
export function conditionText(column: string, value: string, locale: Locale): string {
  const isBare = /^-?\d[\d.e+-]*( |$)/.test(value) || namesRange(value, locale);
  return (isBare ? locale.breakdown.rangeCondition : locale.breakdown.condition)({ column, value });
}

/** Whether this is what the language calls some range of the numbers in it. */
function namesRange(value: string, locale: Locale): boolean {
  const [low, high = low] = value.match(/-?\d+(\.\d+)?(e[+-]\d+)?/g) ?? [""];
  const { atLeast, over, atMost, under, between, fromToUnder } = locale.breakdown.values;
  return [atLeast, over, atMost, under, between, fromToUnder].some((name) => name({ low, high }) === value);
}

/** A part that is served badly, and the more so the larger its gap. */
export function severityOf(gap: number): number {
  return 0.5 + 0.3 * Math.max(0, gap);
}
