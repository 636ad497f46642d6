// Has the second half of a large CSV file read while the first is.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, Worker } from "node:worker_threads";
import type { Cells } from "../../table/build/column-builder.ts";
import { CHUNK_BYTES } from "../byte-chunks.ts";
import { DiskFile } from "../disk-file.ts";
import type { InputFile } from "../input-file.ts";
import { PACKAGE_FOLDER } from "../package-folder.ts";
import type { RowsJob } from "./rows-worker.ts";

/** A smaller file is read before a thread has got up to speed. */
const BYTES_WORTH_A_THREAD = 32e6;
/** Enough to show which columns hold numbers. */
const OPENING_BYTES = 2e6;
/** What is read while a thread starts. */
const HEAD_START_BYTES = 16e6;

/** The ending is apart because it may hold totals, notes or an unfinished line, and those are not plain. */
export function partsOf(file: InputFile): Record<"opening" | "first" | "second" | "ending", DiskFile> | undefined {
  // A build has a thread for each core already.
  if (!(file instanceof DiskFile) || !isMainThread || availableParallelism() < 2) return undefined;
  const size = file.size();
  const parts =
    size >= BYTES_WORTH_A_THREAD &&
    file.cutAt([OPENING_BYTES, Math.floor((size + HEAD_START_BYTES) / 2), size - CHUNK_BYTES]);
  return parts ? { opening: parts[0], first: parts[1], second: parts[2], ending: parts[3] } : undefined;
}

export class RowsThread {
  /** Nothing, where the part must be read in the usual way. */
  readonly cells: Promise<Cells[] | undefined>;
  private readonly worker: Worker;

  constructor(job: RowsJob) {
    this.worker = new Worker(join(PACKAGE_FOLDER, "dist/cli/rows-worker.js"), { workerData: job, execArgv: [] });
    // The usual way says what is wrong with the file, and where.
    this.cells = once(this.worker, "message").then(
      ([cells]) => cells,
      () => undefined,
    );
  }

  stop(): void {
    void this.worker.terminate();
  }
}
