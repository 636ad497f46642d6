// Copies the fonts and the icon into dist/bundles/, after bundle-browser.mjs, and writes the notices that go with every site.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { noticesOf } from "./licences.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = join(root, "dist/bundles");
const packages = join(root, "node_modules");
const read = (...path) => readFileSync(join(...path), "utf8");

const FONTS = [
  "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2",
  "@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2",
  "@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-italic.woff2",
  ...readdirSync(join(packages, "katex/dist/fonts"))
    .filter((name) => name.endsWith(".woff2"))
    .map((name) => `katex/dist/fonts/${name}`),
];

/** The packages whose files every site carries. Their licences ask that their notices go with them. */
const LICENCES = {
  katex: "LICENSE",
  pagefind: "LICENSE/LICENSE",
  "@fontsource-variable/source-sans-3": "LICENSE",
  "@fontsource-variable/source-serif-4": "LICENSE",
};

for (const font of FONTS) cpSync(join(packages, font), join(out, "fonts", basename(font)));
cpSync(join(root, "src/site/icon.svg"), join(out, "icon.svg"));
writeFileSync(
  join(out, "licences.txt"),
  noticesOf({
    evalbook: read(root, "LICENSE"),
    ...Object.fromEntries(Object.entries(LICENCES).map(([name, file]) => [name, read(packages, name, file)])),
    ...JSON.parse(read(out, "licences.json")),
  }),
);
