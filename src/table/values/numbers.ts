import { InputError } from "../../core/errors.ts";
import { formatNumber } from "../../core/format.ts";
import { quote, settingOrFlag } from "../../core/wording.ts";
import { gather } from "../../stats/groups.ts";
import { extent, sum } from "../../stats/sums.ts";
import { type Column, cellText } from "../table.ts";

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** In any letter case. */
export const MISSING_MARKS = ["", "na", "nan", "null", "<na>", "n/a", "#n/a", "\\n"];
const MISSING = new RegExp(`^(${MISSING_MARKS.join("|").replaceAll("\\", "\\\\")})$`, "i");

/** Whether the cell would mean "missing" among numbers or booleans. */
export function isMissingMark(text: string): boolean {
  return MISSING.test(text);
}

/** The number that a cell spells, NaN for a missing one, and undefined for anything else. */
export function parseNumber(text: string): number | undefined {
  if (NUMBER.test(text)) return Number(text);
  const percent = text.endsWith("%") ? text.slice(0, -1).trimEnd() : "";
  // Moving the point is exact, where 57.7 / 100 is not 0.577.
  if (NUMBER.test(percent)) return /e/i.test(percent) ? Number(percent) / 100 : Number(`${percent}e-2`);
  return isMissingMark(text) ? Number.NaN : undefined;
}

/** Whether each cell is a number or missing, and at least one is a number. */
export function isNumeric(column: Column): boolean {
  if (column.kind === "numbers") return true;
  return column.values.every((text) => parseNumber(text) !== undefined) && !column.values.every(isMissingMark);
}

/** Whether any cell is a number that is not whole. */
export function hasFractions(column: Column): boolean {
  const isFraction = (number: number | undefined): boolean => Math.abs((number ?? 0) % 1) > 0;
  return column.kind === "numbers" ? column.numbers.some(isFraction) : column.values.map(parseNumber).some(isFraction);
}

/** The column as finite numbers, with NaN where one is missing. */
export function numbersOf(column: Column): Float64Array {
  return finiteNumbers(column, listedNumbers(column));
}

function finiteNumbers(column: Column, listed: Float64Array): Float64Array {
  const numbers = column.kind === "numbers" ? listed : gather(listed, column.codes);
  const infinities = extent(listed).filter((end) => !Number.isFinite(end));
  const faulty = Math.max(-1, ...infinities.map((own) => numbers.indexOf(own)));
  if (faulty < 0) return numbers;
  const cell = cellText(column, faulty);
  throw new InputError(
    `column ${quote(column.name)} holds ${quote(cell)}, which is not a finite number.`,
    /^\d+(,\d+)+$/.test(cell)
      ? `If its commas join labels, set ${settingOrFlag("decimal", "point")}. If not, correct the cell.`
      : "Correct the cell, or name another column under `columns`.",
    column.locationOf(faulty),
  );
}

/** A number for each of a text column's values, which are mostly far fewer than its rows. Infinity stands for other text. */
function listedNumbers(column: Column): Float64Array {
  if (column.kind === "numbers") return column.numbers;
  return Float64Array.from(column.values, (text) => parseNumber(text) ?? Number.POSITIVE_INFINITY);
}

/** The column as numbers that all pass a test. `wanted` says what they must be, as in "a count of 0 or more". */
export function checkedNumbers(column: Column, wanted: string, isValid: (number: number) => boolean): Float64Array {
  const listed = listedNumbers(column);
  const numbers = finiteNumbers(column, listed);
  if (column.kind === "text" && listed.every((number) => isValid(number))) return numbers;
  let faulty = 0;
  while (faulty < numbers.length && isValid(numbers[faulty])) faulty++;
  if (faulty === numbers.length) return numbers;
  throw new InputError(
    `column ${quote(column.name)} holds ${quote(cellText(column, faulty))}, which is not ${wanted}.`,
    "Correct the cell, or name another column under `columns`.",
    column.locationOf(faulty),
  );
}

export function countsOf(column: Column): Float64Array {
  const counts = checkedNumbers(
    column,
    "a whole number of 0 or more",
    (count) => Number.isSafeInteger(count) && count >= 0,
  );
  if (sum(counts) <= Number.MAX_SAFE_INTEGER) return counts;
  throw new InputError(
    `column ${quote(column.name)} adds up to more than ${formatNumber(Number.MAX_SAFE_INTEGER, "count")}, which is the limit for counts.`,
    "Check that it holds counts. If it holds weights, name it as `weight` under `columns`.",
    column.locationOf(counts.indexOf(extent(counts)[1])),
  );
}

/** In 32 bits 0.7 is 0.699999988, which would fall below a threshold of 0.7. Reading it as 0.7 keeps order and ties. */
export function asWritten(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asWritten);
  if (typeof value !== "number" || !(Math.abs(value) < 1e6)) return value;
  const scale = 10 ** (5 - Math.max(Math.floor(Math.log10(Math.abs(value))), -1));
  const short = Math.round(value * scale) / scale;
  return Math.fround(short) === value ? short : value;
}
