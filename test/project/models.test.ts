import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inputErrorsIn } from "../../src/core/errors.ts";
import { en } from "../../src/locales/en/index.ts";
import { loadProject } from "../../src/project/project.ts";
import { reportsJson } from "../../src/render/json.ts";
import { axisAround, axisOf } from "../../src/render/strip.ts";
import { failuresOf } from "../../src/report/models/failures.ts";
import { leaderboardsOf } from "../../src/report/models/leaderboards.ts";
import { peersOf, standingOf } from "../../src/report/models/standing.ts";
import { claimsOn, evaluationsOf } from "../../src/results/models.ts";
import { folderWith } from "../support/files.ts";
import { BASE, member, projectFiles, suiteFiles, TUNED } from "../support/suites.ts";

const PETS = "dataset: {name: Pets}\n";

async function reportsOf(reports, models, path = "") {
  const project = await loadProject(join(folderWith(projectFiles(reports, models)), path));
  return project.reports.map(({ report }) => report);
}

async function refusal(reports, models) {
  const error = await reportsOf(reports, models).then(
    () => new Error("The project was accepted."),
    (thrown) => thrown,
  );
  if (!inputErrorsIn(error).length) throw error;
  return inputErrorsIn(error)[0].message;
}

const withRuns = (name, sizes, runs) => ({
  ...member(name, "classes", sizes),
  [`${name}/report.yaml`]: `runs: ${runs}`,
});
const inFolder = (name, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]));
const modelsIn = ({ runs }) => Object.fromEntries(runs.map(({ id, model }) => [id, model]));
const places = (evaluations) => evaluations.map(({ report, run }) => `${report.id}: ${run.id}`);

describe("which runs are a model", () => {
  test("`model` comes before the run's name", async () => {
    const files = withRuns(
      "a",
      { v1: 9, v2: 6, v3: 3 },
      "{v1: v1.csv, v2: {file: v2.csv, model: team/big}, v3: v3.csv}",
    );
    const [report] = await reportsOf(
      { ...files, ...member("b", "classes", { v2: 1 }) },
      { v1: "", v2: "", "team/big": "" },
    );
    expect(modelsIn(report)).toEqual({ v1: "v1", v2: "team/big", v3: undefined });
  });

  test("a misspelt `model` is refused with its place and the name that was meant", async () => {
    const message = await refusal(withRuns("a", { new: 3 }, "{new: {file: new.csv, model: chrun}}"), { churn: "" });
    expect(message).toMatch(/report\.yaml.*1.*there is no models\/chrun\.mdx\..*Did you mean "churn"/s);
  });

  test("a file that no run belongs to is refused, unless one report is read alone", async () => {
    const files = member("a", "classes", { forest: 3 });
    expect(await refusal(files, { forrest: "" })).toMatch(/forrest\.mdx.*no run belongs.*Did you mean "forest"/s);
    expect(await reportsOf(files, { forrest: "" }, "reports/a")).toHaveLength(1);
  });

  test("a key that a model cannot have is named, with its line", async () => {
    const message = await refusal(member("a", "classes", { v1: 3 }), { v1: "name: One\ncolour: red" });
    expect(message).toMatch(/v1\.mdx.*3.*"colour" is not a key.*intendedUse/s);
  });

  test("two runs cannot be one model on one data set", async () => {
    const one = withRuns("a", { v1: 3, v2: 3 }, "{v1: v1.csv, v2: {file: v2.csv, model: v1}}");
    expect(await refusal(one, { v1: "" })).toContain('on the data set "a": "v1" in "a" and "v2" in "a"');
    const two = { ...member("a", "classes", { v1: 3 }, PETS), ...member("b", "classes", { v1: 4 }, PETS) };
    expect(await refusal(two, { v1: "" })).toContain('on the data set "Pets": "v1" in "a" and "v1" in "b"');
  });

  test("another split, or another task on the same data, is another evaluation", async () => {
    const reports = await reportsOf(
      {
        ...member("a", "classes", { v1: 3 }, PETS),
        ...member("b", "classes", { v1: 4 }, "dataset: {name: Pets, split: dev}"),
        ...member("c", "prices", { v1: 4 }, PETS),
      },
      { v1: "" },
    );
    expect(places(evaluationsOf("v1", reports).datasets)).toEqual(["a: v1", "b: v1", "c: v1"]);
  });

  test("a model that is one report's candidate and another's baseline is evaluated once, where it is the candidate", async () => {
    const reports = await reportsOf(
      { ...member("a", "classes", { v2: 25, v3: 3 }, PETS), ...member("b", "classes", { v1: 50, v2: 25 }, PETS) },
      { v2: "" },
    );
    expect(places(evaluationsOf("v2", reports).datasets)).toEqual(["b: v2"]);
    expect(claimsOn("v2", reports).map((own) => standingOf(own, en).text)).toEqual(["worse than v3", "better than v1"]);
  });

  test("a suite's run is a model only if it is that model on every data set", async () => {
    const files = {
      ...member("a", "classes", { new: 3 }),
      ...withRuns("b", { new: 3 }, "{new: {file: new.csv, model: other}}"),
      ...withRuns("c", { new: 4 }, "{new: {file: new.csv, model: other}}"),
      "mixed/report.yaml": "suite: [../a, ../b]",
      "same/report.yaml": "suite: [../b, ../c]",
    };
    const models = { new: "", other: "" };
    expect((await reportsOf(files, models)).slice(3).map(modelsIn)).toEqual([{ new: undefined }, { new: "other" }]);
    const [alone] = await reportsOf(files, models, "reports/same");
    expect([alone, ...alone.parts].map(({ runs }) => runs[0].model)).toEqual(["other", "other", "other"]);
  });
});

