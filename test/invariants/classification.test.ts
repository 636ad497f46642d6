import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { weightsOf } from "../../src/engine/task.ts";
import { averagePrecisionAt } from "../../src/tasks/classification/report/curve-figures.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { expectValues } from "../support/numbers.ts";
import { tableOf } from "../support/tables.ts";
import { measured, testInvariants } from "./suite.ts";

const rows = (shape) => fc.array(fc.record(shape), { minLength: 2, maxLength: 40, size: "max" });
const bit = fc.constantFrom(0, 1);
// Few values, so that ties are common.
const score = fc.integer({ min: 0, max: 16 }).map((sixteenths) => sixteenths / 16);
const species = fc.constantFrom("ant", "bee", "cow");
const studyWith = (settings, columns) => (records) =>
  taskCalled("classification").readTables([{ id: "run", table: tableOf(records), columns }], settings);

const binary = { units: rows({ y_true: bit, y_score: score }), studyOf: studyWith({ beta: 3, k: ["30%", 3] }) };
const multiClass = {
  units: rows({ y_true: species, p_ant: score, p_bee: score, p_cow: score }),
  studyOf: studyWith({ positive: "ant", k: [2, "30%"] }, { score: ["p_ant", "p_bee", "p_cow"] }),
};
const KINDS = {
  "two classes, from scores": binary,
  "two classes, with 0 as the positive one": { ...binary, studyOf: studyWith({ positive: "0" }) },
  "two classes, from logits": {
    units: rows({ y_true: bit, y_score: fc.integer({ min: 2, max: 9 }) }),
    studyOf: studyWith({}),
  },
  "three classes, from scores": multiClass,
  "ordered classes": {
    units: rows({ y_true: fc.constantFrom(1, 2, 3, 5), y_pred: fc.constantFrom(1, 2, 3, 5) }).map((drawn) => [
      { y_true: 1, y_pred: 1 },
      { y_true: 2, y_pred: 5 },
      ...drawn,
    ]),
    studyOf: studyWith({}),
  },
  "several labels": {
    units: rows({ a: bit, b: bit, p: score, q: score }),
    studyOf: studyWith({}, { truth: ["a", "b"], score: ["p", "q"] }),
  },
};

const AT_THE_TOP = ["precision", "recall", "lift"].flatMap((name) => [`${name}@30%`, `${name}@3`]);

describe.each(Object.entries(KINDS))("%s", (_, kind) =>
  testInvariants({ ...kind, smoothed: ["break_even", "ece", ...AT_THE_TOP] }),
);

test("renaming the classes changes no metric", () => {
  const names = { ant: "zebra", bee: "007", cow: "__proto__" };
  fc.assert(
    fc.property(rows({ y_true: species, y_pred: species }), (drawn) => {
      const records = [...Object.keys(names).map((name) => ({ y_true: name, y_pred: name })), ...drawn];
      const renamed = records.map(({ y_true, y_pred }) => ({ y_true: names[y_true], y_pred: names[y_pred] }));
      const expected = Object.entries(measured(studyWith({})(records))).map(([id, value]) => [
        id.replace(/ant$|bee$|cow$/, (name) => names[name]),
        value,
      ]);
      expectValues(measured(studyWith({})(renamed)), Object.fromEntries(expected));
    }),
  );
});

test("AUC is the share of pairs in the right order, counted one by one", () => {
  fc.assert(
    fc.property(binary.units, (records) => {
      const [negatives, positives] = [0, 1].map((side) => records.filter(({ y_true }) => y_true === side));
      const credits = positives.flatMap((positive) =>
        negatives.map((negative) => (Math.sign(positive.y_score - negative.y_score) + 1) / 2),
      );
      const share = credits.length ? credits.reduce((total, credit) => total + credit) / credits.length : null;
      expectValues(measured(binary.studyOf(records)), { roc_auc: share });
    }),
  );
});

test("a count column equals repeated rows, and rescaling sample weights changes nothing", () => {
  const weighed = (records) => {
    const study = binary.studyOf(records);
    return measured(study, weightsOf(study.samples[0]));
  };
  fc.assert(
    fc.property(rows({ y_true: bit, y_score: score, count: fc.integer({ min: 1, max: 4 }) }), (records) => {
      expectValues(weighed(records), weighed(records.flatMap(({ count, ...row }) => Array(count).fill(row))));
      const scaled = (factor) => records.map(({ count, ...row }) => ({ ...row, sample_weight: count * factor }));
      expectValues(weighed(scaled(1024)), weighed(scaled(1 / 8)));
    }),
  );
});

test("more negatives of the same kind leave AUC alone and move AP as the class-ratio chart says", () => {
  const records = [0.9, 0.8, 0.6, 0.4, 0.3, 0.1].map((y_score, place) => ({
    y_true: [1, 0, 1, 0, 1, 0][place],
    y_score,
  }));
  const study = binary.studyOf(records);
  const [even, rare] = [1, 9].map((factor) =>
    measured(
      study,
      Float64Array.from(records, ({ y_true }) => (y_true ? 1 : factor)),
    ),
  );
  const positive = study.task.summarise(study.samples[0].units).allClasses[1];
  expect(rare.roc_auc).toBeCloseTo(even.roc_auc, 12);
  expect(rare.average_precision).toBeCloseTo((1 + 2 / 11 + 3 / 21) / 3, 12);
  expect(averagePrecisionAt(positive, [0.1])[0]).toBeCloseTo(rare.average_precision, 12);
});
