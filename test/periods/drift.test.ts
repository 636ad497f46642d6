import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { en } from "../../src/locales/en/index.ts";
import { equationOf, unpackWorking } from "../../src/render/equation.ts";
import { reportMarkdown } from "../../src/render/summary-markdown.ts";
import { reportText } from "../../src/render/terminal.ts";
import { refusalOf, reportOf, runOf, warningCodes } from "../support/files.ts";
import { csvOf, scoredMonths, timedProject, UNLABELLED } from "../support/periods.ts";

const psi = (now, before) => now.reduce((total, p, bin) => total + (p - before[bin]) * Math.log(p / before[bin]), 0);
const psiOf = ({ periods }) => periods.map(({ metrics }) => metrics.psi.value);
const TENTHS = new Array(10).fill(0.1);
const repeated = (count, row) => Array.from({ length: count }, (_, at) => row(at));
/** 100 even scores in January. February has 20 without a truth: 11 in the top decile, 2 in the next, none in the lowest. */
const SHIFTED = [
  ...repeated(100, (row) => ({ at: "2025-01-10", y_true: row % 2, y_score: (row + 0.5) / 100 })),
  ...[0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.85, ...new Array(11).fill(0.95)].map((y_score) => ({
    at: "2025-02-10",
    y_true: "",
    y_score,
  })),
];
const SHIFTED_PSI = psi([0.5 / 20, ...new Array(7).fill(0.05), 0.1, 0.55], TENTHS);

test("PSI is over the reference's deciles, an empty bin counts half a row, and rows without a truth count", async () => {
  const report = await reportOf(timedProject(SHIFTED, "period: month"));
  const [run] = report.runs;
  expect(run.count).toBe(100);
  expect(psiOf(run)).toEqual([0, expect.closeTo(SHIFTED_PSI, 12)]);
  expect(run.periods[1]).toMatchObject({
    count: 20,
    labelled: 0,
    // 16.919 is the 95th percentile of chi-square on 9 degrees of freedom.
    metrics: { psi: { noise: expect.closeTo(9 * 0.06, 12), noiseLimit: expect.closeTo(16.919 * 0.06, 4) } },
  });
  expect(run.periods[1].metrics.roc_auc).toEqual({ value: null, reason: expect.stringContaining("truth") });
  expect(warningCodes(run)).not.toContain("rows-without-truth");
  const working = run.sections.find(({ id }) => id === "drift").workings.find(({ id }) => id === "drift-psi");
  const { glossary, scorecard } = unpackWorking(working);
  expect(equationOf(glossary, working, working.formula, scorecard).result).toContain(SHIFTED_PSI.toFixed(4));
  expect(reportText(report, en)).toMatch(/2025-02 +20 +0 +– +– +\d/);
  expect(reportMarkdown(report, en)).toContain("| 2025-02 | 20 | 0 | – |");
});

test("rows that the truth's file lacks count too", async () => {
  const rows = SHIFTED.map((row, id) => ({ id, ...row }));
  const run = await runOf({
    "report.yaml": "truth: truth.csv\nruns: {m: run.csv}\ncolumns: {time: at}\nperiod: month",
    "truth.csv": csvOf(rows.slice(0, 105).map(({ id, y_true }) => ({ id, y_true }))),
    "run.csv": csvOf(rows.toReversed().map(({ y_true, ...row }) => row)),
  });
  expect(psiOf(run)).toEqual([0, expect.closeTo(SHIFTED_PSI, 12)]);
  expect(run.periods.map(({ count }) => count)).toEqual([100, 20]);
});

test("predicted classes are the bins of several classes, with counts, from a label or from the highest score", async () => {
  const cells = [
    ["2025-01-01", "a", 50],
    ["2025-01-01", "b", 30],
    ["2025-01-01", "c", 20],
    ["2025-02-01", "a", 20],
    ["2025-02-01", "b", 20],
    ["2025-02-01", "c", 10],
  ];
  const labels = cells.map(([at, y_pred, count]) => ({ at, y_true: y_pred, y_pred, count }));
  const scores = labels.map(({ y_pred, ...row }) => ({
    ...row,
    ...Object.fromEntries([..."abc"].map((label) => [`p_${label}`, label === y_pred ? 0.8 : 0.1])),
  }));
  for (const rows of [labels, scores])
    expect(psiOf(await runOf(timedProject(rows)))[1]).toBeCloseTo(psi([0.4, 0.4, 0.2], [0.5, 0.3, 0.2]), 12);
});

