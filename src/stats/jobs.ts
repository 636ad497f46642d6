// Long steps that a second thread can take while the first goes on. Threads are Node's, so the command brings them.
import { rankOrders } from "./ranks.ts";

/** Each takes columns of numbers, and gives an object whose long parts are typed arrays. */
const JOBS = { rankOrders };
export type JobName = keyof typeof JOBS;
export type Columns = (Float64Array | undefined)[];

/** With fewer units, a job is done before a thread has got up to speed. */
const UNITS_WORTH_A_THREAD = 500_000;

/** Starts a job, if it can, and gives a function that waits for it. That gives nothing if the thread did not do the job. */
type Starter = (job: JobName, columns: Columns) => (() => object | undefined) | undefined;

let starter: Starter | undefined;

export function runJobsWith(own: Starter | undefined): void {
  starter = own;
}

/** Gives a function to call once for the job's result. That calls `meanwhile` before it waits for a thread. */
export function startJob<Name extends JobName>(
  job: Name,
  ...columns: Parameters<(typeof JOBS)[Name]>
): (meanwhile?: () => void) => ReturnType<(typeof JOBS)[Name]> {
  const waitFor = columns[0].length >= UNITS_WORTH_A_THREAD ? starter?.(job, columns) : undefined;
  return (meanwhile) => {
    if (waitFor) meanwhile?.();
    return (waitFor?.() ?? doJob(job, columns)) as ReturnType<(typeof JOBS)[Name]>;
  };
}

export function doJob(job: JobName, columns: Columns): object {
  return (JOBS[job] as (...columns: Columns) => object)(...columns);
}
