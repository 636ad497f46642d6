import { dirname, join } from "node:path";
import { InputError } from "../core/errors.ts";
import { pasteable } from "../core/wording.ts";
import { readText } from "../io/disk-file.ts";
import { displayPath } from "../io/display-path.ts";
import { locate } from "../project/locate.ts";
import { loadProject } from "../project/project.ts";
import { reportFilesIn } from "../project/report-folders.ts";
import { writeMissing } from "../project/starter.ts";
import { PAGE_FILE, templateOf } from "../project/templates.ts";
import { printable } from "../render/terminal.ts";
import { kindOf } from "../results/suite.ts";
import { movedTo } from "../site/mdx/moved-page.ts";

export async function eject(typed: string): Promise<void> {
  const { root, reportsFolder, yamlPath = await onlyReportIn(reportsFolder, typed) } = locate(typed, {});
  const folder = dirname(yamlPath);
  // Only the results can tell the task, and whether they are a suite.
  const task = kindOf((await loadProject(yamlPath)).reports[0].report);
  const template = templateOf(task, root);
  const text = movedTo(folder, await readText(template), template);
  const file = displayPath(join(folder, PAGE_FILE));
  if (!(await writeMissing(folder, new Map([[PAGE_FILE, text]]))).length)
    throw new InputError("the report has a page of its own already.", "To start again, rename or delete it.", { file });
  console.log(printable(file));
}

async function onlyReportIn(folder: string | undefined, typed: string): Promise<string> {
  if (folder === undefined) {
    const remedy = "Give a report's folder. `evalbook init --from FILE` makes one for a results file.";
    throw new InputError("a page is kept beside a report.yaml, and this path has none.", remedy, { file: typed });
  }
  const paths = await reportFilesIn(folder);
  if (paths.length === 1) return paths[0];
  throw new InputError(
    `a page belongs to one report, and the project has ${paths.length}.`,
    `Name its folder, as in \`evalbook eject ${pasteable(displayPath(dirname(paths[0])))}\`.`,
  );
}
