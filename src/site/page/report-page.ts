import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { namesSection, type PageBlock, type PageSource, type SectionsBlock } from "../../project/site.ts";
import { runSlug } from "../../render/addresses.ts";
import { summaryRuns } from "../../render/score-tables.ts";
import { summaryOf } from "../../report/summary/summary.ts";
import { leadingRun, type Report, type Run } from "../../results/report.ts";
import { headingEntries, type OutlineEntry, proseOutline } from "./outline.ts";
import { closingSections, type PageFormula, type PageSection, sectionsOf } from "./sections.ts";

export const AUTHOR_ID = "from-the-author";

/** A template applied to one report, or to another of its runs. */
export interface ReportPage {
  report: Report;
  run: Run;
  source: PageSource;
  /** The report's index.mdx. */
  prose?: PageSource;
  /** Those that show something. */
  blocks: ShownBlock[];
  outline: OutlineEntry[];
  /** The first section that is about the run, and not about all runs. */
  firstOfRun?: PageSection;
  hasSection(id: string): boolean;
  /** The id of the worked formula of a number of the summary, unless the page has cut it. */
  anchorOf(run: string, metric: string): string | undefined;
  /** The same, if that formula is the author's own on this line. */
  anchorAt(line: number | undefined, run: string, metric: string): string | undefined;
}

interface ShownBlock {
  /** Among all the template's blocks. */
  index: number;
  block: PageBlock;
  /** The author's words are about the candidate, so the other runs' pages lack them. */
  prose?: PageBlock["prose"];
  sections: PageSection[];
  entries: OutlineEntry[];
}

interface Context {
  /** The default is the candidate, whose page is the report's own. */
  run?: Run;
  prose?: PageSource;
  /** Whether the team has notes on the headline metrics. */
  hasNotes?: boolean;
}

type SummaryNumber = [Run, Metric];

export function reportPage(report: Report, source: PageSource, locale: Locale, context: Context = {}): ReportPage {
  const { run = leadingRun(report), prose, hasNotes = false } = context;
  const isReport = run === leadingRun(report);
  const all = (source.blocks ?? []).map(
    (block, index): ShownBlock => ({
      index,
      block,
      prose: isReport ? block.prose : undefined,
      sections: [],
      entries: [],
    }),
  );
  const isShown = ({ block, sections }: ShownBlock): boolean => {
    if ("ids" in block) return sections.length > 0;
    const has = { Gates: report.gates.length > 0, TeamNotes: hasNotes, FromTheAuthor: prose !== undefined };
    return isReport && { Summary: true, Prose: true, Part: false, ...has }[block.kind];
  };

  const placed = place(sectionsOf(report, run, locale), all);
  const numbers = isReport && all.some(({ block }) => block.kind === "Summary") ? summaryNumbers(report, locale) : [];
  const written = all.filter(isShown).flatMap((own) => own.prose?.formulas ?? []);
  const lineOf = (id: string, metric: string): number | undefined =>
    written.find((own) => (own.run ?? run.id) === id && own.metric === metric)?.line;
  const unplaced = placeUnderCandidate(numbers, placed, run).filter(([own, { id }]) => !lineOf(own.id, id));
  if (isReport) place(closingSections(report, unplaced, locale), all);

  const blocks = all.filter((own) => {
    if (own.block.kind !== "Part") return isShown(own);
    // A part's title goes with its blocks. One that was written with none under it stays.
    const contents = contentsOf(own, all);
    return contents.length ? contents.some(isShown) : isReport;
  });
  const sections = blocks.flatMap((own) => own.sections);
  const formulas = sections.flatMap((own) => [...own.formulas, ...own.ofOtherRuns]);
  const anchorOf: ReportPage["anchorOf"] = (id, metric) => {
    const [own] = numbers.find((number) => number[0].id === id && number[1].id === metric) ?? [];
    if (!own || !(formulaFor(formulas, id, metric) ?? lineOf(id, metric))) return undefined;
    return own === run ? `formula-${metric}` : `formula-${metric}-${runSlug(report, own)}`;
  };
  for (const [own, metric] of numbers) {
    const formula = formulaFor(formulas, own.id, metric.id);
    if (formula) formula.anchor = anchorOf(own.id, metric.id);
  }
  return {
    report,
    run,
    source,
    prose,
    blocks,
    outline: outlineOf(blocks, isReport, locale, prose),
    firstOfRun: sections.find((own) => own.run),
    hasSection: (id) => sections.some(({ section }) => section.id === id),
    anchorOf,
    anchorAt: (line, id, metric) =>
      line === lineOf(id, metric) && !formulaFor(formulas, id, metric) ? anchorOf(id, metric) : undefined,
  };
}

