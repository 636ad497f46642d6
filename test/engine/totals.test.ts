import fc from "fast-check";
import { expect, test } from "vitest";
import { Totals } from "../../src/engine/totals.ts";

const totalsOf = (columns, weights, more = {}) => {
  const values = Object.fromEntries(Object.entries(columns).map(([name, own]) => [name, Float64Array.from(own)]));
  return new Totals({ size: Object.values(columns)[0].length, values, ...more }, weights && Float64Array.from(weights));
};
const value = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.double({ min: -1e6, max: 1e6, noNaN: true }));
const rows = fc.array(fc.tuple(value, fc.nat(3)), { minLength: 1, maxLength: 400, size: "max" });

test("quantiles and extents are what sorting the counted rows gives", () => {
  fc.assert(
    fc.property(rows, (own) => {
      const sorted = own.flatMap(([x, count]) => Array(count).fill(x + 0)).sort((a, b) => a - b);
      fc.pre(sorted.length > 0);
      const totals = totalsOf(
        { x: own.map(([x]) => x + 0) },
        own.map(([, count]) => count),
      );
      const at = (rank) => (rank % 1 ? sorted[Math.floor(rank)] : (sorted[rank - 1] + sorted[rank]) / 2);
      const shares = [0.75, 0.25, 0.5];
      expect(totals.quantiles("x", shares)).toEqual(shares.map((share) => at(share * sorted.length)));
      expect(totals.extent("x")).toEqual([sorted[0], sorted.at(-1)]);
    }),
  );
});

test.each([1, 2047, 2048, 2049, 5000])("every one of %i units counts once, across blocks", (size) => {
  const totals = totalsOf({ x: Array.from({ length: size }, (_, unit) => unit + 1) });
  expect(totals.sums(["x", "2 * x - 1"])).toEqual([(size * (size + 1)) / 2, size ** 2]);
  expect([totals.quantiles("-x", [0.5])[0], totals.values("x ^ 2").at(-1)]).toEqual([-(size + 1) / 2, size ** 2]);
});

test.each([
  ["a + b * 2 ^ 3", [17, 18, Number.NaN]],
  ["min(a, b) - max(a, 1.5) / 2", [0.25, 1, Number.NaN]],
  ["sqrt(abs(-a * a)) + ln(exp(0))", [1, 2, Number.NaN]],
  ["(a < b) + 2 * (a <= b) + 4 * (a > b) + 8 * (a >= b) + 16 * (a == b) + 32 * (a != b)", [35, 26, Number.NaN]],
  ["not a == b and b == 2", [1, 0, Number.NaN]],
  ["a == 1 or b == 2 and a == 5", [1, 0, Number.NaN]],
  ["a > 5 or b == 2", [1, 1, 1]],
  ["a > 0 and b == 3", [0, 0, 0]],
  ["if(a == 1, 10, b)", [10, 2, Number.NaN]],
  ["`b` - mean(b)", [0, 0, 0]],
])("%s gives %j", (formula, expected) => {
  expect([...totalsOf({ a: [1, 2, Number.NaN], b: [2, 2, 2] }).values(formula)]).toEqual(expected);
});

test("a unit without weight may have any value", () => {
  const totals = totalsOf({ x: [0, 2, 4] }, [0, 1, 2]);
  expect([totals.sum("1 / x"), totals.mean("12 / x"), totals.countsBy("x > 3")]).toEqual([1, 4, [1, 2]]);
});

test("names and labels are data, whatever they hold", () => {
  const [name, label] = ["x]; throw new Error(); //", "1); throw 2; ("];
  const totals = totalsOf({ [name]: [0, 1, 1] }, undefined, { labels: ["other", label], labelled: [name] });
  expect(totals.sums([`\`${name}\` == "${label}"`, `\`${name}\` == "absent"`])).toEqual([2, 0]);
  expect(() => totals.sum("constructor")).toThrow('uses "constructor", which the units do not have');
});
