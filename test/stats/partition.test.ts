import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOf } from "../../src/core/checksum.ts";
import { partitionByKey, partitionByNumber, partitionByText } from "../../src/stats/partition.ts";

const byMap = (keys) => partitionByKey(keys.length, (unit) => keys[unit]);

test.each([
  ["whole numbers close together", fc.integer({ min: -5, max: 20 })],
  ["any numbers", fc.constantFrom(0, -0, 1, 2, 2.5, -1e300, 2 ** 53, Number.NaN)],
])("%s are numbered as a Map numbers them", (_, number) => {
  fc.assert(
    fc.property(fc.array(number, { maxLength: 60, size: "max" }), (numbers) => {
      expect(partitionByNumber(Float64Array.from(numbers))).toEqual(byMap(numbers));
    }),
  );
});

test("texts that share a hash stay apart", () => {
  expect(hashOf("costarring")).toBe(hashOf("liquid"));
  const texts = ["costarring", "a", "liquid", "b", "liquid", "costarring", "a"];
  expect(partitionByText(texts)).toEqual(byMap(texts));
});
