import { InputError } from "../../../../core/errors.ts";
import { type InputFile, SHORT_CHUNK_BYTES } from "../../../../io/input-file.ts";
import { eachJsonValue } from "../../../../io/json/json-values.ts";
import type { Overlap } from "../../scene.ts";
import type { BoxList } from "../box-list.ts";
import { COCO_LISTS, CocoBoxes, type CocoList, type Side } from "../coco.ts";
import { AlikeResults } from "./alike-results.ts";

/** JSON.parse is several times faster than a streaming parser, but needs its text as one string. */
const LONGEST_PARSED_WHOLE = 100_000_000;
/** Searching ever more text for a cut, at every chunk, would take quadratic time. */
const LONGEST_SEARCHED = 1_000_000;
const BETWEEN_ENTRIES = /^\}\s*,\s*\{/;

export interface JsonOptions {
  overlap?: Overlap;
  onProgress?(characters: number): void;
  longestParsedWhole?: number;
}

/** Reads COCO's truth or results. Whatever JSON.parse cannot take, the streaming parser reads or finds the fault in. */
export async function readCocoJson(file: InputFile, side: Side, options: JsonOptions): Promise<BoxList> {
  const boxes = (await parseInPieces(file, side, options)) ?? (await parseAsStream(file, side, options));
  return boxes.finish();
}

/** A list of results is parsed a chunk at a time, so that its entries are garbage while they are still cheap to collect. */
async function parseInPieces(file: InputFile, side: Side, options: JsonOptions): Promise<CocoBoxes | undefined> {
  const boxes = new CocoBoxes(file.name, side, options.overlap);
  const alike = new AlikeResults((entry) => boxes.add("annotations", entry));
  let text = "";
  let characters = 0;
  let isCuttable: boolean | undefined;
  for await (const chunk of file.chunks(SHORT_CHUNK_BYTES)) {
    text += chunk;
    characters += chunk.length;
    options.onProgress?.(characters);
    if (text.length > (options.longestParsedWhole ?? LONGEST_PARSED_WHOLE)) return undefined;
    isCuttable ??= /^\s*\[/.test(text);
    if (isCuttable && side === "run" && (options.overlap ?? "box") === "box") text = alike.take(text);
    const end = isCuttable ? lastEntryEnd(text) : 0;
    if (!end && text.length > LONGEST_SEARCHED) isCuttable = false;
    if (!end) continue;
    // A cut inside a string or a nested list leaves no valid JSON, so a piece that parses was cut between two entries.
    const entries = tryParse(`${text.slice(0, end)}]`);
    isCuttable = entries !== undefined;
    if (!isCuttable) continue;
    if (!addAll(boxes, "annotations", entries)) return undefined;
    text = `[${text.slice(text.indexOf("{", end))}`;
  }
  const rest = tryParse(text);
  if (rest === undefined) return undefined;
  const lists = (Array.isArray(rest) ? { annotations: rest } : rest) as Partial<Record<CocoList, unknown>> | null;
  if (!Array.isArray(lists?.annotations)) throw notCoco(file, side);
  return COCO_LISTS.every((name) => addAll(boxes, name, lists[name])) ? boxes : undefined;
}

function lastEntryEnd(text: string): number {
  for (let at = text.lastIndexOf("}"); at > 0; at = text.lastIndexOf("}", at - 1))
    if (BETWEEN_ENTRIES.test(text.slice(at, at + 64))) return at + 1;
  return 0;
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** False if JSON.parse has rounded an image's id, as it does one of 17 digits. */
function addAll(boxes: CocoBoxes, name: CocoList, entries: unknown): boolean {
  for (const entry of Array.isArray(entries) ? entries : []) {
    const id = name === "images" ? entry?.id : entry?.image_id;
    if (typeof id === "number" && id > Number.MAX_SAFE_INTEGER) return false;
    boxes.add(name, entry);
  }
  return true;
}

async function parseAsStream(file: InputFile, side: Side, options: JsonOptions): Promise<CocoBoxes> {
  const boxes = new CocoBoxes(file.name, side, options.overlap);
  const isList = /^\s*\[/.test(await file.opening());
  let hasBoxes = isList;
  await eachJsonValue(file, isList ? ["$.*"] : COCO_LISTS.map((name) => `$.${name}.*`), ({ value, stack }) => {
    const name = isList ? "annotations" : (stack[1].key as CocoList);
    hasBoxes ||= name === "annotations";
    boxes.add(name, value);
  });
  if (!hasBoxes) throw notCoco(file, side);
  return boxes;
}

function notCoco(file: InputFile, side: Side): InputError {
  const shape =
    side === "truth"
      ? 'COCO truth is an object with the lists "images", "annotations" and "categories".'
      : 'COCO results are a list of objects with "image_id", "category_id", "bbox" and "score". A run without detections is [].';
  return new InputError("the file has no list of boxes.", shape, { file: file.name });
}
