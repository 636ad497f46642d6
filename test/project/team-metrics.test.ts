import { join } from "node:path";
import { expect, test } from "vitest";
import { inputErrorsIn } from "../../src/core/errors.ts";
import { loadSite } from "../../src/project/load-site.ts";
import { loadProject } from "../../src/project/project.ts";
import { folderWith, valuesOf } from "../support/files.ts";

const BINARY = "y_true,y_pred\n1,1\n1,1\n1,1\n1,0\n1,0\n0,1\n0,0\n0,0\n0,0\n0,0\n";
const metricFile = (id, frontMatter, task = "classification") => ({
  [`content/metrics/${task}/${id}.mdx`]: `---\n${frontMatter}\n---\n`,
});
const COST = metricFile("cost", "formula: (5 * fp + 200 * fn) / n\nbetter: lower");
const projectWith = (files, run = BINARY) =>
  folderWith({ "reports/a/report.yaml": "runs: {m: run.csv}", "reports/a/run.csv": run, ...files });
const reportIn = async (path) => (await loadProject(path)).reports[0].report;

async function refusalOf(files) {
  const error = await loadProject(projectWith(files))
    .then(loadSite)
    .catch((thrown) => thrown);
  return inputErrorsIn(error)
    .map(({ message }) => message)
    .join("\n");
}

test.each(["", "reports/a", "reports/a/report.yaml"])("a team's metric is measured from the path %j", async (path) => {
  const report = await reportIn(join(projectWith(COST), path));
  expect(valuesOf(report.runs[0]).cost).toBe(40.5);
  expect(report.headline[0]).toBe("cost");
});

test("a metric may be written in built-in metrics and in the team's others, in any order", async () => {
  const files = { ...COST, ...metricFile("a_first", "formula: cost * recall\nheadline: false") };
  const report = await reportIn(projectWith(files));
  expect(valuesOf(report.runs[0]).a_first).toBeCloseTo(24.3, 12);
  expect(report.headline).not.toContain("a_first");
});

test("a value outside the metric's own range gets a warning, and no interval cut off at that range", async () => {
  const report = await reportIn(projectWith(metricFile("cost", "formula: (5 * fp + 200 * fn) / n\nrange: [0, 1]")));
  expect(report.runs[0].metrics.cost).toEqual({ value: 40.5, noInterval: expect.stringContaining("outside") });
  expect(report.warnings).toEqual([
    { code: "outside-range", message: expect.stringMatching(/cost is 40\.5 for the run "m".* 0 to 1\..*cost\.mdx/) },
  ]);
});

test.each(["gates: [cost <= 0.5]", "primary: cost"])(
  "a value outside its range cannot decide, as by `%s`",
  async (setting) => {
    const withRange = (range) => ({
      ...metricFile("cost", `formula: (fp - 200 * fn) / n\nbetter: lower\nrange: ${range}`),
      "reports/a/report.yaml": `runs: {m: run.csv}\n${setting}`,
    });
    await expect(reportIn(projectWith(withRange("[0, 1]")))).rejects.toMatchObject({
      errors: [{ remedy: expect.stringMatching(/`range` in .*cost\.mdx/) }],
    });
    expect((await reportIn(projectWith(withRange("[null, 1]")))).runs[0].metrics.cost.value).toBeCloseTo(-39.9, 12);
  },
);

test("the range is checked for each class too, and rounding error is allowed", async () => {
  const files = {
    ...metricFile("net", "formula: tp - 2 * fn\nrange: [0, null]"),
    ...metricFile("rounded", "formula: (0.1 + 0.2) * n / n\nrange: [0, 0.3]"),
  };
  const { warnings } = await reportIn(projectWith(files, "y_true,y_pred\na,a\na,b\nb,b\nc,c\n"));
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('net is -1 for the class "a"')]);
});

test("a division by zero is undefined, with a reason", async () => {
  const report = await reportIn(projectWith(metricFile("odd", "formula: tp / (fp - 1)")));
  expect(report.runs[0].metrics.odd).toMatchObject({ value: null, reason: expect.any(String) });
});