/** Sixty right answers in the north, and as many in the south but for `wrong`. */
const regions = (wrong) =>
  `y_true,y_pred,region\n${Array.from({ length: 120 }, (_, row) => `${row % 2},${(row + Number(row < wrong)) % 2},${row < 60 ? "south" : "north"}\n`).join("")}`;

describe("standings and failures", () => {
  const failures = (model, reports) =>
    failuresOf(claimsOn(model, reports), en).map(({ report, code }) => `${report.id}: ${code}`);

  test("a rank is the report's, and best means significantly better than all", async () => {
    const [close, clear] = await reportsOf({
      ...member("a", "classes", { v1: 40, v2: 11, v3: 10 }),
      ...member("b", "classes", { v1: 40, v2: 25, v3: 0 }),
    });
    const said = (report) =>
      report.runs.map((run) => standingOf({ report, run }, en)).map(({ rank, text }) => `${rank} ${text}`);
    expect(said(close)).toEqual(["3 of 3 behind the best", "2 of 3 tied for best", "1 of 3 tied for best"]);
    expect(said(clear)[2]).toBe("1 of 3 best");
  });

  test("a smaller error is the better one, and a run alone has no standing", async () => {
    const [two, one] = await reportsOf({
      ...member("a", "prices", { v1: 1, v2: 5 }),
      ...member("b", "prices", { v1: 1 }),
    });
    const said = (report) => report.runs.map((run) => standingOf({ report, run }, en).text);
    expect([said(two), said(one)]).toEqual([["better than v2", "worse than v1"], ["not compared"]]);
  });

  test("runs that share only some rows are not drawn on one axis", async () => {
    const [report] = await reportsOf({
      "a/report.yaml": "runs: {v1: v1.csv, v2: v2.csv}",
      "a/v1.csv": `id,y_true,y_pred\n${Array.from({ length: 50 }, (_, id) => `a${id},${id % 2},0\n`).join("")}`,
      "a/v2.csv": `id,y_true,y_pred\n${Array.from({ length: 50 }, (_, id) => `${id < 40 ? "a" : "b"}${id},${id % 2},${id % 2}\n`).join("")}`,
    });
    expect(peersOf({ report, run: report.runs[1] })).toEqual([]);
  });

  test("a stored run from another test set gets no verdict, is no loss, and stands apart", async () => {
    const stored = reportsJson(await reportsOf(member("old", "classes", { v1: 0 })));
    const reports = await reportsOf(
      {
        "a/report.yaml": "runs: {v1: v1.json, v2: v2.csv}",
        "a/v1.json": stored,
        "a/v2.csv": `y_true,y_pred\n${"a,a\nb,b\nc,a\n".repeat(30)}`,
      },
      { v2: "" },
    );
    const [own] = claimsOn("v2", reports);
    expect([standingOf(own, en).text, peersOf(own)]).toEqual(["no verdict", []]);
    expect(failures("v2", reports)).not.toContain("a: lost");
    expect(leaderboardsOf(reports).boards.map(({ reason }) => reason)).toEqual([undefined, "test set"]);
  });

  test("a run that is no better than the dummy is told so, candidate or not", async () => {
    const reports = await reportsOf(member("a", "prices", { v1: 90, v2: 1 }), { v1: "" });
    expect(failures("v1", reports)).toEqual(["a: no-better-than-baseline", "a: lost"]);
  });

  test("the candidate's findings and gates are not the baseline's, whose own weak slices are told", async () => {
    const reportWith = (name, before, after) => ({
      [`${name}/report.yaml`]: "runs: {old: old.csv, new: new.csv}\nslices: [region]\ngates: [accuracy > 90%]",
      [`${name}/old.csv`]: regions(before),
      [`${name}/new.csv`]: regions(after),
    });
    const reports = await reportsOf({ ...reportWith("a", 0, 40), ...reportWith("b", 40, 0) }, { old: "", new: "" });
    expect(failures("old", reports)).toEqual(["b: weak-slice", "b: lost"]);
    expect(failures("new", reports)).toEqual(expect.arrayContaining(["a: failed-gate", "a: weak-slice", "a: lost"]));
    expect(failures("new", reports).filter((own) => own.startsWith("b"))).toEqual([]);
  });

  test("a suite's verdict on a data set counts, and is told once", async () => {
    const suite = (tuned) => reportsOf(inFolder("s", suiteFiles({ base: BASE, tuned })), { base: "", tuned: "" });
    const losses = (model, reports) => failures(model, reports).filter((own) => /lost|worse-on/.test(own));
    const clear = await suite(TUNED);
    expect(losses("tuned", clear)).toEqual(["s: worse-on-dataset", "s: worse-on-dataset", "s: lost"]);
    expect(failures("tuned", clear).join()).not.toMatch(/unsolved|units-worsened/);
    expect(losses("base", clear)).toContain("s/datasets/large: lost");
    // Six lost questions give p = 0.031, and three data sets make that 0.094.
    const slight = await suite({ ...BASE, small: 44 });
    expect(slight[0].parts.find(({ title }) => title === "small").decision.verdict).toBe("worse");
    expect(losses("tuned", slight)).not.toContain("s/datasets/small: lost");
  });
});

