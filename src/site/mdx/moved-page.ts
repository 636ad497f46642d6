import { dirname, posix, relative, sep } from "node:path";
import { visit } from "unist-util-visit";
import type { PageSource } from "../../project/site.ts";
import { isBesidePage, parseMdx } from "./prepare-mdx.ts";
import { type Edit, edited } from "./syntax.ts";

const RELATIVE_SPECIFIER = /(?<=\b(?:from|import)\s*["'])\.\.?\/[^"']+/g;

/** An MDX file's text for a copy in another folder, from where its images and imports have other paths. */
export function movedTo(folder: string, text: string, source: PageSource): string {
  const back = relative(folder, dirname(source.path)).replaceAll(sep, "/");
  const edits: Edit[] = [];
  visit(parseMdx(text, source), (node) => {
    const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
    const written = text.slice(start, end);
    if (node.type === "mdxjsEsm")
      edits.push({ start, end, text: written.replace(RELATIVE_SPECIFIER, (path) => posix.join(back, path)) });
    if (node.type === "image" && isBesidePage(node.url))
      edits.push({ start, end, text: written.replace(/(?<!\\)\]\(\s*<?/, (opening) => `${opening}${back}/`) });
  });
  return edited(text, edits);
}
