import { site } from "virtual:evalbook";
import type { Locale } from "../../locales/locale.ts";
import { catalogueOf } from "../../project/catalogue.ts";
import { reportAddress } from "../../render/addresses.ts";
import type { NamedPage } from "../../render/search-terms.ts";
import { metricsExplainedBy, wikiGroups } from "../wiki.ts";

export function namedWikiPages(locale: Locale): NamedPage[] {
  return wikiGroups(locale).flatMap(({ id, title, pages }) =>
    pages.map((page) => ({
      title: page.title,
      kind: id === "guides" ? locale.site.search.guide : title,
      summary: page.summary,
      names: [...new Set([...page.aliases, ...metricsExplainedBy(page).flatMap(({ name, id }) => [name, id])])],
      address: `/${page.slug}/`,
    })),
  );
}

export function namedReports(locale: Locale): NamedPage[] {
  return site.reports.map(({ report }) => ({
    title: report.title,
    kind: locale.site.search.report({ task: report.taskTitle }),
    summary: report.description,
    names: [report.id, report.model?.name, report.dataset?.name, ...report.runs.map(({ id }) => id)].filter(
      (name) => name !== undefined,
    ),
    address: reportAddress(report),
  }));
}

export function namedModelsAndDatasets({ models: words }: Locale): NamedPage[] {
  const { models, datasets } = catalogueOf(site);
  return [...models, ...datasets].map(({ id, title, description, owner, suite, address }, index) => ({
    title,
    kind: index < models.length ? words.model : words.dataset.kind,
    summary: description ?? suite,
    names: [id, ...(owner ? [owner] : [])],
    address,
  }));
}
