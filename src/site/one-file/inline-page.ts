import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { DomUtils, parseDocument } from "htmlparser2";
import { lookup } from "mrmime";
import type { Locale } from "../../locales/locale.ts";
import { escapeHtml } from "../../render/escape-html.ts";
import { bundleIn } from "../bundle-names.ts";

/** Gives a file of the site by its path from the site's folder. */
export type ReadFile = (path: string) => Promise<Buffer | undefined>;
type Element = ReturnType<typeof DomUtils.findAll>[number];

/** What the page's script unpacks: the scripts to run, the files that links save, and markup that was held back. */
export interface Payload {
  scripts: string[];
  files: Record<string, string>;
  markup?: string;
}

const OTHER_SITE = /^([a-z][a-z\d+.-]*:|\/\/|#)/i;
const FONT_FACE = /@font-face\s*\{[^}]*url\([^}]*\}/g;
/** Formulas that a slider redraws may need these, whatever the page starts with. */
const USUAL_FONTS = /source-|KaTeX_(Main-Regular|Math-Italic|Size)/;
/** KaTeX's other fonts, each with the classes that ask for it. */
const FONT_CLASSES: Record<string, RegExp> = {
  AMS: /\b(amsrm|mathbb|textbb)\b/,
  Caligraphic: /\bmathcal\b/,
  Fraktur: /\b(math|text)(bold)?frak\b/,
  "Main-Bold": /\b(mathbf|textbf|boldsymbol)\b/,
  "Main-Italic": /\b(mathit|textit)\b/,
  "Math-BoldItalic": /\bboldsymbol\b/,
  SansSerif: /\b(math|text)(bold|it)?sf\b/,
  Script: /\b(math|text)scr\b/,
  Typewriter: /\b(math|text)tt\b/,
};

/**
 * The page at `path` with its styles, fonts, pictures and scripts inside it, and without links to the site's other pages.
 * Its markup stays readable without scripts, unless that would take more than `mostBytes`.
 */
export async function inlinedPage(path: string, read: ReadFile, mostBytes: number, locale: Locale): Promise<string> {
  const html = String(await read(path));
  const document = parseDocument(html, { decodeEntities: false, lowerCaseAttributeNames: false, lowerCaseTags: false });
  const all = (test: (element: Element) => unknown): Element[] =>
    DomUtils.findAll((own) => Boolean(test(own)), document.children);
  const pathOf = (address: string): string =>
    posix.join(posix.dirname(path), decodeURI(address.replace(/[?#].*/s, "")));
  const isLocal = (address?: string): boolean => address !== undefined && !OTHER_SITE.test(address);

  for (const element of all(leadsElsewhere)) DomUtils.removeElement(element);
  const payload: Payload = { scripts: [], files: {} };
  const bundles = all(() => true).flatMap(({ attribs }) => {
    const started = `${attribs["data-on-view"] ?? ""} ${attribs["data-on-use"] ?? ""}`.split(" ").filter(Boolean);
    return [attribs["data-bundle"] ?? [], started.map((name) => bundleIn(locale.grammar.lang, name))].flat();
  });
  const scripts = all(({ name, attribs }) => name === "script" && isLocal(attribs.src));
  for (const script of [...new Set(bundles)]
    .map((name) => posix.join("assets", `${name}.js`))
    .concat(scripts.map(({ attribs }) => pathOf(attribs.src))))
    payload.scripts.push(String((await read(script)) ?? ""));
  for (const script of scripts) DomUtils.removeElement(script);

  for (const { attribs } of all(({ name, attribs }) => name === "a" && isLocal(attribs.href))) {
    const [target, hash = ""] = [pathOf(attribs.href), /#.*/s.exec(attribs.href)?.[0]];
    const file = /\.(json|txt)$/.test(target) ? await read(target) : undefined;
    if (target === path) attribs.href = hash || "#content";
    else delete attribs.href;
    if (file) {
      attribs.download = posix.basename(target);
      payload.files[attribs.download] = String(file);
    }
  }
  for (const { attribs } of all(({ attribs }) => attribs["data-shown"]))
    attribs["data-shown"] = attribs["data-shown"].replace(/,(&#34;|&quot;)wiki\1:[^}]*/, "");

  let styles = "";
  for (const element of all(({ name, attribs }) => name !== "a" && isLocal(attribs.src ?? attribs.href))) {
    const key = "src" in element.attribs ? "src" : "href";
    const target = pathOf(element.attribs[key]);
    if (element.attribs.rel === "stylesheet") {
      styles += await withFonts(target, html, read);
      DomUtils.removeElement(element);
    } else element.attribs[key] = await dataAddress(target, read);
  }

  const unpack = String(await read(`assets/${bundleIn(locale.grammar.lang, "one-file")}.js`));
  const page = (): string =>
    markupOf(document.children)
      .replace("</head>", () => `<style>${styles}</style></head>`)
      .replace(/<\/body>(?![\s\S]*<\/body>)/, () => {
        const packed = gzipSync(JSON.stringify(payload)).toString("base64");
        return `<script type="application/gzip" id="payload">${packed}</script><script>globalThis.evalbookBundles={};${unpack}</script></body>`;
      });
  // Each step gives something up, so it is taken only while the page is too large.
  const steps = [
    () => {
      payload.markup = holdBackDetails(all(({ name }) => name === "article")[0], locale);
    },
    () => {
      delete payload.files["metrics.json"];
    },
  ];
  let text = page();
  for (const step of steps) {
    if (Buffer.byteLength(text) <= mostBytes) break;
    step();
    text = page();
  }
  return text;
}

/** The site's menu and search, and links and lists that only lead to other pages. */
function leadsElsewhere({ name, attribs }: Element): boolean {
  return name === "search" || "data-site-only" in attribs;
}

/** Takes all that follows the summary out of the article, and gives it as markup. */
function holdBackDetails(article: Element, locale: Locale): string {
  const summary = article.children.findIndex((child) => DomUtils.getElementById("headline", [child]));
  // A page without a summary has, in its header, what voids the result.
  const header = article.children.findIndex((child) => "name" in child && child.name === "header");
  const later = article.children.slice(Math.max(summary, header) + 1);
  const markup = markupOf(later);
  for (const node of later) DomUtils.removeElement(node);
  const [note] = parseDocument(`<noscript><p>${escapeHtml(locale.page.compressed)}</p></noscript>`).children;
  DomUtils.appendChild(article, note);
  return markup;
}

function markupOf(nodes: Element["children"]): string {
  return DomUtils.getOuterHTML(nodes, { encodeEntities: false });
}

async function withFonts(path: string, html: string, read: ReadFile): Promise<string> {
  let styles = String(await read(path));
  for (const face of styles.match(FONT_FACE) ?? []) {
    const [url, file] = /url\("?([^")]+)"?\)/.exec(face) as RegExpExecArray;
    const isUsed =
      USUAL_FONTS.test(file) ||
      Object.entries(FONT_CLASSES).some(([font, classes]) => file.includes(`_${font}`) && classes.test(html));
    const address = isUsed && (await dataAddress(posix.join(posix.dirname(path), file), read));
    styles = styles.replace(face, () => (address ? face.replace(url, `url(${address})`) : ""));
  }
  return styles;
}

async function dataAddress(path: string, read: ReadFile): Promise<string> {
  return `data:${lookup(path) ?? "application/octet-stream"};base64,${(await read(path))?.toString("base64") ?? ""}`;
}
