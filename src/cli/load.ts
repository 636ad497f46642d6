import { describeLocation } from "../core/errors.ts";
import { localeFor } from "../locales/languages.ts";
import { loadProject, type Project, type ProjectOptions } from "../project/project.ts";
import type { Flags } from "../project/report-plan.ts";
import { unusedMetrics } from "../project/team/unused-metrics.ts";
import { notesText, printable } from "../render/terminal.ts";

/** Evaluates the path, and tells on stderr how it was read. */
export async function loadAndTell(paths: string[], flags: Flags, options?: ProjectOptions): Promise<Project> {
  const project = await loadProject(paths, flags, options);
  for (const { report } of project.reports) process.stderr.write(notesText(report, localeFor(report.lang)));
  for (const { location, message } of unusedMetrics(project))
    console.error(`warning: ${printable(`${describeLocation(location)}: ${message}`)}`);
  return project;
}
