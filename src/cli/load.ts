import { describeLocation } from "../core/errors.ts";
import type { LoadOptions } from "../project/load-report.ts";
import { loadProject, type Project } from "../project/project.ts";
import type { Flags } from "../project/report-plan.ts";
import { unusedMetrics } from "../project/team/unused-metrics.ts";
import { notesText, printable } from "../render/terminal.ts";

/** Evaluates the path, and tells on stderr how it was read. */
export async function loadAndTell(paths: string[], flags: Flags, options?: LoadOptions): Promise<Project> {
  const project = await loadProject(paths, flags, options);
  for (const { report } of project.reports) process.stderr.write(notesText(report, project.locale));
  for (const { location, message } of unusedMetrics(project))
    console.error(`warning: ${printable(`${describeLocation(location)}: ${message}`)}`);
  return project;
}
