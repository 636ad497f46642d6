import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dependencyFolder, PACKAGE_FOLDER } from "../io/package-folder.ts";
import { DEFAULT_LANGUAGE } from "../locales/languages.ts";
import { bundleIn } from "./bundle-names.ts";

export type Asset = { text: string } | { path: string };

const TEXT_FONTS = [
  ["@fontsource-variable/source-sans-3", "source-sans-3-latin-wght-normal.woff2"],
  ["@fontsource-variable/source-serif-4", "source-serif-4-latin-wght-normal.woff2"],
  ["@fontsource-variable/source-serif-4", "source-serif-4-latin-wght-italic.woff2"],
];

/** The packages whose files every site carries. Their licences ask that their notices go with them. */
const LICENCES = {
  katex: "LICENSE",
  pagefind: "LICENSE/LICENSE",
  "@fontsource-variable/source-sans-3": "LICENSE",
  "@fontsource-variable/source-serif-4": "LICENSE",
};

/** Written by scripts/bundle-browser.mjs and scripts/bundle-styles.mjs. */
const BUNDLES = join(PACKAGE_FOLDER, "dist/bundles");

/** The files under assets/, by name. They bypass Vite, which would link to them from the domain's root. */
export function readAssets(languages = [DEFAULT_LANGUAGE]): Record<string, Asset> {
  const katexFonts = join(dependencyFolder("katex"), "dist/fonts");
  const fonts = [
    ...readdirSync(katexFonts)
      .filter((name) => name.endsWith(".woff2"))
      .map((name) => join(katexFonts, name)),
    ...TEXT_FONTS.map(([name, file]) => join(dependencyFolder(name), "files", file)),
  ];
  const isWanted = (name: string): boolean =>
    name.endsWith(".css") || languages.some((lang) => name === `${bundleIn(lang, name.split(".")[0])}.js`);
  const bundles = readdirSync(BUNDLES).filter(isWanted);
  return {
    "licences.txt": { text: notices() },
    "icon.svg": { path: join(PACKAGE_FOLDER, "src/site/icon.svg") },
    ...Object.fromEntries(fonts.map((path) => [`fonts/${path.replace(/.*[/\\]/, "")}`, { path }])),
    ...Object.fromEntries(bundles.map((name) => [name, { path: join(BUNDLES, name) }])),
  };
}

export function allStyles(): string {
  return readFileSync(join(BUNDLES, "evalbook.css"), "utf8");
}

function notices(): string {
  const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
  const texts: Record<string, string> = {
    evalbook: read(PACKAGE_FOLDER, "LICENSE"),
    ...Object.fromEntries(Object.entries(LICENCES).map(([name, file]) => [name, read(dependencyFolder(name), file)])),
    ...JSON.parse(read(BUNDLES, "licences.json")),
  };
  return Object.entries(texts)
    .map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`)
    .join("\n\n");
}
