// What the names in a team's formula, or in `where`, stand for.
import { InputError } from "../core/errors.ts";
import { didYouMean, nearestTo, quote, quoteList } from "../core/wording.ts";
import { withoutBackticks } from "../formula/expression.ts";
import { namesOf, Roles } from "../table/roles/roles.ts";
import { cellsOfUnits, meansOfUnits, type UnitRows } from "../table/rows/unit-rows.ts";
import { type Column, cellText, type Table } from "../table/table.ts";
import type { Sample, Task } from "./task.ts";
import type { UnitValues } from "./totals.ts";

export const OUTCOMES = ["tp", "fp", "fn", "tn"];
/** These depend on the threshold. */
export const PREDICTED_NAMES = ["prediction", ...OUTCOMES];
/** They come before a column of the same name, unless that is in backticks. */
export const UNIT_NAMES = ["truth", "score", ...PREDICTED_NAMES];

/** A formula needs a column, a class or a term that this run does not have. */
export class LackingInput extends InputError {
  constructor(
    readonly lacking: string,
    problem: string,
    remedy: string,
    readonly nearest?: string,
  ) {
    super(problem, remedy);
  }
}

/** `hasAllLabels` marks a task's classes: a label that is not among them is no class of the report. */
export type NamedColumn = Column & { hasAllLabels?: boolean };

export const valuesOfRole: NonNullable<Task<UnitValues>["unitValue"]> = ({ values, labels = [], labelled }, name) => {
  const own = values?.[name];
  return own && labelled?.includes(name) ? { values: labels, codes: Uint32Array.from(own) } : own;
};

export function columnCalled(table: Table, written: string): Column | undefined {
  return new Roles(table).named(withoutBackticks(written));
}

/** One cell for each of a sample's units. With `isAveraged`, a question's cell is the mean over its attempts. */
export function unitColumn(task: Task, sample: Sample, written: string, isAveraged = false): NamedColumn {
  const own = UNIT_NAMES.includes(written) ? task.unitValue?.(sample.units, written) : undefined;
  if (own) {
    const named = { name: written, locationOf: () => ({}) };
    return own instanceof Float64Array
      ? { ...named, kind: "numbers", numbers: own }
      : { ...named, ...own, kind: "text", hasAllLabels: true };
  }
  const { tables = [], size } = sample;
  const [found, ...others] = tables.flatMap((rows) => {
    const column = columnCalled(rows.table, written);
    if (!column) return [];
    refuseWeights(column, rows);
    if (isAveraged && sample.holdsRepeats && rows.unitOf) return meansOfUnits(column, rows.unitOf, size);
    const remedy = `A formula reads one value for each ${task.unit.one}. Give all its rows the same one${sample.holdsRepeats ? `, or use mean(${written}) alone` : ""}.`;
    return cellsOfUnits(column, rows, size, remedy);
  });
  if (!found)
    throw noSuchColumn(
      written,
      tables.map(({ table }) => table),
    );
  for (const other of others) refuseNamesakes(found, other, size);
  return found;
}

function noSuchColumn(written: string, tables: Table[]): LackingInput {
  const name = withoutBackticks(written);
  const names = [...new Set(tables.flatMap(({ columns }) => namesOf(columns)))];
  const problem = `the formula uses ${quote(name)}, and ${tables[tables.length - 1]?.file ?? "the run"} has no such column.`;
  if (OUTCOMES.includes(written))
    return new LackingInput(name, problem, "tp, fp, fn and tn need predicted classes, and a `positive` one.");
  const remedy = names.length
    ? `${didYouMean(name, names)}The columns are ${quoteList(names, 20)}. Text goes in quotation marks.`
    : "These files have no column with a value for each unit. Put it in a table, and name that under `attributes`.";
  return new LackingInput(name, problem, remedy, nearestTo(name, names));
}

function refuseWeights(column: Column, { weighting, table }: UnitRows): void {
  if (!weighting?.includes(column)) return;
  throw new InputError(
    `the formula uses ${quote(column.name)}, by which every row is weighted already.`,
    "Take it out of the formula. If it is no weight or count, set `columns: {weight: none, count: none}`.",
    { file: table.file },
  );
}

function refuseNamesakes(first: Column, second: Column, size: number): void {
  for (let unit = 0; unit < size; unit++) {
    if (cellText(first, unit) === cellText(second, unit)) continue;
    const problem = `the formula uses ${quote(first.name)}, which ${first.locationOf(unit).file} has too, with another value for this row.`;
    throw new InputError(problem, "Rename one of the two columns.", second.locationOf(unit));
  }
}
