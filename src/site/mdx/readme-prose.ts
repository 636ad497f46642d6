// A model's MDX as the plain Markdown that a README can hold.
import { SKIP, visit } from "unist-util-visit";
import type { Locale } from "../../locales/locale.ts";
import type { ModelFile } from "../../project/models.ts";
import type { PageWarning } from "../../project/site.ts";
import type { ProseSection } from "../../render/card/model-card.ts";
import { markdownText } from "../../render/markdown.ts";
import type { Report } from "../../results/report.ts";
import { isBesidePage, parseMdx } from "./prepare-mdx.ts";
import { componentText } from "./readme-components.ts";
import { type Edit, type Element, edited, isElement, type Node } from "./syntax.ts";

/** These only lay out what is inside them. */
const FRAMES = [null, "Beside", "Live", "ReportLink"];
const VOID_TAGS = ["br", "hr", "img", "source", "wbr"];
const CODE_TAGS = ["script", "style"];
const COMMENTS = /^(\s|\/\*.*?\*\/|\/\/[^\n]*)*$/s;

const startOf = ({ position }: Node): number => position?.start.offset ?? 0;
const endOf = ({ position }: Node): number => position?.end.offset ?? 0;

/** Split at its highest headings, which become second-level ones. Whatever is left out gets a warning. */
export function readmeProse(
  model: ModelFile,
  reports: Report[],
  locale: Locale,
): { sections: ProseSection[]; warnings: PageWarning[] } {
  const converter = new Converter(model, reports, locale);
  const blocks = converter.unwrapped(parseMdx(converter.text, model.source).children);
  const [first] = blocks.filter(({ type }) => type !== "mdxjsEsm");
  const name = model.about.name ?? model.id;
  // The README has a title of its own.
  const isTitle = first?.type === "heading" && first.depth === 1 && converter.titleOf(first) === name;
  const body = blocks.filter((block) => !isTitle || block !== first);
  const top = Math.min(...body.map((block) => (block.type === "heading" ? block.depth : 6)));
  const sections = [{ title: "", texts: [] as string[] }];
  for (const block of body) {
    if (block.type !== "heading") sections.at(-1)?.texts.push(converter.markdownOf(block));
    else if (block.depth === top) sections.push({ title: converter.titleOf(block), texts: [] });
    else sections.at(-1)?.texts.push(`${"#".repeat(Math.min(block.depth - top + 2, 6))} ${converter.titleOf(block)}`);
  }
  return {
    sections: sections.map(({ title, texts }) => ({ title, text: texts.filter((text) => text.trim()).join("\n\n") })),
    warnings: converter.warnings.sort((one, other) => (one.location.line ?? 0) - (other.location.line ?? 0)),
  };
}

/** Edits the text as it was typed, so that tables, footnotes and maths stay as they are. */
class Converter {
  readonly text: string;
  readonly warnings: PageWarning[] = [];

  constructor(
    private readonly model: ModelFile,
    private readonly reports: Report[],
    private readonly locale: Locale,
  ) {
    this.text = model.text.replace(/\r\n?/g, "\n");
  }

  /** With the blocks inside a component in its place. */
  unwrapped(blocks: Node[]): Node[] {
    return blocks.flatMap((block) => {
      if (block.type !== "mdxJsxFlowElement" || !this.isWrapper(block)) return [block];
      this.warnOfWrapper(block);
      return this.unwrapped(block.children);
    });
  }

  titleOf({ children }: Extract<Node, { type: "heading" }>): string {
    return children.length ? this.converted(children).replace(/\s*\n\s*/g, " ") : "";
  }

