import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { record } from "../../src/cli/record.ts";
import { checksumOf } from "../../src/core/checksum.ts";
import { en } from "../../src/locales/en/index.ts";
import { Cache } from "../../src/project/cache.ts";
import { loadProject } from "../../src/project/project.ts";
import { reportsJson } from "../../src/render/json.ts";
import { commentMarkdown } from "../../src/render/summary-markdown.ts";
import { folderWith, reportOf, warningCodes, writeIn } from "../support/files.ts";
import { predictions } from "./support.ts";

vi.spyOn(console, "log").mockImplementation(() => {});
vi.spyOn(process.stderr, "write").mockImplementation(() => true);

/** A report folder in which each table was recorded in turn, as v1, v2 and so on. The last is still its run. */
async function released(tables, settings = "") {
  const folder = folderWith({ "report.yaml": `runs: {model: run.csv}\n${settings}` });
  for (const [index, table] of tables.entries()) {
    writeIn(folder, "run.csv", table);
    await record(folder, { as: `v${index + 1}` });
  }
  return folder;
}
const load = async (folder, overrides = {}, options = {}) =>
  (await loadProject(folder, { overrides }, options)).reports[0].report;
const trendOf = ({ sections }, id) =>
  sections.find((section) => section.id === "history").figures.find((figure) => figure.id === `history-${id}`);
const faultOf = (promise) =>
  promise.then(
    () => "accepted",
    (error) => (error.errors?.[0] ?? error).message,
  );

test("a fall after a rise is told, whatever the baseline is", async () => {
  const folder = await released(
    [160, 20, 80].map((wrong) => predictions(400, wrong)),
    "baseline: v1\ngates: [accuracy >= 0.7]",
  );
  const report = await load(folder);
  expect(report.history.map(({ label, metrics }) => [label, metrics.accuracy.value])).toEqual([
    ["v1", 0.6],
    ["v2", 0.95],
    ["v3", 0.8],
  ]);
  expect(report.decision).toMatchObject({ baseline: "v1", verdict: "better" });
  expect(report.findings[0]).toMatchObject({
    code: "worse-than-previous",
    text: expect.stringMatching(/"v3" .* "v2".*95% to 80%/),
  });
  expect(trendOf(report, "accuracy")).toMatchObject({ labels: ["v1", "v2", "v3"], breaks: [], bounds: [0.7] });
  expect((await load(folder, { set: ["baseline=previous"] })).decision).toMatchObject({
    baseline: "v2",
    verdict: "worse",
  });
  expect((await load(folder, { set: ["baseline=recorded"] })).decision).toMatchObject({
    baseline: "v2",
    verdict: "worse",
  });
});

test("a new test set breaks the line, and a comparison across it gets no verdict", async () => {
  const folder = await released([predictions(100, 10), predictions(100, 8)], "baseline: recorded");
  writeIn(folder, "run.csv", predictions(120, 8));
  const report = await load(folder);
  expect(trendOf(report, "f1")).toMatchObject({ labels: ["v1", "v2", "now"], breaks: [2] });
  expect(warningCodes(report)).toContain("test-set-changed");
  expect(report.decision).toMatchObject({ verdict: "unclear", withheld: "test set" });
});

test("a fall across a break is no finding", async () => {
  const { findings } = await load(await released([predictions(400, 20), predictions(500, 200)]));
  expect(findings.map(({ code }) => code)).not.toContain("worse-than-previous");
});

test("a gate, or a primary metric that the history lacks, hides no fall", async () => {
  const folder = await released([predictions(400, 20)]);
  writeIn(folder, "run.csv", predictions(400, 120));
  for (const set of [
    ["beta=3", "gates=[f3 >= 0.1]"],
    ["beta=3", "primary=f3"],
  ])
    expect((await load(folder, { set })).findings[0].code).toBe("worse-than-previous");
});

