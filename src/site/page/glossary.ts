import type { Metric, TermDefinition } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { Governance, Site, WikiPage } from "../../project/site.ts";
import { equationOf, legendOf } from "../../render/equation.ts";
import type { Report } from "../../results/report.ts";
import { governanceOf, isPlainDefinition, metricsExplainedBy, wikiGroups } from "../wiki.ts";

export interface GlossaryRow extends Governance {
  page: WikiPage;
  /** Absent for a definition in words alone. */
  metric?: Metric;
  tex?: string;
  legend: TermDefinition[];
  /** What the filter's choices find it by. */
  facets: Record<Facet, string[]>;
}

export const GLOSSARY_FACETS = ["origin", "owner", "status", "tag"] as const;
type Facet = (typeof GLOSSARY_FACETS)[number];

/** Each task's metrics, and then the team's definitions that belong to no task. */
export function glossaryGroups(site: Site, locale: Locale): { id: string; title: string; rows: GlossaryRow[] }[] {
  const reports = [...site.examples, ...site.reports.map(({ report }) => report), ...site.cited];
  const groups = wikiGroups(site, locale).map(({ id, title, pages }) => {
    const rows = pages.flatMap((page) =>
      rowsOf(
        site,
        page,
        reports.filter(({ task }) => task === id),
      ),
    );
    return pages[0].task ? { id, title, rows } : { id: "others", title: locale.site.glossary.others, rows };
  });
  return groups
    .filter(({ rows }) => rows.length)
    .sort((first, second) => Number(first.id === "others") - Number(second.id === "others"));
}

/** A row's formula and the symbols of its legend, as the table sets them. */
export function glossaryTex({ tex, legend }: GlossaryRow): { formula?: string; symbols: string[] } {
  return { formula: tex && `\\displaystyle {${tex}}`, symbols: legend.map(({ symbol }) => `{${symbol}}`) };
}

function rowsOf(site: Site, page: WikiPage, reports: Report[]): GlossaryRow[] {
  const rowOf = ({ owner, status, tags = [] }: Governance): GlossaryRow => {
    const origin = page.source.isBuiltIn || page.isReplacement ? "built-in" : "team";
    const facets = { origin: [origin], owner: owner ? [owner] : [], status: status ? [status] : [], tag: tags };
    return { page, owner, status, tags, legend: [], facets };
  };
  if (isPlainDefinition(site, page)) return [rowOf(page)];
  const metrics = metricsExplainedBy(site, page);
  const familyOf = (id: string): string => id.replace(/@.*/, "@");
  // One cut-off stands for all, and 10 is the usual one.
  const shown = metrics.filter((metric) => {
    const family = metrics.filter(({ id }) => familyOf(id) === familyOf(metric.id));
    return metric === (family.find(({ id }) => id.endsWith("@10")) ?? family[0]);
  });
  return shown.map((metric) => {
    const report = reports.find(({ definitions }) => definitions.includes(metric));
    const worked = report && {
      tex: equationOf(report, metric, metric.formula).symbolic,
      legend: legendOf(report, [metric.formula]),
    };
    return { ...rowOf(governanceOf(site, page, metric)), metric, ...worked };
  });
}
