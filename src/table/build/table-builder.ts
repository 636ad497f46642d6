import { InputError, type SourceLocation } from "../../core/errors.ts";
import { countOf, quote, ROWS } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Reading } from "../../results/report.ts";
import { MOST_COLUMNS, MOST_ROWS_WITHOUT_DATA, NoRowsError, tooManyColumns } from "../limits.ts";
import { ROLE_NAMES } from "../roles/names.ts";
import type { Table } from "../table.ts";
import { ColumnBuilder } from "./column-builder.ts";
import { areEmptyRowsCases, type EmptyRow } from "./empty-rows.ts";
import { filledCells, headerIndex, isNumberCell, OPENING_ROWS, type Row, roleNamesIn } from "./header.ts";
import { isSummaryWord } from "./totals-row.ts";

const { subjects, layout: words } = phrases.tables;
const FIELDS = { one: "field", many: "fields" };
/** What psql and SQL Server print under a result. */
const ROW_COUNT = /^\(\d+ rows?( affected)?\)$/;
const RULE = /^(?=.*--)[-+:]{3,}$/;

export interface Layout {
  /** Whether a header that is one name short stands over row names, as R writes them. */
  mayHaveRowNames?: boolean;
  /** Whether numbers must stay text until it is known what their points mean. */
  keepsText?: boolean;
  /** A guess, which spares the columns from growing step by step. */
  likelyRows?: number;
  locationOfLine?(line: number): SourceLocation;
}

/** Gathers rows of text into a table, passing over a title, blank lines, repeats of the header and notes at the end. */
export class TableBuilder {
  columns: ColumnBuilder[] = [];
  private readonly opening: Row[] = [];
  private header: string[] | undefined;
  private isHeaderWords = false;
  private rowCount = 0;
  /** The rows at which line numbers jump, so that no number is kept for the others. */
  private readonly jumps: { row: number; line: number }[] = [];
  private nextLine = 0;
  /** Rows that are notes if no data follows them. */
  private notes: Row[] = [];
  /** Each is a row only once data follows it. The first `emptyDone` are dealt with. */
  private empty: EmptyRow[] = [];
  private emptyDone = 0;
  private keepsEmpty = true;
  private repeats = 0;
  private readonly readings: Reading<Phrase>[] = [];

  constructor(
    private readonly file: string,
    private readonly layout: Layout = {},
  ) {}

  /** Trims `cells` in place. `isQuoted` is for a line that is just `""`. */
  addRow(cells: string[], line: number, isQuoted = false): void {
    if (line - this.nextLine > MOST_ROWS_WITHOUT_DATA) {
      const problem = `${countOf(MOST_ROWS_WITHOUT_DATA, ROWS)} in a row hold no data, which is the limit.`;
      throw new InputError(
        problem,
        "Check that this is the right file, and remove the empty rows.",
        this.locationOfLine(line),
      );
    }
    let filled = 0;
    for (let index = 0; index < cells.length; index++) {
      cells[index] = cells[index].trim();
      if (cells[index] !== "") filled++;
    }
    if (!filled) {
      if (this.keepsEmpty || isQuoted) this.empty.push({ line, width: cells.length, isQuoted });
      return;
    }
    if (this.header && (filled === 1 || !this.rowCount) && this.isRule(cells)) return;
    if (!this.header) {
      if (cells.length > MOST_COLUMNS) throw tooManyColumns(this.locationOfLine(line));
      if (this.opening.push({ cells, line }) === OPENING_ROWS) this.start();
    } else if (filled === 1 && this.couldBeNote(cells, line)) this.notes.push({ cells, line });
    else if (cells[0] === this.header[0] && this.repeatsHeader(cells, this.header)) {
      this.repeats++;
      this.emptyAbove(line);
    } else {
      if (this.notes.length) for (const note of this.notes.splice(0)) this.addData(note.cells, note.line);
      this.addData(cells, line);
    }
  }

  /** The header, once it is found and while no rows are in doubt. A reader may then add a row's cells to `columns` itself. */
  headerOverData(): string[] | undefined {
    return this.notes.length || this.empty.length ? undefined : this.header;
  }

  /** Ends a row whose cells have been added to `columns`, or several on the lines from this one on. */
  countRow(line: number, rows = 1): void {
    if (line !== this.nextLine) this.jumps.push({ row: this.rowCount, line });
    this.nextLine = line + rows;
    this.rowCount += rows;
  }

  finish(): Table {
    if (!this.header && this.opening.length) this.start();
    const last = this.emptyAbove(Number.POSITIVE_INFINITY);
    this.addEmpty(last.splice(0, last.findLastIndex(({ isQuoted }) => isQuoted) + 1));
    if (last.length && this.columns.length > 1)
      this.tell(subjects.leftOut, words.emptyRows({ count: last.length, file: this.file }), words.areEmpty);
    const { file, header, jumps, rowCount, readings, notes } = this;
    if (!header || !rowCount) throw new NoRowsError(file, Boolean(header));
    if (this.repeats) this.tell(subjects.leftOut, words.rows({ count: this.repeats, file }), words.repeatHeader);
    if (notes.length) this.tell(subjects.leftOut, words.notes({ first: notes[0].cells[0], file }), words.isNote);
    const locationOf = (row: number): SourceLocation => {
      let last = 0;
      for (let step = 2 ** 31; step >= 1; step /= 2)
        if (last + step < jumps.length && jumps[last + step].row <= row) last += step;
      const jump = jumps[last];
      return this.locationOfLine(jump.line + row - jump.row);
    };
    const columns = this.columns
      .map((column) => column.finish(locationOf))
      .filter((column) => column.name || column.kind === "numbers" || column.values.some(Boolean));
    return { file, rowCount, columns, readings };
  }

