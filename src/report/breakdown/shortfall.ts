import { formatInterval, formatNumber } from "../../core/format.ts";
import { countOf, inSentence } from "../../core/wording.ts";
import type { Metric } from "../../formula/metric.ts";
import { breakdown as words } from "../../locales/en/breakdown.ts";
import type { Report, Run, Slice } from "../../results/report.ts";
import { definitionOf } from "../../results/report.ts";

/** A sentence on how a part of the data does against the whole run. */
export function shortfallText(
  report: Report,
  run: Run,
  conditions: string[],
  part: Pick<Slice, "count" | "metrics">,
  id: string,
): string {
  const { name, format } = definitionOf(report, id) as Metric;
  const { interval } = part.metrics[id];
  const [value, whole] = [part, run].map(({ metrics }) =>
    metrics[id].value === null ? "undefined" : formatNumber(metrics[id].value, format),
  );
  const values = { conditions, size: countOf(part.count, report.unit), metric: inSentence(name), value, whole };
  return interval
    ? words.shortfallWithInterval({ ...values, interval: formatInterval(interval, format) })
    : words.shortfall(values);
}

/** Numbers and their ranges read better without quotation marks. */
export function conditionText(column: string, value: string): string {
  return (/^(over |under )?-?\d[\d.e+-]*( |$)/.test(value) ? words.rangeCondition : words.condition)({ column, value });
}

/** A part that is served badly, and the more so the larger its gap. */
export function severityOf(gap: number): number {
  return 0.5 + 0.3 * Math.max(0, gap);
}
