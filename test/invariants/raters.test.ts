import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { taskCalled } from "../../src/tasks/registry.ts";
import { expectValues } from "../support/numbers.ts";
import { tableOf } from "../support/tables.ts";
import { measured, testInvariants } from "./suite.ts";

const rating = fc.constantFrom(1, 2, 2, 3, 7);
const perhaps = fc.oneof(rating, fc.constant(""));
const items = (shape) => fc.array(fc.record(shape), { minLength: 2, maxLength: 30, size: "max" });
/** The raters are listed, since in so small a table one may share no value with the others. */
const studyOn = (scale) => (records) => {
  const raters = Object.keys(records[0]).filter((name) => /^rater\d/.test(name));
  const columns = raters.length ? { raters } : {};
  return taskCalled("agreement").readTables([{ id: "run", table: tableOf(records), columns }], { scale });
};

const two = items({ rater1: rating, rater2: rating });
const complete = items({ rater1: rating, rater2: rating, rater3: rating });
const withGaps = items({ rater1: perhaps, rater2: rating, rater3: perhaps, rater4: rating });

describe.each([
  ["two raters", two, "nominal"],
  ["three raters", complete, "nominal"],
  ["an ordinal scale with gaps", withGaps, "ordinal"],
  ["an interval scale with gaps", withGaps, "interval"],
])("%s", (_, units, scale) => testInvariants({ units, studyOf: studyOn(scale) }));

test.each(["nominal", "ordinal", "interval"])("a long table gives what a wide one does, on a %s scale", (scale) => {
  fc.assert(
    fc.property(withGaps, (records) => {
      const long = records.flatMap((item, id) =>
        Object.entries(item).map(([rater, own]) => ({ id, rater, rating: own })),
      );
      expectValues(measured(studyOn(scale)(long.reverse())), measured(studyOn(scale)(records)));
    }),
  );
});

test.each([
  ["ordinal", (own) => own ** 3],
  ["interval", (own) => 1e9 - 3 * own],
])("a change of scale that keeps it %s keeps alpha", (scale, change) => {
  fc.assert(
    fc.property(complete, (records) => {
      const changed = records.map((item) =>
        Object.fromEntries(Object.entries(item).map(([rater, own]) => [rater, change(own)])),
      );
      const [before, after] = [records, changed].map((own) => measured(studyOn(scale)(own)).krippendorff_alpha);
      expectValues([after], [before]);
    }),
  );
});

test("Fleiss' kappa is alpha without its correction for a small sample", () => {
  fc.assert(
    fc.property(complete, (records) => {
      const { krippendorff_alpha: alpha, fleiss_kappa: kappa } = measured(studyOn("nominal")(records));
      const ratings = 3 * records.length;
      if (alpha === null) expect(kappa).toBeNull();
      else expect(1 - alpha).toBeCloseTo(((1 - kappa) * (ratings - 1)) / ratings, 10);
    }),
  );
});
