import { describe, expect, test } from "vitest";
import { evaluate } from "../../../src/index.ts";
import { allWarnings } from "../../../src/results/report.ts";
import { dateReader } from "../../../src/table/values/dates.ts";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

const project = (run, yaml = "", others = {}) => ({
  "report.yaml": `task: forecast\nruns: {m: run.csv}\n${yaml}`,
  "run.csv": run,
  ...others,
});
const said = (report) =>
  allWarnings(report)
    .map(({ message }) => message)
    .join("\n");
const figureOf = (run, id) => run.sections.flatMap(({ figures }) => figures).find((figure) => figure.id === id);

const NIXTLA = `unique_id,ds,cutoff,y,Naive,Naive-lo-80,Naive-hi-80,NHITS-median,NHITS-lo-80.0,NHITS-hi-80.0
a,2024-01-31,2023-12-31,10,12,11,13,10,9,11
a,2024-02-29,2023-12-31,20,12,10,20,19,18,21
a,2024-02-29,2024-01-31,20,10,8,12,22,19,23
a,2024-03-31,2024-01-31,30,10,6,14,27,25,29
`;
const PROPHET = `ds,trend,trend_lower,trend_upper,yhat,yhat_lower,yhat_upper,y,cutoff
2024-01-02,1,0,2,10.5,9,12,11.5,2024-01-01
2024-01-03,1,0,2,10.5,9,12,13.5,2024-01-01
`;
const LONG = `date,quantile,actual,forecast
2024-01-01,0.1,10.5,6.5
2024-01-01,0.5,10.5,9.5
2024-01-01,0.9,10.5,14.5
2024-01-02,0.9,20.5,19.5
2024-01-02,0.5,20.5,17.5
2024-01-02,0.1,20.5,15.5
`;

