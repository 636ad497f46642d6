import { site } from "virtual:evalbook";
import type { Metric } from "../formula/metric.ts";
import { namesMetric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import { listedReports, type TeamNote, type WikiPage } from "../project/site.ts";
import { metricAddress } from "../render/addresses.ts";
import type { Report } from "../results/report.ts";
import { SUITE } from "../results/suite.ts";
import { TASKS } from "../tasks/registry.ts";

/** By id. Pages may be rendered where no plugin is loaded, so its title comes from its reports. */
export function taskTitles(locale: Locale): Map<string, string> {
  const titles = new Map(TASKS.map((task) => [task.id, task.in(locale).title]));
  titles.set(SUITE, locale.suite.title);
  for (const { report } of site.reports) titles.set(report.task, report.taskTitle);
  for (const { task } of site.pages) if (task && !titles.has(task)) titles.set(task, task);
  return titles;
}

/** The wiki's table of contents: the guides, then each task's metrics. */
export function wikiGroups(locale: Locale): { id: string; title: string; pages: WikiPage[] }[] {
  const positionOf = (page: WikiPage): number => page.order ?? Number.MAX_SAFE_INTEGER;
  const pages = [...site.pages].sort((first, second) => positionOf(first) - positionOf(second));
  const groups = [
    { id: "guides", title: locale.site.wiki.guides, pages: pages.filter((page) => !page.task) },
    ...[...taskTitles(locale)].map(([task, title]) => ({
      id: task,
      title,
      pages: pages.filter((page) => page.task === task),
    })),
  ];
  return groups.filter((group) => group.pages.length);
}

function metricsOn(page: WikiPage, report: Report): Metric[] {
  return report.definitions.filter((metric) => metricAddress(report, metric) === `/${page.slug}/`);
}

/** The metrics that a page explains, as the reports declare them. */
export function metricsExplainedBy(page: WikiPage): Metric[] {
  if (page.metric) return [page.metric];
  const reports = [...site.examples, ...site.reports.map(({ report }) => report)];
  const metrics = reports.flatMap((report) => metricsOn(page, report));
  return metrics.filter((metric, index) => metrics.findIndex(({ id }) => id === metric.id) === index);
}

export function reportsUsing(page: WikiPage): Report[] {
  return listedReports(site).filter((report) => metricsOn(page, report).length);
}

/** The team's notes on a report's headline metrics, or on its other ones. */
export function notesOn(report: Report, onHeadline: boolean): { note: TeamNote; about: Metric[] }[] {
  return site.notes
    .filter(({ task }) => task === report.task)
    .map((note) => ({ note, about: report.definitions.filter((metric) => namesMetric(note.subject, metric)) }))
    .filter(({ about }) => about.length && about.some(({ id }) => report.headline.includes(id)) === onHeadline);
}

export function hasReference(page: WikiPage): boolean {
  return metricsExplainedBy(page).length + page.aliases.length > 0 || page.owner !== undefined;
}
