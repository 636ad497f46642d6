import { hasClass, isTag, type Markup, parseMarkup, type Tag, writeMarkup } from "./markup.ts";
import { RARE_MATH, USUAL_MATH_CLASSES } from "./math-classes.ts";

/** Classes without a rule in any style sheet: TeX's kinds of atom, and terms other than TP, FP, FN and TN. */
const UNSTYLED = /^(m(ord|bin|rel|open|close|punct|inner|op|tight)|text|mathrm|enclosing|term-(?![tf][pn]$).*)$/;

/** The classes that styles/formula.css and styles/outcomes.css have rules for. */
const OWN_CLASS = /^(frac|scripts|s\d|term-..)$/;

/** TeX's thin, medium and thick spaces, with the class that stands for each in styles/formula.css. */
const SPACES: Record<string, string> = {
  "margin-right:0.1667em;": "s3",
  "margin-right:0.2222em;": "s4",
  "margin-right:0.2778em;": "s5",
};

/** In ems: how far a plain line of a formula reaches above and below its baseline. */
const LINE = { height: 0.9, depth: 0.27 };
/** In ems: the bar of a fraction of the usual size, which styles/formula.css draws. */
const BAR = { shift: -0.23, style: "border-bottom-width:0.04em;" };

/**
 * KaTeX's markup in a third of the bytes, since formulas are the largest part of a report.
 * test/browser/formulas.test.ts checks that every character stays where KaTeX put it.
 */
export function compactMath(html: string): string {
  const root = compact(parseMarkup(html))[0] as Tag;
  if (hasRareClass(root)) root.attributes.class += ` ${RARE_MATH}`;
  return writeMarkup(root);
}

function hasRareClass(node: Markup): boolean {
  const isRare = (name: string): boolean => !USUAL_MATH_CLASSES.has(name) && !OWN_CLASS.test(name);
  return isTag(node) && (node.attributes.class?.split(" ").some(isRare) || node.children.some(hasRareClass));
}

function compact(node: Markup, isPlaced = false): Markup[] {
  if (!isTag(node)) return [node];
  if (node.name === "math") return [compactMathMl(node)];
  if (node.name !== "span") return [node];
  const { class: names, style, ...others } = node.attributes;
  if (names === "mspace" && style in SPACES) return [{ name: "i", attributes: { class: SPACES[style] }, children: [] }];
  if (names === "katex-strut" && fitsLine(node)) return [];
  const stack = asFraction(node) ?? asScripts(node);
  if (stack) return [stack];

  const classes = names?.split(" ").filter((name) => name && !UNSTYLED.test(name));
  // KaTeX's style sheet finds some elements by their place.
  const placesChildren = hasClass(node, "katex-inner") || hasClass(node.children[0], "pstrut");
  const attributes = { ...(classes?.length && { class: classes.join(" ") }), ...styled(style), ...others };
  const children = node.children.flatMap((child) => compact(child, placesChildren));
  return isPlaced || Object.keys(attributes).length || names === undefined
    ? [{ name: "span", attributes, children }]
    : children;
}

function fitsLine(strut: Tag): boolean {
  const depth = -lengthOf(strut, "vertical-align");
  return depth <= LINE.depth && lengthOf(strut, "height") - depth <= LINE.height;
}

/** KaTeX stacks rows with a table and invisible props. A grid needs one element for each row. */
function stackOf(name: string, rows: Tag[]): Tag {
  const children = rows.map((row): Tag => {
    const style = row.attributes.style.replace(/^top:[^;]+/, `top:${shiftOf(row)}em`);
    return { name: "span", attributes: styled(style), children: compact(row.children[1]) };
  });
  return { name: "span", attributes: { class: name }, children };
}

function asFraction({ children }: Tag): Tag | undefined {
  const [before, fraction, after] = children;
  const isPlain = (side: Markup): boolean => isTag(side) && /^\w+ nulldelimiter$/.test(side.attributes.class);
  if (children.length !== 3 || !hasClass(fraction, "mfrac") || !isPlain(before) || !isPlain(after)) return undefined;
  const [below, bar, above] = rowsOf(fraction);
  const hasUsualBar =
    above && (bar.children[1] as Tag).attributes.style === BAR.style && Math.abs(shiftOf(bar) - BAR.shift) < 0.005;
  return hasUsualBar ? stackOf("frac", [below, above]) : undefined;
}

function asScripts(node: Tag): Tag | undefined {
  return node.attributes.class === "msupsub" ? stackOf("scripts", rowsOf(node)) : undefined;
}

function rowsOf(stack: Tag): Tag[] {
  return hasClass(stack, "vlist") ? (stack.children as Tag[]) : rowsOf(stack.children[0] as Tag);
}

/** In ems: how far a row's baseline lies below the formula's. */
function shiftOf(row: Tag): number {
  return Number((lengthOf(row, "top") + lengthOf(row.children[0] as Tag, "height")).toFixed(4));
}

function lengthOf({ attributes }: Tag, property: string): number {
  return Number.parseFloat(`;${attributes.style}`.split(`;${property}:`)[1] ?? "0");
}

/** The attribute for a style, with lengths to a hundredth of an em and without those that come to nothing. */
function styled(style = ""): { style?: string } {
  const rounded = style
    .replace(/\d+\.\d+(?=em)/g, (length) => String(Number(Number(length).toFixed(2))).replace(/^0\./, "."))
    .split(";")
    .filter((rule) => rule && !/^(top|margin-left|margin-right):-?0em$/.test(rule))
    .join(";");
  return rounded ? { style: rounded } : {};
}

/** Only screen readers and copying use the MathML, so what sets its size and spacing can go. */
function compactMathMl(node: Markup): Markup {
  if (!isTag(node)) return node;
  const { name, attributes } = node;
  if (name === "annotation") return { ...node, children: node.children.map((tex) => withoutClasses(tex as string)) };
  const children = node.children.map(compactMathMl);
  if (name !== "mrow" && name !== "mstyle") return { name, attributes: withoutNamespace(attributes), children };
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

function withoutNamespace({ xmlns, ...others }: Tag["attributes"]): Tag["attributes"] {
  return others;
}

function withoutClasses(tex: string): string {
  return tex.replace(/\\htmlClass\{[\w-]+\}\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/g, "$1");
}
