import { expect, test } from "vitest";
import { refusalOf, reportOf, runOf } from "../support/files.ts";

const csv = (header, rows) => `${header}\n${rows.map((row) => [row].flat().map((cell) => `"${cell}"`)).join("\n")}\n`;
const pairs = (rows) => csv("labels,predictions", rows);
const right = (...cells) => cells.map((cell) => [cell, cell]);
const withMark = (text, mark) => ({ "report.yaml": `runs: {m: run.csv}\ndecimal: ${mark}`, "run.csv": text });
const RISING = ["1,2", "1,3", "1,4", "1,5", "2,3", "2,4", "2,5", "3,4", "3,5", "4,5"];

test.each([
  [
    "three in a cell",
    [
      ["0,11,20", "0,11"],
      ["3,17", "3,17"],
      ["3", "20"],
      ["17", "17"],
    ],
    5,
    10 / 13,
  ],
  ["pairs that rise", [...right(...RISING, "1", "2", "3"), ["4", "5"]], 5, 46 / 48],
  ["codes of three digits", [...right("250,401", "250,401,428", "250"), ["401", "428"]], 3, 12 / 14],
  [
    "flags for two labels",
    [
      ["0,1", "0,1"],
      ["1,1", "1,0"],
      ["0,0", "0,0"],
    ],
    2,
    4 / 5,
  ],
  ["spaces", [...right("3 17", "3 117", "3 5", "3", "5", "17"), ["117", "3"]], 4, 18 / 20],
])("numbered labels are told by %s", async (_, rows, labelCount, microF1) => {
  const { classes, metrics } = await runOf(pairs(rows));
  expect(classes).toHaveLength(labelCount);
  expect(metrics.f1_micro.value).toBeCloseTo(microF1, 12);
});

test("where they could be decimals, each setting that the message names gives its report", async () => {
  const text = pairs([
    ["1,3", "1,3"],
    ["2,3", "2"],
    ["1", "1"],
    ["3", "3"],
  ]);
  expect(await refusalOf(text)).toMatch(/line 2: .*two labels or the number 1\.3.*decimal: point.*decimal: comma/s);
  expect((await runOf(withMark(text, "point"))).metrics.f1_micro.value).toBeCloseTo(10 / 11, 12);
  expect((await runOf(withMark(text, "comma"))).metrics.mae.value).toBeCloseTo(0.3 / 4, 12);
});

test("a run's file that looks like decimals is not scored against labels", async () => {
  const files = (more) => ({
    "report.yaml": `truth: truth.csv\nruns: {m: run.csv}\n${more}`,
    "truth.csv": csv("labels", ["0,11,20", "3,17"]),
    "run.csv": csv("predictions", ["0,11", "3,17"]),
  });
  expect(await refusalOf(files(""))).toContain("decimal: point");
  expect((await runOf(files("decimal: point"))).metrics.f1_micro.value).toBeCloseTo(8 / 9, 12);
});

test.each([
  ["half stars", ["1", "1,5", "2", "2,5", "3", "3,5", "4", "4,5", "5"]],
  ["school marks", ["1", "1,3", "1,7", "2", "2,3", "3", "3,3"]],
  ["tenths", ["0", "0,1", "0,2", "0,4", "0,7", "0,9", "1"]],
])("%s have decimal commas", async (_, cells) => {
  expect((await reportOf(pairs(right(...cells)))).task).toBe("regression");
});

test.each([
  [["(A)", "(B)", "(C)"]],
  [["(0, 2)", "(4, 6)", "(25, 32)"]],
  [["0,0", "1,0"]],
  [["good", "very good", "bad", "very bad", "not bad"]],
])("%j are single classes", async (cells) => {
  const { facts, runs } = await reportOf(pairs(right(...cells, ...cells, ...cells)));
  expect(runs[0].classes).toHaveLength(cells.length);
  expect(facts[0].value).not.toContain("Multi-label");
});

test("tuples that all differ are labels, and no generated text", async () => {
  const rows = Array.from({ length: 30 }, (_, row) => [row ? `(${row}, 40)` : "(40,)", `(40, ${row + 50})`]);
  expect((await runOf(pairs(rows))).metrics.f1_micro.value).toBeCloseTo(60 / 119, 12);
});
