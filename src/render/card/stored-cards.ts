import { fromMarkdown } from "mdast-util-from-markdown";
import { visit } from "unist-util-visit";
import { InputError } from "../../core/errors.ts";
import { LOCALES } from "../../locales/known.ts";
import type { Locale } from "../../locales/locale.ts";
import { slugOf } from "../addresses.ts";
import { markdownText, textOfMarkdown } from "../markdown.ts";

type CardWords = Locale["card"];

const MARKER = /^\s*<!-- evalbook:(start|end) (\S+) -->\s*$/;

export function marker(edge: "start" | "end", id: string): string {
  return `<!-- evalbook:${edge} ${id} -->`;
}

export const MODEL_PREFIX = "model:";

/** No report's slug has a colon. */
export function modelCardId(model: string): string {
  return MODEL_PREFIX + slugOf(model);
}

/** A card that a README has already. What it states shows which values of the front matter came from evalbook. */
export class StoredCard {
  constructor(
    readonly id: string,
    /** The indexes of its markers among the lines of the body. */
    readonly start: number,
    readonly end: number,
    private readonly lines: string[],
  ) {}

  fact(section: keyof CardWords["sections"], name: keyof CardWords["facts"]): string | undefined {
    const { facts, markdown } = this.locale().card;
    const prefix = `- ${markdown.fact({ name: markdownText(facts[name]), value: "" })}`;
    const line = this.section(section).find((own) => own.startsWith(prefix));
    return line && textOfMarkdown(line.slice(prefix.length));
  }

  /** By a metric's name, its value as the table of results shows it. */
  shownValues(): Map<string, string> {
    const rows = this.section("results").map((line) => line.split(/(?<!\\)\|/).map(textOfMarkdown));
    return new Map(rows.filter((cells) => cells.length > 2).map(([, name, value]) => [name, value]));
  }

  /** The language that it was written in, which need not be the one that it is about to get. */
  locale(): Locale {
    const lines = this.ownLines();
    const isUsed = ({ card }: Locale): boolean =>
      Object.values(card.sections).some((title) => lines.includes(`## ${title}`));
    return LOCALES.find(isUsed) ?? LOCALES[0];
  }

  private ownLines(): string[] {
    return this.lines.slice(this.start, this.end).map((line) => line.trim());
  }

  private section(key: keyof CardWords["sections"]): string[] {
    const lines = this.ownLines();
    const start = lines.indexOf(`## ${this.locale().card.sections[key]}`);
    const end = lines.findIndex((line, index) => index > start && line.startsWith("## "));
    return start < 0 ? [] : lines.slice(start, end < 0 ? undefined : end);
  }
}

/** A README's text after its front matter. Nothing in a code block is a marker or a heading. */
export class ReadmeBody {
  /** With their line breaks. */
  readonly lines: string[];
  readonly headings: { index: number; text: string }[] = [];
  private readonly markers: { index: number; edge: string; id: string }[];

  constructor(
    text: string,
    /** Its first line in the file, for messages. */
    private readonly firstLine: number,
  ) {
    this.lines = text.split(/(?<=\n|\r(?!\n))/);
    const code: [number, number][] = [];
    visit(fromMarkdown(text), (node) => {
      if (!node.position) return;
      const [first, last] = [node.position.start.line - 1, node.position.end.line - 1];
      if (node.type === "code") code.push([first, last]);
      if (node.type === "heading" && node.depth > 1) this.headings.push({ index: first, text: this.lines[first] });
    });
    this.markers = this.lines.flatMap((line, index) => {
      const [, edge, id] = MARKER.exec(line) ?? [];
      return edge && !code.some(([first, last]) => first <= index && index <= last) ? [{ index, edge, id }] : [];
    });
  }

  cardIds(): string[] {
    return [...new Set(this.markers.map(({ id }) => id))];
  }

  card(id: string): StoredCard | undefined {
    const own = this.markers.filter((other) => other.id === id);
    if (!own.length) return undefined;
    const [start, end] = own;
    const isPair = own.length === 2 && start.edge === "start" && end === this.markers[this.markers.indexOf(start) + 1];
    if (isPair && end.edge === "end") return new StoredCard(id, start.index, end.index, this.lines);
    throw new InputError(
      "it is not clear where evalbook's part begins and ends.",
      `Put one line ${marker("start", id)} before it and one line ${marker("end", id)} after it, outside any code block.`,
      { line: this.firstLine + start.index },
    );
  }
}
