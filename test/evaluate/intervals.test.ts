import fc from "fast-check";
import { expect, test } from "vitest";
import { compute } from "../../src/formula/expression.ts";
import { parseFormula } from "../../src/formula/parse.ts";
import { buildReport } from "../../src/report/build-report.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { runOf } from "../support/files.ts";
import { expectValues } from "../support/numbers.ts";
import { tableOf } from "../support/tables.ts";

const ABOUT = { id: "test", title: "test" };
const studyOf = (records) => taskCalled("classification").readTables([{ id: "run", table: tableOf(records) }], {});
const endsOf = (records) => {
  const { metrics } = buildReport(studyOf(records), ABOUT).runs[0];
  return Object.fromEntries(
    Object.entries(metrics).flatMap(([id, { interval = [] }]) => interval.map((end, side) => [`${id} ${side}`, end])),
  );
};
const row = fc.record({
  y_true: fc.constantFrom(0, 1),
  y_score: fc.nat(16).map((step) => step / 16),
  count: fc.integer({ min: 1, max: 4 }),
});
const rows = fc.array(row, { minLength: 6, maxLength: 40, size: "max" });

test("counted rows give the intervals of the rows that they stand for", () => {
  fc.assert(
    fc.property(rows, (records) =>
      expectValues(endsOf(records), endsOf(records.flatMap(({ count, ...rest }) => Array(count).fill(rest))), 1e-8),
    ),
  );
});

test("rescaled weights give the same intervals, and equal weights those of no weights", () => {
  fc.assert(
    fc.property(rows, (records) => {
      const weighed = (weightOf) =>
        endsOf(records.map(({ count, ...rest }) => ({ ...rest, sample_weight: weightOf(count) })));
      expectValues(
        weighed((count) => count * 4096),
        weighed((count) => count / 8),
        1e-8,
      );
      expectValues(
        weighed(() => 64),
        endsOf(records.map(({ count: _, ...rest }) => rest)),
        1e-8,
      );
    }),
  );
});

test("96% of 150 is 91.5% to 98.2%, and the page works out that very interval", async () => {
  const run = await runOf("y_true,y_pred,count\na,a,72\nb,b,72\na,b,6\n", { primary: "accuracy" });
  expect(run.metrics.accuracy.interval.map((end) => (end * 100).toFixed(1))).toEqual(["91.5", "98.2"]);
  const { workings } = run.sections.find(({ id }) => id === "certainty");
  expectValues(
    workings.map(({ formula, terms }) => compute(parseFormula(formula), (id) => terms[id].value)),
    run.metrics.accuracy.interval,
  );
});

test("a perfect score has an interval that rests on the smaller class", async () => {
  const { metrics } = await runOf("y_true,y_score,count\n1,0.9,3\n0,0.1,500\n");
  for (const id of ["recall", "f1", "roc_auc", "average_precision"])
    expectValues(metrics[id].interval, [0.438502968, 1]);
});

test("the bootstrap of a metric without influences repeats itself, and agrees with the influences", () => {
  const random = seededRandom(3);
  const records = Array.from({ length: 600 }, (_, place) => ({
    y_true: place % 2,
    y_score: 0.25 * (place % 2) + 0.7 * random(),
  }));
  const study = studyOf(records);
  const measures = (units) => {
    const { terms, metrics } = study.task.measures(units);
    return { metrics, terms: { ...terms, precision_sum: { ...terms.precision_sum, influence: undefined } } };
  };
  const [byInfluence, first, second] = [study.task, { ...study.task, measures }, { ...study.task, measures }].map(
    (task) => buildReport({ ...study, task }, ABOUT).runs[0].metrics.average_precision,
  );
  const width = ({ interval: [low, high] }) => high - low;
  expect([byInfluence.method, first.method]).toEqual(["influence", "bootstrap"]);
  expect(second).toEqual(first);
  expect(Math.abs(width(first) / width(byInfluence) - 1)).toBeLessThan(0.15);
});

test("without intervals there are neither tests nor gates", () => {
  const report = buildReport(
    studyOf([
      { y_true: 1, y_pred: 1 },
      { y_true: 0, y_pred: 1 },
    ]),
    ABOUT,
    { intervals: false, gates: ["accuracy > 0.1"] },
  );
  expect(report.runs[0].metrics.accuracy).toEqual({ value: 0.5 });
  expect(report.gates).toEqual([]);
});
