import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { displayPath } from "../io/display-path.ts";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";
import type { PageSource } from "./site.ts";

/** Beside a report.yaml: the report's whole page, and the author's words within it. */
export const PAGE_FILE = "page.mdx";
export const PROSE_FILE = "index.mdx";

/** Under content/, in a project as in the package. */
export const TEMPLATES = "templates";
export const BUILT_IN_TEMPLATES = join(PACKAGE_FOLDER, "content", TEMPLATES);

/** The report's own page.mdx, or else its task's template. */
export function pageSourceOf(task: string, folder?: string, root?: string): PageSource {
  const path = folder && join(folder, PAGE_FILE);
  return path && existsSync(path) ? sourceAt(path, false) : templateOf(task, root);
}

/** The template of the project at `root`, or else the built-in one. */
export function templateOf(task: string, root?: string): PageSource {
  const hasTeam = root !== undefined && relative(root, PACKAGE_FOLDER) !== "";
  const ofTeam = hasTeam && join(root, "content", TEMPLATES, `${task}.mdx`);
  if (ofTeam && existsSync(ofTeam)) return sourceAt(ofTeam, false);
  const builtIn = join(BUILT_IN_TEMPLATES, `${task}.mdx`);
  return sourceAt(existsSync(builtIn) ? builtIn : join(BUILT_IN_TEMPLATES, "default.mdx"), true);
}

function sourceAt(path: string, isBuiltIn: boolean): PageSource {
  return { path, name: displayPath(path), isBuiltIn };
}
