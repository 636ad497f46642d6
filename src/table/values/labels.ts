import { checksumOf } from "../../core/checksum.ts";
import { holdsNaN } from "../../stats/sums.ts";
import { LONGEST_LABEL } from "../limits.ts";
import { asText, type Column } from "../table.ts";
import { isMissingMark, parseNumber } from "./numbers.ts";

/** A whole number with a plus sign, with zeros after the point, or as numpy.savetxt writes it. */
const DRESSED_WHOLE = /^[+-]?(0|[1-9]\d{0,14})\.0+$|^[+-](0|1)$|^-?\d\.\d{6,}e\+0\d$/;
const BOOLEAN = /^(true|false|yes|no)$/i;

/** What two cells must share to be one label: 1, 1.0 and True do, and so do Yes and yes. 1.10 and 007 stay as typed. */
export function labelKey(text: string): string {
  if (!BOOLEAN.test(text))
    return DRESSED_WHOLE.test(text) && Number.isInteger(Number(text)) ? String(Number(text)) : shownLabel(text);
  const word = text.toLowerCase();
  return word === "true" ? "1" : word === "false" ? "0" : word;
}

/** A label in one Unicode spelling. A very long one is cut, and its checksum keeps it apart from others. */
export function shownLabel(text: string): string {
  const composed = text.normalize();
  if (composed.length <= LONGEST_LABEL) return composed;
  return `${[...composed.slice(0, LONGEST_LABEL)].slice(0, 100).join("")}… (${checksumOf(composed)})`;
}

/** The column with an empty cell wherever it has this label. */
export function withLabelMissing(column: Column, label: string): Column {
  const [key, number] = [labelKey(label), parseNumber(label)];
  return column.kind === "numbers"
    ? { ...column, numbers: column.numbers.map((own) => (own === number ? Number.NaN : own)) }
    : { ...column, values: column.values.map((text) => (labelKey(text) === key ? "" : text)) };
}

export function isBooleanWord(text: string): boolean {
  return BOOLEAN.test(text);
}

/** The column with 1 for yes and true, and 0 for no and false. */
export function withDigitsForWords(column: Column): Column {
  if (column.kind === "numbers") return column;
  const words = isZeroOrOne(column) ? /^(true|false|yes|no|[tfyn])$/i : BOOLEAN;
  const digit = (word: string): string => (/^[ty]/i.test(word) ? "1" : "0");
  return { ...column, values: column.values.map((text) => (words.test(text) ? digit(text) : text)) };
}

/** Whether it is not a number, a boolean or a mark for missing. */
export function isWord(text: string): boolean {
  return parseNumber(text) === undefined && !BOOLEAN.test(text);
}

export function hasTextLabels(column: Column): boolean {
  return column.kind === "text" && column.values.some(isWord);
}

/**
 * Tells which rows are missing. NA is missing among numbers and booleans, and a class among text labels.
 * `partner` decides for a column that holds nothing but such marks.
 */
export function missingTest(column: Column, partner?: Column): (row: number) => boolean {
  if (column.kind === "numbers") return (row) => Number.isNaN(column.numbers[row]);
  const marksAreLabels = hasTextLabels(partner && column.values.every(isMissingMark) ? partner : column);
  const isMissing = column.values.map((text) => (marksAreLabels ? text === "" : isMissingMark(text)));
  return (row) => isMissing[column.codes[row]];
}

/** False only if no row is missing, under any partner. */
export function mayHaveMissing(column: Column): boolean {
  return column.kind === "numbers" ? holdsNaN(column.numbers) : column.values.some(isMissingMark);
}

/** The keys of the labels in a column, without the missing ones. */
export function labelKeysIn(column: Column): Set<string> {
  const marksAreLabels = hasTextLabels(column);
  const present = asText(column).values.filter((text) => (marksAreLabels ? text !== "" : !isMissingMark(text)));
  return new Set(present.map(labelKey));
}

/** Whether the column holds only 0 and 1, in any spelling, only yes and no, or only their initials, as psql writes t and f. */
export function isZeroOrOne(column: Column): boolean {
  const isOtherNumber = (number: number): boolean => number !== 0 && number !== 1 && !Number.isNaN(number);
  if (column.kind === "numbers") return !column.numbers.some(isOtherNumber);
  const keys = [...labelKeysIn(column)];
  const pairs = [/^[01]$/, /^(yes|no)$/, ...(keys.length === 2 ? [/^[tf]$/i, /^[yn]$/i] : [])];
  return keys.length > 0 && pairs.some((pair) => keys.every((key) => pair.test(key)));
}

/** Numbers by size, before text by code unit, so that the order is the same on every machine. */
export function compareLabels(first: string, second: string): number {
  const sizeOf = (text: string): number => {
    const number = parseNumber(text);
    return number === undefined || Number.isNaN(number) ? Number.MAX_VALUE : number;
  };
  return sizeOf(first) - sizeOf(second) || (first < second ? -1 : first > second ? 1 : 0);
}

/** Groups of labels that differ only in letter case, spacing or a full stop. */
export function lookalikes(labels: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const label of labels) groups.set(looseSpelling(label), [...(groups.get(looseSpelling(label)) ?? []), label]);
  return [...groups.values()].filter(({ length }) => length > 1);
}

function looseSpelling(label: string): string {
  return label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{C}]|\.$/gu, "");
}
