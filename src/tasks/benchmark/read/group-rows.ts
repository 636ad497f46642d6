import { indices } from "../../../stats/groups.ts";
import { idAt } from "../../../table/rows/join.ts";
import type { Column } from "../../../table/table.ts";
import { cellText } from "../../../table/table.ts";

/** Rows that share their ids, numbered in order of appearance. */
export interface RowGroups {
  count: number;
  groupOf: Uint32Array;
  firstRows: Uint32Array;
}

export function groupRows(ids: Column[], size = lengthOf(ids[0])): RowGroups {
  if (!ids.length || ids.some(countsUp)) return { count: size, groupOf: indices(size), firstRows: indices(size) };
  const numbers = new Map<string, number>();
  const firstRows: number[] = [];
  const groupOf = new Uint32Array(size).map((_, row) => {
    const id = idAt(ids, row);
    if (!numbers.has(id)) numbers.set(id, firstRows.push(row) - 1);
    return numbers.get(id) as number;
  });
  return { count: firstRows.length, groupOf, firstRows: Uint32Array.from(firstRows) };
}

/** As most files number their questions. No two rows then share an id. */
function countsUp(column: Column): boolean {
  return column.kind === "numbers" && column.numbers.every((id, row, ids) => !row || id > ids[row - 1]);
}

/** The first row whose cell differs from that of its group's first row, or -1. */
export function firstDisagreement(column: Column, { groupOf, firstRows }: RowGroups): number {
  return groupOf.findIndex(
    (group, row) => firstRows[group] !== row && cellText(column, row) !== cellText(column, firstRows[group]),
  );
}

export function lengthOf(column: Column): number {
  return (column.kind === "text" ? column.codes : column.numbers).length;
}
