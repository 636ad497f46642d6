import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { loadExamples } from "../../src/project/project.ts";
import { spotAt, spotsOf } from "../../src/render/charts/spots.ts";
import { isChart } from "../../src/results/figure.ts";

const FRAME = { width: 100, height: 100, x: [0, 1], y: [0, 1] };

function readingOf(point, format) {
  const axis = { title: "", format };
  const figure = { kind: "plot", x: axis, y: axis, series: [{ name: "a", style: "line", points: [point] }] };
  return spotsOf(figure, FRAME, en)[0].lines.map(({ value }) => value);
}

test("a plotted point says when it is rounded, and never looks perfect unless it is", () => {
  expect(readingOf([0.78845, 1], "percent")).toEqual(["≈ 78.8%", "100%"]);
  expect(readingOf([0.9997, 0], "percent")).toEqual(["99.97%", "0%"]);
  expect(readingOf([0.5, 0.12345], "decimal")).toEqual(["0.5", "≈ 0.123"]);
  expect(readingOf([200, 123_460], "count")).toEqual(["200", "≈ 123,500"]);
});

test("a matrix is read by rows, and nothing is read outside it", () => {
  const spots = spotsOf(
    {
      kind: "matrix",
      labels: ["a", "b"],
      cells: [
        [1, 2],
        [3, 4],
      ],
    },
    FRAME,
    en,
  );
  expect(spotAt(spots, [5, 90])).toMatchObject({
    title: "b, predicted as a",
    lines: [{ value: "3" }, { value: "42.86%" }],
  });
  expect(spotAt(spots, [-5, 90])).toBeUndefined();
});

test("every chart of the examples has readings, and each is a number", async () => {
  const sections = (await loadExamples()).flatMap((report) => [report, ...report.runs]).flatMap((own) => own.sections);
  const charts = sections.flatMap(({ figures }) => figures).filter(isChart);
  expect(new Set(charts.map(({ kind }) => kind)).size).toBe(7);
  const isFaulty = (spots) => !spots.length || /NaN|null|Infinity/.test(JSON.stringify(spots));
  expect(charts.filter((chart) => isFaulty(spotsOf(chart, FRAME, en))).map(({ id }) => id)).toEqual([]);
});
