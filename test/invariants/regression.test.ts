import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { weightsOf } from "../../src/engine/task.ts";
import { evaluate } from "../../src/index.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { expectValues } from "../support/numbers.ts";
import { tableOf } from "../support/tables.ts";
import { measured, testInvariants } from "./suite.ts";

const rows = (shape) => fc.array(fc.record(shape), { minLength: 2, maxLength: 40, size: "max" });
const steps = (min, max, size) => fc.integer({ min, max }).map((count) => count / size);
const studyOf = (records) => taskCalled("regression").readTables([{ id: "run", table: tableOf(records) }], {});
const weighed = (records) => {
  const study = studyOf(records);
  return measured(study, weightsOf(study.samples[0]));
};

const quantities = { y_true: steps(-40, 40, 8), y_pred: steps(-40, 40, 8) };
const KINDS = {
  "quantities on both sides of 0": rows(quantities),
  "star ratings": rows({ y_true: steps(1, 5, 1), y_pred: steps(2, 10, 2) }),
  "a truth that is often constant": rows({ y_true: fc.constantFrom(0.1, 0.1, 0.1, 0.7), y_pred: steps(0, 10, 10) }),
};

describe.each(Object.entries(KINDS))("%s", (_, units) => testInvariants({ units, studyOf, smoothed: ["median_ae"] }));

test("a count column equals repeated rows, and so do sample weights at any scale", () => {
  const counted = rows({ ...quantities, count: fc.integer({ min: 1, max: 3 }) });
  fc.assert(
    fc.property(counted, fc.constantFrom(0.1, 1 / 3, 1e-12, 7e9), (records, factor) => {
      const repeated = weighed(records.flatMap(({ count, ...row }) => Array(count).fill(row)));
      expectValues(weighed(records), repeated);
      expectValues(weighed(records.map(({ count, ...row }) => ({ ...row, sample_weight: count * factor }))), repeated);
    }),
  );
});

test("adding a large number to truth and prediction changes nothing but MAPE", () => {
  fc.assert(
    fc.property(rows(quantities), (records) => {
      const { mape: _, ...expected } = weighed(records);
      const shifted = records.map(({ y_true, y_pred }) => ({ y_true: y_true + 1e14, y_pred: y_pred + 1e14 }));
      expectValues(weighed(shifted), expected);
    }),
  );
});

test("MAE ≤ RMSE ≤ the largest error, and R² ≤ explained variance", () => {
  fc.assert(
    fc.property(rows(quantities), (records) => {
      const { mae, rmse, max_error, r2, explained_variance } = weighed(records);
      expect(mae).toBeLessThanOrEqual(rmse + 1e-12);
      expect(rmse).toBeLessThanOrEqual(max_error + 1e-12);
      if (r2 !== null) expect(r2).toBeLessThanOrEqual(explained_variance + 1e-9);
    }),
  );
});

test("no verdict depends on the unit of measure", () => {
  const runs = fc.array(fc.tuple(steps(1, 40, 8), steps(-40, 40, 8), steps(-40, 40, 8)), {
    minLength: 3,
    maxLength: 40,
  });
  // Powers of two, so that ties stay ties.
  fc.assert(
    fc.property(runs, fc.constantFrom(-190, -60, -30, 30, 190), fc.boolean(), (cells, power, isPaired) => {
      const [plain, scaled] = [1, 2 ** power].map((unit) => {
        const [y_true, old, next] = [0, 1, 2].map((column) => cells.map((row) => row[column] * unit));
        const from = isPaired ? 0 : 1;
        const candidate = { y_true: y_true.slice(from), y_pred: next.slice(from) };
        return evaluate({ task: "regression", runs: { old: { y_true, y_pred: old }, new: candidate } }).comparisons;
      });
      expect(plain.length).toBeGreaterThan(3);
      expect(scaled.map(({ verdict }) => verdict)).toEqual(plain.map(({ verdict }) => verdict));
      expectValues(
        scaled.map(({ pValue }) => pValue),
        plain.map(({ pValue }) => pValue),
      );
    }),
  );
});
