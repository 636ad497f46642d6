// What a task's declared terms add up, over a table's own columns. A query is written from these, and its result read by them.
import { checksumOf } from "../core/checksum.ts";
import type { Role, Settings } from "../core/settings.ts";
import { mapOperands, type UnitExpression } from "../formula/expression.ts";
import { parseUnitFormula } from "../formula/parse.ts";
import { formulaText } from "../formula/print.ts";
import type { TaskDeclaration } from "./declaration.ts";
import { isReduction, type Reduction } from "./totals.ts";

/** A formula over one row of one run. Runs share the id of one that reads the same columns. */
export interface Summand {
  id: string;
  formula: UnitExpression;
  /** The column of each role. */
  columns: Record<Role, string>;
}

export interface SummedTerm {
  id: string;
  reducer: Reduction["name"];
  operands: Summand[];
}

export function summandFor(
  formula: UnitExpression,
  columns: Summand["columns"],
  { ignore = "none" }: Settings,
): Summand {
  const overColumns = (node: UnitExpression): UnitExpression =>
    node.kind === "term" && Object.hasOwn(columns, node.id)
      ? { kind: "term", id: `{${columns[node.id].toLowerCase()}}` }
      : mapOperands(node, overColumns);
  return { id: checksumOf(`${formulaText(overColumns(formula))} without ${ignore}`), formula, columns };
}

/** That of the product of two summands' distances from their centres. */
export function comomentId(operands: Summand[]): string {
  return checksumOf(operands.map(({ id }) => id).join(" × "));
}

/** The terms that are written as formulas. Those that are code need the rows. */
export function summedTerms(
  { terms = {}, perUnit = {} }: TaskDeclaration,
  columns: Summand["columns"],
  settings: Settings,
): SummedTerm[] {
  const overRoles = (node: UnitExpression): UnitExpression => {
    const meaning = node.kind === "term" ? perUnit[node.id] : undefined;
    return typeof meaning === "string" ? overRoles(parseUnitFormula(meaning)) : mapOperands(node, overRoles);
  };
  return Object.entries(terms).flatMap(([id, term]) => {
    const value = typeof term === "string" ? term : term.value;
    const node = typeof value === "string" ? parseUnitFormula(value) : undefined;
    if (!node || !isReduction(node)) return [];
    const operands = node.operands.map((operand) => summandFor(overRoles(operand), columns, settings));
    return { id, reducer: node.name, operands };
  });
}
