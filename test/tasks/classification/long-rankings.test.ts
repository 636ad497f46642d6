// Long rankings are walked a block at a time, and nothing may depend on where the blocks end.
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/stats/random.ts";
import { cutsOf } from "../../../src/tasks/classification/report/cuts.ts";
import { summarise } from "../../../src/tasks/classification/summary.ts";
import { highestScoring, singleClasses, unitsOf } from "../../../src/tasks/classification/units.ts";

const ROWS = 5000;
const scoresOf = (values) => ({ values, reversed: false, areProbabilities: true });

const ROUNDINGS = {
  "distinct scores": (score) => score,
  "short ties": (score) => Math.round(score * 150) / 150,
  "a tie longer than two blocks": (score) => (score > 0.2 && score < 0.7 ? 0.5 : score),
};
const cases = Object.keys(ROUNDINGS).flatMap((name) => [false, true].map((isWeighted) => [name, isWeighted]));

test.each(cases)("a curve has the counts of every threshold, with %s (weights: %s)", (name, isWeighted) => {
  const random = seededRandom(1);
  const values = Float64Array.from({ length: ROWS }, () => ROUNDINGS[name](random()));
  const truth = Uint32Array.from(values, (score) => +(random() < score ** 2));
  const weights = isWeighted ? Float64Array.from(values, () => Math.floor(random() * 3)) : undefined;
  const units = unitsOf(
    { labels: ["no", "yes"], isMultiLabel: false, positive: 1 },
    { truth: singleClasses(truth, 2), scores: [undefined, scoresOf(values)] },
  );
  const own = summarise(units, weights).allClasses[1];

  const thresholds = [...new Set(values.filter((_, row) => weights?.[row] !== 0))].sort((low, high) => high - low);
  const cuts = thresholds.map((threshold) => {
    const counts = [0, 0];
    for (let row = 0; row < ROWS; row++) if (values[row] >= threshold) counts[truth[row]] += weights?.[row] ?? 1;
    return { threshold, tp: counts[1], fp: counts[0] };
  });
  const { tp: positives, fp: negatives } = cuts.at(-1);
  const overSteps = (partOf) =>
    cuts.reduce((total, cut, at) => total + partOf(cut, cuts[at - 1] ?? { tp: 0, fp: 0 }), 0);
  const f1 = ({ tp, fp }) => (2 * tp) / (tp + fp + positives);
  const best = cuts.reduce((sofar, cut) => (f1(cut) > f1(sofar) ? cut : sofar));

  expect(own.pairs()).toMatchObject({
    positives,
    negatives,
    inOrder: overSteps((cut, before) => (cut.tp - before.tp) * (negatives - cut.fp)),
    tied: overSteps((cut, before) => (cut.tp - before.tp) * (cut.fp - before.fp)),
  });
  const curve = own.curve();
  expect(curve.steps).toBe(cuts.length);
  expect(curve.bestF1).toEqual(best);
  expect(curve.breakEven.threshold).toBe(cuts.find(({ tp, fp }) => tp + fp >= positives).threshold);
  expect(curve.precisionSum).toBeCloseTo(
    overSteps(({ tp, fp }, before) => ((tp - before.tp) * tp) / (tp + fp)),
    8,
  );

  const drawn = cutsOf(own);
  expect(drawn).toEqual(cuts.filter((cut) => drawn.some(({ threshold }) => threshold === cut.threshold)));
  expect(drawn).toEqual(expect.arrayContaining([cuts[0], best, cuts.at(-1)]));
  if (cuts.length <= 180) expect(drawn).toHaveLength(cuts.length);
  else expect(drawn.length).toBeLessThanOrEqual(183);
});

test("each row gets the first class with its highest score", () => {
  const random = seededRandom(2);
  const columns = [0, 1, 2, 3].map(() => Float64Array.from({ length: ROWS }, () => Math.floor(random() * 5) - 3));
  const expected = Array.from({ length: ROWS }, (_, row) => {
    const own = columns.map((values) => values[row]);
    return own.indexOf(Math.max(...own));
  });
  expect([...highestScoring(columns.map(scoresOf))]).toEqual(expected);
});

test("two spellings of one true class share their cells", () => {
  const { cells, cellOf } = unitsOf(
    { labels: ["False", "True"], isMultiLabel: false, positive: 1 },
    {
      truth: { sets: [[1], [0], [1]], setOf: Uint32Array.of(0, 1, 2) },
      predicted: singleClasses(Uint32Array.of(1, 1, 1), 2),
      scores: [undefined, undefined],
    },
  );
  expect(cells).toHaveLength(2);
  expect([...cellOf]).toEqual([0, 1, 0]);
});
