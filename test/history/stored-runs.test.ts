import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { metricsJsonSchema, metricsSchema } from "../../src/project/stored/metrics-schema.ts";
import { reportsJson } from "../../src/render/json.ts";
import { REPOSITORY } from "../support/cli.ts";
import { refusalOf, reportOf, warningCodes } from "../support/files.ts";
import { predictions } from "./support.ts";

const storedFrom = async (table, flags) => reportsJson([await reportOf(table, flags)]);
const against = (stored, table, settings = "") => ({
  "report.yaml": `runs: {main: main.json, new: new.csv}\n${settings}`,
  "main.json": stored,
  "new.csv": table,
});
const onAccuracy = ({ comparisons }) => comparisons.find(({ metric }) => metric === "accuracy");

test("the interval of a difference in shares is Newcombe's", async () => {
  // Newcombe (1998), method 10: 56 of 70 against 48 of 80.
  const report = await reportOf(against(await storedFrom(predictions(80, 32)), predictions(70, 14), "unpaired: true"));
  const { test, paired, difference, verdict } = onAccuracy(report);
  expect([test, paired, verdict]).toEqual(["stored", false, "better"]);
  expect(difference.interval.map((end) => end.toFixed(4))).toEqual(["0.0524", "0.3339"]);
});

test("the same file differs by exactly 0, and another with the same values does not", async () => {
  const stored = await storedFrom(predictions(200, 20));
  const gates = "gates: [accuracy not worse by 0.01]";
  const same = await reportOf(against(stored, predictions(200, 20), gates));
  expect(onAccuracy(same).difference).toEqual({ value: 0, interval: [0, 0] });
  expect(same.gates[0].passed).toBe(true);
  const [header, ...rows] = predictions(200, 20).trim().split("\n");
  const shuffled = await reportOf(against(stored, [header, ...rows.reverse()].join("\n"), gates));
  expect(shuffled.gates[0]).toMatchObject({
    passed: false,
    finding: expect.stringMatching(/would take about [\d,]+ rows.*wider than a paired/),
  });
  expect(warningCodes(shuffled)).not.toContain("test-set-changed");
});

test("two models of one long table do not count as the same inputs", async () => {
  const table = "model,id,y_true,y_pred\na,1,1,1\na,2,1,0\na,3,0,0\nb,1,1,0\nb,2,1,1\nb,3,0,0\n";
  const stored = await storedFrom(table, { columns: { run: "model" }, candidate: "a" });
  const { comparisons } = await reportOf(against(stored, table, "columns: {run: model}"));
  const widths = comparisons
    .filter(({ metric }) => metric === "accuracy")
    .map(({ run, standardError }) => [run, standardError > 0]);
  expect(widths).toEqual([
    ["a", false],
    ["b", true],
  ]);
});

test("other ids are another test set, and another spelling of the labels is not", async () => {
  const stored = await storedFrom("id,y_true,y_pred\n1,1,1\n2,0,1\n");
  const codesWith = async (rows) => warningCodes(await reportOf(against(stored, `id,y_true,y_pred\n${rows}`)));
  expect(await codesWith("1,1,1\n3,0,0\n")).toContain("test-set-changed");
  expect(await codesWith("1,0,1\n2,1,0\n")).toContain("test-set-changed");
  expect(await codesWith("2,False,False\n1,True,True\n")).toEqual([]);
});

test("a metric whose formula has changed is not compared, unless it was only rewritten", async () => {
  const stored = JSON.parse(await storedFrom(predictions(100, 10)));
  const [{ definitions, runs }] = stored.reports;
  for (const metric of definitions) metric.formula = `(${metric.formula})`;
  runs[0].metrics.f1.value = 0.5;
  const report = await reportOf(against(JSON.stringify(stored), predictions(100, 12)));
  expect(report.comparisons.map(({ metric }) => metric)).toContain("recall");
  expect(report.comparisons.map(({ metric }) => metric)).not.toContain("f1");
  expect(warningCodes(report)).toContain("metric-redefined");
});

test("stored results can be the candidate, with or without rows beside them", async () => {
  const files = {
    "a.json": await storedFrom(predictions(400, 20)),
    "b.json": await storedFrom(predictions(400, 80)),
    "a.csv": predictions(400, 20),
  };
  for (const first of ["a.json", "a.csv"]) {
    const report = await reportOf({
      ...files,
      "report.yaml": `runs: {a: ${first}, b: b.json}\ngates: [accuracy >= 0.7, accuracy not worse]`,
    });
    expect(report.decision).toMatchObject({ baseline: "a", run: "b", verdict: "worse" });
    expect(report.gates.map(({ passed }) => passed)).toEqual([true, false]);
  }
  const settings = "runs: {b: b.json}\ngates: [accuracy >= 0.7 in every region]";
  expect(await refusalOf({ ...files, "report.yaml": settings })).toContain("has no rows");
});

test("stored runs are ranked with the others, and `previous` may be one", async () => {
  const report = await reportOf({
    "report.yaml": "runs: {v1: v1.csv, v2: v2.json, v3: v3.csv}\nbaseline: previous\nprimary: accuracy",
    "v1.csv": predictions(400, 160),
    "v2.json": await storedFrom(predictions(400, 20)),
    "v3.csv": predictions(400, 80),
  });
  expect(report.decision).toMatchObject({ baseline: "v2", run: "v3", verdict: "worse" });
  expect(report.leaderboard.map(({ run, beats }) => [run, beats])).toEqual([
    ["v2", ["v3", "v1"]],
    ["v3", ["v1"]],
    ["v1", []],
  ]);
});

test("the library takes stored results as a run", async () => {
  const main = JSON.parse(await storedFrom(predictions(10, 5)));
  const report = evaluate({ task: "classification", runs: { main, new: { y_true: [1, 0], y_pred: [1, 0] } } });
  expect(onAccuracy(report)).toMatchObject({ test: "stored", difference: { value: 0.5 } });
});

test("stored results that cannot be compared are refused", async () => {
  const stored = await storedFrom(predictions(10, 1));
  const refusalWith = (text, settings) => refusalOf(against(text, predictions(10, 2), settings));
  expect(await refusalWith(stored, "positive: 0")).toMatch(/main\.json: the positive class .* is "1"/);
  expect(await refusalWith(stored.slice(0, 200))).toMatch(/main\.json: the file is not valid JSON/);
  expect(await refusalWith(stored.replace('"value": 0.9', '"value": "0.9"'))).toMatch(
    /main\.json: .*damaged: `runs.0.metrics.accuracy.value`/,
  );
});

test("metrics.schema.json is the schema of this format (WRITE_SCHEMA=1 writes it again)", async () => {
  const file = `${REPOSITORY}metrics.schema.json`;
  if (process.env.WRITE_SCHEMA) writeFileSync(file, `${JSON.stringify(metricsJsonSchema(), null, 2)}\n`);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(metricsJsonSchema());
  const released = gunzipSync(readFileSync(`${REPOSITORY}test/compatibility/format-1/metrics.json.gz`));
  const present = reportsJson([await reportOf(against(await storedFrom(predictions(10, 1)), predictions(10, 2)))]);
  for (const text of [released, present])
    expect(metricsSchema.safeParse(JSON.parse(String(text))).error).toBeUndefined();
});
