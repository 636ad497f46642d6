// `where`: the rows that a report keeps. They are chosen before a task reads them, so nothing in a report rests on the others.
import { InputError, placingErrors } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { ColumnBinder, inAll, type UnmatchedText, unmatchedWarning } from "../engine/bind-columns.ts";
import type { Sample, Study } from "../engine/task.ts";
import { isReduction } from "../engine/totals.ts";
import { columnCalled, UNIT_NAMES, unitColumn } from "../engine/unit-columns.ts";
import { attributeRows } from "../evaluate/attributes.ts";
import { columnsIn, stepsIn, type UnitExpression } from "../formula/expression.ts";
import { parseUnitFormula } from "../formula/parse.ts";
import { formulaText } from "../formula/print.ts";
import { inEnglish, type Phrase, phrases } from "../locales/phrases.ts";
import type { Fact, Warning } from "../results/report.ts";
import type { RunTables } from "../table/roles/roles.ts";
import { forEachRow } from "../table/rows/unit-rows.ts";
import { type Column, rowsWhere, selectRows, type Table } from "../table/table.ts";
import { readResult } from "./query-results.ts";

const WHERE = "where";
const say = phrases.team.where;

interface Chosen extends RunTables {
  /** The parts of the condition that the tables alone cannot answer. */
  pending?: UnitExpression[];
  /** For each step so far, which rows of the run's table it kept. */
  cuts?: Uint8Array[];
  unmatched?: UnmatchedText[];
}
type Read<Own> = (tables: RunTables[], settings: Own) => Study;

/** Applies the parts of `where` that are about columns of each of a run's tables. */
export function withChosenRows(given: RunTables[], settings: Settings): RunTables[] {
  const all = partsOfWhere(settings);
  const results = given.map(({ table, columns }) =>
    readResult(table, all, { ...settings, columns: { ...settings.columns, ...columns } }),
  );
  const tables = given.map((run, index) => ({
    ...run,
    table: results[index].table,
    unmatched: results[index].unmatched,
  }));
  if (!all.length) return tables;
  const runs = atSetting(() => {
    return tables.map((run, index): Chosen => {
      const parts = results[index].left;
      const plain = parts.filter((part) => [run.table, run.truth ?? run.table].every((own) => answers(own, part)));
      const pending = parts.filter((part) => !plain.includes(part));
      if (!plain.length) return { ...run, pending };
      const { unmatched } = run;
      const isKept = rowTest(run.table, plain, unmatched);
      const truth = run.truth && keepRows(run.truth, rowTest(run.truth, plain, unmatched), plain);
      return { ...run, table: keepRows(run.table, isKept, plain), truth, pending, cuts: [isKept], unmatched };
    });
  });
  const unmatched = inAll(runs.map((run) => run.unmatched ?? []));
  // A condition on the column of models may leave out some of a long table's runs.
  const isLeftOut = ({ table }: RunTables): boolean =>
    !table.rowCount && Boolean(table.readings?.some(({ subject }) => subject === "run"));
  return (runs.every(isLeftOut) ? runs : runs.filter((run) => !isLeftOut(run))).map((run) => ({
    ...refuseEmpty(run),
    unmatched,
  }));
}

/**
 * Reads the runs in tables that `withChosenRows` gave. A condition on `truth` or `fn`, or on a column that only one of a run's files has,
 * takes a first reading to tell which rows make up each unit.
 */
export function readChosen<Own extends Settings>(
  given: RunTables[],
  settings: Own,
  read: Read<Own>,
  attributes?: Table,
): Study {
  const tables = given.map((run: Chosen) =>
    run.pending?.length ? refuseEmpty(withChosenUnits(run, read([run], lenient(settings)), attributes)) : run,
  );
  const study = read(tables, settings);
  const { table, truth } = tables[tables.length - 1];
  study.warnings.push(
    ...inAll(tables.map((run) => run.unmatched ?? [])).map(unmatchedWarning),
    ...unlikeCuts(tables, study),
  );
  study.facts.push(...factsOf([...(truth?.readings ?? []), ...(table.readings ?? [])]));
  return study;
}

