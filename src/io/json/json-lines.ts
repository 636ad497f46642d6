import { InputError, type SourceLocation } from "../../core/errors.ts";
import { quote } from "../../core/wording.ts";
import { RecordBuilder } from "../../table/build/record-builder.ts";
import { LONGEST_ROW, rowTooLong, tooDeep } from "../../table/limits.ts";
import type { Table } from "../../table/table.ts";
import { isRecord } from "../../table/values/cell.ts";
import { type InputFile, SHORT_CHUNK_BYTES } from "../input-file.ts";
import { LINE_END } from "../text-lines.ts";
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
export async function eachJsonLine(
  file: InputFile,
  onRecord: (record: Record<string, unknown>, line: number) => void,
): Promise<void> {
  const parseRecord = recordParser();
  let line = 0;
  const addLine = (text: string): void => {
    line++;
    if (text.trim()) onRecord(parseRecord(text.trim(), { file: file.name, line }), line);
  };
  let pending = "";
  let returns = "";
  for await (const chunk of file.chunks(SHORT_CHUNK_BYTES)) {
    const text = returns + chunk;
    // Returns at the end may be part of \r\n.
    returns = /\r*$/.exec(text.slice(-2))?.[0] ?? "";
    const pieces = text.slice(0, text.length - returns.length).split(text.includes("\r") ? LINE_END : "\n");
    pieces[0] = pending + pieces[0];
    pending = pieces.pop() as string;
    pieces.forEach(addLine);
    if (pending.length > LONGEST_ROW) throw rowTooLong({ file: file.name, line: line + 1 });
  }
  addLine(pending);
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
