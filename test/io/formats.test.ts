import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SHORT_CHUNK_BYTES } from "../../src/io/input-file.ts";
import { refusalOf, reportOf, runOf, valuesOf } from "../support/files.ts";
import { cellsOf, parquet, tableIn, workbook } from "./writers.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.parquet`, import.meta.url));
const ROWS = [
  ["y_true", "y_pred"],
  [1, 1],
  [0, 1],
];
const inFolder = (files) => ({ "report.yaml": "runs: {m: out}", ...files });

test("reads the types that pandas writes to Parquet", async () => {
  const table = await tableIn({ "run.parquet": fixture("pandas") });
  expect(table.columns[0].name).toBe("");
  expect(cellsOf(table)).toEqual({
    id: ["9223372036854775807", "9223372036854775806", "7"],
    label: ["cat", "dog", ""],
    flag: ["true", "false", "true"],
    single: ["0.7", "0.25", ""],
    money: ["1.1", "-20.05", ""],
    day: ["2024-01-31", "2024-02-01", ""],
    probs: ["[0.1, 0.9]", "[1, 0]", ""],
    "meta.region": ["north", "", "south"],
    meta: ["", "", ""],
  });
});

test("reads Spark's folder: vectors, partitions, empty parts and what lies beside them", async () => {
  const files = {
    "out/_SUCCESS": "",
    "out/day=1/region=a%2Fb/part-0.snappy.parquet": fixture("spark"),
    "out/day=1/region=a%2Fb/.part-0.snappy.parquet.crc": "x",
    "out/day=1/region=a%2Fb/part-1.snappy.parquet": fixture("spark-empty"),
    "out/day=2/region=__HIVE_DEFAULT_PARTITION__/000000_0": fixture("spark"),
  };
  expect(cellsOf(await tableIn(files, "out"))).toMatchObject({
    probability: ["[0.25, 0.75]", "[1, 0]", "[0.25, 0.75]", "[1, 0]"],
    day: ["1", "1", "2", "2"],
    region: ["a/b", "a/b", "", ""],
  });
  expect(valuesOf(await runOf(inFolder(files))).brier).toBe(0.25 ** 2 / 2);
});

test("a glob's parts are taken in order of number and matched by column name, whatever their format", async () => {
  const files = { "a2.csv": "y_pred,y_true\n0,0\n", "a10.parquet": parquet(ROWS), "a3.csv": "", "b.csv": "x\n1\n" };
  expect(cellsOf(await tableIn(files, "a*"))).toEqual({ y_true: ["0", "1", "0"], y_pred: ["0", "1", "1"] });
});

test.each([
  ["run.json", '[{"id": 9007199254740993, "p": {"cat": 1}}, {"id": 9007199254740992, "q": NaN}]'],
  ["run.jsonl", '{"id": 9007199254740993, "p": {"cat": 1}}\r\n\r\n{"id": 9007199254740992, "q": NaN}'],
])("%s keeps long ids, spreads nested records and leaves absent keys empty", async (name, content) => {
  expect(cellsOf(await tableIn({ [name]: content }))).toEqual({
    id: ["9007199254740993", "9007199254740992"],
    "p.cat": ["1", ""],
    q: ["", ""],
  });
});

test("NaN is missing outside a string and text inside one, wherever a chunk ends", async () => {
  const { y, note } = cellsOf(
    await tableIn({ "run.json": `[${Array(60_000).fill('{"y":NaN,"note":"a, NaN, NaN"}')}]` }),
  );
  expect([new Set(y), new Set(note)]).toEqual([new Set([""]), new Set(["a, NaN, NaN"])]);
});

test("pandas' columns keep the order of the file, not that of the index", async () => {
  const table = await tableIn({ "run.json": '{"y_true": {"9": "a", "2": "b"}, "y_pred": {"2": "d", "9": "c"}}' });
  expect(cellsOf(table)).toEqual({ y_true: ["a", "b"], y_pred: ["c", "d"] });
});

test.each([
  ["ids and labels", '{"7": "cat", "b": "dog"}', '{"b": "cat", "7": "cat"}'],
  ["bare lists", '["cat", "dog"]', '["cat", "cat"]'],
])("a truth and a run may be JSON of %s", async (_, truth, run) => {
  const files = { "report.yaml": "truth: t.json\nruns: {m: r.json}", "t.json": truth, "r.json": run };
  expect(valuesOf(await runOf(files)).accuracy).toBe(0.5);
});

