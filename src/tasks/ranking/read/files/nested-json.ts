import { InputError, type SourceLocation } from "../../../../core/errors.ts";
import type { ColumnChoices } from "../../../../core/settings.ts";
import { quote } from "../../../../core/wording.ts";
import type { InputFile, Source } from "../../../../io/input-file.ts";
import { phrases } from "../../../../locales/phrases.ts";
import { plainName, ROLE_NAMES } from "../../../../table/roles/names.ts";
import { Entries, type EntryKind } from "../entries.ts";

const say = phrases.ranking;

const REMEDY = 'Write it as {"query": {"item": number, …}, …}, or as {"query": ["item", …], …}.';
/** More outer keys than a table of results has columns. */
const MANY_KEYS = 200;
/** A longer list is a table's column. */
const LONGEST_LIST = 10_000;

/** Is given each value, innermost first, with the keys that lead to it. Returns true to read no further. */
type Visitor = (keys: unknown[], value: unknown, line: number) => boolean;

/**
 * Whether a file is {query: {item: number}} or {query: [item]}. A table can have the same shapes, as {column: {row: cell}},
 * but its columns all have the same rows and some have a role's name. `isExpected` settles what that leaves open.
 */
export async function isNestedJson(file: InputFile, columns: ColumnChoices, isExpected: boolean): Promise<boolean> {
  if (file.extension !== "json") return false;
  const columnNames = new Set(
    [ROLE_NAMES, columns].flatMap((names) => Object.values(names).flatMap((own) => own ?? [])).map(plainName),
  );
  const firstItems: unknown[] = [];
  let index = 0;
  const outerKeys: string[] = [];
  const listLengths = new Set<number>();
  let verdict: boolean | undefined;
  await walk(file, (keys, value) => {
    const [query, item] = keys;
    if (!keys.length) return true;
    if (typeof query !== "string" || columnNames.has(plainName(query))) verdict = false;
    else if (keys.length === 1 && Array.isArray(value)) {
      listLengths.add(value.length);
      if (outerKeys.push(query) > MANY_KEYS) verdict = true;
    } else if (keys.length === 2 && typeof item === "number") {
      if (item > LONGEST_LIST || idIn(value) === undefined) verdict = false;
    } else if (keys.length === 1) {
      if (!isObject(value)) verdict = false;
      else if (index !== firstItems.length || outerKeys.length > MANY_KEYS) verdict = true;
      outerKeys.push(query);
      index = 0;
    } else if (typeof item !== "string" || keys.length > 2) verdict = false;
    else if (!outerKeys.length) index = firstItems.push(item);
    else if (firstItems[index++] !== item) verdict = true;
    return verdict !== undefined;
  });
  const isWhole = (key: unknown): boolean => /^\d+$/.test(key as string);
  const hasQueryIds = outerKeys.every((key) => /^(q|u|query|user)?[-_]?\d+$/i.test(key));
  return verdict ?? (isExpected || hasQueryIds || listLengths.size > 1 || !firstItems.every(isWhole));
}

export async function readNestedJson(source: Source, kind: EntryKind): Promise<Entries> {
  const { files } = source;
  const locationAt = (position: number): SourceLocation => ({
    file: files[Math.floor(position / 2 ** 32)].name,
    line: position % 2 ** 32,
  });
  const entries = new Entries(source.name, kind, locationAt);
  const valueName = kind === "run" ? "score" : "grade";
  let isLists = false;
  for (const [part, file] of files.entries()) {
    await walk(file, ([query, item, ...deeper], value, line) => {
      if (item === undefined && (isObject(value) || (query !== undefined && Array.isArray(value)))) return false;
      const listed = typeof item === "number" && !deeper.length ? idIn(value) : undefined;
      if (typeof query === "string" && listed !== undefined) {
        isLists = true;
        entries.add(entries.queryCode(query), listed, kind === "run" ? -(item as number) : 1, part * 2 ** 32 + line);
        return false;
      }
      if (typeof query !== "string" || typeof item !== "string" || deeper.length) {
        const subject = typeof query === "string" ? `the query ${quote(query)}` : "the file";
        throw new InputError(`${subject} does not map items to numbers.`, REMEDY, { file: file.name, line });
      }
      if (!Number.isFinite(value)) {
        const shown = typeof value === "string" ? `the text ${quote(value)}` : isObject(value) ? "{}" : String(value);
        const problem = `the ${valueName} of ${quote(item)} for the query ${quote(query)} is ${shown || "[]"}, which is not a finite number.`;
        throw new InputError(problem, REMEDY, { file: file.name, line });
      }
      entries.add(entries.queryCode(query), item, value as number, part * 2 ** 32 + line);
      return false;
    });
  }
  entries.readings.push({
    subject: kind === "run" ? "results" : kind,
    source: say.read[isLists ? "lists" : (`${valueName}s` as const)]({ file: source.name }),
    why: (isLists ? say.read.byLists : say.read.byNumbers)[kind],
  });
  return entries;
}

function idIn(value: unknown): string | undefined {
  return (typeof value === "string" && value !== "") || Number.isSafeInteger(value) ? String(value) : undefined;
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

async function walk(file: InputFile, visit: Visitor): Promise<void> {
  const { JSONParser } = await import("@streamparser/json");
  const parser = new JSONParser();
  let line = 1;
  let isDone = false;
  parser.onValue = ({ value, key, parent, stack }) => {
    // The parser would otherwise build the whole document.
    if (parent && key !== undefined) Reflect.deleteProperty(parent, key);
    const keys = stack.length ? [...stack.slice(1).map((parent) => parent.key), key] : [];
    isDone ||= visit(keys, value, line);
  };
  try {
    for await (const chunk of file.chunks()) {
      for (const piece of chunk.split(/(?<=\n)/)) {
        parser.write(piece);
        if (isDone) return;
        if (piece.endsWith("\n")) line++;
      }
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (isDone) return;
    if (error instanceof InputError) throw error;
    throw new InputError(
      `this is not valid JSON (${(error as Error).message.slice(0, 100)}).`,
      "If the file was cut off, write it again. JSON has no NaN or Infinity.",
      { file: file.name, line },
    );
  }
}