describe("a data set's leaderboard", () => {
  const boardsOf = async (files) =>
    leaderboardsOf(await reportsOf(files)).boards.map(({ reason, entries }) => [
      reason,
      entries.map(({ evaluations }) => places(evaluations).join(" = ")),
    ]);

  test("reports on one test set are joined, and the others stand apart with the reason", async () => {
    expect(
      await boardsOf({
        ...member("a", "classes", { v1: 30, v2: 10 }),
        ...member("b", "classes", { v2: 10, v3: 0 }),
        ...member("c", "classes", { v4: 1 }, "primary: mcc"),
        "d/report.yaml": "runs: {v5: v5.csv}",
        "d/v5.csv": `y_true,y_pred\n${"a,a\nb,b\nc,c\n".repeat(19)}${"a,a\n".repeat(3)}`,
      }),
    ).toEqual([
      [undefined, ["b: v3", "a: v2 = b: v2", "a: v1"]],
      ["metric", ["c: v4"]],
      ["test set", ["d: v5"]],
    ]);
  });

  test("the smallest error comes first, and two runs of one name stay two", async () => {
    expect(await boardsOf({ ...member("a", "prices", { new: 3 }), ...member("b", "prices", { new: 2 }) })).toEqual([
      [undefined, ["b: new", "a: new"]],
    ]);
  });

  test("another positive class is another metric", async () => {
    const report = (name, positive) => ({
      [`${name}/report.yaml`]: `runs: {${name}: run.csv}\npositive: ${positive}\nprimary: f1`,
      [`${name}/run.csv`]: regions(9),
    });
    expect((await boardsOf({ ...report("a", 1), ...report("b", 0) }))[1]).toEqual(["settings", ["b: b"]]);
  });
});

test.each([
  [axisOf, [0, 1], [{ value: 0.8 }], [0, 1]],
  [axisOf, [0, null], [{ value: 30_723, interval: [28_000, 33_100] }], [0, 35_000]],
  [axisOf, [null, 1], [{ value: -2.2 }], [-2.5, 1]],
  [axisOf, [0, null], [{ value: 0 }], [0, 0.5]],
  [axisAround, [0, 1], [{ value: 0.68 }, { value: 0.97, interval: [0.9, 0.99] }], [0.65, 1]],
  [axisAround, [0, 1], [{ value: 1 }], [0.5, 1]],
])("an axis holds every result, within the metric's range (%#)", (axis, range, shown, ends) => {
  expect(axis({ range }, shown)).toEqual(ends);
});
