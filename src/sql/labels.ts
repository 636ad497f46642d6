// A misspelt label would match no row, and so give a plausible 0. The query looks each one up in the whole table.
import { stepsIn, textOf, type UnitExpression } from "../formula/expression.ts";
import { formulaText } from "../formula/print.ts";
import { addedName, LABEL_PARTS } from "../table/reduced/columns.ts";
import { parseNumber } from "../table/values/numbers.ts";
import { FormulaWriter } from "./formula.ts";
import { asLabel, type Output, type Reduction, select } from "./select.ts";

/** The query, with a few more columns for each text that these formulas compare a column with. They are NULL if some row has it. */
export function withLabelsLookedUp(
  query: string,
  formulas: UnitExpression[],
  reduction: Reduction,
  columnOf: (written: string) => string,
): string {
  const { literal } = reduction.dialect;
  const writer = new FormulaWriter(reduction, columnOf);
  const comparisons = formulas.flatMap(stepsIn).flatMap((node) => {
    if (node.kind !== "call" || !["==", "!="].includes(node.name)) return [];
    const [name] = node.operands.flatMap((side) => (side.kind === "term" && textOf(side) === undefined ? side.id : []));
    const [text] = node.operands.flatMap((side) => textOf(side) ?? []);
    if (!name || !text || parseNumber(text) !== undefined) return [];
    return { column: columnOf(name), text, test: { ...node, name: "==" as const } };
  });
  const labels = [...new Map(comparisons.map((own) => [formulaText(own.test), own])).values()];
  if (!labels.length) return query;
  const outputs = labels.flatMap(({ column, text, test }, at) => {
    const [cell, label] = [asLabel(reduction, column), literal(text)];
    const nearest = (choose: string, condition: string): string => `${choose}(CASE WHEN ${condition} THEN ${cell} END)`;
    const parts = {
      column: literal(column),
      text: label,
      before: `COALESCE(${nearest("MIN", `LOWER(${cell}) = LOWER(${label})`)}, ${nearest("MAX", `${cell} < ${label}`)})`,
      after: nearest("MIN", `${cell} > ${label}`),
    };
    const isAbsent = `COALESCE(MAX(${writer.number(test)}), 0) = 0`;
    return LABEL_PARTS.map(
      (part): Output => [addedName("label", at, part), `CASE WHEN ${isAbsent} THEN ${parts[part]} END`],
    );
  });
  const lookUp = select(reduction, new Map(outputs), `${reduction.table} AS t`);
  return `SELECT t.*, l.*\nFROM (\n${query}\n) AS t\nCROSS JOIN (\n${lookUp}\n) AS l`;
}
