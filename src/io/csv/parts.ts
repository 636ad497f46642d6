import { CHUNK_BYTES } from "../byte-chunks.ts";
import { DiskFile } from "../disk-file.ts";
import type { InputFile } from "../input-file.ts";
import { threadStartIn } from "../threads.ts";

/** Enough to show which columns hold numbers. */
const OPENING_BYTES = 2e6;

/**
 * A large CSV file, cut so that a thread can read its `second` part. The ending is apart because it may hold totals,
 * notes or an unfinished line, and those are not plain.
 */
export function partsOf(file: InputFile): Record<"opening" | "first" | "second" | "ending", DiskFile> | undefined {
  const middle = threadStartIn(file.size());
  const parts = middle && file instanceof DiskFile && file.cutAt([OPENING_BYTES, middle, file.size() - CHUNK_BYTES]);
  return parts ? { opening: parts[0], first: parts[1], second: parts[2], ending: parts[3] } : undefined;
}
