import { InputError } from "../../../../core/errors.ts";
import type { InputFile, ZipEntry } from "../../../../io/input-file.ts";
import { recordParser } from "../../../../io/json/json-lines.ts";
import { eachJsonValue } from "../../../../io/json/json-values.ts";
import { cellOf } from "../../../../table/values/cell.ts";
import type { Json } from "./log-format.ts";

/** A larger entry, such as an agent's long transcript, is streamed, which is slower and takes little memory. */
const LARGEST_PARSED_ENTRY = 8e6;
const HEADER_KEYS = ["status", "eval", "plan", "results"];
const SAMPLE_KEYS = [
  "id",
  "epoch",
  "input",
  "target",
  "output",
  "scores",
  "metadata",
  "model_usage",
  "total_time",
  "working_time",
  "error",
  "invalidation",
];
/** The first of these that a log has. One that was killed has only its journal, and the oldest have two files. */
const HEADERS = [["header.json"], ["_journal/start.json"], ["start.json", "results.json"]];

export function isZipped({ extension }: InputFile): boolean {
  return extension === "eval";
}

/** The log's status, its task and model under `eval`, and its totals under `results`. */
export async function readHeader(file: InputFile): Promise<Json> {
  if (!isZipped(file)) return headerOfJson(file);
  return file.readZip(async (entries) => {
    const named = (path: string): ZipEntry[] => entries.filter((entry) => entry.path === path).slice(-1);
    const parts = HEADERS.find(([path]) => named(path).length)?.flatMap(named);
    if (!parts)
      throw new InputError("this is not a log of Inspect: it has no header.json.", "Check that it is the right file.", {
        file: file.name,
      });
    const header = { status: "started" };
    for (const part of parts) Object.assign(header, await readEntry(part, HEADER_KEYS));
    return header;
  });
}

/** Inspect writes the header before the samples, so reading stops at those. */
async function headerOfJson(file: InputFile): Promise<Json> {
  const header: Json = {};
  const reachedSamples = new InputError("", "");
  await eachJsonValue(file, [...HEADER_KEYS.map((key) => `$.${key}`), "$.samples.*"], ({ key, value, stack }) => {
    if (stack.length === 1) header[key as string] = value;
    else if (header.status && header.eval) throw reachedSamples;
  }).catch((error) => {
    if (error !== reachedSamples) throw error;
  });
  return header;
}

export async function eachSample(file: InputFile, onSample: (sample: Json) => void): Promise<void> {
  if (!isZipped(file)) return eachJsonValue(file, ["$.samples.*"], ({ value }) => onSample(value));
  await file.readZip(async (entries) => {
    // A sample that was scored again is appended under the same name, and the last one counts.
    const latest = new Map(
      entries.filter(({ path }) => /^samples\/.*\.json$/.test(path)).map((entry) => [entry.path, entry]),
    );
    const { compare } = new Intl.Collator("en", { numeric: true });
    for (const path of [...latest.keys()].sort(compare))
      onSample(await readEntry(latest.get(path) as ZipEntry, SAMPLE_KEYS));
  });
}

/** An entry's JSON, with at least these keys. */
async function readEntry(entry: ZipEntry, keys: string[]): Promise<Json> {
  if (entry.size <= LARGEST_PARSED_ENTRY) {
    let text = "";
    for await (const chunk of entry.chunks()) text += chunk;
    return recordParser()(text.trim(), { file: entry.name });
  }
  const record: Json = {};
  await eachJsonValue(
    entry,
    keys.map((key) => `$.${key}`),
    ({ key, value }) => {
      record[key as string] = value;
    },
  );
  return record;
}

/** A message's text, which may be in several parts, or among the sample's attachments. */
export function textOf(content: Json, { attachments }: Json): string {
  if (!Array.isArray(content))
    return cellOf(attachments?.[/^attachment:\/\/(.*)/.exec(cellOf(content))?.[1] ?? ""] ?? content);
  return content
    .map((part) => cellOf(part?.text))
    .filter(Boolean)
    .join("\n");
}

export function inputOf(sample: Json): string {
  const { input } = sample;
  return textOf(Array.isArray(input) ? input.findLast((message) => message?.role === "user")?.content : input, sample);
}
