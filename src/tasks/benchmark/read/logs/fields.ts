import { checksumOf } from "../../../../core/checksum.ts";
import { InputError } from "../../../../core/errors.ts";
import type { KeptColumn, Settings } from "../../../../core/settings.ts";
import { didYouMean, quote, quoteList } from "../../../../core/wording.ts";
import { chosenFor, DESIGN_ROLES } from "../../../../engine/kept-columns.ts";
import { ColumnBuilder } from "../../../../table/build/column-builder.ts";
import { plainName } from "../../../../table/roles/names.ts";
import type { Column } from "../../../../table/table.ts";
import { cellOf, isRecord } from "../../../../table/values/cell.ts";

/** The texts of an attempt, which only `show` can publish. */
export const TEXT_FIELDS = ["input", "reference", "output"] as const;
export type Texts = Partial<Record<(typeof TEXT_FIELDS)[number], () => unknown>>;

/** A field that no setting names is kept only while it could describe a slice. */
const MOST_UNNAMED_FIELDS = 40;
const MOST_LABELS = 200;
const LONGEST_UNNAMED = 80;
const DEEPEST_FIELD = 3;
/** Texts are kept for this many attempts, and then for as many more that failed. */
const MOST_TEXTS = 10_000;
/** As much as an example shows. */
const LONGEST_TEXT = 400;
/** Marks a text beyond those. Unicode sets this code aside for a program's own use. */
const NOT_KEPT = "\uffff";

/** Fields that repeat the prompt or the reference. They are not searched for weak spots, whose values are published. */
const HOLDS_TEXTS =
  /(^|[._])(input|reference|output|question|problem|prompt|query|answer|target|solution|expected|gold|label)$/i;

interface Field {
  cells: ColumnBuilder;
  /** The different texts in a field that no setting names. */
  labels?: Set<string>;
  isOnlyShown: boolean;
}

/** What a log says of its questions, such as doc.subject, in bounded memory. */
export class Fields {
  /** Null marks a field that was given up. */
  private readonly fields = new Map<string, Field | null>();
  private readonly wanted: Map<string, KeptColumn>;
  private unnamed = 0;
  private texts = 0;
  private keepsTexts = true;

  private readonly keep: KeptColumn[];
  private readonly designColumns: string[];

  constructor(settings: Settings) {
    const { keep = [] } = settings;
    this.keep = keep;
    this.designColumns = DESIGN_ROLES.flatMap((role) => chosenFor(role, settings));
    this.wanted = new Map(keep.map((column) => [plainName(column.name), column]));
  }

  /** Call it before an attempt's other fields are added, since it decides whether those that are only shown are kept. */
  addTexts(row: number, texts: Texts, hasFailed: boolean): void {
    this.keepsTexts = this.texts < (hasFailed ? 2 : 1) * MOST_TEXTS;
    if (this.keepsTexts) this.texts++;
    for (const name of TEXT_FIELDS)
      if (this.wanted.has(name)) this.add(row, name, this.isDropped(this.fields.get(name)) ? "" : texts[name]?.());
  }

  addRecord(row: number, prefix: string, record: unknown, depth = 1): void {
    if (!isRecord(record)) return;
    for (const key of Object.keys(record)) {
      const name = `${prefix}.${key}`;
      if (this.fields.get(name) === null) continue;
      if (isRecord(record[key]) && depth < DEEPEST_FIELD) this.addRecord(row, name, record[key], depth + 1);
      else this.add(row, name, record[key]);
    }
  }

  add(row: number, name: string, value: unknown): void {
    const field = this.fields.get(name) ?? this.open(name);
    if (!field || field.cells.length > row) return;
    const text = this.isDropped(field)
      ? NOT_KEPT
      : field.labels
        ? cellOf(value)
        : excerptOf(cellOf(value), name === "input", !field.isOnlyShown);
    if (field.labels && typeof value !== "number") {
      if (typeof value === "object" && value !== null) return void this.fields.set(name, null);
      if (text.length > LONGEST_UNNAMED || field.labels.add(text).size > MOST_LABELS)
        return void this.fields.set(name, null);
    }
    while (field.cells.length < row) field.cells.add("");
    field.cells.add(text);
  }

  /** The columns of `keep`, and those that may be searched. One that a setting names has that name in both. */
  finish(
    size: number,
    file: string,
    locationOf: Column["locationOf"],
    notKept: string,
  ): { kept: Column[]; others: Column[] } {
    const columns = [...this.fields.values()].flatMap((field) => {
      while (field && field.cells.length < size) field.cells.add("");
      const column = field?.cells.finish(locationOf);
      if (column?.kind !== "text" || !field?.isOnlyShown) return column ?? [];
      return { ...column, values: column.values.map((text) => (text === NOT_KEPT ? notKept : text)) };
    });
    const givenNames = new Map<Column, string>();
    const kept = this.keep.map(({ name, setting }) => {
      const found =
        columns.find((column) => plainName(column.name) === plainName(name)) ??
        columns.find((column) => plainName(shortName(column.name)) === plainName(name));
      if (found) {
        givenNames.set(found, name);
        return { ...found, name };
      }
      const known = [...new Set([...TEXT_FIELDS, ...[...this.fields.keys()].map(shortName)])];
      throw new InputError(
        `${file} has no field ${quote(name)}.`,
        `${didYouMean(name, known)}Its fields are ${quoteList(known, 20)}.`,
        { setting },
      );
    });
    const others = columns
      .filter(({ name }) => !HOLDS_TEXTS.test(shortName(name)))
      .map((column) => ({ ...column, name: givenNames.get(column) ?? column.name }));
    return { kept, others };
  }

  private isDropped(field: Field | null | undefined): boolean {
    return !this.keepsTexts && Boolean(field?.isOnlyShown);
  }

  private open(name: string): Field | null {
    if (this.fields.has(name)) return null;
    const wanted = this.wanted.get(plainName(name)) ?? this.wanted.get(plainName(shortName(name)));
    if (!wanted && this.unnamed++ >= MOST_UNNAMED_FIELDS) return null;
    const isOnlyShown = wanted?.setting === "show" && !this.designColumns.includes(wanted.name);
    const field = { cells: new ColumnBuilder(name), labels: wanted ? undefined : new Set<string>(), isOnlyShown };
    this.fields.set(name, field);
    return field;
  }
}

/** doc.subject may be called subject. */
function shortName(name: string): string {
  return name.slice(name.indexOf(".") + 1);
}

/**
 * A prompt keeps its end, where the question follows the instructions and examples. A text that groups questions, such as
 * their passage, gets a checksum, so that two with the same start stay apart.
 */
function excerptOf(text: string, keepsEnd: boolean, isKey: boolean): string {
  if (text.length <= LONGEST_TEXT) return text;
  // The cut may split a character in two.
  const part = (keepsEnd ? text.slice(2 - LONGEST_TEXT) : text.slice(0, LONGEST_TEXT - 2)).replace(/\p{Cs}/gu, "");
  // A slice would keep the whole text in memory, so it is copied.
  return structuredClone((keepsEnd ? `…${part}` : `${part}…`) + (isKey ? ` (${checksumOf(text)})` : ""));
}
