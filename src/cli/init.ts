import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../core/errors.ts";
import { pasteable } from "../core/wording.ts";
import { displayPath } from "../io/display-path.ts";
import { packageManifest } from "../io/package-folder.ts";
import { splitPattern } from "../io/real-path.ts";
import { type Flags, hasFileFlags, planForFile } from "../project/report-plan.ts";
import { reportYamlFor } from "../project/settings/describe-file.ts";
import { type Files, starterFiles, writeMissing } from "../project/starter.ts";
import { slugOf } from "../render/addresses.ts";
import { printable } from "../render/terminal.ts";
import { flagsOf, type InputOptions } from "./input-options.ts";

const SCHEMA_LINE = "# yaml-language-server: $schema=../../node_modules/evalbook/report.schema.json\n";

export async function init(dir: string, options: InputOptions & { from?: string }): Promise<void> {
  const root = resolve(dir);
  const flags = flagsOf(options);
  if (options.from === undefined && hasFileFlags(flags))
    throw new InputError("flags such as --task describe a results file.", "Name it with --from.");
  // Before anything is written, so that a file that is refused leaves no half-made project.
  const report = options.from === undefined ? undefined : await firstReport(options.from, flags, root);
  const files = starterFiles(root, report);
  const written = await writeMissing(root, files);
  const lines = [...files.keys()].map((name) => {
    const path = join(root, name);
    return `${written.includes(path) ? "wrote" : "kept "} ${printable(displayPath(path))}`;
  });
  console.log(lines.join("\n"));
  const path = root === process.cwd() ? "" : ` ${pasteable(dir)}`;
  console.error(
    packageManifest().isWheel
      ? `\nTo see the report: evalbook build${path} --out report.html`
      : `\nTo see the site: npx evalbook dev${path}`,
  );
  if (!dependsOnEvalbook(root))
    console.error(
      "The workflow needs evalbook in the project's package.json: npm install --save-dev GIT-URL-OR-TARBALL",
    );
}

async function firstReport(file: string, flags: Flags, root: string): Promise<Files> {
  if (!existsSync(file) && !splitPattern(resolve(file)).pattern)
    throw new InputError("there is no such file or folder.", "Give a results file.", { file });
  const folder = `reports/${slugOf(planForFile(resolve(file), flags).about.id)}`;
  return new Map([[`${folder}/report.yaml`, SCHEMA_LINE + (await reportYamlFor(file, flags, join(root, folder)))]]);
}

function dependsOnEvalbook(root: string): boolean {
  return /"evalbook"\s*:/.test(readFileSync(join(root, "package.json"), "utf8"));
}
