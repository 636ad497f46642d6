import type { Format } from "../core/format.ts";
import { extraDigits, formatNumber } from "../core/format.ts";
import type { TableFigure } from "../results/figure.ts";

/** The text of a table's cells. Columns of one format share their digits, which are enough to tell a row's numbers apart. `wanted` may be rows that follow its own. */
export function cellTexts({ columns, rows }: TableFigure, wanted = rows): string[][] {
  const formats = columns.map(({ format }) => format ?? "quantity");
  const extraFor = (format: Format): number =>
    rows.reduce((most, row) => {
      const numbers = row.filter(
        (cell, index): cell is number => typeof cell === "number" && formats[index] === format,
      );
      const pairs = numbers.slice(1).map((number, index) => extraDigits([numbers[index], number], format));
      return Math.max(most, ...pairs);
    }, 0);
  const extras = formats.map(extraFor);
  return wanted.map((row) =>
    formats.map((format, index) => {
      const cell = row[index];
      return typeof cell === "number" ? formatNumber(cell, format, extras[index]) : (cell ?? "–");
    }),
  );
}
