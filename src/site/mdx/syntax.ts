import type { createProcessor } from "@mdx-js/mdx";

export type Tree = ReturnType<ReturnType<typeof createProcessor>["parse"]>;
export type Node = Tree["children"][number];
export type Element = Extract<Node, { type: "mdxJsxFlowElement" | "mdxJsxTextElement" }>;

/** Replaces a stretch of an MDX file's text. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  /** Among insertions at one place, the lowest comes first. The default is 0. */
  order?: number;
}

export function isElement(node: Node | Tree): node is Element {
  return node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement";
}

/** A prop's value, if it is written in quotes. */
export function literalProp({ attributes }: Element, name: string): string | undefined {
  const value = attributes.find((prop) => "name" in prop && prop.name === name)?.value;
  return typeof value === "string" ? value : undefined;
}

/** Adds a prop, such as `at="3"`, to an element. */
export function propEdit({ position, name }: Element, prop: string): Edit {
  const afterName = (position?.start.offset ?? 0) + 1 + (name?.length ?? 0);
  return { start: afterName, end: afterName, text: ` ${prop}` };
}

export function edited(text: string, edits: Edit[]): string {
  // The sort is stable, and an insertion comes before a replacement that starts at the same place.
  return edits
    .toSorted(
      (first, second) =>
        first.start - second.start || first.end - second.end || (first.order ?? 0) - (second.order ?? 0),
    )
    .reduceRight((later, { start, end, text: inserted }) => later.slice(0, start) + inserted + later.slice(end), text);
}
