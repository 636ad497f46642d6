import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { refusalOf, reportOf, warningCodes } from "../support/files.ts";
import { csvOf, scoredMonths, timedProject, UNLABELLED } from "../support/periods.ts";

const BAD = { gap: 0.5 };
const reportFor = (months, settings, seed) =>
  evaluate({
    task: "classification",
    runs: { m: scoredMonths(months, seed) },
    columns: { time: "at" },
    period: "month",
    ...settings,
  });
const findingOf = ({ findings }, wanted = "changed-over-time") => findings.find(({ code }) => code === wanted);
const gateOf = (months, gate, settings) => reportFor(months, { gates: [gate], ...settings }).gates[0];

describe("the finding on when performance changed", () => {
  test.each([
    [[{}, {}, BAD, {}, {}, {}], /^In 2025-03, ROC AUC was 0\.6\d+, against 0\.9\d+ in the other periods\.$/, [3]],
    [[{}, {}, BAD, BAD, {}, {}], /^From 2025-03 to 2025-04, ROC AUC averaged 0\.6/, [3, 4]],
    [
      [{}, BAD, BAD, BAD, BAD, BAD],
      /^Since 2025-02, ROC AUC has averaged 0\.6\d+, against 0\.9\d+ before/,
      [2, 3, 4, 5, 6],
    ],
    [[BAD, {}, {}, {}, {}, {}, BAD, {}], /^In 2025-01 and 2025-07, ROC AUC averaged 0\.6/, [1, 7]],
    [[BAD, BAD, {}, {}, {}], /^Since 2025-03, ROC AUC has averaged 0\.9/, []],
  ])("%j", (months, text, worse) => {
    const report = reportFor(months);
    expect(findingOf(report).text).toMatch(text);
    expect(findingOf(report).severity > 0.6).toBe(worse.length > 0);
    expect(report.runs[0].periods.flatMap((period, at) => (period.worse.length ? at + 1 : []))).toEqual(worse);
  });

  test("it names another headline metric where the primary one holds", () => {
    expect(findingOf(reportFor([{}, {}, {}, { shift: -2 }])).text).toMatch(/^In 2025-04, (accuracy|precision|recall)/);
  });

  test("a steady model seldom gets it, or one of drift", () => {
    const steady = Array.from({ length: 60 }, (_, seed) => reportFor(new Array(12).fill({ size: 60 }), {}, seed + 1));
    // At 5%, 7 or more of 60 come one time in 30.
    for (const code of ["changed-over-time", "drift"])
      expect(steady.filter((report) => findingOf(report, code)).length).toBeLessThan(7);
  });
});

describe("`not worse` in every period", () => {
  const against = (before, after, settings) =>
    gateOf([], "roc_auc not worse by 0.05 in every period", {
      runs: { old: scoredMonths(before), new: scoredMonths(after) },
      ...settings,
    });

  test("fails for the one period that got worse", () => {
    expect(against([{}, {}, {}], [{}, {}, {}]).passed).toBe(true);
    expect(against([{}, {}, {}], [{}, BAD, {}])).toMatchObject({
      passed: false,
      finding: expect.stringContaining("2025-02"),
    });
  });

  test("skips a period whose truth neither run has yet, and fails one that only the baseline has", () => {
    const late = [{}, {}, UNLABELLED];
    expect(against(late, late)).toMatchObject({ passed: true, finding: expect.stringContaining("2025-03 is skipped") });
    const { passed, finding } = against([{}, {}, {}], late, { missing: "skip" });
    expect(passed).toBe(false);
    expect(finding).toContain("2025-03");
    expect(finding).not.toContain("skipped");
  });
});

