import { expect, test } from "vitest";
import { parseFormula } from "../../src/formula/parse.ts";
import { texText } from "../../src/formula/tex-text.ts";
import { mathHtml } from "../../src/render/katex.ts";
import { texOf } from "../../src/render/tex.ts";

const TERMS = { a: 1200, b: -2, few: [1, 2], many: [1, 2, 3, 4, 5, 6] };
const tex = (formula, lookup) =>
  texOf(parseFormula(formula), { symbolOf: (id) => id, formatOf: () => "count", lookup })
    .replace(/\\htmlClass\{[\w-]+\}\{((?:\{,\}|[^{}])*)\}/g, "$1")
    .replace(/\\left|\\right/g, "");

test.each([
  ["a / (a + b)", "\\frac{a}{a + b}", "\\frac{1{,}200}{1{,}200 + (-2)}"],
  ["a - (a - b)", "a - (a - b)", "1{,}200 - (1{,}200 - (-2))"],
  ["b ^ 2", "{b}^{2}", "{(-2)}^{2}"],
  ["(1 / 2) ^ 2", "{(\\frac{1}{2})}^{2}", "{(\\frac{1}{2})}^{2}"],
  ["2 * sum(few)", "2 \\cdot \\sum few", "2 \\times (1 + 2)"],
  ["a - sum(few + 1)", "a - \\sum (few + 1)", "1{,}200 - ((1 + 1) + (2 + 1))"],
  ["sum(many)", "\\sum many", "1 + 2 + \\cdots + 6"],
])("%s keeps its meaning in symbols and in numbers", (formula, symbolic, filled) => {
  expect(tex(formula)).toBe(symbolic);
  expect(tex(formula, (id) => TERMS[id])).toBe(filled);
});

test("any text compiles as text", () => {
  expect(mathHtml(texText("\\frac{$ 50% a_b^c ~ & #}"))).not.toContain("<mfrac");
});

test("a term is coloured on the page, but not in the TeX that a reader copies", () => {
  const html = mathHtml("\\frac{\\htmlClass{term-tp}{\\mathrm{TP}}}{\\htmlClass{term-n}{1{,}200}}");
  expect(html).toMatch(/class="[^"]*term-tp/);
  expect(html).toContain(">\\frac{\\mathrm{TP}}{1{,}200}</annotation>");
});
