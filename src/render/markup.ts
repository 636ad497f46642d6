/** An element of the markup that KaTeX or Vega wrote. Text and attribute values stay escaped. */
export interface Tag {
  name: string;
  attributes: Attributes;
  children: Markup[];
}

export type Attributes = Record<string, string>;
export type Markup = Tag | string;

const HTML_ELEMENT = /^(span|i|var)$/;

export const isTag = (node: Markup | undefined): node is Tag => typeof node === "object";

export const hasClass = (node: Markup | undefined, name: string): boolean =>
  isTag(node) && ` ${node.attributes.class} `.includes(` ${name} `);

/** Both libraries close every element, quote every value and escape every "<", so this needs no HTML parser in the browser. */
export function parseMarkup(text: string): Tag {
  const open: Tag[] = [{ name: "", attributes: {}, children: [] }];
  for (const [piece, name, rest] of text.matchAll(/<([\w:]+)([^>]*)>|<\/[^>]+>|[^<]+/g)) {
    const { children } = open[open.length - 1];
    if (name) {
      const tag: Tag = { name, attributes: {}, children: [] };
      for (const [, key, , value] of rest.matchAll(/([\w:-]+)=(["'])(.*?)\2/gs)) tag.attributes[key] = value;
      children.push(tag);
      if (!rest.endsWith("/")) open.push(tag);
    } else if (piece.startsWith("</")) open.pop();
    else children.push(piece);
  }
  return open[0].children[0] as Tag;
}

/** HTML lets only the elements of SVG and MathML close themselves. */
export function writeMarkup(node: Markup): string {
  if (!isTag(node)) return node;
  let start = `<${node.name}`;
  for (const key in node.attributes) start += ` ${key}="${node.attributes[key]}"`;
  if (!node.children.length && !HTML_ELEMENT.test(node.name)) return `${start}/>`;
  return `${start}>${node.children.map(writeMarkup).join("")}</${node.name}>`;
}

export function without(attributes: Attributes, keys: RegExp): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([key]) => !keys.test(key)));
}
