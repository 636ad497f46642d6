import { escapeHtml } from "../../render/escape-html.ts";
import { faultText } from "../../render/terminal.ts";

/** Says in the terminal what went wrong, and gives that text. */
export function tellFault(error: unknown): string {
  const text = faultText(error);
  console.error(text);
  return text;
}

/** Stands in for a page until its files are mended. */
export function faultPage(text: string): string {
  return standIn("Something needs mending", text, "This page refreshes when you save the file.");
}

export const MISSING_PAGE = standIn("There is no such page", "", "This page refreshes if it appears.");

function standIn(title: string, text: string, note: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<body style="max-width: 50rem; margin: 3rem auto; padding: 0 1rem; font-family: system-ui, sans-serif">
<h1>${title}</h1>
<pre style="white-space: pre-wrap; line-height: 1.5">${escapeHtml(text)}</pre>
<p>${note}</p>
</html>`;
}
