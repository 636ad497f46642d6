import { expect, test } from "vitest";
import { en } from "../../../src/locales/en/index.ts";
import { reportText } from "../../../src/render/terminal.ts";
import { sum } from "../../../src/stats/sums.ts";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

const lines = (header, count, rowAt) => [header, ...Array.from({ length: count }, (_, row) => rowAt(row))].join("\n");
const withYaml = (yaml, text) => ({ "report.yaml": `runs: {model: run.csv}\n${yaml}`, "run.csv": text });

test("a stated threshold wins over a prediction column", async () => {
  const run = await runOf("y_true,y_pred,y_score\n1,0,0.3\n0,0,0.1\n", { threshold: 0.2 });
  expect([run.metrics.recall.value, run.threshold]).toEqual([1, 0.2]);
});

test.each([
  ["a score for each", "y_true,p_a,p_b,p_c\na,0.3,0.6,0.1\na,0.8,0.1,0.1\nb,0.1,0.8,0.1\nc,0.2,0.1,0.7\n"],
  ["one score and a prediction", "y_true,y_pred,p_a\na,b,0.3\na,a,0.8\nb,a,0.1\nc,c,0.2\n"],
])("with several classes and %s, the settings that the page gives reach its best F1", async (_, text) => {
  const { advice } = await reportOf(text, { positive: "a" });
  const [, positive, threshold] = /`positive: (\w+)` and `threshold: ([\d.]+)`/.exec(advice.join(" "));
  expect(valuesOf(await runOf(text, { positive, threshold: Number(threshold) }))).toMatchObject({ f1: 1, best_f1: 1 });
});

test("a column called logits gets the sigmoid, and its threshold stays a logit", async () => {
  const text = "label,logits\n1,0.2\n1,0.4\n0,0.1\n";
  const logLoss = (Math.log1p(Math.exp(-0.2)) + Math.log1p(Math.exp(-0.4)) + Math.log1p(Math.exp(0.1))) / 3;
  expectValues(valuesOf(await runOf(text)), { accuracy: 2 / 3, log_loss: logLoss });
  expectValues(valuesOf(await runOf(text, { threshold: 0.15 })), { accuracy: 1, log_loss: logLoss });
});

test("lists of logits give what their softmax gives", async () => {
  const logits = [
    [2, 0.5, -1],
    [9, 10, 3],
    [-3, -2, -2.5],
    [0, 1, 4],
    [5, 5.5, 0],
  ];
  const softmax = (row) => row.map((logit) => Math.exp(logit) / sum(row.map(Math.exp)));
  const table = (name, rows) => lines(`label,${name}`, 5, (row) => `${[0, 1, 2, 2, 0][row]},"[${rows[row]}]"`);
  expectValues(
    valuesOf(await runOf(table("logits", logits))),
    valuesOf(await runOf(table("probs", logits.map(softmax)))),
  );
});

test.each([
  ["0,1\n1,-1\n0,-1", "coded differently"],
  ["-1,0\n1,1", "coded differently"],
  ["1,0\n2,1\n3,2", "off by one"],
  ["0,0\n1,1\n-100,1", "ignore: -100"],
])("refuses the labels %j", async (rows, words) => {
  expect(await refusalOf(`y_true,y_pred\n${rows}\n`)).toContain(words);
});

test("`ignore` leaves rows out, before the task is told", async () => {
  const run = await runOf(withYaml("ignore: -100", "label,pred\n0,0.1\n1,0.9\n-100,0.9\n"));
  expect([run.count, run.metrics.roc_auc.value]).toEqual([2, 1]);
  expect((await runOf(withYaml("ignore: none", "label,pred\n0,0\n1,1\n-100,1\n"))).count).toBe(3);
});

test.each([
  ["t", "f"],
  ["Y", "N"],
])("%s is positive beside %s, though it is the commoner", async (yes, no) => {
  expect((await runOf(`y_true,y_pred\n${yes},${yes}\n${yes},${no}\n${no},${no}\n`)).positive).toBe(yes);
});

test("two Unicode spellings of an accent are one label", async () => {
  expect(valuesOf(await runOf("y_true,y_pred\ncaf\u00e9,cafe\u0301\neau,eau\n")).accuracy).toBe(1);
});

test("a label of megabytes is cut, and stays a class of its own", async () => {
  const [first, second] = ["a", "b"].map((end) => "x".repeat(1e6) + end);
  const report = await reportOf(`y_true,y_pred,y_true2\n${first},${first},1\n${second},${first},1\n`, {
    columns: { truth: "y_true" },
  });
  expect(report.runs[0].metrics.accuracy.value).toBe(0.5);
  expect(JSON.stringify(report).length + reportText(report, en).length).toBeLessThan(100_000);
});

test("a `label` that is the score at 0.5 is not taken for the truth beside another column", async () => {
  const text = lines(
    "label,probability,Churn",
    20,
    (row) => `${row % 2},${row % 2 ? 0.8 : 0.3},${Number(row % 3 > 0)}`,
  );
  expect(await refusalOf(text)).toContain("truth: Churn");
  expect(valuesOf(await runOf(text, { columns: { truth: "label" } })).accuracy).toBe(1);
});

test("probabilities with names beside numbered labels ask for `classes`, which then reads them", async () => {
  const text = "Actual,Predicted,P_Low,P_Mid,P_High\n0,0,0.7,0.2,0.1\n1,1,0.2,0.5,0.3\n2,2,0.1,0.1,0.8\n";
  expect(warningCodes(await runOf(text))).toEqual(["score-not-used"]);
  expect(valuesOf(await runOf(withYaml("classes: [Low, Mid, High]", text))).roc_auc_ovr_macro).toBe(1);
});

test("a prediction that no threshold on the scores would give gets a warning", async () => {
  const codesWith = async (predict) =>
    warningCodes(
      await runOf(
        lines("y_true,y_pred,y_score", 40, (row) => `${Number(row > 20)},${Number(predict(row))},${row / 40}`),
      ),
    );
  expect(await codesWith((row) => row % 3 > 0)).toContain("prediction-contradicts-scores");
  expect(await codesWith((row) => row > 30)).toEqual([]);
});
