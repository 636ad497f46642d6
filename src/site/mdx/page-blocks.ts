import GithubSlugger from "github-slugger";
import { visit } from "unist-util-visit";
import { InputError } from "../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import type { PageBlock, PageSource, ProseHeading, SectionsBlock } from "../../project/site.ts";
import { PLACES } from "../../results/report.ts";
import { BLOCK_NAMES, type BlockName } from "./component-names.ts";
import { type HeadingNode, plainTitle } from "./headings.ts";
import { type Edit, type Element, isElement, literalProp, type Node, propEdit, type Tree } from "./syntax.ts";

const PROPS: Partial<Record<BlockName, string[]>> = {
  Part: ["of"],
  Section: ["id", "when", "closed"],
  Slices: ["closed"],
  Examples: ["closed"],
  Rest: ["of", "except", "closed"],
};
const TITLED_PLACES = PLACES.filter((place) => place !== "main");
const GROUPS: Partial<Record<BlockName, string[]>> = {
  Slices: ["slice-changes", "weak-spots", "slices", "fairness"],
  Examples: ["mistakes", "what-changed"],
};

/**
 * Reads a report's page as a list of blocks, so that its outline and links are known before it is rendered. The edits
 * make each block a component that knows its index.
 */
export function pageBlocks(
  tree: Tree,
  source: PageSource,
  headings: Map<HeadingNode, ProseHeading>,
): { blocks: PageBlock[]; edits: Edit[] } {
  const blocks: PageBlock[] = [];
  const edits: Edit[] = [];
  const slugger = new GithubSlugger();
  let inProse: Node[] = [];
  let proseStart = 0;
  const endProse = (): void => {
    const end = inProse.at(-1)?.position?.end.offset;
    if (end === undefined) return;
    edits.push(
      { start: proseStart, end: proseStart, text: `\n\n<PageBlock index="${blocks.length}">\n\n`, order: -1 },
      { start: end, end, text: "\n\n</PageBlock>\n\n", order: 1 },
    );
    blocks.push({ kind: "Prose", line: lineOf(inProse[0]), prose: proseIn(inProse, source, headings) });
    inProse = [];
  };

  for (const [index, node] of tree.children.entries()) {
    const { offset: start = 0, column = 1 } = node.position?.start ?? {};
    // A tag with words on its own line is parsed as a paragraph.
    const element = node.type === "paragraph" && node.children.length === 1 ? node.children[0] : node;
    if (isBlockElement(element)) {
      endProse();
      edits.push(propEdit(element, `index="${blocks.length}"`));
      const prose = element.children.length ? proseIn(element.children, source, headings) : undefined;
      blocks.push({ ...blockOf(element, source, slugger), prose });
    } else if (node.type === "heading" && node.depth === 1) {
      endProse();
      edits.push({ start, end: node.position?.end.offset ?? 0, text: `<PageBlock index="${blocks.length}" />` });
      const title = partTitle(node, source);
      blocks.push({ kind: "Part", line: lineOf(node), title, id: partId(title, slugger) });
    } else if (node.type === "mdxjsEsm") endProse();
    else if (!showsNothing(node)) {
      if (!inProse.length) proseStart = tree.children[index - 1]?.position?.end.offset ?? start - column + 1;
      inProse.push(node);
    }
  }
  endProse();
  refuseRepeats(blocks, source);
  return { blocks, edits };
}

function isBlockElement(node: Node): node is Element & { name: BlockName } {
  return isElement(node) && BLOCK_NAMES.includes(node.name as BlockName);
}

function showsNothing(node: Node): boolean {
  return node.type === "definition" || (node.type === "mdxFlowExpression" && !node.data?.estree?.body.length);
}

function lineOf(node: Node): number {
  return node.position?.start.line ?? 1;
}

function fail(problem: string, remedy: string, node: Node, source: PageSource): never {
  throw new InputError(problem, remedy, { file: source.name, line: lineOf(node) });
}

/** No heading's id has a dot. */
function partId(name: string, slugger: GithubSlugger): string {
  return `part.${slugger.slug(name)}`;
}

function partTitle(node: HeadingNode, source: PageSource): string {
  if (node.children.some(({ type }) => type !== "text"))
    fail(
      "a heading with one # starts a part of the page, and must be plain text.",
      "Use ## for this one.",
      node,
      source,
    );
  return plainTitle(node);
}

