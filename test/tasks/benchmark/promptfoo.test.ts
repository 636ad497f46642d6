// Simulated results of promptfoo. Its real output is in logs.test.ts.
import { describe, expect, test } from "vitest";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";
import { jsonLines, warningText } from "./support.ts";

const result = (word, success, more = {}) => ({
  provider: { id: "echo" },
  promptIdx: 0,
  testCase: { vars: { word }, assert: [{ type: "contains", value: "a" }] },
  response: { output: word },
  success,
  score: Number(success),
  ...more,
});
const numbered = (results) => results.map((own, testIdx) => ({ testIdx, ...own }));
const fileOf = (results, metrics, more) => ({
  "r.json": JSON.stringify({ evalId: "e", results: { results: numbered(results), prompts: [{ metrics }] }, ...more }),
});
const graded = (components, more) => ({ gradingResult: { componentResults: components, ...more } });

test("tests that look the same are told apart by their position", async () => {
  const results = [...[true, true, true].map((own) => result("[REDACTED]", own)), result("b", false)];
  const twice = results.flatMap((own) => [own, own]);
  const hidden = results.map(({ success }) => result("[REDACTED]", success));
  for (const files of [
    fileOf(results),
    fileOf(twice),
    fileOf(hidden),
    fileOf(
      hidden.flatMap((own) => [own, own]),
      {},
      { runtimeOptions: { repeat: 2 } },
    ),
    fileOf([...hidden, ...hidden].map((own, index) => ({ ...own, repeatGroupId: `test-0-vars-${index % 4}` }))),
    { "r.jsonl": jsonLines(numbered(twice).reverse()) },
  ]) {
    const run = await runOf(files);
    expect([run.count, run.metrics.success.value]).toEqual([4, 0.75]);
  }
});

test("a repeat from the cache is no attempt, unless each repeat was cached apart", async () => {
  const repeats = (more) =>
    ["a", "b"].flatMap((word) =>
      [false, true].map((cached) => result(word, word === "a", { response: { output: word, cached }, ...more(word) })),
    );
  const copied = await runOf(fileOf(repeats(() => ({}))), { k: [1, 2] });
  expect([copied.metrics.success.value, copied.metrics["pass@2"], warningCodes(copied)]).toEqual([
    0.5,
    undefined,
    ["cached-repeats"],
  ]);
  expect(valuesOf(await runOf(fileOf(repeats((repeatGroupId) => ({ repeatGroupId }))), { k: [2] }))["pass@2"]).toBe(
    0.5,
  );
});

test.each([
  ["with weights", 1, { namedScoreWeights: { quality: 3 } }],
  ["as sums", 3, {}],
])("named scores %s count each assertion", async (_, quality, weights) => {
  const check = { assertion: { metric: "quality" } };
  const results = [
    result("a", true, { namedScores: { quality }, ...graded([check, check, check], weights) }),
    result("b", false, { namedScores: { quality: 0 }, ...graded([check]) }),
  ];
  const report = await reportOf(fileOf(results, { namedScores: { quality: 3, precision: 0.4 } }));
  expectValues(valuesOf(report.runs[0]), { quality: 0.75, success: 0.5 });
  expect(warningText(report)).toMatch(/also states 0\.4\d* as "precision"/);
});

test("an assertion without weight only counts, and gives no direction", async () => {
  const counted = result("a", true, {
    namedScores: { fp: 1 },
    ...graded([{ assertion: { metric: "fp", weight: 0 } }]),
  });
  expect((await reportOf(fileOf([counted]))).definitions.find(({ id }) => id === "fp").better).toBe("neither");
});

test.each([
  ["is marked", { reason: "down", metadata: { graderError: true } }],
  ["only gives its error", { reason: "API call error: 429" }],
])("a grader's outage that %s is not the model's failure", async (_, outage) => {
  const checks = (judge) =>
    graded([{ ...judge, assertion: { type: "llm-rubric", metric: "tone" } }, { assertion: { metric: "short" } }]);
  const files = fileOf([
    result("a", true, { namedScores: { tone: 1, short: 1 }, ...checks({ pass: true }) }),
    result("b", false, { namedScores: { tone: 0, short: 0 }, ...checks({ pass: false, ...outage }) }),
  ]);
  expect(await refusalOf(files)).toMatch(/result 2: .*its grader failed.*missing: skip/s);
  expectValues(valuesOf(await runOf(files, { missing: "skip" })), { success: 1, tone: 1, short: 0.5 });
});

test("a file with fewer results than it states passes no gate", async () => {
  const files = fileOf([result("a", true)], { testPassCount: 1, testFailCount: 4 });
  expect((await reportOf(files, { gates: ["success >= 0.9"] })).gates[0].passed).toBe(false);
});

describe("a set of assertions", () => {
  const right = { type: "contains", metric: "Right" };
  // Version 0.120 lists the members again after their set, without their assertions.
  const inSet = (members, sum, set = {}) =>
    result("a", false, {
      testCase: { assert: [{ type: "assert-set", assert: members.map(({ assertion }) => assertion), ...set }] },
      namedScores: { Right: sum },
      ...graded([{ componentResults: members }, ...members.map(({ assertion, ...rest }) => rest)]),
    });
  const three = [right, right, right].map((assertion) => ({ assertion }));
  const stating = (count) => ({ namedScores: { Right: 2 }, namedScoresCount: { Right: count } });

  test("gives the mean of its members", async () => {
    const report = await reportOf(fileOf([inSet(three, 2)], stating(3)));
    expect([valuesOf(report.runs[0]).Right, warningText(report)]).toEqual([2 / 3, ""]);
  });

  test("counts once where it has the name itself", async () => {
    expect(valuesOf(await runOf(fileOf([inSet(three, 0.5, { metric: "Right" })]))).Right).toBe(0.5);
  });

  test("is left out where the file states another value", async () => {
    const files = fileOf([inSet(three, 2)], stating(8));
    const report = await reportOf(files);
    expect(valuesOf(report.runs[0]).Right).toBeUndefined();
    expect(warningText(report)).toMatch(/states 0\.25\d* for "Right".* 0\.6667/);
    expect(valuesOf(await runOf(files, { columns: { outcome: "Right" } })).Right).toBe(2 / 3);
  });

  test("does not hide a grader's outage", async () => {
    const judge = { pass: false, reason: "API call error: 429", assertion: { type: "llm-rubric", metric: "Right" } };
    expect(await refusalOf(fileOf([inSet([judge], 0)]))).toMatch(/its grader failed/);
  });
});
