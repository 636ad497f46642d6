import { expect, test } from "vitest";
import { refusalOf, runOf } from "../support/files.ts";
import { tableIn } from "./writers.ts";

const withZeros = (text) => runOf({ "report.yaml": "runs: {m: run.csv}\nmissing: zero", "run.csv": text });

test("a question with no score at all is a missing one", async () => {
  const text = "faithfulness,answer_relevancy\n,\n1,0.5\n,\n1,0.5\n";
  expect(await refusalOf(text)).toMatch(/line 2: .*"faithfulness" is missing/);
  expect((await withZeros(text)).metrics.faithfulness.value).toBe(0.5);
});

test.each(["correct\n1\n\n0\n1\n\n", 'correct\r\n1\r\n""\r\n0\r\n1\r\n', 'correct\n1\n0\n1\n""\n\n'])(
  "the lone column %j has four questions, of which two pass",
  async (text) => {
    const { count, metrics } = await withZeros(text);
    expect([count, Object.values(metrics)[0].value]).toEqual([4, 0.5]);
  },
);

test("a row with no label on either side is right", async () => {
  expect((await runOf("y_true,y_pred\na|b,a\n,\na,a\nb,a\n")).metrics.accuracy.value).toBe(2 / 4);
});

test.each([
  ["blank lines", "a,b\n1,1\n\n0,1\n1,0\n"],
  ["empty rows at the end", "a,b\n1,1\n0,1\n1,0\n,\n,\n"],
  ["an empty row under a title", "Results,\n,\ny_true,y_pred\n1,1\n0,1\n1,0\n"],
  ["an empty row above a mean", "a,b\n1,1\n0,1\n1,4\n,\nMean,2\n"],
  ["an empty row above a note", "a,b\n1,1\n0,1\n1,0\n,\nSource: a test,\n"],
  ["an empty row above a second header", "a,b\n1,1\n0,1\n,\na,b\n1,0\n"],
  ["an empty row among ids", "id,correct\n1,1\n,\n2,1\n3,0\n"],
  ["an empty row among questions", "question,correct\nWho?,1\n,\nWhy?,1\nHow?,0\n"],
  ["double spacing", "correct\n\n1\n\n1\n\n0\n\n"],
  ["double spacing that a spreadsheet saved", "a,b\n,\n1,1\n,\n0,1\n,\n1,0\n"],
])("a file of three rows with %s has three", async (_, text) => {
  expect((await tableIn({ "run.csv": text })).rowCount).toBe(3);
});

test("empty rows keep their places in a long file", async () => {
  const { rowCount, columns } = await tableIn({ "run.csv": `a,b\n${"1,0.25\n1,0.5\n,\n".repeat(40_000)}1,1\n,\n` });
  expect([rowCount, columns[0].locationOf(120_000).line]).toEqual([120_001, 120_002]);
});

test("a row of empty cells ends a sentence of tags", async () => {
  const run = await runOf("y_true,y_pred\nO,O\nB-PER,B-PER\n,\nI-PER,O\nO,O\n");
  expect([run.count, run.metrics.recall.value]).toEqual([2, 0.5]);
});
