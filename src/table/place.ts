import type { PartKind, SourceLocation } from "../core/errors.ts";
import { type Phrase, phrases } from "../locales/phrases.ts";

/** A row's place in its file, fit to be published. `row` stands in for a key of a JSON object, which is an id. */
export function placeIn(table: string | undefined, { key, ...location }: SourceLocation, row: number): Phrase {
  const { file, fileNumber } = location;
  if (fileNumber) return phrases.tables.places.file({ number: fileNumber });
  return locationInWords({
    ...location,
    // Only a table in several parts needs the file's name.
    file: file === table ? undefined : file?.replace(/.*\//, ""),
    row: key === undefined ? location.row : row + 1,
  });
}

/** A file and the place in it, for a warning. */
export function locationInWords(location: SourceLocation): Phrase {
  const [{ file }, place] = [location, withinFile(location)];
  return file && place ? phrases.tables.places.inFile({ file, place }) : file || place || "";
}

function withinFile({ line, part, row, sheet, key }: SourceLocation): Phrase | undefined {
  const words = phrases.tables.places;
  if (line !== undefined) return words.line({ line });
  if (part)
    return Object.entries(part)
      .map(([kind, number]) => words.parts[kind as PartKind]({ number }))
      .reduce((outer, inner) => words.within({ outer, inner }));
  if (row) return sheet === undefined ? words.row({ row }) : words.rowOfSheet({ sheet, row });
  return key === undefined ? undefined : words.key({ key });
}
