import { createProcessor } from "@mdx-js/mdx";
import remarkMath from "remark-math";
import { SKIP, visit } from "unist-util-visit";
import { InputError, type SourceLocation } from "../../core/errors.ts";
import { memoize } from "../../core/memoize.ts";
import { didYouMean, quote } from "../../core/wording.ts";
import type { PageBlock, PageSource, PageWarning, ProseHeading } from "../../project/site.ts";
import { mathHtml } from "../../render/katex.ts";
import { BLOCK_NAMES, COMPONENT_NAMES } from "./component-names.ts";
import type { HeadingNode } from "./headings.ts";
import { headingsIn } from "./headings.ts";
import { pageBlocks } from "./page-blocks.ts";
import { refuseUnknownSections, type TaskNames } from "./page-names.ts";
import { remarkPandocDollars } from "./pandoc-dollars.ts";
import { type Edit, edited, isElement, propEdit } from "./syntax.ts";

/** Makes a file beside the page an asset, and gives its address. */
type AddImage = (path: string, location: SourceLocation) => string;

const FRONT_MATTER = /^---\r?\n.*?^---[ \t]*$/ms;
/** An escaped character, a bare URL, or else a dollar sign. In a bare URL a backslash would escape nothing. */
const DOLLAR_IN_TEXT = /\\.|(?:https?:\/\/|www\.)\S+|(\$)/gs;
/** TeX between dollar signs that Pandoc's rule leaves as text. A price starts with a digit. */
const UNSET_MATHS = /(?<!\\)\$(?!\d)[^$\n]*(?:\\[a-z]|[\^_=])[^$\n]*(?<!\\)\$/gi;
/** Chromium would show it as a space. */
const BREAK_IN_CHINESE = /(?<=[\p{sc=Han}，。、；：？！）])\r?\n[ \t>]*(?=[\p{sc=Han}（“])/gu;
const parser = createProcessor({ remarkPlugins: [[remarkMath, { singleDollarTextMath: false }], remarkPandocDollars] });
const MOST_TREES = 200;
/** A page is checked for warnings, prepared, and compared with its translations. All share its tree, so none may change it. */
const treeOf = memoize((text) => parser.parse(withoutFrontMatter(text)), MOST_TREES);

/**
 * Turns `$…$` and headings into components, and tells each of our components its file and line. This happens on the text,
 * because Astro's own Markdown settings differ between its versions and belong to the host site.
 * `page` says that the file is a report's whole page. A team's has `names` to be held to.
 */
export function prepareMdx(
  text: string,
  source: PageSource,
  addImage: AddImage,
  takenIds: string[] = [],
  page?: { names?: TaskNames },
  originalText?: string,
): { text: string; headings: ProseHeading[]; blocks?: PageBlock[] } {
  const tree = parseMdx(text, source);
  const original = originalText === undefined ? undefined : parseMdx(originalText, source.original ?? source);
  const headings = headingsIn(tree, [...takenIds, ...(page?.names?.sections ?? [])], original);
  const layout = page && pageBlocks(tree, source, headings);
  if (layout && page.names) refuseUnknownSections(layout.blocks, page.names, source);
  const known: string[] = page ? [...COMPONENT_NAMES, ...BLOCK_NAMES].sort() : COMPONENT_NAMES;
  const definesComponents = tree.children.some((node) => node.type === "mdxjsEsm");
  const edits: Edit[] = [...headings].flatMap(([node, heading]) => headingEdits(node, heading));
  edits.push(...(layout?.edits ?? []));
  visit(tree, (node, _, parent) => {
    // A part's title is replaced whole.
    if (page && parent === tree && node.type === "heading" && node.depth === 1) return SKIP;
    const [start = 0, end = 0, line] = [
      node.position?.start.offset,
      node.position?.end.offset,
      node.position?.start.line,
    ];
    const location = { file: source.name, line };
    if (node.type === "math" || node.type === "inlineMath") {
      const isBlock = node.type === "math";
      // What follows the opening $$ on its line is `meta`.
      const tex = isBlock && node.meta ? `${/\$+(.*)/.exec(text.slice(start))?.[1]}\n${node.value}` : node.value;
      checkMath(tex, isBlock, location);
      edits.push({ start, end, text: `<Tex encoded="${encodeURIComponent(tex)}"${isBlock ? " block" : ""} />` });
    }
    // A host site may have a maths plugin of its own, which would pair the signs that are left.
    if (node.type === "text") {
      const typed = text.slice(start, end);
      const escaped = node.value.includes("$")
        ? typed.replace(DOLLAR_IN_TEXT, (match, dollar) => (dollar ? "\\$" : match))
        : typed;
      const joined = escaped.replace(BREAK_IN_CHINESE, "");
      if (joined !== typed) edits.push({ start, end, text: joined });
    }
    // Astro would link to an image from the domain's root.
    if (node.type === "image" && isBesidePage(node.url)) {
      const [address, alt] = [addImage(node.url, location), node.alt ?? ""].map(encodeURIComponent);
      edits.push({ start, end, text: `<Illustration address="${address}" alt="${alt}" />` });
    }
    if (!isElement(node) || !node.name) return;
    if (COMPONENT_NAMES.includes(node.name)) {
      edits.push(propEdit(node, `at="${line}:${encodeURIComponent(source.path)}"`));
      if (page?.names?.hasSubjectOf(node)) edits.push(propEdit(node, "optional"));
    } else if (/^[A-Z]/.test(node.name) && !known.includes(node.name) && !definesComponents)
      refuseComponent(node.name, known, location);
  });
  return { text: edited(text, edits), headings: [...headings.values()], blocks: layout?.blocks };
}

