import type { Role } from "../core/settings.ts";
import { addedName } from "../table/reduced/columns.ts";
import { REDUCED_COUNT } from "../table/roles/names.ts";
import { MISSING_MARKS } from "../table/values/numbers.ts";
import type { Dialect } from "./dialects.ts";

/** The names of a table's columns by role, for one run. */
export type ColumnNames = Partial<Record<Role, string[]>>;

/** What a query is written from. */
export interface Reduction {
  dialect: Dialect;
  /** Quoted already, or a query in brackets. */
  table: string;
  /** Several runs may be columns of the one table. */
  runs: ColumnNames[];
  slices: string[];
  /** The one of `slices` that holds the time. */
  time?: { column: string; isByMonth: boolean };
  threshold?: number;
  /** For some columns, the one that `withWordsLookedUp` added to `table`. */
  hasWords?: Map<string, string>;
  /** How many significant digits a score keeps. */
  digits: number;
}

export type Output = [name: string, expression: string];
/** Expressions by the name that each gets. */
export type Outputs = Map<string, string>;

export function namesIn({ runs }: Pick<Reduction, "runs">, ...roles: Role[]): string[] {
  return [...new Set(roles.flatMap((role) => runs.flatMap((run) => run[role] ?? [])))];
}

/** With the table's alias, so that no engine takes a missing column for a string or for one of the outputs. */
export function columnIn({ dialect }: Reduction, name: string): string {
  return `t.${dialect.identifier(name)}`;
}

/** Columns that are selected as they are. */
export function copied(reduction: Reduction, names: string[]): Output[] {
  return names.map((name) => [name, columnIn(reduction, name)]);
}

/** The number of rows in the result, by which a part of it is known as such. */
export const SIZE: Output = [addedName("size"), "COUNT(*) OVER ()"];

/** A table's own count keeps its name, which the settings may look for. */
export function countOutput(reduction: Reduction, expression: string): Outputs {
  return new Map([[namesIn(reduction, "count")[0] ?? REDUCED_COUNT, expression], SIZE]);
}

/** Groups rows that agree in all the keys. It counts them, and keeps one id, since the settings may name that column. */
export function countedRows(reduction: Reduction, keys: Outputs, from: string): string {
  const [count] = namesIn(reduction, "count").map((name) => columnIn(reduction, name));
  return select(
    reduction,
    keys,
    from,
    new Map([...countOutput(reduction, countOf(count)), ...idOutputs(reduction, keys)]),
  );
}

/** Each has its row's number, since two groups may have the same least id, and would be taken for one cluster. */
export function idOutputs(reduction: Reduction, keys: Outputs): Outputs {
  const names = namesIn(reduction, "id").filter((name) => !keys.has(name));
  const number = `CAST(ROW_NUMBER() OVER (ORDER BY COUNT(*)) AS ${reduction.dialect.text})`;
  return new Map(names.map((name) => [name, `COALESCE(MIN(${asText(reduction, name)}), '') || '#' || ${number}`]));
}

/** With totals, the query groups by all its keys. */
export function select(
  { dialect }: { dialect: Pick<Dialect, "identifier"> },
  keys: Outputs,
  from: string,
  totals: Outputs = new Map(),
): string {
  const outputs = [...keys, ...totals].map(([name, expression]) => `  ${expression} AS ${dialect.identifier(name)}`);
  const indices = Array.from(keys, (_, index) => index + 1);
  const grouping = totals.size && keys.size ? `\nGROUP BY ${indices.join(", ")}` : "";
  return `SELECT\n${outputs.join(",\n")}\nFROM ${from}${grouping}`;
}

/** The same for a step whose names are plain words, and need no quotes. */
export function step(keys: Outputs, from: string, totals?: Outputs): string {
  return select({ dialect: { identifier: (name) => name } }, keys, from, totals);
}

/** Named steps, and then the query that reads them. */
export function inSteps(steps: Outputs, last: string): string {
  const written = [...steps].map(([name, step]) => `${name} AS (\n${step}\n)`);
  return `WITH ${written.join(",\n")}\n${last}`;
}

/** With an exponent, since 0.3 without one is a decimal that some engines turn into a neighbour of the double. */
export function double(value: number): string {
  return String(value).includes("e") ? String(value) : `${value}e0`;
}

export function asText(reduction: Reduction, name: string): string {
  return `CAST(${columnIn(reduction, name)} AS ${reduction.dialect.text})`;
}

/** A cell's text as evalbook reads it from a file. */
export function asLabel(reduction: Reduction, name: string): string {
  return reduction.dialect.trimmed(asText(reduction, name));
}

/**
 * A column of numbers as `asWritten` reads a file's: a 32-bit 3.7 is 3.7, and one of more than six digits is left as it is.
 * Only such a column's text is another number than its value.
 */
export function asDouble(reduction: Reduction, name: string): string {
  const { double: type, log10, numberIn } = reduction.dialect;
  const value = `CAST(${columnIn(reduction, name)} AS ${type})`;
  const scale = `POWER(10, 5 - FLOOR(${log10(`LEAST(GREATEST(ABS(${value}), ${double(0.5)}), ${double(5e5)})`)}))`;
  const short = `ROUND(${value} * ${scale}) / ${scale}`;
  return `CASE WHEN ${short} = ${numberIn(asText(reduction, name))}\n    THEN ${short} ELSE ${value} END`;
}

/** A column of any type as a number. Yes and no count as 1 and 0. */
export function asNumber(reduction: Reduction, name: string): string {
  const text = `LOWER(TRIM(${asText(reduction, name)}))`;
  return `CASE ${text} WHEN 'true' THEN 1 WHEN 'yes' THEN 1 WHEN 'false' THEN 0 WHEN 'no' THEN 0
    ELSE CAST(CASE WHEN ${text} NOT IN (${missingMarks(reduction)}) THEN ${text} END AS ${reduction.dialect.double}) END`;
}

/** What stands for a missing number, in lower case. */
export function missingMarks({ dialect }: Reduction): string {
  return MISSING_MARKS.map(dialect.literal).join(", ");
}

/** The day of a date or a time, or the first of its month. Any other value, such as a week's number, stays as it is. */
function periodKey(reduction: Reduction, name: string): string {
  const { dialect, time } = reduction;
  const text = asText(reduction, name);
  const day = `CAST(CAST(CAST(${text} AS ${dialect.time}) AS DATE) AS ${dialect.text})`;
  return `CASE WHEN ${text} LIKE '____-__-__%' THEN ${time?.isByMonth ? `SUBSTR(${day}, 1, 8) || '01'` : day} ELSE ${text} END`;
}

/** Columns that rows are grouped by. */
export function grouped(reduction: Reduction, names: string[]): Output[] {
  return names.map((name) => [name, (name === reduction.time?.column ? periodKey : columnIn)(reduction, name)]);
}

/** The number of rows in a group. SUM would pass over a faulty count, and a missing total gets it refused. */
export function countOf(count?: string): string {
  return count ? `CASE WHEN COUNT(${count}) = COUNT(*) AND MIN(${count}) >= 0 THEN SUM(${count}) END` : "COUNT(*)";
}
