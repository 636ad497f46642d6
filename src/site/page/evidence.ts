import type { Locale } from "../../locales/locale.ts";
import { reportAddress, slugOf } from "../../render/addresses.ts";
import { isExampleTable } from "../../results/figure.ts";
import { definitionOf, type Finding, leadingRun } from "../../results/report.ts";
import type { ReportPage } from "./report-page.ts";
import type { PageSection } from "./sections.ts";

/** To a place on the page, or to an address of the site. */
export interface EvidenceLink {
  text: string;
  target: string;
}

export function examplesAnchor(figure: string): string {
  return `examples-${slugOf(figure)}`;
}

/** A finding leads to a section, which has its chart. These lead on to its rows, and to its formula if that is elsewhere. */
export function evidenceLinks(page: ReportPage, own: PageSection, locale: Locale): EvidenceLink[] {
  const { report, run } = page;
  const findings =
    run === leadingRun(report) ? report.findings.filter(({ section }) => section === own.section.id) : [];
  const links = findings.flatMap((finding) => [
    ...toRows(page, finding, locale),
    ...toFormula(page, own, finding, locale),
  ]);
  return [...new Map(links.map((link) => [link.target, link])).values()];
}

function toRows(page: ReportPage, { examples, dataset }: Finding, locale: Locale): EvidenceLink[] {
  const ofSuite = page.report.datasets?.find(({ label }) => label === dataset);
  if (ofSuite) return [{ text: locale.evidence.dataset(ofSuite), target: reportAddress({ id: ofSuite.report }) }];
  const table = page.blocks
    .flatMap(({ sections }) => sections.flatMap(({ section }) => section.figures.filter(isExampleTable)))
    .find(({ id, rows }) => id === examples && rows.length);
  if (table) return [{ text: table.title, target: `#${examplesAnchor(table.id)}` }];
  return page.hasSection("mistakes") ? [{ text: locale.mistakes.section.title, target: "#mistakes" }] : [];
}

function toFormula(page: ReportPage, own: PageSection, finding: Finding, locale: Locale): EvidenceLink[] {
  const { report, run } = page;
  const metric = definitionOf(report, finding.metric ?? report.primary);
  const hasOwn = own.formulas.length || own.section.workings?.length || own.beside || own.below.length;
  if (hasOwn || !metric || finding.dataset !== undefined) return [];
  const anchor = page.anchorOf(run.id, metric.id);
  const text = locale.evidence.formula({ metric: locale.grammar.inSentence(metric.name) });
  return anchor ? [{ text, target: `#${encodeURIComponent(anchor)}` }] : [];
}
