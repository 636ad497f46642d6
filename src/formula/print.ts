import { isCondition, mapOperands, type UnitExpression } from "./expression.ts";
import { parseFormula } from "./parse.ts";

/** How tightly each step holds together. Any other is a name, a number or a call. */
const BINDS = new Map(Object.entries({ or: 0, and: 1, not: 2, "+": 4, "-": 4, "*": 5, "/": 5, "^": 7 }));
const [COMPARISON, NEGATION, ATOM] = [3, 6, 8];

/** The text that parses to this expression, with single spaces and no needless brackets. */
export function formulaText(node: UnitExpression): string {
  const own = bindingOf(node);
  const side = (operand: UnitExpression, needed: number): string =>
    bindingOf(operand) < needed ? `(${formulaText(operand)})` : formulaText(operand);
  switch (node.kind) {
    case "number":
      return String(node.value);
    case "term":
      return node.id;
    case "negate":
      return `-${side(node.operand, own)}`;
    case "operation":
      return node.operator === "^"
        ? `${side(node.left, ATOM)} ^ ${side(node.right, NEGATION)}`
        : `${side(node.left, own)} ${node.operator} ${side(node.right, own + 1)}`;
    case "call": {
      const [first, second] = node.operands;
      if (own === ATOM) return `${node.name}(${node.operands.map(formulaText).join(", ")})`;
      if (node.name === "not") return `not ${side(first, own)}`;
      return `${side(first, own === COMPARISON ? own + 1 : own)} ${node.name} ${side(second, own + 1)}`;
    }
  }
}

/** A metric's formula as a team would write it: without the braces that make terms of its sums over units. */
export function writtenFormula(formula: string): string {
  const withMeans = (node: UnitExpression): UnitExpression => {
    const isMean =
      node.kind === "operation" &&
      node.operator === "/" &&
      formulaText(node.right) === "sum(1)" &&
      node.left.kind === "term" &&
      node.left.id.startsWith("sum(");
    return isMean ? { kind: "term", id: formulaText(node.left).replace("sum", "mean") } : mapOperands(node, withMeans);
  };
  return formulaText(withMeans(parseFormula(formula)));
}

export function bindingOf(node: UnitExpression): number {
  if (node.kind === "operation") return BINDS.get(node.operator) as number;
  if (node.kind === "call" && isCondition(node)) return BINDS.get(node.name) ?? COMPARISON;
  return node.kind === "negate" ? NEGATION : ATOM;
}
