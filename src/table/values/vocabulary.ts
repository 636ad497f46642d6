import { InputError } from "../../core/errors.ts";
import { formatNumber } from "../../core/format.ts";
import { quote, settingOrFlag } from "../../core/wording.ts";
import { MOST_CLASSES } from "../limits.ts";
import { asText, type Column, type TextColumn } from "../table.ts";
import { compareLabels, isBooleanWord, labelKey, labelKeysIn } from "./labels.ts";

const CLASS_NUMBER = /^(0|[1-9]\d*)$/;

/** The classes of a report, gathered from all its runs. A class is known by its key, and shown by its label. */
export class Vocabulary {
  /** The columns that were added, with their labels as written. */
  readonly columns: TextColumn[] = [];
  private readonly labels = new Map<string, string>();
  private readonly namedKeys: string[];
  /** Whether some column gave classes by number, and `classes` named them. */
  private hasNamedNumbers = false;

  constructor(private readonly names: string[] = []) {
    this.namedKeys = names.map(labelKey);
  }

  get hasNames(): boolean {
    return this.names.length > 0;
  }

  /** The keys of a column's classes, whether or not it is ever added. */
  keysIn(column: Column): Set<string> {
    const keys = [...labelKeysIn(column)];
    if (keys.length > MOST_CLASSES) throw tooManyClasses(column, keys.length);
    return new Set(keys.map(this.namer(column, keys)));
  }

  /** Adds a column's classes, and returns each row's key as `keys[codes[row]]`. */
  add(column: Column): { keys: string[]; codes: Uint32Array } {
    const written = asText(column);
    this.columns.push(written);
    const { values, codes } = written;
    const name = this.namer(column, values.map(labelKey));
    const keys = values.map((text) => name(labelKey(text)));
    // In sorted order, so that row order does not choose between True and TRUE.
    for (const text of [...values].sort()) this.addKey(name(labelKey(text)), isBooleanWord(text) ? text : undefined);
    return { keys, codes };
  }

  addKey(key: string, spelling = key): void {
    if (!this.labels.has(key)) this.labels.set(key, this.names[this.namedKeys.indexOf(key)] ?? spelling);
  }

  /** The key that a user's word stands for: a class's name, or its number under `classes`. */
  keyOf(text: string): string {
    const key = labelKey(text);
    return CLASS_NUMBER.test(key) && !this.namedKeys.includes(key) ? (this.namedKeys[Number(key)] ?? key) : key;
  }

  /** The key of the class at an index in a vector of scores. */
  keyAt(index: number): string | undefined {
    return this.hasNames ? this.namedKeys[index] : String(index);
  }

  /** A class as the file wrote it: its number where `classes` supplied the name, else its key. */
  writtenAs(key: string): string {
    return this.hasNamedNumbers && this.namedKeys.includes(key) ? String(this.namedKeys.indexOf(key)) : key;
  }

  /** In the order of `classes`, then sorted. */
  keys(): string[] {
    const indexOf = (key: string): number =>
      this.namedKeys.includes(key) ? this.namedKeys.indexOf(key) : this.names.length;
    return [...this.labels.keys()].sort(
      (first, second) => indexOf(first) - indexOf(second) || compareLabels(first, second),
    );
  }

  labelOf(key: string): string {
    return this.labels.get(key) ?? key;
  }

  private namer(column: Column, keys: string[]): (key: string) => string {
    const named = new Set(this.namedKeys);
    if (!this.hasNames || keys.every((key) => named.has(key)) || !keys.every((key) => CLASS_NUMBER.test(key)))
      return (key) => key;
    const beyond = keys.find((key) => Number(key) >= this.names.length);
    if (beyond !== undefined) {
      throw new InputError(
        `column ${quote(column.name)} holds class ${beyond}, but \`classes\` names only 0 to ${this.names.length - 1}.`,
        "List one name for each class number, starting at 0.",
        locationOfLabel(column, beyond),
      );
    }
    this.hasNamedNumbers = true;
    return (key) => this.namedKeys[Number(key)];
  }
}

export function locationOfLabel(column: Column, key: string): ReturnType<Column["locationOf"]> {
  const { values, codes } = asText(column);
  return column.locationOf(
    Math.max(
      0,
      codes.findIndex((code) => labelKey(values[code]) === key),
    ),
  );
}

function tooManyClasses(column: Column, count: number): InputError {
  return new InputError(
    `column ${quote(column.name)} holds ${formatNumber(count, "count")} different labels, and the limit is ${formatNumber(MOST_CLASSES, "count")} classes.`,
    `If it is an id, name the right column under \`columns\`. If it is a quantity, set ${settingOrFlag("task", "regression")}.`,
    { file: column.locationOf(0).file },
  );
}
