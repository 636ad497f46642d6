// Runs one of `stats/jobs.ts` on a thread. Evaluation is synchronous, so the main thread blocks to wait for it.
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { Columns, JobName } from "../stats/jobs.ts";
import { hasSpareCore, threadCalled } from "./threads.ts";

/** Whichever thread first moves a job on from `OPEN` does it, so nobody waits for a thread that cannot start. */
export const [OPEN, TAKEN, DONE] = [0, 1, 2];

export interface JobOrder {
  job: JobName;
  columns: Columns;
  state: Int32Array;
  /** For the result. */
  port: MessagePort;
}

export function startOnThread(job: JobName, columns: Columns): (() => object | undefined) | undefined {
  if (!hasSpareCore()) return undefined;
  const state = new Int32Array(new SharedArrayBuffer(4));
  const { port1: results, port2: port } = new MessageChannel();
  const order: JobOrder = { job, columns: columns.map((own) => own && sharedCopyOf(own)), state, port };
  threadCalled("job-worker", order, [port])
    .on("error", () => {})
    .unref();
  return () => {
    if (Atomics.compareExchange(state, 0, OPEN, DONE) === TAKEN) Atomics.wait(state, 0, TAKEN);
    const result = receiveMessageOnPort(results)?.message;
    results.close();
    return result;
  };
}

/** A message would copy it twice. */
function sharedCopyOf(values: Float64Array): Float64Array {
  const copy = new Float64Array(new SharedArrayBuffer(values.byteLength));
  copy.set(values);
  return copy;
}
