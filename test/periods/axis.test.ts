import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { shownSlices } from "../../src/results/slices.ts";
import { dateReader } from "../../src/table/values/dates.ts";
import { refusalOf, reportOf, runOf, warningCodes } from "../support/files.ts";
import { csvOf, scoredMonths, timedProject } from "../support/periods.ts";

const at = (times, each = 1) =>
  times.flatMap((time) => Array.from({ length: each }, (_, row) => ({ at: time, y_true: row + 0.5, y_pred: 1.25 })));
const daysFrom = (first, count, step = 1) =>
  Array.from({ length: count }, (_, day) => new Date(Date.parse(first) + day * step * 864e5).toJSON().slice(0, 10));
const periodsOf = async (...given) => (await runOf(timedProject(...given))).periods;
const labelsOf = async (...given) => (await periodsOf(...given)).map(({ label }) => label);
const summaryOf = ({ periods }, id) => periods.map(({ label, count, metrics }) => [label, count, metrics[id].value]);

describe("periods", () => {
  test.each([
    ["day", ["2020-12-31", "2021-01-03", "2021-01-04", "2024-12-30"]],
    ["week", ["2020-W53", "2021-W01", "2025-W01"]],
    ["month", ["2020-12", "2021-01", "2024-12"]],
    ["quarter", ["2020-Q4", "2021-Q1", "2024-Q4"]],
    ["year", ["2020", "2021", "2024"]],
  ])("by %s, they have ISO labels, oldest first", async (period, labels) => {
    const rows = at(["2024-12-30", "2021-01-04", "2020-12-31T23:59:59Z", "2021-01-03 12:00"]);
    expect(await labelsOf(rows, `period: ${period}`)).toEqual(labels);
  });

  test.each([
    ["two weeks", daysFrom("2025-03-03", 14), 20, "2025-03-03"],
    ["two months", daysFrom("2025-03-03", 60), 20, "2025-W10"],
    ["fourteen months", daysFrom("2025-03-03", 420), 1, "2025-03"],
    ["five years", daysFrom("2020-03-03", 900, 2), 1, "2020-Q1"],
    ["the first of each month", ["2025-01-01", "2025-02-01", "2025-03-01"], 20, "2025-01"],
    ["a few rows a day", daysFrom("2025-03-03", 28), 4, "2025-W10"],
  ])("the default suits %s", async (_, days, each, first) => {
    expect((await labelsOf(at(days, each)))[0]).toBe(first);
  });

  test("the label of `reference` sets the default", async () => {
    expect(await labelsOf(at(daysFrom("2025-03-03", 40), 20), "reference: 2025-04")).toEqual(["2025-03", "2025-04"]);
    expect(await refusalOf(timedProject(at(["2025-01-01"]), "reference: 2024-01"))).toContain('one of "2025-01"');
  });

  test.each([1, 1e3, 1e6, 1e9])("Unix time is read at %d a second", async (scale) => {
    const times = ["2025-01-31T23:00Z", "2025-02-01T01:00Z"].map((time) => (Date.parse(time) / 1000) * scale);
    expect(await labelsOf(at(times), "period: month")).toEqual(["2025-01", "2025-02"]);
  });

  test("plain numbers are a period each, and cannot be divided by the calendar", async () => {
    expect(await labelsOf(at([10, 9, 2]))).toEqual(["2", "9", "10"]);
    expect(await refusalOf(timedProject(at([10, 9]), "period: month"))).toContain("plain numbers");
  });

  test("a date that can be read two ways is asked about, unless another shows the order", async () => {
    const rows = at(["01/02/2025", "01/03/2025"]);
    expect(await refusalOf(timedProject(rows))).toMatch(/line 2.*ambiguous date "01\/02\/2025".*dates: day-first/s);
    expect(await labelsOf(rows, "dates: day-first\nperiod: month")).toEqual(["2025-02", "2025-03"]);
    expect(await labelsOf([...rows, ...at(["01/13/2025 9:30 pm"])], "period: month")).toEqual(["2025-01"]);
  });

  test.each(["2025-01-31T23:30:15.25-05:00", "2025-02-01 04:30:15.250Z", "2025-02-01T10:00:15.250000+05:30"])(
    "%s is read to the millisecond, in UTC",
    (text) => expect(dateReader("day-first")(text)).toBe(Date.UTC(2025, 1, 1, 4, 30, 15, 250)),
  );

  test("a time that is missing or no date is refused with its line", async () => {
    const rows = at(["2025-01-01", "", "2025-02-01"]);
    expect(await refusalOf(timedProject(rows))).toMatch(/line 3.*"at" is missing/);
    expect(await labelsOf(rows, "missing: skip\nperiod: month")).toEqual(["2025-01", "2025-02"]);
    expect(await refusalOf(timedProject(at(["2025-01-01", "2025-02-30 10:00:00"])))).toMatch(/line 3.*not a date/);
  });

  test("`period` without a time names a column that could be it", async () => {
    const files = { "report.yaml": "runs: {m: run.csv}\nperiod: month", "run.csv": csvOf(at(["2025-01-01"], 3)) };
    expect(await refusalOf(files)).toContain("columns: {time: at}");
  });

  test("a period has the metrics of its rows alone", () => {
    const rows = scoredMonths([{}, { gap: 1 }]);
    const [run] = evaluate({
      task: "classification",
      runs: { m: rows },
      columns: { time: "at" },
      period: "month",
    }).runs;
    const [alone] = evaluate({ task: "classification", runs: { m: rows.slice(300) } }).runs;
    expect(run.periods[1].metrics.roc_auc).toEqual(alone.metrics.roc_auc);
    expect(run.periods[1].metrics.log_loss.value).toBe(alone.metrics.log_loss.value);
  });
});

