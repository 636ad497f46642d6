import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/evaluate/evaluate.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { expectValues } from "../support/numbers.ts";
import { tableOf } from "../support/tables.ts";
import { testInvariants } from "./suite.ts";

const winner = fc.constantFrom("model_a", "model_b", "tie");
const voteOn = (...pairs) =>
  fc.tuple(fc.constantFrom(...pairs), winner).map(([[model_a, model_b], won]) => ({ model_a, model_b, winner: won }));
/** The first two votes, which the invariants never leave out, connect all the models. */
const votesAmong = (start, pairs) =>
  fc
    .tuple(...start.map((pair) => voteOn(pair)), fc.array(voteOn(...pairs), { maxLength: 40, size: "max" }))
    .map((parts) => parts.flat());
const KINDS = {
  "two models": votesAmong(["pq", "qp"], ["pq", "qp"]),
  "three models": votesAmong(["pq", "qr"], ["pq", "qp", "pr", "rp", "qr", "rq"]),
};

/** The runs come best first, and the invariants follow the first. */
function studyOf(records) {
  const study = taskCalled("preference").readTables([{ id: "votes", table: tableOf(records) }], {});
  return { ...study, samples: study.samples.toSorted((first, second) => (first.id < second.id ? -1 : 1)) };
}

const ratingsOf = (records) => evaluate(studyOf(records)).runs.map(({ metrics }) => metrics.rating);

describe.each(Object.entries(KINDS))("%s", (_, units) => {
  testInvariants({ units, studyOf });

  test("the ratings have a mean of 1,000, and each model's expected points are its actual ones", () => {
    fc.assert(
      fc.property(units, (records) => {
        const [p, q, r] = ratingsOf(records).map(({ value }) => value);
        fc.pre(p !== null);
        const ratings = { p, q, r };
        expect(r === undefined ? (p + q) / 2 : (p + q + r) / 3).toBeCloseTo(1000, 8);
        let surplus = 0;
        for (const { model_a, model_b, winner: won } of records) {
          const chance = 1 / (1 + 10 ** ((ratings[model_b] - ratings[model_a]) / 400));
          const points = { model_a: 1, tie: 0.5, model_b: 0 }[won];
          surplus += (points - chance) * (Number(model_a === "p") - Number(model_b === "p"));
        }
        expect(surplus).toBeCloseTo(0, 8);
      }),
    );
  });

  test("swapping the positions, or counting alike votes, changes no rating and no error", () => {
    const numbersOf = (records) => ratingsOf(records).flatMap(({ value, interval = [] }) => [value, ...interval]);
    fc.assert(
      fc.property(units, (records) => {
        const swapped = records.map(({ model_a, model_b, winner: won }) => ({
          model_a: model_b,
          model_b: model_a,
          winner: { model_a, model_b, tie: "draw" }[won],
        }));
        expectValues(numbersOf(swapped), numbersOf(records), 1e-7);
        const counted = records.map((vote) => ({ ...vote, count: 2 }));
        expectValues(numbersOf(counted), numbersOf([...records, ...records]), 1e-7);
      }),
    );
  });
});
