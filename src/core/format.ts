/**
 * `percent` and `decimal` are for values on a fixed scale, and `points` for a difference of two percentages. `quantity`
 * keeps four significant digits at any size.
 */
export type Format = "percent" | "points" | "decimal" | "count" | "quantity";

const MOST_DECIMALS = 15;
const MOST_EXTRA_DIGITS = 6;
/** In prose, an interval spans at least this many steps of the last digit. */
const STEPS_IN_INTERVAL = 5;
const HUNDREDTHS: Partial<Record<Format, string>> = { percent: "%", points: "\u00a0pp" };

/** `extra` is how many digits to show beyond the format's own. */
export function formatNumber(value: number, format: Format, extra = 0): string {
  return withUnit(digitsOf(value, format, extra), format);
}

function withUnit(digits: string, format: Format): string {
  return withSeparators(digits).replace(/^-/, "−") + (HUNDREDTHS[format] ?? "");
}

/** A change, with its plus sign. */
export function formatSigned(value: number, format: Format, extra = 0): string {
  return (roundedValue(value, format, extra) > 0 ? "+" : "") + formatNumber(value, format, extra);
}

/** The extra digits that it takes to see how far these values are apart, as in 0.196% to 0.204%. */
export function extraDigits(values: readonly number[], format: Format): number {
  const gap = spanOf(values);
  if (!gap) return 0;
  const size = Math.max(...values.map(Math.abs));
  // The gap should span at least two steps of the last digit.
  const needed = Math.ceil(Math.log10((2 * lastPlace(size, format)) / gap) - 1e-9);
  return Math.min(MOST_EXTRA_DIGITS, Math.max(0, needed));
}

/** How one sentence writes its numbers. The first two may be the `write` of `grammar.interval`. */
export interface Digits {
  plain(value: number, format: Format): string;
  signed(value: number, format: Format): string;
  /** The number that a reader sees, less its unit. */
  shown(value: number, format: Format): number;
}

/**
 * The digits that an interval supports, as in 83% (78% to 87%), and more where the two values of a pair would look alike.
 * Digits before the point are never rounded away, and without an interval a format keeps its own.
 */
export function supportedDigits(interval: readonly number[] | undefined, ...pairs: (readonly number[])[]): Digits {
  const width = spanOf(interval ?? []);
  const step = Math.min(width / STEPS_IN_INTERVAL, ...pairs.map((pair) => spanOf(pair) / 2).filter(Boolean));
  const digits = (value: number, format: Format): string => {
    const own = digitsOf(value, format, Math.max(0, ...pairs.map((pair) => extraDigits(pair, format))));
    if (!width || own.includes("e") || (format === "count" && Number.isInteger(value))) return own;
    const scale = HUNDREDTHS[format] ? 100 : 1;
    return keepImperfect(Number((scale * value).toPrecision(14)), decimalsFor(scale * step), scale);
  };
  const plain = (value: number, format: Format): string => withUnit(digits(value, format), format);
  const signed = (value: number, format: Format): string =>
    (Number(digits(value, format)) > 0 ? "+" : "") + plain(value, format);
  return { plain, signed, shown: (value, format) => Number(digits(value, format)) };
}

/**
 * A share for a sentence that has no interval. It and the `others` of that sentence get two digits of their distance from
 * nothing or all, as in 70%, 4.5% and 99.3%, and more where they would look alike.
 */
export function formatShare(value: number, others: readonly number[] = []): string {
  const all = [value, ...others];
  const margins = all.map((own) => Math.min(Math.abs(own), Math.abs(1 - own))).filter((margin) => margin > 1e-12);
  const steps = [...margins.map((margin) => margin / 10), spanOf(all) / 2].filter(Boolean);
  return withUnit(keepImperfect(100 * value, decimalsFor(100 * Math.min(1, ...steps)), 100), "percent");
}

/** A number that somebody chose, such as a gate's margin, with no zeros at its end. */
export function formatChosen(value: number, format: Format): string {
  const scaled = HUNDREDTHS[format] ? 100 * value : value;
  return withUnit(String(Number(scaled.toPrecision(12))), format);
}

/** The fewest decimals whose last is worth no more than this. */
function decimalsFor(step: number): number {
  return Math.min(MOST_DECIMALS, Math.max(0, Math.ceil(-Math.log10(step) - 1e-9)));
}

/** 0 for values that differ only by rounding, and for a range without an end. */
function spanOf(values: readonly number[]): number {
  const span = Math.max(...values) - Math.min(...values);
  return Number.isFinite(span) && span > 1e-11 * Math.max(...values.map(Math.abs)) ? span : 0;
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
