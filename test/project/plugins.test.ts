import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { defineTask, evaluate, labels, numbers } from "../../src/index.ts";
import { loadProject } from "../../src/project/project.ts";
import { evalbook, REPOSITORY } from "../support/cli.ts";
import { folderWith, valuesOf, writeIn } from "../support/files.ts";
import { CLUSTERING, clusters } from "../support/plugins.ts";

const project = (plugin = CLUSTERING, yaml = "", more = {}) =>
  folderWith({
    "evalbook.yaml": "plugins: [./tasks/own.ts]",
    "tasks/own.ts": plugin,
    "reports/r/report.yaml": `task: clustering\nruns: {old: old.csv, new: new.csv}\n${yaml}`,
    "reports/r/old.csv": clusters(3),
    "reports/r/new.csv": clusters(10),
    ...more,
  });
const reportIn = async (folder) => (await loadProject(folder)).reports[0].report;
const refusalIn = async (folder) => {
  const { code, stderr } = await evalbook(folder, "metrics");
  expect(code).toBe(2);
  return stderr;
};

describe("the manual's plugin", () => {
  test("gives scikit-learn's value", async () => {
    const table = "y_true,cluster\n0,0\n0,0\n1,1\n1,2\n";
    const { runs } = await reportIn(
      project(CLUSTERING, "", { "reports/r/old.csv": table, "reports/r/new.csv": table }),
    );
    expect(runs[0].metrics.ari.value).toBeCloseTo(4 / 7, 12);
  });

  test("gets intervals, a comparison, slices and gates", async () => {
    const report = await reportIn(project(CLUSTERING, "slices: [site]\ngates: [ari >= 0.5, ari better, ari >= 0.95]"));
    const { value, interval, method } = report.runs[1].metrics.ari;
    expect([interval[0] < value, value < interval[1], method]).toEqual([true, true, "bootstrap"]);
    expect(report.comparisons).toMatchObject([{ metric: "ari", test: "paired-bootstrap", verdict: "better" }]);
    expect(report.runs[1].slices.map(({ label }) => label)).toEqual(["north", "south"]);
    expect(report.gates.map(({ passed }) => passed)).toEqual([true, true, false]);
  });

  test("gets a history, a card, and a page with no dead link, which follows a change to the plugin", async () => {
    const folder = project();
    expect((await evalbook(folder, "record", "--as", "v1")).code).toBe(0);
    expect((await evalbook(folder, "card")).stdout).toContain("Adjusted Rand index");
    const pageAfterBuild = async () => {
      const { code, stderr } = await evalbook(folder, "build");
      expect([code, stderr.match(/warning.*/)]).toEqual([0, null]);
      return readFileSync(join(folder, "site/reports/r/index.html"), "utf8");
    };
    const page = await pageAfterBuild();
    for (const text of ["Clustering", "pairs in one class and one cluster", 'id="history"', "<svg"])
      expect(page).toContain(text);
    expect(page).not.toContain("metrics/clustering/ari");
    writeIn(folder, "tasks/own.ts", CLUSTERING.replace("all pairs", "every pair"));
    writeIn(folder, "content/metrics/clustering/ari.mdx", '---\nreport: r\n---\n<Formula metric="ari" />\n');
    const later = await pageAfterBuild();
    for (const text of ["every pair", "metrics/clustering/ari"]) expect(later).toContain(text);
  });

  test("is gone once another project is loaded", async () => {
    await reportIn(project());
    await expect(reportIn(project(CLUSTERING, "", { "evalbook.yaml": "title: Ours" }))).rejects.toThrow();
  });
});

