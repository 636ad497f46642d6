import { join } from "node:path";
import { expect, test } from "vitest";
import { loadProject } from "../../src/project/project.ts";
import { runAddress } from "../../src/render/addresses.ts";
import { folderWith, refusalOf, reportOf, runOf, valuesOf } from "../support/files.ts";

const TABLE = "y_true,y_pred,site\n1,1,a\n0,1,b\n";
const filesWith = (yaml, text = TABLE) => ({
  "report.yaml": `runs: {model: run.csv}\n${yaml}`,
  "run.csv": text,
  "more.csv": "id,zone\n1,x\n2,y\n",
});

test.each([
  ["task: classification\nsplit: {a: 1, b: 1}", "`split`"],
  ["k: 5", "`k: 5`"],
  ["iou: 0.7", "`iou`"],
  ["matrix: rows-actual", "`matrix`"],
  ["columns: {rank: site}", "rank: site"],
  ["attributes: more.csv", "`attributes`", "id,y_true,y_pred\n1,1,1\n2,0,0\n"],
  ["classes: [a, b]", "`classes`", "y_true,y_pred\ncat,cat\ndog,dog\n"],
  ["beta: 3", "`beta`", "y_true,y_score\n1,3\n0,-2\n"],
  ["positive: 1", "`positive`", "y_true,y_pred\n1.5,1\n2.5,2\n"],
])("%j has no effect, and a warning says so", async (yaml, name, text) => {
  expect((await reportOf(filesWith(yaml, text))).warnings).toEqual([
    { code: "setting-not-used", message: expect.stringContaining(name) },
  ]);
});

test("settings that have an effect get no warning", async () => {
  const yaml =
    "positive: 0\nbeta: 3\nmissing: skip\nslices: site\ncolumns: {truth: y_true, prediction: y_pred, id: none}";
  expect((await reportOf(filesWith(yaml))).warnings).toEqual([]);
});

test("an alias inside its own anchor is refused", async () => {
  expect(await refusalOf(filesWith("slices: &a [*a]"))).toContain("*a stands inside itself");
});

test("a run or an arm may have any name, and names that differ in case get folders that do not", async () => {
  const names = ["constructor", "__proto__", "A", "a", "toString"];
  const report = await reportOf({
    "report.yaml": `runs: {${names.map((name) => `${name}: run.csv`)}}`,
    "run.csv": TABLE,
  });
  expect(report.runs.map(({ id }) => id)).toEqual(names);
  expect(new Set(report.runs.map((run) => runAddress(report, run).toLowerCase())).size).toBe(names.length);
  const arms = "group,impressions,clicks\nconstructor,100,5\ncontrol,100,6\n";
  expect((await reportOf(filesWith("split: {constructor: 1e308, control: 1e308}", arms))).warnings).toEqual([]);
});

test("weights whose sum overflows count by their ratios, and such counts are refused", async () => {
  expect(valuesOf(await runOf("y_true,y_pred,sample_weight\n1,1,1.5e308\n0,1,0.5e308\n")).accuracy).toBeCloseTo(
    0.75,
    12,
  );
  expect(await refusalOf("y_true,y_pred,count\n1,1,9e15\n0,1,9e15\n")).toContain("adds up to more than");
});

test("a glob that goes up and comes down again reads the report's own folder too", async () => {
  const folder = folderWith({
    "a/report.yaml": "runs: {model: ../*/part.csv}",
    "a/part.csv": TABLE,
    "b/part.csv": TABLE,
  });
  expect((await loadProject(join(folder, "a"))).reports[0].report.runs[0].count).toBe(4);
});
