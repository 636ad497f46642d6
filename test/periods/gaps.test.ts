// Rows and periods that a gate must not lose sight of.
import { describe, expect, test } from "vitest";
import { refusalOf, reportOf, runOf, warningCodes } from "../support/files.ts";
import { csvOf, scoredMonths, timedProject, UNLABELLED } from "../support/periods.ts";

const withIds = (months) => scoredMonths(months).map((row, id) => ({ id, ...row }));
const only = (rows, ...keys) => csvOf(rows.map((row) => Object.fromEntries(keys.map((key) => [key, row[key]]))));
const isIn = (month) => (row) => row.at.startsWith(`2025-0${month}`);
const changed = (rows, test, cells) => rows.map((row) => (test(row) ? { ...row, ...cells } : row));
const gatesOf = (...gates) => `period: month\ngates: ${JSON.stringify(gates.map((gate) => `${gate} in every period`))}`;
const HEAD = "runs: {m: run.csv}\ncolumns: {time: at}\n";

describe("a month without a truth, where `attributes` has the columns", () => {
  const rows = withIds([{}, UNLABELLED]).map((row) => ({ ...row, region: isIn(1)(row) ? "north" : "west" }));
  const yaml = `${HEAD}attributes: more.csv\nslices: [region]\n${gatesOf("psi[region] <= 0.1")}`;

  test.each([
    {
      "report.yaml": yaml,
      "run.csv": only(rows, "id", "y_true", "y_score"),
      "more.csv": only(rows, "id", "at", "region"),
    },
    {
      "report.yaml": `${yaml}\ntruth: truth.csv`,
      "truth.csv": only(rows.filter(isIn(1)), "id", "y_true"),
      "run.csv": only(rows.toReversed(), "id", "at", "y_score"),
      "more.csv": only(rows, "id", "region"),
    },
  ])("has its PSI (%#)", async (files) => {
    const { runs, gates } = await reportOf(files);
    expect(runs[0].periods[1].columns[0].value).toBeCloseTo(2 * (1 - 1 / 600) * Math.log(600), 10);
    expect(gates[0].passed).toBe(false);
  });

  test("is refused if that table lacks its rows", async () => {
    const more = only(rows.filter(isIn(1)), "id", "at", "region");
    const files = { "report.yaml": yaml, "run.csv": only(rows, "id", "y_true", "y_score"), "more.csv": more };
    expect(await refusalOf(files)).toContain('no row has "300"');
  });
});

describe.each([1, 2, 3])("month %i of 3, without predictions", (month) => {
  const rows = withIds([{}, {}, {}]);
  const yaml = `missing: skip\n${gatesOf("roc_auc >= 0.7", "count >= 100", "psi <= 0.5")}`;
  const [blank, others] = [changed(rows, isIn(month), { y_score: "" }), rows.filter((row) => !isIn(month)(row))];
  const joined = (truth, run, more = "") => ({
    "report.yaml": `${HEAD}truth: truth.csv\n${more}${yaml}`,
    "truth.csv": truth,
    "run.csv": run,
  });

  test.each(
    Object.entries({
      "empty scores": timedProject(blank, yaml),
      "no truth either": timedProject(changed(blank, isIn(month), { y_true: "" }), yaml),
      "only in the truth": joined(only(rows, "id", "at", "y_true"), only(others, "id", "y_score")),
      "the time in both files": joined(only(rows, "id", "at", "y_true"), only(others, "id", "at", "y_score")),
      "the time in the run": joined(only(rows, "id", "y_true"), only(blank, "id", "at", "y_score")),
      "the time in attributes": {
        ...joined(only(rows, "id", "y_true"), only(others, "id", "y_score"), "attributes: more.csv\n"),
        "more.csv": only(rows, "id", "at"),
      },
    }),
  )("is a period that fails every gate: %s", async (_, files) => {
    const { runs, gates } = await reportOf(files);
    expect(runs[0].periods[month - 1]).toMatchObject({ label: `2025-0${month}`, count: 0, unpredicted: 300 });
    expect(warningCodes(runs[0])).toContain("periods-without-predictions");
    const failing = { passed: false, finding: expect.stringContaining(`No row of 2025-0${month} has a prediction`) };
    expect(gates).toMatchObject([failing, failing, failing]);
  });
});

test.each([
  [
    "benchmark",
    "primary >= 0",
    (row, isLost) => ({ question_id: row.id, at: row.at, correct: isLost ? "" : row.y_true }),
  ],
  [
    "regression",
    "mae <= 9",
    (row, isLost) => ({ at: row.at, y_true: row.id / 600, y_pred: isLost ? "" : row.y_score }),
  ],
  [
    "forecast",
    "mae <= 9",
    (row, isLost) => ({ unique_id: row.id % 300, at: row.at, y: row.y_true, yhat: isLost ? "" : row.y_score }),
  ],
])("a last month without predictions fails a %s's gate", async (task, gate, rowOf) => {
  const rows = withIds([{}, {}]).map((row) => rowOf(row, isIn(2)(row)));
  const { gates } = await reportOf(timedProject(rows, `task: ${task}\nmissing: skip\n${gatesOf(gate)}`));
  expect(gates[0]).toMatchObject({ passed: false, finding: expect.stringContaining("No row of 2025-02") });
});

