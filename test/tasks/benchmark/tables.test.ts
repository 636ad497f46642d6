import { expect, test } from "vitest";
import { evaluate } from "../../../src/index.ts";
import { en } from "../../../src/locales/en/index.ts";
import { panelOf } from "../../../src/tasks/registry.ts";
import { builtRun, tableOf } from "../../live/support.ts";
import { reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

const figureOf = ({ sections }, id) => sections.flatMap(({ figures }) => figures).find((figure) => figure.id === id);

test.each([
  ["correct\n1\n0\n1\n1", "correct"],
  ["task_id,completion,passed\na,x,True\nb,y,False\nc,z,True\nd,w,True", "passed"],
  ["id,target,output,is_correct,latency\n1,4,four,yes,0.5\n2,5,six,no,0.7\n3,6,6,yes,0.1\n4,7,7,yes,0.2", "is_correct"],
  ["id,success\n1,PASS\n2,FAIL\n3,PASS\n4,PASS", "success"],
  ["id,correct\n1,C\n2,P\n3,P\n4,C", "correct"],
  ["题号,是否正确\n1,是\n2,否\n3,是\n4,是", "是否正确"],
  ["target,prediction,correct\n12,It is 12,1\n7,It is 8,0\n1,It is 1,1\n2,It is 2,1", "correct"],
  ["correct,count\n1,75\n0,25", "correct"],
])("%j is a benchmark", async (table, id) => {
  const { task, primary, runs } = await reportOf(table);
  expect([task, primary, runs[0].metrics[id].value]).toEqual(["benchmark", id, 0.75]);
});

test.each([
  ["y_true,y_pred,correct\n1,1,1\n0,1,0\n0,0,1", "classification"],
  ["label,prob,correct\n1,0.9,1\n0,0.8,0\n0,0.1,1", "classification"],
  ["actual,predicted,pass\n1.5,1.4,1\n2.5,2.9,0", "regression"],
  [",pass,fail\npass,1,0\nfail,1,1", "classification"],
  ["reference,hypothesis,correct\nthe cat sat,a cat sat,0\nit rains,it rains now,1", "text"],
  ["group,clicks,success\na,1,1\nb,0,0\na,0,1\nb,1,1", "experiment"],
])("%j stays %s", async (table, task) => {
  const report = await reportOf(table, table.startsWith(",") ? { matrix: "rows-actual" } : {});
  expect(report.task).toBe(task);
});

test("question_id groups attempts, where id numbers the rows", async () => {
  const run = await runOf("id,question_id,correct\n1,a,1\n2,a,1\n3,a,1\n4,b,0");
  expect([run.count, run.metrics.correct.value]).toEqual([2, 0.5]);
});

test("a column of models makes runs, not attempts", async () => {
  const table = "model,id,correct\na,1,1\na,2,0\nb,2,1\nb,1,1";
  expect((await reportOf(table)).runs.map(({ id, metrics }) => [id, metrics.correct.value])).toEqual([
    ["a", 0.5],
    ["b", 1],
  ]);
  expect((await reportOf(table, { columns: { run: "none" } })).runs).toHaveLength(1);
});

test("`missing: skip` leaves out the attempt, and a question that has no other", async () => {
  const run = await runOf("id,correct\na,1\na,\nb,\nc,0", { missing: "skip" });
  expect([run.count, run.metrics.correct.value]).toEqual([2, 0.5]);
  expect(run.warnings[0].message).toMatch(/^2 attempts .* 1 whole question\./);
});

test("a k that some question has no attempts for gets a warning", async () => {
  const report = await reportOf("id,correct\na,1\na,0\na,0\nb,1\nb,1", { k: [2, 3] });
  expect(Object.keys(report.runs[0].metrics)).toEqual(["correct", "pass@2", "pass^2"]);
  expect(warningCodes(report)).toEqual(["too-few-attempts"]);
});

test("any name can be a score, and be gated", async () => {
  const { gates } = await reportOf("id,评分 (1-5)\n1,4\n2,5", {
    columns: { outcome: "评分 (1-5)" },
    gates: ["评分_1-5 >= 4.5"],
  });
  expect(gates[0].passed).toBe(true);
});

test("runs are set against each other question by question, and by what they use", () => {
  const report = evaluate({
    task: "benchmark",
    show: ["question"],
    runs: {
      a: { id: [1, 2, 3, 4, 5], question: [..."vwxyz"], correct: [1, 1, 0, 0, 0], cost: [1, 1, 1, 1, 1] },
      b: { id: [5, 4, 3, 2, 1], question: [..."zyxwv"], correct: [0, 1, 1, 0, 1], cost: [2, 2, 2, 2, 7] },
    },
  });
  const { categories, series } = figureOf(report, "question-by-question");
  expect(series[0].bars.map(({ value }, bar) => [categories[bar], value])).toEqual([
    ["Both pass", 1],
    ["Only b", 2],
    ["Only a", 1],
    ["Both fail", 1],
  ]);
  expect(figureOf(report, "unsolved").rows).toEqual([["5", "z"]]);
  expect(figureOf(report, "runs-by-cost").marks.map(({ at }) => at)).toEqual([
    [1, 0.4],
    [3, 0.6],
  ]);
  expect(figureOf(report.runs[1], "score-by-cost").series[0].points).toEqual([
    [2, 0.5],
    [7, 1],
  ]);
});

test("each k of the slider gives what a report with that k does", async () => {
  const table = tableOf("id,passed", 60, (random, row) => `${row % 10},${Number(random() < 0.5)}`);
  const [live] = JSON.parse(JSON.stringify((await builtRun(table)).live));
  const { controls, view } = panelOf("benchmark", live, en);
  expect(controls[0].values).toEqual([..."123456"]);
  const reported = valuesOf(await builtRun(table, "k: [1, 2, 3, 4, 5, 6]"));
  for (const place of controls[0].values.keys()) expectValues(reported, valuesOf(view([place]).scorecard));
});

test("a column of repeats changes nothing, since they are attempts already", async () => {
  const table = "id,seed,correct\na,1,1\nb,1,0\nc,1,1\na,2,0\nb,2,0\nc,2,1";
  expect((await runOf(table, { columns: { repeat: "seed" } })).metrics).toEqual((await runOf(table)).metrics);
});

test("pass@1 and pass^1 are not named again beside the score that they equal", () => {
  const run = (passes) => ({ correct: Array.from({ length: 40 }, (_, question) => Number(question < passes)) });
  const { verdicts, sections } = evaluate({ task: "benchmark", runs: { old: run(30), new: run(10) } });
  expect(verdicts).toEqual([expect.stringContaining("lower pass rate")]);
  expect(figureOf({ sections }, "unsolved").rows[0]).toEqual(["row 31"]);
});

test("a run that lost some failed attempts is incomplete", () => {
  const old = Array.from({ length: 120 }, (_, row) => ({ id: row % 40, correct: Number(row < 80 || row % 2 > 0) }));
  const gatesWith = (settings) =>
    evaluate({
      task: "benchmark",
      runs: { old, new: old.filter(({ correct }) => correct) },
      gates: ["correct better"],
      ...settings,
    }).gates;
  expect([gatesWith()[0].passed, gatesWith({ missing: "skip" })[0].passed]).toEqual([false, true]);
});