test("`reference` chooses the period that the others are set against", async () => {
  const run = await runOf(timedProject(scoredMonths([{ shift: 2 }, {}, {}]), "reference: 2025-02"));
  expect(run.periods.map(({ metrics }) => metrics.psi.drifted)).toEqual([true, undefined, undefined]);
  expect(psiOf(run)[1]).toBe(0);
});

test("a move away from a score that fills every decile is seen", async () => {
  const rows = repeated(200, (row) => ({ at: row < 100 ? 1 : 2, y_true: row % 2, y_score: row < 150 ? 1 : 0.2 }));
  expect(psiOf(await runOf(timedProject(rows)))[1]).toBeCloseTo(psi([0.5, 0.5], [0.005, 1]), 12);
});

test("each column in `slices` has a PSI, with a bin for missing values, and a gate can name it", async () => {
  const rows = scoredMonths([{ size: 100 }, { size: 100, ...UNLABELLED }]).map((row, at) => ({
    ...row,
    region: at < 50 || at >= 180 ? "north" : "south",
    amount: at < 100 ? at : at < 150 ? "" : 2 * (at - 150),
  }));
  const yaml = 'period: month\nslices: [region, amount]\ngates: ["psi[region] <= 0.2 in every period"]';
  const report = await reportOf(timedProject(rows, yaml));
  expect(report.runs[0].periods[1].columns).toMatchObject([
    { column: "region", value: expect.closeTo(psi([0.2, 0.8], [0.5, 0.5]), 12), drifted: true },
    { column: "amount", value: expect.closeTo(psi([...new Array(10).fill(0.05), 0.5], [...TENTHS, 0.005]), 12) },
  ]);
  expect(report.gates[0]).toMatchObject({ passed: false, finding: expect.stringContaining("PSI of region is 0.4159") });
  expect(report.findings.map(({ code }) => code)).toContain("column-drift");
});

test("copies of a row do not shrink the noise, where they are known to be one cluster", () => {
  const rows = scoredMonths([{}, {}]).map((row, visit) => ({ ...row, visit }));
  const noiseOf = (m, columns) =>
    evaluate({ task: "classification", runs: { m }, columns: { time: "at", ...columns }, period: "month" }).runs[0]
      .periods[1].metrics.psi.noise;
  expect(noiseOf([...rows, ...rows, ...rows], { cluster: "visit" }) / noiseOf(rows)).toBeCloseTo(1, 1);
});

test("text has no PSI, and a gate on it is refused", async () => {
  const rows = [1, 2].map((at) => ({ at, reference: "a private sentence", hypothesis: "a secret sentence" }));
  expect((await runOf(timedProject(rows))).periods[0].metrics.psi).toBeUndefined();
  expect(await refusalOf(timedProject(rows, "gates: [psi < 0.2 in every period]"))).toContain("this run has none");
});

test.each([
  ["above", 1],
  ["below", -1],
])("where 92%% of the values are 0, those %s it are cut at their own quartiles", async (_, sign) => {
  const rows = scoredMonths(new Array(3).fill({ size: 500 })).map((row, at) => ({
    ...row,
    amount: sign * Math.max(0, (at % 500) - 459) * (at < 1000 ? 1 : 1000),
  }));
  const { periods } = await runOf(timedProject(rows, "period: month\nslices: [amount]"));
  const moved = psi([0.001, 0.001, 0.001, 0.08], new Array(4).fill(0.02));
  expect(periods.map(({ columns }) => columns[0].value)).toEqual([0, 0, expect.closeTo(moved, 12)]);
});

test("a second tied score has a bin of its own too, so that a move either way is seen", async () => {
  const rows = repeated(600, (row) => ({
    at: 1 + (row % 3),
    y_true: row % 2,
    y_score: row < 30 ? [0.01, 0.99, 0.001][row % 3] : 0,
  }));
  const moved = expect.closeTo(psi([0.05, 0.0025], [0.0025, 0.05]), 12);
  expect(psiOf(await runOf(timedProject(rows)))).toEqual([0, moved, moved]);
});
