import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { taskIds } from "../../src/tasks/registry.ts";
import { reportOf } from "../support/files.ts";
import { answers, simulatedReport, simulatedUnits } from "./simulated-reports.ts";

const copies = (count, row) => Array.from({ length: count }, () => row);

function expectAgreement({ comparisons }) {
  expect(comparisons.length).toBeGreaterThan(0);
  for (const { metric, test, pValue, difference, lift } of comparisons) {
    for (const interval of [difference.interval, lift?.interval].filter(Boolean)) {
      const about = `${metric} by ${test}: p = ${pValue}, ${interval}`;
      expect(interval[0] > 0 || interval[1] < 0, about).toBe(pValue !== null && pValue < 0.05);
    }
    const { value, interval: [low, high] = [value, value] } = difference;
    expect(low <= value + 1e-12 && value - 1e-12 <= high, `${metric}: ${value} in ${low}, ${high}`).toBe(true);
  }
}

const questions = (pairs, column = "correct") => ({
  task: "benchmark",
  runs: Object.fromEntries(
    ["old", "new"].map((run, side) => [run, pairs.map((pair, id) => ({ id, [column]: pair[side] }))]),
  ),
});

test("seven fixed and one broken of ten questions is not significant, and its interval holds 0", () => {
  const { comparisons, verdicts } = evaluate(questions([...copies(7, [0, 1]), [1, 0], [1, 1], [0, 0]]));
  expect(comparisons[0].pValue).toBeCloseTo(18 / 256, 12);
  expect(verdicts[0]).toMatch(/\+60\spp \(95% interval −5\spp to \+93\spp\). That is not significant/);
});

test("the interval of a paired share excludes 0 exactly when McNemar's test is significant", () => {
  const count = fc.nat(14);
  fc.assert(
    fc.property(count, count, fc.integer({ min: 2, max: 40 }), (fixed, broken, same) =>
      expectAgreement(
        evaluate(questions([...copies(fixed, [0, 1]), ...copies(broken, [1, 0]), ...copies(same, [1, 1])])),
      ),
    ),
    { numRuns: 200 },
  );
});

test("so do the intervals of mean scores, also where all move alike or lie near a bound", () => {
  const score = fc.constantFrom(0.25, 0.5, 0.75, 1);
  const alike = fc.integer({ min: 2, max: 12 }).map((count) => copies(count, [0.25, 0.75]));
  fc.assert(
    fc.property(fc.oneof(alike, fc.array(fc.tuple(score, score), { minLength: 1, maxLength: 30 })), (pairs) =>
      expectAgreement(evaluate(questions([[0.25, 0.75], ...pairs], "score"))),
    ),
    { numRuns: 200 },
  );
});

test("so do those of two arms' difference and lift", () => {
  const arm = fc.record({ clicks: fc.nat(20), others: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.constant(900)) });
  fc.assert(
    fc.property(arm, arm, (...arms) => {
      const [control, next] = arms.map(({ clicks, others }) => [{ clicks, impressions: clicks + others }]);
      expectAgreement(evaluate({ task: "experiment", runs: { control, next } }));
    }),
    { numRuns: 300 },
  );
});

test("so do those of amounts, by Welch's test", () => {
  const arm = fc.array(fc.nat(9), { minLength: 3, maxLength: 12 });
  fc.assert(
    fc.property(arm, arm, fc.nat(8), (first, second, gain) => {
      const runs = { control: { spend: first }, next: { spend: second.map((amount) => amount + gain) } };
      expectAgreement(evaluate({ task: "experiment", columns: { value: "spend" }, runs }));
    }),
    { numRuns: 300 },
  );
});

test.each(taskIds())("so does every interval of a %s report", async (task) => {
  for (const count of [8, 14, 24, 40]) {
    const units = simulatedUnits(count);
    expectAgreement(
      await reportOf(simulatedReport(task, units, { old: answers(units, 0.65), new: answers(units, 1) })),
    );
  }
});

test("where Holm's correction alone keeps a difference from being significant, the verdict and the gate say so", () => {
  const { runs, task } = questions([...copies(6, [0, 1]), ...copies(20, [1, 1])]);
  const settings = { candidate: "new", gates: ["correct better"] };
  const report = evaluate({ task, runs: { old: runs.old, copy: runs.old, new: runs.new }, ...settings });
  expect(report.verdicts[0]).toContain("not significant after correcting for 2 comparisons");
  expect(report.gates[0].finding).toContain("not significant after correcting for the number of runs");
  const arm = (clicks) => [{ clicks, impressions: 1000 }];
  const { verdicts } = evaluate({ task: "experiment", runs: { control: arm(100), b: arm(100), c: arm(130) } });
  expect(verdicts[0]).toContain("After correcting for the number of arms");
});