describe("layouts", () => {
  test("Nixtla's table is a run for each model, with horizons in its own steps", async () => {
    const { task, primary, runs } = await reportOf(NIXTLA);
    expect([task, primary, ...runs.map(({ id }) => id)]).toEqual(["forecast", "wis", "Naive", "NHITS"]);
    expectValues(valuesOf(runs[0]), { mae: 10, bias: -9, coverage_80: 0.25 });
    expectValues(valuesOf(runs[1]), { mae: 1.5, coverage_80: 0.75 });
    expect(figureOf(runs[0], "horizon").x.title).toBe("Horizon (months)");
    expect(figureOf(runs[0], "horizon").series[0].points.map(([horizon]) => horizon)).toEqual([1, 2]);
  });

  test("a warehouse's capitals change nothing", async () => {
    expectValues(valuesOf(await runOf(NIXTLA.toUpperCase())), { mae: 10, coverage_80: 0.25 });
  });

  test("Prophet's bounds are an 80% interval, unless `level` says otherwise", async () => {
    const [assumed, stated] = [await reportOf(project(PROPHET)), await reportOf(project(PROPHET, "level: 95"))];
    expectValues(valuesOf(assumed.runs[0]), { mae: 2, coverage_80: 0.5 });
    expect(said(assumed)).toMatch(/80% interval, which is Prophet/);
    expectValues(valuesOf(stated.runs[0]), { coverage_95: 0.5 });
    expect(said(stated)).not.toMatch(/Prophet|no effect/);
  });

  test("other bounds without a level are not guessed at", async () => {
    const report = await reportOf(project("t,y,forecast,lower,upper\n1,2,3,1,4\n2,2,3,1,4\n"));
    expect(Object.keys(report.runs[0].metrics).join()).not.toMatch(/coverage|wis/);
    expect(said(report)).toMatch(/"lower" and "upper" are not scored/);
  });

  test("a long table's point forecast is its median", async () => {
    const run = await runOf(project(LONG));
    expect(run.count).toBe(2);
    expectValues(valuesOf(run), { mae: 2, pinball: 4.2 / 6, wis: 1.4, coverage_80: 0.5 });
  });

  test.each([
    "q10,q50,q90",
    "p10,median,p90",
    "0.1,0.5,0.9",
    "y_q0.1,y_q0.5,y_q0.9",
    "Lo 80,Point Forecast,Hi 80",
    "m-q-10,m,m-q-90",
  ])("quantiles in the columns %s", async (names) => {
    const run = await runOf(project(`t,actual,${names}\n1,10.5,6.5,9.5,14.5\n2,20.5,15.5,17.5,19.5\n`));
    expectValues(valuesOf(run), { mae: 2, wis: 1.4, coverage_80: 0.5 });
  });

  test("quantiles without a median have a pinball loss and no point errors", async () => {
    const { primary, runs } = await reportOf(project("t,y,q90\n1,10,12\n2,10,9\n"));
    expect([primary, ...Object.keys(runs[0].metrics)]).toEqual(["pinball", "pinball"]);
    expectValues(valuesOf(runs[0]), { pinball: 0.55 });
  });

  test("a hub's models are joined to the latest version of its target data", async () => {
    const rows = ["base", "new"].flatMap((model, shift) =>
      ["01", "US"].flatMap((location) => [
        ...[0.25, 0.5, 0.75].map(
          (level) => `${model},2024-01-06,cases,1,${location},2024-01-13,quantile,${level},${8 * level + shift}`,
        ),
        `${model},2024-01-06,trend,1,${location},2024-01-13,pmf,up,0.5`,
      ]),
    );
    const report = await reportOf({
      "report.yaml": "truth: target.csv\nruns: {hub: hub.csv}\nslices: [region]",
      "hub.csv": `model_id,reference_date,target,horizon,location,target_end_date,output_type,output_type_id,value\n${rows.join("\n")}`,
      "target.csv": `as_of,target,date,location,region,observation
2024-02-01,cases,2024-01-13,01,south,7
2024-01-14,cases,2024-01-13,01,south,1
2024-02-01,deaths,2024-01-13,US,all,0
2024-02-01,cases,2024-01-13,US,all,9`,
    });
    expect(report.runs.map(({ id, metrics }) => [id, metrics.mae.value])).toEqual([
      ["base", 4],
      ["new", 3],
    ]);
    expect(report.runs[1].slices.map(({ label, metrics }) => [label, metrics.mae.value])).toEqual([
      ["all", 4],
      ["south", 2],
    ]);
    expect(said(report)).toMatch(/2 rows of hub.csv with the output type "pmf"/);
  });

  test("runs are paired by series, time and cutoff, however they are sorted and their dates written", async () => {
    const [header, ...rows] = NIXTLA.trim().split("\n");
    const other = [header, ...rows.reverse()].join("\n").replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3.$2.$1");
    const yaml = "task: forecast\ncolumns: {prediction: Naive}\nruns: {a: a.csv, b: b.csv}";
    const { comparisons } = await reportOf({ "report.yaml": yaml, "a.csv": NIXTLA, "b.csv": other });
    expect(comparisons.find(({ metric }) => metric === "wis")).toMatchObject({
      paired: true,
      difference: { value: expect.closeTo(0, 12) },
    });
  });

  test("runs with different levels are scored on those that they share", () => {
    const few = { t: [1, 2], y: [5, 9], q10: [1, 2], q50: [4, 5], q90: [7, 8] };
    const report = evaluate({ task: "forecast", runs: { few, more: { ...few, q01: [0, 0], q99: [20, 20] } } });
    expect(report.runs[1].metrics.wis.value).toBe(report.runs[0].metrics.wis.value);
    expect(report.runs[1].metrics.coverage_98.value).toBe(1);
    expect(said(report)).toMatch(/different quantile levels.*0.1, 0.5 and 0.9/);
    expect(evaluate({ task: "forecast", runs: { point: { t: few.t, y: few.y, forecast: [1, 1] }, few } }).primary).toBe(
      "mae",
    );
  });

  test("a model called Mean is a run, and the cutoff may also be the cluster", async () => {
    const { runs } = await reportOf(project(NIXTLA.replaceAll("Naive", "Mean"), "columns: {cluster: cutoff}"));
    expect(runs.map(({ id, sampling }) => [id, sampling.clusters.count])).toEqual([
      ["Mean", 2],
      ["NHITS", 2],
    ]);
    expect(runs[0].mistakes[0]).toMatchObject({ name: "a, 2024-03-31, h = 2", truth: "30", prediction: "10" });
  });

  test("slices by the horizon, and by attributes of the series", async () => {
    const { runs } = await reportOf(
      project(NIXTLA, "slices: [horizon, kind]\nattributes: kinds.csv", { "kinds.csv": "unique_id,kind\na,food\n" }),
    );
    expect(runs[0].slices.map(({ label, metrics }) => [label, metrics.mae.value])).toEqual([
      ["1", 6],
      ["2", 14],
      ["food", 10],
    ]);
  });
});

