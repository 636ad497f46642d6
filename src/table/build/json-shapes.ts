import { InputError } from "../../core/errors.ts";
import { countOf, quote, quoteList } from "../../core/wording.ts";
import type { Table } from "../table.ts";
import { cellOf, isRecord } from "../values/cell.ts";
import { roleNamesIn } from "./header.ts";
import { RecordBuilder } from "./record-builder.ts";

/** What stands under one key of a JSON object, in the order of the file. A list has no keys. */
export interface Member {
  isScalar: boolean;
  keys: string[];
  values: unknown[];
}

type Members = [name: string, member: Member][];

const VALUES = { one: "value", many: "values" };
const SHAPES = 'Write a list of records, as in [{"y_true": 1, "y_pred": 0}], or one list for each column.';
const ROW_NUMBER = /^\d+$/;

/** A table from a list of records, of rows under a header, or of bare values. */
export class ListTable {
  private readonly records: RecordBuilder;
  private rowCount = 0;
  private holdsRecords: boolean | undefined;

  constructor(
    private readonly file: string,
    private header?: string[],
  ) {
    this.records = new RecordBuilder(file);
  }

  add(item: unknown, index?: unknown): void {
    const isHeader = Array.isArray(item) && item.length > 0 && item.every((cell) => typeof cell === "string");
    if (!this.header && !this.rowCount && isHeader) {
      this.header = item;
      return;
    }
    const row = this.rowCount++;
    this.holdsRecords ??= isRecord(item);
    if (index !== undefined) this.records.add(row, "", index);
    if (isRecord(item) && this.holdsRecords) this.records.addRecord(row, item);
    else if (!this.header && !this.holdsRecords && !isRecord(item)) this.records.add(row, "value", item);
    else if (Array.isArray(item) && item.length === this.header?.length)
      for (const [index, name] of this.header.entries()) this.records.add(row, name || " ", item[index]);
    else {
      const wanted = this.header ? `a list of ${countOf(this.header.length, VALUES)}` : "laid out like the first";
      const location = { file: this.file, row: row + 1 };
      throw new InputError(`the row is ${quote(cellOf(item))}, which is not ${wanted}.`, SHAPES, location);
    }
  }

  finish(): Table {
    return this.records.finish(this.rowCount);
  }
}

/** A table from a JSON object, in any of the shapes that pandas writes, or a list of records under one key. */
export function tableOfMembers(file: string, byName: Map<string, Member>): Table {
  const all = [...byName];
  if (holdsSpanLists(all))
    return roleNamesIn(all.map(([name]) => name)) > 1 ? oneRecord(file, all) : spanListsByKey(file, all);
  const members = all.filter(([, { values }]) => values.length);
  const nested = members.filter(([, { isScalar }]) => !isScalar);
  const scalars = members.filter(([, { isScalar }]) => isScalar);
  const [columns, data, index] = ["columns", "data", "index"].map((name) => members.find(([own]) => own === name)?.[1]);
  if (columns && data && Array.isArray(data.values[0]))
    return listed(new ListTable(file, columns.values.map(cellOf)), data, index);
  const lists = withoutAsides(nested.filter(([, { keys }]) => !keys.length));
  if (lists.length === 1 && isRecord(lists[0][1].values[0])) return listed(new ListTable(file), lists[0][1]);
  if (roleNamesIn(scalars.map(([name]) => name)) > 1) return oneRecord(file, members);
  if (!nested.length) return byKey(file, scalars, (records, row, { values }) => records.add(row, "value", values[0]));
  if (lists.length) return fromLists(file, lists);
  if (holdsRows(nested)) {
    return byKey(file, nested, (records, row, { keys, values }) => {
      for (const [index, key] of keys.entries()) records.add(row, key, values[index]);
    });
  }
  return fromKeyedColumns(file, nested);
}

/** Lists of entities, each with a start, under the ids of their texts. A list under one key is the rows of a table. */
function holdsSpanLists(members: Members): boolean {
  const isSpan = (item: unknown): boolean =>
    Array.isArray(item)
      ? item.length === 3 && Number.isInteger(item[0]) && Number.isInteger(item[1]) && typeof item[2] === "string"
      : isRecord(item) && Object.keys(item).some((key) => /^(start|begin)/.test(key));
  const isList = ({ isScalar, keys, values }: Member): boolean => !isScalar && !keys.length && values.every(isSpan);
  const filled = members.filter(([, { values }]) => values.length);
  return filled.length > 1 && members.every(([, member]) => isList(member));
}

