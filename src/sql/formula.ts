// A parsed formula over one row, in SQL. Where the engine has no value, this gives NULL, and never an error or a stand-in.
import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import { numberAsText, textAsNumber, timeInFormula } from "../engine/bind-columns.ts";
import { COMPARISONS, isCondition, textOf, type UnitExpression } from "../formula/expression.ts";
import { formulaText } from "../formula/print.ts";
import { labelKey } from "../table/values/labels.ts";
import { parseNumber } from "../table/values/numbers.ts";
import { labelUnlessEmpty } from "./empty-cells.ts";
import { asNumber, double, type Reduction } from "./select.ts";

type Call = Extract<UnitExpression, { kind: "call" }>;

const FUNCTIONS: Record<string, (a: string, b: string) => string> = {
  abs: (a) => `ABS(${a})`,
  exp: (a) => `EXP(${a})`,
  sqrt: (a) => `SQRT(CASE WHEN ${a} >= 0 THEN ${a} END)`,
  ln: (a) => `LN(CASE WHEN ${a} > 0 THEN ${a} END)`,
  // LEAST and GREATEST pass over NULL in some engines.
  min: (a, b) => `CASE WHEN ${a} <= ${b} THEN ${a} WHEN ${a} > ${b} THEN ${b} END`,
  max: (a, b) => `CASE WHEN ${a} >= ${b} THEN ${a} WHEN ${a} < ${b} THEN ${b} END`,
};
/** Some steps repeat their operands, so a deep formula's text could grow without end. */
const LONGEST = 1e5;

export class FormulaWriter {
  /** `columnOf` gives the column that a name stands for, and `roles` the numbers that come before any column. */
  constructor(
    private readonly reduction: Reduction,
    private readonly columnOf: (written: string) => string,
    private readonly roles: Record<string, string> = {},
  ) {}

  /** A condition is 1 or 0. */
  number(node: UnitExpression): string {
    const sql = this.step(node);
    if (sql.length <= LONGEST) return sql;
    throw new InputError("the formula is nested too deeply for a query.", "Work out a part of it in a view.");
  }

  private step(node: UnitExpression): string {
    if (node.kind === "number") return this.constant(node.value);
    if (node.kind === "negate") return `(0 - ${this.number(node.operand)})`;
    if (node.kind === "term") {
      if (textOf(node) === undefined)
        return this.isColumn(node) ? asNumber(this.reduction, this.columnOf(node.id)) : this.roles[node.id];
      throw textAsNumber(node.id);
    }
    if (node.kind === "operation") {
      const [a, b] = [node.left, node.right].map((side) => this.number(side));
      if (node.operator === "/") return `(${a} / NULLIF(${b}, 0))`;
      if (node.operator !== "^") return `(${a} ${node.operator} ${b})`;
      if (node.right.kind === "number" && Number.isInteger(node.right.value)) return `POWER(${a}, ${b})`;
      return `POWER(CASE WHEN ${a} > 0 OR (${a} = 0 AND ${b} >= 0) OR (${a} < 0 AND ${b} = FLOOR(${b})) THEN ${a} END, ${b})`;
    }
    if (isCondition(node)) return this.choice(node, this.constant(1), this.constant(0));
    if (node.name === "if")
      return this.choice(node.operands[0], this.number(node.operands[1]), this.number(node.operands[2]));
    if (!Object.hasOwn(FUNCTIONS, node.name))
      throw new InputError(
        `the formula has ${quote(formulaText(node))} inside a sum, and the query adds up in one step.`,
        "Write the number itself, or move it outside the sum.",
      );
    const [a, b] = node.operands.map((operand) => this.number(operand));
    return FUNCTIONS[node.name](a, b);
  }

  private constant(value: number): string {
    return `CAST(${double(value)} AS ${this.reduction.dialect.double})`;
  }

  private choice(condition: UnitExpression, yes: string, no: string): string {
    return `CASE ${this.condition(condition)} WHEN TRUE THEN ${yes} WHEN FALSE THEN ${no} END`;
  }

