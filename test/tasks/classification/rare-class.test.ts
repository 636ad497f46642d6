import { expect, test } from "vitest";
import { evaluate } from "../../../src/library/evaluate.ts";
import { normal, seededRandom } from "../../../src/stats/random.ts";
import { expectValues } from "../../support/numbers.ts";

/** Right labels, and calibrated probabilities that lie `apart` standard deviations apart. 2.2 gives an AUC of 0.94. */
function calibrated(share, apart, rows = 30_000) {
  const random = seededRandom(3);
  const y_true = Array.from({ length: rows }, () => Number(random() < share));
  const logOdds = (y) => Math.log(share / (1 - share)) + apart * (normal(random) + apart * (y - 0.5));
  return { y_true, y_score: y_true.map((y) => 1 / (1 + Math.exp(-logOdds(y)))) };
}

const reportOf = (model, settings) => evaluate({ task: "classification", runs: { model }, ...settings });
const runOf = (model) => reportOf(model).runs[0];
const alarmsOf = ({ runs: [{ warnings }], findings }) =>
  [...warnings, ...findings].map(({ code }) => code).filter((code) => /baseline/.test(code));
const figureOf = (run, id) => run.sections.flatMap(({ figures }) => figures).find((own) => own.id === id);

test.each([0.1, 0.5, 0.95])(
  "a useful model of a rare class is not held to accuracy, at a threshold of %d",
  (threshold) => {
    expect(alarmsOf(reportOf(calibrated(0.015, 2.2), { threshold }))).toEqual([]);
  },
);

test("a useless one is, and so is one of even classes with a bad threshold", () => {
  expect(alarmsOf(reportOf(calibrated(0.015, 0.001)))).toEqual(["no-better-than-baseline"]);
  expect(alarmsOf(reportOf(calibrated(0.45, 2.2), { threshold: 1 }))).toEqual(["no-better-than-baseline"]);
});

test("a rare class's right labels are not doubted, and wrong ones among even classes are", () => {
  for (const share of [0.015, 0.05, 0.985])
    expect(figureOf(runOf(calibrated(share, 2.2)), "labels-to-check")).toBeUndefined();
  const { y_true, y_score } = calibrated(0.5, 4);
  const flipped = y_true.map((y, row) => (row % 100 ? y : 1 - y));
  expect(figureOf(runOf({ y_true: flipped, y_score }), "labels-to-check").examples.total).toBeGreaterThanOrEqual(20);
});

test("bins of equal count spread a rare class's probabilities along logarithmic axes", () => {
  const { x, series, bands } = figureOf(runOf(calibrated(0.015, 2.2)), "calibration-by-count");
  expect([x.scale, series[0].points.length]).toEqual(["log", 10]);
  expect(bands[0].points.filter(([stated, low, high]) => low <= stated && stated <= high).length).toBeGreaterThan(8);
});

test("those bins keep ties together, and have Wilson's intervals", () => {
  const y_score = [...Array(30).fill(0.2), ...Array(10).fill(0.7)];
  const y_true = y_score.map((_, row) => Number(row < 6 || row >= 35));
  const { series, bands } = figureOf(runOf({ y_true, y_score }), "calibration-by-count");
  expectValues(series[0].points.flat(), [0.2, 0.2, 0.7, 0.5]);
  expectValues(bands[0].points[1], [0.7, 0.2366, 0.7634]);
});
