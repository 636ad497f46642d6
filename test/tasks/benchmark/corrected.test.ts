import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { JUDGES, simulateJudge } from "../../../scripts/simulate/judges.mjs";
import { evaluate } from "../../../src/index.ts";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";
import { harnessLine, jsonLines } from "./support.ts";

const YAML = "runs: {model: run.csv}\ncolumns: {outcome: grade, human: expert}\n";
const csv = (size, cellsOf, header = "question_id,grade,expert") =>
  [header, ...Array.from({ length: size }, (_, row) => [row, ...cellsOf(row)].join())].join("\n");
const project = (file, more = "") => ({ "report.yaml": YAML + more, "run.csv": file });
/** Of every ten answers, people pass five and the judge seven. */
const lenient = (scored) => (row) => [Number(row % 10 < 7), row < scored ? Number(row % 10 < 5) : ""];

const { cases } = JSON.parse(readFileSync(new URL("../../oracle/judges.json", import.meta.url), "utf8"));
test.each(cases.filter(({ interval }) => interval))(
  "$name has about ppi_py's interval",
  async ({ files, interval }) => {
    const [low, high] = (await runOf(files)).metrics.corrected.interval;
    const ratio = (high - low) / (interval[1] - interval[0]);
    expect(ratio).toBeGreaterThan(0.99);
    expect(ratio).toBeLessThan(1.08);
  },
);

test("says how good the judge is, and on what the score rests", async () => {
  const report = await reportOf(project(csv(1000, lenient(100))));
  expect(report.primary).toBe("corrected");
  const values = valuesOf(report.runs[0]);
  expectValues(values, { corrected: 0.5, human_only: 0.5, grade: 0.7, judge_agreement: 0.8, judge_bias: 0.2 });
  // With λ = 0.643, the variance is 0.1439 / 100 + 0.0868 / 900 + 2 (λ / 100)², and people's own is 0.25 a label.
  expect(values.labels_saved).toBeCloseTo(0.25 / 0.001618 - 100, 1);
  expect(report.findings.map(({ text }) => text).join()).toMatch(/lenient.*saved \d+ labels.*drawn at random/);
});

test("runs are compared, and gated, on what people would say", async () => {
  const flattered = (row) => [Number(row % 10 < 9), row < 200 ? Number(row % 10 < 3) : ""];
  const { decision, gates, comparisons } = await reportOf({
    "report.yaml": `${YAML.replace("model: run.csv", "old: a.csv, new: b.csv")}gates: [corrected not worse]`,
    "a.csv": csv(1000, lenient(200)),
    "b.csv": csv(1000, flattered),
  });
  expect(decision).toMatchObject({ metric: "corrected", verdict: "worse" });
  expect(gates[0].passed).toBe(false);
  expect(comparisons.map(({ metric }) => metric)).not.toContain("judge_agreement");
});

test("a perfect score is only as sure as the questions that people saw", async () => {
  const { corrected } = (await runOf(project(csv(5000, (row) => [1, row < 30 ? 1 : ""])))).metrics;
  expectValues(corrected.interval, [30 / (30 + 1.959964 ** 2), 1], 1e-6);
});

test("where people scored every question, it is their mean", async () => {
  expectValues(valuesOf(await runOf(project(csv(40, lenient(40))))), { corrected: 0.5, labels_saved: 0 });
});

test("with several attempts, the judge is held against people on the attempts that they saw", async () => {
  const rows = Array.from({ length: 60 }, (_, id) => [`${id},${id % 2},${id < 30 ? id % 2 : ""}`, `${id},1,`]);
  const run = await runOf(project(["question_id,grade,expert", ...rows.flat()].join("\n")));
  expectValues(valuesOf(run), { corrected: 0.5, judge_agreement: 1, judge_bias: 0, grade: 0.75 });
});