test("a workbook's one sheet of results is found, and one of several is named after #", async () => {
  const perfect = [ROWS[0], [1, 1], [0, 0]];
  const one = await workbook({ Notes: [["Read me"]], Results: [["Model results"], [], ...ROWS] });
  expect(valuesOf(await runOf({ "run.xlsx": one })).accuracy).toBe(0.5);
  const two = await workbook({ Old: ROWS, "New model": perfect });
  expect(await refusalOf({ "run.xlsx": two })).toMatch(/"Old" and "New model".*run\.xlsx#Old/s);
  const report = await reportOf({ "report.yaml": "runs:\n  a: b.xlsx#Old\n  b: b.xlsx#New model", "b.xlsx": two });
  expect(report.runs.map((run) => run.metrics.accuracy.value)).toEqual([0.5, 1]);
});

test.each([
  ["cut-off JSON", { "run.json": '[\n{"y_true": 1, "y_pred": 1},\n{"y_true"' }, /run\.json, line 3: .*cut off/s],
  ["faulty JSON", { "run.json": '[\n{"y_true": 1},\n{"y_true": 1,,}]' }, /line 3: this is not valid JSON/],
  [
    "Infinity in JSON",
    { "run.json": '[{"y_true": 1, "y_score": 0.5}, {"y_true": 0, "y_score": -Infinity}]' },
    /"-Infinity", which is not/,
  ],
  ["lists of two lengths", { "run.json": '{"y_true": [1, 0], "y_pred": [1]}' }, /2 values and "y_pred" has 1/],
  ["a cut-off line", { "run.jsonl": '{"y_true": 1}\n\n{"y_t' }, /line 3: the line is not valid JSON/],
  ["Feather that is called Parquet", { "run.parquet": "ARROW1\0\0" }, /run\.parquet: .*Feather or Arrow file.*Save/s],
  ["an Arrow stream that is called CSV", { "run.csv": Buffer.from([255, 255, 255, 255, 8, 0]) }, /Feather or Arrow/],
  ["a pickle that is called Parquet", { "run.parquet": Buffer.from([128, 4, 149]) }, /a Python pickle/],
  ["CSV that is called Parquet", { "run.parquet": "y_true,y_pred\n1,1\n" }, /is not Parquet.*\.csv/s],
  ["cut-off Parquet", { "run.parquet": parquet(ROWS).subarray(0, 60) }, /run\.parquet: .*cut off/s],
  ["a pickle", { "run.pkl": "x" }, /does not read \.pkl.*Save the table as/s],
  ["unlike parts", inFolder({ "out/a.csv": "y,pred\n1,1", "out/b.csv": "y,p\n1,1" }), /b\.csv: its columns/],
  ["a fault in a part", inFolder({ "out/a.csv": "y,prob\n1,1", "out/b.csv": "y,prob\n0,0\n1,x" }), /b\.csv, line 3/],
  ["a Delta table", inFolder({ "out/_delta_log/0.json": "", "out/a.csv": "y,pred\n1,1" }), /Delta table/],
])("refuses %s", async (_, input, message) => {
  expect(await refusalOf(input)).toMatch(message);
});

test("a fault in a workbook names its sheet and row", async () => {
  const rows = [["Title"], [], ["y_true", "y_score"], [1, 0.5], [], [0, "high"]];
  expect(await refusalOf({ "run.xlsx": await workbook({ Data: rows }) })).toMatch(/sheet "Data", row 6: .*"high"/);
});

test.each(["run.jsonl", "run.json"])("the lines of %s may end in a carriage return alone", async (name) => {
  const lines = ['{"y_true":1,"y_pred":1}', '{"y_true":0,"y_pred":1}'];
  for (const text of [lines.join("\r"), `${lines.join("\r\r")}\r`, `${lines.join("\r")}\n`])
    expect(valuesOf(await runOf({ [name]: text })).accuracy).toBe(0.5);
});

test("a carriage return inside a record is white space", async () => {
  const text = '{"y_true":1,\r"y_pred":1}\n{"y_true":0,\r"y_pred":1}\n';
  expect(valuesOf(await runOf({ "run.jsonl": text })).accuracy).toBe(0.5);
});

test.each(["\r", "\r\n", "\r\r\n"])("JSON Lines count %j as one line end, wherever a chunk ends", async (end) => {
  for (let short = 0; short <= 4; short++) {
    const first = '{"y_true":1,"y_pred":1}'.padEnd(SHORT_CHUNK_BYTES - short);
    expect(await refusalOf({ "run.jsonl": [first, first, "{oops", first].join(end) })).toMatch(/line 3: .*"\{oops"/);
  }
});

test("a printed table's lines may end in a carriage return alone", async () => {
  expect(
    valuesOf(await runOf({ "run.txt": "   y_true  y_pred\r0       1       1\r1       0       1\r" })).accuracy,
  ).toBe(0.5);
});
