import { InputError } from "../../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../../core/wording.ts";
import { unusedSetting } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { hubColumnsOf, isHubverse } from "../../../table/roles/hubverse.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import type { Column, Table, TextColumn } from "../../../table/table.ts";
import { asText, rowsWhere, selectRows } from "../../../table/table.ts";
import { isMissingMark, parseNumber } from "../../../table/values/numbers.ts";
import { joined } from "./keys.ts";
import { SCORED_TYPES } from "./long-tables.ts";

const say = phrases.forecast;

const TARGET_NAME = /^(target|target_(variable|outcome|name)|outcome_(variable|measure))$/i;
const WHEN = /^(target_end_date|target_date|horizon)$/;
/** As in "2 wk ahead inc death". */
const STEPS_AHEAD = /^(-?\d+) (wk|week|day)s? ahead (.+)$/;

/** A run, which may be one of the models of a table. */
export interface ModelTables extends RunTables {
  /** The id of that table. */
  source: string;
  isOneOfMany: boolean;
}

/** The columns that name what is forecast. A `target` of numbers is the actual value. */
export function targetColumns(table: Table): Column[] {
  return table.columns.filter(
    (column) =>
      TARGET_NAME.test(column.name) &&
      column.kind === "text" &&
      !column.values.some((text) => Number.isFinite(parseNumber(text))),
  );
}

/** Cuts the runs and their truth down to one target, since errors in different units cannot be added up. */
export function withOneTarget(
  given: ModelTables[],
  stated?: string,
): { runs: ModelTables[]; warnings: Warning<Phrase>[] } {
  const runs = given.map((run) => ({ ...run, table: withStepsAsHorizon(inHubSpelling(run.table)) }));
  const offered = runs.map(({ table }) => offeredBy(table));
  const all = new Map(offered.flatMap((own) => [...own]));
  const [{ truth, training }] = runs;
  const observed = new Set(truth && targetsOf(truth)?.values);
  const known = all.size ? [...all.keys()] : [...observed];
  if (!known.length)
    return { runs, warnings: stated === undefined ? [] : [unusedSetting("target", say.unused.target)] };
  if (stated !== undefined && !known.includes(stated)) {
    const remedy = `${didYouMean(stated, known)}The targets are ${quoteList(known, 20)}.`;
    throw new InputError(`there is no forecast of the target ${quote(stated)}.`, remedy, { setting: "target" });
  }
  const isScorable = [(name: string) => observed.has(name), (name: string) => all.get(name) ?? true];
  const candidates = isScorable.reduce((names, test) => (names.some(test) ? names.filter(test) : names), known);
  if (stated === undefined && candidates.length > 1)
    throw whichTarget(candidates, (all.size ? runs[0].table : (truth as Table)).file);
  const target = stated ?? candidates[0];

  const [ownTruth, ownTraining] = [truth, training].map((table) => table && rowsOfTarget(table, target));
  const lacking = runs.filter((_, index) => all.size && !offered[index].has(target) && isTargeted(runs[index].table));
  const named = lacking.find(({ isOneOfMany }) => !isOneOfMany);
  if (named) {
    const problem = `it has no forecast of the target ${quote(target)} that can be scored.`;
    throw new InputError(problem, "Take it out of the runs, or choose another `target`.", { file: named.table.file });
  }
  const others = known.filter((name) => name !== target);
  const { otherTargets, modelsWithoutTarget } = say.warnings;
  const warnings = [
    stated === undefined && others.length > 0 && { code: "rows-left-out", message: otherTargets({ target, others }) },
    lacking.length > 0 && {
      code: "models-left-out",
      message: modelsWithoutTarget({ count: lacking.length, models: lacking.map(({ id }) => id), target }),
    },
  ];
  return {
    runs: runs
      .filter((run) => !lacking.includes(run))
      .map((run) => ({ ...run, table: rowsOfTarget(run.table, target), truth: ownTruth, training: ownTraining })),
    warnings: warnings.filter((warning) => warning !== false),
  };
}

function isTargeted(table: Table): boolean {
  return targetColumns(table).length > 0;
}

function targetsOf(table: Table): TextColumn | undefined {
  return isTargeted(table) ? joined(targetColumns(table), table.rowCount) : undefined;
}

/** Whether a row holds a forecast of a type that can be scored. */
function scoredTest(table: Table): (row: number) => boolean {
  const type = hubColumnsOf(table)?.type;
  if (!type) return () => true;
  const { values, codes } = asText(type);
  const isScored = values.map((text) => SCORED_TYPES.includes(text));
  return (row) => isScored[codes[row]];
}

/** The targets that a run has forecasts of, each with whether they are for a time. A season's peak is for none. */
function offeredBy(table: Table): Map<string, boolean> {
  const offered = new Map<string, boolean>();
  const targets = targetsOf(table);
  const isScored = scoredTest(table);
  const times = table.columns.filter(({ name }) => WHEN.test(name)).map(asText);
  for (let row = 0; targets && row < table.rowCount; row++) {
    const name = targets.values[targets.codes[row]];
    if (offered.has(name) || !isScored(row)) continue;
    offered.set(name, !times.length || times.some(({ values, codes }) => !isMissingMark(values[codes[row]])));
  }
  return offered;
}

/** Rows of other output types stay, to be counted when they are left out. A table without the target stays whole. */
function rowsOfTarget(table: Table, target: string): Table {
  const targets = targetsOf(table);
  const code = targets?.values.indexOf(target) ?? -1;
  if (!targets || code < 0) return table;
  const isScored = scoredTest(table);
  return selectRows(
    table,
    rowsWhere(table.rowCount, (row) => targets.codes[row] === code || !isScored(row)),
  );
}

/** A warehouse gives the columns back in capitals. */
function inHubSpelling(table: Table): Table {
  if (!isHubverse(table) || table.columns.some(({ name }) => name === "value")) return table;
  const columns = table.columns.map((column) => ({ ...column, name: column.name.toLowerCase().replaceAll(" ", "_") }));
  return { ...table, columns };
}

/** The hubs before the hubverse wrote the horizon into the target's name. */
function withStepsAsHorizon(table: Table): Table {
  const [column] = isHubverse(table) ? targetColumns(table) : [];
  const matches = column ? asText(column).values.map((text) => STEPS_AHEAD.exec(text)) : [];
  if (!matches.some(Boolean)) return table;
  const { values, codes, locationOf } = asText(column);
  const cellsOf = (name: string, texts: string[]): Column =>
    columnOf(
      name,
      Array.from(codes, (code) => texts[code]),
      locationOf,
    );
  const hasEnd = table.columns.some(({ name }) => name === "target_end_date");
  const names = matches.map((match, code) => (match ? match.slice(hasEnd ? 3 : 2).join(" ") : values[code]));
  const steps = matches.map((match) => match?.[1] ?? "");
  const hasHorizon = table.columns.some(({ name }) => name === "horizon");
  const columns = table.columns.map((own) => (own === column ? cellsOf(column.name, names) : own));
  return { ...table, columns: hasHorizon ? columns : [...columns, cellsOf("horizon", steps)] };
}

function whichTarget(names: string[], file: string): InputError {
  const [name] = names;
  return new InputError(
    `it has the targets ${quoteList(names, 20)}, whose errors may be in different units and cannot be added up.`,
    `Choose one with \`target: ${JSON.stringify(name)}\` in report.yaml (or --set target=${JSON.stringify(name)}), and give each a report of its own.`,
    { file },
  );
}
