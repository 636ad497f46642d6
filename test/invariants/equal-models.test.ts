// A quick, seeded part of `npm run simulate -- winners`. With so few trials it catches a broken test, not one that is a little off.
import { describe, expect, test } from "vitest";
import { CONTESTS, verdictsIn } from "../../scripts/simulate/winners.mjs";
import { taskIds } from "../../src/tasks/registry.ts";

describe.each(taskIds())("%s", (task) => {
  test.each([
    ["even", 0],
    ["skewed", 1],
  ])("on %s data, equal models seldom get a verdict, and a far better one does", (_, place) => {
    const contest = CONTESTS[task]?.[place];
    expect(contest, `Add ${task} to CONTESTS in scripts/simulate/winners.mjs.`).toBeDefined();
    const { better, worse, untested } = verdictsIn(contest, task === "detection" ? 40 : 100, 0);
    expect(untested).toBe(0);
    expect(better + worse).toBeLessThanOrEqual(0.125);
    expect(verdictsIn(contest, 10, task === "forecast" ? 1 : 2.5).better).toBeGreaterThanOrEqual(0.4);
  });
});
