import { InputError } from "../../core/errors.ts";
import { ListTable, type Member, tableOfMembers } from "../../table/build/json-shapes.ts";
import { NoRowsError } from "../../table/limits.ts";
import type { Table } from "../../table/table.ts";
import type { InputFile } from "../input-file.ts";
import { readJsonLines } from "./json-lines.ts";
import { eachJsonValue } from "./json-values.ts";

/** Spark and Hugging Face write one record a line into files that end in .json. */
const RECORD_A_LINE = /^\{.*\}[ \t]*[\r\n]\s*\{/;
/** Lists at the top stream into columns. An object's values are held until its shape is known. */
const MOST_HELD_VALUES = 30_000_000;

export async function readJson(file: InputFile): Promise<Table> {
  const start = (await file.opening()).trimStart();
  if (!start) throw new NoRowsError(file.name, false);
  if (RECORD_A_LINE.test(start)) return readJsonLines(file);
  if (start.startsWith("[")) {
    const list = new ListTable(file.name);
    await eachJsonValue(file, ["$.*"], ({ value }) => list.add(value));
    return list.finish();
  }
  const members = new Map<string, Member>();
  let held = 0;
  await eachJsonValue(file, ["$.*", "$.*.*"], ({ value, key, stack }) => {
    const isItem = stack.length > 1;
    if (!isItem && Array.isArray(value) && !members.has(String(key)))
      members.set(String(key), { isScalar: false, keys: [], values: [] });
    if (!isItem && typeof value === "object" && value !== null) return;
    const name = String(isItem ? stack[1].key : key);
    const member = members.get(name) ?? { isScalar: !isItem, keys: [], values: [] };
    members.set(name, member);
    if (isItem && typeof key === "string") member.keys.push(key);
    member.values.push(value);
    if (++held > MOST_HELD_VALUES) throw tooManyValues(file);
  });
  return tableOfMembers(file.name, members);
}

function tooManyValues({ name }: InputFile): InputError {
  return new InputError(
    "the JSON object holds more than 30,000,000 values, which is the limit for this shape.",
    "Write a list of records, JSON Lines, CSV or Parquet instead.",
    { file: name },
  );
}