  private start(): void {
    const index = headerIndex(this.opening);
    const [{ cells, line }, ...body] = this.opening.splice(0).slice(index);
    if (index) this.tell(subjects.header, words.header({ line, file: this.file }), words.underTitle);
    this.header = this.fitted(cells, body);
    this.isHeaderWords = cells.length > 1 ? !filledCells(cells).every(isNumberCell) : roleNamesIn(cells) > 0;
    this.columns = this.header.map((name) => new ColumnBuilder(name, this.layout.keepsText, this.layout.likelyRows));
    this.keepsEmpty = areEmptyRowsCases(this.header, body, this.empty);
    this.emptyAbove(line);
    this.nextLine = line + 1;
    this.jumps.push({ row: 0, line: line + 1 });
    for (const row of body) this.addRow(row.cells, row.line);
  }

  /** The header, made as wide as the rows where they all differ from it in one harmless way. */
  private fitted(header: string[], body: Row[]): string[] {
    const width = body[0]?.cells.length ?? header.length;
    const rows = body.filter(({ cells }) => filledCells(cells).length > 1).map(({ cells }) => cells);
    if (!rows.length || rows.some((cells) => cells.length !== width)) return header;
    if (width <= header.length) return header.slice(width).some(Boolean) ? header : header.slice(0, width);
    if (rows.every((cells) => !cells.slice(header.length).some(Boolean)))
      return Array.from({ length: width }, (_, index) => header[index] ?? "");
    const hasRowNames = width === header.length + 1 && new Set(rows.map(([name]) => name)).size === rows.length;
    if (!hasRowNames || !this.layout.mayHaveRowNames) return header;
    this.tell(subjects.rowNames, words.firstColumn({ file: this.file }), words.shortHeader);
    return ["", ...header];
  }

  /** A line drawn under the header, as in Markdown and by SQL clients, or across the whole table. */
  private isRule(cells: string[]): boolean {
    return (
      (!this.rowCount || cells.length < this.columns.length) && filledCells(cells).every((cell) => RULE.test(cell))
    );
  }

  private couldBeNote([first]: string[], line: number): boolean {
    if (this.columns.length < 2 || !first.includes(" ") || this.notes.length === OPENING_ROWS) return false;
    // A sentence beside an empty cell is a reference with an empty output.
    if (ROLE_NAMES.reference.includes(this.header?.[0].toLowerCase() ?? "") && !ROW_COUNT.test(first)) return false;
    const followsFirstGap = line > this.nextLine && this.jumps[this.jumps.length - 1].row < this.rowCount - 1;
    return this.notes.length > 0 || followsFirstGap || ROW_COUNT.test(first) || first.startsWith("# ");
  }

  private repeatsHeader(cells: string[], header: string[]): boolean {
    return this.isHeaderWords && cells.every((cell, index) => cell === header[index]);
  }

  private addData(cells: string[], line: number): void {
    const { columns } = this;
    if (cells.length !== columns.length) {
      throw new InputError(
        `the row has ${countOf(cells.length, FIELDS)} and the header ${columns.length}: ${quote(cells.join(" | ").trim())}.`,
        "Give every row as many fields as the header. A cell that holds the separator needs quotation marks around it.",
        this.locationOfLine(line),
      );
    }
    if (this.empty.length) {
      const above = this.emptyAbove(line);
      if (!cells.some(isSummaryWord)) this.addEmpty(above);
    }
    for (let index = 0; index < cells.length; index++) columns[index].add(cells[index]);
    this.countRow(line);
  }

  /** Takes the empty rows above a line out of doubt, and returns those that could be cases. */
  private emptyAbove(line: number): EmptyRow[] {
    const start = this.emptyDone;
    while (this.empty[this.emptyDone]?.line < line) this.emptyDone++;
    const above = this.empty.slice(start, this.emptyDone);
    if (this.emptyDone === this.empty.length) [this.empty, this.emptyDone] = [[], 0];
    return above.filter(({ width, isQuoted }) => width === this.columns.length && (this.keepsEmpty || isQuoted));
  }

  private addEmpty(rows: EmptyRow[]): void {
    for (const { line } of rows) {
      for (const column of this.columns) column.add("");
      this.countRow(line);
    }
  }

  private locationOfLine(line: number): SourceLocation {
    return this.layout.locationOfLine?.(line) ?? { file: this.file, line };
  }

  private tell(subject: Phrase, source: Phrase, why: Phrase): void {
    this.readings.push({ subject, source, why });
  }
}
