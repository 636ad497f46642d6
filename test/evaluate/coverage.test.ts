import { describe, expect, test } from "vitest";
import { compute } from "../../src/formula/expression.ts";
import { parseFormula } from "../../src/formula/parse.ts";
import { evaluate } from "../../src/index.ts";
import { en } from "../../src/locales/en/index.ts";
import { loadProject } from "../../src/project/project.ts";
import { summaryOf } from "../../src/report/summary/summary.ts";
import { twoSidedP } from "../../src/stats/distributions.ts";
import { wilson } from "../../src/stats/intervals.ts";
import { folderWith } from "../support/files.ts";
import { expectValues } from "../support/numbers.ts";

const times = (length, make) => Array.from({ length }, (_, place) => make(place));
const reportIn = async (files) => (await loadProject(folderWith(files))).reports[0].report;
const comparisonOn = ({ comparisons }, id) => comparisons.find(({ metric }) => metric === id);

/** The page's two formulas give the very interval that is reported. */
function expectWorkedOut({ runs, primary }) {
  const { workings } = runs[0].sections.find(({ id }) => id === "certainty");
  const ends = workings.map(({ formula, terms }) => compute(parseFormula(formula), (id) => terms[id].value));
  expectValues(ends, runs[0].metrics[primary].interval);
}

describe("averages over small classes", () => {
  /** Class a has 300 rows, which are right. The others have one row each, of which `isRight` says which are right. */
  const rare = (count, isRight) => [
    ...times(300, () => ({ y_true: "a", y_pred: "a" })),
    ...times(count, (place) => ({ y_true: `c${place}`, y_pred: isRight(place) ? `c${place}` : "a" })),
  ];

  test("classes of one row that split three fixed to one broken are no evidence", () => {
    const runs = { old: rare(9, (place) => place < 4), new: rare(9, (place) => place > 0 && place < 7) };
    const comparison = comparisonOn(evaluate({ task: "classification", runs }), "balanced_accuracy");
    // Each lone class's change, less the mean change of the other nine classes, over the ten classes.
    const changes = [-1, 0, 0, 0, 1, 1, 1, 0, 0].map((change) => (change - (2 - change) / 9) / 10);
    expect(comparison.difference.value).toBeCloseTo(0.2, 12);
    expect(comparison.standardError).toBeCloseTo(Math.hypot(...changes), 2);
    expect(comparison.verdict).toBe("unclear");
  });

  test("twenty classes of one row that are all fixed are", () => {
    const runs = { old: rare(30, (place) => place < 5), new: rare(30, (place) => place < 25) };
    expect(comparisonOn(evaluate({ task: "classification", runs }), "f1_macro").verdict).toBe("better");
  });

  test("with many classes of one row there is no interval, the reason is given, and no gate has confidence", () => {
    const report = evaluate({
      task: "classification",
      runs: { run: rare(9, Boolean) },
      gates: ["f1_macro >= 0.1 with confidence"],
    });
    const { f1_macro, accuracy } = report.runs[0].metrics;
    expect(f1_macro).toEqual({ value: expect.any(Number), noInterval: expect.stringContaining("9 of the 10 classes") });
    expect(accuracy.interval).toBeDefined();
    expect(report.gates[0]).toMatchObject({ passed: false, finding: expect.stringContaining("9 of the 10 classes") });
    expect(summaryOf(report, en).details.join(" ")).toMatch(
      /no interval for balanced accuracy and macro F1, because 9 of/,
    );
  });

  const pairs = times(24, (row) => ({ y_true: `c${row % 8}`, y_pred: `c${(row + Number(row % 5 === 0)) % 8}` }));

  test("macro F1 runs low on small classes, so its interval reaches further up", () => {
    const report = evaluate({ task: "classification", runs: { run: pairs } });
    const { value, standardError, interval } = report.runs[0].metrics.f1_macro;
    expect(interval[1]).toBeGreaterThan(wilson(value, (value * (1 - value)) / standardError ** 2)[1] + 0.02);
    expectWorkedOut(report);
  });

  test("a team's formula over classes gets the standard error of the built-in one", async () => {
    const { runs } = await reportIn({
      "reports/a/report.yaml": "runs: {run: run.csv}",
      "reports/a/run.csv": `y_true,y_pred\n${pairs.map((row) => Object.values(row).join()).join("\n")}`,
      "content/metrics/classification/own.mdx":
        "---\nformula: sum(tp_c / (tp_c + fn_c)) / classes\nbetter: higher\nrange: [0, 1]\n---\n",
    });
    const { own, balanced_accuracy } = runs[0].metrics;
    expectValues(
      [own.standardError, ...own.interval],
      [balanced_accuracy.standardError, ...balanced_accuracy.interval],
      1e-6,
    );
  });

  test("copies of a row in one cluster are still one case of their class", () => {
    const run = rare(9, Boolean).flatMap((row, patient) => times(4, () => ({ ...row, patient })));
    const { runs } = evaluate({ task: "classification", runs: { run }, columns: { cluster: "patient" } });
    expect(runs[0].metrics.f1_macro.noInterval).toContain("9 of the 10 classes");
  });
});

