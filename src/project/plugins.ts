// A project's own tasks, which evalbook.yaml lists under `plugins`. They are code, and run with the user's rights.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import type { BuildFailure } from "esbuild";
import { InputError, inputErrorsIn, type SourceLocation } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import type { DeclaredTask } from "../engine/declaration.ts";
import { readText } from "../io/disk-file.ts";
import { displayPath } from "../io/display-path.ts";
import { needNpmPackage } from "../io/package-folder.ts";
import * as kit from "../tasks/kit.ts";
import { type AnyTask, pluginOf, usePlugins } from "../tasks/registry.ts";
import { SETTINGS_FILE } from "./site.ts";

let codeInUse: string[] = [];
let pathsInUse: string[] = [];

/** What a cached report depends on, beside its files and evalbook itself. */
export function pluginCode(): string[] {
  return codeInUse;
}

/** Makes a project's plugins the ones in use. `onRead` is told their files. Without a project there are none. */
export async function usePluginsOf(root?: string, onRead?: (path: string) => void): Promise<void> {
  const tasks: AnyTask[] = [];
  const code: string[] = [];
  const paths = root === undefined ? [] : await pluginPaths(root, onRead);
  for (const path of paths) {
    code.push(await bundled(path, onRead));
    try {
      for (const declared of declarationsIn(code[code.length - 1], path))
        tasks.push(pluginOf(declared, tasks, meaningOf(code[code.length - 1])));
    } catch (error) {
      const [fault] = inputErrorsIn(error);
      const problem = fault?.problem ?? `the plugin failed to load: ${Object(error).message ?? error}.`;
      throw new InputError(problem, fault?.remedy ?? "Correct its code.", { file: displayPath(path) });
    }
  }
  usePlugins(tasks);
  codeInUse = code;
  pathsInUse = paths;
}

/** Without the comments in which the bundler names each file by its path from the working folder. */
function meaningOf(code: string): string {
  return code.replace(/^\/\/ .*$/gm, "");
}

/** An error that a plugin's own code threw, as a fault for its author. Any other is given back. */
export function blamingPlugins(error: unknown): unknown {
  const { stack = "", message } = Object(error);
  const path = pathsInUse.find((own) => stack.includes(own));
  if (!path || inputErrorsIn(error).length) return error;
  return new InputError(`the plugin failed: ${message}.`, "Correct its code.", { file: displayPath(path) });
}

async function pluginPaths(root: string, onRead?: (path: string) => void): Promise<string[]> {
  const path = join(root, SETTINGS_FILE);
  // Most projects have none, and need not load a YAML parser or stop for a fault in the site's own settings.
  if (!existsSync(path) || !(await readText({ path, name: displayPath(path) })).includes("plugins")) return [];
  const { values, locationOf } = await (await import("./settings/site-settings.ts")).readSiteFields(root);
  return (values.plugins ?? []).map((written) => {
    const own = resolve(root, written);
    onRead?.(own);
    if (existsSync(own)) return own;
    const remedy = `Check the path. It starts from the folder that ${SETTINGS_FILE} is in.`;
    throw new InputError(`there is no file ${quote(written)}.`, remedy, locationOf("plugins"));
  });
}

/** With all that it imports, since Node 20 runs no TypeScript and would never load a changed file again. */
async function bundled(path: string, onRead?: (path: string) => void): Promise<string> {
  needNpmPackage("a plugin", `take it out of ${SETTINGS_FILE}`, { file: displayPath(path) });
  const { build } = await import("esbuild");
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [path],
      absWorkingDir: process.cwd(),
      bundle: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      external: ["evalbook"],
      write: false,
      metafile: true,
      logLevel: "silent",
    });
    for (const input of Object.keys(metafile.inputs)) if (!input.includes("node_modules/")) onRead?.(resolve(input));
    return outputFiles[0].text;
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first) throw error;
    const file = resolve(first.location?.file ?? path);
    onRead?.(file);
    const place: SourceLocation = { file: displayPath(file), line: first.location?.line };
    throw new InputError(`the plugin cannot be compiled: ${first.text}.`, "Correct its code.", place);
  }
}

/** The plugin gets this very evalbook, which need not be installed beside it. */
function declarationsIn(code: string, path: string): DeclaredTask[] {
  const module: { exports: { default?: unknown } } = { exports: {} };
  const require = (name: string): unknown => (name === "evalbook" ? kit : createRequire(path)(name));
  compileFunction(code, ["module", "exports", "require"], { filename: path })(module, module.exports, require);
  const declared = [module.exports.default].flat();
  if (declared.length && declared.every((own) => typeof own === "function")) return declared as DeclaredTask[];
  throw new InputError(
    "the plugin exports no task.",
    "End it with `export default defineTask({ … })`, or a list of those.",
  );
}
