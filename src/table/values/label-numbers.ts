import { isMissingMark } from "./numbers.ts";

const JOINED = /^(0|[1-9]\d*)(, ?(0|[1-9]\d*))*$/;
const GROUPED = /^[1-9]\d{0,2}(,\d{3})+$|^[1-9]\d?(,\d\d)+,\d{3}$/;
/** The two sides of a decimal comma do not rise this often by chance. */
const ENOUGH_PAIRS = 10;

/** Whether the cells are whole numbers, some of them joined by commas that do not just group thousands. */
export function mayJoinNumbers(cells: string[]): boolean {
  const hasComma = (cell: string): boolean => cell.includes(",");
  if (!cells.some(hasComma) || !cells.every((cell) => JOINED.test(cell) || isMissingMark(cell))) return false;
  const joined = cells.filter(hasComma);
  // Codes may all have three digits, as in ICD-9.
  const areCodes = joined.length > 1 && cells.every((cell) => /^(\d{3}(,|$))*$/.test(cell));
  return joined.some((cell) => !GROUPED.test(cell)) || (areCodes && mostlyAmong(joined, new Set(cells)));
}

/**
 * Whether the commas in each of these columns join labels, as in "0,11,20", or are decimal, as in "0,11". A label
 * also stands alone somewhere, and is not in a cell twice.
 */
export function commaMeanings(columns: string[][]): ("labels" | "decimal" | "either")[] {
  const isNoDecimal = (cell: string): boolean => /,.*,|, /.test(cell);
  const known = new Set(columns.flat().flatMap((cell) => (isNoDecimal(cell) ? partsOf(cell) : cell)));
  return columns.map((cells) => {
    const joined = cells.filter((cell) => cell.includes(","));
    // A 0 or 1 for each of two labels, unless they are 0.0 and 1.0.
    if (cells.every((cell) => /^([01],[01])?$/.test(cell)))
      return joined.some((cell) => cell.endsWith("1")) ? "labels" : "decimal";
    const lists = joined.filter(isNoDecimal).length;
    if (lists > joined.length / 10) return "labels";
    const pairs = joined.filter((cell) => !isNoDecimal(cell)).map((cell) => partsOf(cell).map(Number));
    const areHalves = pairs.every(([, second]) => second === 5 || second === 0);
    if (areHalves || pairs.some(([first, second]) => first === second) || !mostlyAmong(joined, known)) return "decimal";
    return lists || (pairs.length >= ENOUGH_PAIRS && pairs.every(([first, second]) => first < second))
      ? "labels"
      : "either";
  });
}

function mostlyAmong(joined: string[], known: Set<string>): boolean {
  const parts = [...new Set(joined.flatMap(partsOf))];
  return parts.filter((part) => known.has(part)).length > parts.length / 2;
}

function partsOf(cell: string): string[] {
  return cell.split(/, ?/);
}