/** Gives each section to the block that names it most exactly, and returns those that the page has not cut. */
function place(sections: PageSection[], blocks: ShownBlock[]): PageSection[] {
  const takers = blocks.filter((own): own is ShownBlock & { block: SectionsBlock } => "ids" in own.block);
  return sections.flatMap((own) => {
    const { id } = own.section;
    const [taker] = takers
      .filter(({ block }) => takes(block, own))
      .sort((first, second) => vagueness(first.block, id) - vagueness(second.block, id));
    if (!taker) return [];
    const shown = { ...own, isClosed: taker.block.isClosed };
    taker.sections.push(shown);
    return [shown];
  });
}

function takes({ kind, ids, place }: SectionsBlock, own: PageSection): boolean {
  const isNamed = ids.some((name) => namesSection(name, own.section.id));
  return (!place || place === own.place) && (kind === "Rest" ? !isNamed : isNamed);
}

/** 0 for a block that names this section alone and on no condition, and most for one that does not name it. */
function vagueness({ kind, ids, place }: SectionsBlock, id: string): number {
  if (kind === "Rest") return Number.MAX_SAFE_INTEGER;
  return ids.length - Number(ids.includes(id)) + (place ? 1 : 0);
}

export function partTitle(part: PageBlock & { kind: "Part" }, locale: Locale): string {
  return "of" in part ? locale.page.parts[part.of] : part.title;
}

/** The blocks from a part's title up to the next one. */
function contentsOf(part: ShownBlock, blocks: ShownBlock[]): ShownBlock[] {
  const later = blocks.slice(blocks.indexOf(part) + 1);
  const end = later.findIndex(({ block }) => block.kind === "Part");
  return end < 0 ? later : later.slice(0, end);
}

/** Gives each block its entries. A part's title stands over its first, or is an entry itself if it has none. */
function outlineOf(blocks: ShownBlock[], isReport: boolean, locale: Locale, author?: PageSource): OutlineEntry[] {
  const words = locale.page;
  for (const own of blocks) {
    const [first, ...others] = own.sections.map(({ section }) => ({ id: section.id, text: section.title }));
    own.entries = [...(first ? [first] : []), ...headingEntries(own.prose?.headings), ...others];
    if (own.block.kind === "Summary") own.entries = [{ id: "headline", text: words.sections.summary }];
    if (own.block.kind === "FromTheAuthor")
      own.entries = [{ id: AUTHOR_ID, text: words.sections.author }, ...proseOutline(author)];
  }
  for (const own of blocks) {
    if (own.block.kind !== "Part") continue;
    const [{ id }, title] = [own.block, partTitle(own.block, locale)];
    const [first] = contentsOf(own, blocks).flatMap(({ entries }) => entries);
    if (first) first.part = title;
    else own.entries = [{ id, text: title, isPart: true }];
  }
  const outline = blocks.flatMap(({ entries }) => entries);
  if (isReport && outline.length) outline[0].part ??= words.onThisPage;
  return outline;
}

/**
 * Where a section works out one of the summary's metrics for the candidate, it does so for the other runs too.
 * Gives the numbers that still have no formula.
 */
function placeUnderCandidate(numbers: SummaryNumber[], sections: PageSection[], candidate: Run): SummaryNumber[] {
  const shown = sections.flatMap(({ formulas }) => formulas);
  const unplaced: SummaryNumber[] = [];
  for (const [run, metric] of numbers) {
    if (formulaFor(shown, run.id, metric.id)) continue;
    const home = sections.find(({ formulas }) => formulaFor(formulas, candidate.id, metric.id));
    if (home) {
      home.ofOtherRuns.push({ run, metric, scorecard: run, subject: run.id, isRepeat: true });
      (formulaFor(home.formulas, candidate.id, metric.id) as PageFormula).subject ||= candidate.id;
    } else unplaced.push([run, metric]);
  }
  return unplaced;
}

/** A stored run has values without the terms that would fill a formula in. */
function summaryNumbers(report: Report, locale: Locale): SummaryNumber[] {
  const runs = summaryRuns(report).filter(({ terms }) => Object.keys(terms).length);
  return summaryOf(report, locale).metrics.flatMap((metric) =>
    runs.filter(({ metrics }) => metrics[metric.id]).map((run): SummaryNumber => [run, metric]),
  );
}

function formulaFor(formulas: PageFormula[], run: string, metric: string): PageFormula | undefined {
  return formulas.find((own) => own.run.id === run && own.metric.id === metric && own.scorecard === own.run);
}