describe("the content decides the task", () => {
  const rows = (header, ...lines) => [header, ...lines].join("\n");
  const panel = (name) =>
    rows(
      `date,${name},actual,pred,lo_80,hi_80`,
      ...["north", "south"].flatMap((own) => [1, 2, 3].map((day) => `2024-01-0${day},${own},${day}.5,${day},0,3`)),
    );

  test.each([
    ["Prophet's table", PROPHET, 2],
    ["a long table of quantiles", LONG, 2],
    ["Nixtla's keys beside a usual prediction", "unique_id,ds,y,yhat\na,1,1,2\na,2,2,2\n", 0.5],
    ["a model without unique_id", "ds,cutoff,y,ETS\n2,1,1,2\n3,1,2,2\n", 0.5],
    ["counted steps", "t,y,pred,q10,q90\n1,1.5,2,1,3\n2,2.5,2,1,3\n", 0.5],
    ["series under a lesser name", panel("region"), 0.5],
    ["quantiles alone", "date,y,q10,q50,q90\n2024-01-01,1,1,2,3\n2024-01-02,2,1,2,3\n", 0.5],
  ])("%s is a forecast", async (_, table, mae) => {
    const { task, runs } = await reportOf(table);
    expect([task, runs[0].metrics.mae.value]).toEqual(["forecast", mae]);
  });

  test.each([
    ["bounds without a time", "id,y,pred,lower,upper\n1,1.5,2,1,3\n2,2.5,2,1,3\n"],
    ["dates that repeat", rows("date,y,pred,lower,upper", ...[1, 1, 2].map((day) => `2024-01-0${day},${day}.5,2,1,3`))],
    ["a time that is a duration", "time,y,pred,lower,upper\n0.7,1.5,2,1,3\n9.1,2.5,2,1,3\n"],
    ["years that are a feature", "year,y,pred,lower,upper\n1931,1.5,2,1,3\n1932,2.5,2,1,3\n1990,2.5,2,1,3\n"],
    ["things sold once", "item_id,date,y,pred,lower,upper\na,2024-01-01,1.5,2,1,3\nb,2024-03-01,2.5,2,1,3\n"],
    ["dates without bounds", "date,y,pred\n2024-01-01,1.5,2\n2024-01-02,2.5,2\n"],
    ["a survey's questions", "date,y,pred,q10,q20\n2024-01-01,51.5,52,1,3\n2024-01-02,52.5,52,4,2\n"],
    ["a feature's bounds", "date,y,pred,temp_lower,temp_upper\n2024-01-01,1.5,2,1,3\n2024-01-02,2.5,2,1,3\n"],
    ["an income quantile", "date,quantile,y,pred\n2024-01-01,1,1.5,2\n2024-01-02,4,2.5,2\n"],
  ])("a table with %s is a regression", async (_, table) => {
    expect((await reportOf(table)).task).toBe("regression");
  });

  test("labels and scores by day are a classification, and `task` overrides", async () => {
    expect((await reportOf("unique_id,ds,label,score\na,1,0,0.2\na,2,1,0.7\n")).task).toBe("classification");
    expect((await reportOf(PROPHET, { task: "regression" })).task).toBe("regression");
  });

  test.each([
    ["shop", panel("shop"), "columns: {series: shop}"],
    ["a second", panel("store,shop").replace(/north|south/g, "7,$&"), "columns: {series: [store, shop]}"],
  ])("it asks before it publishes %s column as the series", async (_, table, setting) => {
    expect(await refusalOf(table)).toContain(setting);
    const { task, runs } = await reportOf({ "report.yaml": `runs: {m: run.csv}\n${setting}`, "run.csv": table });
    expect([task, runs[0].count]).toEqual(["forecast", 6]);
  });

  test("quantile levels without a time are not pooled as a regression", async () => {
    const table = rows(
      "quantile,y,pred",
      ...[0.1, 0.5, 0.9].flatMap((level) => [1, 2, 3, 4, 5].map((y) => `${level},${y}.5,${y + 2 * level}`)),
    );
    expect(await refusalOf(table)).toContain("task: forecast");
    expectValues(valuesOf(await runOf(table, { task: "forecast" })), { mae: 0.5, coverage_80: 1 });
  });
});

