// The two commands behind the Python package's Report, which must stay one evaluation whatever becomes of the files.

import { json } from "node:stream/consumers";
import { DEFAULT_LOCALE } from "../locales/languages.ts";
import { loadProject } from "../project/project.ts";
import { reportsJson } from "../render/json.ts";
import { commentMarkdown } from "../render/summary-markdown.ts";
import type { Report } from "../results/report.ts";
import { pageOf, pageSnapshot } from "../site/one-file/snapshot.ts";
import { optimiseLater } from "./late-optimising.ts";

/** The path and the settings come on standard input, since on Windows cmd.exe would take the > of a gate for a redirection. */
export async function snapshot(): Promise<void> {
  const { path, set } = (await json(process.stdin)) as { path: string; set: string[] };
  const project = await loadProject(path, { overrides: { set: set.length ? set : undefined } }, { live: true });
  const reports = project.reports.map(({ report }) => report);
  const forms = {
    json: reportsJson(reports),
    markdown: commentMarkdown(reports, project.locale),
    page: await pageSnapshot(project),
  };
  process.stdout.write(JSON.stringify(forms));
}

/** Prints the page of a snapshot's `page.report`, which comes on standard input. */
export async function snapshotPage(): Promise<void> {
  optimiseLater();
  process.stdout.write(
    await pageOf({ reports: [{ report: (await json(process.stdin)) as Report }], locale: DEFAULT_LOCALE }),
  );
}
