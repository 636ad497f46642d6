import Papa from "papaparse";
import { InputError } from "../../core/errors.ts";
import type { Cells } from "../../table/build/column-builder.ts";
import { TableBuilder } from "../../table/build/table-builder.ts";
import { withoutTotals } from "../../table/build/totals-row.ts";
import { LONGEST_ROW, rowTooLong } from "../../table/limits.ts";
import type { Table } from "../../table/table.ts";
import { type DecimalMark, withPlainNumbers } from "../../table/values/number-styles.ts";
import type { DiskFile } from "../disk-file.ts";
import type { InputFile, PartThread } from "../input-file.ts";
import { Utf8Bytes } from "../scan/utf8-bytes.ts";
import { readOnThread } from "../threads.ts";
import { delimiterOf } from "./delimiter.ts";
import { partsOf } from "./parts.ts";
import { PlainRows } from "./plain-rows.ts";
import type { RowsJob } from "./rows-worker.ts";

/** The first line by which a file tells Excel its separator. */
const STATED_DELIMITER = /^"?sep=([^"\r\n])"?[^\r\n]*/i;
/** Enough text to tell the separator by. */
const OPENING_LENGTH = 1 << 18;
const FIRST_ROWS_LENGTH = 1 << 12;
const PLAIN_DELIMITERS = [",", ";", "|", "\t"];

/** Reads CSV or TSV as it streams in. `usesFastPath` changes nothing but the time that it takes. */
export async function readDelimited(file: InputFile, decimal?: DecimalMark, usesFastPath = true): Promise<Table> {
  let hasBackslashedQuotes = false;
  const read = (rewrite: Rewrite, hasQuoting = true, parts?: Parts): Promise<Table> =>
    readRows(file, rewrite, { decimal, hasQuoting }, usesFastPath && hasQuoting, parts);
  const unchanged: Rewrite = (chunk) => {
    hasBackslashedQuotes ||= chunk.includes('\\"');
    return chunk;
  };
  try {
    return await read(unchanged, true, usesFastPath ? partsOf(file) : undefined);
  } catch (error) {
    // Much TSV is written without quoting, and a text in it may open with a quotation mark.
    const asTyped = error instanceof UnquotedTsvError && (await read((chunk) => chunk, false).catch(() => undefined));
    if (asTyped) return asTyped;
    if (!hasBackslashedQuotes || !(error instanceof InputError)) throw error;
    // Spark writes \" where the standard has "". A standard file can hold \" too, so that reading is tried first.
    return read(doublingQuotes());
  }
}

type Parts = ReturnType<typeof partsOf>;
type Rewrite = (chunk: Buffer) => Buffer;

class UnquotedTsvError extends InputError {}

interface Dialect {
  decimal?: DecimalMark;
  hasQuoting: boolean;
}

function doublingQuotes(): Rewrite {
  let held = "";
  return (chunk) => {
    const text = held + chunk;
    held = "";
    const doubled = text.replace(/\\(["\\]|$)/g, (_, escaped) => {
      if (!escaped) held = "\\";
      return escaped === '"' ? '""' : escaped;
    });
    return Buffer.from(doubled);
  };
}

async function readRows(
  file: InputFile,
  rewrite: Rewrite,
  dialect: Dialect,
  usesFastPath: boolean,
  parts?: Parts,
): Promise<Table> {
  let rows: DelimitedRows | undefined;
  const pending = new Utf8Bytes();
  let enough = OPENING_LENGTH;
  const takeWholeRows = (): DelimitedRows => {
    if (!rows) {
      const opening = pending.toString();
      rows = new DelimitedRows(file, opening, dialect);
      // The fast path needs the header and a few rows, and takes the rest of the opening.
      const cut = opening.indexOf("\n", FIRST_ROWS_LENGTH) + 1;
      pending.hold(rows.take(opening.slice(0, cut), false) + opening.slice(cut));
    }
    if (usesFastPath) rows.takePlain(pending);
    pending.hold(rows.take(pending.toString(), false));
    // An unfinished row is parsed again only once it has doubled, so a stray quotation mark costs linear time.
    enough = 2 * pending.length;
    return rows;
  };
  const read = (part: InputFile): Promise<void> =>
    part.forEachUtf8Chunk((chunk) => {
      pending.append(rewrite(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)));
      if (pending.length >= enough) takeWholeRows();
    });
  await read(parts?.opening ?? file);
  if (parts) {
    const thread = takeWholeRows().threadFor(parts.second);
    try {
      await read(parts.first);
      const soFar = takeWholeRows();
      // With text left over, the cut is inside a quoted cell.
      if (pending.length || !soFar.addAll(await thread?.result)) await read(parts.second);
    } finally {
      thread?.stop();
    }
    await read(parts.ending);
  }
  rows ??= new DelimitedRows(file, pending.toString(), dialect);
  rows.take(pending.toString(), true);
  return withoutTotals(withPlainNumbers(rows.table.finish(), dialect.decimal, rows.pointsMayGroup));
}

class DelimitedRows {
  readonly table: TableBuilder;
  readonly pointsMayGroup: boolean;
  private readonly parser: Papa.Parser;
  private readonly file: string;
  private readonly mayBeUnquoted: boolean;
  private readonly plainDelimiter?: number;
  private readonly likelyRowsIn: (bytes: number) => number;
  private plain?: PlainRows;
  private skipsFirstLine: boolean;
  private line = 1;

