// Gates and advice that must not claim more than the data shows. All the data is simulated.
import { describe, expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { pictureOf } from "../../src/report/summary/picture.ts";
import { summaryOf } from "../../src/report/summary/summary.ts";
import { verdictName } from "../../src/results/method-names.ts";
import { reportOf } from "../support/files.ts";

const Z = 1.959963984540054;
const rowsOf = (count, cells) => Array.from({ length: count }, (_, row) => ({ id: row, ...cells(row) }));
const csv = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");
const reportWith = (runs, yaml) =>
  reportOf({
    "report.yaml": `runs: {${Object.keys(runs).map((id) => `${id}: ${id}.csv`)}}\n${yaml}`,
    ...Object.fromEntries(Object.entries(runs).map(([id, rows]) => [`${id}.csv`, csv(rows)])),
  });
const answer = (row, isWrong) => ({ y_true: row % 2, y_pred: (row + Number(isWrong)) % 2 });
const changeIn = (report, id) => report.comparisons.find(({ metric }) => metric === id);
/** The same rows in another file. */
const agreeing = (rows) => ({ old: rows, new: rows.toReversed() });

describe("gates on a run that is not the best", () => {
  const wrong = (count) => rowsOf(600, (row) => answer(row, row < count));
  const runs = { a: wrong(180), b: wrong(60), c: wrong(120) };
  const GATED = "primary: accuracy\ngates: [accuracy not worse by 0.01]";

  test.each(["", "candidate: c"])("name it, and do not let the best be chosen unchecked (%s)", async (setting) => {
    const report = await reportWith(runs, `${GATED}\n${setting}`);
    expect(report.gates[0].finding).toMatch(/^This gate is about "c"\./);
    expect(summaryOf(report, en).next).toBe(
      'The gates were checked on "c", and not on "b". Before you choose that run, set `candidate` to it and check again.',
    );
  });

  test("do not let a tied run be chosen unchecked", async () => {
    const report = await reportWith({ a: wrong(61), b: wrong(60), c: wrong(62) }, "gates: [accuracy >= 0.8]");
    expect(summaryOf(report, en).next).toContain('not on "b"');
  });

  test("let it be chosen where it beats the baseline and is tied with the best", async () => {
    expect(summaryOf(await reportWith({ ...runs, c: wrong(61) }, GATED), en).next).toBe('Choose "c".');
  });

  test("are drawn against the baseline by name", async () => {
    expect(pictureOf(await reportWith(runs, GATED), en).panels.map(({ title }) => title)).toEqual([
      'Accuracy, against "b"',
      'Change in accuracy, against "a"',
    ]);
  });

  test("let the best be chosen once it is the candidate", async () => {
    const report = await reportWith(runs, `${GATED}\ncandidate: b`);
    expect(report.gates[0].finding).toMatch(/^Accuracy changed/);
    expect(summaryOf(report, en).next).toBe('Choose "b".');
  });
});

describe("runs that agree on every unit", () => {
  const few = (cells = () => ({})) => rowsOf(20, (row) => ({ ...answer(row, row < 2), ...cells(row) }));

  test.each([
    ["no weights", undefined, ""],
    ["weights of 1", () => ({ weight: 1 }), "columns: {weight: weight}"],
    ["folds", (row) => ({ fold: row % 5 }), "columns: {fold: fold}"],
  ])("get Bonett and Price's interval for accuracy with %s", async (_, cells, yaml) => {
    const report = await reportWith(agreeing(few(cells)), `gates: [accuracy not worse by 0.01]\n${yaml}`);
    expect(changeIn(report, "accuracy").difference.interval[0]).toBeCloseTo((-Z * Math.SQRT2) / 22, 6);
    expect(report.gates[0].passed).toBe(false);
  });

  test("pass a margin on F1 only with enough rows", async () => {
    const gateOn = async (rows) => (await reportWith(agreeing(rows), "gates: [f1 not worse by 0.01]")).gates[0].passed;
    expect(await gateOn(few())).toBe(false);
    expect(await gateOn(rowsOf(2000, (row) => answer(row, row < 200)))).toBe(true);
  });

  test("allow for an error that goes from the smallest seen to the largest", async () => {
    const rows = rowsOf(20, (row) => ({ y_true: row + 0.5, y_pred: row + 0.5 + (row % 5) }));
    const { difference } = changeIn(await reportWith(agreeing(rows), ""), "mae");
    expect(difference.interval[1]).toBeCloseTo((Z * Math.SQRT2 * 4) / 20, 6);
  });

  test("pass if their files are the same, but not in a slice with one positive", async () => {
    const rows = rowsOf(4000, (row) =>
      row < 200 ? { ...answer(Number(!row), false), region: "S" } : { ...answer(row, row < 400), region: "N" },
    );
    const yaml = "gates: [f1 not worse by 0.0001, f1 not worse by 0.05 in every region]";
    const { gates } = await reportWith({ old: rows, new: rows }, yaml);
    expect(gates.map(({ passed }) => passed)).toEqual([true, false]);
    expect(gates[0].finding).toContain("the very same files");
    expect(gates[1].finding).toContain('It fails in 1 of 2 slices. The worst is "S".');
  });
});

test("rows of weight 0 do not make a slice large enough to judge", async () => {
  const run = (isNew) =>
    rowsOf(600, (row) => ({
      ...answer(row, isNew && row < 19),
      region: row < 200 ? "S" : "N",
      weight: Number(row < 19 || row >= 200),
    }));
  const yaml =
    "primary: accuracy\ncolumns: {weight: weight}\nslices: [region]\ngates: [accuracy not worse by 0.5 in every region]";
  const { gates, runs } = await reportWith({ old: run(false), new: run(true) }, yaml);
  expect(gates[0].finding).toContain("fewer than 20 rows with a weight above 0");
  expect(runs[1].sliceChanges.map(({ label }) => label)).not.toContain("S");
  expect(runs[1].slices.find(({ label }) => label === "S")).toMatchObject({ count: 200, weighedCount: 19, worse: [] });
});

describe("a mean over folds that goes against the pooled value", () => {
  /** One fold of 400 rows and nine of 20, with so many wrong in the large one and in each small one. */
  const run = (inLarge, inSmall) =>
    rowsOf(580, (row) => {
      const fold = row < 400 ? 0 : 1 + Math.floor((row - 400) / 20);
      return { ...answer(row, fold ? row % 20 < inSmall(fold) : row < inLarge), fold };
    });
  const yaml = "primary: accuracy\ncolumns: {fold: fold}\n";

  test("names no winner, and passes no comparison", async () => {
    const runs = { old: run(0, () => 6), new: run(100, () => 0) };
    const report = await reportWith(runs, `${yaml}gates: [accuracy better, accuracy not worse by 0.01]`);
    expect(report.decision).toMatchObject({ verdict: "unclear", withheld: "folds" });
    expect(report.verdicts[0]).toMatch(/^No winner.* 98% against 73% .* 83% against 91%/);
    expect(report.gates.map(({ passed }) => passed)).toEqual([false, false]);
    expect(summaryOf(await reportWith(runs, yaml), en).next).toContain("Do not choose");
  });

  test("within its own interval is unclear, and a plain `not worse` takes it as a loss", async () => {
    const runs = { old: run(0, (fold) => (fold % 2) * 8), new: run(20, (fold) => (1 - (fold % 2)) * 8) };
    const report = await reportWith(runs, `${yaml}gates: [accuracy not worse]`);
    expect([report.decision.verdict, report.decision.withheld]).toEqual(["unclear", undefined]);
    expect(report.verdicts[0]).toContain("Over all folds together the order is the reverse");
    expect(report.gates[0].passed).toBe(false);
  });
});

test("a change that has no test is not called not significant", async () => {
  const off = (by) => rowsOf(40, (row) => ({ y_true: row + 0.5, y_pred: row + 0.5 + (row % 2 ? by : -by) }));
  const report = await reportWith({ old: off(1), new: off(2) }, "");
  expect(verdictName(changeIn(report, "rmse"), en)).toBe("no test");
});