function proseIn(nodes: Node[], source: PageSource, all: Map<HeadingNode, ProseHeading>): PageBlock["prose"] {
  const prose: NonNullable<PageBlock["prose"]> = { headings: [], formulas: [] };
  for (const top of nodes)
    visit(top, (node) => {
      if (isBlockElement(node))
        fail(
          `<${node.name}> stands inside a paragraph, a list or another tag.`,
          "Give it a line of its own, outside any other tag.",
          node,
          source,
        );
      const heading = node.type === "heading" && all.get(node);
      if (heading) prose.headings.push(heading);
      if (!isElement(node) || node.name !== "Formula") return;
      const [metric, run] = [literalProp(node, "metric"), literalProp(node, "run")];
      const isPlain = node.attributes.every(
        (prop) =>
          "name" in prop && !["report", "class", "symbolic"].includes(prop.name) && (prop.name !== "run" || run),
      );
      if (metric && isPlain) prose.formulas.push({ metric, run, line: lineOf(node) });
    });
  return prose;
}

function blockOf(element: Element & { name: BlockName }, source: PageSource, slugger: GithubSlugger): PageBlock {
  const { name } = element;
  const line = lineOf(element);
  const refuse = (problem: string, remedy: string): never => fail(problem, remedy, element, source);
  const props = PROPS[name] ?? [];
  for (const prop of element.attributes) {
    const key = "name" in prop ? prop.name : "{...}";
    if (!props.includes(key))
      refuse(
        `<${name}> has no prop ${quote(key)}.`,
        props.length ? `${didYouMean(key, props)}Choose from ${quoteList(props)}.` : "Remove it.",
      );
    if (key === "closed" && prop.value !== null) refuse("`closed` takes no value.", "Write it alone, or remove it.");
    if (key !== "closed" && typeof prop.value !== "string")
      refuse(`\`${key}\` must be written out.`, `Give it in quotes, as in ${key}="…".`);
  }
  if (name === "Part") {
    const written = literalProp(element, "of");
    const place = TITLED_PLACES.find((own) => own === written);
    const ownTitle = "For a title of your own, write a heading with one # in its place.";
    if (element.children.length) refuse("<Part> cannot hold anything.", ownTitle);
    if (place) return { kind: name, line, id: partId(place, slugger), of: place };
    return refuse(
      written === undefined
        ? "<Part> does not say, with `of`, which part it is the title of."
        : `there is no title for a part ${quote(written)}.`,
      `${didYouMean(written ?? "", TITLED_PLACES)}Choose from ${quoteList(TITLED_PLACES)}. ${ownTitle}`,
    );
  }
  if (name === "Summary" || name === "Gates" || name === "TeamNotes" || name === "FromTheAuthor") {
    if (element.children.length)
      refuse(`<${name}> cannot hold anything.`, `Write <${name} />, and your words after it.`);
    return { kind: name, line };
  }

  const idsIn = (key: string): string[] => literalProp(element, key)?.match(/[^\s,]+/g) ?? [];
  const written = literalProp(element, name === "Rest" ? "of" : "when");
  const place = PLACES.find((own) => own === written);
  if (!place && (name === "Rest" || written !== undefined))
    refuse(
      written === undefined
        ? "<Rest> does not say, with `of`, which part it is the rest of."
        : `there is no part ${quote(written)}.`,
      `${didYouMean(written ?? "", PLACES)}Choose from ${quoteList(PLACES)}.`,
    );
  const ids = GROUPS[name] ?? idsIn(name === "Rest" ? "except" : "id");
  if (name === "Section" && !ids.length) refuse("<Section> does not say which section it is.", "Give it an `id`.");
  const isClosed = element.attributes.some((prop) => "name" in prop && prop.name === "closed");
  return { kind: name, line, ids, place, isClosed };
}

/** An id is on a page once, so that a link to it has one target. */
function refuseRepeats(blocks: PageBlock[], source: PageSource): void {
  const lines = new Map<string, number>();
  for (const block of blocks.filter(({ kind }) => kind !== "Prose" && kind !== "Part")) {
    const { kind, line, ids, place } = block as SectionsBlock;
    const key = JSON.stringify([kind, place, kind === "Section" && ids]);
    if (lines.has(key))
      throw new InputError(`this <${kind}> is on line ${lines.get(key)} too.`, "Delete one of the two.", {
        file: source.name,
        line,
      });
    lines.set(key, line);
  }
}