test("a slice with too few people's scores has no corrected score", async () => {
  const file = csv(
    400,
    (row) => [...lenient(50)(row), row % 100 < 10 ? "rare" : "usual"],
    "question_id,grade,expert,topic",
  );
  const { slices } = await runOf(project(file, "slices: [topic]"));
  const [rare, usual] = ["rare", "usual"].map((label) => slices.find((own) => own.label === label).metrics.corrected);
  expect(rare).toEqual({ value: null, reason: "people scored fewer than 20 of these questions" });
  expect(usual.value).toBeCloseTo(0.5, 12);
});

test("people's scores of a few whole clusters count as that few", async () => {
  const cellsOf = (size) => (row) => [1, row < 40 ? Number(row < 20) : "", Math.floor(row / size)];
  const [many, one] = await Promise.all(
    [10, 40].map((size) =>
      runOf({
        "report.yaml": YAML.replace("human:", "cluster: passage, human:"),
        "run.csv": csv(1000, cellsOf(size), "question_id,grade,expert,passage"),
      }),
    ),
  );
  // Two passages passed and two failed. With t on 99 degrees of freedom, the interval would start above 0.13.
  expect(many.metrics.corrected.interval[0]).toBeLessThan(0.1);
  expect(one.metrics.corrected.interval).toBeUndefined();
});

test("a judge on another scale has no agreement and no bias", async () => {
  const { metrics } = await runOf(project(csv(200, (row) => [1 + (row % 10), row < 50 ? Number(row % 10 > 4) : ""])));
  expect(metrics.corrected.value).toBeCloseTo(0.5, 12);
  expect(Object.keys(metrics).filter((id) => id.startsWith("judge_"))).toEqual(["judge_correlation"]);
});

test("people who checked only the judge's failures give no verdict", async () => {
  const file = csv(300, (row) => [Number(row % 10 < 7), row % 10 < 7 ? "" : row % 2]);
  const report = await reportOf(project(file, "gates: [corrected >= 0.1]"));
  expect(report.warnings).toMatchObject([{ code: "human-not-random", voids: ["model"] }]);
  expect(report.gates[0].passed).toBe(false);
});

test.each(["human: expert", "outcome: acc, human: expert"])(
  "a log's score can be people's, by {%s}",
  async (columns) => {
    const lines = Array.from({ length: 100 }, (_, id) =>
      harnessLine(id, { acc: Number(id % 10 < 7), ...(id < 40 && { expert: Number(id % 10 < 5) }) }),
    );
    const run = await runOf({
      "report.yaml": `runs: {a: s.jsonl}\ncolumns: {${columns}}`,
      "s.jsonl": jsonLines(lines),
    });
    expectValues(valuesOf(run), { corrected: 0.5, acc: 0.7, judge_agreement: 0.8 });
  },
);

test("the library takes people's scores with gaps", () => {
  const cells = Array.from({ length: 200 }, (_, row) => lenient(50)(row));
  const model = { grade: cells.map(([grade]) => grade), expert: cells.map(([, own]) => (own === "" ? null : own)) };
  const { runs } = evaluate({ task: "benchmark", runs: { model }, columns: { outcome: "grade", human: "expert" } });
  expect(runs[0].metrics.corrected.value).toBeCloseTo(0.5, 12);
});

describe("a bare file", () => {
  const header = "question_id,judge_score,human_score";

  test("is corrected where people scored a part", async () => {
    expect(await reportOf(csv(200, lenient(50), header))).toMatchObject({ task: "benchmark", primary: "corrected" });
  });

  test.each([
    [5, {}, ["too-few-human-scores"]],
    [50, { "report.yaml": "runs: {a: run.csv}\ncolumns: {human: none}" }, []],
  ])("goes by the judge with %i people's scores and %o", async (scored, files, codes) => {
    const report = await reportOf({ "run.csv": csv(200, lenient(scored), header), ...files });
    expect(report.primary).toBe("judge_score");
    expect(warningCodes(report.runs[0])).toEqual(codes);
  });
});

