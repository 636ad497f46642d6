// A result may have been rounded when it was saved. Beside sums, a few known numbers show by how much. Beside counts, copies in text do.
import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { extent, sum } from "../../stats/sums.ts";
import { REDUCED_COUNT } from "../roles/names.ts";
import { asText, cellText, type Table } from "../table.ts";
import { asWritten, parseNumber } from "../values/numbers.ts";
import { addedColumn, addedIds, addedName, COPY_MARK, copyName, groupedName, productName } from "./columns.ts";

/** Wherever their digits are cut, a third of the last one is lost. */
export const PROBES = [1e9 / 3, 1 / 3, 1e-9 / 3];
/** The share of a mean or of a spread that rounding may change. */
const TOLERANCE = 1e-6;
/** The variance of a difference between two close models takes more digits than either's own. */
const COARSEST = 1e-8;
/** The significant digits that an engine's text of a number can be trusted to. */
const [SINGLE_DIGITS, DOUBLE_DIGITS] = [7, 9];
/** A spreadsheet keeps 15 digits, and pandas reads a CSV to about as many. */
const MISREAD = 1e-12;
const SAVE_AGAIN =
  "Save the result again with every digit: as Parquet, or as CSV with no rounding or `float_format`. pandas' `to_json` keeps only 10 decimals.";

/** A number x is off by at most `absolute` + `relative` × |x|. */
interface Rounding {
  absolute: number;
  relative: number;
}
type NumbersCalled = (name: string) => Float64Array;

export function refuseLostDigits(result: Table, numbersCalled: NumbersCalled): void {
  const rounding = roundingOf(numbersCalled);
  if (rounding.absolute === 0 && rounding.relative === 0) return;
  if (rounding.relative <= COARSEST && isHarmless(rounding, result, numbersCalled)) return;
  throw new InputError(
    "the query's sums were rounded when they were saved, and have lost digits that the metrics need.",
    SAVE_AGAIN,
    { file: result.file },
  );
}

/** A score's last digit may keep it on its side of the threshold, so none may be lost. */
export function refuseChangedNumbers(result: Table): void {
  for (const column of result.columns) {
    const copy = addedColumn(result, copyName(column.name));
    for (let row = 0; copy && row < result.rowCount; row++) {
      const given = parseNumber(cellText(copy, row).slice(COPY_MARK.length)) ?? Number.NaN;
      const saved = cellText(column, row);
      if (!Number.isFinite(given) || isKept(given, parseNumber(saved) ?? Number.NaN)) continue;
      throw new InputError(
        `column ${quote(column.name)} holds ${quote(saved)} where the query gave ${given}, so it has lost digits that the metrics need.`,
        SAVE_AGAIN,
        column.locationOf(row),
      );
    }
  }
}

/** The saved number may have more digits than its copy: an engine's text is short for a 32-bit number, and some cut a double's. */
function isKept(given: number, saved: number): boolean {
  if (saved === given) return true;
  const [mantissa, exponent] = Math.abs(given).toExponential().split("e");
  const fewest = saved === asWritten(Math.fround(given)) ? SINGLE_DIGITS : DOUBLE_DIGITS;
  const lastDigit = 10 ** (Number(exponent) + 1 - Math.max(mantissa.replace(".", "").length, fewest));
  return Math.abs(saved - given) <= 0.9 * lastDigit + MISREAD * Math.abs(given);
}

function roundingOf(numbersCalled: NumbersCalled): Rounding {
  const lost = PROBES.map((probe, at) => {
    const [, most] = extent(numbersCalled(addedName("digits", at)).map((saved) => Math.abs((saved || 0) - probe)));
    // Some programs misread a double's last bit.
    return most > 2 * Number.EPSILON * probe ? most : 0;
  });
  const [ofLarge, , ofSmall] = lost.map((own, at) => own / PROBES[at]);
  const hasFixedDecimals = ofSmall > 100 * (ofLarge + Number.EPSILON);
  // Half a digit is 1.5 times a third, and weighs most in a number that starts with 1.
  return { absolute: hasFixedDecimals ? 1.5 * Math.max(lost[1], lost[2]) : 0, relative: 5 * ofLarge };
}

/** Whether each variable keeps its mean and its spread, in the whole and in each slice, which may have a scale of its own. */
function isHarmless({ absolute, relative }: Rounding, result: Table, numbersCalled: NumbersCalled): boolean {
  const counts = numbersCalled(REDUCED_COUNT);
  const centred = addedIds(result, "centre");
  const whole = [...counts.keys()];
  const parts = [whole, ...slicesOf(result)];
  return addedIds(result, "sum").every((id) => {
    const squares = numbersCalled(productName(id, id));
    const centres = centred.includes(id) ? numbersCalled(addedName("centre", id)) : undefined;
    return parts.every((rows) => {
      // A 0 in the whole may be all that is left of small numbers. In a slice it is usual, as for a cost that only some have.
      const keeps = (size: number, error: number): boolean => error <= TOLERANCE * size || (!size && rows !== whole);
      const total = (of: (row: number) => number): number => sum(rows.map((row) => of(row) || 0));
      const count = total((row) => counts[row]) || 1;
      const square = total((row) => squares[row]);
      const squareError = total((row) => (counts[row] > 1 ? absolute : 0));
      if (!keeps(square, squareError)) return false;
      if (!centres) return true;
      const level = total((row) => counts[row] * Math.abs(centres[row])) / count;
      const spread = Math.sqrt(square / count);
      return keeps(spread || level, absolute + relative * level);
    });
  });
}

/** The result's rows for each value of each column that it was grouped by. */
function slicesOf({ columns }: Table): number[][] {
  const names = new Set(columns.map(({ name }) => name.toLowerCase()));
  return columns
    .filter(({ name }) => names.has(groupedName(name)))
    .flatMap((column) => {
      const { values, codes } = asText(column);
      const slices = values.map((): number[] => []);
      for (const [row, code] of codes.entries()) slices[code].push(row);
      return slices;
    });
}
