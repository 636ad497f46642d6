import { isIdName, isIndexName, plainName, ROLE_NAMES, UNMISTAKABLE_WORDS, wordsIn } from "../roles/names.ts";
import { isMissingMark } from "../values/numbers.ts";
import { isNumberCell, type Row } from "./header.ts";

/** A line with nothing in its cells. */
export interface EmptyRow {
  line: number;
  width: number;
  /** It is `""`, as pandas writes a missing value in a table of one column. */
  isQuoted: boolean;
}

const namesOf = (...roles: string[]): string[] => roles.flatMap((role) => ROLE_NAMES[role]).map(plainName);
const CASE_NAMES = namesOf("rank", "group", "count", "weight", "impressions");
const ANSWER_NAMES = namesOf("truth", "prediction", "reference", "hypothesis");
const ANSWER_WORDS = Object.values(UNMISTAKABLE_WORDS).flat();
/** As in correct, incorrect, partial and no answer. */
const MOST_VERDICTS = 4;

/**
 * Whether a row of empty cells is a case that has no values, going by a table's opening rows. It only makes space
 * if one stands above every row, or if the table has a column that any case would fill.
 */
export function areEmptyRowsCases(header: string[], body: Row[], empty: EmptyRow[]): boolean {
  const lines = new Set(
    empty.filter(({ width, isQuoted }) => width === header.length && !isQuoted).map(({ line }) => line),
  );
  if (body.length > 2 && body.every(({ line }) => lines.has(line - 1))) return false;
  const cellsAt = (index: number): string[] => body.map(({ cells }) => cells[index] ?? "");
  return header.length === 1 || !header.some((name, index) => describesCases(name, cellsAt(index)));
}

function describesCases(name: string, cells: string[]): boolean {
  if (!cells.some(Boolean)) return false;
  if (isIdName(name) || isIndexName(name) || CASE_NAMES.includes(plainName(name))) return true;
  if (ANSWER_NAMES.includes(plainName(name)) || wordsIn(name).some((word) => ANSWER_WORDS.includes(word))) return false;
  const { size } = new Set(cells.filter((cell) => !isMissingMark(cell) && !isNumberCell(cell)));
  return cells.every(Boolean) && (size > MOST_VERDICTS || (size > 2 && size === cells.length));
}
