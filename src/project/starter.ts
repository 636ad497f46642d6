import { lstatSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_FOLDER } from "../io/package-folder.ts";
import { writeFiles } from "../io/update-file.ts";
import { holdsReports } from "./report-folders.ts";

/** A project's files, by their paths from its root. */
export type Files = Map<string, string | Buffer>;

/** npm leaves out or renames files whose names start with a dot, so the package keeps them under others. */
const PROJECT = {
  "evalbook.yaml": "starter/evalbook.yaml",
  "package.json": "starter/package.json",
  ".gitignore": "starter/gitignore",
  ".github/workflows/evalbook.yml": "starter/workflow.yml",
};

const EXAMPLE = {
  "reports/example/report.yaml": "starter/report.yaml",
  "reports/example/index.mdx": "starter/report.mdx",
  "reports/example/tree.csv": "reports/breast-cancer/tree.csv",
  "reports/example/logistic.csv": "reports/breast-cancer/logistic.csv",
  "content/metrics/classification/cost_per_case.mdx": "starter/cost_per_case.mdx",
};

/** The example goes only into a project that would otherwise have no report. */
export function starterFiles(root: string, report?: Files): Files {
  const hasReport = holdsReports(join(root, "reports"));
  const copied = Object.entries({ ...PROJECT, ...(report || hasReport ? {} : EXAMPLE) });
  return new Map([
    ...copied.map(([name, source]): [string, Buffer] => [name, readFileSync(join(PACKAGE_FOLDER, source))]),
    ...(report ?? []),
  ]);
}

/** Writes all the files that are missing, or none, since a second try would keep half a report. Gives their paths. */
export async function writeMissing(root: string, files: Files): Promise<string[]> {
  const all = [...files].map(([name, content]) => ({ path: join(root, name), content }));
  const missing = () => all.filter(({ path }) => !lstatSync(path, { throwIfNoEntry: false }));
  const folders = missing().map(({ path }) => dirname(path));
  return (await writeFiles(folders, missing)).map(({ path }) => path);
}
