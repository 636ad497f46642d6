// Has the second part of a large file read while the first is.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, Worker } from "node:worker_threads";
import type { PartThread } from "./input-file.ts";
import { PACKAGE_FOLDER } from "./package-folder.ts";

/** A smaller file is read before a thread has got up to speed. */
const BYTES_WORTH_A_THREAD = 32e6;
/** What is read while a thread starts. */
const HEAD_START_BYTES = 16e6;

/** Where the thread's part of a file of this size starts, if it is worth one. */
export function threadStartIn(size: number): number | undefined {
  // A build has a thread for each core already.
  if (size < BYTES_WORTH_A_THREAD || !isMainThread || availableParallelism() < 2) return undefined;
  return Math.floor((size + HEAD_START_BYTES) / 2);
}

/** `worker` is its name in scripts/bundle-cli.mjs. */
export function startThread<Result>(worker: string, job: object): PartThread<Result> {
  const thread = new Worker(join(PACKAGE_FOLDER, `dist/cli/${worker}.js`), { workerData: job, execArgv: [] });
  return {
    // The usual way says what is wrong with the file, and where.
    result: once(thread, "message").then(
      ([result]) => result,
      () => undefined,
    ),
    stop: () => void thread.terminate(),
  };
}