describe("Nixtla's names", () => {
  const table = (names, cells) => `unique_id,ds,y,${names}\na,1,10,${cells}\na,2,10,${cells}\n`;

  test.each([
    ["M,M-q-5,M-q-50,M-q-90", "9,6,9,12", (0.05 * 4 + 0.5 + 0.1 * 2) / 3],
    ["M,M-q-2,M-q-97", "9,6,12", (0.025 * 4 + 0.5 + 0.025 * 2) / 3],
    ["M,M-q-2,M-q-98", "9,6,12", (0.02 * 4 + 0.5 + 0.02 * 2) / 3],
    ["M,M_q5,M_q50,M_q90", "9,6,9,12", (0.05 * 4 + 0.5 + 0.1 * 2) / 3],
    ["M_ql0.0,M_ql0.5,M_ql1.0", "11,12,13", (1 + 1 + 0) / 3],
    ["M,M-lo-100,M-hi-100", "9,6,9.5", (0 + 0.5 + 0.5) / 3],
    ["M,M-lo-80,M-hi-80,M-loc,M-scale,M-mu-1", "9,6,12,9,2,9", (0.4 + 0.5 + 0.2) / 3],
  ])("%s are one model's", async (names, cells, pinball) => {
    const { runs } = await reportOf(table(names, cells));
    expect(runs).toHaveLength(1);
    expectValues(valuesOf(runs[0]), { pinball });
  });

  test("the point forecast is the model's own column, and WIS keeps the median", async () => {
    const run = await runOf(table("M,M-median,M-lo-80,M-hi-80", "7,9,6,12"));
    expectValues(valuesOf(run), { mae: 3, wis: (2 * (0.4 + 0.5 + 0.2)) / 3 });
  });
});

test("quantile levels of 0 and 1 count like any other", async () => {
  const lines = ["a", "b"].flatMap((series) => ["0,10,11", "0.5,10,12", "1,10,14"].map((rest) => `${series},${rest}`));
  const run = await runOf(project(`series,quantile,y,forecast\n${lines.join("\n")}`));
  expectValues(valuesOf(run), { pinball: 2 / 3, wis: 4 / 3, coverage_100: 0 });
});

describe("forecasts that cannot be scored as they are", () => {
  test("those with no actual value yet are left out", async () => {
    const report = await reportOf(project("date,actual,forecast\n2024-01-01,1,2\n2024-01-02,,5\n2024-01-03,NA,5\n"));
    expect(report.runs[0].count).toBe(1);
    expect(said(report)).toMatch(
      /2 forecasts of run.csv with no actual value yet, for times from 2024-01-02 to 2024-01-03/,
    );
  });

  test("crossed quantiles are scored as given, and located", async () => {
    const report = await reportOf(project("t,y,q10,q50,q90\n1,5,4,5,6\n2,5,4,7,6\n"));
    expectValues(valuesOf(report.runs[0]), { pinball: 1.4 / 6 });
    expect(said(report)).toMatch(
      /crossed in 1 forecast. At run.csv, line 3, the 0.5 quantile is 7 and the 0.9 quantile is 6/,
    );
  });

  test("`missing: skip` leaves out a forecast that lacks a quantile", async () => {
    const run = await runOf(project(LONG.replace("2024-01-02,0.1,20.5,15.5\n", ""), "missing: skip"));
    expect([run.count, run.metrics.mae.value]).toEqual([1, 1]);
    expect(warningCodes(run)).toContain("rows-without-prediction");
  });
});

