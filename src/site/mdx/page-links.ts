import { visit } from "unist-util-visit";
import type { PageSource } from "../../project/site.ts";
import { parseMdx } from "./prepare-mdx.ts";
import { isElement } from "./syntax.ts";

export interface PageLink {
  url: string;
  line?: number;
  /** It is an attribute of a tag, which stays as it is written. */
  isRaw: boolean;
}

/** What an MDX page links to or embeds. Markdown images are checked when they are copied. */
export function linksIn(text: string, source: PageSource): PageLink[] {
  const links: PageLink[] = [];
  visit(parseMdx(text, source), (node) => {
    const line = node.position?.start.line;
    // A footnote of one word looks like a definition to this parser.
    if (node.type === "link" || (node.type === "definition" && !node.identifier.startsWith("^")))
      links.push({ url: node.url, line, isRaw: false });
    if (!isElement(node) || !/^[a-z]/.test(node.name ?? "")) return;
    for (const attribute of node.attributes) {
      const isLink = attribute.type === "mdxJsxAttribute" && ["href", "src"].includes(attribute.name);
      if (isLink && typeof attribute.value === "string") links.push({ url: attribute.value, line, isRaw: true });
    }
  });
  return links;
}
