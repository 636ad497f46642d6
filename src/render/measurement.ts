import { differenceFormat, extraDigits, formatInterval, formatNumber, formatSigned } from "../core/format.ts";
import type { Metric } from "../formula/metric.ts";
import { en } from "../locales/en/index.ts";
import { hasValidTest, verdictName } from "../results/method-names.ts";
import type { Comparison, Measurement } from "../results/report.ts";

/** A value as tables show it. A metric that the run has no input for is a dash. */
export function formatValue(
  measurement: Measurement | undefined,
  { format }: Pick<Metric, "format">,
  extra = 0,
): string {
  if (!measurement) return "–";
  return measurement.value === null
    ? "undefined"
    : formatNumber(measurement.value, format, Math.max(extra, extraDigits(measurement.interval ?? [], format)));
}

export function formatWithInterval(measurement: Measurement | undefined, metric: Metric): string {
  return (
    formatValue(measurement, metric) +
    (measurement?.interval ? ` (${formatInterval(measurement.interval, metric.format)})` : "")
  );
}

/** A difference, its interval and the verdict on it. */
export function formatChange(comparison: Comparison | undefined, metric: Metric): string {
  if (!comparison) return "–";
  const { value } = comparison.difference;
  const interval = hasValidTest(comparison) && comparison.difference.interval;
  const format = differenceFormat(metric.format);
  return `${formatSigned(value as number, format)}${interval ? ` (${formatInterval(interval, format, formatSigned)})` : ""}: ${verdictName(comparison, en)}`;
}

export function describeRange({ range: [lowest, highest], format }: Metric): string {
  const end = (value: number): string => (format === "percent" ? `${value * 100}%` : formatNumber(value, "quantity"));
  if (lowest === null) return highest === null ? "any number" : `at most ${end(highest)}`;
  return highest === null ? `${end(lowest)} or more` : `${end(lowest)} to ${end(highest)}`;
}

export function describeDirection({ better, lacksDirection }: Metric): string {
  if (lacksDirection) return "the better direction is not known";
  return better === "neither" ? "neither is better" : `${better} is better`;
}