describe("a gate in every period", () => {
  const GATE = "roc_auc >= 0.8 in every period";
  /** Only the alerts are ever checked. */
  const SELECTIVE = { blank: (_, score) => score < 0.3 };

  test("fails for one bad period that the whole would hide", () => {
    expect(gateOf([{}, BAD, {}, {}], "roc_auc >= 0.8").passed).toBe(true);
    expect(gateOf([{}, BAD, {}, {}], GATE)).toMatchObject({
      passed: false,
      finding: expect.stringContaining("2025-02"),
    });
    expect(gateOf([{}, BAD], "primary >= 0.8 in every period").passed).toBe(false);
  });

  test("takes a class, and confidence", () => {
    expect(gateOf([{}, BAD], "recall[0] >= 0.7 in every period").passed).toBe(true);
    expect(gateOf([{}, BAD], "recall[1] >= 0.7 in every period").passed).toBe(false);
    expect(gateOf([{}, { size: 40 }], "specificity >= 0.7 in every period").passed).toBe(true);
    expect(gateOf([{}, { size: 40 }], "specificity >= 0.75 in every period with confidence").passed).toBe(false);
  });

  test("skips and names the latest periods that have no truth, which PSI does not skip", () => {
    const months = [{}, {}, { ...UNLABELLED, shift: 2 }];
    expect(gateOf(months, GATE)).toMatchObject({
      passed: true,
      finding: expect.stringContaining("2025-03 is skipped"),
    });
    expect(gateOf(months, "psi <= 0.2 in every period").passed).toBe(false);
  });

  test("cannot be passed by blanking the truth of a period in the middle", () => {
    const report = reportFor([{}, { ...BAD, ...UNLABELLED }, {}], { gates: [GATE] });
    expect(report.gates[0]).toMatchObject({ passed: false, finding: expect.stringContaining("checked in 2025-02") });
    expect(warningCodes(report.runs[0])).toContain("periods-without-truth");
    expect(gateOf([{}, UNLABELLED, {}], GATE, { missing: "skip" }).passed).toBe(true);
  });

  test("takes a truth that is blank at random, and not one that is blank by the score", () => {
    const random = reportFor([{}, { blank: (_, __, row) => row % 2 }, {}], { gates: [GATE] });
    expect(random.gates[0].passed).toBe(true);
    expect(random.runs[0].periods[1]).toMatchObject({ count: 300, labelled: 150 });
    expect(warningCodes(random.runs[0])).toEqual(["rows-without-truth"]);

    const selective = reportFor([{}, SELECTIVE, {}], { gates: ["recall >= 0.7 in every period"] });
    expect(selective.gates[0].passed).toBe(false);
    expect(warningCodes(selective.runs[0])).toContain("selective-truth");
    expect(findingOf(selective)).toBeUndefined();
    expect(gateOf([{}, {}, SELECTIVE], GATE).finding).toContain(
      "2025-03 is skipped, since the rows there that have a truth score differently",
    );
    expect(gateOf([UNLABELLED, {}], GATE).finding).toContain("2025-01 is skipped, since no row there has a truth");
    expect(gateOf([SELECTIVE, SELECTIVE], "recall >= 0.7 in every period").passed).toBe(false);
  });

  test("on `count` sees rows without a truth, and a month without rows", () => {
    expect(gateOf([{}, UNLABELLED], "count >= 300 in every period").passed).toBe(true);
    expect(gateOf([{}, { size: 0 }, {}], "count >= 1 in every period").finding).toContain("fails in 2025-02");
  });

  test.each([
    ["psi <= 0.2", "only periods have"],
    ["psi <= 0.2 in every period with confidence", "needs an interval"],
    ["psi[region] <= 0.2 in every period", "List it in `slices`"],
    ["roc_auc >= 80 in every period", "can never reach"],
  ])("%s is refused", async (gate, message) => {
    expect(await refusalOf(timedProject(scoredMonths([{}]), `gates: ["${gate}"]`))).toContain(message);
  });

  test("without a time axis, it is about a column called period", async () => {
    const rows = scoredMonths([{}, BAD]).map(({ at, ...row }) => ({ ...row, period: at < "2025-02" ? "am" : "pm" }));
    const yaml = `runs: {m: run.csv}\ngates: [${GATE}]`;
    const { gates } = await reportOf({ "report.yaml": yaml, "run.csv": csvOf(rows) });
    expect(gates[0]).toMatchObject({ passed: false, finding: expect.stringContaining('"pm"') });
    expect(await refusalOf({ "report.yaml": yaml, "run.csv": csvOf(scoredMonths([{}])) })).toContain("{time: NAME}");
  });
});

test("a drift gate fails where there is only the reference period", async () => {
  const { gates } = await reportOf({
    "report.yaml": "runs: {m: run.csv}\ncolumns: {time: day}\nperiod: month\ngates: [psi <= 0.1 in every period]",
    "run.csv": "day,y_true,y_score\n2026-01-05,1,0.9\n2026-01-06,0,0.2\n2026-01-07,0,0.6\n",
  });
  expect(gates[0]).toMatchObject({
    passed: false,
    finding: expect.stringContaining("no period besides the reference"),
  });
});
