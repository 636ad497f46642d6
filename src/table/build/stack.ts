import { InputError, type SourceLocation } from "../../core/errors.ts";
import { quoteList } from "../../core/wording.ts";
import { namesOf } from "../roles/roles.ts";
import { type Column, cellText, type Table } from "../table.ts";
import { ColumnBuilder } from "./column-builder.ts";

/** Parts, one under another, with their columns matched by name. Errors still name the part and its line. */
export function stackTables(file: string, parts: Table[]): Table {
  const starts = [0];
  for (const part of parts) starts.push(starts[starts.length - 1] + part.rowCount);
  const isRowInEachFile = parts.every(({ rowCount }) => rowCount === 1);
  const aligned = parts.map((part) => inOrderOf(parts[0], part));
  const columns = parts[0].columns.map((_, index): Column => {
    const pieces = aligned.map((own) => own[index]);
    const locationOfPiece = pieces.map((piece) => piece.locationOf);
    const locationOf = (row: number): SourceLocation => {
      const part = Math.min(
        starts.findLastIndex((start) => start <= row),
        parts.length - 1,
      );
      const location = locationOfPiece[part](row - starts[part]);
      return isRowInEachFile ? { ...location, fileNumber: part + 1 } : location;
    };
    return { ...stackCells(pieces).finish(locationOf), doubt: pieces.find((piece) => piece.doubt)?.doubt };
  });
  return { file, rowCount: starts[parts.length], columns };
}

function stackCells(pieces: Column[]): ColumnBuilder {
  const builder = new ColumnBuilder(pieces[0].name);
  for (const piece of pieces) {
    if (piece.kind === "numbers") for (const number of piece.numbers) builder.addNumber(number);
    else for (let row = 0; row < piece.codes.length; row++) builder.add(cellText(piece, row));
  }
  return builder;
}

function inOrderOf(first: Table, part: Table): Column[] {
  const [wanted, found] = [namesOf(first.columns), namesOf(part.columns)];
  if (wanted.length === found.length) {
    if (wanted.every((name, index) => name === found[index])) return part.columns;
    const byName = new Map(part.columns.map((column) => [column.name, column]));
    const columns = new Set(wanted.flatMap((name) => byName.get(name) ?? []));
    if (columns.size === wanted.length) return [...columns];
  }
  throw new InputError(
    `its columns are ${quoteList(found)}, and those of ${first.file} are ${quoteList(wanted)}.`,
    "The files of a folder or a glob are read as parts of one table, so each needs the same header. Name one file, or a glob such as out/part-*.csv.",
    { file: part.file },
  );
}
