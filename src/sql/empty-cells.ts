// As in `missingTest`, NA is an empty cell among numbers and booleans, and a label among words. Only the whole column tells which.
import { checksumOf } from "../core/checksum.ts";
import { stepsIn, textOf, type UnitExpression } from "../formula/expression.ts";
import { isWord } from "../table/values/labels.ts";
import { asLabel, columnIn, missingMarks, type Output, type Reduction, select } from "./select.ts";

const NO_WORDS = ["true", "false", "yes", "no", "inf", "-inf", "infinity", "-infinity"];

/**
 * The table, with a column that tells whether it holds words for each one that these formulas compare as a label.
 * `columnOf` gives nothing for a name that is no column's.
 */
export function withWordsLookedUp(
  reduction: Reduction,
  formulas: UnitExpression[],
  columnOf: (written: string) => string | undefined,
): Reduction {
  const columns = formulas.flatMap(stepsIn).flatMap((node) => {
    if (node.kind !== "call" || !["==", "!="].includes(node.name)) return [];
    const sides = node.operands.flatMap(outcomesOf);
    // A comparison with a number reads numbers. One with a word looks that word up.
    if (node.operands.some(({ kind }) => kind === "number") || sides.some((side) => isWord(textOf(side) ?? "")))
      return [];
    return sides.flatMap((side) =>
      side.kind === "term" && textOf(side) === undefined ? (columnOf(side.id) ?? []) : [],
    );
  });
  return withWordsIn(reduction, columns);
}

/** The table, with a column that tells whether it holds words for each of these. */
export function withWordsIn(reduction: Reduction, columns: string[]): Reduction {
  if (!columns.length) return reduction;
  const { dialect, table } = reduction;
  const hasWords = new Map(columns.map((name) => [name, `evalbook_words_${checksumOf(table + name)}`]));
  const outputs = [...hasWords].map(([name, added]): Output => {
    const text = `LOWER(${asLabel(reduction, name)})`;
    const others = `${missingMarks(reduction)}, ${NO_WORDS.map(dialect.literal).join(", ")}`;
    const number = dialect.numberIn(`REPLACE(${text}, '%', '')`);
    return [added, `MAX(CASE WHEN ${text} NOT IN (${others}) AND ${number} IS NULL THEN 1 ELSE 0 END)`];
  });
  const lookUp = select(reduction, new Map(outputs), `${table} AS t`);
  return {
    ...reduction,
    hasWords,
    table: `(\nSELECT t.*, w.*\nFROM ${table} AS t\nCROSS JOIN (\n${lookUp}\n) AS w\n)`,
  };
}

/** A cell's text, and NULL if it is empty. */
export function labelUnlessEmpty(reduction: Reduction, name: string): string {
  const text = asLabel(reduction, name);
  const hasWords = reduction.hasWords?.get(name);
  if (hasWords === undefined) return `NULLIF(${text}, '')`;
  return `CASE WHEN ${columnIn(reduction, hasWords)} = 1 OR LOWER(${text}) NOT IN (${missingMarks(reduction)}) THEN NULLIF(${text}, '') END`;
}

function outcomesOf(node: UnitExpression): UnitExpression[] {
  return node.kind === "call" && node.name === "if" ? node.operands.slice(1).flatMap(outcomesOf) : [node];
}