test("a recorded release is compared with the one before, also once its file is saved again", async () => {
  const folder = await released(
    [predictions(400, 20), predictions(400, 92)],
    "baseline: recorded\ngates: [f1 not worse]",
  );
  for (const text of [predictions(400, 92), predictions(400, 92).replaceAll("\n", "\r\n")]) {
    writeIn(folder, "run.csv", text);
    expect(await load(folder)).toMatchObject({ baseline: "v1", gates: [{ passed: false }] });
  }
});

test("a release on a new test set passes only once that is accepted, which its entry remembers", async () => {
  const folder = await released(
    [predictions(400, 20), predictions(300, 5)],
    "baseline: recorded\ngates: [f1 not worse]",
  );
  const { id, gates } = await load(folder);
  expect(gates).toMatchObject([{ passed: false, finding: expect.stringContaining(`--accept-new ${id}`) }]);
  await record(folder, { as: "v2", force: true, acceptNew: [id] });
  expect((await load(folder)).gates).toMatchObject([{ passed: true, waived: true }]);
});

test("a label is replaced only with --force, and entries are ordered by date", async () => {
  const folder = await released([predictions(100, 10)]);
  const before = readFileSync(join(folder, "history/v1.json"), "utf8");
  writeIn(folder, "run.csv", predictions(100, 20));
  expect(await faultOf(record(folder, { as: "v1" }))).toContain("--force");
  expect(readFileSync(join(folder, "history/v1.json"), "utf8")).toBe(before);
  await record(folder, { as: "V1", date: "2020-01-01" });
  await record(folder, { as: "../v1", date: "2020-01-02" });
  await record(folder, { as: "v1", force: true });
  expect((await load(folder)).history.map(({ label, metrics }) => [label, metrics.accuracy.value])).toEqual([
    ["V1", 0.8],
    ["../v1", 0.8],
    ["v1", 0.8],
  ]);
});

test("a replaced entry keeps its day and its place, unless it is given a day", async () => {
  const folder = await released([predictions(100, 10)]);
  for (const as of ["z", "y", "x"]) await record(folder, { as, date: "2020-01-01" });
  const path = join(folder, "history/z.json");
  writeIn(
    folder,
    "history/z.json",
    JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), recordedAt: undefined }),
  );
  writeIn(folder, "run.csv", predictions(100, 20));
  for (const as of ["y", "z"]) await record(folder, { as, force: true });
  const entries = async () =>
    (await load(folder)).history
      .slice(0, 3)
      .map(({ label, date, metrics }) => `${label} ${date} ${metrics.accuracy.value}`);
  expect(await entries()).toEqual(["z 2020-01-01 0.8", "y 2020-01-01 0.8", "x 2020-01-01 0.9"]);
  await record(folder, { as: "z", force: true, date: "2020-01-02" });
  expect(await entries()).toEqual(["y 2020-01-01 0.8", "x 2020-01-01 0.9", "z 2020-01-02 0.8"]);
});

test("a label never takes the file of another", async () => {
  const folder = await released([predictions(100, 10)]);
  const labels = [`V1-${checksumOf("V1")}`, "V1"];
  for (const as of labels) await record(folder, { as });
  expect((await load(folder)).history.map(({ label }) => label)).toEqual(["v1", ...labels]);
});

test("a site whose build did not finish is no baseline, since reports that it lacks would pass as new", async () => {
  const folder = folderWith({
    "site/.evalbook-files": "index.html\nreports/a/metrics.json\n",
    "site/reports/a/metrics.json": reportsJson([await reportOf(predictions(100, 10))]),
    "report.yaml": "runs: {model: run.csv}",
    "run.csv": predictions(100, 20),
  });
  const overrides = { baseline: join(folder, "site") };
  expect(await faultOf(load(folder, overrides))).toContain("did not finish");
  writeIn(folder, "site/index.html", "");
  expect((await load(folder, overrides)).baseline).toBe("baseline");
});

