import { inputErrorsIn } from "../core/errors.ts";
import { LONGEST_ROW, rowTooLong } from "../table/limits.ts";
import type { InputFile } from "./input-file.ts";

/** Python on Windows may double the return. */
export const LINE_END = /\r{0,2}\n|\r/;

/** Visits every line, the empty ones too, without its line break. */
export async function forEachLine(file: InputFile, visit: (text: string, line: number) => void): Promise<void> {
  const opening = await file.opening();
  // An editor may have added a line feed to a file of returns.
  const lineBreak = /\r./.test(opening) && !opening.trimEnd().includes("\n") ? "\r" : "\n";
  let line = 0;
  const take = (text: string): void => visit(text.endsWith("\r") ? text.slice(0, -1) : text, ++line);
  let pending = "";
  await file.forEachChunk((chunk) => {
    const pieces = chunk.split(lineBreak);
    pieces[0] = pending + pieces[0];
    pending = pieces.pop() as string;
    for (const piece of pieces) take(piece);
    if (pending.length > LONGEST_ROW) throw rowTooLong({ file: file.name, line: line + 1 });
  });
  if (pending && pending !== "\n") take(pending.replace(/\n$/, ""));
}

/** The first lines that are not blank, to tell a format by. None for a file that is not text, which its reader reports. */
export async function openingLines(file: InputFile, count: number): Promise<string[]> {
  if (/^(n?d?jsonl?|parquet|xlsx|png|xml)$/.test(file.extension)) return [];
  const opening = await file.opening().catch((error) => (inputErrorsIn(error).length ? "" : Promise.reject(error)));
  return opening.split(/[\r\n]+/, count).filter((line) => line.trim());
}
