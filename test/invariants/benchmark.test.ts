import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compute } from "../../src/formula/expression.ts";
import { parseFormula } from "../../src/formula/parse.ts";
import { Sources } from "../../src/io/source.ts";
import { buildReport } from "../../src/report/build-report.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { folderWith } from "../support/files.ts";
import { expectValues } from "../support/numbers.ts";
import { tableOf } from "../support/tables.ts";
import { harnessLine, jsonLines } from "../tasks/benchmark/support.ts";
import { measured, testInvariants } from "./suite.ts";

const attempt = fc.record({
  passed: fc.boolean(),
  rating: fc.integer({ min: 2, max: 5 }),
  tokens: fc.integer({ min: 1, max: 900 }),
});
const questions = (minLength, maxLength) =>
  fc.array(fc.array(attempt, { minLength, maxLength }), { minLength: 2, maxLength: 8 });

function studyOf(list) {
  const table = tableOf(list.flatMap((attempts, id) => attempts.map((own) => ({ id, ...own }))));
  return taskCalled("benchmark").readTables([{ id: "run", table, columns: { outcome: ["passed", "rating"] } }], {
    k: [1, 2, 3],
  });
}

describe("one attempt", () => testInvariants({ units: questions(1, 1), studyOf }));
describe("several attempts", () => testInvariants({ units: questions(3, 6), studyOf }));

describe("a judge corrected by people", () => {
  const rating = fc.integer({ min: 1, max: 5 });
  const some = (human, minLength) =>
    fc.array(fc.record({ judge: rating, human }), { minLength, maxLength: minLength + 9 });
  testInvariants({
    // So many that those left with a weight are still enough.
    units: fc.tuple(some(rating, 70), some(fc.constant(""), 10)).map((parts) => parts.flat()),
    studyOf: (list) =>
      taskCalled("benchmark").readTables(
        [{ id: "run", table: tableOf(list), columns: { outcome: "judge", human: "human" } }],
        {
          higherIsBetter: ["judge", "human"],
        },
      ),
  });
});

test("pass^k falls with k and pass@k rises, both from the mean score", () => {
  fc.assert(
    fc.property(questions(3, 6), (list) => {
      const values = measured(studyOf(list));
      expectValues(values, { "pass@1": values.passed, "pass^1": values.passed });
      const rising = ["pass^3", "pass^2", "passed", "pass@2", "pass@3"].map((id) => values[id]);
      expect(rising.filter((value, place) => value < rising[place - 1] - 1e-12)).toEqual([]);
    }),
  );
});

test("the worked question's products give its pass@k and pass^k", () => {
  const mixed = fc
    .array(attempt, { minLength: 3, maxLength: 8 })
    .filter((all) => new Set(all.map(({ passed }) => passed)).size > 1);
  fc.assert(
    fc.property(mixed, (attempts) => {
      const [run] = buildReport(studyOf([attempts]), { id: "test", title: "test" }).runs;
      for (const { name, formula, terms } of run.sections.find(({ id }) => id === "worked-question").workings)
        expect(compute(parseFormula(formula), (id) => terms[id].value)).toBeCloseTo(run.metrics[name].value, 12);
    }),
  );
});

const sentence = fc
  .array(fc.constantFrom("the", "cat", "sat", "down"), { minLength: 4, maxLength: 7 })
  .map((own) => own.join(" "));
const pair = (largest) => fc.tuple(fc.nat(largest), fc.nat(largest));
const logged = (scores) => ({
  units: fc.array(fc.record(scores), { minLength: 2, maxLength: 8 }),
  async studyOf(list) {
    const folder = folderWith({ "s.jsonl": jsonLines(list.map((own, id) => harnessLine(id, own))) });
    const source = await new Sources(folder).open("s.jsonl", "runs");
    return taskCalled("benchmark").readFiles({ runs: [{ id: "run", source, columns: {} }], settings: {} });
  },
});

describe("pooled scores", () => {
  const likelihood = fc.tuple(fc.integer({ min: -30, max: -1 }), fc.integer({ min: 10, max: 20 }));
  testInvariants(
    logged({
      inst_level_strict_acc: fc.array(fc.boolean(), { minLength: 1, maxLength: 3 }),
      word_perplexity: likelihood,
      bits_per_byte: likelihood,
      f1: pair(1),
      mcc: pair(1),
      chrf: fc.tuple(sentence, sentence),
    }),
  );
});
