import { isOnlyBlocks, type Site } from "../../project/site.ts";
import { reportSlug } from "../../render/addresses.ts";
import { datasetKey } from "../../results/models.ts";
import type { Scene } from "./render.ts";

/**
 * The part of a site that one report's pages are made from, or nothing if they show a page with code. They are
 * rendered from this alone and cached under its hash, so whatever can change them changes the key.
 */
export function sceneOfReport({ site, prose: compiled }: Scene, entry: Site["reports"][number]): Scene | undefined {
  const notes = site.notes.filter(({ task }) => task === entry.report.task);
  const prose: Scene["prose"] = {};
  const page = site.templates[entry.page];
  const named = new Set<string | undefined>([entry.report.id]);
  for (const source of [isOnlyBlocks(page) ? [] : page, entry.prose ?? [], notes.map((note) => note.source)].flat()) {
    const own = compiled[source.path];
    if (!own) return undefined;
    prose[source.path] = own;
    for (const id of [source.report, ...own.reports]) named.add(id);
  }
  return {
    report: reportSlug(entry.report),
    prose,
    site: {
      ...site,
      reports: site.reports.filter(({ report }) => named.has(report.id)),
      // Only what a link to their pages needs.
      models: site.models
        .filter(({ id }) => entry.report.runs.some(({ model }) => model === id))
        .map(({ id, about: { name }, source }) => ({
          id,
          about: { name },
          source: { ...source, headings: undefined },
        })),
      datasets: site.datasets.filter(({ key }) => key === datasetKey(entry.report)),
      cited: site.cited.filter(({ id }) => named.has(id)),
      examples: site.examples.filter(({ id }) => named.has(id)),
      templates: { [page.path]: page },
      notes,
      renderedProse: undefined,
      renderedMaths: undefined,
    },
  };
}
