import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { glob } from "tinyglobby";
import { didYouMean } from "../../core/wording.ts";
import { displayPath } from "../../io/display-path.ts";
import type { Project } from "../project.ts";
import { memberFilesOf } from "../report-folders.ts";
import { REPORT_FILE } from "../report-plan.ts";
import type { PageWarning } from "../site.ts";
import { SETTINGS_FILE } from "../site.ts";
import { PAGE_FILE, PROSE_FILE } from "../templates.ts";
import { NOT_PAGES } from "./wiki-pages.ts";

const MARKDOWN = "*.{md,mdx,markdown}";

/** The files that look like pages or settings, and that evalbook does not read. */
export async function ignoredFiles({ root, reports }: Project): Promise<PageWarning[]> {
  const warnings: PageWarning[] = [];
  const warn = (path: string, message: string) => warnings.push({ location: { file: displayPath(path) }, message });
  const find = async (pattern: string, cwd: string): Promise<string[]> =>
    (await glob(pattern, { cwd, absolute: true, caseSensitiveMatch: false, ignore: NOT_PAGES })).sort();

  const read = new Set(
    reports.flatMap(({ folder, plan }) => [folder, ...(plan ? memberFilesOf(plan).map(dirname) : [])]),
  );
  for (const { folder, prose } of reports) {
    for (const path of folder === undefined || root === undefined ? [] : await find(`*/${REPORT_FILE}`, folder))
      if (!read.has(dirname(resolve(path))))
        warn(
          path,
          "the report is not read, because it lies in another's folder. Move it, or list it under `suite` there.",
        );
    const hasMdx = prose !== undefined || (folder !== undefined && existsSync(join(folder, PAGE_FILE)));
    for (const path of folder === undefined ? [] : await find(MARKDOWN, folder)) {
      const name = basename(path);
      // Another MDX file may be imported by those that are read, and other Markdown may be the team's own notes.
      const stem = name.replace(/\.\w+$/, "");
      if (name === PROSE_FILE || name === PAGE_FILE) continue;
      if (/^pages?$/i.test(stem))
        warn(path, `the file is not shown. A report's whole page is read from "${PAGE_FILE}": rename it.`);
      else if (didYouMean(stem, ["index"]) || (!hasMdx && name.endsWith(".mdx")))
        warn(
          path,
          `the file is not shown. A report's text is read from "${PROSE_FILE}": rename it, or move its text there.`,
        );
    }
  }
  if (root === undefined) return warnings;
  for (const path of await find(`**/${MARKDOWN}`, join(root, "content"))) {
    if (!path.endsWith(".mdx"))
      warn(path, "the file is not shown. End its name in .mdx to make it a page, or start it with _ to leave it out.");
  }
  for (const path of await find("*.{md,markdown}", join(root, "models"))) {
    if (reports.some(({ report }) => report.runs.some(({ id }) => id === basename(path).replace(/\.\w+$/, ""))))
      warn(path, "the file is not shown. End its name in .mdx to make it the page of that model.");
  }
  const misnamed = join(root, "evalbook.yml");
  if (existsSync(misnamed)) warn(misnamed, `the file is not read. Did you mean "${SETTINGS_FILE}"?`);
  return warnings;
}
