import { misreading } from "../../../../engine/task.ts";
import type { InputFile, Source } from "../../../../io/input-file.ts";
import { phrases } from "../../../../locales/phrases.ts";
import { sum } from "../../../../stats/sums.ts";
import type { Entries, EntryKind } from "../entries.ts";
import { TrecLines, type TrecPart } from "./trec-lines.ts";

const say = phrases.ranking;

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
  const lines = new TrecLines(source.name, kind, sum(source.files.map((file) => file.size())));
  for (const file of source.files) await readOnTwoThreads(file, lines, kind);
  const { entries, fractions } = lines;
  entries.readings.push({
    subject: kind === "run" ? "results" : kind,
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

async function readOnTwoThreads(file: InputFile, lines: TrecLines, kind: EntryKind): Promise<void> {
  const shared = file.shareWith<TrecPart>("trec-worker", { kind });
  if (!shared) return lines.read(file);
  try {
    await lines.read(shared.first);
    const part = await shared.result;
    if (part) lines.addPart(part);
    else await lines.read(shared.second);
  } finally {
    shared.stop();
  }
}
