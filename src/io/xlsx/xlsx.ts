import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync, zipSync } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/node";
import { InputError } from "../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { phrases } from "../../locales/phrases.ts";
import { OPENING_ROWS, roleNamesIn } from "../../table/build/header.ts";
import { TableBuilder } from "../../table/build/table-builder.ts";
import { withoutTotals } from "../../table/build/totals-row.ts";
import type { Table } from "../../table/table.ts";
import { cellOf } from "../../table/values/cell.ts";
import { type DecimalMark, withPlainNumbers } from "../../table/values/number-styles.ts";
import { checkUnpackedSize } from "../disk-file.ts";
import type { InputFile } from "../input-file.ts";
import { keepOnlyValues, withFormulaDoubt } from "./workbook-parts.ts";

/** A workbook is unpacked whole, and each sheet into one string. */
const MOST_UNPACKED_BYTES = 500e6;
/** A sheet is read as a full rectangle, out to its furthest row and column. */
const MOST_CELLS = 50_000_000;
const CELL_WITH_CONTENT = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>/g;

export async function readXlsx(file: InputFile, sheetName?: string, decimal?: DecimalMark): Promise<Table> {
  const sheets = await readSheets(file);
  const { sheet, data } = chooseSheet(sheets, file, sheetName);
  const builder = new TableBuilder(file.name, {
    locationOfLine: (line) => ({ file: file.name, sheet, row: line }),
  });
  for (const [row, cells] of data.entries()) builder.addRow(cells.map(cellOf), row + 1);
  const plain = withoutTotals(withPlainNumbers(builder.finish(), decimal, false));
  const table = { ...plain, columns: plain.columns.map(withFormulaDoubt) };
  if (sheets.length === 1) return table;
  const why = sheetName === undefined ? phrases.tables.sheet.onlyOne : phrases.tables.why.chosen;
  const reading = {
    subject: phrases.tables.subjects.sheet,
    source: phrases.tables.sheet.source({ sheet, file: file.name }),
    why,
  };
  return { ...table, readings: [reading, ...(table.readings ?? [])] };
}

async function readSheets(file: InputFile): Promise<Sheet[]> {
  try {
    let size = 0;
    const entries = unzipSync(await readFile(file.path), {
      filter({ name, originalSize }) {
        const isNeeded = /\.xml(\.rels)?$/.test(name);
        if (isNeeded) size += originalSize;
        checkUnpackedSize(size, file.name, MOST_UNPACKED_BYTES);
        return isNeeded;
      },
    });
    for (const [name, xml] of Object.entries(entries)) if (name.includes("worksheets/")) checkExtent(xml, file);
    keepOnlyValues(entries);
    // Handed over unpacked, because the workbook's reader would unpack without a bound.
    return await readWorkbook(Buffer.from(zipSync(entries, { level: 0 })));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `this is not an Excel workbook that can be read (${(error as Error).message}).`,
      "If it is a zip archive, unpack it. Otherwise save it again as .xlsx or CSV.",
      { file: file.name },
    );
  }
}

function checkExtent(xml: Uint8Array, file: InputFile): void {
  let [width, height] = [0, 0];
  for (const [, letters, row] of strFromU8(xml).matchAll(CELL_WITH_CONTENT)) {
    const column = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
    if (width * height <= MOST_CELLS) continue;
    throw new InputError(
      `a sheet reaches to cell ${letters}${row}, and so spans more than 50,000,000 cells, which is the limit.`,
      "Clear any stray cells far from the table, or save the sheet as CSV.",
      { file: file.name },
    );
  }
}

function chooseSheet(sheets: Sheet[], file: InputFile, wanted?: string): Sheet {
  const namesOf = (some: Sheet[]): string[] => some.map(({ sheet }) => sheet);
  if (wanted !== undefined) {
    const named = sheets.find(({ sheet }) => sheet === wanted);
    if (named) return named;
    const remedy = `${didYouMean(wanted, namesOf(sheets))}Its sheets are ${quoteList(namesOf(sheets))}.`;
    throw new InputError(`the workbook has no sheet ${quote(wanted)}.`, remedy, { file: file.name });
  }
  const filled = sheets.filter(({ data }) => data.length > 0);
  const known = filled.filter(({ data }) => data.slice(0, OPENING_ROWS).some((row) => roleNamesIn(row.map(cellOf))));
  const candidates = known.length ? known : filled;
  if (candidates.length <= 1) return candidates[0] ?? { sheet: "", data: [] };
  throw new InputError(
    `the results could be on any of the sheets ${quoteList(namesOf(candidates))}.`,
    `Name the sheet after a # in report.yaml, as in \`runs: {model: ${JSON.stringify(`${file.name}#${candidates[0].sheet}`)}}\`.`,
    { file: file.name },
  );
}