test("a gate names a period in which some rows have no prediction", async () => {
  const rows = changed(withIds([{}, {}]), ({ id }) => id >= 500, { y_score: "" });
  const { gates } = await reportOf(timedProject(rows, `missing: skip\n${gatesOf("roc_auc >= 0.7")}`));
  expect(gates[0]).toMatchObject({
    passed: true,
    finding: expect.stringContaining("In 2025-02, rows without a prediction"),
  });
});

test("rows without a time are counted in a warning and in the gate's finding", async () => {
  const rows = withIds([{}, {}]);
  const yaml = `missing: skip\n${gatesOf("roc_auc >= 0.7")}`;
  const ofTruth = {
    "report.yaml": `${HEAD}truth: truth.csv\n${yaml}`,
    "truth.csv": only(rows.slice(40), "id", "at", "y_true"),
    "run.csv": only(rows, "id", "y_score"),
  };
  for (const files of [
    timedProject(
      changed(rows, ({ id }) => id < 40, { at: "" }),
      yaml,
    ),
    ofTruth,
  ]) {
    const { runs, gates } = await reportOf(files);
    const message = "40 rows have no time, and are in no period.";
    expect(runs[0].warnings).toContainEqual(expect.objectContaining({ code: "rows-without-time", message }));
    expect(gates[0].finding).toContain(message);
  }
});

test.each([
  [[1, 3, 4], "fails in 2,"],
  [[1, 3, 5], "2 and 4"],
  [[10, 20, 40], "fails in 30,"],
  [[10, 20, 30], "holds"],
  [[0.5, 1, 2.5], "holds"],
])("of the numbered periods %j, a missing one counts 0", async (numbers, finding) => {
  const rows = withIds([{}]).map((row) => ({ ...row, at: numbers[row.id % 3] }));
  const { gates } = await reportOf(timedProject(rows, "gates: [count >= 100 in every period]"));
  expect(gates[0].finding).toContain(finding);
});

test("a stray date keeps its year, and is not the reference unless it is named", async () => {
  const rows = changed(withIds([{}, {}]), ({ id }) => id === 5, { at: "0001-01-01" });
  const { runs, gates } = await reportOf(timedProject(rows, gatesOf("psi <= 0.3")));
  expect(runs[0].periods).toMatchObject([{ label: "0001-01" }, { reference: true }, { label: "2025-02" }]);
  expect(runs[0].periods[2].metrics.psi.value).toBeLessThan(0.15);
  expect(warningCodes(runs[0])).toContain("small-reference");
  expect(gates[0].finding).toContain("0001-01 is too small to measure drift from, so the reference period is 2025-01");
  const named = await runOf(timedProject(rows, 'reference: "0001-01"'));
  expect(named.periods[0].reference).toBe(true);
  expect(warningCodes(named)).not.toContain("small-reference");
});

describe("sample weights", () => {
  const weighted = (rows, yaml) => ({
    "report.yaml": `runs: {m: run.csv}\ncolumns: {time: at, weight: w}\n${yaml}`,
    "run.csv": csvOf(rows),
  });

  test("leave the top rows of a period, a slice and a fold as they are in that part alone", async () => {
    const rows = withIds([{}, {}]).map((row) => ({ ...row, part: isIn(1)(row) ? "a" : "b", w: isIn(1)(row) ? 1 : 20 }));
    const expected = [1, 2].map((month) => {
      const top = rows
        .filter(isIn(month))
        .sort((first, second) => second.y_score - first.y_score)
        .slice(0, 50);
      return top.filter(({ y_true }) => y_true).length / 50;
    });
    const valuesOf = (parts) => parts.map(({ metrics }) => metrics["precision@50"].value);
    const close = expected.map((value) => expect.closeTo(value, 10));
    const run = await runOf(weighted(rows, "period: month\nk: [50]\nslices: [part]"));
    expect(valuesOf(run.periods)).toEqual(close);
    expect(valuesOf(run.slices.toSorted((first, second) => first.label.localeCompare(second.label)))).toEqual(close);
    const folded = await runOf({
      "report.yaml": "runs: {m: run.csv}\ncolumns: {fold: part, weight: w}\nk: [50]",
      "run.csv": csvOf(rows),
    });
    expect(folded.metrics["precision@50"].folds.mean).toBeCloseTo((expected[0] + expected[1]) / 2, 10);
  });

  test("that the rows without a truth lack are said to be ignored, and refused if only some lack them", async () => {
    const rows = withIds([{}, UNLABELLED]).map((row) => ({ ...row, w: 1 + (row.id % 2) }));
    const { runs, gates } = await reportOf(weighted(changed(rows, isIn(2), { w: "" }), gatesOf("psi <= 0.3")));
    expect(warningCodes(runs[0])).toContain("unweighted-drift");
    expect(gates[0].finding).toContain("PSI ignores the sample weights");
    expect(
      await refusalOf(
        weighted(
          changed(rows, ({ id }) => id === 400, { w: "" }),
          "",
        ),
      ),
    ).toMatch(/402.*drift needs one/s);
    const slip = changed(rows.filter(isIn(1)), ({ id }) => id === 3, { y_true: "", w: "" });
    expect(await refusalOf(weighted(slip, ""))).toContain("drift needs one");
  });
});
