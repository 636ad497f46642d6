import { InputError } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { OPENING_ROWS } from "../../table/build/header.ts";
import { TableBuilder } from "../../table/build/table-builder.ts";
import { withoutTotals } from "../../table/build/totals-row.ts";
import type { Table } from "../../table/table.ts";
import { type DecimalMark, withPlainNumbers } from "../../table/values/number-styles.ts";
import type { InputFile } from "../input-file.ts";
import { LINE_END } from "../text-lines.ts";

/** What pandas, R and tibble print in place of the rows or columns that they leave out. */
const CUT_SHORT = /^\s*\.{2,}\s+\.{2,}|\s\.{3}\s.*\S|^#.*\bmore (rows?|variables?)|reached .*max|\s\\$/;
/** A tibble's title and column types, pandas' size, and comments. */
const NOT_A_ROW = /^\s*$|^#\s|^\s*(<\w+>\s*)+$|^\[\d+ rows x \d+ columns\]/;

/** Whether a text starts like a table that was printed with its columns lined up by spaces. */
export function isAligned(start: string): boolean {
  const [header = "", ...rows] = start.split(LINE_END, OPENING_ROWS).filter((line) => !NOT_A_ROW.test(line));
  const isPadded = /^ | {2}/.test(header) || (/\S \S/.test(header) && rows.some((row) => /^ +\S+ | {2}/.test(row)));
  return isPadded && rows.length > 0 && !/[,;|\t"]/.test(header);
}

/** A data frame as pandas or R prints it. */
export async function readAligned(file: InputFile, decimal?: DecimalMark): Promise<Table> {
  const all = (await file.text()).split(LINE_END).map((text, index) => ({ text: text.trimEnd(), line: index + 1 }));
  const lines = all.filter(({ text }) => !NOT_A_ROW.test(text));
  const cut =
    all.find(({ text }) => CUT_SHORT.test(text)) ??
    lines.find(({ text }, row) => row > 1 && startsBlock(text, lines[1].text, lines[row + 1]?.text));
  if (cut) {
    throw new InputError(
      `the table was shortened or wrapped for printing: ${quote(cut.text.trim())}.`,
      "Save all of it, with df.to_csv() in pandas or write.csv() in R.",
      { file: file.name, line: cut.line },
    );
  }
  const rows = cellsOf(lines.map(({ text }) => text));
  // pandas prints the name of an index on a line of its own.
  if (rows[0][0] === "" && rows[1].slice(1).every((cell) => cell === "")) {
    rows[0][0] = rows[1][0];
    rows[1] = [];
  }
  const table = new TableBuilder(file.name);
  for (const [row, cells] of rows.entries()) table.addRow(cells, lines[row].line);
  return withoutTotals(withPlainNumbers(table.finish(), decimal, false));
}

/** A wide frame goes on under a second header, which has no row name and is followed by the first row's. */
function startsBlock(text: string, firstRow: string, next = ""): boolean {
  const [name] = /^\s*\S+\s/.exec(firstRow) ?? [""];
  return (
    text.startsWith(" ".repeat(name.length)) &&
    next.startsWith(name) &&
    /^\s*[01]\s$/.test(name) &&
    !/\d\s|\d$/.test(text)
  );
}

/** Splits where every line has a space, so that a name or a cell may hold spaces too. */
function cellsOf(lines: string[]): string[][] {
  const words = lines.map((line) => line.trim().split(/ +/));
  const spans = spansOf(lines);
  const { length } = words[words.length - 1];
  const isEven = words.slice(1).every((row) => row.length === length);
  // Wide characters shift the columns, and then only the words can be trusted.
  if (isEven && spans.length !== length && /[^\0-\x7f]/.test(lines.join("")))
    return words.with(0, words[0].length === length - 1 ? ["", ...words[0]] : words[0]);
  return lines.map((line) => spans.map(([start, end]) => line.slice(start, end).trim()));
}

function spansOf([header, ...rows]: string[]): [start: number, end: number][] {
  const width = rows.reduce((most, { length }) => Math.max(most, length), header.length);
  const hasData = new Uint8Array(width);
  for (const row of rows) for (let at = 0; at < row.length; at++) if (row[at] !== " ") hasData[at] = 1;
  const marks = Array.from(hasData, (mark, at) => (mark || (header[at] ?? " ") !== " " ? "x" : " ")).join("");
  const pieces = Array.from(marks.matchAll(/x+/g), ({ index, 0: { length } }): [number, number] => [
    index,
    index + length,
  ]);
  const spans: [number, number][] = [];
  let from: number | undefined;
  pieces.forEach(([start, end], index) => {
    const isWhole = header.slice(start, end).trim() !== "" && hasData.subarray(start, end).includes(1);
    from ??= start;
    // A piece with no name or no cells is the start of the next column, unless it is the row names.
    const isIndex = index === 0 && header.slice(0, end).trim() === "";
    if (!isWhole && !isIndex && index < pieces.length - 1) return;
    if (!isWhole && !isIndex && spans.length) spans[spans.length - 1][1] = end;
    else spans.push([from, end]);
    from = undefined;
  });
  return spans;
}
