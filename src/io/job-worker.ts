// A thread that does one job. If that fails, the main thread does it again, and meets the fault itself.
import { workerData } from "node:worker_threads";
import { doJob } from "../stats/jobs.ts";
import { DONE, type JobOrder, OPEN, TAKEN } from "./job-thread.ts";

const { job, columns, state, port } = workerData as JobOrder;
if (Atomics.compareExchange(state, 0, OPEN, TAKEN) === OPEN) {
  try {
    const result = doJob(job, columns);
    const buffers = Object.values(result).map((part) => part?.buffer);
    port.postMessage(result, [...new Set(buffers.filter((buffer) => buffer instanceof ArrayBuffer))]);
  } finally {
    Atomics.store(state, 0, DONE);
    Atomics.notify(state, 0);
  }
}
