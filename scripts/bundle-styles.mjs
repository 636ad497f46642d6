// Joins KaTeX's style sheet and those in src/site/styles/ into dist/bundles/evalbook.css, after bundle-browser.mjs.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transform } from "esbuild";

const styles = new URL("../src/site/styles/", import.meta.url);
const read = (name) => readFileSync(new URL(name, styles), "utf8");

// Every current browser reads WOFF2, so a site does not carry KaTeX's fonts in their other two formats.
const math = readFileSync(createRequire(import.meta.url).resolve("katex/dist/katex.min.css"), "utf8").replace(
  /,url\([^)]+\) format\("(woff|truetype)"\)/g,
  "",
);
const names = readdirSync(styles)
  .filter((name) => name.endsWith(".css"))
  .sort()
  // The rules for paper override all the others.
  .sort((first, second) => Number(first === "print.css") - Number(second === "print.css"));

const { code } = await transform([math, ...names.map(read)].join("\n"), { loader: "css", minify: true });
writeFileSync(new URL("../dist/bundles/evalbook.css", import.meta.url), code);
