import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { taskCalled } from "../../src/tasks/registry.ts";
import { tableOf } from "../support/tables.ts";
import { measured, testInvariants } from "./suite.ts";

const steps = (min, max) => fc.integer({ min, max }).map((count) => count / 4);
const rows = (shape) => fc.array(fc.record(shape), { minLength: 4, maxLength: 40, size: "max" });
const point = {
  series: fc.constantFrom("a", "b", "flat"),
  cutoff: fc.constantFrom(-2, -1),
  y: steps(-8, 24),
  forecast: steps(-8, 24),
};
const pasts = { a: [1, 4, 2, 8], b: [30, 10, 25, 5], flat: [3, 3, 3, 3] };
const training = tableOf(
  Object.entries(pasts).flatMap(([series, values]) => values.map((y, step) => ({ series, t: step - 4, y }))),
);
// Each unit gets a time of its own, since a copy of a forecast would be refused.
const studyOf = (records) =>
  taskCalled("forecast").readTables(
    [{ id: "run", table: tableOf(records.map((record, t) => ({ ...record, t }))), training }],
    {},
  );

const withBounds = rows({ ...point, below: steps(0, 8), above: steps(0, 8) }).map((records) =>
  records.map(({ below, above, ...record }) => ({
    ...record,
    lo_50: record.forecast - below,
    hi_50: record.forecast + above,
    lo_90: record.forecast - 2 * below,
    hi_90: record.forecast + 3 * above,
  })),
);
const KINDS = {
  "point forecasts": rows(point),
  "forecasts with bounds": withBounds,
  "one high quantile": rows(point).map((records) =>
    records.map(({ forecast, ...record }) => ({ ...record, q90: forecast })),
  ),
};

describe.each(Object.entries(KINDS))("%s", (_, units) =>
  testInvariants({ units, studyOf, smoothed: ["mase", "rmsse"] }),
);

test("WIS is twice the pinball loss, and a wider interval holds no fewer values", () => {
  fc.assert(
    fc.property(withBounds, (records) => {
      const { wis, pinball, coverage_50, coverage_90 } = measured(studyOf(records));
      expect(wis).toBeCloseTo(2 * pinball, 10);
      expect(coverage_90).toBeGreaterThanOrEqual(coverage_50);
    }),
  );
});
