import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { box, cocoFiles } from "../support/boxes.ts";
import { refusalOf, reportOf, valuesOf, warningCodes } from "../support/files.ts";

const TABLE = `id,y_true,y_pred,region,age,split
a,cat,cat,north,30,test
b,cat,dog,north,17,test
c,dog,dog,north,45,test
d,dog,cat,south,50,test
e,bird,,south,,train
`;
const filesWith = (where, table = TABLE, more = "", others = {}) => ({
  "report.yaml": `runs: {m: run.csv}\nwhere: ${JSON.stringify(where)}\n${more}`,
  "run.csv": table,
  ...others,
});
const sizesOf = ({ runs }) => runs.map((run) => [run.id, run.count, valuesOf(run).accuracy]);

test("rows that are left out count for nothing, and the report says how many are kept", async () => {
  const report = await reportOf(filesWith('age >= 18 and split == "test"'));
  expect(sizesOf(report)).toEqual([["m", 3, 2 / 3]]);
  expect(report.runs[0].classes.map(({ label }) => label)).toEqual(["cat", "dog"]);
  expect(report.facts).toContainEqual({
    name: "Only rows where",
    value: 'age >= 18 and split == "test" (3 of 5 rows in run.csv)',
  });
});

test("it may keep the training rows", async () => {
  const table = "y_true,y_pred,split\n1,1,train\n0,0,train\n1,0,test\n";
  expect(sizesOf(await reportOf(filesWith('split == "train"', table)))).toEqual([["m", 2, 1]]);
});

test("it may use `truth`, `score` and `fp`", async () => {
  const amounts = await reportOf(filesWith("truth > 0", "actual,predicted\n0,1.5\n2,3\n4.5,4.5\n"));
  expect(valuesOf(amounts.runs[0]).mape).toBe(0.25);
  const scores = "y_true,p\n1,0.9\n0,0.8\n1,0.4\n0,0.1\n";
  const more = "columns: {score: p}";
  expect(sizesOf(await reportOf(filesWith("score > 0.3 and not fp", scores, more)))).toEqual([["m", 2, 0.5]]);
});

test.each([
  ["the truth's file", 'region == "north"', "id,y_pred\nb,0\na,1\n"],
  ["the run's file", "secs < 5", "id,y_pred,secs\nc,0,9.5\nb,0,1\na,1,1\n"],
  ["`attributes`", "fee > 1", "id,y_pred\nc,0\nb,0\na,1\n"],
])("a column of %s leaves the same rows out of every file", async (_, where, run) => {
  const others = {
    "truth.csv": "id,y_true,region\na,1,north\nb,1,north\nc,0,south\n",
    "more.csv": "id,fee\nc,1\nb,2\na,3\n",
  };
  const more = `truth: truth.csv\n${where.includes("fee") ? "attributes: more.csv" : ""}`;
  const report = await reportOf(filesWith(where, run, more, others));
  expect(sizesOf(report)).toEqual([["m", 2, 0.5]]);
  expect([report, report.runs[0]].flatMap(warningCodes).filter((code) => /row|id|setting/.test(code))).toEqual([]);
});

test("a kept row without a prediction is still refused", async () => {
  const others = { "truth.csv": "id,y_true,region\na,1,north\nb,1,north\nc,0,south\n" };
  expect(await refusalOf(filesWith('region == "north"', "id,y_pred\na,1\nc,0\n", "truth: truth.csv", others))).toMatch(
    /truth\.csv, line 3: the id "b" has no prediction/,
  );
});

test.each(["", "columns: {run: model}"])("it may leave out a model of a long table, under %j", async (more) => {
  const table = "model,id,y_true,y_pred\nx,1,1,1\nx,2,0,1\ny,1,1,1\ny,2,0,0\nz,1,1,0\nz,2,0,1\n";
  expect(sizesOf(await reportOf(filesWith('model != "z"', table, more)))).toEqual([
    ["x", 2, 0.5],
    ["y", 2, 1],
  ]);
});

test("the library takes it", () => {
  const runs = { m: { y_true: [1, 0, 1], y_pred: [1, 0, 0], age: [20, 30, 10] } };
  expect(sizesOf(evaluate({ task: "classification", runs, where: "age > 18" }))).toEqual([["m", 2, 1]]);
});

test.each([
  ['regoin == "north"', /report\.yaml, line 2: .*Did you mean "region"/s],
  ['region == "North"', /Did you mean "north"/],
  ['region == "east"', /keeps no row of run\.csv.*"east", which no row has/s],
  ["age >= 18", /run\.csv, line 6: .*"age"/],
  ['split == "test" and age', /"age" is neither true nor false/],
  ["age > mean(age)", /cannot add rows up/],
])("%s is refused", async (where, message) => {
  expect(await refusalOf(filesWith(where))).toMatch(message);
});

test("it is refused where models in one table would keep other rows, and where there is no table", async () => {
  const wide = "y_true,pred_a,pred_b\n1,1,0\n0,0,0\n1,0,1\n0,1,0\n";
  expect(await refusalOf(filesWith("prediction == 1", wide))).toMatch(/other rows for each model/);
  expect(await refusalOf(cocoFiles([box(1, 1, 0)], [box(1, 1, 0, 0.9)], "where: area > 1"))).toMatch(
    /format of their own/,
  );
});

test("runs without ids that keep equally many of other rows get no verdict", async () => {
  const table = (scores) =>
    `y_true,y_score\n${scores.map((score) => `1,${score}\n0,${1 - score}\n`.repeat(20)).join("")}`;
  const report = await reportOf({
    "report.yaml": "runs: {a: a.csv, b: b.csv}\nwhere: score > 0.9 or score < 0.1\ngates: [accuracy better]",
    "a.csv": table([0.05, 0.6]),
    "b.csv": table([0.4, 0.95]),
  });
  expect([report.decision.withheld, report.gates[0].passed]).toEqual(["invalid run", false]);
});

test.each(["price < 40", "secs < 2"])(
  "items of a ranking cannot be left out of one file alone, as by %s",
  async (where) => {
    const others = { "truth.csv": "query,item,relevance,price\nq,a,1,10\nq,b,1,50\nr,a,1,10\n" };
    const run = "query,item,score,secs\nq,a,2,1\nq,b,1,3\nr,a,1,1\n";
    expect(await refusalOf(filesWith(where, run, "truth: truth.csv", others))).toMatch(/cannot tell which rows/);
  },
);

test.each([
  ["day >= 2026-03-01", /Write "2026-03-01"/],
  ["z == 1234567890123456789", /put it in quotation marks/],
])("%s would keep other rows than it seems to, and is refused", async (where, message) => {
  expect(await refusalOf(filesWith(where))).toMatch(message);
});
