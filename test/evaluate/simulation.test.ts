// A quick, seeded part of `npm run simulate`. With so few trials the bounds are wide, and catch a method that is broken.
import { expect, test } from "vitest";
import { DESIGNS, simulateDesign } from "../../scripts/simulate/designs.mjs";
import { SCENARIOS, simulateScenario } from "../../scripts/simulate/scenarios.mjs";

test.each(["patients", "seeds", "folds"])("with %s, intervals cover and equal models seldom differ", (name) => {
  const { population } = DESIGNS[name];
  for (const { id, covers = 1, falseWinners } of simulateDesign(
    { ...DESIGNS[name], population: population && population / 4 },
    120,
  )) {
    expect(covers, id).toBeGreaterThan(0.88);
    expect(falseWinners, id).toBeLessThan(0.11);
  }
});

test.each([
  ["rare", ["roc_auc", "average_precision"]],
  ["calibrated", ["ece"]],
  ["zipf", ["f1_macro", "balanced_accuracy"]],
  ["money", ["lost", "caught"]],
  ["easyQuestions", ["pass@5"]],
])("on %s data, the intervals of %j cover", (name, metrics) => {
  for (const { id, covers } of simulateScenario({ population: 60_000, ...SCENARIOS[name], metrics }, 200))
    expect(covers, id).toBeGreaterThan(0.9);
});

test.each(Object.keys(SCENARIOS))("the scenario %s has a test for each of its metrics", (name) => {
  const results = simulateScenario({ ...SCENARIOS[name], population: 3000 }, 2);
  expect(results.filter(({ test }) => test).map(({ id }) => id)).toEqual(SCENARIOS[name].metrics);
});
