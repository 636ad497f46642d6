import { join, relative } from "node:path";
import { InputError, type SourceLocation } from "../../core/errors.ts";
import { didYouMean } from "../../core/wording.ts";
import { PACKAGE_FOLDER } from "../../io/package-folder.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Report } from "../../results/report.ts";
import { taskIds } from "../../tasks/registry.ts";
import { namesUsedBy, refuseUnknownNames } from "./check-names.ts";
import { definitionOf, inOrder, type TeamDefinitions } from "./definitions.ts";
import { type ContentFile, readContent } from "./wiki-pages.ts";

/** What a project's content/ folder holds. */
export interface Team {
  content: ContentFile[];
  definitions: TeamDefinitions;
}

/** `translated` are the languages whose folders hold translations. */
export async function readTeamContent(root: string, translated: string[]): Promise<ContentFile[]> {
  return relative(root, PACKAGE_FOLDER) === "" ? [] : readContent(join(root, "content"), false, translated);
}

export function definitionsIn(content: ContentFile[], locale: Locale): TeamDefinitions {
  const metrics = content.flatMap((file) => {
    const { formula } = file.frontMatter;
    if (formula === undefined) return [];
    const location = file.locationOf("formula");
    refuseMisplaced(file, location);
    return { task: file.task, ...definitionOf(file.name, { ...file.frontMatter, formula }, location, locale) };
  });
  const deprecated = content.flatMap(({ task, name, frontMatter: { formula, status } }) =>
    task && formula === undefined && status === "deprecated" ? { task, subject: name } : [],
  );
  return { metrics: inOrder(metrics), deprecated };
}

function refuseMisplaced({ slug, name, task }: ContentFile, location: SourceLocation): void {
  if (task && slug === `metrics/${task}/${name}`) return;
  throw new InputError(
    "a file with a formula must be content/metrics/<task>/<id>.mdx.",
    `${didYouMean(slug.split("/")[1] ?? "", task ? [] : taskIds())}The tasks are ${taskIds().join(", ")}.`,
    location,
  );
}

/**
 * Tells a misspelt name from one that these reports merely have no input for. The examples use every term, but take
 * time to evaluate, so they are asked only about a name that the reports do not know.
 */
export async function checkFormulas(team: Team, reports: Report[], examples: () => Promise<Report[]>): Promise<void> {
  for (const own of team.definitions.metrics) {
    const task = own.task as string;
    const siblings = team.definitions.metrics.filter((other) => other.task === task).map(({ metric }) => metric.id);
    const known = [...namesUsedBy(reports, task), ...siblings];
    if (own.needs.every((name) => known.includes(name))) continue;
    refuseUnknownNames(own, [...known, ...namesUsedBy(await examples(), task)]);
  }
}
