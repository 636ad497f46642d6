import { type Document, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, type YAMLMap } from "yaml";
import { InputError } from "../../core/errors.ts";

export type Path = (string | number)[];

export interface ItemEdit {
  path: Path;
  change?(item: YAMLMap): void;
}

interface ItemPlace {
  start: number;
  dash: number;
  end: number;
}

/** Every scalar is text, so that it is written back as it was typed. */
export function parseAsText(yaml: string): Document {
  return parseDocument(yaml, { schema: "failsafe", logLevel: "error" });
}

export function refuseLayout(): never {
  throw new InputError(
    "the front matter cannot be updated without changing the rest of it.",
    "Make it valid YAML with one key a line, and give `model-index` a list of models, each with a `name` and `results`.",
  );
}

/** Edits a README's front matter by splicing its text, since writing it all out again would change the author's layout. */
export class YamlEditor {
  private parsed?: { text: string; document: Document };

  constructor(
    public text: string,
    private readonly newline: string,
  ) {}

  data(): Record<string, unknown> {
    const document = this.document();
    try {
      return document.toJS() ?? {};
    } catch {
      return refuseLayout();
    }
  }

  /** Sets a top-level key to some YAML. A new key goes after the key `after`, or else at the end. */
  setKey(key: string, yaml: string, after?: string): void {
    const pair = this.pairAt([key]);
    if (!pair) this.addLines([`${key}: ${yaml}`], after);
    else if (this.data()[key] !== parseDocument(yaml).toJS()) this.replaceValue([key], yaml);
  }

  removeKey(key: string): void {
    const pair = this.pairAt([key]);
    if (pair) this.splice(this.lineStart(rangeOf(pair.key)[0]), this.endOf(pair.value), "");
  }

  addLines(lines: string[], after?: string): void {
    const previous = after === undefined ? undefined : this.pairAt([after]);
    const at = previous ? this.endOf(previous.value) : this.text.length;
    this.splice(at, at, this.indented(lines, this.document().contents?.range?.[0] ?? 0));
  }

  replaceValue(path: Path, yaml: string): void {
    const [start, end] = rangeOf(this.document().getIn(path, true));
    // A blank value has no space of its own before it, and a block scalar ends after its line break.
    const trimmed = (offset: number): number => this.text.slice(0, offset).trimEnd().length;
    if (start === end) this.splice(trimmed(start), trimmed(start), ` ${yaml}`);
    else this.splice(start, trimmed(end), yaml);
  }

  /** Adds to the list at a path, which may be empty or blank. */
  addItem(path: Path, lines: string[]): void {
    const pair = this.pairAt(path) ?? refuseLayout();
    const list = pair.value;
    if (isSeq(list) && !list.flow) {
      const end = this.endOf(list);
      this.splice(end, end, this.indented(lines, rangeOf(list)[0]));
      return;
    }
    if (isSeq(list) ? list.items.length : this.document().getIn(path) != null) refuseLayout();
    const [start, end] = rangeOf(list);
    const next = this.text.indexOf("\n", end) + 1;
    this.splice(next, next, this.indented(lines, rangeOf(pair.key)[0]));
    if (end > start) this.splice(this.text.slice(0, start).trimEnd().length, end, "");
  }

  /**
   * Changes items of lists, and removes those without a `change`. They are found in one reading of the text, since there
   * may be many. An item keeps its comments and its values as typed, but is indented afresh.
   */
  editItems(edits: ItemEdit[]): void {
    const placed = edits.map(({ path, change }) => ({ ...this.itemAt(path), change }));
    for (const { change, ...place } of placed.sort((first, second) => second.start - first.start)) {
      if (change) this.editItem(place, change);
      else this.splice(place.start, place.end, "");
    }
  }

  private editItem({ start, dash, end }: ItemPlace, change: (item: YAMLMap) => void): void {
    const part = parseAsText(this.text.slice(start, end));
    const edited = part.get(0);
    if (!isMap(edited)) refuseLayout();
    const before = JSON.stringify(edited);
    change(edited);
    if (JSON.stringify(edited) === before) return;
    const layout = { indentSeq: false, lineWidth: 0, flowCollectionPadding: false, verifyAliasOrder: false };
    this.splice(start, end, this.indented(part.toString(layout).trimEnd().split("\n"), dash));
  }

  private itemAt(path: Path): ItemPlace {
    const list = this.document().getIn(path.slice(0, -1));
    if (!isSeq(list) || list.flow) refuseLayout();
    const item = list.get(path.at(-1));
    const dashes = [...this.text.slice(0, rangeOf(item)[0]).matchAll(/(?<=^ *)-(?=\s)/gm)];
    const dash = dashes.at(-1)?.index ?? refuseLayout();
    return { start: this.lineStart(dash), dash, end: this.endOf(item) };
  }

  private document(): Document {
    if (this.parsed?.text !== this.text)
      this.parsed = { text: this.text, document: parseDocument(this.text, { logLevel: "error" }) };
    const { document } = this.parsed;
    const { contents, errors } = document;
    if (errors.length || (contents && (!isMap(contents) || contents.flow))) refuseLayout();
    return document;
  }

  private pairAt(path: Path): Pair | undefined {
    const map = this.document().getIn(path.slice(0, -1));
    if (!isMap(map) || map.flow) return undefined;
    return map.items.find(({ key }) => isScalar(key) && key.value === path.at(-1));
  }

  /** After the line of a node's last value, so before any comment that follows it. */
  private endOf(node: unknown): number {
    if (isMap(node) && !node.flow) return this.endOf(node.items.at(-1)?.value);
    if (isSeq(node) && !node.flow) return this.endOf(node.items.at(-1));
    return this.text.indexOf("\n", rangeOf(node)[1] - 1) + 1;
  }

  private lineStart(offset: number): number {
    return this.text.slice(0, offset).lastIndexOf("\n") + 1;
  }

  /** To the column of the character at `offset`. */
  private indented(lines: string[], offset: number): string {
    const indent = " ".repeat(offset - this.lineStart(offset));
    return lines.map((line) => (line && indent) + line + this.newline).join("");
  }

  private splice(start: number, end: number, inserted: string): void {
    this.text = this.text.slice(0, start) + inserted + this.text.slice(end);
  }
}

function rangeOf(node: unknown): number[] {
  return (isNode(node) && node.range) || refuseLayout();
}
