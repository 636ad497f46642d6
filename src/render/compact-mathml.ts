import { isTag, type Markup, type Tag, without } from "./markup.ts";

const LAYOUT = /^(xmlns|stretchy|fence|separator|[lr]space|minsize|maxsize)$/;

/** Only screen readers and copying use the MathML, so what sets its size and spacing can go. */
export function compactMathMl(node: Markup): Markup {
  if (!isTag(node)) return node;
  const { name, attributes } = node;
  if (name === "annotation") return { ...node, children: node.children.map((tex) => withoutClasses(tex as string)) };
  const children = node.children.map(compactMathMl);
  if (name !== "mrow" && name !== "mstyle") return { name, attributes: without(attributes, LAYOUT), children };
  const parts = children.filter((child) => !isTag(child) || child.name !== "mrow" || child.children.length);
  if (parts.length === 1) return parts[0];
  // Letter by letter, "TP" would be read as a product.
  const isWord = parts.length > 1 && parts.every(isUprightLetter);
  if (isWord) return { name: "mi", attributes: {}, children: parts.flatMap((letter) => (letter as Tag).children) };
  return { name: "mrow", attributes: {}, children: parts };
}

function isUprightLetter(node: Markup): boolean {
  return isTag(node) && node.attributes.mathvariant === "normal" && /^\w$/.test(node.children.join(""));
}

function withoutClasses(tex: string): string {
  return tex.replace(/\\htmlClass\{[\w-]+\}\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/g, "$1");
}
