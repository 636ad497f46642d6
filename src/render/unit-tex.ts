import { OUTCOMES } from "../engine/unit-columns.ts";
import {
  type Expression,
  isCondition,
  mapOperands,
  textOf,
  type UnitExpression,
  withoutBackticks,
} from "../formula/expression.ts";
import { bindingOf } from "../formula/print.ts";
import { texText } from "../formula/tex-text.ts";
import type { Locale } from "../locales/locale.ts";
import { texOf } from "./tex.ts";

export const INDICATOR = "\\mathbf{1}";
const SIGNS: Record<string, string> = { "==": "=", "!=": "\\ne", "<=": "\\le", ">=": "\\ge", "<": "<", ">": ">" };

/** The sum of a formula over the units, in TeX. A condition is written as an indicator, which is 1 where it holds. */
export function unitSumTex(body: UnitExpression, { team: { tex: words } }: Locale): string {
  const word = (text: string): string => `\\;${texText(text)}\\;`;
  const number = (node: UnitExpression): string => {
    // Arithmetic is written as in any formula, with all else as its terms.
    const symbols: string[] = [];
    const asTerms = (own: UnitExpression): UnitExpression => {
      const symbol = symbolOf(own);
      return symbol === undefined ? mapOperands(own, asTerms) : { kind: "term", id: String(symbols.push(symbol) - 1) };
    };
    const notation = { symbolOf: (id: string) => symbols[Number(id)], formatOf: () => "quantity" as const };
    return texOf(asTerms(node) as Expression, notation).replace(/\\htmlClass\{term-\d+\}/g, "");
  };
  const symbolOf = (node: UnitExpression): string | undefined => {
    if (node.kind === "term") return nameTex(node);
    if (node.kind !== "call") return undefined;
    if (isCondition(node)) return `${INDICATOR}\\!\\left[${condition(node)}\\right]`;
    const [first, second, third] = node.operands;
    if (node.name === "mean") return `\\overline{${number(first).replace(/(?<!\\)\}_i/g, "}")}}`;
    if (node.name !== "if") return undefined;
    const sides = [number(second), word(words.if), condition(first), ",", word(words.otherwise), number(third)];
    return `\\left(${sides.join("")}\\right)`;
  };
  const condition = (node: UnitExpression, within = 0): string => {
    if (node.kind !== "call" || !isCondition(node)) return number(node);
    const own = bindingOf(node);
    const sign = Object.hasOwn(SIGNS, node.name) ? SIGNS[node.name] : undefined;
    const sides = node.operands.map((side) => (sign ? number(side) : condition(side, own)));
    const between = sign ? ` ${sign} ` : word(words[node.name as "and" | "or" | "not"]);
    const tex = sides.length > 1 ? sides.join(between) : between + sides[0];
    return own < within ? `\\left(${tex}\\right)` : tex;
  };
  return number({ kind: "call", name: "sum", operands: [body] }).replace("\\sum ", "\\sum_i ");
}

function nameTex(node: UnitExpression & { kind: "term" }): string {
  const text = textOf(node);
  if (text !== undefined) return texText(`“${text}”`);
  return `${OUTCOMES.includes(node.id) ? `\\mathrm{${node.id.toUpperCase()}}` : texText(withoutBackticks(node.id))}_i`;
}
