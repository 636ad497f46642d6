import { differenceFormat, extraDigits, formatNumber, formatSigned } from "../core/format.ts";
import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import { hasValidTest, verdictName } from "../results/method-names.ts";
import type { Comparison, Measurement } from "../results/report.ts";

/** A value as tables show it. A metric that the run has no input for is a dash. */
export function formatValue(
  measurement: Measurement | undefined,
  { format }: Pick<Metric, "format">,
  locale: Locale,
  extra = 0,
): string {
  if (!measurement) return "–";
  return measurement.value === null
    ? locale.scores.undefined
    : formatNumber(measurement.value, format, Math.max(extra, extraDigits(measurement.interval ?? [], format)));
}

export function formatWithInterval(measurement: Measurement | undefined, metric: Metric, locale: Locale): string {
  const { grammar } = locale;
  const value = formatValue(measurement, metric, locale);
  return measurement?.interval ? grammar.aside(value, grammar.interval(measurement.interval, metric.format)) : value;
}

/** A difference, its interval and the verdict on it. */
export function formatChange(comparison: Comparison | undefined, metric: Metric, locale: Locale): string {
  if (!comparison) return "–";
  const { value } = comparison.difference;
  const interval = hasValidTest(comparison) && comparison.difference.interval;
  const format = differenceFormat(metric.format);
  const { grammar } = locale;
  const signed = formatSigned(value as number, format);
  const change = interval ? grammar.aside(signed, grammar.interval(interval, format, formatSigned)) : signed;
  return grammar.labelled(change, verdictName(comparison, locale));
}

export function describeRange({ range: [lowest, highest], format }: Metric, locale: Locale): string {
  const words = locale.scores.range;
  const end = (value: number): string => (format === "percent" ? `${value * 100}%` : formatNumber(value, "quantity"));
  if (lowest === null) return highest === null ? words.any : words.atMost({ highest: end(highest) });
  return highest === null
    ? words.atLeast({ lowest: end(lowest) })
    : words.between({ lowest: end(lowest), highest: end(highest) });
}

export function describeDirection({ better, lacksDirection }: Metric, locale: Locale): string {
  return locale.scores.direction[lacksDirection ? "unknown" : better];
}
