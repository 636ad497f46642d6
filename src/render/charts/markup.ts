/** An element of the SVG that Vega wrote. Text and attribute values stay escaped. */
export interface Tag {
  name: string;
  attributes: Attributes;
  children: Markup[];
}

export type Attributes = Record<string, string>;
export type Markup = Tag | string;

export const isTag = (node: Markup | undefined): node is Tag => typeof node === "object";

/** Vega closes every element, quotes every value and escapes every "<", so this needs no full parser. */
export function parseMarkup(text: string): Tag {
  const open: Tag[] = [{ name: "", attributes: {}, children: [] }];
  for (const [piece, name, rest] of text.matchAll(/<([\w:]+)([^>]*)>|<\/[^>]+>|[^<]+/g)) {
    const { children } = open[open.length - 1];
    if (name) {
      const tag: Tag = { name, attributes: {}, children: [] };
      for (const [, key, value] of rest.matchAll(/([\w:-]+)="([^"]*)"/g)) tag.attributes[key] = value;
      children.push(tag);
      if (!rest.endsWith("/")) open.push(tag);
    } else if (piece.startsWith("</")) open.pop();
    else children.push(piece);
  }
  return open[0].children[0] as Tag;
}

export function writeMarkup(node: Markup): string {
  if (!isTag(node)) return node;
  let start = `<${node.name}`;
  for (const key in node.attributes) start += ` ${key}="${node.attributes[key]}"`;
  if (!node.children.length) return `${start}/>`;
  return `${start}>${node.children.map(writeMarkup).join("")}</${node.name}>`;
}
