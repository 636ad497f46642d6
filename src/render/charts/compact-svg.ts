import { compactGroup } from "./compact-group.ts";
import { compactPath, stepOf, tenths, whole, withRoundedNumbers } from "./compact-path.ts";
import { type Attributes, isTag, type Markup, parseMarkup, type Tag, writeMarkup } from "./markup.ts";
import { FONT_SIZE } from "./theme.ts";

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
/** Vega's path for a dot: two half circles. */
const CIRCLE = /^M([\d.]+),0A\1,\1,0,1,1,-\1,0A\1,\1,0,1,1,\1,0$/;

/** The same picture in about a quarter of the bytes. */
export function compactSvg(svg: string): string {
  const root = parseMarkup(svg);
  const plot = root.children.find((node) => isTag(node) && node.name === "g") as Tag;
  const { transform, ...inherited } = plot.attributes;
  const [left, top] = translationOf(transform);
  // The view box takes over the plot's offset, and the style sheet sets the size.
  const viewBox = [0 - left, 0 - top, root.attributes.width, root.attributes.height].join(" ");
  const children = root.children.flatMap((node) => (node === plot ? plot.children : [node]));
  return writeMarkup(compact({ name: "svg", attributes: { viewBox, ...inherited }, children })[0]);
}

function compact(node: Markup, isCurve = false): Markup[] {
  if (!isTag(node)) return [node];
  // Vega draws invisible frames around every group, and keeps the labels that it hides for lack of room.
  if (/^(back|fore)ground$/.test(node.attributes.class) || (node.name === "text" && node.attributes.opacity === "0"))
    return [];
  const { name, attributes: all } = placed(node);
  const attributes = neededOf(all);
  if (node.name === "path" && attributes.d) attributes.d = compactPath(attributes.d, isCurve);
  const children = node.children.flatMap((child) => compact(child, /mark-(line|area)/.test(node.attributes.class)));
  return name === "g" ? compactGroup(attributes, children) : [{ name, attributes, children }];
}

function translationOf(transform = "translate(0,0)"): number[] {
  return /^translate\(([^,]+),([^)]+)\)$/.exec(transform)?.slice(1).map(Number) ?? [];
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
  if (key === "transform") return withRoundedNumbers(value, whole);
  if (key.endsWith("opacity")) return String(Math.round(Number(value) * 100) / 100);
  if (key !== "class") return value;
  if (value.includes("role-legend")) return "";
  return value
    .split(" ")
    .filter((name) => KEPT_CLASS.test(name))
    .join(" ");
}

/** Text and dots get coordinates in place of a transform, and a line becomes a path that others can join. */
function placed(tag: Tag): Tag {
  const { transform, x2, y2, ...others } = tag.attributes;
  const [x, y] = translationOf(transform);
  if (x === undefined) return tag;
  const [left, top] = [whole(x), whole(y)];
  if (tag.name === "line") {
    const step = stepOf(whole(x + Number(x2)) - left, whole(y + Number(y2)) - top);
    return { ...tag, name: "path", attributes: { ...others, d: `M${left},${top}${step}` } };
  }
  const { d, ...paint } = others;
  const radius = CIRCLE.exec(d)?.[1];
  if (radius) {
    const attributes = { ...paint, cx: String(left), cy: String(top), r: String(tenths(Number(radius))) };
    return { ...tag, name: "circle", attributes };
  }
  const isOneLine = tag.name === "text" && !tag.children.some(isTag);
  return isOneLine ? { ...tag, attributes: { ...others, x: String(left), y: String(top) } } : tag;
}
