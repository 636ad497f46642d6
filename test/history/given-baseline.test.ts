import { join } from "node:path";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { en } from "../../src/locales/en/index.ts";
import { loadProject } from "../../src/project/project.ts";
import { reportsJson } from "../../src/render/json.ts";
import { commentMarkdown } from "../../src/render/summary-markdown.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, reportOf, warningCodes } from "../support/files.ts";
import { predictions } from "./support.ts";

const GATES = "gates: [accuracy not worse, accuracy >= 0.5]";

/** A project with a report for each of `now`, and in site/ the results of each of `before`. */
async function projectWith(before, now) {
  const files = {};
  for (const [id, table] of Object.entries(before))
    files[`site/reports/${id}/metrics.json`] = reportsJson([{ ...(await reportOf(table)), id }]);
  for (const [id, table] of Object.entries(now)) {
    files[`reports/${id}/report.yaml`] = `runs: {model: run.csv}\n${GATES}`;
    files[`reports/${id}/run.csv`] = table;
  }
  return folderWith({ ...files, "site/index.html": "" });
}
async function checked(folder, acceptNew) {
  const { reports } = await loadProject(folder, { overrides: { baseline: join(folder, "site"), acceptNew } });
  return Object.fromEntries(reports.map(({ report }) => [report.id, report]));
}
const outcomes = ({ gates }) => gates.map(({ passed, waived }) => (waived ? "waived" : passed));

test("a new report fails its comparison gates until it is accepted, and accepting waives no real loss", async () => {
  const folder = await projectWith(
    { kept: predictions(400, 20) },
    { kept: predictions(400, 80), added: predictions(400, 20) },
  );
  const { kept, added } = await checked(folder);
  expect([kept.baseline, outcomes(kept), outcomes(added)]).toEqual(["baseline", [false, true], [false, true]]);
  expect(added.gates[0].finding).toContain("--accept-new added");
  const accepted = await checked(folder, ["added", "kept"]);
  expect([outcomes(accepted.kept), outcomes(accepted.added)]).toEqual([
    [false, true],
    ["waived", true],
  ]);
  expect(commentMarkdown([accepted.added], en)).toMatch(/1 gate passed, and 1 was waived.*⚠️ waived/s);
});

test("a renamed report is found by its test set", async () => {
  const folder = await projectWith(
    { a: predictions(300, 9), b: predictions(400, 20) },
    { a: predictions(300, 9), c: predictions(400, 80) },
  );
  const { c } = await checked(folder, ["c"]);
  expect([c.decision.verdict, outcomes(c)]).toEqual(["worse", [false, true]]);
  expect(c.runs[0].readings[0].why).toContain('"b" has the same test set');
});

test("a smaller test set passes no gate, and a larger one only its bounds, until it is accepted", async () => {
  const folder = await projectWith(
    { fewer: predictions(400, 100), more: predictions(400, 100) },
    { fewer: predictions(300, 5), more: predictions(500, 5) },
  );
  const { fewer, more } = await checked(folder);
  expect([outcomes(fewer), outcomes(more)]).toEqual([
    [false, false],
    [false, true],
  ]);
  expect(fewer.verdicts).toEqual([expect.stringContaining("different test sets")]);
  expect(fewer.comparisons.filter(({ verdict }) => verdict !== "unclear")).toEqual([]);
  const accepted = (await checked(folder, ["fewer"])).fewer;
  expect([outcomes(accepted), accepted.decision.verdict]).toEqual([["waived", true], "unclear"]);
});

test("the command exits 1, then 0 with --accept-new, and refuses an id or a folder that is wrong", async () => {
  const folder = await projectWith({ a: predictions(400, 20) }, { a: predictions(500, 20) });
  const check = (...args) => evalbook(folder, "check", "--baseline", ...args);
  expect((await check("site")).code).toBe(1);
  expect(await check("site", "--accept-new", "a")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("waived"),
  });
  expect(await check("site", "--accept-new", "z")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no such report"),
  });
  expect(await check("reports")).toMatchObject({ code: 2, stderr: expect.stringContaining("not a built site") });
});

const against = async (files, changes, gate) =>
  reportOf({
    ...files,
    ...changes,
    "main.json": reportsJson([await reportOf(files)]),
    "report.yaml": `${(changes["report.yaml"] ?? files["report.yaml"]).replace("runs: {", "runs: {main: main.json, ")}\ngates: [${gate}]`,
  });
const series = (from, to, valueAt, predicted) =>
  Array.from({ length: to - from }, (_, step) => [
    "s",
    from + step,
    valueAt(from + step),
    ...(predicted ? [10] : []),
  ]).join("\n");

test("a forecast that is scaled by another training file gets no verdict", async () => {
  const training = (size) => `unique_id,ds,y\n${series(0, 20, (time) => size * (time % 2))}`;
  const files = {
    "report.yaml": "runs: {model: run.csv}\ntask: forecast\ntraining: past.csv",
    "run.csv": `unique_id,ds,y,yhat\n${series(20, 60, (time) => 11 + (time % 3), true)}`,
    "past.csv": training(1),
  };
  expect(outcomes(await against(files, {}, "mase not worse"))).toEqual([true]);
  const report = await against(files, { "past.csv": training(50) }, "mase not worse");
  expect([report.decision.withheld, outcomes(report)]).toEqual(["settings", [false]]);
  expect(warningCodes(report)).toContain("settings-changed");
});

test("other weights are another test set, and the same weights on another scale are not", async () => {
  const weighted = (weightOf) =>
    `y_true,y_pred,sample_weight\n${Array.from({ length: 40 }, (_, row) => [row % 2, row < 8 ? 1 - (row % 2) : row % 2, weightOf(row)]).join("\n")}`;
  const files = { "report.yaml": "runs: {model: run.csv}", "run.csv": weighted((row) => 1 + row) };
  const withheldWith = async (weightOf) =>
    (await against(files, { "run.csv": weighted(weightOf) }, "f1 not worse")).decision.withheld;
  expect(await withheldWith((row) => 4 + 4 * row)).toBeUndefined();
  expect(await withheldWith((row) => (row < 8 ? 0.01 : 1))).toBe("test set");
});

test("nothing is better than a stored run that was not valid", async () => {
  const stored = await reportOf(predictions(400, 200));
  stored.warnings.push({ code: "log-status", message: "It stopped early.", voids: [stored.candidate] });
  const report = await reportOf({
    "report.yaml": "runs: {main: main.json, new: new.csv}\ngates: [accuracy better]",
    "main.json": reportsJson([stored]),
    "new.csv": predictions(400, 20),
  });
  expect([report.decision.verdict, outcomes(report)]).toEqual(["unclear", [false]]);
});

test("the library tells a stored run's test set from another of the same size", async () => {
  const main = JSON.parse(reportsJson([await reportOf("id,y_true,y_pred\n1,1,0\n2,0,0\n")]));
  const withheldOn = (id) =>
    evaluate({ task: "classification", runs: { main, new: { id, y_true: [1, 0], y_pred: [1, 0] } } }).decision.withheld;
  expect([withheldOn([1, 2]), withheldOn([3, 4])]).toEqual([undefined, "test set"]);
});
