import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";
import { DEFAULT_LANGUAGE } from "../locales/languages.ts";
import { bundleIn } from "./bundle-names.ts";

export type Asset = { text: string } | { path: string };

/** Written by scripts/bundle-browser.mjs, bundle-styles.mjs and copy-assets.mjs. */
const BUNDLES = join(PACKAGE_FOLDER, "dist/bundles");

/** The files under assets/, by name. They bypass Vite, which would link to them from the domain's root. */
export function readAssets(languages = [DEFAULT_LANGUAGE]): Record<string, Asset> {
  const isWanted = (name: string): boolean =>
    /\.(css|svg|txt)$/.test(name) || languages.some((lang) => name === `${bundleIn(lang, name.split(".")[0])}.js`);
  const fonts = readdirSync(join(BUNDLES, "fonts")).map((name) => `fonts/${name}`);
  const names = [...fonts, ...readdirSync(BUNDLES).filter(isWanted)];
  return Object.fromEntries(names.map((name) => [name, { path: join(BUNDLES, name) }]));
}

export function allStyles(): string {
  return readFileSync(join(BUNDLES, "evalbook.css"), "utf8");
}
