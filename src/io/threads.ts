// The second core, for one large report.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isMainThread, type MessagePort, Worker } from "node:worker_threads";
import type { PartThread } from "./input-file.ts";
import { PACKAGE_FOLDER } from "./package-folder.ts";

/** A smaller file is read before a thread has got up to speed. */
export const BYTES_WORTH_A_THREAD = 32e6;
/** What is read while a thread starts. */
const HEAD_START_BYTES = 16e6;

/** A build has a thread for each core already, so those start no more. */
export function hasSpareCore(): boolean {
  return isMainThread && availableParallelism() > 1;
}

/** `name` is that of its entry in scripts/bundle-cli.mjs. */
export function threadCalled(name: string, workerData: object, transferList: MessagePort[] = []): Worker {
  return new Worker(join(PACKAGE_FOLDER, `dist/cli/${name}.js`), { workerData, transferList, execArgv: [] });
}

/** Where a thread's part of a file of this size starts, if it is worth one. */
export function threadStartIn(size: number): number | undefined {
  return size >= BYTES_WORTH_A_THREAD && hasSpareCore() ? Math.floor((size + HEAD_START_BYTES) / 2) : undefined;
}

/** Has a part of a file read while the part before it is. */
export function readOnThread<Result>(name: string, job: object): PartThread<Result> {
  const thread = threadCalled(name, job);
  return {
    // The usual way says what is wrong with the file, and where.
    result: once(thread, "message").then(
      ([result]) => result,
      () => undefined,
    ),
    stop: () => void thread.terminate(),
  };
}