describe("training", () => {
  const run = "series,t,y,forecast\na,5,10,13\na,6,10,13\nflat,5,3,4\nnew,5,1,2\n";
  const past = "series,t,y\na,1,1\na,2,5\na,3,3\na,4,9\nflat,1,3\nflat,2,3\nflat,3,3\nflat,4,3\n";
  const trained = (table, training, yaml = "") =>
    reportOf(project(table, `training: past.csv\n${yaml}`, { "past.csv": training }));

  test("constant and missing series are named, and left out of MASE alone", async () => {
    const report = await trained(run, past, "season: 2");
    expectValues(valuesOf(report.runs[0]), { mase: 1, rmsse: 3 / Math.sqrt(10), mae: 2 });
    expect(said(report)).toMatch(/series "flat" are constant/);
    expect(said(report)).toMatch(/series "new" are missing or too few/);
    expect(report.provenance.inputs.map(({ name }) => name)).toContain("past.csv");
    expect(report.provenance.settings).toMatchObject({ training: "past.csv", season: 2 });
  });

  test("with only a constant series, MASE is undefined and MAE decides", async () => {
    const { primary, runs } = await trained("t,y,forecast\n5,3,4\n", "t,y\n1,3\n2,3\n");
    expect(runs[0].metrics.mase).toMatchObject({ value: null, reason: expect.stringMatching(/constant/) });
    expect(primary).toBe("mae");
  });

  test("values from the forecast period do not enter the scale", async () => {
    const report = await trained("t,y,forecast\n3,100,102\n", "t,y\n1,1\n2,2\n3,100\n");
    expect(report.runs[0].metrics.mase.value).toBe(2);
    expect(said(report)).toMatch(/reach into the forecast period/);
  });

  test("the dummy baseline repeats the last season that was known at each cutoff", async () => {
    const table = "t,cutoff,y,forecast\n5,4,4,0\n6,4,11,0\n7,4,7,0\n7,6,7,0\n";
    const { runs, findings } = await trained(table, "t,y\n1,1\n2,5\n3,3\n4,9\n", "season: 2");
    // It says 3, 9, 3 and then 4.
    expect(runs[0].trivial.metrics.mae.value).toBe((1 + 2 + 4 + 3) / 4);
    expect(findings.map(({ code }) => code)).toContain("no-better-than-baseline");
  });

  test("the library takes it as a table, and other tasks say that it has no effect", () => {
    const data = { runs: { m: { t: [3], y: [5.5], forecast: [8.5] } }, training: { t: [1, 2], y: [1, 3] } };
    expect(evaluate({ task: "forecast", ...data }).runs[0].metrics.mase.value).toBe(1.5);
    expect(said(evaluate({ task: "regression", ...data }))).toMatch(/`training` has no effect/);
    expect(said(evaluate({ task: "forecast", runs: data.runs, season: 7 }))).toMatch(/`season` has no effect/);
  });
});

describe("dates", () => {
  test.each([
    ...[
      "2024-04-01",
      "2024/4/1",
      "20240401",
      "202404",
      "2024-04",
      "2024 Apr",
      "2024Q2",
      "2024 Q2",
      "2024-W14",
      "2024年4月1日",
    ],
    ...["1 Apr 2024", "01-Apr-24", "April 1, 2024", "Apr 2024", "1.4.2024", "01/04/24", "2024-04-01 00:00:00.000"],
    ...["2024-04-01T02:00:00+02:00", "2024-03-31T19:00-0500", "01/04/2024 12:00 AM"],
  ])("%s is 1 April 2024", (text) => expect(dateReader("day-first")(text)).toBe(Date.UTC(2024, 3, 1)));

  test.each(["2023-02-29", "2024-13-01", "2024-01-00", "Sum 2024", "2024-01-01 25:00", ""])("%s is none", (text) =>
    expect(dateReader("day-first")(text)).toBeNaN(),
  );

  test("`dates`, or any date past the twelfth, says which number is the day", async () => {
    const period = async (last, yaml) =>
      (await reportOf(project(`date,y,forecast\n01/02/2024,1,2\n${last},1,2\n`, yaml))).facts.find(
        ({ name }) => name === "Period",
      ).value;
    expect(await period("01/03/2024", "dates: day-first")).toBe("2024-02-01 to 2024-03-01");
    expect(await period("01/13/2024")).toBe("2024-01-02 to 2024-01-13");
  });
});

test("the charts publish at most 60 points of two series, from windows that do not overlap", () => {
  const run = ["a", "b", "c"].flatMap((series, size) =>
    Array.from({ length: 300 }, (_, row) => {
      const [cutoff, ahead] = [Math.floor(row / 3), 1 + (row % 3)];
      return { series, cutoff, t: cutoff + ahead, y: 0, forecast: size * ahead, lo_80: -1, hi_80: 9 };
    }),
  );
  const [own] = evaluate({ task: "forecast", runs: { run } }).runs;
  const [typical, worst] = ["typical-series", "worst-series"].map((id) => figureOf(own, id));
  expect([typical.title, worst.title]).toEqual(["A typical series: b", "The worst series: c"]);
  expect(worst.bands[0].points).toHaveLength(60);
  expect(worst.series[0].points.slice(-4)).toEqual([
    [99, 6],
    [100, 2],
    [101, 4],
    [102, 6],
  ]);
});
