import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { reportText } from "../../src/render/terminal.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../support/files.ts";

const sliced = (csv, yaml = "slices: [part]", more = {}) => ({
  "report.yaml": `runs: {m: run.csv}\n${yaml}`,
  "run.csv": csv,
  ...more,
});
const lines = (count, write) => Array.from({ length: count }, (_, row) => write(row)).join("\n");
/** Counted rows of which so many are right and wrong, half in each class. */
const part = (name, right, wrong) =>
  [0, 1]
    .map((label) => `${name},${label},${label},${right / 2}\n${name},${label},${1 - label},${wrong / 2}`)
    .join("\n");
const COUNTED = "part,y_true,y_pred,count\n";

test("a slice has the numbers and intervals of its rows alone", async () => {
  const rows = ["1,0.9", "0,0.6", "1,0.4", "0,0.2", "1,0.8"];
  const { slices } = await runOf(sliced(`part,y_true,y_score\n${rows.map((row) => `in,${row}\n,1,0.1`).join("\n")}`));
  expect(slices.map(({ label, count }) => [label, count])).toEqual([
    ["in", 5],
    ["(missing)", 5],
  ]);
  expect(slices[0].metrics).toEqual((await runOf(`y_true,y_score\n${rows.join("\n")}`)).metrics);
});

test("a number with many values is cut into quarters, and one with few is not", async () => {
  const csv = `part,fold,y_true,y_pred\n${lines(100, (row) => `${row + 1},${row % 2},1,${row < 25 ? 0 : 1}`)}`;
  const { slices } = await runOf(sliced(csv, "slices: [part, fold]"));
  expect(slices.map((slice) => [slice.label, slice.count, valuesOf(slice).accuracy])).toEqual([
    ["≤ 25", 25, 0],
    ["> 25, ≤ 50", 25, 1],
    ["> 50, ≤ 75", 25, 1],
    ["> 75", 25, 1],
    ["0", 50, 0.74],
    ["1", 50, 0.76],
  ]);
});

test("a large weak slice is brought up, and a tiny one that is all wrong is not", async () => {
  const run = await runOf(
    sliced(COUNTED + [part("fine", 1800, 200), part("tiny", 0, 4), part("weak", 140, 60)].join("\n")),
  );
  expect(run.slices.map(({ worse }) => worse.includes("accuracy"))).toEqual([false, false, true]);
  expect(warningCodes(run)).toEqual(["weak-slice"]);
});

test("slices that are too small to judge are not called fine", async () => {
  const textOf = async (...parts) =>
    (await runOf(sliced(COUNTED + parts.join("\n")))).sections.find(({ id }) => id === "slices").text[0];
  expect(await textOf(part("day", 16, 0), part("night", 0, 8))).toMatch(/^Every slice is too small to judge/);
  expect(await textOf(part("day", 160, 16), part("night", 0, 8))).toMatch(/^No slice is.* 1 slice is too small/);
});

test("fifty slices that differ by chance alone raise no alarm", async () => {
  const random = seededRandom(2);
  const run = await runOf(
    sliced(
      `part,y_true,y_pred\n${lines(3000, (row) => `p${row % 50},${row % 7 < 3 ? 1 : 0},${random() < 0.9 === row % 7 < 3 ? 1 : 0}`)}`,
    ),
  );
  expect(run.slices).toHaveLength(50);
  expect(run.slices.filter(({ worse }) => worse.length)).toEqual([]);
});

test("a table of attributes is joined on the id", async () => {
  const files = (table) =>
    sliced("id,y_true,y_pred\na,1,1\nb,0,1\n", "slices: [part]\nattributes: more.csv", { "more.csv": table });
  const { slices } = await runOf(files("part,id\ny,b\nx,a\nz,c\n"));
  expect(slices.map((slice) => [slice.label, valuesOf(slice).accuracy])).toEqual([
    ["x", 1],
    ["y", 0],
  ]);
  expect(await refusalOf(files("id,part\na,x\n"))).toMatch(/more\.csv: no row has "b"/);
});

test("refuses an unknown column and too many slices", async () => {
  expect(await refusalOf(sliced("part,y_true,y_pred\na,1,1\n", "slices: [prat]"))).toMatch(
    /line 2: .*Did you mean "part"/s,
  );
  expect(await refusalOf(sliced(`part,y_true,y_pred\n${lines(1001, (row) => `p${row},1,1`)}`))).toContain(
    "the limit is 1,000",
  );
});

test("two columns are crossed into the combinations that occur, and drawn as a heat map", async () => {
  const rows = [part("F,phone", 900, 100), part("F,tablet", 50, 50), part("M,phone", 900, 100)];
  const run = await runOf(sliced(`sex,device,y_true,y_pred,count\n${rows.join("\n")}`, "slices: [[sex, device]]"));
  expect(run.slices.map(({ column, label, count }) => [column, label, count])).toEqual([
    ["sex × device", "F × phone", 1000],
    ["sex × device", "F × tablet", 100],
    ["sex × device", "M × phone", 1000],
  ]);
  const { kind, cells } = run.sections.find(({ id }) => id === "slices").figures[0];
  expect(kind).toBe("heat-map");
  expect(cells.flat().map(({ value, isWorse }) => [value, isWorse])).toEqual([
    [0.9, false],
    [0.5, true],
    [0.9, false],
    [null, false],
  ]);
});

test("of thirty slices the chart leads with the worst, however small it is", async () => {
  const parts = [lines(29, (index) => part(`p${index}`, 200 - 2 * index, 20)), part("tiny", 2, 6)];
  const { rows } = (await runOf(sliced(COUNTED + parts.join("\n")))).sections.find(({ id }) => id === "slices")
    .figures[0];
  expect(rows.slice(0, 3).map(({ label }) => label)).toEqual(["tiny (8)", "p28 (164)", "p27 (166)"]);
});

test("precision is not flagged where only the base rate differs, and is where false alarms are commoner", async () => {
  const cells = (name, tp, fn, fp, tn) => `${name},1,1,${tp}\n${name},1,0,${fn}\n${name},0,1,${fp}\n${name},0,0,${tn}`;
  const last = async (...counts) =>
    (await runOf(sliced(`${COUNTED}${cells("a", 4500, 500, 500, 4500)}\n${cells("b", ...counts)}`))).slices[1];
  expect(await last(90, 10, 190, 1710)).toMatchObject({ worse: [], baseRateOnly: ["precision"] });
  expect((await last(900, 100, 400, 600)).worse).toContain("precision");
});

test("the terminal shows the metric that it flags", async () => {
  const text = reportText(
    await reportOf(sliced(`${COUNTED}${part("a", 1800, 200)}\nb,1,1,20\nb,1,0,30\nb,0,0,950`)),
    en,
  );
  expect(text).toMatch(/Slice .* recall.*\npart: b .* 40\.00% \(.*\) ▼/);
});

test("a column that could be a slice is suggested, without its values", async () => {
  const report = await reportOf(
    `region,fold,y_true,y_pred\n${lines(60, (row) => `${row % 2 ? "north" : "south"},${row % 3},${row % 2},1`)}`,
  );
  expect(report.runs[0].readings.find(({ subject }) => subject === "slices").why).toMatch(/^"region" could be a slice/);
  expect(JSON.stringify(report)).not.toContain("north");
});