test("a mean score near 1 gets Wilson's interval on the number of questions, and so does not rule out a rare failure", () => {
  const run = times(30, (id) => ({ id, score: id < 3 ? 0.9 : 1 }));
  const report = evaluate({ task: "benchmark", runs: { run, copy: run } });
  expect(report.runs[0].metrics.score.method).toBe("wilson");
  expectValues(report.runs[0].metrics.score.interval, wilson(0.99, 30));
  expectWorkedOut(report);
  expect(report.comparisons[0].difference.interval[0]).toBeCloseTo(-0.0924, 4);
});

test("the open end of an error's interval allows for one more error as large as the largest", () => {
  const errors = times(50, (row) => (row ? 1 : 51));
  const report = evaluate({
    task: "regression",
    primary: "mae",
    runs: { run: errors.map((y_pred) => ({ y_true: 0, y_pred })) },
  });
  // MAE is 2 with a standard error of 1. The largest error pulls it up by 0.98, and t on two degrees of freedom is 4.303.
  expect(report.runs[0].metrics.mae.interval[1]).toBeCloseTo(
    2.98 * Math.exp((4.30265 * Math.hypot(1, 0.98)) / 2.98),
    3,
  );
  expectWorkedOut(report);
});

test("amounts that are all the same have no interval", () => {
  const run = times(5, (y_true) => ({ y_true, y_pred: y_true + 2 }));
  expect(evaluate({ task: "regression", runs: { run } }).runs[0].metrics.mae).toEqual({
    value: 2,
    noInterval: expect.stringContaining("no variation"),
  });
});

test.each([
  [10, 9],
  [50, undefined],
])("DeLong's test on %i positives has %s degrees of freedom", (positives, degrees) => {
  const scored = (step) =>
    times(200, (row) => ({ y_true: Number(row < positives), y_score: ((row * step) % 101) / 101 }));
  const comparison = comparisonOn(
    evaluate({ task: "classification", runs: { old: scored(37), new: scored(53) } }),
    "roc_auc",
  );
  expect(comparison.degrees).toBe(degrees);
  expect(comparison.pValue).toBeCloseTo(twoSidedP(comparison.difference.value / comparison.standardError, degrees), 12);
});

test("one click in a small arm is no win where less than one is expected", () => {
  const runs = { control: [{ impressions: 9500, clicks: 2 }], small: [{ impressions: 500, clicks: 1 }] };
  const comparison = comparisonOn(evaluate({ task: "experiment", split: { control: 95, small: 5 }, runs }), "ctr");
  // The pooled z would give p = 0.024.
  expect(comparison).toMatchObject({ test: "exact-binomial", verdict: "unclear" });
  expect(comparison.pValue).toBeCloseTo(2 * (1 - 0.95 ** 3), 12);
});