describe("in every task that reads tables", () => {
  const [JAN, FEB] = ["2025-01-15", "2025-02-15"];
  const runsOf = async (csv, yaml = "") =>
    (
      await reportOf({
        "report.yaml": `runs: {m: run.csv}\ncolumns: {time: at}\nperiod: month\n${yaml}`,
        "run.csv": csv,
      })
    ).runs;

  test.each([
    ["regression", "mae", `at,y_true,y_pred\n${JAN},1.5,2.5\n${FEB},1.5,1.5\n${FEB},2.5,3.5`, [1, 1, 2, 0.5]],
    ["benchmark", "correct", `at,id,correct\n${JAN},a,1\n2025-01-16,a,0\n${FEB},b,1\n${FEB},c,1`, [1, 0.5, 2, 1]],
    ["text", "wer", `at,reference,hypothesis\n${JAN},a b,a c\n${FEB},a b c d,a b c d`, [1, 0.5, 1, 0]],
    ["entities", "f1", `at,y_true,y_pred\n${JAN},B-X O,B-X O\n${FEB},B-X O,O B-X`, [1, 1, 1, 0]],
    [
      "ranking",
      "mrr",
      `at,query,item,relevance,score\n${JAN},q,a,1,2\n2025-01-16,q,b,0,1\n${FEB},r,a,0,2\n${FEB},r,b,1,1`,
      [1, 1, 1, 0.5],
    ],
    ["forecast", "mae", `at,y_true,y_pred\n${JAN},1,2\n${FEB},1,4\n2025-02-16,1,2`, [1, 1, 2, 2]],
  ])("%s", async (task, id, csv, [firstCount, first, secondCount, second]) => {
    const [run] = await runsOf(csv, `task: ${task}`);
    expect(summaryOf(run, id)).toEqual([
      ["2025-01", firstCount, first],
      ["2025-02", secondCount, second],
    ]);
    expect(warningCodes(run)).not.toContain("setting-not-used");
  });

  test("an experiment's user is in the period of the first visit", async () => {
    const visits = [`${FEB},1,a,1`, `${JAN},1,a,0`, `${FEB},2,a,0`, `${JAN},3,b,1`, `${FEB},4,b,1`];
    const [control] = await runsOf(`at,user_id,variant,clicked\n${visits.join("\n")}`);
    expect(summaryOf(control, "ctr")).toEqual([
      ["2025-01", 1, 0.5],
      ["2025-02", 1, 0],
    ]);
  });

  test("a question that is asked in two periods is refused, since one period would get both answers", async () => {
    const csv = `at,id,correct\n${JAN},a,1\n${FEB},a,0\n${FEB},b,1`;
    const files = { ...timedProject(at([JAN]), "task: benchmark\nperiod: month"), "run.csv": csv };
    expect(await refusalOf(files)).toMatch(/line 3.*2025-02.*line 2.*2025-01.*same question/s);
  });

  test("a forecast that only names its time has no periods", async () => {
    const yaml = "task: forecast\nruns: {m: run.csv}\ncolumns: {time: at}";
    const run = await runOf({ "report.yaml": yaml, "run.csv": `at,y_true,y_pred\n${JAN},1,2\n${FEB},1,4` });
    expect(run.periods).toBeUndefined();
  });
});

describe("a slice by times", () => {
  const slicesOf = async (column, values, yaml = "") => {
    const rows = values.map((value, row) => ({ [column]: value, y_true: 0.5, y_pred: 1.5 + row }));
    const files = { "report.yaml": `runs: {m: run.csv}\nslices: [${column}]\n${yaml}`, "run.csv": csvOf(rows) };
    const report = await reportOf(files);
    const rmse = report.definitions.find(({ id }) => id === "rmse");
    return shownSlices(report.runs[0].slices, rmse, 100).map(({ label }) => label);
  };

  test("392 days make 13 months", async () => {
    const labels = await slicesOf("seen", daysFrom("2025-01-01", 392));
    expect([labels.length, labels[0], labels[12]]).toEqual([13, "2025-01", "2026-01"]);
  });

  test.each([
    ["month", ["2025-11", "2025-12", "2026-01"]],
    ["month", ["Nov 2025", "Dec 2025", "Jan 2026"]],
    ["born", ["Jan", "February", "Apr"]],
    ["month", Array.from({ length: 14 }, (_, month) => String(month + 1))],
    ["day", ["30/01/2025", "02/02/2025"]],
  ])("%s stays in time order: %j", async (column, values) => {
    expect(await slicesOf(column, values)).toEqual(values);
  });

  test("versions are no dates, and stand worst first", async () => {
    expect(await slicesOf("version", ["3.1.10", "3.1.12", "3.2.11"])).toEqual(["3.2.11", "3.1.12", "3.1.10"]);
  });
});
