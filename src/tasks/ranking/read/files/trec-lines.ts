import { InputError, type SourceLocation } from "../../../../core/errors.ts";
import { countOf, quote } from "../../../../core/wording.ts";
import type { InputFile } from "../../../../io/input-file.ts";
import { FieldScanner } from "../../../../io/scan/field-scanner.ts";
import { Entries, type EntriesPart, type EntryKind } from "../entries.ts";

const [QUERY, ITEM, RANK] = [0, 2, 3];
const LAYOUTS = {
  judgements: { fields: 4, value: 3, valueName: "grade", shape: "query 0 item grade" },
  // trec_eval passes over whatever follows a run's tag.
  run: { fields: 6, value: 4, valueName: "score", shape: "query Q0 item rank score tag" },
};
const SHORT_LINE = 20;

/** What a thread read of the end of a file. */
export interface TrecPart {
  entries: EntriesPart;
  lines: number;
  fractions: number;
}

/** Makes entries of TREC lines. */
export class TrecLines {
  readonly entries: Entries;
  /** How many grades were cut to whole numbers. */
  fractions = 0;
  private readonly scanner: FieldScanner;

  /** `bytes` is about how many will be read. */
  constructor(
    name: string,
    private readonly kind: EntryKind,
    bytes: number,
  ) {
    this.scanner = new FieldScanner([RANK, LAYOUTS[kind].value]);
    this.entries = new Entries(name, kind, (position) => this.scanner.locationAt(position));
    this.entries.reserve(Math.ceil(bytes / SHORT_LINE), Math.ceil(bytes / 2));
  }

  async read(file: InputFile): Promise<void> {
    const { scanner, entries, kind } = this;
    const { fields, value: valueField, valueName, shape } = LAYOUTS[kind];
    const here = (): SourceLocation => scanner.locationAt(scanner.position);
    const remedy = `Write each line as \`${shape}\`, with no header and no spaces inside an id.`;
    const isRun = kind === "run";
    let query = -1;
    await scanner.forEachLine(file, () => {
      const { count, starts, ends, numbers } = scanner;
      if (count < fields || (count > fields && !isRun)) {
        const problem = `the line has ${countOf(count, { one: "field", many: "fields" })}, where TREC ${isRun ? "results" : kind} have ${fields}: ${quote(scanner.lineText())}.`;
        throw new InputError(problem, remedy, here());
      }
      let value = numbers[valueField];
      if (!Number.isFinite(value))
        throw new InputError(
          `the ${valueName} ${quote(scanner.text(valueField))} is not a finite number.`,
          remedy,
          here(),
        );
      if (!isRun && !Number.isInteger(value)) {
        this.fractions++;
        value = Math.trunc(value);
      }
      if (!scanner.repeatsFirstField()) query = entries.queryCode(scanner.text(QUERY));
      entries.addBytes(query, scanner.words, starts[ITEM], ends[ITEM], value, scanner.position);
      if (isRun) entries.noteRank(numbers[RANK]);
    });
  }

  asPart(): TrecPart {
    return { entries: this.entries.asPart(), lines: this.scanner.position, fractions: this.fractions };
  }

  /** Adds the lines that follow those that were read here. */
  addPart({ entries, lines, fractions }: TrecPart): void {
    this.entries.addPart(entries, this.scanner.position);
    this.scanner.position += lines;
    this.fractions += fractions;
  }
}
