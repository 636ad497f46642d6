// What `where` and a team's metrics ask of a query.
import { InputError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { isReduction } from "../engine/totals.ts";
import { UNIT_NAMES } from "../engine/unit-columns.ts";
import { columnsIn, operandsOf, type UnitExpression } from "../formula/expression.ts";
import { parseUnitFormula } from "../formula/parse.ts";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import { reportMetrics, type TeamMetric } from "../project/team/definitions.ts";
import { addedName } from "../table/reduced/columns.ts";
import { whereName } from "../tasks/query-results.ts";
import type { FormulaWriter } from "./formula.ts";
import { namesIn, type Output, type Reduction } from "./select.ts";
import type { TableColumns } from "./table-columns.ts";

/** A classification's sums may also run over its classes, whose terms end so. */
const OF_CLASSES = /_c$/;

/** The names in a formula that are the table's columns. */
export function columnsNamed(formula: UnitExpression, { task }: TableColumns): string[] {
  const own = { regression: ["truth", "prediction"], classification: UNIT_NAMES, experiment: [] as string[] }[task];
  return columnsIn(formula).filter((name) => !own.includes(name));
}

/** What the metrics add up over the rows. One of the wiki is left out unless the table is known to have its columns. */
export function summedFormulas(
  columns: TableColumns,
  settings: Settings,
  wiki: TeamMetric[],
): { bodies: UnitExpression[]; leftOut: string[] } {
  const sumsIn = (node: UnitExpression): UnitExpression[] =>
    isReduction(node) ? node.operands : operandsOf(node).flatMap(sumsIn);
  const isOverClasses = (body: UnitExpression): boolean =>
    columns.task === "classification" && columnsIn(body).some((name) => OF_CLASSES.test(name) && !columns.find(name));
  const bodiesOf = ({ stated }: TeamMetric): UnitExpression[] =>
    sumsIn(parseUnitFormula(stated.formula)).filter((body) => columnsIn(body).length && !isOverClasses(body));
  const isKnown = (body: UnitExpression): boolean =>
    columns.hasSumOf(body) || columnsNamed(body, columns).every((name) => columns.find(name));
  const ofTask = wiki.filter(({ task }) => task === columns.task);
  const known = ofTask.filter((own) => bodiesOf(own).every(isKnown));
  return {
    bodies: [...known, ...reportMetrics(settings, DEFAULT_LOCALE)].flatMap(bodiesOf),
    leftOut: ofTask.filter((own) => !known.includes(own)).map(({ metric }) => metric.id),
  };
}

export function refuseWeights(reduction: Reduction, names: string[]): void {
  const name = namesIn(reduction, "weight", "count").find((own) => names.includes(own));
  if (name === undefined) return;
  throw new InputError(
    `a formula uses ${quote(name)}, by which every row is weighted already.`,
    "Take it out of the formula. If it is no weight or count, set `columns: {weight: none, count: none}`.",
    { setting: "metrics" },
  );
}

/**
 * The table's rows that no part of `where` is false for. Each part's value is grouped by, so that the result shows what it
 * was made with, and a row on which a part has no value is refused as in any table.
 */
export function withChosenRows(reduction: Reduction, parts: UnitExpression[], writer: FormulaWriter): Reduction {
  const tests = parts.map((part): Output => [whereName(part), writer.number(part)]);
  const added = new Map([...tests, ...(reduction.time?.isByMonth ? [[addedName("months"), "1"] as Output] : [])]);
  if (!added.size) return reduction;
  const outputs = [...added].map(([name, sql]) => `,\n  ${sql} AS ${reduction.dialect.identifier(name)}`);
  const where = tests.map(([, sql], at) => `\n${at ? "  AND" : "WHERE"} COALESCE(${sql}, 1) <> 0`);
  return {
    ...reduction,
    table: `(\nSELECT t.*${outputs.join("")}\nFROM ${reduction.table} AS t${where.join("")}\n)`,
    slices: [...reduction.slices, ...added.keys()],
  };
}
