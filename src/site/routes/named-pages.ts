import type { Locale } from "../../locales/locale.ts";
import { catalogueOf } from "../../project/catalogue.ts";
import type { Site } from "../../project/site.ts";
import { reportAddress } from "../../render/addresses.ts";
import type { NamedPage } from "../../render/search-terms.ts";
import { metricsExplainedBy, wikiGroups } from "../wiki.ts";

export function namedWikiPages(site: Site, locale: Locale): NamedPage[] {
  return wikiGroups(site, locale).flatMap(({ id, title, pages }) =>
    pages.map((page) => ({
      title: page.title,
      kind: id === "guides" ? locale.site.search.guide : title,
      summary: page.summary,
      names: [...new Set([...page.aliases, ...metricsExplainedBy(site, page).flatMap(({ name, id }) => [name, id])])],
      address: `/${page.slug}/`,
    })),
  );
}

export function namedReports(site: Site, locale: Locale): NamedPage[] {
  const words = locale.site.search;
  return site.reports.map(({ report }) => {
    const { title, description: summary, taskTitle: task, partOf, owner, tags = [], model, dataset, runs } = report;
    const address = reportAddress(report);
    // Every part has its suite's runs, so it is not found by those.
    const names = (
      partOf
        ? [title, dataset?.name]
        : [report.id, model?.name, dataset?.name, owner, ...tags, ...runs.map(({ id }) => id)]
    ).filter((name) => name !== undefined);
    if (!partOf) return { title, kind: words.report({ task }), summary, names, address };
    const inSuite = words.inSuite({ suite: partOf.title, name: title });
    return { title: inSuite, kind: words.part({ task }), summary, names, address, partOf: partOf.id };
  });
}

export function namedModelsAndDatasets(site: Site, { models: words }: Locale): NamedPage[] {
  const { models, datasets } = catalogueOf(site);
  return [...models, ...datasets].map(({ id, title, description, owner, suite, address }, index) => ({
    title,
    kind: index < models.length ? words.model : words.dataset.kind,
    summary: description ?? suite,
    names: [id, ...(owner ? [owner] : [])],
    address,
  }));
}
