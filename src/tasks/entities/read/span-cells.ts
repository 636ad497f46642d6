import type { SourceLocation } from "../../../core/errors.ts";
import { InputError } from "../../../core/errors.ts";
import type { Column } from "../../../table/table.ts";
import type { Literal } from "../../../table/values/lists.ts";
import { parseLiteral } from "../../../table/values/lists.ts";
import { isTag } from "../../../table/values/tags.ts";

/** An entity as a file gives it. */
export interface WrittenSpan {
  start: number;
  end: number;
  label: string;
}

type Fields = Record<string, Literal>;

/** The surest first: `entity` may also hold the entity's text. */
export const FIELD_NAMES = {
  start: ["start", "start_offset", "startOffset", "start_char", "char_start", "start_idx", "start_position", "begin"],
  end: ["end", "end_offset", "endOffset", "end_char", "char_end", "end_idx", "end_position"],
  label: ["label", "labels", "label_", "entity_group", "entity_type", "type", "category", "class", "tag", "entity"],
};
/** The field of a record that holds its spans: spaCy's, Prodigy's and Label Studio's. */
const HOLDERS = ["entities", "ents", "spans", "result"];
const OFFSET = /^\d+(\.0)?$/;
const CAPITALS = /^\p{Lu}[\p{Lu}\d_ -]*$/u;
const SAMPLE = 200;
const SHAPE =
  'Write each entity as {"start": 0, "end": 5, "label": "PER"} or [0, 5, "PER"], and [] for a text without any.';

function isFields(item: Literal | undefined): item is Fields {
  return typeof item === "object" && !Array.isArray(item);
}

function fieldIn(fields: Fields, names: string[]): Literal | undefined {
  return fields[names.find((name) => Object.hasOwn(fields, name)) ?? ""];
}

function isOffset(item: Literal | undefined): item is string {
  return typeof item === "string" && OFFSET.test(item);
}

