import { expect, test } from "vitest";
import { asPlugin } from "../../src/engine/plugin.ts";
import { defineTask, evaluate, labels, numbers } from "../../src/index.ts";
import { en } from "../../src/locales/en/index.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { CLUSTERING } from "../support/plugins.ts";

const PLAIN = {
  id: "own",
  title: "Own",
  roles: { truth: numbers(), prediction: numbers() },
  perUnit: { error: "truth - prediction" },
  terms: { size: "mean(abs(error))" },
  metrics: { miss: { formula: "size", better: "lower" } },
};
const truth = Array.from({ length: 60 }, (_, row) => row + 0.5);
const runOff = (by) => ({ truth, prediction: truth.map((value, row) => value + by * (1 + Math.sin(row))) });
const reportOf = (changes, runs = { only: runOff(1) }, settings = {}) =>
  evaluate({ task: defineTask({ ...PLAIN, ...changes }), runs, ...settings });
const withMetric = (more) => ({ metrics: { miss: { ...PLAIN.metrics.miss, ...more } } });

test.each([
  "mean((truth - prediction) ^ 2)",
  "mean(truth == 1)",
  "sum(truth)",
  "median(truth)",
  "sum(if(truth, 1, 0))",
])("a label is no number in %s", (size) => {
  const changes = { roles: { truth: labels(), prediction: numbers() }, perUnit: {}, terms: { size } };
  expect(() => reportOf(changes, { only: { truth: [1, 1, 0], prediction: [0.9, 0.8, 0.1] } })).toThrow(
    "label as a number",
  );
});

test.each(["median(abs(error) / truth)", "largest(ln(truth - 1))"])("%s is undefined if a row has no value", (size) => {
  const only = { truth: [0, 0, 0, 1, 2, 4, 5], prediction: [0, 0, 0, 2, 3, 5, 5.5] };
  expect(reportOf({ terms: { size } }, { only }).runs[0].metrics.miss.value).toBeNull();
});

test("a range up to Infinity has no upper end", () => {
  const [open, bare] = [Number.POSITIVE_INFINITY, null].map((end) =>
    reportOf(withMetric({ range: [0, end], estimate: "mean" }), { old: runOff(1), new: runOff(2) }),
  );
  expect([open.decision.verdict, open.comparisons]).toEqual(["worse", bare.comparisons]);
});

test("a loss and a dummy need only their formulas", () => {
  const [run] = reportOf({ loss: "abs(error)", dummy: { answers: { prediction: "mean(truth)" } } }).runs;
  expect(run.trivial.metrics.miss.value).toBeCloseTo(15, 12);
  expect(run.mistakes[0].loss).toBeGreaterThan(1.99);
  expect(JSON.stringify(run.sections)).not.toContain("undefined");
});

test.each([
  [{ headlines: ["miss"] }, 'Did you mean "headline"?'],
  [{ facts: ["hello"] }, "`facts` is of the type list"],
  [{ findings: [() => "hello"] }, "{ code, text, severity }"],
  [withMetric({ format: "pct" }), "`format`"],
  [withMetric({ range: [1, 0] }), "`range`"],
])("%j is refused", (changes, message) => {
  expect(() => reportOf(changes)).toThrow(message);
});

test.each([
  ["a term", { terms: { size: "mean(abs(error) / 10)" } }, false],
  ["a value for each row", { perUnit: { error: "(truth - prediction) / 10" } }, false],
  ["a term that the metric does not use", { terms: { ...PLAIN.terms, other: "sum(error)" } }, true],
])("stored results are compared only with what they measured: after a change to %s", (_, changes, passed) => {
  const stored = JSON.parse(JSON.stringify({ formatVersion: 1, reports: [reportOf({}, { old: runOff(3) })] }));
  expect(reportOf(changes, { stored, new: runOff(1) }, { gates: ["miss better"] }).gates).toMatchObject([{ passed }]);
});

test("a stored value outlives a change to evalbook's own code that the plugin uses", () => {
  const basisOf = (size, code) => asPlugin(() => ({ ...PLAIN, terms: { size } }), code)(en).metrics.miss.basis;
  const [before, after] = [({ size }) => size, (summary) => summary.size];
  expect(basisOf(after, "the plugin")).toBe(basisOf(before, "the plugin"));
  expect(basisOf(before, "another plugin")).not.toBe(basisOf(before, "the plugin"));
  // The library knows no more of a plugin than its functions.
  expect(basisOf(after)).not.toBe(basisOf(before));
});

const project = (plugin, table) =>
  folderWith({
    "evalbook.yaml": "plugins: [./own.ts]",
    "own.ts": plugin,
    "reports/r/report.yaml": "task: clustering\nruns: {only: run.csv}",
    "reports/r/run.csv": table,
  });
const TABLE = "y_true,cluster\na,0\na,0\nb,1\nb,2\n";

test("the manual's plugin refuses sample weights", async () => {
  const weighted = "y_true,cluster,sample_weight\na,0,10\na,0,1\nb,1,1\nb,2,0.5\n";
  expect(await evalbook(project(CLUSTERING, weighted), "metrics")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no use for sample weights"),
  });
});

test("an error in a plugin's own term is blamed on its file", async () => {
  const broken = CLUSTERING.replace("totals.countsBy(", "totals.countBy(");
  const { code, stderr } = await evalbook(project(broken, TABLE), "metrics");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/own\.ts: the plugin failed: .*countBy/)]);
});

test("a recorded value of code is compared from any folder, until the plugin changes, and its page can be ejected", async () => {
  const folder = project(CLUSTERING, TABLE);
  expect((await evalbook(folder, "record", "--as", "v1")).code).toBe(0);
  const check = async () =>
    (await evalbook(`${folder}/reports/r`, "check", "--set", "baseline=v1", "--gate", "ari not worse")).code;
  expect(await check()).toBe(0);
  writeIn(folder, "own.ts", CLUSTERING.replace("(rows - 1)", "(rows - 0.9)"));
  expect(await check()).toBe(1);
  expect((await evalbook(folder, "eject", "reports/r")).code).toBe(0);
});
