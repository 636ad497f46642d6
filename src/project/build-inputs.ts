import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import picomatch from "picomatch";
import { PICTURE_ENDING } from "../io/pictures/picture-folder.ts";
import { splitPattern } from "../io/real-path.ts";
import { FOLDER_PATTERNS, Sources } from "../io/source.ts";
import { planAt } from "./load-reports.ts";
import { locate } from "./locate.ts";
import { usePluginsOf } from "./plugins.ts";
import { barePlan } from "./project.ts";
import { findReportFiles, isSkipped, memberFilesOf } from "./report-folders.ts";
import { type Flags, pathsIn, REPORT_FILE, type ReportPlan } from "./report-plan.ts";
import { SETTINGS_FILE } from "./site.ts";
import { PAGE_FILE, PROSE_FILE } from "./templates.ts";

/** A file or folder that a build reads. */
export interface Input {
  path: string;
  /** For a folder that is searched: whether a new file, given by its path from the folder, would be taken as input. */
  wouldRead?(name: string): boolean;
}

/** The inputs of the path, and of the rest of its project, which a build of one report must not break either. */
export async function inputsOf(typed: string | string[], flags: Flags): Promise<Input[]> {
  const paths = [typed].flat().map((own) => resolve(own));
  const { root, yamlPath } = locate(typed, flags);
  // A folder of results that gains a reports/ is taken for a project.
  if (root === undefined && !yamlPath)
    return [
      ...paths.map((path) => ({ path, wouldRead: picomatch("reports/**") })),
      ...(await planInputs(await barePlan(typed, flags))),
    ];
  const { baseline } = flags.overrides ?? {};
  const inputs: Input[] = [
    { path: paths[0] },
    ...(baseline === undefined ? [] : [{ path: resolve(baseline) }]),
    ...(root === undefined ? [] : projectInputs(root)),
  ];
  await usePluginsOf(root, (path) => inputs.push({ path })).catch(leaveToLoading);
  const ofProject = root === undefined ? [] : await findReportFiles(join(root, "reports"));
  const yamlPaths = new Set([yamlPath ?? [], ofProject.filter(existsSync)].flat());
  for (const yaml of yamlPaths) {
    inputs.push({ path: yaml }, ...[PAGE_FILE, PROSE_FILE].map((name) => ({ path: join(dirname(yaml), name) })));
    // The files that --set replaces are still the report's.
    for (const overrides of new Set([undefined, flags.overrides])) {
      const plan = await planAt(yaml, overrides).catch(leaveToLoading);
      if (!plan) continue;
      inputs.push(...(await planInputs(plan)));
      for (const member of memberFilesOf(plan)) yamlPaths.add(member);
    }
  }
  return inputs;
}

export function projectInputs(root: string): Input[] {
  const reports = join(root, "reports");
  // Every folder there is or holds a report, unless its name says otherwise. One that is a report already may hold a site.
  const addsReport = (path: string): boolean =>
    !path
      .split("/")
      .some(
        (name, depth, all) => isSkipped(name) || existsSync(join(reports, ...all.slice(0, depth + 1), REPORT_FILE)),
      );
  return [
    { path: reports, wouldRead: addsReport },
    { path: join(root, "content"), wouldRead: () => true },
    { path: join(root, "models"), wouldRead: picomatch("**/*.mdx") },
    { path: join(root, SETTINGS_FILE) },
  ];
}

async function planInputs(plan: ReportPlan): Promise<Input[]> {
  const sources = new Sources(plan.folder);
  const inputs: Input[] = [];
  for (const written of pathsIn(plan)) {
    const path = resolve(plan.folder, written);
    const { base, pattern } = splitPattern(path);
    inputs.push(
      pattern ? { path: base, wouldRead: picomatch(pattern) } : { path, wouldRead: picomatch(FOLDER_PATTERNS) },
    );
    await sources.open(written, "runs").catch(leaveToLoading);
  }
  if (plan.images !== undefined)
    inputs.push({ path: resolve(plan.folder, plan.images), wouldRead: (name) => PICTURE_ENDING.test(name) });
  if (plan.history) inputs.push({ path: plan.history, wouldRead: picomatch("*.json") });
  return [...inputs, ...sources.files()];
}

/** Loading the report says what is wrong with it. */
function leaveToLoading(): undefined {}
