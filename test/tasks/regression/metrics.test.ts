import { expect, test } from "vitest";
import { en } from "../../../src/locales/en/index.ts";
import { rivalOf } from "../../../src/render/equation.ts";
import { reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

test.each([
  ["whose floating-point variance is not 0", "y_true,y_pred\n0.1,0.1\n0.1,0.2\n0.1,0.35\n"],
  ["that is predicted perfectly", "y_true,y_pred\n0.1,0.1\n0.1,0.1\n"],
  ["of one row", "y_true,y_pred\n0.1,0.3\n"],
  ["apart from a row of weight 0", "y_true,y_pred,sample_weight\n9.7,1,0\n0.1,0.2,0.3\n0.1,0.3,0.7\n0.1,0.1,1.1\n"],
])("R² is undefined for a constant truth %s", async (_, csv) => {
  const run = await runOf(csv);
  const expected = { value: null, reason: "all the true values are the same" };
  expect(run.metrics).toMatchObject({ r2: expected, explained_variance: expected });
  expect(warningCodes(run)).toEqual(["constant-truth"]);
});

test("MAPE is undefined when a true value is 0, unless that row has no weight", async () => {
  const withCount = (count) => runOf(`y_true,y_pred,count\n0,1.5,${count}\n2,2.5,1\n-4,-1,1\n`);
  expect((await withCount(1)).metrics.mape).toEqual({ value: null, reason: "a true value is 0" });
  expectValues(valuesOf(await withCount(0)), { mape: 0.5, max_error: 3 });
});

test("the baseline predicts the weighted mean, and its R² is exactly 0", async () => {
  const { trivial } = await runOf("y_true,y_pred,count\n0.1,0.2,3\n0.5,0.4,1\n");
  expect(trivial.description).toBe("always predicting 0.2");
  expect(trivial.metrics.r2.value).toBe(0);
  expectValues(valuesOf(trivial), { mae: 0.15, mse: 0.03 });
});

test("a model that is only shifted has a negative R², a warning, and a squared correlation of 1", async () => {
  const report = await reportOf("y_true,y_pred\n1,3.5\n2,4.5\n3,5.5\n");
  const [run] = report.runs;
  expectValues(valuesOf(run), { r2: 1 - (3 * 2.5 ** 2) / 2, explained_variance: 1 });
  expect(warningCodes(run)).toEqual(["no-better-than-baseline"]);
  expect(
    rivalOf(
      report.definitions.find(({ id }) => id === "r2"),
      run,
      en,
    ),
  ).toMatch(/here is 1\.0000/);
  expect(run.sections.find(({ id }) => id === "bias").text[0]).toMatch(/2\.5 too high/);
});

test("a row that holds most of the squared error gets a warning", async () => {
  const rows = Array.from({ length: 50 }, (_, row) => `${row * 10},${row * 10 + 0.5}`).join("\n");
  expect(warningCodes(await runOf(`y_true,y_pred\n${rows}\n7,8\n`))).toEqual([]);
  expect(warningCodes(await runOf(`y_true,y_pred\n${rows}\n7,80\n`))).toEqual(["outliers-dominate", "heavy-tails"]);
});

test("a setting for classes gets a warning", async () => {
  const report = await reportOf({
    "report.yaml": "runs: {m: m.csv}\nthreshold: 0.3",
    "m.csv": "y,pred\n1.5,1\n2.5,2\n",
  });
  expect(warningCodes(report)).toEqual(["setting-not-used"]);
});

test("the median's standard error is what theory gives for evenly spread misses", async () => {
  const size = 10_000;
  const rows = Array.from({ length: size }, (_, row) => `${row / size},0`);
  const { metrics } = await runOf(`y_true,y_pred\n${rows.join("\n")}`);
  expect(metrics.median_ae.standardError * 2 * Math.sqrt(size)).toBeCloseTo(1, 2);
});

test("ratings in a file of their own are matched by user and item, not by position", async () => {
  const run = await runOf({
    "report.yaml": "truth: test.csv\nruns: {m: m.csv}",
    "test.csv": "user,item,rating\n1,7,5\n1,8,2\n2,7,3\n",
    "m.csv": "user,item,prediction\n2,7,3.5\n1,7,4.5\n1,8,2.5\n",
  });
  expectValues(valuesOf(run), { mae: 0.5, max_error: 0.5 });
});
