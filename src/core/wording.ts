// For error messages, which are English. What a report says comes from src/locales.
import { closest, distance } from "fastest-levenshtein";
import { formatNumber } from "./format.ts";

const LONGEST_QUOTE = 80;

export interface Noun {
  one: string;
  many: string;
}

export const ROWS: Noun = { one: "row", many: "rows" };

export function quote(text: string): string {
  return `"${cutForQuoting(text)}"`;
}

/** Users' text on one line, and no longer than a message can hold. */
export function cutForQuoting(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return shown.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1));
}

/** "a", "b" and 3 more */
export function quoteList(texts: readonly string[], most = 8): string {
  const shown = texts.slice(0, most).map(quote);
  if (texts.length > most) shown.push(`${formatNumber(texts.length - most, "count")} more`);
  return listOf(shown);
}

export function listOf(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "none");
}

export function countOf(count: number, noun: Noun): string {
  return `${formatNumber(count, "count")} ${count === 1 ? noun.one : noun.many}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A question that names the nearest known word and ends in a space, or "" when nothing is near. */
export function didYouMean(word: string, known: readonly string[]): string {
  const nearest = nearestTo(word, known);
  return nearest === undefined ? "" : `Did you mean ${quote(nearest)}? `;
}

export function nearestTo(word: string, known: readonly string[]): string | undefined {
  if (!known.length) return undefined;
  const lower = word.toLowerCase();
  const alike =
    known.find((other) => other.toLowerCase() === lower) ?? known.find((other) => other.split("_").includes(lower));
  if (alike !== undefined) return alike;
  const nearest = closest(word, known);
  const most = Math.min(Math.max(2, word.length / 3), word.length - 1);
  return distance(lower, nearest.toLowerCase()) <= most ? nearest : undefined;
}

/** Text as a YAML value and a shell word, so that a suggested line can be pasted. */
export function pasteable(text: string): string {
  return /^[\p{L}\p{N}_.][\p{L}\p{N}_.-]*$/u.test(text) ? text : JSON.stringify(text);
}

/** The keys of report.yaml that have a flag of their own. */
const FLAG_KEYS = ["task", "truth", "positive", "threshold", "matrix", "encoding"];

export function settingOrFlag(key: string, value: string): string {
  const written = pasteable(value);
  // The shell takes one pair of quotation marks, and the value of --set is YAML, which needs its own.
  const set = /^-?[\w.]+$/.test(value) ? `${key}=${value}` : `'${key}=${written.replaceAll("'", "\\u0027")}'`;
  return `\`${key}: ${written}\` in report.yaml (or ${FLAG_KEYS.includes(key) ? `--${key} ${written}` : `--set ${set}`})`;
}

export function columnOrFlag(role: string, name: string): string {
  return `\`columns: {${role}: ${pasteable(name)}}\` in report.yaml (or --column ${role}=${pasteable(name)})`;
}

/** One UTF-16 code unit as JSON and SQL escape it, such as \u00e9. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
