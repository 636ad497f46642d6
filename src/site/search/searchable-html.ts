import { Parser } from "htmlparser2";
import { spaced } from "../../render/search-terms.ts";
import { DRAWINGS } from "./drawings.ts";

const SKIPPED = new Set(["svg", "math", "nav", "form", "button", "script", "style", "template", "noscript"]);
const SKIPPED_CLASS = /(^| )(equation|legend|number|kicker)( |$)/;
const APART_CLASS = /(^| )(meaning|interval|subject)( |$)/;
const KEPT = /^(h[1-6]|p|li|tr|dt|dd|div|figcaption)$/;
const WITHIN_A_WORD = new Set(["a", "em", "strong", "span", "sub", "sup"]);

/** The words and headings of a page's `<main data-searchable>`, if it has one. */
export function searchableHtml(html: string): string | undefined {
  if (!html.includes("data-searchable")) return undefined;
  let [kept, depth, skippedFrom] = ["", 0, 0];
  new Parser(
    {
      onopentag(tag, attributes) {
        if (!depth && !(tag === "main" && "data-searchable" in attributes)) return;
        depth++;
        if (!skippedFrom && isSkipped(tag, attributes)) skippedFrom = depth;
        if (skippedFrom) return;
        const id = attributes.id ? ` id="${encodeURIComponent(attributes.id)}"` : "";
        // Pagefind leads to the heading before a match, so an entry of the outline stands in for one.
        if (attributes["data-entry"]) kept += `<h2${id}>${words(attributes["data-entry"])}</h2>`;
        if (APART_CLASS.test(attributes.class ?? "")) kept += " ";
        kept += boundary(tag, `<${tag}${tag.startsWith("h") ? id : ""}>`);
      },
      ontext(text) {
        if (depth && !skippedFrom) kept += words(text);
      },
      onclosetag(tag) {
        if (!depth) return;
        if (!skippedFrom) kept += boundary(tag, `</${tag}>`);
        if (skippedFrom === depth--) skippedFrom = 0;
      },
    },
    { recognizeSelfClosing: true },
  ).end(html.slice(html.indexOf("<main")).replace(DRAWINGS, ""));
  // Pagefind stems words by this language. Chinese is already cut into characters, and a report in another language shares its site's index.
  return kept ? `<html lang="en"><body>${kept}</body></html>` : undefined;
}

function isSkipped(tag: string, attributes: Record<string, string>): boolean {
  return SKIPPED.has(tag) || SKIPPED_CLASS.test(attributes.class ?? "") || "data-unsearched" in attributes;
}

/** What stands for a start or end tag. Outside their tables and lists, rows and items have to be plain blocks. */
function boundary(tag: string, written: string): string {
  if (KEPT.test(tag)) return written.replace(/^(<\/?)(tr|dt|dd|li)/, "$1div");
  return WITHIN_A_WORD.has(tag) ? "" : " ";
}

function words(text: string): string {
  return spaced(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
