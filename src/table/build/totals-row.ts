import { phrases } from "../../locales/phrases.ts";
import { type Column, cellText, rowsWhere, selectRows, type Table } from "../table.ts";
import { isNumeric, parseNumber } from "../values/numbers.ts";

export const TOTAL = /^(all|totals?|sum|summe|gesamt|grand total|overall|合计|总计|合計|總計):?$/i;
const MEAN = /^(mean|average|avg|平均|平均值):?$/i;
/** A total is often shown with fewer digits than it has. */
const ROUNDING = 0.005;

/** The table without the last rows that are called a total or a mean, and are one. */
export function withoutTotals(table: Table): Table {
  const names = table.columns.map(({ name }) => name);
  // A confusion matrix has totals both ways, and drops them together.
  if (names.slice(1).some((name) => TOTAL.test(name)) && names.includes(cellText(table.columns[0], 0))) return table;
  let end = table.rowCount;
  while (end > 1 && end > table.rowCount - 3 && captionAt(table, end - 1)) end--;
  while (end < table.rowCount && !summarises(table, end)) end++;
  if (end === table.rowCount) return table;
  const words = phrases.tables.layout;
  const source = words.lastRow({ caption: cellText(captionAt(table, end) as Column, end), file: table.file });
  return {
    ...selectRows(
      table,
      rowsWhere(end, () => true),
    ),
    readings: [...(table.readings ?? []), { subject: phrases.tables.subjects.leftOut, source, why: words.isTotal }],
  };
}

/** The row's one cell of text, if that says "total" or the like. */
function captionAt({ columns }: Table, row: number): Column | undefined {
  const words = columns.filter((column) => parseNumber(cellText(column, row)) === undefined);
  return words.length === 1 && isSummaryWord(cellText(words[0], row)) ? words[0] : undefined;
}

export function isSummaryWord(text: string): boolean {
  return TOTAL.test(text) || MEAN.test(text);
}

function summarises(table: Table, end: number): boolean {
  const caption = captionAt(table, end) as Column;
  const word = cellText(caption, end);
  const above = selectRows(
    table,
    rowsWhere(end, () => true),
  ).columns;
  const captions = above[table.columns.indexOf(caption)];
  if (captions.kind === "text" && captions.values.includes(word)) return false;
  if (isNumeric(captions) && TOTAL.test(word)) return true;
  const filled = table.columns.filter((column) => column !== caption && cellText(column, end) !== "");
  return (
    (!filled.length && table.columns.length > 1) ||
    filled.some((column) => {
      let total = 0;
      for (let row = 0; row < end; row++) total += parseNumber(cellText(column, row)) || 0;
      const expected = MEAN.test(word) ? total / end : total;
      const stated = parseNumber(cellText(column, end)) as number;
      return end > 1 && total !== 0 && Math.abs(stated - expected) <= ROUNDING * Math.abs(expected);
    })
  );
}