/** Without ids, rows are matched by their places, and equally many of other rows would pass for the same ones. */
function unlikeCuts([first, ...others]: Chosen[], { samples, independent }: Study): Warning<Phrase>[] {
  const differs = ({ cuts = [] }: Chosen): boolean =>
    cuts.some((isKept, step) => {
      const other = first.cuts?.[step];
      return other?.length === isKept.length && isKept.some((flag, row) => flag !== other[row]);
    });
  if (independent || samples.every(({ ids }) => ids.length) || !others.some(differs)) return [];
  return [{ code: "other-rows-kept", message: say.otherRows, voids: samples.slice(1).map(({ id }) => id) }];
}

export function refuseWhere({ where }: Settings, task: string): void {
  if (where === undefined) return;
  const problem = `\`where\` keeps rows of tables, and these ${task} results are in a format of their own.`;
  throw new InputError(problem, "Remove it, and use `slices` to see a part of the data.", { setting: WHERE });
}

/** The rows that the condition leaves out need no predictions. */
function lenient<Own extends Settings>(settings: Own): Own {
  return { ...settings, missing: settings.missing === "zero" ? "zero" : "skip" };
}

function withChosenUnits(run: Chosen, { task, samples }: Study, attributes?: Table): Chosen {
  const { pending = [], cuts = [] } = run;
  const unmatched = [...(run.unmatched ?? [])];
  const tables = run.truth ? [run.truth, run.table] : [run.table];
  const verdicts = samples.map((sample) =>
    atSetting(() => {
      const ofTables = tables.map((table) => pending.filter((part) => answers(table, part)));
      const ofUnits = pending.filter((part) => !ofTables.flat().includes(part));
      const isKept = tables.map((table, index) => rowTest(table, ofTables[index], unmatched));
      const withAttributes = {
        ...sample,
        tables: [...(sample.tables ?? []), ...(attributes ? [attributeRows(sample, attributes)] : [])],
      };
      const units = test(sample.size, ofUnits, (name) => unitColumn(task, withAttributes, name), unmatched);
      spreadOverUnits(sample, tables, isKept, units);
      return isKept;
    }),
  );
  // An experiment's arms have rows of their own, and models in the columns of one table share theirs.
  const kept = tables.map((_, index) =>
    verdicts[0][index].map((_, row) => Number(verdicts.every((own) => own[index][row]))),
  );
  const keptBy = (own: Uint8Array[]): number => own[0].reduce((count, flag) => count + flag, 0);
  if (samples.some(({ truths }) => truths) && verdicts.some((own) => keptBy(own) !== keptBy(kept)))
    throw new InputError(
      "`where` keeps other rows for each model of this table.",
      "Use a condition that is the same for all, such as one on `truth`.",
      { setting: WHERE },
    );
  const [table, truth] = tables.map((own, index) => keepRows(own, kept[index], pending)).reverse();
  return { ...run, table, truth, unmatched, cuts: [...cuts, kept[kept.length - 1]] };
}

/** A unit goes whole, with its rows in the other table. */
function spreadOverUnits(sample: Sample, tables: Table[], isKept: Uint8Array[], units: Uint8Array): void {
  const refuse = (file: string): never => {
    const remedy = "Write the condition on columns that each of the files has.";
    throw new InputError(
      `\`where\` cannot tell which rows of the other files go with those that it leaves out of ${file}.`,
      remedy,
    );
  };
  const sides = (sample.tables ?? []).map((rows) => {
    const index = tables.findIndex(
      ({ file, rowCount }) => file === rows.table.file && rowCount === rows.table.rowCount,
    );
    return index < 0 ? refuse(rows.table.file) : { rows, flags: isKept[index] };
  });
  for (const [index, flags] of isKept.entries())
    if (flags.includes(0) && !sides.some((side) => side.flags === flags)) refuse(tables[index].file);
  for (const { rows, flags } of sides) {
    const ofUnits = new Int8Array(sample.size).fill(-1);
    forEachRow(rows, sample.size, (row, unit) => {
      if (ofUnits[unit] === 1 - flags[row]) refuse(rows.table.file);
      ofUnits[unit] = flags[row];
      units[unit] &= flags[row];
    });
  }
  for (const { rows, flags } of sides)
    forEachRow(rows, sample.size, (row, unit) => {
      flags[row] = units[unit];
    });
}

