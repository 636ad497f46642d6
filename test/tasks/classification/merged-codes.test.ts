import { expect, test } from "vitest";
import { refusalOf, runOf, valuesOf } from "../../support/files.ts";

const classes = (...rows) => ({
  "report.yaml": "runs: {m: run.csv}\ntask: classification",
  "run.csv": `label,pred\n${rows.join("\n")}\n`,
});

test.each([
  [["250.1,250.1", "250.0,250.00", "250.00,250.0"], /line 4.*"label" holds both "250.0" and "250.00".*"250.1"/s],
  [["250,250", "401.9,401.9", "250,250.0"], /line 4.*"pred" holds both "250" and "250.0"/s],
  [["V58.61,250.0", "250.00,250.00"], /"pred" holds both "250.0" and "250.00".*"V58.61"/s],
  [["250.5,250.5", "250.0,250.0", "250.00,250.0"], /holds both "250.0" and "250.00"/],
  [
    ["401.9|250.0,401.9", "401.9,401.9", "250.00|401.9,250.0|401.9", "250.0,250.0"],
    /line 4.*holds both "250.0" and "250.00"/s,
  ],
])("codes that would become one class are refused: %j", async (rows, message) => {
  expect(await refusalOf(classes(...rows))).toMatch(message);
});

test("with a letter before them, they are different classes", async () => {
  const run = await runOf(classes("c250.1,c250.1", "c250.0,c250.00", "c250.00,c250.0", "c250.0,c250.0"));
  expect([run.classes.length, valuesOf(run).accuracy]).toEqual([3, 0.5]);
});

test.each([
  ["parts that write 1 and 1.0", ["1,1", "2,2", "1.0,1.0", "2.0,1.00"]],
  ["such parts with ratings in halves", ["1,1", "1.5,1.5", "1.0,1", "1.5,1.0"]],
  ["a truth and a prediction that each have one spelling", ["250,250.0", "401.9,401.9", "250,250.0", "250,401.9"]],
])("%s keep one class for a whole number", async (_, rows) => {
  const run = await runOf(classes(...rows));
  expect([run.classes.length, valuesOf(run).accuracy]).toEqual([2, 0.75]);
});
