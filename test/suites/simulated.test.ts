import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { en } from "../../src/locales/en/index.ts";
import { commentMarkdown } from "../../src/render/summary-markdown.ts";
import { seededRandom } from "../../src/stats/random.ts";

/** Two models that pass each data set at the same rate, but for `gain`. They answer alike four times in five. */
function simulated(random, sizes, rates, gain = 0) {
  const [base, tuned] = [[], []];
  for (const [dataset, size] of sizes.entries()) {
    for (let id = 0; id < size; id++) {
      const passed = Number(random() < rates[dataset]);
      const again = random() < 0.2 ? Number(random() < rates[dataset] + 5 * gain) : passed;
      base.push({ dataset: `set-${dataset}`, id, correct: passed });
      tuned.push({ dataset: `set-${dataset}`, id, correct: again });
    }
  }
  return evaluate({ task: "benchmark", runs: { base, tuned }, columns: { dataset: "dataset" } });
}

const TRIALS = 200;
const shareOf = (isCounted) => Array.from({ length: TRIALS }, isCounted).filter(Boolean).length / TRIALS;

test("on data sets of uneven size the interval covers, and equal models rarely get a winner", () => {
  const random = seededRandom(1);
  const reports = Array.from({ length: TRIALS }, () => simulated(random, [20, 60, 200], [0.3, 0.9, 0.6]));
  const covers = ({ interval: [low, high] }) => low <= 0.6 && 0.6 <= high;
  expect(shareOf((_, trial) => covers(reports[trial].runs[0].metrics.average))).toBeGreaterThan(0.92);
  expect(shareOf((_, trial) => reports[trial].decision.verdict !== "unclear")).toBeLessThan(0.07);
});

test("a gain that no single data set shows is found over all of them, and sixty fit a comment", () => {
  const report = simulated(seededRandom(2), Array(60).fill(100), Array(60).fill(0.5), 0.02);
  expect(report.decision.verdict).toBe("better");
  expect(report.datasets.filter(({ change }) => change.verdict !== "unclear")).toEqual([]);
  const comment = commentMarkdown([report], en);
  expect([comment.match(/^\| set-\d+ /gm).length, comment.length < 20_000]).toEqual([60, true]);
});
