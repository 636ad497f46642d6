import { expect, test } from "vitest";
import { evaluate } from "../../../src/index.ts";
import { en } from "../../../src/locales/en/index.ts";
import { summaryOf } from "../../../src/report/summary/summary.ts";
import { directionOfName } from "../../../src/tasks/benchmark/read/direction.ts";

test.each([
  ["higher", "accuracy faithfulness judge_score reward pass@1 rougeL acc_norm is_correct 评分 harmless"],
  ["higher", "no_hallucination non_toxic error_free accuracy_no_tools"],
  ["lower", "hallucination toxicity_score word_error latency_ms is_incorrect not_correct errorRate 错误"],
  [undefined, "zeta vibes refusal_score attack_success toxicity_detection_accuracy error_handling"],
])("%s is better for %s", (direction, names) => {
  for (const name of names.split(" ")) expect(directionOfName(name), name).toBe(direction);
});

/** A score that is 1 on 5% of the questions in the old run, and on 30% in the others. */
function rising(name, settings = {}, written = (isOne) => Number(isOne)) {
  const run = (ones) =>
    Array.from({ length: 200 }, (_, id) => ({ id, [name]: written(id < ones), tokens: 50 + (id % 7) }));
  return evaluate({
    task: "benchmark",
    runs: { old: run(10), mid: run(60), new: run(60) },
    columns: { outcome: name },
    ...settings,
  });
}

test.each([
  ["hallucination", {}, "worse"],
  ["hallucination", { higherIsBetter: ["hallucination"] }, "better"],
  ["hallucination", { lowerIsBetter: [] }, "worse"],
  ["zeta", { higherIsBetter: ["zeta"] }, "better"],
  ["zeta", { lowerIsBetter: ["zeta"] }, "worse"],
])("more %s with %j is %s", (name, settings, verdict) => {
  expect(rising(name, settings).decision).toMatchObject({ metric: name, verdict });
});

test("more passes are better, whatever the check is called", () => {
  expect(rising("toxicity", {}, (isOne) => (isOne ? "pass" : "fail")).decision.verdict).toBe("better");
});

test("a score of no known direction has its difference, and no verdict, rank or mistakes", () => {
  const report = rising("zeta", { gates: ["zeta <= 0.5"] });
  expect(report.decision).toMatchObject({ metric: "zeta", verdict: "unclear", withheld: "direction" });
  expect(report.comparisons.find(({ metric }) => metric === "zeta").difference.value).toBeCloseTo(0.25, 12);
  expect([report.leaderboard, report.runs[2].mistakes, report.gates[0].passed]).toEqual([undefined, undefined, true]);
  expect(JSON.stringify(summaryOf(report, en))).not.toMatch(/significant|Choose/);
});

test.each([
  [{ gates: ["zeta not worse"] }, /higherIsBetter: \[zeta\].*lowerIsBetter: \[zeta\]/],
  [{ candidate: "best" }, /higherIsBetter/],
  [{ higherIsBetter: ["zeta"], lowerIsBetter: ["zeta"] }, /under both/],
  [{ higherIsBetter: ["zeat"] }, /Did you mean "zeta"/],
])("refuses %j", (settings, message) => {
  expect(() => rising("zeta", settings)).toThrow(message);
});
