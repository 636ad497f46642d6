import { InputError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { quote, quoteList } from "../core/wording.ts";
import { chosenFor, slicedColumns } from "../engine/kept-columns.ts";
import type { Sample } from "../engine/task.ts";
import { plainName } from "../table/roles/names.ts";
import { idAt } from "../table/rows/join.ts";
import type { UnitRows } from "../table/rows/unit-rows.ts";
import { type Column, selectCells, type Table } from "../table/table.ts";

const IMAGE_ENDING = /\.(png|jpe?g|bmp|tiff?|webp)$/i;

/** Gives a sample these columns of a table to slice by, and all of them for formulas. */
export function addAttributes(sample: Sample, table: Table, names: string[], isSearched: boolean): void {
  const { rowOf, keys } = attributeRows(sample, table);
  const columns = table.columns.filter(({ name }) => names.includes(name));
  const others = table.columns.filter((column) => !keys.includes(column));
  sample.columns = [...sample.columns, ...columns.map((column) => selectCells(column, rowOf))];
  sample.tables = [...(sample.tables ?? []), { table: { ...table, columns: others }, rowOf }];
  if (!isSearched) return;
  const { otherColumns } = sample;
  sample.otherColumns = () => [...(otherColumns?.() ?? []), ...others.map((column) => selectCells(column, rowOf))];
}

/** The time and the sliced columns, for the rows that only a time axis counts. */
export function addLoggedAttributes(
  { id, size, logged, unanswered = [], hasOwnTime }: Sample,
  table: Table,
  settings: Settings,
): void {
  if (hasOwnTime) return;
  const cellsOf = (rows: Identified, names: string[]): Column[] => {
    const columns = table.columns.filter(({ name }) => names.includes(name));
    if (!columns.length) return [];
    const { rowOf } = attributeRows(rows, table);
    return columns.map((column) => selectCells(column, rowOf));
  };
  const time = chosenFor("time", settings);
  const sliced = slicedColumns({ slices: settings.slices }).map(({ name }) => name);
  if (logged && logged.size > size) logged.columns.push(...cellsOf({ ...logged, id }, [...time, ...sliced]));
  for (const rows of unanswered) rows.time = cellsOf({ ...rows, id }, time)[0] ?? rows.time;
}

type Identified = Pick<Sample, "id" | "size" | "ids" | "attributeIds">;

/** Each unit's row in the table. The table's id is named like the sample's, or is its first column. */
export function attributeRows(
  sample: Identified,
  table: Table,
): Required<Pick<UnitRows, "table" | "rowOf">> & { keys: Column[] } {
  const ids = sample.attributeIds?.() ?? sample.ids;
  if (!ids.length) {
    throw new InputError(
      `the run ${quote(sample.id)} has no id to join the attributes on.`,
      "Name its id under `columns`.",
      { setting: "attributes" },
    );
  }
  const namesakes = ids.flatMap(
    ({ name }) => table.columns.find((column) => plainName(column.name) === plainName(name)) ?? [],
  );
  const keys = namesakes.length === ids.length ? namesakes : table.columns.slice(0, ids.length);
  const rowOf = new Map<string, number>();
  for (let row = 0; row < table.rowCount; row++) {
    const id = idAt(keys, row).replace(IMAGE_ENDING, "");
    if (rowOf.has(id))
      throw new InputError(`the id ${quote(id)} occurs twice.`, "Keep one row for each id.", keys[0].locationOf(row));
    rowOf.set(id, row);
  }
  const rows = new Uint32Array(sample.size).map((_, unit) => {
    const id = idAt(ids, unit);
    const row = rowOf.get(id.replace(IMAGE_ENDING, ""));
    if (row !== undefined) return row;
    const problem = `no row has ${quote(id)} in ${quoteList(keys.map(({ name }) => name))}.`;
    throw new InputError(problem, "Add a row for it. Its other cells may be empty.", { file: table.file });
  });
  return { table, rowOf: rows, keys };
}
