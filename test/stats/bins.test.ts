import fc from "fast-check";
import { expect, test } from "vitest";
import { Edges } from "../../src/stats/bins.ts";

/** The doubles on either side of a value, and the value. */
function around(value) {
  const bits = new BigInt64Array(Float64Array.of(value).buffer)[0];
  return [...new Float64Array(BigInt64Array.of(bits - 1n, bits, bits + 1n).buffer)].filter(Number.isFinite);
}

const edge = fc.oneof(
  fc.double({ min: -1e60, max: 1e60, noNaN: true }).filter((value) => Math.abs(value) > 1e-290),
  fc.constantFrom(0, 1, -1, 0.5, 2 - Number.EPSILON, -4),
);

test.each([
  ["below", (value, end) => value > end],
  ["above", (value, end) => value >= end],
])("a value on an edge goes %s it, and its neighbours stay on their sides", (tiesGo, isPast) => {
  fc.assert(
    fc.property(fc.array(edge, { maxLength: 15 }), (ends) => {
      ends.sort((first, second) => first - second);
      const values = [-Number.MIN_VALUE, ...ends.flatMap(around)];
      expect([...new Edges(ends, tiesGo).binsOf(Float64Array.from(values))]).toEqual(
        values.map((value) => ends.filter((end) => isPast(value, end)).length),
      );
    }),
  );
});
