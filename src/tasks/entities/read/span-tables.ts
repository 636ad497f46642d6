import { phrases } from "../../../locales/phrases.ts";
import { columnOf } from "../../../table/build/column-builder.ts";
import { plainName } from "../../../table/roles/names.ts";
import type { RunTables } from "../../../table/roles/roles.ts";
import type { Column, Table } from "../../../table/table.ts";
import { cellText } from "../../../table/table.ts";
import { cellOf } from "../../../table/values/cell.ts";
import { parseLiteral } from "../../../table/values/lists.ts";
import { hasFractions, isNumeric } from "../../../table/values/numbers.ts";
import { FIELD_NAMES, holdsSpans } from "./span-cells.ts";

// Other layouts of spans, as tables with a row for each text and a list of entities in a cell.

const DOCUMENT = /^(doc(ument)?|text|sent(ence)?|note|file|pm|article)(id|name|idx)?$|^id$/;
const PAIR = /^\[[^[{\]].*\}\]$/s;

/** spaCy's training data pairs each text with a record of its entities. */
export function withPairsApart(table: Table): Table {
  const [column, ...others] = table.columns;
  if (others.length || column.kind !== "text" || !PAIR.test(column.values[0]) || !holdsSpans(column)) return table;
  const pairs = column.values.map(parseLiteral).map((pair) => (Array.isArray(pair) && pair.length === 2 ? pair : []));
  const columns = ["text", "entities"].map((name, side) =>
    columnOf(
      name,
      Array.from(column.codes, (code) => cellOf(pairs[code][side])),
      column.locationOf,
    ),
  );
  return { ...table, columns };
}

/** The document, start, end and label, if the table has a row for each entity. */
function spanColumns({ columns }: Table, id?: string | string[]): Column[] | undefined {
  const first = (names: string[]): Column | undefined =>
    names.flatMap((name) => columns.filter((column) => plainName(column.name) === plainName(name)))[0];
  const documents = columns.filter(({ name }) => DOCUMENT.test(plainName(name)));
  const document =
    first([id ?? []].flat()) ?? documents.find(({ name }) => !/^(text|id)$/i.test(name)) ?? first(["id"]);
  const [start, end, label] = Object.values(FIELD_NAMES).map(first);
  const isWhole = (column?: Column): column is Column => Boolean(column && isNumeric(column) && !hasFractions(column));
  return document && isWhole(start) && isWhole(end) && label ? [document, start, end, label] : undefined;
}

/** Where the truth and the runs have a row for each entity. If their offsets are all the same, the rows are cases to classify. */
export function groupedByDocument(runs: RunTables[]): RunTables[] | undefined {
  const [{ truth, columns }] = runs;
  const found = [truth, ...runs.map(({ table }) => table)].map((table) => table && spanColumns(table, columns?.id));
  if (!truth || !found.every((own) => own !== undefined)) return undefined;
  const rowsOf = [truth, ...runs.map(({ table }) => table)].map(({ rowCount }, side) =>
    Array.from({ length: rowCount }, (_, row) => found[side].map((column) => cellText(column, row))),
  );
  const [places, ...others] = rowsOf.map((rows) => new Set(rows.map((cells) => cells.slice(0, 3).join())));
  if (others.every((own) => own.size === places.size && [...own].every((place) => places.has(place)))) return undefined;
  // A document without entities has no row, so one that any file names is a document of all.
  const documents = [...new Set(rowsOf.flat().map(([document]) => document))];
  const grouped = ({ file }: Table, side: number): Table => {
    const spans = new Map(documents.map((document) => [document, { row: -1, list: [] as object[] }]));
    for (const [row, [document, start, end, label]] of rowsOf[side].entries()) {
      const own = spans.get(document) as { row: number; list: object[] };
      if (own.list.push({ start, end, label }) === 1) own.row = row;
    }
    const firsts = [...spans.values()];
    const locationOf = (index: number): ReturnType<Column["locationOf"]> =>
      firsts[index].row < 0 ? { file } : found[side][0].locationOf(firsts[index].row);
    const cells = firsts.map(({ list }) => cellOf(list));
    const reading = {
      subject: phrases.tables.subjects.table,
      source: phrases.entities.sources.rowsByDocument({ file, column: found[side][0].name }),
      why: phrases.entities.why.rowIsEntity,
    };
    return {
      file,
      rowCount: documents.length,
      columns: [columnOf("id", documents, locationOf), columnOf("entities", cells, locationOf)],
      readings: [reading],
    };
  };
  const whole = grouped(truth, 0);
  return runs.map((run, index) => ({
    ...run,
    columns: { ...run.columns, id: undefined },
    truth: whole,
    table: grouped(run.table, index + 1),
  }));
}
