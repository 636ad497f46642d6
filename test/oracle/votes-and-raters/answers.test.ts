import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { reportOf, runOf, valuesOf } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

// Written by scripts/oracle/votes-and-raters.py.
const { reference, votes, raters } = JSON.parse(readFileSync(new URL("answers.json", import.meta.url), "utf8"));
const onScale = (table, scale) => ({ "report.yaml": `runs: {m: m.csv}\nscale: ${scale}`, "m.csv": table });

describe(`agrees with ${reference}`, () => {
  test.each(votes)("$name", async ({ table, models }) => {
    const { runs, comparisons } = await reportOf({ "report.yaml": "runs: {v: v.csv}\nbaseline: m0", "v.csv": table });
    expect(runs.map(({ id }) => id).sort()).toEqual(Object.keys(models));
    // The reference has no correction for leverage, which adds a little.
    const expectError = (own, plain) => {
      expect(own / plain).toBeGreaterThan(0.995);
      expect(own / plain).toBeLessThan(1.025);
    };
    for (const run of runs) {
      const { error, errorAgainstFirst, ...values } = models[run.id];
      expectValues(valuesOf(run), values);
      expectError(run.metrics.rating.standardError, error);
      const against = comparisons.find((own) => own.run === run.id && own.metric === "rating");
      if (run.id !== "m0") expectError(against.standardError, errorAgainstFirst);
    }
  });

  test.each(raters)("$name", async ({ table, scale, metrics, pairs }) => {
    const run = await runOf(onScale(table, scale));
    expectValues(valuesOf(run), metrics);
    expect(run.pairs.map(({ label }) => label)).toEqual(Object.keys(pairs));
    expectValues(Object.fromEntries(run.pairs.map((pair) => [pair.label, pair.metrics.cohen_kappa.value])), pairs);
  });
});

test.each([
  ["nominal", 0.743],
  ["ordinal", 0.815],
  ["interval", 0.849],
])("Krippendorff's own example of four observers gives his %s alpha", async (scale, alpha) => {
  const items = ["11.1", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", ".555", "..11", ".3.."];
  const rows = items.map((item) => [...item].join().replaceAll(".", ""));
  const run = await runOf(onScale(["rater1,rater2,rater3,rater4", ...rows].join("\n"), scale));
  expect(run.metrics.krippendorff_alpha.value).toBeCloseTo(alpha, 3);
  expect([run.count, run.terms.ratings]).toEqual([11, 40]);
});
