import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./cli.ts";

/** Copies evalbook, and these further folders of it, to where a test may change them. Gives the copy's command. */
export function copyEvalbook(folder, ...further) {
  for (const name of ["package.json", "LICENSE", "report.schema.json", "dist", "src", "content", ...further])
    cpSync(join(REPOSITORY, name), join(folder, name), { recursive: true });
  symlinkSync(join(REPOSITORY, "node_modules"), join(folder, "node_modules"), "junction");
  return join(folder, "dist/cli/main.js");
}
