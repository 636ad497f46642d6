import { basename } from "node:path";
import { InputError } from "../../core/errors.ts";
import { didYouMean, quote, quoteList } from "../../core/wording.ts";
import { namesMetric } from "../../formula/metric.ts";
import { namesSection, type PageBlock, type PageSource, type Site } from "../../project/site.ts";
import type { Report, Section } from "../../results/report.ts";
import { kindOf } from "../../results/suite.ts";
import { type Element, literalProp } from "./syntax.ts";

/** The names that a report of one task can have, whether or not a given report has them. */
export interface TaskNames {
  task: string;
  sections: string[];
  /** A task without a built-in template has no list of its sections, so a page's `except` adds to them. */
  isOpen: boolean;
  /** Whether a component is about a chart, a metric, a working or a live panel that the task can have. */
  hasSubjectOf(element: Element): boolean;
}

/** Nothing, unless the file is a report's page of the team's. The built-in template must have its blocks by now. */
export function taskNamesFor(site: Site, source: PageSource): TaskNames | undefined {
  const entries = site.reports.filter(({ page }) => page === source.path);
  if (source.isBuiltIn || !entries.length) return undefined;
  const [{ report, builtInPage }] = entries;
  const task = kindOf(report);
  const own = sectionsIn(entries.map((entry) => entry.report)).map(({ id }) => id);
  const listed = (site.templates[builtInPage].blocks ?? []).flatMap(writtenIds);
  // The examples, and not the project's other reports, so that a report builds alone as it does among them.
  const examples = site.examples.filter((example) => kindOf(example) === task);
  const metrics = [
    ...examples.flatMap(({ definitions }) => definitions),
    ...site.pages.flatMap((page) => (page.task === task && page.metric) || []),
  ];
  const byId: Record<string, { id: string }[] | undefined> = {
    Chart: sectionsIn(examples).flatMap(({ figures }) => figures),
    Working: sectionsIn(examples).flatMap(({ workings = [] }) => workings),
    Live: examples.flatMap(({ runs }) => runs.flatMap(({ live = [] }) => live)),
  };
  return {
    task,
    sections: [...new Set([...listed, ...own])],
    isOpen: basename(builtInPage, ".mdx") !== task,
    hasSubjectOf(element) {
      if (element.attributes.some((prop) => "name" in prop && prop.name === "report")) return false;
      const [id, metric = ""] = [literalProp(element, "id"), literalProp(element, "metric")];
      return element.name === "Formula"
        ? metrics.some((known) => namesMetric(metric.replace(/@[\d.]+%?$/, ""), known))
        : Boolean(byId[String(element.name)]?.some((known) => known.id === id));
    },
  };
}

export function refuseUnknownSections(blocks: PageBlock[], names: TaskNames, source: PageSource): void {
  const declared = names.isOpen ? blocks.filter(({ kind }) => kind === "Rest").flatMap(writtenIds) : [];
  const known = [...new Set([...names.sections, ...declared])];
  for (const block of blocks) {
    const unknown = writtenIds(block).find((id) => !known.some((name) => namesSection(name, id)));
    if (unknown === undefined) continue;
    throw new InputError(
      `the task ${names.task} has no section ${quote(unknown)}.`,
      `${didYouMean(unknown, known)}Choose from ${quoteList(known.toSorted(), known.length)}.`,
      { file: source.name, line: block.line },
    );
  }
}

function writtenIds(block: PageBlock): string[] {
  return block.kind === "Section" || block.kind === "Rest" ? block.ids : [];
}

function sectionsIn(reports: Report[]): Section[] {
  return reports.flatMap((report) => [report, ...report.runs]).flatMap(({ sections }) => sections);
}
