// Simulated logs of Inspect, read as their headers describe them.
import { describe, expect, test } from "vitest";
import { refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";
import { byRun, inFolder, inspectEval, inspectHeader, inspectJson, inspectSample, warningText } from "./support.ts";

const samplesOf = (values, more = () => ({})) => [...values].map((value, id) => inspectSample(id, value, more(id)));
const stating = (metrics, score = {}, spec = {}) => ({
  ...inspectHeader("success", spec),
  results: { scores: [{ name: "match", scorer: "match", metrics, ...score }] },
});
const passedGate = async (files, yaml = "") =>
  (await reportOf(inFolder(files, `gates: [match >= 0.1]\n${yaml}`))).gates[0].passed;

describe("two logs of one model and task", () => {
  const later = (spec, status = "success") => inspectHeader(status, { created: "2026-01-02", ...spec });
  const both = (header, samples = samplesOf("CCCI")) => ({
    "1.eval": inspectEval(samplesOf("CIII")),
    "2.eval": inspectEval(samples, header),
  });

  test.each([
    ["cot=true", later({ task_args: { cot: true } })],
    ["revision=step9", later({ model_args: { revision: "step9" } })],
    ["temperature=1", later({ model_generate_config: { temperature: 1 } })],
    ["token_limit=99", later({ config: { token_limit: 99 } })],
    ["solver=react", { ...later(), plan: { steps: [{ solver: "inspect_ai/react" }] } }],
    ["prompt 1", later({ task_args: { prompt: "SECRET way to think" } })],
  ])("are two runs where the newer has %s", async (label, header) => {
    expect(byRun(await reportOf(inFolder(both(header))), "match")).toEqual({
      "mock/a": 0.25,
      [`mock/a ${label}`]: 0.75,
    });
  });

  test("are one where only the connections differ", async () => {
    expect(
      byRun(await reportOf(inFolder(both(later({ model_generate_config: { max_connections: 9 } })))), "match"),
    ).toEqual({ m: 0.75 });
  });

  test("are subtasks where an argument chooses other questions", async () => {
    const subject = (name, values) =>
      inspectEval(
        samplesOf(values, (id) => ({ input: `${name} ${id}`, target: name + id })),
        later({ task_args: { subject: name } }),
      );
    const { slices } = await runOf(inFolder({ "1.eval": subject("art", "CC"), "2.eval": subject("law", "CI") }));
    expect(slices.map(({ label, metrics }) => [label, metrics.match.value])).toEqual([
      ["sums art", 1],
      ["sums law", 0.5],
    ]);
  });

  test("keep the one that finished, which then passes no gate", async () => {
    const files = both(later({}, "cancelled"), samplesOf("C"));
    expect(byRun(await reportOf(inFolder(files)), "match")).toEqual({ m: 0.25 });
    expect([await passedGate(files), await passedGate(files, "missing: skip")]).toEqual([false, true]);
  });

  test("do not let another model pass the gates of one that has no scores", async () => {
    const files = both(later({ model: "mock/b" }, "error"), []);
    expect([await passedGate(files), await passedGate(files, "missing: skip")]).toEqual([false, true]);
  });
});

test("a grid of tasks and settings is a run for each setting", async () => {
  const log = (task, temperature, values) =>
    inspectEval(samplesOf(values), inspectHeader("success", { task, model_generate_config: { temperature } }));
  const files = {
    "1.eval": log("x", 0, "CC"),
    "2.eval": log("y", 1, "II"),
    "3.eval": log("x", 1, "CI"),
    "4.eval": log("y", 0, "CI"),
  };
  expect(byRun(await reportOf(inFolder(files)), "match")).toEqual({
    "mock/a temperature=0": 0.75,
    "mock/a temperature=1": 0.25,
  });
});

test("numbered questions with one target are not paired where their inputs differ", async () => {
  const other = inspectEval(samplesOf("CCCC", (id) => ({ input: `other ${id}` })));
  const report = await reportOf({
    "report.yaml": "runs: {a: a.eval, b: b.eval}",
    "a.eval": inspectEval(samplesOf("IIII")),
    "b.eval": other,
  });
  expect(report.decision.withheld).toBe("test set");
});

describe("what the header states", () => {
  test("names the cluster, which a setting turns off", async () => {
    const samples = samplesOf("CCII", (id) => ({ metadata: { passage: `${"long ".repeat(30)}${id >> 1}` } }));
    const files = {
      "a.eval": inspectEval(samples, stating({ stderr: { value: 0.5, params: { cluster: "passage" } } })),
    };
    expect((await runOf(files)).metrics.match.standardError).toBeCloseTo(0.5, 12);
    expect((await runOf(files, { columns: { cluster: "none" } })).metrics.match.standardError).toBeCloseTo(
      Math.sqrt(1 / 12),
      12,
    );
  });

  test.each([
    [{ accuracy: { value: 0.75 }, stderr: { value: 0.25 } }, true, /^$/],
    [{ accuracy: { value: 0.75 }, f1: { value: 0.6 } }, true, /also states 0\.6\d* as "f1"/],
    [{ accuracy: { value: 0.125 } }, false, /states 0\.125.*0\.75/],
    [{ balanced: { value: 0.5 } }, false, /states 0\.5\d* as "balanced"/],
  ])("is held against the samples: %j", async (metrics, passes, message) => {
    const files = { "a.eval": inspectEval(samplesOf("CCCI"), stating(metrics)) };
    expect(warningText(await reportOf(inFolder(files)))).toMatch(message);
    expect([await passedGate(files), await passedGate(files, "columns: {outcome: match}")]).toEqual([passes, true]);
  });

  test("weights groups equally where its overall value does, and keeps their names", async () => {
    const params = { group_key: "kind", all: "groups" };
    const header = stating({ SECRET: { name: "SECRET", value: 1, params }, all: { name: "all", value: 0.5, params } });
    const report = await reportOf({
      "a.eval": inspectEval(
        samplesOf("CCCI", (id) => ({ metadata: { kind: id < 3 ? "SECRET" : "b" } })),
        header,
      ),
    });
    expect([report.runs[0].metrics.match.value, warningText(report)]).toEqual([expect.closeTo(0.5, 12), ""]);
  });

  test("counts its samples", async () => {
    expect(
      await passedGate({
        "a.eval": inspectEval(samplesOf("CC"), { ...inspectHeader(), results: { total_samples: 9 } }),
      }),
    ).toBe(false);
  });
});

describe("epochs", () => {
  const samples = [..."ICCIICIII"].map((value, index) =>
    inspectSample(Math.floor(index / 3), value, { epoch: 1 + (index % 3) }),
  );
  const log = (reducers, value) =>
    inspectEval(
      samples,
      stating({ accuracy: { value } }, { reducer: reducers[0] }, { config: { epochs: 3, epochs_reducer: reducers } }),
    );

  test.each([
    ["max", 2 / 3],
    ["mode", 1 / 3],
    ["median", 1 / 3],
    ["at_least_3", 0],
    ["pass_at_2", 5 / 9],
    ["pass_k_2", 1 / 9],
  ])("are reduced by %s", async (reducer, match) => {
    const report = await reportOf({ "a.eval": log([reducer], match) }, { k: [3] });
    expectValues(valuesOf(report.runs[0]), { match, match_mean: 1 / 3, "pass@3": 2 / 3 });
    expect([report.primary, warningText(report)]).toEqual(["match", ""]);
  });

  test("of runs with different reducers are compared on their means", async () => {
    const report = await reportOf({
      "report.yaml": "runs: {a: a.eval, b: b.eval}",
      "a.eval": log(["mean"], 1 / 3),
      "b.eval": log(["max"], 2 / 3),
    });
    expect([report.primary, byRun(report, "match"), byRun(report, "match_max").b]).toEqual([
      "match",
      { a: 1 / 3, b: 1 / 3 },
      2 / 3,
    ]);
  });

  test("under a task's own reducer pass no gate", async () => {
    expect(await passedGate({ "a.eval": log(["worst"], 0) })).toBe(false);
  });
});

describe("a sample without a score", () => {
  test("that is NaN is left out of that score alone, and Infinity is read", async () => {
    const samples = samplesOf("CCII", (id) => ({
      metadata: { limit: 8 },
      scores: { match: { value: id < 3 ? "CCI"[id] : 7 }, style: { value: id } },
    }));
    const run = await runOf({
      "a.json": inspectJson(samples).replace(": 7", ": NaN").replaceAll(": 8", ": -Infinity"),
    });
    expectValues(valuesOf(run), { match: 2 / 3, style: 1.5 });
    expect(warningCodes(run)).toEqual(["unscored"]);
  });

  test("that was invalidated is left out, and the run passes no gate", async () => {
    const files = {
      "a.eval": inspectEval(
        samplesOf("CCI", (id) => (id ? {} : { invalidation: { author: "a" } })),
        stating({ accuracy: { value: 2 / 3 } }),
      ),
    };
    expect(valuesOf(await runOf(files)).match).toBe(0.5);
    expect([await passedGate(files), await passedGate(files, "missing: skip")]).toEqual([false, true]);
  });

  test.each([
    ["an error", { scores: {}, error: { message: "timed out" } }],
    ["a word among ratings", { scores: { match: { value: "Failed" } } }],
  ])("for %s needs `missing`", async (_, failure) => {
    const files = { "a.eval": inspectEval([...samplesOf([4, 5]), inspectSample(2, 0, failure)]) };
    expect(await refusalOf(files)).toMatch(/sample 2: .*missing: skip.*missing: zero/s);
    expect(valuesOf(await runOf(files, { missing: "skip" })).match).toBe(4.5);
    expect(valuesOf(await runOf(files, { missing: "zero" })).match).toBe(3);
  });
});

test("a verdict that the groups' weights decide says so", async () => {
  const params = { group_key: "kind", all: "groups" };
  const log = (small, large) =>
    inspectEval(
      samplesOf("C".repeat(small).padEnd(20, "I") + "C".repeat(large).padEnd(200, "I"), (id) => ({
        metadata: { kind: id < 20 },
      })),
      stating({ all: { name: "all", value: (small / 20 + large / 200) / 2, params } }),
    );
  const { decision, facts, findings } = await reportOf({
    "report.yaml": "runs: {a: a.eval, b: b.eval}",
    "a.eval": log(19, 100),
    "b.eval": log(4, 130),
  });
  expect(decision.verdict).toBe("worse");
  expect(facts).toContainEqual({ name: "Weights", value: 'each value of "kind" counts the same' });
  expect(findings.map(({ text }) => text).join()).toMatch(/worse on 15 .* better on 30.*have more weight/);
});