/** Whether an image's address is a path from the page's folder. */
export function isBesidePage(url: string): boolean {
  return !/^([a-z][a-z\d+.-]*:|\/)/i.test(url);
}

/** The blocks of a report's page, with no regard to the rest of the site. */
export function blocksIn(text: string, source: PageSource): PageBlock[] {
  const tree = parseMdx(text, source);
  return pageBlocks(tree, source, headingsIn(tree)).blocks;
}

function refuseComponent(name: string, known: string[], location: SourceLocation): never {
  if (BLOCK_NAMES.some((own) => own === name))
    throw new InputError(
      `<${name}> can stand only in a report's page.mdx or in a template.`,
      "`evalbook eject` writes a report's page.mdx.",
      location,
    );
  const remedy = `${didYouMean(name, known)}The components are ${known.join(", ")}.`;
  throw new InputError(`there is no component <${name}>.`, remedy, location);
}

/** Markdown cannot give a heading an id, so a component inside it makes the element. The heading itself renders only its content. */
function headingEdits(node: HeadingNode, { id, depth }: ProseHeading): Edit[] {
  const [start = 0, end = 0] = [node.children[0].position?.start.offset, node.children.at(-1)?.position?.end.offset];
  let hasLink = false;
  visit(node, ["link", "linkReference", "mdxJsxTextElement"], (child) => {
    hasLink ||= !("name" in child) || child.name === "a" || child.name === "ReportLink";
  });
  return [
    { start, end: start, text: `<LinkedHeading id="${id}" level="${depth}"${hasLink ? " hasLink" : ""}>` },
    { start: end, end, text: "</LinkedHeading>" },
  ];
}

/** Formulas that are shown as typed, because of a space or a digit beside a dollar sign. */
export function unsetMaths(text: string, source: PageSource): PageWarning[] {
  const warnings: PageWarning[] = [];
  if (!text.includes("$")) return warnings;
  visit(parseMdx(text, source), "text", ({ position }) => {
    const typed = text.slice(position?.start.offset, position?.end.offset);
    for (const { 0: formula, index } of typed.matchAll(UNSET_MATHS)) {
      const line = (position?.start.line ?? 1) + typed.slice(0, index).split("\n").length - 1;
      const message = `${quote(formula)} is shown as text. For maths, leave no space inside the dollar signs and no digit after them. For a dollar sign, write \\$.`;
      warnings.push({ location: { file: source.name, line }, message });
    }
  });
  return warnings;
}

/** Blanked out, so that every other character keeps its offset. */
export function withoutFrontMatter(text: string): string {
  return text.startsWith("---") ? text.replace(FRONT_MATTER, (block) => block.replace(/[^\n]/g, " ")) : text;
}

export function parseMdx(text: string, source: PageSource): ReturnType<typeof parser.parse> {
  try {
    return treeOf(text);
  } catch (error) {
    const { reason, line, message } = error as Error & { reason?: string; line?: number };
    throw new InputError(
      `this is not valid MDX: ${reason ?? message}.`,
      "Close every tag, and write \\< and \\{ where those characters are plain text. In maths, leave no space inside the dollar signs.",
      { file: source.name, line: line ?? (Number(/\((\d+):\d+/.exec(message)?.[1]) || undefined) },
    );
  }
}

function checkMath(tex: string, isBlock: boolean, location: SourceLocation): void {
  try {
    mathHtml(tex, isBlock);
  } catch (error) {
    throw new InputError(
      `a formula does not compile: ${(error as Error).message}`,
      "Correct the TeX. For a dollar sign, write \\$.",
      location,
    );
  }
}
