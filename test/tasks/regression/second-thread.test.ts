import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { afterEach, expect, test } from "vitest";
import { evaluate } from "../../../src/index.ts";
import { startOnThread } from "../../../src/io/job-thread.ts";
import { doJob, runJobsWith } from "../../../src/stats/jobs.ts";
import { seededRandom } from "../../../src/stats/random.ts";
import { rankOrders } from "../../../src/stats/ranks.ts";

afterEach(() => runJobsWith(undefined));

const random = seededRandom(1);
const columnOf = (length, valueAt) => Float64Array.from({ length }, valueAt);

/** A job that is asked for at once is left to the caller, so this asks ever later. */
async function doneOnThread(job, columns) {
  for (let patience = 200; ; patience *= 2) {
    const waitFor = startOnThread(job, columns);
    await setTimeout(patience);
    const result = waitFor();
    if (result) return result;
  }
}

test.skipIf(availableParallelism() < 2).each([
  ["all different", () => random(), undefined],
  ["tied and weighted", () => Math.floor(random() * 9), columnOf(500, () => random())],
])("a thread ranks values that are %s as the main thread does", async (_, valueAt, weights) => {
  const columns = [columnOf(500, valueAt), columnOf(500, valueAt), weights];
  expect(await doneOnThread("rankOrders", columns)).toEqual(rankOrders(...columns));
});

test.skipIf(availableParallelism() < 2)("a job that fails on its thread gives nothing", async () => {
  const waitFor = startOnThread("rankOrders", []);
  await setTimeout(300);
  expect(waitFor()).toBeUndefined();
});

test("a report is the same whether a thread ranks its rows, or fails to, or there is none", () => {
  const truth = columnOf(500_000, () => 1 + random());
  const prediction = truth.map((value) => value + random() - 0.5);
  const report = () =>
    evaluate({ task: "regression", runs: { run: { y_true: truth, y_pred: prediction } }, intervals: false });
  const alone = report();
  for (const succeeds of [true, false]) {
    const jobs = [];
    runJobsWith((job, columns) => {
      jobs.push(job);
      return () => (succeeds ? doJob(job, columns) : undefined);
    });
    expect(report()).toEqual(alone);
    expect(jobs).toEqual(["rankOrders"]);
  }
});
