// The two commands behind the Python package's Report, which must stay one evaluation whatever becomes of the files.

import { json } from "node:stream/consumers";
import { InputError } from "../core/errors.ts";
import { localeFor } from "../locales/locale-for.ts";
import { cardOfReport } from "../project/cards.ts";
import { loadProject, type Project } from "../project/project.ts";
import { titleOfRuns } from "../project/report-plan.ts";
import { readmeWithCard } from "../render/card/readme.ts";
import { reportsJson } from "../render/json.ts";
import { commentMarkdown } from "../render/summary-markdown.ts";
import type { Report } from "../results/report.ts";
import { pageOf, pageSnapshot } from "../site/one-file/snapshot.ts";
import { optimiseLater } from "./late-optimising.ts";

interface Request {
  path: string;
  set: string[];
  lang?: string;
  /** The runs' names, if the report has no title of its own. */
  titledBy: string[] | null;
}

/** The path and the settings come on standard input, since on Windows cmd.exe would take the > of a gate for a redirection. */
export async function snapshot(): Promise<void> {
  const { path, set, lang, titledBy } = (await json(process.stdin)) as Request;
  if (titledBy) set.push(`title=${JSON.stringify(titleOfRuns(titledBy, localeFor(lang)))}`);
  const project = await loadProject(
    path,
    { overrides: { set: set.length ? set : undefined, lang } },
    { live: true },
    process.cwd(),
  );
  const reports = project.reports.map(({ report }) => report);
  const forms = {
    json: reportsJson(reports),
    markdown: commentMarkdown(reports, project.locale),
    card: await cardSnapshot(project),
    page: await pageSnapshot(project),
  };
  process.stdout.write(JSON.stringify(forms));
}

/** What keeps a card from being made is raised only when the card is asked for. */
async function cardSnapshot(project: Project): Promise<{ text: string } | { fault: string }> {
  try {
    return { text: readmeWithCard("", await cardOfReport(project)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error.message };
  }
}

/** Prints the page of a snapshot's `page.report`, which comes on standard input. */
export async function snapshotPage(): Promise<void> {
  optimiseLater();
  const report = (await json(process.stdin)) as Report;
  process.stdout.write(await pageOf({ reports: [{ report }], locale: localeFor(report.lang) }));
}
