import { expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { Totals } from "../../src/engine/totals.ts";
import { compute } from "../../src/formula/expression.ts";
import { gradient } from "../../src/formula/gradient.ts";
import { parseFormula, parseUnitFormula } from "../../src/formula/parse.ts";
import { formulaText, writtenFormula } from "../../src/formula/print.ts";
import { en } from "../../src/locales/en/index.ts";
import { mathHtml } from "../../src/render/katex.ts";
import { unitSumTex } from "../../src/render/unit-tex.ts";
import { seededRandom } from "../../src/stats/random.ts";

const SEEDS = Array.from({ length: 400 }, (_, seed) => seed + 1);
const ARITHMETIC = [
  ["(@) + (@)", (a, b) => a + b],
  ["(@) - (@)", (a, b) => a - b],
  ["(@) * (@)", (a, b) => a * b],
  ["@ * 2 - @ / 4 * @", (a, b, c) => a * 2 - (b / 4) * c, true],
  ["-@ ^ 2", (a) => -(a ** 2), true],
  ["@ - @ - @", (a, b, c) => a - b - c, true],
  ["2 ^ -@ ^ 2", (a) => 2 ** -(a ** 2), true],
  ["(@) / (1 + (@) ^ 2)", (a, b) => a / (1 + b ** 2)],
  ["sqrt(1 + abs(@))", (a) => Math.sqrt(1 + Math.abs(a))],
  ["ln(2 + exp(min(@, 3)))", (a) => Math.log(2 + Math.exp(Math.min(a, 3)))],
  ["max(@, @)", Math.max],
];
const CONDITIONS = [
  ["if(@ > 0, @, @)", (a, b, c) => (a > 0 ? b : c), true],
  ["(@) <= (@)", (a, b) => Number(a <= b)],
  ["@ < 1 or @ >= 0 and not @ == 2", (a, b, c) => Number(a < 1 || (b >= 0 && c !== 2)), true],
  ["not (@) != (@)", (a, b) => Number(a === b)],
];

/** A random formula as text, and as a plain function of the names' values. A template without brackets gets its operands in them. */
function randomFormula(random, templates, names, depth = 4) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  if (!depth || random() < 0.1) {
    const [name, number] = [pick(names), Math.round(random() * 40) / 10];
    return random() < 0.75 ? { text: name, at: (row) => row[name] } : { text: String(number), at: () => number };
  }
  const [template, apply, isBare] = pick(templates);
  const operands = [];
  const text = template.replaceAll("@", () => {
    operands.push(randomFormula(random, templates, names, depth - 1));
    return isBare ? `(${operands.at(-1).text})` : operands.at(-1).text;
  });
  return { text, at: (row) => apply(...operands.map(({ at }) => at(row))) };
}
const isNear = (found, wanted, tolerance) => Math.abs(found - wanted) <= tolerance * Math.max(1, Math.abs(wanted));

test("a formula over rows has the values of a plain interpreter, and prints as text that parses to itself", () => {
  for (const seed of SEEDS) {
    const random = seededRandom(seed);
    const { text, at } = randomFormula(random, [...ARITHMETIC, ...CONDITIONS], ["a", "金额", "`b c`"], 3);
    const rows = Array.from({ length: 8 }, () => ({ a: random() * 4 - 2, 金额: random(), "`b c`": seed % 3 }));
    const column = (name) => Float64Array.from(rows, (row) => row[name]);
    const values = { a: column("a"), 金额: column("金额"), "b c": column("`b c`") };
    const found = new Totals({ size: rows.length, values }, undefined).values(text);
    expect(
      rows.every((row, index) => isNear(found[index], at(row), 1e-12)),
      text,
    ).toBe(true);
    const expression = parseUnitFormula(text);
    expect(parseUnitFormula(formulaText(expression)), text).toEqual(expression);
    if (seed <= 60) expect(mathHtml(unitSumTex(expression, en)), text).not.toContain("katex-error");
  }
});

test("a formula's derivatives are its finite differences", () => {
  let checked = 0;
  for (const seed of SEEDS) {
    const random = seededRandom(seed);
    const { text, at } = randomFormula(random, ARITHMETIC, ["tp", "f0.5", "recall[a b]"], 3);
    const terms = { tp: random() * 2, "f0.5": random(), "recall[a b]": random() - 0.5 };
    const expression = parseFormula(text);
    expect(
      isNear(
        compute(expression, (id) => terms[id]),
        at(terms),
        1e-12,
      ),
      text,
    ).toBe(true);
    for (const [id, [rate]] of gradient(expression, (name) => terms[name])) {
      const [below, above] = [-1e-6, 1e-6].map((step) => at({ ...terms, [id]: terms[id] + step }));
      expect(isNear(rate, (above - below) / 2e-6, 1e-4), `${text} by ${id}`).toBe(true);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(600);
});

test("any text is parsed or refused with a message", () => {
  const pieces = [..."()+-*/^,<>=!\"'`{}[]%@.\\$ 1e", "sum", "if", "and", "not", "a", "__proto__", "constructor"];
  let parsed = 0;
  for (const seed of SEEDS) {
    const random = seededRandom(seed);
    for (let length = 1; length < 12; length++) {
      const text = Array.from({ length }, () => pieces[Math.floor(random() * pieces.length)]).join("");
      try {
        const expression = parseUnitFormula(text);
        expect(parseUnitFormula(formulaText(expression)), text).toEqual(expression);
        parsed++;
      } catch (error) {
        expect(error, text).toBeInstanceOf(InputError);
      }
    }
  }
  expect(parsed).toBeGreaterThan(50);
});

test.each([
  [`${"(".repeat(33)}a${")".repeat(33)}`, "more than 32 deep"],
  [`a${" + a".repeat(250)}`, "more than 500 parts"],
  [`"${"a".repeat(4000)}"`, "more than 4000 characters"],
  ["1e999", "too large"],
  ["a = 1", 'Write "=="'],
  ["a > 1 AND b", 'Write "and"'],
])("a formula past a limit, or in another language, is refused: %#", (formula, message) => {
  expect(() => parseUnitFormula(formula)).toThrow(message);
});

test("squares nested to the limit take no longer than their length", () => {
  const formula = `${"(".repeat(32)}a${") ^ 2".repeat(32)}`;
  expect(new Totals({ size: 1, values: { a: Float64Array.of(-1) } }, undefined).mean(formula)).toBe(1);
});

test("a stored formula is shown as it was written", () => {
  expect(writtenFormula('2 * ({sum(a == "}")} / {sum(1)}) + {sum(b)} / n')).toBe('2 * mean(a == "}") + sum(b) / n');
});
