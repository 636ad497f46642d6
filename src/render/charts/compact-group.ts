import { type Attributes, isTag, type Markup, type Tag } from "./markup.ts";

/** What a group can say once for all its children. */
const INHERITED = /^(fill|stroke.*|text-anchor|font-.*)$/;

/** An SVG group in as few elements and attributes as draw the same. */
export function compactGroup(own: Attributes, all: Markup[]): Markup[] {
  // Scripts find bars, cells and dots by their place in their group.
  const children = (/mark-/.test(own.class) ? all : joinedPaths(all)).filter(isTag);
  const [first] = children;
  if (!first) return [];
  if (children.length === 1 && first.name === "g" && canMerge(own, first.attributes))
    return [{ ...first, attributes: { ...own, ...first.attributes } }];
  const attributes = { ...own };
  for (const [key, value] of Object.entries(first.attributes)) {
    if (children.length < 2 || !INHERITED.test(key)) continue;
    if (children.some((child) => child.attributes[key] !== value)) continue;
    attributes[key] = value;
    for (const child of children) delete child.attributes[key];
  }
  return Object.keys(attributes).length ? [{ name: "g", attributes, children }] : children;
}

/** A clipping box moves with its own group's transform, so such a group stays as it is. */
function canMerge(outer: Attributes, inner: Attributes): boolean {
  return !outer["clip-path"] && !inner["clip-path"] && Object.keys(outer).every((key) => !(key in inner));
}

/** Neighbouring strokes that look alike, such as grid lines and whiskers, as one path. */
function joinedPaths(nodes: Markup[]): Markup[] {
  const lookOf = (node: Markup | undefined): string | undefined =>
    isTag(node) && node.name === "path" && !node.attributes.fill && !node.attributes.opacity
      ? JSON.stringify({ ...node.attributes, d: "" })
      : undefined;
  const joined: Markup[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (lookOf(node) && lookOf(node) === lookOf(last)) (last as Tag).attributes.d += (node as Tag).attributes.d;
    else joined.push(node);
  }
  return joined;
}
