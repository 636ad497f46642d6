import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, type SourceLocation } from "../core/errors.ts";
import { quote } from "../core/wording.ts";

/** Where evalbook itself is. This file lies equally deep in src/ and in dist/. */
export const PACKAGE_FOLDER = fileURLToPath(new URL("../..", import.meta.url));

/** scripts/build-wheel.mjs sets `isWheel` in the copy that the Python package carries. */
export function packageManifest(): { version: string; dependencies: Record<string, string>; isWheel?: true } {
  return JSON.parse(readFileSync(join(PACKAGE_FOLDER, "package.json"), "utf8"));
}

/** Comes before the use of a package that scripts/bundle-cli.mjs leaves out, since the wheel has none of those. */
export function needNpmPackage(feature: string, otherwise: string, place?: SourceLocation): void {
  const { isWheel, version } = packageManifest();
  if (!isWheel) return;
  throw new InputError(
    `${feature} needs the npm package of evalbook ${version}, and only the Python wheel is installed.`,
    `In this folder or one above it, run \`npm install git+URL\` with evalbook's git URL. Or ${otherwise}.`,
    place,
  );
}

/** Where the package manager put one of evalbook's dependencies. */
export function dependencyFolder(name: string): string {
  const searchPaths = createRequire(join(PACKAGE_FOLDER, "package.json")).resolve.paths(name) ?? [];
  const found = searchPaths.map((folder) => join(folder, name)).find(existsSync);
  if (found) return found;
  throw new InputError(`evalbook needs the package ${quote(name)}, which is not installed.`, "Run `npm install`.");
}