test("a report without the formula's inputs leaves the metric out, and says so", async () => {
  const files = { ...metricFile("gini", "formula: 2 * roc_auc - 1"), ...metricFile("twice", "formula: 2 * gini + f3") };
  const [run] = (await reportIn(projectWith(files))).runs;
  expect(Object.keys(run.metrics).filter((id) => id === "gini" || id === "twice")).toEqual([]);
  expect(run.readings).toContainEqual({
    subject: "metric gini",
    source: "left out",
    why: expect.stringContaining('"roc_auc"'),
  });
});

test("with no positive class, a formula in tp and fp has a value for each class", async () => {
  const files = metricFile("threat", "formula: tp / (tp + fp + fn)");
  const [run] = (await reportIn(projectWith(files, "y_true,y_pred\na,a\na,b\nb,b\nc,c\n"))).runs;
  expect(run.metrics.threat).toBeUndefined();
  expect(run.classes.map((own) => valuesOf(own).threat)).toEqual([0.5, 0.5, 1]);
});

test.each([
  [
    metricFile("x", "title: X\nformula: 5 * fpp"),
    /x\.mdx, line 3: the formula uses "fpp".*Did you mean "fp".*available are .*\btp\b.*\broc_auc\b/s,
  ],
  [metricFile("x", "formula: constructor"), /x\.mdx, line 2: the formula uses "constructor"/],
  [metricFile("x", "formula: process.exit(1)"), /x\.mdx, line 2: the formula .* has "\(" where an operator/],
  [metricFile("x", "formula: (fp + fn"), /x\.mdx, line 2: .*ends where "\)"/],
  [metricFile("x", "formula:"), /x\.mdx, line 2: `formula` is empty/],
  [metricFile("x", "formla: fp"), /line 2: "formla" is not a key.*Did you mean "formula"/s],
  [metricFile("x", "formula: fp\nbetter: less"), /line 3: `better` is "less".*higher, lower or neither/s],
  [metricFile("x", "formula: sum(fn_c > 1)"), /x\.mdx, line 2: a sum over a list holds a condition/],
  [{ ...metricFile("x", "formula: y"), ...metricFile("y", "formula: 1 + x") }, /x\.mdx.*refers to itself: x → y → x/],
  [metricFile("f1", "formula: tp"), /f1\.mdx, line 2: "f1" is the name of a built-in/],
  [metricFile("brier", "formula: tp"), /brier\.mdx, line 2: "brier" is the name of a built-in/],
  [metricFile("x", "formula: tp", "clasification"), /Did you mean "classification"/],
  [metricFile("my cost", "formula: tp"), /"my cost" cannot be one/],
  [{ "content/metrics/classification/x.md": "" }, /x\.md: a page must be MDX/],
  [{ "content/reports/a.mdx": "" }, /a\.mdx: the address \/reports\/a\/ belongs to evalbook/],
  [{ "evalbook.yaml": "title: a\ntitel: b" }, /evalbook\.yaml, line 2: "titel".*Did you mean "title"/s],
  [{ "evalbook.yaml": "links: {a: 'javascript:x()'}" }, /evalbook\.yaml, line 1: `links\.a` is/],
])("a mistake names its file (%#)", async (files, message) => {
  expect(await refusalOf(files)).toMatch(message);
});

test("a list outside `sum` is refused", async () => {
  const [run] = (await reportIn(projectWith({}))).runs;
  const list = Object.keys(run.terms).find((id) => Array.isArray(run.terms[id]));
  expect(await refusalOf(metricFile("x", `formula: 2 * ${list}`))).toContain(`Add it up, as in sum(${list})`);
});

test("one report built alone still has the numbers that the team's pages take from the others", async () => {
  const folder = projectWith({
    "reports/other/report.yaml": "runs: {m: ../a/run.csv}",
    "reports/unused/report.yaml": "broken",
    "content/guides/rules.mdx": '<Value report="other" metric="f1" />',
  });
  const site = await loadSite(await loadProject(join(folder, "reports/a")));
  expect(site.cited.map(({ id }) => id)).toEqual(["other"]);
});
