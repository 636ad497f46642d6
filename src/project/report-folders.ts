// Where a project's reports are, and the ids that their folders give them.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { InputError } from "../core/errors.ts";
import { quote } from "../core/wording.ts";
import { displayPath } from "../io/display-path.ts";
import { pathWithin, withAncestors } from "../io/real-path.ts";
import { OWN_TO_A_REPORT, reportSlug } from "../render/addresses.ts";
import { REPORT_FILE } from "./report-plan.ts";
import { SETTINGS_FILE } from "./site.ts";

export const REPORTS_FOLDER = "reports";

/** The root of the project whose reports/ a folder is in, at any depth. */
export function projectAround(folder: string): string | undefined {
  const above = withAncestors(dirname(resolve(folder))).find(isBoundary);
  return above !== undefined && basename(above) === REPORTS_FOLDER ? dirname(above) : undefined;
}

/** The root of the nearest project that a folder is, or lies anywhere in. */
export function projectHolding(folder: string): string | undefined {
  const has = (above: string, name: string): boolean => existsSync(join(above, name));
  return withAncestors(resolve(folder)).find(
    (above) => has(above, SETTINGS_FILE) || (has(above, REPORTS_FOLDER) && has(above, "content/metrics")),
  );
}

/** A repository that happens to lie in some folder called reports is no part of a project there. */
function isBoundary(folder: string): boolean {
  if (basename(folder) === REPORTS_FOLDER) return true;
  return [SETTINGS_FILE, "package.json", ".git/HEAD"].some((name) => existsSync(join(folder, name)));
}

/** Its path under reports/, or outside a project its name. */
export function reportIdOf(folder: string): string {
  const root = projectAround(folder);
  return root === undefined ? basename(folder) : relative(join(root, REPORTS_FOLDER), folder).replaceAll(sep, "/");
}

export function isSkipped(name: string): boolean {
  return /^[._]/.test(name);
}

/** `above` holds the real paths of the folders on the way, to which a link may lead back. */
function foldersIn(folder: string, above: string[]): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !isSkipped(entry.name))
    .map(({ name }) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() && !above.includes(realpathSync(path)))
    .sort();
}

/** Whether there is a report at any depth under a folder, other than those of a project that lies in it. */
export function holdsReports(folder: string, above: string[] = []): boolean {
  try {
    const way = [...above, realpathSync(folder)];
    return foldersIn(folder, way).some(
      (own) => existsSync(join(own, REPORT_FILE)) || (!isBoundary(own) && holdsReports(own, way)),
    );
  } catch {
    // It is asked of folders that were not named, which may be missing or closed to the user.
    return false;
  }
}

/** The report.yaml of each report under a folder. One with no report under it gets the path that it lacks, so that loading refuses it. */
export async function findReportFiles(folder: string, above: string[] = []): Promise<string[]> {
  if (!existsSync(folder)) return [];
  const way = [...above, realpathSync(folder)];
  const paths: string[] = [];
  for (const own of foldersIn(folder, way)) {
    const path = join(own, REPORT_FILE);
    const found = existsSync(path) ? await withHeldReports(path) : await findReportFiles(own, way);
    paths.push(...(found.some(existsSync) ? found : [path]));
  }
  return [...new Set(paths)];
}

/** A report's sub-folders are its own, but for those that it lists as a suite. */
async function withHeldReports(path: string): Promise<string[]> {
  const folder = dirname(path);
  const paths = [path];
  for (const member of await listedBy(path)) {
    const inside = basename(member) === REPORT_FILE && pathWithin(folder, dirname(member));
    const isHeld = inside && !inside.split("/").some(isSkipped) && existsSync(member);
    if (isHeld && realpathSync(member) !== realpathSync(path)) paths.push(...(await withHeldReports(member)));
  }
  return paths;
}

async function listedBy(path: string): Promise<string[]> {
  try {
    // Few reports are suites, and the others need not be parsed twice.
    if (!readFileSync(path, "latin1").replaceAll("\0", "").includes("suite")) return [];
    const { readReportYaml } = await import("./settings/report-yaml.ts");
    return memberFilesOf(await readReportYaml({ path, name: path }));
  } catch {
    // Loading the report says what is wrong with it.
    return [];
  }
}

/** The report.yaml of each report that a suite lists. */
export function memberFilesOf({ folder, suite = [] }: { folder: string; suite?: string[] }): string[] {
  return suite
    .map((written) => resolve(folder, written))
    .map((path) => (/\.ya?ml$/i.test(path) ? path : join(path, REPORT_FILE)));
}

/** The same as `findReportFiles`, of which there must be some, each with an id and an address of its own. */
export async function reportFilesIn(folder: string): Promise<string[]> {
  const paths = await findReportFiles(folder);
  if (!paths.length)
    throw new InputError("there is no report in it.", `Give each report a folder here, with a ${REPORT_FILE} in it.`, {
      file: displayPath(folder),
    });
  const folders = paths.filter(existsSync).map(dirname);
  for (const own of folders) refuseOtherProject(own, folder);
  refuseClashes(folders);
  return paths;
}

export async function reportIdsOf(root: string): Promise<string[]> {
  return (await findReportFiles(join(root, REPORTS_FOLDER))).map((path) => reportIdOf(dirname(path)));
}

/** Named alone, such a report would have another id, and lack the team's metrics. */
function refuseOtherProject(folder: string, searched: string): void {
  const inner = withAncestors(dirname(folder)).find((above) => pathWithin(searched, above) && isBoundary(above));
  if (inner === undefined) return;
  const why =
    basename(inner) === REPORTS_FOLDER
      ? { problem: `a folder called ${REPORTS_FOLDER} starts a project of its own`, remedy: "Rename it" }
      : {
          problem: `its ${SETTINGS_FILE}, package.json or .git makes the folder a project of its own`,
          remedy: "Remove that file",
        };
  throw new InputError(
    `${why.problem}, and this one lies among another's reports.`,
    `${why.remedy}, or start its name with an underscore to leave it out.`,
    { file: displayPath(inner) },
  );
}

/** macOS and Windows take A and a for one folder, and a site must be whole on any disk. */
function refuseClashes(folders: string[]): void {
  const byAddress = new Map<string, string>();
  const refuse = (folder: string, problem: string): never => {
    throw new InputError(problem, "Rename the folder that has that name.", { file: displayPath(folder) });
  };
  for (const folder of folders) {
    const id = reportIdOf(folder);
    const address = reportSlug({ id }).toLowerCase();
    const twin = byAddress.get(address);
    if (twin !== undefined)
      refuse(
        folder,
        `the ids ${quote(reportIdOf(twin))} and ${quote(id)} differ only in case, so their pages would be one on macOS and Windows.`,
      );
    byAddress.set(address, folder);
  }
  for (const [address, folder] of byAddress) {
    const names = address.split("/");
    for (const [depth, name] of names.entries()) {
      const outer = OWN_TO_A_REPORT.includes(name) ? byAddress.get(names.slice(0, depth).join("/")) : undefined;
      if (outer !== undefined)
        refuse(
          folder,
          `the report ${quote(reportIdOf(folder))} would be published under ${quote(name)}, which ${quote(reportIdOf(outer))} keeps for pages of its own.`,
        );
    }
  }
}
