import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { Progress } from "./input-file.ts";

export const CHUNK_BYTES = 1 << 18;

/** From one byte of a file up to another. */
export type ByteRange = [start: number, end: number];

export const WHOLE_FILE: ByteRange = [0, Number.POSITIVE_INFINITY];

/** Each chunk is written over by the next. A stream's new buffers would set off one full garbage collection after another. */
export function* byteChunks(path: string, progress?: Progress, [start, end] = WHOLE_FILE): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    // A folder can hold thousands of small files. The size is only a hint, as a file may still grow.
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, fstatSync(file).size || CHUNK_BYTES));
    for (let at = start; at < end; ) {
      const size = readSync(file, chunk, 0, Math.min(chunk.length, end - at), at);
      if (!size) return;
      at += size;
      progress?.update(at);
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
}