  markdownOf(block: Node): string {
    // MDX ignores indentation, which in Markdown makes code.
    const isFlat = (isElement(block) || block.type === "paragraph") && !needsIndentation(block);
    const indent = new RegExp(isFlat ? "\\n[ \\t]+" : `\\n[ \\t]{0,${(block.position?.start.column ?? 1) - 1}}`, "g");
    const text = this.converted([block]).replace(indent, "\n").trimEnd();
    // A fence that is left open would take in the rest of the README.
    const fence = block.type === "code" && /^(`+|~+)/.exec(text)?.[0];
    return fence && !new RegExp(`\\n\\s*${fence}+$`).test(text) ? `${text}\n${fence}` : text;
  }

  private converted(nodes: Node[]): string {
    const [start, end] = [startOf(nodes[0]), endOf(nodes[nodes.length - 1])];
    const edits: Edit[] = [];
    for (const root of nodes)
      visit(root, (node: Node) => {
        const text = this.replacementOf(node);
        edits.push(
          ...(text === undefined ? this.editsAround(node) : [{ start: startOf(node), end: endOf(node), text }]),
        );
        return text === undefined ? undefined : SKIP;
      });
    return edited(
      this.text.slice(start, end),
      edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start })),
    );
  }

  /** For a node that goes as a whole. */
  private replacementOf(node: Node): string | undefined {
    if (node.type === "mdxjsEsm") return "";
    if (node.type === "mdxFlowExpression" || node.type === "mdxTextExpression") {
      const [, , literal] = /^\s*(["'])((?:(?!\1)[^\\])*)\1\s*$/.exec(node.value) ?? [];
      if (literal !== undefined) return markdownText(literal);
      return COMMENTS.test(node.value) ? "" : this.leftOut(node, "the value of an expression");
    }
    if (!isElement(node) || this.isWrapper(node) || isPlainHtml(node)) return undefined;
    const text = componentText(node, this.model, this.reports, this.locale);
    return text === undefined ? this.leftOut(node, `<${node.name ?? ""}>`) : markdownText(text);
  }

  /** For a node whose content stays. */
  private editsAround(node: Node): Edit[] {
    if (node.type === "image" && isBesidePage(node.url))
      this.warn(node, `copy ${node.url} beside the README, which shows it.`);
    const isOfSite = "url" in node && /^\/(?!\/)/.test(node.url);
    if (isOfSite)
      this.warn(
        node,
        `${node.url} is an address in the site, which a README cannot reach. Write it in full, from https://.`,
      );
    if (isElement(node) && isPlainHtml(node)) {
      // In HTML, <div /> only opens.
      const isOpen = this.text.endsWith("/>", endOf(node)) && !VOID_TAGS.includes(node.name as string);
      return isOpen ? [{ start: endOf(node) - 2, end: endOf(node), text: `></${node.name}>` }] : [];
    }
    if (isElement(node)) this.warnOfWrapper(node);
    const children = isElement(node) || (isOfSite && node.type === "link") ? node.children : [];
    if (!children.length) return [];
    return [
      { start: startOf(node), end: startOf(children[0]), text: "" },
      { start: endOf(children[children.length - 1]), end: endOf(node), text: "" },
    ];
  }

  /** Whether its tags go and its content stays. */
  private isWrapper(element: Element): boolean {
    return element.children.length > 0 && !isPlainHtml(element) && !CODE_TAGS.includes(element.name ?? "");
  }

  private warnOfWrapper(element: Element): void {
    if (!FRAMES.includes(element.name))
      this.warn(element, `a README cannot hold <${element.name}>, so the card has only what is inside it.`);
  }

  private leftOut(node: Node, what: string): string {
    this.warn(node, `a README cannot hold ${what}, so the card says that it is on the model's page.`);
    return `_${markdownText(this.locale.card.leftOut)}_`;
  }

  private warn({ position }: Node, message: string): void {
    this.warnings.push({ location: { file: this.model.source.name, line: position?.start.line }, message });
  }
}

function isPlainHtml({ name, attributes }: Element): boolean {
  const isLiteral = attributes.every(
    (prop) => "name" in prop && (prop.value == null || typeof prop.value === "string"),
  );
  return /^[a-z][a-z\d]*$/.test(name ?? "") && !CODE_TAGS.includes(name as string) && isLiteral;
}

function needsIndentation(node: Node): boolean {
  return node.type === "code" || node.type === "list" || ("children" in node && node.children.some(needsIndentation));
}
