import { expect, test } from "vitest";
import { en } from "../../../src/locales/en/index.ts";
import { chartSvg } from "../../../src/render/charts/svg.ts";
import { buildReport } from "../../../src/report/build-report.ts";
import { taskCalled } from "../../../src/tasks/registry.ts";
import { tableOf } from "../../support/tables.ts";

function figuresOf(records) {
  const study = taskCalled("regression").readTables([{ id: "run", table: tableOf(records) }], {});
  const [run] = buildReport(study, { id: "test", title: "test" }, { intervals: false }).runs;
  return Object.fromEntries(run.sections.flatMap(({ figures }) => figures.map((figure) => [figure.id, figure])));
}

const many = (length) =>
  Array.from({ length }, (_, row) => ({ y_true: 1 + (row % 97), y_pred: 1 + (row % 97) + 9 * Math.sin(row) }));

test("many rows are binned, and the figures do not grow with them", () => {
  const [some, more] = [5000, 25_000].map((length) => figuresOf(many(length)));
  expect(more.predicted.series[0].points).toEqual([]);
  expect(more.predicted.areas.length).toBeGreaterThan(50);
  expect(JSON.stringify(more).length).toBeLessThan(JSON.stringify(some).length * 1.2);
});

test("a far outlier is left off the charts, which say so, and leads the largest misses", () => {
  const { predicted, residuals, errors, worst } = figuresOf([...many(2000), { y_true: 5, y_pred: 1e6 }]);
  for (const { description } of [predicted, residuals, errors]) expect(description).toMatch(/leaves out 1 row /);
  expect(predicted.y.domain[1]).toBeLessThan(200);
  expect(errors.series[0].heights.reduce((total, height) => total + height)).toBeCloseTo(2000 / 2001, 12);
  expect(worst.rows[0]).toEqual(["line 2002", "5", "1000000", 999_995]);
});

test("dots keep their places on a large offset", () => {
  const points = [
    [1e9 + 0.5, 1e9 + 0.75],
    [1e9 + 1.5, 1e9 + 1.25],
  ];
  expect(figuresOf(points.map(([y_true, y_pred]) => ({ y_true, y_pred }))).predicted.series[0].points).toEqual(points);
});

test("counted rows shade their cells by their counts", () => {
  const { areas } = figuresOf([1, 100, 0].map((count, row) => ({ y_true: row, y_pred: row + 0.5, count }))).predicted;
  expect(areas.map(({ opacity }) => opacity)).toEqual([0.21, 1]);
});

test.each([
  ["one perfect row", [{ y_true: 2.5, y_pred: 2.5 }]],
  ["only zeros", [{ y_true: 0, y_pred: 0 }]],
  ["tiny values", [1e-30, 3e-30].map((y_true) => ({ y_true, y_pred: 2e-30 }))],
  ["huge values", [1e59, -1e59].map((y_true) => ({ y_true, y_pred: 1e58 }))],
])("every chart can be drawn for %s", async (_, records) => {
  for (const figure of Object.values(figuresOf(records)).filter(({ kind }) => kind !== "table"))
    expect(await chartSvg(figure, en), figure.id).not.toMatch(/NaN|Infinity/);
});
