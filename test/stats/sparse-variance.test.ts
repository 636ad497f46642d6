import { expect, test } from "vitest";
import { Scope } from "../../src/engine/measures.ts";
import { en } from "../../src/locales/en/index.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { SampleWeights } from "../../src/stats/sample-weights.ts";
import { classMeasures } from "../../src/tasks/classification/metrics/families.ts";
import { summarise } from "../../src/tasks/classification/summary.ts";
import { singleClasses, unitsOf } from "../../src/tasks/classification/units.ts";

const [ROWS, CLASSES] = [3000, 40];

test.each([false, true])(
  "a class's variance from its own cells equals that from all cells (weights: %s)",
  (isWeighted) => {
    const random = seededRandom(1);
    const draw = () => Math.floor(random() * CLASSES);
    const truth = Uint32Array.from({ length: ROWS }, draw);
    const predicted = truth.map((actual) => (random() < 0.6 ? actual : draw()));
    const units = unitsOf(
      { labels: Array.from({ length: CLASSES }, (_, index) => `c${index}`), isMultiLabel: false },
      {
        truth: singleClasses(truth, CLASSES),
        predicted: singleClasses(predicted, CLASSES),
        scores: Array(CLASSES).fill(undefined),
      },
    );
    expect(units.cells.length).toBeGreaterThan(500);
    const weights = isWeighted ? Float64Array.from(truth, random) : undefined;
    const sampleWeights = new SampleWeights(ROWS, undefined, weights);
    const scope = new Scope(classMeasures(en, units, 3), summarise(units, weights).allClasses[3]);
    for (const { id, formula } of scope.measures.metrics) {
      const sparse = scope.influence(formula);
      const dense = sparse.map(({ only, ...part }) => part);
      expect(sampleWeights.variance(sparse) / sampleWeights.variance(dense), id).toBeCloseTo(1, 9);
    }
  },
);
