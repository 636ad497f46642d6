import { assert, expect } from "vitest";

/** Each expected value, by id, within a tolerance that is relative above 1. Null must be null. */
export function expectValues(actual, expected, tolerance = 1e-9) {
  assert(Object.keys(expected).length > 0, "No value is expected.");
  const isClose = (id) =>
    typeof expected[id] === "number" && typeof actual[id] === "number"
      ? Math.abs(actual[id] - expected[id]) <= tolerance * Math.max(1, Math.abs(expected[id]))
      : actual[id] === expected[id];
  const differing = Object.keys(expected).filter((id) => !isClose(id));
  const pick = (values) => Object.fromEntries(differing.map((id) => [id, values[id]]));
  // Properties call this very often, and `expect` is slow.
  if (differing.length) expect(pick(actual)).toEqual(pick(expected));
}
