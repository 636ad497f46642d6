import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { reportsJson } from "../../src/render/json.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, refusalOf, reportOf } from "../support/files.ts";
import { BASE, member, suiteFiles, TUNED } from "../support/suites.ts";

const runIn = (report, id) => report.runs.find((run) => run.id === id);
const verdictsIn = ({ datasets }) => Object.fromEntries(datasets.map(({ label, change }) => [label, change?.verdict]));

describe("a long table", () => {
  test("counts each data set the same, and adds their variances", async () => {
    const report = await reportOf(suiteFiles());
    const { value, standardError } = runIn(report, "base").metrics.average;
    expect(value).toBeCloseTo(0.6, 12);
    expect(standardError).toBeCloseTo(Math.sqrt(0.25 / 99 + 0.24 / 199 + 0.21 / 1999) / 3, 12);
    const [comparison] = report.comparisons;
    const variance = (changed, size) => (changed - changed ** 2 / size) / size ** 2;
    expect(comparison).toMatchObject({ metric: "average", verdict: "worse", paired: true });
    expect(comparison.difference.value).toBeCloseTo((-0.2 - 0.25 + 0.08) / 3, 12);
    expect(comparison.standardError).toBeCloseTo(
      Math.sqrt(variance(20, 100) + variance(50, 200) + variance(160, 2000)) / 3,
      12,
    );
    expect(verdictsIn(report)).toEqual({ small: "worse", middle: "worse", large: "better" });
    expect(report.verdicts[1]).toContain('worse than "base" on small and middle');
  });

  test("corrects single data sets for their number", async () => {
    const report = await reportOf(suiteFiles({ base: BASE, tuned: { ...BASE, small: 44 } }));
    expect(report.datasets[0].change).toMatchObject({ pValue: 0.03125, pAdjusted: 0.09375, verdict: "unclear" });
  });

  test("names no winner on a handful of changed questions", async () => {
    const { decision } = await reportOf(suiteFiles({ base: BASE, tuned: { ...BASE, small: 55 } }));
    expect(decision.verdict).toBe("unclear");
  });

  test.each([
    [1, 1, 1],
    [5, 3, 0.248],
  ])("finds no more in a data set of %i with %i changed than an exact test would", async (size, gained, exact) => {
    const passed = { base: { small: 0, large: 1400 }, tuned: { small: gained, large: 1400 } };
    const [{ pValue, verdict }] = (await reportOf(suiteFiles(passed, "", { small: size, large: 2000 }))).comparisons;
    expect([pValue >= exact, verdict]).toEqual([true, "unclear"]);
  });

  test("refuses a data set of the truth that no run answers", async () => {
    const files = {
      "report.yaml": "runs: {only: run.csv}\ntruth: truth.csv\ncolumns: {dataset: set}",
      "truth.csv": "set,id,y_true\neasy,1,a\neasy,2,b\nhard,1,a\nhard,2,b\n",
      "run.csv": "set,id,y_pred\neasy,1,a\neasy,2,b\n",
    };
    expect(await refusalOf(files)).toContain('no run has a result on "hard"');
  });

  test("gives a run that lacks a data set no average, no rank and no gate", async () => {
    const passed = { base: BASE, tuned: TUNED, picky: { large: 1900 } };
    const report = await reportOf(suiteFiles(passed, 'gates: ["primary[large] >= 0.5"]'));
    const { average, win_rate } = runIn(report, "picky").metrics;
    expect([average.value, win_rate.value]).toEqual([null, null]);
    expect(report.leaderboard.map(({ run, rank }) => `${run} ${rank}`)).toEqual(["base 1", "tuned 2", "picky null"]);
    expect([report.candidate, report.gates[0].passed]).toEqual(["picky", false]);
    expect(runIn(report, "base").metrics.win_rate.value).toBeCloseTo(2 / 3, 12);
  });

  test("knows a model by its column where a data set has no other", async () => {
    const { runs } = await reportOf(suiteFiles({ base: BASE, picky: { large: 1900 } }));
    expect(runs.map(({ id, datasets }) => [id, datasets.length])).toEqual([
      ["base", 3],
      ["picky", 1],
    ]);
  });

  test("marks the best on each data set and those tied with it", async () => {
    const report = await reportOf(suiteFiles({ base: BASE, near: { ...BASE, small: 49 }, tuned: TUNED }));
    const standings = report.runs.map(({ datasets }) => datasets.map(({ standing }) => standing ?? "-").join(" "));
    expect(standings).toEqual(["best best -", "tied best -", "- - best"]);
  });

  test("makes its data sets' pages about the suite's best run", async () => {
    const report = await reportOf(suiteFiles({ first: TUNED, base: BASE, tuned: TUNED }, "candidate: best"));
    expect([report, ...report.parts].map(({ candidate }) => candidate)).toEqual(["base", "base", "base", "base"]);
  });

  test("is the same in the library, and its data sets' reports are not in the JSON", async () => {
    const files = suiteFiles();
    const [names, ...lines] = files["all.csv"].trim().split("\n");
    const all = lines.map((line) =>
      Object.fromEntries(line.split(",").map((cell, at) => [names.split(",")[at], cell])),
    );
    const own = evaluate({ task: "benchmark", runs: { all }, columns: { dataset: "benchmark" } });
    const [published] = JSON.parse(reportsJson([await reportOf(files)])).reports;
    expect(own.runs.map(({ metrics }) => metrics.average)).toEqual(
      published.runs.map(({ metrics }) => metrics.average),
    );
    for (const report of [own, published]) expect([report.parts, report.pairs]).toEqual([undefined, undefined]);
  });

  test("refuses a row without a data set, at its line", async () => {
    const files = suiteFiles();
    expect(await refusalOf({ ...files, "all.csv": files["all.csv"].replace("base,small,1,", "base,,1,") })).toMatch(
      /all\.csv.*3.*no data set/s,
    );
  });
});

