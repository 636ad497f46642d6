import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { mathHtml } from "../../src/render/katex.ts";
import { readAssets } from "../../src/site/assets.ts";
import { inlinedPage } from "../../src/site/one-file/inline-page.ts";

const assets = readAssets();

test.each([
  ["\\mathbb{R}", "AMS-Regular"],
  ["\\mathcal{L}", "Caligraphic-Regular"],
  ["\\mathfrak{g}", "Fraktur-Regular"],
  ["\\mathbf{w}", "Main-Bold"],
  ["\\mathit{diff}", "Main-Italic"],
  ["\\boldsymbol{\\beta}", "Math-BoldItalic"],
  ["\\mathsf{T}", "SansSerif-Regular"],
  ["\\mathscr{F}", "Script-Regular"],
  ["\\mathtt{id}", "Typewriter-Regular"],
])("a page in one file carries the font of %s only if it needs it", async (tex, font) => {
  const bytes = readFileSync(assets[`fonts/KaTeX_${font}.woff2`].path).toString("base64");
  const carriesIt = async (own) => {
    const page = `<head><link rel="stylesheet" href="assets/evalbook.css"></head><body>${mathHtml(own)}</body>`;
    const read = async (path) => (path === "index.html" ? page : readFileSync(assets[path.slice(7)].path));
    return (await inlinedPage("index.html", read, Number.POSITIVE_INFINITY, en)).includes(bytes);
  };
  expect([await carriesIt(tex), await carriesIt("x")]).toEqual([true, false]);
});
