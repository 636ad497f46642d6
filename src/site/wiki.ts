import { oncePer } from "../core/lazy.ts";
import type { Metric } from "../formula/metric.ts";
import { namesMetric } from "../formula/metric.ts";
import { parseUnitFormula } from "../formula/parse.ts";
import type { Locale } from "../locales/locale.ts";
import type { Governance, Site } from "../project/site.ts";
import { listedReports, type TeamNote, type WikiPage } from "../project/site.ts";
import { namesOutsideSums } from "../project/team/definitions.ts";
import { metricAddress } from "../render/addresses.ts";
import { type GateResult, leadingRun, type Report } from "../results/report.ts";
import { SUITE } from "../results/suite.ts";
import { TASKS } from "../tasks/registry.ts";

/** By id. Pages may be rendered where no plugin is loaded, so its title comes from its reports. */
export function taskTitles(site: Site, locale: Locale): Map<string, string> {
  const titles = new Map(TASKS.map((task) => [task.id, task.in(locale).title]));
  titles.set(SUITE, locale.suite.title);
  for (const { report } of site.reports) titles.set(report.task, report.taskTitle);
  for (const { task } of site.pages) if (task && !titles.has(task)) titles.set(task, task);
  return titles;
}

/** The wiki's table of contents: the guides, then each task's metrics. */
export function wikiGroups(site: Site, locale: Locale): { id: string; title: string; pages: WikiPage[] }[] {
  const positionOf = (page: WikiPage): number => page.order ?? Number.MAX_SAFE_INTEGER;
  const pages = [...site.pages].sort((first, second) => positionOf(first) - positionOf(second));
  const groups = [
    { id: "guides", title: locale.site.wiki.guides, pages: pages.filter((page) => !page.task) },
    ...[...taskTitles(site, locale)].map(([task, title]) => ({
      id: task,
      title,
      pages: pages.filter((page) => page.task === task),
    })),
  ];
  return groups.filter((group) => group.pages.length);
}

/** Every page of the wiki asks every report. */
const metricsByAddress = oncePer((report: Report) => {
  const known = new Map<string, Metric[]>();
  for (const metric of report.definitions) {
    const address = metricAddress(report, metric);
    known.set(address, [...(known.get(address) ?? []), metric]);
  }
  return known;
});

function metricsOn(page: WikiPage, report: Report): Metric[] {
  return metricsByAddress(report).get(`/${page.slug}/`) ?? [];
}

/** The metrics that a page explains, as the reports declare them. */
export function metricsExplainedBy(site: Site, page: WikiPage): Metric[] {
  const reports = [...site.examples, ...site.reports.map(({ report }) => report)];
  const metrics = [...reports.flatMap((report) => metricsOn(page, report)), ...(page.metric ? [page.metric] : [])];
  return metrics.filter((metric, index) => metrics.findIndex(({ id }) => id === metric.id) === index);
}

export function reportsUsing(site: Site, page: WikiPage): Report[] {
  return listedReports(site).filter((report) => metricsOn(page, report).length);
}

/** Each gate on one of a page's metrics. */
export function gatesUsing(site: Site, page: WikiPage): { report: Report; gate: GateResult }[] {
  return reportsUsing(site, page).flatMap((report) => {
    const ids = metricsOn(page, report).map(({ id }) => id);
    return report.gates.filter(({ metric }) => ids.includes(metric)).map((gate) => ({ report, gate }));
  });
}

/** The pages of the metrics that a team's metric names in its formula. */
export function partsOf(site: Site, { metric, task }: WikiPage): { page: WikiPage; metric: Metric }[] {
  const names = metric ? namesOutsideSums(parseUnitFormula(metric.formula)) : [];
  return (names.length ? site.pages : [])
    .filter((page) => page.task === task)
    .flatMap((page) => metricsExplainedBy(site, page).map((own) => ({ page, metric: own })))
    .filter((own) => names.includes(own.metric.id));
}

/** The team's metrics that are built from one on this page. */
export function builtOn(site: Site, page: WikiPage): WikiPage[] {
  return site.pages.filter((other) => other !== page && partsOf(site, other).some((part) => part.page === page));
}

/** What the team says of a metric: on its own page, or in a note on a built-in one. */
export function governanceOf(site: Site, page: WikiPage, metric: Metric): Governance {
  return site.notes.find((note) => note.page === page.slug && namesMetric(note.subject, metric)) ?? page;
}

/** Whether a team's page defines a measure in words alone. */
export function isPlainDefinition(site: Site, page: WikiPage): boolean {
  const isDefinition = page.slug.startsWith("metrics/") || page.status !== undefined;
  return !page.source.isBuiltIn && isDefinition && !metricsExplainedBy(site, page).length;
}

/** The first of the team's reports whose page works out a metric of this built-in page. */
export function workedByTeam(site: Site, page: WikiPage): { report: Report; metric: Metric } | undefined {
  const worked = (site.isExamples || page.metric ? [] : reportsUsing(site, page)).flatMap((report) =>
    metricsOn(page, report)
      .filter(({ id }) => leadingRun(report).metrics[id]?.value != null && !leadingRun(report).stored)
      .map((metric) => ({ report, metric })),
  );
  return worked.find(({ report, metric }) => report.headline.includes(metric.id)) ?? worked[0];
}

/** The team's notes on a report's headline metrics, or on its other ones. */
export function notesOn(site: Site, report: Report, onHeadline: boolean): { note: TeamNote; about: Metric[] }[] {
  return site.notes
    .filter(({ task }) => task === report.task)
    .map((note) => ({ note, about: report.definitions.filter((metric) => namesMetric(note.subject, metric)) }))
    .filter(({ about }) => about.length && about.some(({ id }) => report.headline.includes(id)) === onHeadline);
}

export function hasReference(site: Site, page: WikiPage): boolean {
  return (
    metricsExplainedBy(site, page).length + page.aliases.length + (page.tags?.length ?? 0) > 0 ||
    page.owner !== undefined
  );
}
