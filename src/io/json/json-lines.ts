import { InputError, type SourceLocation } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { RecordBuilder } from "../../table/build/record-builder.ts";
import { tooDeep } from "../../table/limits.ts";
import type { Table } from "../../table/table.ts";
import { isRecord } from "../../table/values/cell.ts";
import type { InputFile } from "../input-file.ts";
import { forEachLine } from "../text-lines.ts";
import { isTooDeep, parsePlainJson } from "./parse-json.ts";

const STRING_OR_VALUE = /"[^"\\]*(?:\\.[^"\\]*)*"?|[\w.+-]+/g;
const NEEDS_QUOTES = /^(-?Infinity|-?\d{16,})$/;

/** Reads one record a line. */
export async function readJsonLines(file: InputFile): Promise<Table> {
  const lines: number[] = [];
  const locationOf = (row: number): SourceLocation => ({ file: file.name, line: lines[row] });
  const records = new RecordBuilder(file.name, locationOf);
  await eachJsonLine(file, (record, line) => records.addRecord(lines.push(line) - 1, record));
  return records.finish(lines.length);
}

/** Streams the records of a file that has one on each line, and keeps none of them. */
export function eachJsonLine(
  file: InputFile,
  onRecord: (record: Record<string, unknown>, line: number) => void,
): Promise<void> {
  const parseRecord = recordParser();
  return forEachLine(file, (written, line) => {
    const text = written.trim();
    if (text) onRecord(parseRecord(text, { file: file.name, line }), line);
  });
}

/** For the records of one file. */
export function recordParser(): (text: string, location: SourceLocation) => Record<string, unknown> {
  // A parse that fails is slow, and a file may have NaN in every line. But searching prose for it is slow too.
  let hasFailed = false;
  return (text, location) => {
    const plain = hasFailed && (text.includes("NaN") || text.includes("Infinity")) ? undefined : parsePlainJson(text);
    hasFailed ||= plain === undefined;
    const record = plain ?? parseMended(text, location);
    if (isRecord(record)) return record;
    throw new InputError(
      `the line holds ${quote(text)}, which is not a record.`,
      'Write one record on each line, as in {"y_true": 1, "y_pred": 0}.',
      location,
    );
  };
}

/** Python writes NaN and Infinity, which JSON lacks, and ids with more digits than a double holds. */
function parseMended(text: string, location: SourceLocation): unknown {
  const mend = (token: string): string => (token === "NaN" ? "null" : NEEDS_QUOTES.test(token) ? `"${token}"` : token);
  let record: unknown;
  try {
    record = JSON.parse(text.replace(STRING_OR_VALUE, mend));
  } catch {
    throw new InputError(
      `the line is not valid JSON: ${quote(text)}.`,
      "Write one whole record on each line. If the file was cut off, write it again.",
      location,
    );
  }
  if (isTooDeep(record)) throw tooDeep(location);
  return record;
}
