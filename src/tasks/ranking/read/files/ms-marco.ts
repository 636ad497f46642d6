import { InputError } from "../../../../core/errors.ts";
import { quote } from "../../../../core/wording.ts";
import type { InputFile, Source } from "../../../../io/input-file.ts";
import { FieldScanner } from "../../../../io/scan/field-scanner.ts";
import { phrases } from "../../../../locales/phrases.ts";
import { Entries, type EntryKind } from "../entries.ts";

const say = phrases.ranking;

const SHAPE = "Write each line as `query passage rank`, with no header.";

/** Whether a file starts with MS MARCO's lines: a query, a passage, and a rank that counts up. */
export async function isMsMarco(file: InputFile): Promise<boolean> {
  const rows = (await file.opening())
    .split(/[\r\n]+/, 20)
    .filter(Boolean)
    .map((line) => line.trim().split(/[ \t]+/));
  const isNext = ([query, , rank]: string[], row: number): boolean =>
    query === rows[row - 1]?.[0] ? Number(rank) > Number(rows[row - 1][2]) : /^[01]$/.test(rank);
  return (
    rows.length > 0 &&
    rows.every((fields, row) => fields.length === 3 && /^\d+$/.test(fields[2]) && isNext(fields, row))
  );
}

export async function readMsMarco(source: Source, kind: EntryKind): Promise<Entries> {
  const scanner = new FieldScanner([2]);
  const entries = new Entries(source.name, kind, (position) => scanner.locationAt(position));
  let query = -1;
  const addLine = (): void => {
    const rank = scanner.count === 3 ? scanner.numbers[2] : Number.NaN;
    if (!Number.isInteger(rank))
      throw new InputError(
        `the line ${quote(scanner.lineText())} is not a result.`,
        SHAPE,
        scanner.locationAt(scanner.position),
      );
    if (!scanner.repeatsFirstField()) query = entries.queryCode(scanner.text(0));
    entries.addBytes(query, scanner.words, scanner.starts[1], scanner.ends[1], -rank, scanner.position);
  };
  for (const file of source.files) await scanner.forEachLine(file, addLine);
  entries.readings.push({
    subject: "results",
    source: say.read.msMarco({ file: source.name }),
    why: say.read.msMarcoOrder,
  });
  return entries;
}