test("an entry of a large regression holds no rows", async () => {
  const rows = Array.from({ length: 20_000 }, (_, id) => `case-${id},${id / 7},${id / 6}\n`);
  const entry = readFileSync(join(await released([`id,y_true,y_pred\n${rows.join("")}`]), "history/v1.json"), "utf8");
  expect(entry.length).toBeLessThan(10_000);
  expect(entry).not.toContain("case-");
});

test("a gate on a change is refused until there is an entry, and the first can still be recorded", async () => {
  const settings = "runs: {model: run.csv}\nbaseline: recorded\ngates: [f1 not worse]";
  const folder = folderWith({ "report.yaml": settings, "run.csv": predictions(100, 10) });
  expect(await faultOf(load(folder))).toContain("evalbook record");
  await record(folder, { as: "model" });
  expect(await load(folder)).toMatchObject({ baseline: "model (recorded)", gates: [{ passed: true }] });
});

test("a damaged entry is named, and a folder of the team's own files is left alone", async () => {
  const folder = await released([predictions(10, 1)]);
  for (const text of ['{"formatVersion": 1, "label": "v2"', "{}"]) {
    writeIn(folder, "history/v2.json", text);
    expect(await faultOf(load(folder))).toMatch(/history.v2\.json: /);
  }
  const own = await reportOf({
    "report.yaml": "runs: {m: m.csv}",
    "m.csv": predictions(10, 1),
    "history/keras.json": '{"loss": [1]}',
  });
  expect(warningCodes(own)).toEqual(["history-not-read"]);
});

test("a new entry is not hidden by the cache", async () => {
  const folder = await released([predictions(10, 1)]);
  const cache = new Cache(folderWith({}));
  await load(folder, {}, { cache });
  await record(folder, { as: "v2" });
  expect((await load(folder, {}, { cache })).history).toHaveLength(2);
});

test("--baseline is paired where its rows are still one of the runs", async () => {
  const folder = folderWith({
    "main.json": reportsJson([await reportOf(predictions(100, 10))]),
    "report.yaml": "runs: {old: old.csv, new: new.csv}",
    "old.csv": predictions(100, 10),
    "new.csv": predictions(100, 20),
  });
  const report = await load(folder, { baseline: join(folder, "main.json") });
  expect([report.baseline, report.runs.length, report.comparisons[0].paired]).toEqual(["old", 2, true]);
});

test("a gate of `better` does not fail a pull request that leaves the model alone", async () => {
  const folder = folderWith({
    "report.yaml": "runs: {old: old.csv, new: new.csv}\ngates: [accuracy better]",
    "old.csv": predictions(100, 30),
    "new.csv": predictions(100, 10),
  });
  writeIn(folder, "main.json", reportsJson([await load(folder)]));
  const overrides = { baseline: join(folder, "main.json") };
  expect(await load(folder, overrides)).toMatchObject({ baseline: "old", gates: [{ passed: true }] });
  writeIn(folder, "new.csv", predictions(100, 11));
  expect(await load(folder, overrides)).toMatchObject({ baseline: "main", gates: [{ passed: false }] });
});

test("the Markdown fits a comment, whatever the number of runs and reports", async () => {
  const rows = Array.from({ length: 30 }, (_, run) =>
    predictions(20, run % 9)
      .split("\n")
      .slice(1, -1)
      .map((row) => `m${run},${row}\n`),
  );
  const report = await reportOf(`model,id,y_true,y_pred\n${rows.flat().join("")}`, { columns: { run: "model" } });
  const lines = commentMarkdown([report], en).split("\n");
  expect(Math.max(...lines.map((line) => line.split(" | ").length))).toBeLessThanOrEqual(6);
  expect(lines).toContain("**Leaderboard** (11 of 30 runs)");
  const failed = {
    ...report,
    title: "The failed one",
    gates: [{ gate: "f1 > 0.99", passed: false, finding: "Too low." }],
  };
  const comment = commentMarkdown([...Array(100).fill(report), failed], en);
  expect(Buffer.byteLength(comment)).toBeLessThan(65_000);
  expect(comment).toMatch(/^### The failed one.*Too low/s);
});
