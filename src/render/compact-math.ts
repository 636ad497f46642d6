import { compactMathMl } from "./compact-mathml.ts";
import {
  type Attributes,
  hasClass,
  isTag,
  type Markup,
  parseMarkup,
  type Tag,
  without,
  writeMarkup,
} from "./markup.ts";
import { RARE_MATH, USUAL_MATH_CLASSES } from "./math-classes.ts";

/** Classes without a rule in any style sheet: TeX's kinds of atom, and terms other than TP, FP, FN and TN. */
const UNSTYLED = /^(m(ord|bin|rel|open|close|punct|inner|op|tight)|text|mathrm|enclosing|term-(?![tf][pn]$).*)$/;

/** The classes that styles/formula.css and styles/outcomes.css have rules for. */
const OWN_CLASS = /^(frac|scripts|small|s\d|term-..)$/;
const SCRIPT_SIZE = "katex-sizing reset-size6 size3";

/** TeX's thin, medium and thick spaces, with the class that stands for each in styles/formula.css. */
const SPACES: Record<string, string> = {
  "margin-right:0.1667em;": "s3",
  "margin-right:0.2222em;": "s4",
  "margin-right:0.2778em;": "s5",
};

/** One element does for an operator and the equal spaces around it. */
const SPACED_OPERATOR = /(<i class="s\d">)<\/i>([^<\w])\1<\/i>/g;

/** In ems: how far a plain line of a formula reaches above and below its baseline. */
const LINE = { height: 0.9, depth: 0.27 };
/** In ems: the bar of a fraction of the usual size, which styles/formula.css draws. */
const BAR = { shift: -0.23, style: "border-bottom-width:0.04em;" };
/** The styles that styles/formula.css gives the rows of a fraction, from below, and those of a subscript. */
const USUAL_ROWS = { frac: ["top:.69em", "top:-.68em"], scripts: ["top:.15em", "top:.15em"] };

/**
 * KaTeX's markup in a third of the bytes, since formulas are the largest part of a report.
 * test/browser/formulas.test.ts checks that every character stays where KaTeX put it.
 */
export function compactMath(html: string): string {
  const root = compact(parseMarkup(html))[0] as Tag;
  // A formula in one piece needs one box.
  const shown = root.children.at(-1) as Tag;
  if (shown.children.length === 1 && hasClass(shown.children[0], "katex-base")) {
    shown.attributes.class += " katex-base";
    shown.children = (shown.children[0] as Tag).children;
  }
  if (hasRareClass(root)) root.attributes.class += ` ${RARE_MATH}`;
  return writeMarkup(root).replace(SPACED_OPERATOR, "$1$2</i>");
}

function hasRareClass(node: Markup): boolean {
  const isRare = (name: string): boolean => !USUAL_MATH_CLASSES.has(name) && !OWN_CLASS.test(name);
  return isTag(node) && (node.attributes.class?.split(" ").some(isRare) || node.children.some(hasRareClass));
}

function compact(node: Markup, isPlaced = false): Markup[] {
  if (!isTag(node)) return [node];
  if (node.name === "math") return [compactMathMl(node)];
  if (node.name === "svg") return [{ ...node, attributes: without(node.attributes, /^xmlns$/) }];
  if (node.name !== "span") return [node];
  const { class: names, style, ...others } = node.attributes;
  if (names === "mspace" && style in SPACES) return [{ name: "i", attributes: { class: SPACES[style] }, children: [] }];
  if (style === "top:0em;" && hasClass(node, "delimcenter")) return node.children.flatMap((child) => compact(child));
  if (names === "katex-strut") return neededStrut(node);
  const stack = asFraction(node) ?? asScripts(node);
  if (stack) return [stack];

  const kept = styledClasses(names);
  // KaTeX's style sheet finds some elements by their place.
  const placesChildren = hasClass(node, "katex-inner") || hasClass(node.children[0], "pstrut");
  const children = node.children.flatMap((child) => compact(child, placesChildren));
  if (kept === "mathnormal" && !isPlaced) return [{ name: "var", attributes: styled(style), children }];
  const attributes = { ...(kept && { class: kept.replace(SCRIPT_SIZE, "small") }), ...styled(style), ...others };
  return isPlaced || Object.keys(attributes).length || names === undefined
    ? [{ name: "span", attributes, children }]
    : children;
}

function styledClasses(names = ""): string {
  return names
    .split(" ")
    .filter((name) => name && !UNSTYLED.test(name))
    .join(" ");
}

/** A strut makes room for what is taller than a line, for which a tenth of an em is exact enough. */
function neededStrut(strut: Tag): Tag[] {
  const [height, depth] = [lengthOf(strut, "height"), -lengthOf(strut, "vertical-align")];
  if (depth <= LINE.depth && height - depth <= LINE.height) return [];
  const style = `height:${height.toFixed(1)}em;vertical-align:${(-depth).toFixed(1)}em`;
  return [{ name: "i", attributes: styled(style), children: [] }];
}

/** KaTeX stacks rows with a table and invisible props. A grid needs one element for each row. */
function stackOf(name: keyof typeof USUAL_ROWS, rows: Tag[]): Tag {
  const children = rows.map((row, index): Tag => {
    // The space after a subscript is in the style sheet too.
    const others = row.attributes.style.replace(/^top:[^;]+|margin-right:0\.05em/g, "");
    const { style } = styled(`top:${shiftOf(row)}em${others}`);
    const attributes = style === USUAL_ROWS[name][index] ? {} : { style };
    return { name: "span", attributes: attributes as Attributes, children: compact(row.children[1]) };
  });
  return { name: "span", attributes: { class: name }, children };
}

function asFraction({ attributes, children }: Tag): Tag | undefined {
  // One with a size or a colour of its own keeps KaTeX's markup.
  if (attributes.style || styledClasses(attributes.class)) return undefined;
  const [before, fraction, after] = children;
  const isPlain = (side: Markup): boolean => isTag(side) && /^\w+ nulldelimiter$/.test(side.attributes.class);
  if (children.length !== 3 || !hasClass(fraction, "mfrac") || !isPlain(before) || !isPlain(after)) return undefined;
  const [below, bar, above] = rowsOf(fraction as Tag);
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
    .filter((rule) => rule && !/^(margin-left|vertical-align):-?0em$/.test(rule))
    .join(";");
  return rounded ? { style: rounded } : {};
}