function spanListsByKey(file: string, members: Members): Table {
  const records = new RecordBuilder(file, (row) => ({ file, key: members[row][0] }));
  for (const [row, [id, { values }]] of members.entries()) records.addRecord(row, { id, entities: values });
  return records.finish(members.length);
}

/** Beside the rows, a file may hold shorter lists, such as the names of the classes. */
function withoutAsides(lists: Members): Members {
  const longest = Math.max(...new Set(lists.map(([, { values }]) => values.length)));
  const full = lists.filter(([, { values }]) => values.length === longest);
  const namesIn = (some: Members): number => roleNamesIn(some.map(([name]) => name));
  const isRecords = full.length === 1 && isRecord(full[0][1].values[0]);
  return isRecords || (namesIn(full) > 1 && namesIn(full) === namesIn(lists)) ? full : lists;
}

function listed(table: ListTable, { values }: Member, index?: Member): Table {
  for (const [row, item] of values.entries()) table.add(item, index?.values[row]);
  return table.finish();
}

function oneRecord(file: string, members: Members): Table {
  const records = new RecordBuilder(file);
  for (const [name, { isScalar, keys, values }] of members) {
    const nested = keys.length ? Object.fromEntries(keys.map((key, index) => [key, values[index]])) : values;
    records.add(0, name, isScalar ? values[0] : nested);
  }
  return records.finish(1);
}

/** Whether the outer keys name rows and the inner ones columns, rather than the other way round. */
function holdsRows(members: Members): boolean {
  const [outer, inner] = [members.map(([name]) => name), members[0][1].keys];
  const [outerNames, innerNames] = [outer, inner].map((keys) => roleNamesIn(keys.slice(0, 1000)));
  const areNumbers = (keys: string[]): boolean => keys.every((key) => ROW_NUMBER.test(key));
  return outerNames === innerNames ? areNumbers(outer) && !areNumbers(inner) : innerNames > outerNames;
}

/** Keys that count rows are an index. Any others identify them, unless a column does. */
function nameOfKeys(keys: string[], columns: string[]): string {
  return columns.includes("id") || keys.every((key) => ROW_NUMBER.test(key)) ? "" : "id";
}

function byKey(file: string, rows: Members, add: (records: RecordBuilder, row: number, member: Member) => void): Table {
  const keys = rows.map(([key]) => key);
  const records = new RecordBuilder(file, (row) => ({ file, key: keys[row] }));
  const keyName = rows[0]?.[1].isScalar ? "id" : nameOfKeys(keys, rows[0]?.[1].keys ?? []);
  for (const [row, [key, member]] of rows.entries()) {
    records.add(row, keyName, key);
    add(records, row, member);
  }
  return records.finish(rows.length);
}

function fromLists(file: string, lists: Members): Table {
  const [[firstName, first]] = lists;
  const records = new RecordBuilder(file);
  for (const [name, { values }] of lists) {
    if (values.length !== first.values.length) {
      const problem = `${quote(firstName)} has ${countOf(first.values.length, VALUES)} and ${quote(name)} has ${values.length}, so ${quoteList(lists.map(([own]) => own))} are not the columns of a table.`;
      throw new InputError(problem, SHAPES, { file });
    }
    for (const [row, value] of values.entries()) records.add(row, name, value);
  }
  return records.finish(first.values.length);
}

function fromKeyedColumns(file: string, columns: Members): Table {
  const [[firstName, { keys }]] = columns;
  const records = new RecordBuilder(file, (row) => ({ file, key: keys[row] }));
  const keyName = nameOfKeys(
    keys,
    columns.map(([name]) => name),
  );
  for (const [row, key] of keys.entries()) records.add(row, keyName, key);
  for (const [name, member] of columns) {
    const isInStep = member.keys.length === keys.length && member.keys.every((key, row) => key === keys[row]);
    const valueAt = new Map(isInStep ? [] : member.keys.map((key, index) => [key, member.values[index]]));
    if (
      !isInStep &&
      (member.keys.length !== keys.length || new Set(keys).size < keys.length || !keys.every((key) => valueAt.has(key)))
    )
      throw new InputError(`${quote(name)} and ${quote(firstName)} do not have the same keys.`, SHAPES, { file });
    for (const [row, key] of keys.entries())
      records.add(row, name || " ", isInStep ? member.values[row] : valueAt.get(key));
  }
  return records.finish(keys.length);
}