test("regression is the same as a plugin", async () => {
  const source = readFileSync(join(REPOSITORY, "src/tasks/regression.ts"), "utf8")
    .replace('"./kit.ts"', '"evalbook"')
    .replace('id: "regression"', 'id: "fit"');
  const rows = Array.from({ length: 200 }, (_, row) => `${1 + row},${1 + row + 9 * Math.sin(row)},${1.1 * row}`);
  const report = (task) => ({
    [`reports/${task}/report.yaml`]: `task: ${task}\nruns: {all: all.csv}`,
    [`reports/${task}/all.csv`]: `actual,pred_a,pred_b\n${rows.join("\n")}`,
  });
  const files = { "evalbook.yaml": "plugins: [fit.ts]", "fit.ts": `${source}\nexport default regression;` };
  const { reports } = await loadProject(folderWith({ ...files, ...report("fit"), ...report("regression") }));
  const [plugin, builtIn] = reports.map(({ report: { runs, comparisons, findings } }) => ({
    runs: runs.map(({ readings, ...run }) => run),
    comparisons,
    findings,
  }));
  expect(plugin.runs).toHaveLength(2);
  expect(plugin).toEqual(builtIn);
});

test.each([
  ["a syntax error", (code) => `${code}\nconst = 1;`, /own\.ts, line \d+: the plugin cannot be compiled/],
  ["a missing import", (code) => `import "./gone.ts";\n${code}`, /own\.ts, line 1: .*gone\.ts/],
  ["code that throws", (code) => `throw new Error("no licence");\n${code}`, /own\.ts: .*no licence/],
  ["no export", (code) => code.replace("export default", ""), /exports no task/],
  ["a built-in task's id", (code) => code.replace('id: "clustering"', 'id: "ranking"'), /"ranking" already/],
  [
    "a misspelt term",
    (code) => code.replace('"(both -', '"(bohth -'),
    /"bohth" in the metric "ari".*Did you mean "both"/s,
  ],
  ["no direction", (code) => code.replace('better: "higher",', ""), /which way "ari" is better/],
  ["a role that every task has", (code) => code.replace("truth: labels()", "cluster: labels()"), /role "cluster"/],
  ["a term that is no reduction", (code) => code.replace('pairsAlike("0")', '"truth + 1"'), /not one reduction/],
])("a plugin with %s is refused", async (_, change, message) => {
  expect(await refusalIn(project(change(CLUSTERING)))).toMatch(message);
});

test("a plugin that is not there is refused at its line", async () => {
  const folder = project(CLUSTERING, "", { "evalbook.yaml": "title: Ours\nplugins: [own.ts]" });
  expect(await refusalIn(folder)).toMatch(/evalbook\.yaml, line 2: there is no file "own\.ts"/);
});

describe("in the library", () => {
  const alerts = defineTask({
    id: "alerts",
    title: "Alerts",
    roles: { outcome: labels({ ofTruth: true }), amount: numbers({ ofTruth: true }), risk: numbers({ names: ["p"] }) },
    perUnit: { missed: 'outcome == "fraud" and not risk >= 0.5' },
    terms: { lost: "sum(if(missed, amount, 0))", typical: "mean(amount)" },
    metrics: {
      loss: { formula: "lost / n", better: "lower", range: [0, null], estimate: "mean" },
      size: { formula: "typical", better: "neither" },
    },
  });
  const truth = { id: [1, 2, 3, 4], outcome: ["fraud", "fraud", "fine", "fine"], amount: [10, 30, 5, 15] };
  const model = { id: [4, 3, 2, 1], p: [0.1, 0.9, 0.2, 0.5] };

  test("roles of its own are found on both sides, and conditions read labels", () => {
    const [run] = evaluate({ task: alerts, truth, runs: { model } }).runs;
    expect(valuesOf(run)).toEqual({ loss: 7.5, size: 15 });
    // The sample standard deviations of 0, 30, 0, 0 and of the amounts, over the root of 4.
    expect(run.metrics.loss.standardError).toBeCloseTo(7.5, 12);
    expect(run.metrics.size.standardError).toBeCloseTo(Math.sqrt(350 / 3) / 2, 12);
  });

  test("a row without one of its values is refused, and `columns` names its roles", () => {
    const runs = { model: { id: [1, 2, 3, 4], chance: [0.1, null, 0.2, 0.5] } };
    expect(() => evaluate({ task: alerts, truth, runs, columns: { risk: "chance" } })).toThrow('"chance" is missing');
    expect(() => evaluate({ task: "alerts", truth, runs })).toThrow("`task` is");
  });
});
