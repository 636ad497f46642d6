export type Operator = "+" | "-" | "*" | "/" | "^";

/** How many arguments each function takes. `sum` adds its argument up over the items of the lists in it. */
export const FUNCTIONS = { sum: 1, sqrt: 1, abs: 1, ln: 1, exp: 1, min: 2, max: 2 } as const;
export type FunctionName = keyof typeof FUNCTIONS;

export type Expression<Name extends string = FunctionName> =
  | { kind: "number"; value: number }
  | { kind: "term"; id: string }
  | { kind: "negate"; operand: Expression<Name> }
  | { kind: "operation"; operator: Operator; left: Expression<Name>; right: Expression<Name> }
  | { kind: "call"; name: Name; operands: Expression<Name>[] };

/** What makes one number of all the units' values. */
export const REDUCERS = { sum: 1, mean: 1, median: 1, largest: 1, comoment: 2 } as const;
/** Those that a team's formula may use. A median or a largest value would publish one row's number. */
export const SUMS = ["sum", "mean"];
export const UNIT_FUNCTIONS = { ...FUNCTIONS, ...REDUCERS, if: 3 } as const;
export const COMPARISONS = ["==", "!=", "<=", ">=", "<", ">"] as const;
export type UnitFunction = keyof typeof UNIT_FUNCTIONS | (typeof COMPARISONS)[number] | "and" | "or" | "not";

/** A formula over the values of each unit. A name keeps its backticks, and a text its quotation marks. */
export type UnitExpression = Expression<UnitFunction>;

/** A list holds one number per class, bin or cut-off. Null is undefined on this data. */
export type TermValue = number | number[] | null;
export type Lookup = (id: string) => TermValue;

export function operandsOf<Name extends string>(expression: Expression<Name>): Expression<Name>[] {
  if (expression.kind === "operation") return [expression.left, expression.right];
  if (expression.kind === "negate") return [expression.operand];
  return expression.kind === "call" ? expression.operands : [];
}

/** The same step with each operand replaced. */
export function mapOperands<Name extends string>(
  node: Expression<Name>,
  replace: (operand: Expression<Name>) => Expression<Name>,
): Expression<Name> {
  if (node.kind === "operation") return { ...node, left: replace(node.left), right: replace(node.right) };
  if (node.kind === "negate") return { ...node, operand: replace(node.operand) };
  return node.kind === "call" ? { ...node, operands: node.operands.map(replace) } : node;
}

/** Every step, each after its operands. */
export function stepsIn<Name extends string>(node: Expression<Name>): Expression<Name>[] {
  return [...operandsOf(node).flatMap(stepsIn), node];
}

/** Whether its value is 1 or 0 because it compares, or joins comparisons. */
export function isCondition(node: UnitExpression): boolean {
  return node.kind === "call" && !Object.hasOwn(UNIT_FUNCTIONS, node.name);
}

/** What stands in the quotation marks, if the step is a text. */
export function textOf(node: UnitExpression): string | undefined {
  return node.kind === "term" && /^["']/.test(node.id) ? node.id.slice(1, -1) : undefined;
}

export function withoutBackticks(name: string): string {
  return name.replace(/^`(.*)`$/s, "$1");
}

export function termsIn(expression: Expression<string>): string[] {
  return expression.kind === "term" ? [expression.id] : [...new Set(operandsOf(expression).flatMap(termsIn))];
}

/** The names in a formula over units, without its texts. */
export function columnsIn(expression: UnitExpression): string[] {
  return termsIn(expression).filter((id) => textOf({ kind: "term", id }) === undefined);
}

/** How many items a `sum` over this expression runs through. */
export function itemCount(expression: Expression, lookup: Lookup): number {
  return termsIn(expression).map(lookup).find(Array.isArray)?.length ?? 1;
}

/** The value, or NaN where any step is undefined. `item` is the index in the lists inside a `sum`. */
export function compute(expression: Expression, lookup: Lookup, item?: number): number {
  const value = computeStep(expression, lookup, item);
  // An infinite step must not come back as a finite result, as in 1 / (1 / 0).
  return Number.isFinite(value) ? value : Number.NaN;
}

const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "^": (left, right) => (Number.isNaN(left) ? left : left ** right),
};

const CALLS: Record<Exclude<FunctionName, "sum">, (...operands: number[]) => number> = {
  sqrt: Math.sqrt,
  abs: Math.abs,
  ln: Math.log,
  exp: Math.exp,
  min: Math.min,
  max: Math.max,
};

function computeStep(expression: Expression, lookup: Lookup, item?: number): number {
  switch (expression.kind) {
    case "number":
      return expression.value;
    case "term": {
      const value = lookup(expression.id);
      return (Array.isArray(value) ? value[item ?? -1] : value) ?? Number.NaN;
    }
    case "negate":
      return 0 - compute(expression.operand, lookup, item);
    case "operation":
      return OPERATIONS[expression.operator](
        compute(expression.left, lookup, item),
        compute(expression.right, lookup, item),
      );
    case "call": {
      const [first, ...rest] = expression.operands;
      if (expression.name !== "sum") {
        return CALLS[expression.name](
          compute(first, lookup, item),
          ...rest.map((other) => compute(other, lookup, item)),
        );
      }
      let total = 0;
      for (let index = 0, count = itemCount(first, lookup); index < count; index++)
        total += compute(first, lookup, index);
      return total;
    }
  }
}
