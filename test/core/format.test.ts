import { expect, test } from "vitest";
import { formatNumber, isShownExactly } from "../../src/core/format.ts";
import { grammar } from "../../src/locales/en/grammar.ts";

test.each([
  [49 / 54, "percent", "90.74%"],
  [1, "percent", "100.00%"],
  [0.99996, "percent", "99.996%"],
  [0.000004, "percent", "0.0004%"],
  [0.9999996, "decimal", "0.9999996"],
  [-0.99999, "decimal", "−0.99999"],
  [-1e-17, "decimal", "0.0000"],
  [1 - 2e-16, "decimal", "1.0000"],
  [4_000_000_000, "count", "4,000,000,000"],
  [1234.56, "count", "1,234.6"],
  [0.0123456, "quantity", "0.01235"],
  [1200.2, "quantity", "1,200"],
  [0.99999, "quantity", "0.99999"],
  [3.2e-9, "quantity", "3.200e-9"],
  [2.5e19, "count", "2.500e19"],
])("%d as %s is %s", (value, format, text) => {
  expect(formatNumber(value, format)).toBe(text);
});

test("tells a rounded value from an exact one", () => {
  expect(isShownExactly(0.96, "percent")).toBe(true);
  expect(isShownExactly(2 / 3, "percent")).toBe(false);
});

test("a quantity keeps its trailing zeros unless it is exact", () => {
  expect(formatNumber(22.4956, "quantity")).toBe("22.50");
  expect(formatNumber(22.5, "quantity")).toBe("22.5");
  expect(grammar.interval([-19.9996, 83.171], "quantity")).toBe("−20.00 to 83.17");
  expect(grammar.interval([9.1234, 1200.4], "quantity")).toBe("9.123 to 1,200");
});
