// A thread that reads one part of a large CSV file. It gives nothing unless every row there is plain.
import { isUtf8 } from "node:buffer";
import { parentPort, workerData } from "node:worker_threads";
import type { Cells } from "../../table/build/column-builder.ts";
import { ColumnBuilder } from "../../table/build/column-builder.ts";
import { type ByteRange, byteChunks } from "../byte-chunks.ts";
import { Utf8Bytes } from "../scan/utf8-bytes.ts";
import { PlainRows } from "./plain-rows.ts";

const LINE_FEED = 0x0a;

export interface RowsJob {
  path: string;
  range: ByteRange;
  delimiter: number;
  header: string[];
  /** For each column. The others hold labels. */
  holdsNumbers: boolean[];
  likelyRows: number;
}

function readPart({ path, range, delimiter, header, holdsNumbers, likelyRows }: RowsJob): Cells[] | undefined {
  const columns = header.map((name, index) => {
    const column = new ColumnBuilder(name, true, likelyRows);
    if (holdsNumbers[index]) column.expectNumbers();
    return column;
  });
  const text = new Utf8Bytes();
  const rows = new PlainRows(text, { columns, countRow() {} }, header, delimiter);
  for (const chunk of byteChunks(path, undefined, range)) {
    text.append(chunk);
    if (!isUtf8(text.bytes.subarray(0, text.through(LINE_FEED)))) return undefined;
    rows.take(0);
    const areAsBefore = columns.every((own, index) => (holdsNumbers[index] ? own.holdsNumbers : own.matchesSpellings));
    if (text.through(LINE_FEED) || !areAsBefore) return undefined;
  }
  return columns.map((column) => column.cells());
}

const cells = readPart(workerData);
parentPort?.postMessage(
  cells,
  cells?.map((own) => (own.kind === "numbers" ? own.numbers : own.codes).buffer as ArrayBuffer),
);
