import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { displayPath } from "../../io/display-path.ts";
import { pathWithin, realPath, withAncestors } from "../../io/real-path.ts";
import { type Input, projectInputs } from "../../project/build-inputs.ts";
import { holdsReports } from "../../project/report-folders.ts";
import { MANIFEST } from "../../project/site-manifest.ts";

/** Refuses an output folder that holds an input, or where one of the site's files would become one. Returns its real path. */
export function checkOutputFolder(typed: string, ownInputs: Input[], siteFiles = ["index.html"]): string {
  const refuse = (problem: string): never => {
    const remedy = "Give --out another folder, apart from the reports and their files.";
    throw new InputError(problem, remedy, { file: typed });
  };
  const out = realPath(resolve(typed));
  if (existsSync(out) && !statSync(out).isDirectory()) refuse("this is a file, where the site needs a folder.");

  // The folder may lie in a project other than the one that is being built.
  const projects = withAncestors(out).filter(
    (root) => !existsSync(join(root, MANIFEST)) && holdsReports(join(root, "reports")),
  );
  const inputs = [...ownInputs, ...projects.flatMap(projectInputs)];
  const checked = new Set<string>();
  for (const { path, wouldRead } of inputs) {
    // With the folders above it, since a link on the way to an input may be in the output folder.
    for (const step of withAncestors(path).filter((own) => !checked.has(own))) {
      checked.add(step);
      if (pathWithin(out, realInput(step)) !== undefined)
        refuse(`the folder ${realInput(path) === out ? "is" : "holds"} an input, ${displayPath(path)}.`);
    }
    const within = wouldRead && pathWithin(realInput(path), out);
    const read = within && siteFiles.find((name) => wouldRead(`${within}/${name}`));
    if (read) refuse(`evalbook looks for inputs in ${displayPath(path)}, and would find the site's ${read} there.`);
  }
  if (pathWithin(out, process.cwd()) !== undefined)
    refuse("the output folder may not be the current folder, or one above it.");
  return out;
}

/** A path that cannot be followed is reported when its report is loaded. */
function realInput(path: string): string {
  try {
    return realPath(path);
  } catch {
    return path;
  }
}

/** Refuses an output file that is an input, or would become one. Returns its real path. */
export function checkOutputFile(typed: string, inputs: Input[]): string {
  const out = realPath(resolve(typed));
  const input = inputs.find(({ path, wouldRead }) => {
    const within = pathWithin(realInput(path), out);

    return within === "" || (within !== undefined && wouldRead?.(within));
  });
  if (!input) return out;
  const problem = `evalbook reads its inputs from ${displayPath(input.path)}, and the page would be among them.`;
  throw new InputError(problem, "Give --out a path apart from the reports and their files.", { file: typed });
}
