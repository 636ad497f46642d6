import { describeLocation } from "../core/errors.ts";
import { startOnThread } from "../io/job-thread.ts";
import { loadLocale } from "../locales/load-locale.ts";
import type { Locale } from "../locales/locale.ts";
import { loadProject, type Project, type ProjectOptions } from "../project/project.ts";
import type { Flags } from "../project/report-plan.ts";
import { unusedMetrics } from "../project/team/unused-metrics.ts";
import { notesText, printable } from "../render/terminal.ts";
import type { Report } from "../results/report.ts";
import { runJobsWith } from "../stats/jobs.ts";

/** Evaluates the path, and tells on stderr how it was read. */
export async function loadAndTell(paths: string[], flags: Flags, options?: ProjectOptions): Promise<Project> {
  runJobsWith(startOnThread);
  const project = await loadProject(paths, flags, options);
  process.stderr.write((await inOwnLanguages(project, notesText)).join(""));
  for (const { location, message } of unusedMetrics(project))
    console.error(`warning: ${printable(`${describeLocation(location)}: ${message}`)}`);
  return project;
}

/** A text for each report, in that report's language. */
export function inOwnLanguages(
  { reports }: Project,
  textOf: (report: Report, locale: Locale) => string,
): Promise<string[]> {
  return Promise.all(reports.map(async ({ report }) => textOf(report, await loadLocale(report.lang))));
}