describe("other reports", () => {
  const topics = member("topics", "classes", { old: 30, new: 6 });
  const prices = member("prices", "prices", { old: 1, new: 3 });
  const suiteOf = (list, files, yaml = "") => ({ "report.yaml": `suite: [${list}]\n${yaml}`, ...files });

  test("are matched by their runs' names, in whatever order", async () => {
    const report = await reportOf(
      suiteOf("topics, moods", { ...topics, ...member("moods", "classes", { new: 0, old: 24 }) }),
    );
    expect(report.runs.map(({ id, metrics }) => [id, metrics.average.value.toFixed(6)])).toEqual([
      ["old", "0.550000"],
      ["new", "0.950000"],
    ]);
    expect(report.comparisons[0].difference.value).toBeCloseTo(0.4, 12);
    expect(verdictsIn(report)).toEqual({ topics: "better", moods: "better" });
  });

  test("on different scales have a win rate, in which a tie counts half", async () => {
    const same = member("same", "classes", { old: 9, new: 9 });
    const report = await reportOf(suiteOf("topics, prices, same", { ...topics, ...prices, ...same }));
    expect([report.primary, report.decision.verdict]).toEqual(["win_rate", "unclear"]);
    expect(report.runs.map(({ metrics }) => [metrics.average.value, metrics.win_rate.value])).toEqual([
      [null, 0.5],
      [null, 0.5],
    ]);
    expect(verdictsIn(report)).toEqual({ topics: "better", prices: "worse", same: "unclear" });
  });

  test("get no verdict if the runs of one were on different test sets", async () => {
    const apart = member("apart", "classes", { old: 30, new: 0 });
    apart["apart/new.csv"] = apart["apart/new.csv"].replaceAll("a,a", "b,b");
    const report = await reportOf(suiteOf("topics, apart", { ...topics, ...apart }, "gates: [average better]"));
    expect([report.decision, report.gates[0].passed]).toMatchObject([
      { verdict: "unclear", withheld: "test set" },
      false,
    ]);
  });

  test.each([
    ["itself", suiteOf("topics, .", topics), "includes itself"],
    ["itself through another", suiteOf("inner", { "inner/report.yaml": "suite: [..]" }), "includes itself"],
    [
      "one twice, through a suite",
      suiteOf("inner, topics", { ...topics, "inner/report.yaml": "suite: [../topics]" }),
      "twice",
    ],
    ["one twice", suiteOf("topics, ./topics/", topics), "listed twice"],
    ["a folder without a report", suiteOf("topcs", topics), '"topcs" has no report.yaml'],
    ["settings of files", suiteOf("topics", topics, "slices: [region]"), "`slices` cannot stand beside `suite`"],
    [
      "an average of unlike metrics",
      suiteOf("topics, prices", { ...topics, ...prices }, "primary: average"),
      "no average",
    ],
  ])("cannot be %s", async (_, files, message) => {
    expect(await refusalOf(files)).toContain(message);
  });
});

test("a suite's stored results, and a single report's, can be built without their rows", async () => {
  for (const files of [suiteFiles(), "y_true,y_pred\na,a\nb,a\nb,b\n"]) {
    const folder = folderWith({ "metrics.json": reportsJson([await reportOf(files)]) });
    expect(await evalbook(folder, "build", "metrics.json", "--out", "report.html")).toMatchObject({ code: 0 });
  }
});
