import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { loadProject } from "../../src/project/project.ts";
import { planForFile } from "../../src/project/report-plan.ts";
import { CLI, evalbook } from "../support/cli.ts";
import { folderWith, refusalOf, reportOf, warningCodes } from "../support/files.ts";
import { harnessLog } from "../tasks/benchmark/support.ts";

const OLD = "id,region,y_true,y_pred\n1,n,1,0\n2,n,1,1\n3,s,0,1\n4,s,0,0\n";
const NEW = "id,region,y_true,y_pred\n4,s,0,0\n1,n,1,1\n2,n,1,1\n3,s,0,1\n";
const accuracies = ({ runs }) => runs.map(({ id, metrics }) => [id, metrics.accuracy.value]);

test.each([
  [
    ["/a/old.csv", "/b/new.csv"],
    ["old", "new"],
  ],
  [
    ["/x/input.uic0301.gz", "/x/input.humR.gz", "/x/bm25.trec.gz"],
    ["input.uic0301", "input.humR", "bm25"],
  ],
  [
    ["/x/old/*.csv", "/x/new/part-*.csv"],
    ["old", "part"],
  ],
  [
    ["/x/v1/run.csv", "/x/v2/run.csv", "/x/other.csv"],
    ["v1", "v2", "other"],
  ],
  [
    ["/x/v1/eval/run.csv", "/x/v2/eval/run.csv"],
    ["v1", "v2"],
  ],
  [
    ["/x/run.csv", "/x/run.parquet"],
    ["run.csv", "run.parquet"],
  ],
  [
    ["/a/x/r.csv", "/a/y/r.csv", "/b/x/r.csv", "/b/y/r.csv"],
    ["a/x/r.csv", "a/y/r.csv", "b/x/r.csv", "b/y/r.csv"],
  ],
])("the files %j are the runs %j", (paths, ids) => {
  expect(planForFile(paths, {}).runs.map(({ id }) => id)).toEqual(ids);
});

test("files of one name are paired, and keep names of their own in the provenance", async () => {
  const folder = folderWith({ "v1/run.csv": OLD, "v2/run.csv": NEW });
  const [{ report }] = (await loadProject(["v1", "v2"].map((name) => join(folder, name, "run.csv")))).reports;
  expect(accuracies(report)).toEqual([
    ["v1", 0.5],
    ["v2", 0.75],
  ]);
  expect(report.comparisons[0].paired).toBe(true);
  expect(report.provenance.inputs.map(({ name }) => name)).toEqual(["v1/run.csv", "v2/run.csv"]);
});

test("a quoted pattern is one run, also in a folder with brackets in its name", async () => {
  const folder = folderWith({
    "[a]/parts/1/run.csv": "y_true,y_pred\n1,1\n0,1\n",
    "[a]/parts/2/run.csv": "y_true,y_pred\n1,1\n0,0\n",
  });
  const { stdout } = spawnSync(process.execPath, [CLI, "metrics", "parts/*/run.csv", "--json"], {
    cwd: join(folder, "[a]"),
    encoding: "utf8",
  });
  expect(accuracies(JSON.parse(stdout).reports[0])).toEqual([["run", 0.75]]);
  const unmatched = spawnSync(process.execPath, [CLI, "metrics", "none/*.csv"], { cwd: folder, encoding: "utf8" });
  expect(unmatched).toMatchObject({ status: 2, stderr: expect.stringContaining('there is no file "none/*.csv"') });
});

test("a pattern over models' folders gives a run for each, quoted or not", async () => {
  const folder = folderWith({ "out/a/run.csv": OLD, "out/b/run.csv": NEW, "out/README.md": "# Models\n" });
  for (const paths of [["out/*"], [join(folder, "out/*/")], ["out/README.md", "out/a", "out/b"]]) {
    const { stdout } = await evalbook(folder, "metrics", ...paths, "--json");
    expect(accuracies(JSON.parse(stdout).reports[0])).toEqual([
      ["a", 0.5],
      ["b", 0.75],
    ]);
  }
});