/** Whether some of the column's first cells hold an entity with two offsets and a label. */
export function holdsSpans(column: Column): boolean {
  if (column.kind !== "text" || /(^|\.)(tokens|sents|drafts)$/.test(column.name)) return false;
  const hasSpan = (item: Literal | undefined): boolean => {
    if (item === undefined || typeof item === "string") return false;
    if (!isFields(item)) return tupleOf(item) !== undefined || item.some(hasSpan);
    const [start, end, label] = Object.values(FIELD_NAMES).map((names) => fieldIn(item, names));
    return (isOffset(start) && isOffset(end) && Boolean(label)) || hasSpan(fieldIn(item, [...HOLDERS, "value"]));
  };
  return column.values.slice(0, SAMPLE).some((cell) => /^[[{].*?[[({]/s.test(cell) && hasSpan(parseLiteral(cell)));
}

/** Of a label and the entity's text, spaCy puts the text before the offsets. Otherwise only capitals tell them apart. */
function labelAmong(texts: string[], isSpacyOrder: boolean): string | undefined {
  const capitals = texts.filter((text) => CAPITALS.test(text));
  if (texts.length === 1) return texts[0];
  if (isSpacyOrder) return capitals.length && !CAPITALS.test(texts[1]) ? undefined : texts[1];
  return capitals.length === 1 ? capitals[0] : undefined;
}

/** Two offsets side by side, one or two texts, and perhaps a score. */
function tupleOf(items: Literal[]): { start: string; end: string; texts: string[] } | undefined {
  const at = items.findIndex((item, index) => isOffset(item) && isOffset(items[index + 1]));
  const [start, end] = items.slice(at) as string[];
  const rest = items.filter((_, index) => index !== at && index !== at + 1);
  const texts = rest.filter((item): item is string => typeof item === "string" && Number.isNaN(Number(item)));
  return at >= 0 && texts.length > 0 && texts.length <= 2 && rest.length <= texts.length + 1
    ? { start, end, texts }
    : undefined;
}

/** Label Studio keeps a list of annotations, each with its result. A task that has none is not annotated yet. */
export function holdsAnnotations(column: Column): boolean {
  return column.kind === "text" && column.values.some((cell) => /^\[\{.*?\bresult["']?: ?\[/s.test(cell));
}

/** A cell's entities, or nothing if all its annotations were cancelled. Messages never quote it, as it may hold the text. */
export function spansInCell(cell: string, locate: () => SourceLocation): WrittenSpan[] | undefined {
  const fail = (problem: string, remedy = SHAPE): never => {
    throw new InputError(problem, remedy, locate());
  };
  const whole = parseLiteral(cell);
  const listed = isFields(whole) ? fieldIn(whole, HOLDERS) : whole;
  if (!Array.isArray(listed)) return fail("the cell is not a list of entities.");
  const annotations = listed.filter((item): item is Fields => isFields(item) && Array.isArray(item.result));
  if (!annotations.length) return spansOf(listed, fail);
  const isSet = (flag?: Literal): boolean => /^true$/i.test(String(flag));
  const live = annotations.filter(({ was_cancelled }) => !isSet(was_cancelled));
  const chosen = live.some(({ ground_truth }) => isSet(ground_truth))
    ? live.filter(({ ground_truth }) => isSet(ground_truth))
    : live;
  const results = chosen.map(({ result }) => spansOf(result as Literal[], fail));
  const versions = new Set(results.map((spans) => String(spans.map((span) => JSON.stringify(span)).sort())));
  if (versions.size <= 1) return results[0];
  return fail(
    `the task has ${results.length} annotations or predictions that differ.`,
    "Keep one for each task. Of several annotations, the one that is marked as ground truth counts.",
  );
}

function spansOf(items: Literal[], fail: (problem: string, remedy?: string) => never): WrittenSpan[] {
  const spans: WrittenSpan[] = [];
  let last: { index: number; tag: string } | undefined;
  for (const [place, item] of items.entries()) {
    const subject = `entity ${place + 1}`;
    const add = (start?: Literal, end?: Literal, labels?: Literal): void => {
      if (!isOffset(start) || !isOffset(end)) fail(`${subject} has no start and end that are whole numbers from 0.`);
      if (Number(end) < Number(start)) fail(`${subject} ends at ${end}, before its start at ${start}.`);
      for (const label of [labels].flat()) {
        if (typeof label !== "string" || !label) fail(`${subject} has no label.`);
        if (label !== "O") spans.push({ start: Number(start), end: Number(end), label });
      }
    };
    if (!isFields(item)) {
      const { start, end, texts } = (Array.isArray(item) && tupleOf(item)) || fail(`${subject} is not a span.`);
      add(
        start,
        end,
        labelAmong(texts, item[1] === start) ?? fail(`${subject} has several texts that could be its label.`),
      );
      continue;
    }
    // Beside its spans, Label Studio lists relations and choices, and Prodigy the spans that were turned down.
    const isResult = "from_name" in item || "from_id" in item;
    if ((isResult && (item.type ?? "labels") !== "labels") || (item.answer ?? "accept") !== "accept") continue;
    const fields = isFields(item.value) ? item.value : item;
    const [start, end, label] = Object.values(FIELD_NAMES).map((names) => fieldIn(fields, names));
    const tag = typeof label === "string" && label === item.entity && isTag(label) && label[1] === "-" ? label : "";
    add(start, end, tag ? tag.slice(2) : label);
    // Without aggregation, a Hugging Face pipeline lists tokens. They are joined as its "simple" strategy joins them.
    const [before, own] = spans.slice(-2);
    const isNext = item.index ? Number(item.index) === (last?.index ?? 0) + 1 : own && own.start <= before.end + 1;
    if (last && isNext && /^[IMEL]/.test(tag) && /^[BIM]/.test(last.tag) && before.label === own.label)
      before.end = (spans.pop() as WrittenSpan).end;
    last = tag ? { index: Number(item.index), tag } : undefined;
  }
  return spans;
}