export function partsOfWhere({ where }: Settings): UnitExpression[] {
  return where === undefined ? [] : atSetting(() => partsOf(parseUnitFormula(where)));
}

/** What `and` joins. */
function partsOf(condition: UnitExpression): UnitExpression[] {
  if (stepsIn(condition).some(isReduction))
    throw new InputError("`where` is about one row at a time, and cannot add rows up.", "Write the number itself.");
  return condition.kind === "call" && condition.name === "and" ? condition.operands.flatMap(partsOf) : [condition];
}

function joined(parts: UnitExpression[]): UnitExpression {
  return parts.reduce((left, right) => ({ kind: "call", name: "and", operands: [left, right] }));
}

function answers(table: Table, part: UnitExpression): boolean {
  return columnsIn(part).every((name) => !UNIT_NAMES.includes(name) && columnCalled(table, name));
}

function rowTest(table: Table, parts: UnitExpression[], unmatched: UnmatchedText[]): Uint8Array {
  return test(table.rowCount, parts, (name) => columnCalled(table, name) as Column, unmatched);
}

function test(
  size: number,
  parts: UnitExpression[],
  find: (name: string) => Column,
  unmatched: UnmatchedText[],
): Uint8Array {
  if (!parts.length || !size) return new Uint8Array(size).fill(1);
  const binder = new ColumnBinder(size, find);
  const bound = parts.map((part) => binder.bind(part));
  binder.refuseEmptyCells(joined(bound));
  const totals = binder.totals();
  const results = totals.values(joined(bound));
  const isNumber = (value: number): boolean => value !== 0 && value !== 1 && !Number.isNaN(value);
  const faulty = results.includes(Number.NaN)
    ? joined(parts)
    : parts.find((_, at) => totals.values(bound[at]).some(isNumber));
  if (faulty)
    throw new InputError(
      `${quote(formulaText(faulty))} is neither true nor false for some rows.`,
      "Write a condition, such as `amount > 0`.",
    );
  unmatched.push(...binder.unmatched);
  return Uint8Array.from(results);
}

function keepRows(table: Table, isKept: Uint8Array, parts: UnitExpression[]): Table {
  const rows = rowsWhere(table.rowCount, (row) => isKept[row] === 1);
  const why = say.kept({ kept: rows.length, count: table.rowCount, file: table.file });
  const reading = { subject: WHERE, source: formulaText(joined(parts)), why };
  return { ...selectRows(table, rows), readings: [...(table.readings ?? []), reading] };
}

function refuseEmpty<Run extends Chosen>(run: Run): Run {
  const empty = [run.table, run.truth].find((table) => table?.rowCount === 0);
  if (!empty) return run;
  const remedy =
    run.unmatched?.map((own) => inEnglish(unmatchedWarning(own).message)).join(" ") || "Change the condition.";
  throw new InputError(`\`where\` keeps no row of ${empty.file}.`, remedy, { setting: WHERE });
}

/** One for each step, from the first table that it cut. */
function factsOf(readings: NonNullable<Table["readings"]>): Fact<Phrase>[] {
  return readings
    .filter(
      ({ subject, source }, index) => subject === WHERE && readings.findIndex((own) => own.source === source) === index,
    )
    .map(({ source, why }) => ({ name: say.name, value: say.fact({ condition: source, kept: why }) }));
}

function atSetting<Result>(work: () => Result): Result {
  return placingErrors({ setting: WHERE }, work);
}