test("in report.yaml, a pattern over folders reads their logs, and never pools models", async () => {
  const tables = { "report.yaml": "runs: {m: out/*}", "out/a/run.csv": OLD, "out/b/run.csv": NEW };
  expect(await refusalOf(tables)).toContain("matches only folders");
  const logs = await reportOf({
    "report.yaml": "runs: {m: out/a*}",
    "out/a1/samples_arc_2026-03-01T10-00-00.000001.jsonl": harnessLog([1, 0]),
    "out/b1/samples_arc_2026-03-02T10-00-00.000001.jsonl": harnessLog([1, 1]),
  });
  expect(logs.runs.map(({ metrics }) => metrics.acc.value)).toEqual([0.5]);
});

test("standard input may be gzipped, and a fault in it is placed there", () => {
  const piped = (input) => spawnSync(process.execPath, [CLI, "metrics", "-", "--json"], { input, encoding: "utf8" });
  expect(accuracies(JSON.parse(piped(gzipSync(OLD)).stdout).reports[0])).toEqual([["stdin", 0.5]]);
  expect(piped("y_true,y_pred\n1,1\n0,\n")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("standard input, line 3"),
  });
});

test("a named pipe is a run, and --out NAME.html is one file that needs no other", async () => {
  const folder = folderWith({ "old.csv": OLD });
  execFileSync("mkfifo", [join(folder, "new.csv")]);
  const [built] = await Promise.all([
    evalbook(folder, "build", "old.csv", "new.csv", "--out", "report.html"),
    writeFile(join(folder, "new.csv"), NEW),
  ]);
  expect(built).toMatchObject({ code: 0, stdout: "report.html\n" });
  const page = readFileSync(join(folder, "report.html"), "utf8");
  expect(page).toContain("new against old");
  expect(page.match(/\s(href|src|action)="(?!#|data:|https:)[^"]*|url\("?(?!#|data:)[\w.][^)]*/g)).toBeNull();
  expect(page.length).toBeLessThan(1.5e6);
}, 60_000);

test("--set overrides report.yaml, and --slice and --gate add to it", async () => {
  const files = { "report.yaml": "runs: {a: a.csv}\nbeta: 2\ngates: [recall > 0]", "a.csv": OLD };
  const overrides = { set: ["beta=3", "title=1.10", "columns.id=none"], slices: ["region"], gates: ["f3 > 0.9"] };
  const { title, gates, runs } = await reportOf(files, { overrides });
  expect(title).toBe("1.10");
  expect(gates.map(({ gate, passed }) => [gate, passed])).toEqual([
    ["recall > 0", true],
    ["f3 > 0.9", false],
  ]);
  expect(runs[0].slices).toHaveLength(2);
});

test.each([
  ["beta", "is not key=value"],
  ["betta=2", '--set: "betta" is not a key'],
  ["slices=[a", "is not valid YAML"],
])("--set %s is refused", async (setting, message) => {
  expect(await refusalOf(OLD, { overrides: { set: [setting] } })).toContain(message);
});

test("a long table gives a run for each value of `run`, in files and in the library", async () => {
  const columns = { run: "model" };
  const report = await reportOf("model,id,y_true,y_pred\n10,1,1,0\n2,2,0,0\n10,2,0,0\n2,1,1,1\n", { columns });
  expect(accuracies(report)).toEqual([
    ["10", 0.5],
    ["2", 1],
  ]);
  expect(report.comparisons[0].paired).toBe(true);
  const all = { model: ["a", "b"], y_true: [1.5, 1.5], y_pred: [1, 3] };
  const fromArrays = evaluate({ task: "regression", columns, runs: { all } });
  expect(fromArrays.runs.map(({ metrics }) => metrics.mae.value)).toEqual([0.5, 1.5]);
  expect([...warningCodes(report), ...warningCodes(fromArrays)]).not.toContain("setting-not-used");
});

test("counted rows of a long table are not paired by their position", async () => {
  const table = "model,y_true,y_pred,count\na,1,1,5\na,0,1,5\nb,1,0,5\nb,0,0,5\n";
  expect((await reportOf(table, { columns: { run: "model" } })).comparisons[0].paired).toBe(false);
});

test("a row without a run is refused", async () => {
  expect(await refusalOf("model,y_true,y_pred\na,1,1\n,0,0\n", { columns: { run: "model" } })).toContain(
    'line 3: the row has no run in "model"',
  );
});
