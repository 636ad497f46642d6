// Simulated tables: which rows are the same question, and which attempts count.
import { describe, expect, test } from "vitest";
import { evaluate } from "../../../src/index.ts";
import { reportsJson } from "../../../src/render/json.ts";
import { refusalOf, reportOf, runOf, valuesOf } from "../../support/files.ts";

const csvOf = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");
const rowsOf = (passes, fields) =>
  Array.from({ length: 40 }, (_, id) => ({ ...fields(id), correct: Number(id < passes) }));

describe("tables without an id", () => {
  const question = (id) => ({ user_input: `SECRET ${id}?` });
  const other = (id) => ({ user_input: `Other ${id}?` });
  const compared = (old, current, settings) =>
    evaluate({ task: "benchmark", runs: { old, new: current }, ...settings });

  test.each([
    ["the question", question, question],
    ["a question that comes twice", ...Array(2).fill((id) => question(Math.max(id, 1)))],
    ["the question under another name", (id) => ({ question: ` SECRET  ${id}?` }), question],
    ["the question beside a prompt", ...["a", "b"].map((prompt) => (id) => ({ prompt, ...question(id) }))],
    ["what a template leaves", (id) => ({ prompt: `SECRET ${id}` }), (id) => ({ prompt: `Think. SECRET ${id} A:` })],
  ])("are paired in any order by %s", (_, before, after) => {
    const report = compared(rowsOf(10, before), rowsOf(20, after).reverse());
    expect(report.comparisons[0]).toMatchObject({ paired: true, improved: 10, worsened: 0, verdict: "better" });
    expect(JSON.stringify(report)).not.toContain("SECRET");
  });

  test.each([
    ["their references", (id) => ({ prompt: `a ${id}`, target: id }), (id) => ({ prompt: `${7 * id} b`, target: id })],
    ["one prompt for each run", () => ({ prompt: "terse" }), () => ({ prompt: "polite" })],
  ])("are paired row by row with %s", (_, before, after) => {
    const [comparison] = compared(rowsOf(10, before), rowsOf(20, after)).comparisons;
    expect(comparison).toMatchObject({ paired: true, improved: 10, verdict: "better" });
  });

  test.each([
    [question, other],
    [(id) => ({ prompt: `Add ${id}` }), (id) => ({ prompt: `Add ${id + 50}` })],
    [(id) => ({ input: `a ${id}`, target: id }), (id) => ({ input: `b ${id}`, target: id + 50 })],
  ])("with other questions are other test sets, unless they are matched by row (%#)", (before, after) => {
    const runs = [rowsOf(10, before), rowsOf(20, after)];
    const { decision, sections } = compared(...runs);
    expect(decision).toMatchObject({ verdict: "unclear", withheld: "test set" });
    expect(sections.map(({ id }) => id)).not.toContain("unsolved");
    expect(compared(...runs, { columns: { id: "none" } }).decision.verdict).toBe("better");
  });

  test("have the same mean in another order", () => {
    const rows = [0.1, 0.2, 0.3].map((score, id) => ({ ...question(id), score }));
    expect(compared(rows, rows.toReversed()).verdicts[0]).toMatch(/the same score/);
  });

  test("are held against a stored run, whose fingerprint may lack the texts", async () => {
    const stored = await reportOf(csvOf(rowsOf(10, question)));
    const withheld = async (rows) => {
      const files = { "old.json": reportsJson([stored]), "new.csv": csvOf(rows) };
      return (await reportOf({ "report.yaml": "runs: {old: old.json, new: new.csv}", ...files })).decision.withheld;
    };
    expect(await withheld(rowsOf(20, other))).toBe("test set");
    expect(await withheld(rowsOf(20, question).reverse())).toBeUndefined();
    stored.provenance.testSet = stored.provenance.testSet.split("+")[0];
    expect(await withheld(rowsOf(10, question))).toBeUndefined();
  });
});

describe("attempts", () => {
  const tried = (patterns) =>
    Array.from({ length: 40 }, (_, id) =>
      [...patterns[id % patterns.length]].map((passed, attempt) => ({ id, attempt, passed })),
    ).flat();
  const retries = tried(["1", "01", "001", "000"]);
  const unnumbered = retries.map(({ id, passed }) => ({ id, passed }));

  test.each([
    ["in order", unnumbered, 0.25, 0.75],
    ["newest first", retries.toReversed(), 0.25, 0.75],
    ["newest first, with no numbers", unnumbered.toReversed(), 0.25, 0.75],
    ["with no limit", tried(["1", "01"]), 0.5, 1],
    ["at the first failure", tried(["0", "10", "110", "111"]), 0.75, 0.25],
  ])("that stop early need `attempts`: %s", async (_, rows, first, last) => {
    expect(await refusalOf(csvOf(rows))).toMatch(/stop once "passed" is .*attempts: first/s);
    expect(valuesOf(await runOf(csvOf(rows), { attempts: "first" }))).toMatchObject({ passed: first, "pass@1": first });
    expect(valuesOf(await runOf(csvOf(rows), { attempts: "last" }))).toEqual({ passed: last });
  });

  test.each([
    [["101", "01", "10", "110"], {}, 7 / 12],
    [["01", "00"], {}, 0.25],
    [["1", "01"], { attempts: "all" }, 0.75],
  ])("%j are independent under %j", async (patterns, settings, value) => {
    expect(valuesOf(await runOf(csvOf(tried(patterns)), settings)).passed).toBeCloseTo(value, 12);
  });
});