  /** SQL's logic of three values is the engine's. */
  private condition(node: UnitExpression): string {
    if (node.kind !== "call" || !isCondition(node)) return `(${this.number(node)} <> 0)`;
    if (node.name === "!=") return `(NOT ${this.equality(node)})`;
    if (node.name === "==") return this.equality(node);
    if (COMPARISONS.includes(node.name as never)) return this.order(node);
    const [a, b] = node.operands.map((operand) => this.condition(operand));
    return node.name === "not" ? `(NOT ${a})` : `(${a} ${node.name.toUpperCase()} ${b})`;
  }

  private order({ name, operands }: Call): string {
    const areDates = operands.some((side) => textOf(side) !== undefined && !isNumberText(side));
    return `(${operands.map((side) => (areDates ? this.date(side) : this.numberOrText(side))).join(` ${name} `)})`;
  }

  /** The columns' types are not known, so a label is compared with a cell's text. */
  private equality({ operands }: Call): string {
    const [first, second] = operands.toSorted(
      (a, b) => Number(textOf(a) !== undefined) - Number(textOf(b) !== undefined),
    );
    const text = textOf(second);
    if (text === "" && first.kind === "term")
      return `(${this.isColumn(first) || textOf(first) !== undefined ? this.label(first) : this.number(first)} IS NULL)`;
    const areLabels = operands.every((side) => this.isColumn(side) || this.isText(side));
    if (!areLabels) return `(${this.numberOrText(first)} = ${this.numberOrText(second)})`;
    const [a, b] = [first, second].map((side) => this.label(side));
    const { numberIn, literal } = this.reduction.dialect;
    if (text === undefined) return `(${a} = ${b} OR COALESCE(${numberIn(a)} = ${numberIn(b)}, FALSE))`;
    const key = labelKey(text);
    const word = { 0: "false", 1: "true", yes: "yes", no: "no" }[key];
    const spellings = [
      // An accent may be a part of its letter, or follow it.
      ...[text, text.normalize("NFC"), text.normalize("NFD")].map((own) => `${a} = ${literal(own)}`),
      ...(typeof word === "string" ? [`LOWER(${a}) IN (${[...new Set([key, word])].map(literal).join(", ")})`] : []),
      // 5 is 5.0, but 007 and 1.10 are as they were typed.
      ...(/^-?(0|[1-9]\d{0,14})$/.test(key)
        ? [`${a} = ${literal(key)}`, `(${a} LIKE '%.%' AND COALESCE(${numberIn(a)} = ${key}, FALSE))`]
        : []),
    ];
    return `(${[...new Set(spellings)].join(" OR ")})`;
  }

  private isColumn(node: UnitExpression): boolean {
    return node.kind === "term" && textOf(node) === undefined && !Object.hasOwn(this.roles, node.id);
  }

  private isText(node: UnitExpression): boolean {
    if (node.kind !== "call" || node.name !== "if") return textOf(node) !== undefined;
    return node.operands.slice(1).some((own) => this.isText(own));
  }

  private numberOrText(node: UnitExpression): string {
    return isNumberText(node) ? this.constant(parseNumber(textOf(node) as string) as number) : this.number(node);
  }

  private label(node: UnitExpression): string {
    const text = node.kind === "number" ? String(node.value) : textOf(node);
    if (text !== undefined) return this.reduction.dialect.literal(text);
    if (this.isColumn(node)) return labelUnlessEmpty(this.reduction, this.columnOf(formulaText(node)));
    if (node.kind === "call" && node.name === "if")
      return this.choice(node.operands[0], this.label(node.operands[1]), this.label(node.operands[2]));
    throw numberAsText(node);
  }

  private date(node: UnitExpression): string {
    const { time, literal } = this.reduction.dialect;
    const text = textOf(node);
    if (text === undefined) return `CAST(${this.label(node)} AS ${time})`;
    return `CAST(${literal(`${new Date(timeInFormula(text)).toISOString().slice(0, -1).replace("T", " ")}+00:00`)} AS ${time})`;
  }
}

function isNumberText(node: UnitExpression): boolean {
  return Number.isFinite(parseNumber(textOf(node) ?? ""));
}
