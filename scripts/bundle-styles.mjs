// Writes the site's style sheets into dist/bundles/, after bundle-browser.mjs. src/site/style-sheets.ts says which a page links.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";
import { parse } from "postcss";
import { USUAL_MATH_CLASSES } from "../dist/render/math-classes.js";

const USUAL_MATH_FONTS = /KaTeX_(Main-Regular|Main-Bold|Math-Italic|Size\d-Regular)\./;

const root = fileURLToPath(new URL("..", import.meta.url));
const styles = join(root, "src/site/styles");
const read = (...path) => readFileSync(join(...path), "utf8");

/** KaTeX's rules and fonts that the built-in formulas need, or else all the others. */
function mathStyles(isUsual) {
  // Every current browser reads WOFF2, so KaTeX's other two formats are left out.
  const sheet = parse(
    read(createRequire(import.meta.url).resolve("katex/dist/katex.min.css")).replace(
      /,url\([^)]+\) format\("(woff|truetype)"\)/g,
      "",
    ),
  );
  // A class inside :not() is one that the element lacks.
  const hasUsualClasses = (selector) =>
    selector.match(/(?<=(?<!:not\()\.)[\w-]+/g)?.every((name) => USUAL_MATH_CLASSES.has(name)) ?? false;
  // The site needs a browser from 2024 or later, and none of those needs a prefix.
  sheet.walkDecls((declaration) => {
    if (/(^|:)-(ms|moz|webkit)-/.test(String(declaration))) declaration.remove();
  });
  sheet.walkAtRules("font-face", (face) => {
    if (USUAL_MATH_FONTS.test(String(face)) !== isUsual) face.remove();
  });
  sheet.walkRules((rule) => {
    const selectors = rule.selectors.filter((selector) => hasUsualClasses(selector) === isUsual);
    if (selectors.length) rule.selectors = selectors;
    else rule.remove();
  });
  return String(sheet);
}

function joined(folder) {
  const names = readdirSync(folder)
    .filter((name) => name.endsWith(".css"))
    .sort()
    // The rules for paper override all the others.
    .sort((first, second) => Number(first === "print.css") - Number(second === "print.css"));
  return names.map((name) => read(folder, name)).join("\n");
}

const sheets = {
  "evalbook.css": mathStyles(true) + joined(styles),
  "on-use.css": joined(join(styles, "on-use")),
  "rare-math.css": mathStyles(false),
  ...Object.fromEntries(readdirSync(join(styles, "optional")).map((name) => [name, read(styles, "optional", name)])),
};

for (const [name, text] of Object.entries(sheets))
  writeFileSync(join(root, "dist/bundles", name), (await transform(text, { loader: "css", minify: true })).code);
