import { isTag, type Markup, parseMarkup, type Tag, writeMarkup } from "../markup.ts";
import { compactPath, stepOf, whole } from "./compact-path.ts";
import { FONT_SIZE } from "./theme.ts";

type Attributes = Tag["attributes"];

/** Roles would promise a name for each group of marks. The page's style sheet sets the font, and a saved chart gets it back. */
const NEEDLESS = /^(role|aria-.*|pointer-events|font-family|version|stroke-miterlimit|xmlns.*)$/;
const DEFAULTS: Attributes = {
  opacity: "1",
  "stroke-width": "1",
  "font-size": `${FONT_SIZE}px`,
  "text-anchor": "start",
  transform: "translate(0,0)",
};
/** The classes by which scripts and tests find a chart's parts. */
const KEPT_CLASS = /^(role-axis-grid|mark-rect|mark-symbol)$/;
/** What a group can say once for all its children. */
const INHERITED = /^(fill|stroke.*|text-anchor|font-.*)$/;
const TRANSLATION = /^translate\(([^,]+),([^)]+)\)$/;

/** The same picture in about a quarter of the bytes. Each clipping box gets an id that starts with `chart`. */
export function compactSvg(svg: string, chart: string): string {
  const root = parseMarkup(svg);
  const clipIds = new Map<string, string>();
  const clips = new Map<string, Tag>();
  // Vega gives each layer a clipping box of its own, numbered by what was drawn before this chart.
  for (const clip of root.children.flatMap((node) => (isTag(node) && node.name === "defs" ? node.children : []))) {
    if (!isTag(clip) || clip.name !== "clipPath") continue;
    const shape = clip.children.map(writeMarkup).join("");
    if (!clips.has(shape)) clips.set(shape, { ...clip, attributes: { id: `clip-${chart}-${clips.size}` } });
    clipIds.set(`url(#${clip.attributes.id})`, `url(#${clips.get(shape)?.attributes.id})`);
  }

  function compact(node: Markup, isCurve = false): Markup[] {
    if (!isTag(node)) return [node];
    if (node.name === "clipPath" || /^(back|fore)ground$/.test(node.attributes.class)) return [];
    const { name, attributes: placedAttributes } = placed(node);
    const attributes = neededOf(placedAttributes);
    if (attributes["clip-path"]) attributes["clip-path"] = clipIds.get(attributes["clip-path"]) as string;
    if (node.attributes.d) attributes.d = compactPath(attributes.d, isCurve);
    const children = node.children.flatMap((child) => compact(child, /mark-(line|area)/.test(node.attributes.class)));
    if (name === "defs") children.push(...clips.values());
    return name === "g" ? compactGroup(attributes, children) : [{ name, attributes, children }];
  }

  // The style sheet sizes it too.
  return writeMarkup(compact({ ...root, attributes: { viewBox: root.attributes.viewBox } })[0]);
}

function neededOf(all: Attributes): Attributes {
  const attributes: Attributes = {};
  for (const key in all) {
    const value = shortened(key, all[key]);
    if (value && !NEEDLESS.test(key) && value !== DEFAULTS[key]) attributes[key] = value;
  }
  return attributes;
}

function shortened(key: string, value: string): string {
  if (key === "transform") return value.replace(/-?\d+\.\d+(e-\d+)?/g, (own) => String(whole(Number(own))));
  if (key.endsWith("opacity")) return value.slice(0, 4);
  if (key !== "class") return value;
  if (value.includes("role-legend")) return "";
  return value
    .split(" ")
    .filter((name) => KEPT_CLASS.test(name))
    .join(" ");
}

/** Text gets coordinates in place of a transform, and a line becomes a path that others can join. */
function placed(tag: Tag): Tag {
  const { transform = "translate(0,0)", x2, y2, ...others } = tag.attributes;
  const [x, y] = TRANSLATION.exec(transform)?.slice(1).map(Number) ?? [];
  if (x === undefined) return tag;
  const [left, top] = [whole(x), whole(y)];
  if (tag.name === "line") {
    const step = stepOf(whole(x + Number(x2)) - left, whole(y + Number(y2)) - top);
    return { ...tag, name: "path", attributes: { ...others, d: `M${left},${top}${step}` } };
  }
  const isOneLine = tag.name === "text" && !tag.children.some(isTag);
  return isOneLine ? { ...tag, attributes: { ...others, x: String(left), y: String(top) } } : tag;
}

function compactGroup(own: Attributes, all: Markup[]): Markup[] {
  if (!all.length) return [];
  const children = /mark-/.test(own.class) ? all : joinedPaths(all);
  if (!Object.keys(own).length && children.length < 2) return children;
  const [first] = children;
  const isWrapper = children.length === 1 && isTag(first) && first.name === "g";
  if (
    isWrapper &&
    Object.keys(own).every((key) => !(key in first.attributes) && key !== "clip-path") &&
    !first.attributes["clip-path"]
  )
    return [{ ...first, attributes: { ...own, ...first.attributes } }];
  const attributes = { ...own };
  const tags = children.filter(isTag);
  for (const [key, value] of Object.entries(tags[0].attributes)) {
    if (tags.length < 2 || !INHERITED.test(key) || tags.some((tag) => tag.attributes[key] !== value)) continue;
    attributes[key] = value;
    for (const tag of tags) delete tag.attributes[key];
  }
  return Object.keys(attributes).length ? [{ name: "g", attributes, children }] : children;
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
