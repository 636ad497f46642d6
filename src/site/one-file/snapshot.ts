import { inputErrorsIn } from "../../core/errors.ts";
import type { Project } from "../../project/project.ts";
import { pageSourceOf } from "../../project/templates.ts";
import type { Report } from "../../results/report.ts";

/** A report's page, what keeps it from being made, or all that is needed to make it. None depends on a user's file. */
export type PageSnapshot = { html: string } | { fault: string } | { report: Report };

/** A page takes longer than the numbers, so it is made now only if it may show the team's own files. */
export async function pageSnapshot(project: Project): Promise<PageSnapshot> {
  const [{ report, prose, folder }] = project.reports;
  if (project.root === undefined && prose === undefined && pageSourceOf(report.task, folder).isBuiltIn)
    return { report };
  try {
    return { html: await pageOf(project) };
  } catch (error) {
    const faults = inputErrorsIn(error);
    if (!faults.length) throw error;
    return { fault: faults.map(({ message }) => message).join("\n") };
  }
}

export async function pageOf(project: Project): Promise<string> {
  const [{ loadSite }, { oneFileOf }] = await Promise.all([
    import("../../project/load-site.ts"),
    import("./one-file.ts"),
  ]);
  return (await oneFileOf(await loadSite(project, { usePrebuiltWiki: true }), project.locale)).html;
}
