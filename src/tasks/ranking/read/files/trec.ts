import { InputError, type SourceLocation } from "../../../../core/errors.ts";
import { countOf, quote } from "../../../../core/wording.ts";
import { misreading } from "../../../../engine/task.ts";
import type { InputFile, Source } from "../../../../io/input-file.ts";
import { FieldScanner } from "../../../../io/scan/field-scanner.ts";
import { phrases } from "../../../../locales/phrases.ts";
import { sum } from "../../../../stats/sums.ts";
import { Entries, type EntryKind } from "../entries.ts";

const say = phrases.ranking;

const [QUERY, ITEM, RANK] = [0, 2, 3];
const LAYOUTS = {
  judgements: { fields: 4, value: 3, valueName: "grade", shape: "query 0 item grade" },
  // trec_eval passes over whatever follows a run's tag.
  run: { fields: 6, value: 4, valueName: "score", shape: "query Q0 item rank score tag" },
};
const SHORT_LINE = 20;

/** Whether a file starts with TREC lines of this kind. */
export async function isTrec(file: InputFile, kind: EntryKind): Promise<boolean> {
  let start = "";
  for await (const chunk of file.chunks()) {
    start += chunk.slice(0, 8192);
    if (start.length >= 8192) break;
  }
  const lines = start.split(/[\r\n]+/).filter((line) => !/^\s*(#\s|#?$)/.test(line));
  const rows = lines.slice(0, 20).map((line) => line.trim().split(/[ \t]+/));
  const tabbed = lines.find((line) => line.includes("\t"));
  if (!rows.length || (tabbed && isTsvHeader(tabbed))) return false;
  const isMostly = (test: (row: string[]) => boolean): boolean => rows.filter(test).length >= rows.length / 2;
  // The second field gives the format away even where the first line is faulty.
  if (isMostly((row) => row[1] === "Q0" || (row[1] === "0" && row.length > 3))) return true;
  const fits = (row: string[]): boolean =>
    kind === "run" ? row.length >= 6 && isNumber(row[3]) && isNumber(row[4]) : row.length === 4 && isNumber(row[3]);
  // Prose in a cell of a table may fall into such fields too.
  return fits(rows[0]) && !rows[0][0].includes(",") && isMostly(fits);
}

/** A header holds words, or class numbers in order. */
function isTsvHeader(line: string): boolean {
  const [first, ...rest] = line.split("\t");
  const countsUp = !/[1-9]/.test(first) && rest.every((cell, index) => Number(cell) === Number(rest[0]) + index);
  return countsUp || !line.split(/\s+/).slice(1).some(isNumber);
}

function isNumber(text: string): boolean {
  return Number.isFinite(Number.parseFloat(text)) && Number.isFinite(Number(text));
}

export async function readTrec(source: Source, kind: EntryKind): Promise<Entries> {
  const { fields, value: valueField, valueName, shape } = LAYOUTS[kind];
  const scanner = new FieldScanner(source.files, [RANK, valueField]);
  const entries = new Entries(source.name, kind, (position) => scanner.locationAt(position));
  const bytes = sum(source.files.map((file) => file.size()));
  entries.reserve(Math.ceil(bytes / SHORT_LINE), Math.ceil(bytes / 2));
  const here = (): SourceLocation => scanner.locationAt(scanner.position);
  const remedy = `Write each line as \`${shape}\`, with no header and no spaces inside an id.`;
  const isRun = kind === "run";
  let query = -1;
  let fractions = 0;
  await scanner.forEachLine(() => {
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
      fractions++;
      value = Math.trunc(value);
    }
    if (!scanner.repeatsFirstField()) query = entries.queryCode(scanner.text(QUERY));
    entries.addBytes(query, scanner.words, starts[ITEM], ends[ITEM], value, scanner.position);
    if (isRun) entries.noteRank(numbers[RANK]);
  });
  entries.readings.push({
    subject: isRun ? "results" : kind,
    source: say.read.trec({ file: source.name }),
    why: say.read.byNumbers[kind],
  });
  if (fractions) {
    const message = say.warnings.fractionalGrades({ fractions, source: source.name });
    entries.warnings.push({ code: "fractional-grades", message });
  }
  // A reranker may leave stale ranks, which agree with its scores here and there.
  if (entries.againstRank.size && !entries.followsRank)
    entries.warnings.push(misreading("ranks-reversed", say.warnings.ranksReversed));
  return entries;
}
