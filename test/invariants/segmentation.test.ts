import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Scope } from "../../src/engine/measures.ts";
import { taskCalled } from "../../src/tasks/registry.ts";
import { countPixels } from "../../src/tasks/segmentation/read/pixel-counts.ts";
import { segmentationStudy } from "../../src/tasks/segmentation/read/study.ts";
import { expectValues } from "../support/numbers.ts";
import { measured, testInvariants } from "./suite.ts";

/** An image is a list of [truth, prediction] pixels, in stretches. */
const imagesOf = (...values) => {
  const value = fc.constantFrom(...values);
  const image = fc
    .array(fc.tuple(value, value, fc.integer({ min: 1, max: 11 })), { minLength: 1, maxLength: 6 })
    .map((stretches) => stretches.flatMap(([truth, answer, length]) => Array(length).fill([truth, answer])));
  return fc.array(image, { minLength: 2, maxLength: 8 });
};
const units = imagesOf(0, 1, 2, 7, 255);

function countsOf(image, name, Pixels = Uint8Array) {
  const [truth, prediction] = [0, 1].map((side) => ({
    file: name,
    width: image.length,
    height: 1,
    pixels: Pixels.from(image, (pixel) => pixel[side]),
  }));
  return countPixels(name, truth, prediction);
}

const studyOf = (images) =>
  taskCalled("segmentation").studyOf(
    segmentationStudy([{ id: "run", images: images.map((image, place) => countsOf(image, `${place}`)) }], {
      ignore: 255,
      categoryOffset: 0,
    }),
    {},
  );

describe("masks with void pixels on both sides", () => testInvariants({ units, studyOf }));

test.each([
  [Uint8Array, units],
  [Uint16Array, imagesOf(0, 1, 255, 256, 65535)],
])("the counts are those of one pixel at a time, in a %o", (Pixels, images) => {
  fc.assert(
    fc.property(images, ([image]) => {
      const { truth, prediction, pixels } = countsOf(image, "a", Pixels);
      const counted = [...pixels].flatMap((count, cell) =>
        Array(count).fill([truth.values[cell], prediction.values[cell]]),
      );
      expect(counted.sort()).toEqual(image.toSorted());
    }),
  );
});

test("joining the images into one changes no metric", () => {
  fc.assert(
    fc.property(units, (images) => expectValues(measured(studyOf([images.flat()])), measured(studyOf(images)))),
  );
});

test("every metric has an influence function, so that none needs the bootstrap", () => {
  const { task, samples } = studyOf([[[0, 1]], [[1, 1]]]);
  const summary = task.summarise(samples[0].units);
  for (const part of [{ measures: task.measures(samples[0].units), summary }, ...task.classes(summary)]) {
    const scope = new Scope(part.measures, part.summary);
    expect(part.measures.metrics.filter(({ formula }) => !scope.influence(formula))).toEqual([]);
  }
});
