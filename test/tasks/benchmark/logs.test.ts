import { describe, expect, test } from "vitest";
import { reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";
import {
  harnessLine,
  harnessLog,
  inFolder,
  inspectEval,
  inspectHeader,
  inspectJson,
  inspectSample,
  inspectZstd,
  jsonLines,
  promptfooOutput,
} from "./support.ts";

describe("lm-evaluation-harness", () => {
  test("each filter is a metric of the same questions", async () => {
    const lines = (filter, scores) => scores.map((exact_match, id) => harnessLine(id, { exact_match }, { filter }));
    const run = await runOf({
      "samples_sums.jsonl": jsonLines([
        ...lines("strict-match", [0, 0, 0, 1]),
        ...lines("flexible-extract", [1, 1, 0, 1]),
      ]),
    });
    expect(run.count).toBe(4);
    expectValues(valuesOf(run), { exact_match_strict_match: 0.25, exact_match_flexible_extract: 0.75 });
  });

  test("a metric that cannot be added up is left out, with a warning", async () => {
    const run = await runOf({
      "s.jsonl": jsonLines([0, 1].map((id) => harnessLine(id, { ter: ["a", "b"], acc: id }))),
    });
    expect(Object.keys(run.metrics)).toEqual(["acc", "pass@1", "pass^1"]);
    expect(run.warnings[0].message).toMatch(/"ter".*line 1/);
  });

  test("an old log is one JSON list, with no list of metrics", async () => {
    const old = [1, 0].map((acc, id) => harnessLine(id, { acc }, { metrics: undefined, filter: undefined }));
    expect(valuesOf(await runOf({ "old.jsonl": JSON.stringify(old, null, 2) })).acc).toBe(0.5);
  });

  test("a folder is one run, sliced by subtask, with the latest log of each", async () => {
    const run = await runOf(
      inFolder({
        "results_2026-01-02T00-00-00.5.json": "{}",
        "samples_art_2026-01-01T00-00-00.5.jsonl": harnessLog([0, 0]),
        "samples_art_2026-01-02T00-00-00.5.jsonl": harnessLog([1, 1]),
        "samples_law_2026-01-02T00-00-00.5.jsonl": harnessLog([1, 0, 0, 0]),
      }),
    );
    expect([run.count, run.metrics.acc.value]).toEqual([6, 0.5]);
    expect(run.slices.map(({ label, metrics }) => [label, metrics.acc.value])).toEqual([
      ["art", 1],
      ["law", 0.25],
    ]);
    expect(warningCodes(run)).toEqual(["older-logs"]);
  });

  test("a score that only some subtasks have is the mean over those", async () => {
    const run = await runOf(
      inFolder({ "samples_a.jsonl": harnessLog([1, 0], "exact_match"), "samples_b.jsonl": harnessLog([1, 1, 1, 0]) }),
    );
    expect(Object.entries(valuesOf(run)).slice(2, 4)).toEqual([
      ["acc", 0.75],
      ["exact_match", 0.5],
    ]);
    expect(run.datasets.map(({ metric }) => metric)).toEqual(["exact_match", "acc"]);
  });

  test("a log's own pass@1 is kept", async () => {
    const { definitions } = await reportOf({ "s.jsonl": harnessLog([1, 0], "pass@1") });
    expect(definitions.map(({ id }) => id)).toEqual(["pass@1"]);
  });

  test("a field of the document is a slice", async () => {
    const run = await runOf(inFolder({ "s.jsonl": harnessLog([1, 0, 1, 0]) }, "slices: [level]"));
    expect(run.slices.map(({ label, metrics }) => [label, metrics.acc.value])).toEqual([
      ["easy", 1],
      ["hard", 0],
    ]);
  });

  test("different questions with the same doc_id are not paired", async () => {
    const other = jsonLines([1, 1, 0].map((acc, id) => harnessLine(id, { acc }, { target: "other" })));
    const report = await reportOf({
      "report.yaml": "runs: {a: a.jsonl, b: b.jsonl}",
      "a.jsonl": harnessLog([1, 0, 0]),
      "b.jsonl": other,
    });
    expect(report.comparisons[0].paired).toBe(false);
    expect(report.sections.map(({ id }) => id)).not.toContain("unsolved");
  });

  test("a multiple-choice question shows the choice that the model made", async () => {
    const requests = Object.fromEntries(
      ["red", "blue"].map((arg_1, index) => [`gen_args_${index}`, { arg_0: "Sky?", arg_1 }]),
    );
    const line = harnessLine(
      0,
      { acc: 0 },
      {
        target: "1",
        arguments: requests,
        filtered_resps: [
          ["-0.5", "True"],
          ["-2", "False"],
        ],
      },
    );
    const run = await runOf(inFolder({ "s.jsonl": jsonLines([line]) }, "show: [reference, output]"));
    expect(run.mistakes[0].shown).toEqual({ reference: "blue", output: "red" });
  });
});

describe("Inspect", () => {
  const graded = ["C", "P", "I", "N"].map((value, id) => inspectSample(id, value));

  test.each([
    ["log.json", inspectJson],
    ["log.eval", inspectEval],
    ["zstd.eval", inspectZstd],
  ])("%s: C, P, I and N are 1, ½, 0 and 0", async (name, write) => {
    const run = await runOf({ [name]: write(graded) });
    expect([run.count, run.metrics.match.value, run.warnings]).toEqual([4, 0.375, []]);
  });

  test("a very long transcript is streamed", async () => {
    const events = Array.from({ length: 90_000 }, (_, index) => `${index} ${"step ".repeat(18)}`);
    expect(
      valuesOf(await runOf({ "log.eval": inspectEval([inspectSample(1, "C", { events }), inspectSample(2, "I")]) }))
        .match,
    ).toBe(0.5);
  });

  test("a scorer with several values gives a metric for each, and a grader's tokens are not the model's", async () => {
    const model_usage = { "mock/a": { total_tokens: 10 }, "mock/grader": { total_tokens: 500 } };
    const run = await runOf({
      "a.json": inspectJson(
        [true, false].map((safe, id) => inspectSample(id, { safe, style: 3 + id }, { model_usage })),
      ),
    });
    expectValues(valuesOf(run), { match_safe: 0.5, match_style: 3.5, tokens: 10 });
  });

  test("a folder has a run for each model", async () => {
    const log = (model, values) =>
      inspectEval(
        [...values].map((value, id) => inspectSample(id, value)),
        inspectHeader("success", { model }),
      );
    const { runs, comparisons } = await reportOf(
      inFolder({ "1.eval": log("mock/a", "CII"), "2.eval": log("mock/b", "CCI"), "logs.json": "{}" }),
    );
    expect(runs.map(({ id }) => id)).toEqual(["mock/a", "mock/b"]);
    expect(comparisons[0]).toMatchObject({ paired: true, fixed: 1, broken: 0 });
  });

  test.each([
    ["cancelled", inspectHeader("cancelled", { dataset: { samples: 9 } })],
    ["started", { ...inspectHeader("", { dataset: { samples: 9 } }), status: undefined }],
  ])("a log that stopped early as %s passes no gate, unless that is allowed", async (status, header) => {
    const report = (yaml) =>
      reportOf(inFolder({ "a.eval": inspectEval(graded, header) }, `gates: [match >= 0.1]\n${yaml}`));
    const { warnings, gates } = await report("");
    expect(warnings[0].message).toContain(`"${status}", and it holds 4 of 9 samples`);
    expect(gates[0].passed).toBe(false);
    expect((await report("missing: skip")).gates[0].passed).toBe(true);
  });
});

describe("promptfoo", () => {
  test.each(["capitals.json", "capitals.jsonl"])(
    "%s has a run for each prompt, and repeats are attempts",
    async (name) => {
      const report = await reportOf(promptfooOutput(name), { k: [2] });
      expect(report.runs.map(({ id, count }) => [id, count])).toEqual([
        ["prompt 1", 3],
        ["terse", 3],
      ]);
      expectValues(valuesOf(report.runs[0]), { success: 2 / 3, Correct: 2 / 3, "pass^2": 2 / 3 });
      expectValues(valuesOf(report.runs[1]), { success: 0, score: 1 / 6, Correct: 1 / 3 });
      expect(report.comparisons[0].paired).toBe(true);
      expect(report.runs[0].metrics).not.toHaveProperty("cost");
      expect(JSON.stringify(report)).not.toMatch(/capital is|Singapore|city state/);
    },
  );

  test("a test's metadata is a slice", async () => {
    const { slices } = await runOf(promptfooOutput("capitals.json"), { slices: ["region"] });
    expect(slices.map(({ label, metrics }) => [label, metrics.success.value])).toEqual([
      ["Asia", 1],
      ["Europe", 1],
      ["Oceania", 0],
    ]);
  });

  test("a test without assertions is not a pass, and a provider that only failed needs `missing`", async () => {
    const { runs } = await reportOf(promptfooOutput("failed-call.json"), { missing: "zero" });
    expect(runs.map(({ id, metrics }) => [id, metrics.success.value])).toEqual([
      ["echo", 1],
      ["flaky", 0],
    ]);
    expect(warningCodes(runs[1])).toEqual(["unscored", "missing-as-zero"]);
    const skipped = await reportOf(promptfooOutput("failed-call.json"), { missing: "skip" });
    expect(skipped.runs.map(({ warnings }) => warnings[0].message)).toEqual([
      '"flaky" has no scores, and is left out.',
    ]);
  });
});

describe.each([
  ["jsonl", (scores) => harnessLog(scores)],
  ["eval", (scores) => inspectEval(scores.map((score, id) => inspectSample(`SECRET id ${id}`, score)))],
])("the texts in a .%s log", (ending, log) => {
  const text = async (yaml) =>
    JSON.stringify(
      await reportOf({
        "report.yaml": `runs: {a: a.${ending}, b: b.${ending}}\n${yaml}`,
        [`a.${ending}`]: log([1, 0, 0]),
        [`b.${ending}`]: log([0, 1, 0]),
      }),
    );

  test("are not published unasked", async () => expect(await text("")).not.toContain("SECRET"));

  test("are published one by one under `show`", async () => {
    const shown = await text("show: [output]");
    expect(shown).toContain("SECRET output");
    expect(shown).not.toMatch(/SECRET (question|target)/);
  });
});

test("long passages with the same start are different clusters, and a long prompt shows its end", async () => {
  const start = "Read this. ".repeat(60);
  const lines = [0, 1, 0, 1].map((acc, id) =>
    harnessLine(id, { acc }, { doc: { passage: start + acc, question: `${start}Why?` } }),
  );
  const run = await runOf(inFolder({ "s.jsonl": jsonLines(lines) }, "columns: {cluster: passage}\nshow: [input]"));
  expect(run.metrics.acc.standardError).toBeCloseTo(0.5, 12);
  expect(run.mistakes[0].shown.input).toMatch(/^….*Why\?$/);
});

test("an example whose text a long log had no room for says so", async () => {
  const run = await runOf({
    "report.yaml": "runs: {model: samples.jsonl}\nshow: [output]",
    "samples.jsonl": harnessLog(Array.from({ length: 20_001 }, (_, id) => (id < 20_000 ? 0.5 : 0))),
  });
  const [worst] = run.sections.flatMap(({ figures }) => figures).find(({ examples }) => examples).rows;
  expect(worst).toContain("(not kept: the log is too long)");
});