  constructor(file: InputFile, start: string, { decimal, hasQuoting }: Dialect) {
    // Cells are trimmed, so splitting at \n serves for \r\n too, and for files that mix the two.
    const newline = start.includes("\r") && !start.includes("\n") ? "\r" : "\n";
    const stated = STATED_DELIMITER.exec(start)?.[1];
    const delimiter = stated ?? delimiterOf(start, newline);
    this.skipsFirstLine = stated !== undefined;
    this.parser = new Papa.Parser({ delimiter, newline, fastMode: hasQuoting ? undefined : true });
    this.mayBeUnquoted = delimiter === "\t" && !start.startsWith('"') && !start.includes('\\"');
    const showsCommas = delimiter === "\t" && /\t-?[\d.]+,\d+[\t\r\n]/.test(start);
    this.pointsMayGroup = decimal ? decimal === "comma" : delimiter === ";" || showsCommas;
    // Among commas, a field too many is more often a decimal comma. R puts its row names in quotation marks.
    const mayHaveRowNames = delimiter !== "," || /^".*\r?\n"/.test(start);
    const rowsPerByte = start.split(newline).length / (start.length + 1);
    this.likelyRowsIn = (bytes) => Math.ceil(1.1 * bytes * rowsPerByte);
    const likelyRows = this.likelyRowsIn(file.size());
    this.table = new TableBuilder(file.name, { mayHaveRowNames, keepsText: this.pointsMayGroup, likelyRows });
    this.file = file.name;
    if (newline === "\n" && PLAIN_DELIMITERS.includes(delimiter)) this.plainDelimiter = delimiter.charCodeAt(0);
  }

  /** Moves the plain rows that the text starts with to the table. */
  takePlain(text: Utf8Bytes): void {
    const header = this.table.headerOverData();
    if (!header || !this.plainDelimiter) return;
    this.plain ??= new PlainRows(text, this.table, header, this.plainDelimiter);
    this.plain.take(this.line);
    this.line = this.plain.line;
  }

  /** Only while every column holds numbers or labels. Other text takes as long to hand over as to read. */
  threadFor({ path, range }: DiskFile): PartThread<Cells[]> | undefined {
    const { table, plainDelimiter: delimiter, likelyRowsIn } = this;
    const header = table.headerOverData();
    if (!header || !delimiter || !table.columns.every((own) => own.holdsNumbers || own.matchesSpellings))
      return undefined;
    const holdsNumbers = table.columns.map((own) => own.holdsNumbers);
    return readOnThread("rows-worker", {
      path,
      range,
      delimiter,
      header,
      holdsNumbers,
      likelyRows: likelyRowsIn(range[1] - range[0]),
    } satisfies RowsJob);
  }

  /** Adds what a thread read, unless the rows since it started have changed how a column is kept. */
  addAll(cells: Cells[] | undefined): boolean {
    const { table } = this;
    if (!cells || !table.headerOverData() || !table.columns.every((own, index) => own.canAddAll(cells[index])))
      return false;
    const before = table.columns[0].length;
    for (const [index, column] of table.columns.entries()) column.addAll(cells[index]);
    const added = table.columns[0].length - before;
    table.countRow(this.line, added);
    this.line += added;
    return true;
  }

  /** Adds the whole rows in the text to the table, and returns the rest. */
  take(text: string, isLast: boolean): string {
    const { data, errors, meta } = this.parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
    // A fault in the unfinished last row is judged once that row is whole.
    const fault = errors.find(({ row = 0 }) => isLast || row < data.length);
    const hasQuotes = text.includes('"');
    const hasPaddedQuotes = hasQuotes && text.includes(' "');
    // The parser gives the same for "" as for a blank line.
    const [firstLine, written] = [this.line, hasQuotes && /^""$/m.test(text) ? text.split("\n") : []];
    for (const cells of data.slice(0, fault?.row)) {
      const lines = hasQuotes ? cells.join("").split("\n").length : 1;
      if (this.line > 1 || !this.skipsFirstLine)
        this.table.addRow(
          hasPaddedQuotes ? cells.map(unquoted) : cells,
          this.line,
          written[this.line - firstLine]?.trim() === '""',
        );
      this.line += lines;
    }
    const location = { file: this.file, line: this.line };
    if (fault) {
      throw new (this.mayBeUnquoted && fault.code === "InvalidQuotes" ? UnquotedTsvError : InputError)(
        fault.code === "MissingQuotes"
          ? "a quotation mark opens a cell and never closes it."
          : "a quoted cell goes on after its closing quotation mark.",
        'Put the whole cell in quotation marks and double those inside it, as in "5"" disk". If the file was cut off, write it again.',
        location,
      );
    }
    if (text.length - meta.cursor > LONGEST_ROW) throw rowTooLong(location);
    return text.slice(meta.cursor);
  }
}

/** After a space, as in `"a", "b"`, the parser takes quotation marks for part of the cell. */
function unquoted(cell: string): string {
  return /^ +"(.*)"\s*$/.exec(cell)?.[1].replaceAll('""', '"') ?? cell;
}