test.each([
  [
    "too few people's scores",
    csv(200, lenient(7)),
    /run\.csv, line 2.*"expert" has people's scores for 7 of the 200 questions.*20 or more/s,
  ],
  ["none", csv(200, lenient(0)), /run\.csv.*for 0 of the 200 questions/s],
  [
    "a word that is no score",
    csv(200, (row) => (row === 3 ? [1, "unsure"] : lenient(50)(row))),
    /line 5.*"unsure", which is not a score/s,
  ],
  [
    "scores that run against the judge's",
    csv(200, (row) => [row % 2, row < 50 ? 1 - (row % 2) : ""]),
    /fall as the judge's.*lowerIsBetter: \[expert\]/s,
  ],
])("refuses %s", async (_, file, message) => {
  expect(await refusalOf(project(file))).toMatch(message);
});

test("people's scores may have a direction of their own", async () => {
  const file = csv(200, (row) => [row % 2, row < 50 ? 1 - (row % 2) : ""]);
  const { definitions } = await reportOf(project(file, "lowerIsBetter: [expert]"));
  expect(definitions.find(({ id }) => id === "corrected").better).toBe("lower");
});

// A quick, seeded part of `npm run simulate -- judges`.
test.each(["a lenient judge, 50 scored", "a judge that seldom errs, 30 scored"])(
  "%s is covered, and seldom wins",
  (name) => {
    const [{ covers, falseWinners }] = simulateJudge(JUDGES[name], 100);
    expect(covers).toBeGreaterThanOrEqual(0.9);
    expect(falseWinners).toBeLessThanOrEqual(0.1);
  },
);

describe("the share that people scored in each slice", () => {
  // The judge's mean is the same in every topic, so only the shares can tell.
  const reportWith = (isScored, topicOf, more = "") => {
    const cellsOf = (row) => [row % 2, isScored(row) ? row % 2 : "", topicOf(row), Math.floor(row / 30)];
    const file = csv(1200, cellsOf, "question_id,grade,expert,topic,batch");
    return reportOf({
      "report.yaml": `${YAML.replace("expert", `expert${more}`)}slices: [topic]\ngates: [corrected >= 0.1]`,
      "run.csv": file,
    });
  };
  const halves = (row) => (row < 600 ? "easy" : "hard");

  test.each([
    ["only easy questions", (row) => row < 200, halves, false],
    ["all but some hard ones", (row) => row < 1140, halves, false],
    ["half of many small topics", (row) => row % 40 < 8, (row) => `t${Math.floor(row / 20)}`, false],
    ["as much of each", (row) => row % 10 < 2, halves, true],
    ["a column that only scored questions have", (row) => row < 200, (row) => (row < 200 ? "ann" : ""), true],
  ])("%s", async (_, isScored, topicOf, passes) => {
    const { warnings, gates } = await reportWith(isScored, topicOf);
    expect([warnings.some(({ code }) => code === "human-not-random"), gates[0].passed]).toEqual([!passes, passes]);
  });

  test("a few whole clusters may all fall into one slice by chance", async () => {
    const { gates } = await reportWith((row) => row < 150, halves, ", cluster: batch");
    expect(gates[0].passed).toBe(true);
  });

  test("a log's subtasks are checked unasked", async () => {
    const log = (scored) =>
      jsonLines(
        Array.from({ length: 200 }, (_, id) =>
          harnessLine(id, { acc: id % 2, ...(id < scored && { expert: id % 2 }) }),
        ),
      );
    const { warnings } = await reportOf({
      "report.yaml": "runs: {model: logs}\ncolumns: {human: expert}",
      "logs/results_2026-01-10T00-00-00.json": JSON.stringify({
        results: Object.fromEntries(["mmlu", "mmlu_law", "mmlu_math"].map((name) => [name, { "acc,none": 0.5 }])),
        group_subtasks: { mmlu: ["mmlu_law", "mmlu_math"] },
      }),
      "logs/samples_mmlu_law_2026-01-10T00-00-00.jsonl": log(100),
      "logs/samples_mmlu_math_2026-01-10T00-00-00.jsonl": log(4),
    });
    expect(warnings.map(({ code }) => code)).toContain("human-not-random");
  });
});
