/**
 * `percent` and `decimal` are for values on a fixed scale, and `points` for a difference of two percentages. `quantity`
 * keeps four significant digits at any size.
 */
export type Format = "percent" | "points" | "decimal" | "count" | "quantity";

const MOST_DECIMALS = 15;
const MOST_EXTRA_DIGITS = 6;
const HUNDREDTHS: Partial<Record<Format, string>> = { percent: "%", points: "\u00a0pp" };

/** `extra` is how many digits to show beyond the format's own. */
export function formatNumber(value: number, format: Format, extra = 0): string {
  return withSeparators(digitsOf(value, format, extra)).replace(/^-/, "−") + (HUNDREDTHS[format] ?? "");
}

/** A change, with its plus sign. */
export function formatSigned(value: number, format: Format, extra = 0): string {
  return (roundedValue(value, format, extra) > 0 ? "+" : "") + formatNumber(value, format, extra);
}

/** The extra digits that it takes to see how far these values are apart, as in 0.196% to 0.204%. */
export function extraDigits(values: readonly number[], format: Format): number {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const size = Math.max(Math.abs(lowest), Math.abs(highest));
  const gap = highest - lowest;
  if (!(gap > size * 1e-11) || !Number.isFinite(gap)) return 0;
  // The gap should span at least two steps of the last digit.
  const needed = Math.ceil(Math.log10((2 * lastPlace(size, format)) / gap) - 1e-9);
  return Math.min(MOST_EXTRA_DIGITS, Math.max(0, needed));
}

/** The number that a reader sees. */
export function roundedValue(value: number, format: Format, extra = 0): number {
  return Number(digitsOf(value, format, extra)) / (HUNDREDTHS[format] ? 100 : 1);
}

/** What a step of the last digit is worth, for a value that is shown with the format's own digits. */
export function lastPlace(value: number, format: Format): number {
  if (HUNDREDTHS[format] || format === "decimal" || !value) return 1e-4;
  const significant = 10 ** (Math.floor(Math.log10(Math.abs(value))) - 3);
  return Math.abs(value) >= 1e15 ? significant : Math.min(significant, format === "count" ? 0.1 : 1);
}

/** With all its digits, so that it can be typed into report.yaml. */
export function formatExactly(value: number): string {
  return String(value).replace(/^-/, "−");
}

export function differenceFormat(format: Format): Format {
  return format === "percent" ? "points" : format;
}

export function formatP(p: number): string {
  return p < 0.0001 ? "< 0.0001" : formatNumber(p, "decimal");
}

/** Whether `formatNumber` shows the value with nothing rounded away. */
export function isShownExactly(value: number, format: Format, extra = 0): boolean {
  return isSame(roundedValue(value, format, extra), value);
}

function isSame(shown: number, value: number): boolean {
  return Math.abs(shown - value) <= Math.abs(value) * 1e-13;
}

function digitsOf(value: number, format: Format, extra: number): string {
  if (HUNDREDTHS[format]) return keepImperfect(value * 100, 2 + extra, 100);
  if (format === "decimal") return keepImperfect(value, 4 + extra, 1);
  if (Number.isSafeInteger(value)) return String(value);
  const size = Math.abs(value);
  if (size >= 1e15 || size < 1e-5) return value.toExponential(3 + extra).replace("e+", "e");
  const decimals = Math.max(format === "count" ? 1 : 0, 3 - Math.floor(Math.log10(size)));
  const digits = keepImperfect(value, decimals + extra, 1);
  // 22.5 is exactly that, and 22.50 was rounded.
  return digits.includes(".") && isSame(Number(digits), value) ? digits.replace(/\.?0+$/, "") : digits;
}

/** Adds decimals until a value that is not 0 or perfect no longer looks it. */
function keepImperfect(value: number, decimals: number, perfect: number): string {
  const isExtreme = (number: number, slack: number): boolean =>
    Math.abs(number) <= slack || Math.abs(Math.abs(number) - perfect) <= slack;
  // What is left of a sum that is exactly 0 or 1 on paper.
  const roundingNoise = perfect * 1e-14;
  if (isExtreme(value, roundingNoise)) return (Math.round(value) + 0).toFixed(decimals);
  let shown = decimals;
  while (shown < MOST_DECIMALS && isExtreme(Number(value.toFixed(shown)), 0)) shown++;
  return value.toFixed(shown);
}

function withSeparators(digits: string): string {
  return digits.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** As in "p = 0.0412" and "p < 0.0001". */
export function pInWords(p: number): string {
  return `p ${formatP(p).replace(/^(?!<)/, "= ")}`;
}

/** Milliseconds since 1970 as ISO 8601 in UTC, without the time at midnight. */
export function formatDate(time: number): string {
  return new Date(time)
    .toISOString()
    .replace(/(T00:00)?(:00)?\.000Z$|Z$/, "")
    .replace("T", " ");
}
