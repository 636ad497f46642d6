// Simulated logs of Inspect with several epochs. E is an epoch that ended in an error.
import { describe, expect, test } from "vitest";
import { reportsJson } from "../../../src/render/json.ts";
import { refusalOf, reportOf, runOf, valuesOf } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";
import { byRun, inspectHeader, inspectJson, inspectSample, warningText } from "./support.ts";

function logOf(questions, reducers) {
  const samples = questions.flatMap((epochs, id) =>
    [...epochs].map((value, index) =>
      inspectSample(id, value, { epoch: index + 1, ...(value === "E" && { scores: {}, error: { message: "down" } }) }),
    ),
  );
  const config = { epochs: questions[0].length, epochs_reducer: [reducers].flat() };
  return inspectJson(samples, inspectHeader("success", { config }));
}

describe.each([
  ["max", 2 / 4, 2 / 3],
  ["median", 1 / 4, 1.5 / 3],
  ["mode", 1 / 4, 2 / 3],
  ["at_least_2", 1 / 4, 1 / 3],
  ["pass_at_2", 5 / 12, 2 / 3],
  ["pass_k_2", 1 / 12, 1 / 3],
])("failed epochs under %s", (reducer, zeroed, skipped) => {
  const questions = ["CCE", "CEI", "III", "EEE"];
  const files = { "a.json": logOf(questions, reducer) };

  test("count as 0 before they are reduced", async () => {
    const report = await reportOf(files, { missing: "zero", k: [1, 3] });
    expectValues(valuesOf(report.runs[0]), { match: zeroed, match_mean: 1 / 4, "pass@1": 1 / 4, "pass@3": 1 / 2 });
    expect(report.facts).toContainEqual({ name: "Attempts per question", value: "3" });
    expect(warningText(report)).toMatch(/^5 attempts without a score count as 0/);
  });

  test("are left out by `missing: skip` and by `ignore`", async () => {
    const marked = {
      "a.json": logOf(
        questions.map((own) => own.replaceAll("E", "X")),
        reducer,
      ),
    };
    for (const run of [await runOf(files, { missing: "skip" }), await runOf(marked, { ignore: "X" })])
      expectValues(valuesOf(run), { match: skipped, match_mean: 1 / 2, "pass@1": 1 / 2 });
  });

  test("need `missing` for the reduced score alone, which gives no pass@1", async () => {
    const columns = { outcome: "match" };
    expect(await refusalOf(files, { columns })).toMatch(/missing: zero/);
    expect(valuesOf(await runOf(files, { columns, missing: "zero" }))).toEqual({ match: expect.closeTo(zeroed, 12) });
  });
});

describe("runs with 2 and with 4 epochs", () => {
  const [few, many] = [(id) => (id % 2 ? "CC" : "II"), () => "CIII"].map((epochs) =>
    Array.from({ length: 40 }, (_, id) => epochs(id)),
  );
  const compared = (reducers) =>
    reportOf({
      "report.yaml": "runs: {a: a.json, b: b.json}",
      "a.json": logOf(few, reducers),
      "b.json": logOf(many, reducers),
    });

  test.each(["max", "at_least_1", "mode", "median", ["mean", "max"]])("get no verdict on %s", async (reducers) => {
    const report = await compared(reducers);
    const reducer = [reducers].flat().at(-1);
    expect(byRun(report, `match_${reducer}_of_2`)).toEqual({ a: 0.5 });
    expect(report.comparisons.filter(({ metric }) => metric.includes(reducer))).toEqual([]);
    expect([byRun(report, "match"), report.decision.verdict]).toEqual([{ a: 0.5, b: 0.25 }, "worse"]);
    expect(warningText(report)).toMatch(/number of epochs, so there is no verdict/);
  });

  test("are compared on pass@2, which both estimate", async () => {
    const report = await compared("pass_at_2");
    expect([byRun(report, "match"), warningText(report)]).toEqual([{ a: 0.5, b: 0.5 }, ""]);
  });

  test.each([
    ["max", many, false],
    ["mean", few, false],
    ["max", few, true],
  ])("are held against a stored best of 2 only if they are one (%#)", async (reducer, questions, passed) => {
    const { gates } = await reportOf({
      "report.yaml": "runs: {old: old.json, b: b.json}\ngates: [match not worse]",
      "old.json": reportsJson([await reportOf({ "a.json": logOf(few, "max") })]),
      "b.json": logOf(questions, reducer),
    });
    expect(gates[0].passed).toBe(passed);
  });
});

test("yes and no count beside grades", async () => {
  const samples = ["yes", "Yes", "P", "no"].map((value, id) => inspectSample(id, value));
  expect(valuesOf(await runOf({ "a.json": inspectJson(samples) })).match).toBe(0.625);
});
