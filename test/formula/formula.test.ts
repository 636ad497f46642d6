import { expect, test } from "vitest";
import { compute } from "../../src/formula/expression.ts";
import { parseFormula } from "../../src/formula/parse.ts";

const TERMS = new Map(
  Object.entries({ a: 6, b: 3, zero: 0, none: null, xs: [1, 2, 3], ys: [4, 5, 6], "f0.5": 0.5, "ndcg@10": 2 }),
);
const value = (formula) => compute(parseFormula(formula), (id) => TERMS.get(id) ?? null);

test.each([
  ["a - b - 1", 2],
  ["a / b / 2", 1],
  ["1 + a * b ^ 2", 55],
  ["-b ^ 2", -9],
  ["2 ^ 3 ^ 2", 512],
  ["2 ^ -1", 0.5],
  ["sum(xs * ys) / sum(xs)", 32 / 6],
  ["max(a, b) - min(a, b) + abs(-1) + sqrt(4) + ln(exp(1))", 7],
  ["f0.5 * ndcg@10 + 1e-1 + .4", 1.5],
])("%s is %d", (formula, expected) => {
  expect(value(formula)).toBeCloseTo(expected, 12);
});

test.each(["a / zero", "1 / (1 / zero)", "none * 0", "none ^ 0", "sqrt(-a)", "ln(zero)", "xs"])(
  "%s has no value",
  (formula) => {
    expect(value(formula)).toBeNaN();
  },
);

test.each([
  ["a +", "ends where a number or a term"],
  ["(a", 'ends where ")"'],
  ["a b", 'has "b" where an operator'],
  ["process.exit(1)", 'has "(" where an operator'],
  ["min(a)", 'has ")" where ","'],
  ["(".repeat(1000), "more than 500 parts"],
])("refuses a faulty formula (%#)", (formula, message) => {
  expect(() => parseFormula(formula)).toThrow(message);
});
