// The models and data sets that have pages in a site.

import { checksumOf } from "../core/checksum.ts";
import { InputError } from "../core/errors.ts";
import type { Grammar } from "../core/messages.ts";
import { datasetAddress, modelAddress } from "../render/addresses.ts";
import { datasetKey, datasetTitle, reportsByDataset } from "../results/models.ts";
import type { Report } from "../results/report.ts";
import { isSuite } from "../results/suite.ts";
import type { ModelFile } from "./models.ts";
import type { Site, SiteDataset, SiteModel, WikiPage } from "./site.ts";

export interface CatalogueEntry {
  /** A model's id, or a data set's key. */
  id: string;
  title: string;
  description?: string;
  /** Only a model has one. */
  owner?: string;
  address: string;
  /** The title of the suite that a data set is known only as a part of. */
  suite?: string;
  /** The ids of the reports on it. */
  reports: string[];
}

/** A site's models and data sets, for a list of them. Both are empty where one report is built alone. */
export function catalogueOf(
  site: Pick<Site, "models" | "datasets" | "reports">,
): Record<"models" | "datasets", CatalogueEntry[]> {
  const reports = site.reports.map(({ report }) => report);
  const byDataset = reportsByDataset(reports);
  const models = site.models.map(({ id, about }) => ({
    id,
    title: modelTitle({ id, about }),
    description: about.description,
    owner: about.owner,
    address: modelAddress(id),
    reports: reports
      .filter(({ partOf, runs }) => !partOf && runs.some(({ model }) => model === id))
      .map((report) => report.id),
  }));
  const datasets = site.datasets.map(({ key, title, address }) => {
    const own = byDataset.get(key) ?? [];
    return {
      id: key,
      title,
      description: own.find(({ dataset }) => dataset?.description)?.dataset?.description,
      address,
      suite: own.every(({ partOf }) => partOf) ? own[0]?.partOf?.title : undefined,
      reports: own.map(({ id }) => id),
    };
  });
  return { models, datasets };
}

export function modelTitle({ id, about }: Pick<SiteModel, "id" | "about">): string {
  return about.name || id;
}

/** A component in a model's text need not name the report if the model is in only one. */
export function siteModels(models: ModelFile[], reports: Report[]): SiteModel[] {
  return models.map(({ id, about, source }) => {
    const own = reports.filter(({ partOf, runs }) => !partOf && runs.some(({ model }) => model === id));
    return { id, about, source: { ...source, model: id, report: own.length === 1 ? own[0].id : undefined } };
  });
}

/** Those on which a model was evaluated, and those that a report names. A team's page at such an address becomes its text. */
export function siteDatasets(reports: Report[], pages: WikiPage[], grammar: Grammar): SiteDataset[] {
  const hasPage = (report: Report): boolean =>
    (report.dataset !== undefined && !report.partOf) || (!isSuite(report) && report.runs.some(({ model }) => model));
  const byDataset = reportsByDataset(reports);
  const taken = new Set<string>();
  return [...new Set(reports.filter(hasPage).map(datasetKey))].map((key) => {
    // macOS and Windows take A and a for one folder.
    const isTwin = taken.has(datasetAddress(key).toLowerCase());
    const address = datasetAddress(isTwin ? `${key}-${checksumOf(key)}` : key);
    taken.add(address.toLowerCase());
    const page = pageAt(address, pages)?.slug;
    return {
      key,
      title: datasetTitle(byDataset.get(key) as Report[], grammar),
      address: page ? `/${page}/` : address,
      page,
    };
  });
}

export function refusePagesOfModels(models: ModelFile[], pages: WikiPage[]): void {
  for (const { id, source } of models) {
    const page = pageAt(modelAddress(id), pages);
    if (page)
      throw new InputError(
        `the address ${modelAddress(id)} belongs to the model in ${source.name}.`,
        "Move this page's text into that file, or rename the page.",
        { file: page.source.name },
      );
  }
}

function pageAt(address: string, pages: WikiPage[]): WikiPage | undefined {
  return pages.find(({ slug }) => `/${slug}/`.normalize().toLowerCase() === address.toLowerCase());
}
