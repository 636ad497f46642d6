import type { Metric } from "../../formula/metric.ts";
import { runSlug } from "../../render/addresses.ts";
import { summaryRuns } from "../../render/score-tables.ts";
import { summaryOf } from "../../report/summary/summary.ts";
import { isChart } from "../../results/figure.ts";
import type { Live } from "../../results/live.ts";
import type { Report, Run, Scorecard, Section } from "../../results/report.ts";
import { definitionOf, leadingRun } from "../../results/report.ts";
import { layOut } from "../live/placement.ts";
import { words } from "./messages.ts";
import type { OutlineEntry } from "./outline.ts";

type Place = NonNullable<Section["place"]>;

const PLACES: Place[] = ["main", "failures", "metrics", "details", "method"];
const CLOSED_PLACES: Place[] = ["details", "method"];

/** A report's or a run's page below its summary, as data. */
export interface ReportPage {
  parts: { place: Place; title?: string; sections: PageSection[] }[];
  /** The id of the worked formula of a run's metric. Every number of the summary has one. */
  anchorOf(run: string, metric: string): string | undefined;
}

export interface PageSection {
  /** Without what its live panels show. */
  section: Section;
  /** Absent for the report's own sections. */
  run?: Run;
  isClosed: boolean;
  formulas: PageFormula[];
  /** The same formulas for the summary's other runs. They are folded away under the section's own. */
  ofOtherRuns: PageFormula[];
  beside?: Live;
  below: Live[];
  /** The table that fills a section which the page adds. */
  table?: "classes" | "all-metrics" | "readings" | "provenance";
}

export interface PageFormula {
  run: Run;
  metric: Metric;
  scorecard?: Scorecard;
  /** The run or class, where the page does not make it plain. */
  subject: string;
  allForms?: boolean;
  isRepeat: boolean;
  anchor?: string;
}

/** The page of the candidate, which is the report's own, or of another run. */
export function reportPage(report: Report, run = leadingRun(report)): ReportPage {
  const isReport = run === leadingRun(report);
  const sections = [
    ...(isReport ? report.sections.map((section) => laidOut(report, section)) : []),
    ...run.sections.map((section) => laidOut(report, section, run)),
  ];
  // A task that names no main picture leads with its first chart.
  const main = sections.some(({ section }) => section.place === "main")
    ? undefined
    : [...sections.filter((own) => own.run), ...sections].find(({ section }) => section.figures.some(isChart));
  const placeOf = (own: PageSection): Place => (own === main ? "main" : (own.section.place ?? "metrics"));

  if (run.classes.length) sections.unshift({ ...tableSection("classes", words.sections.classes, "failures"), run });
  const numbers = isReport ? summaryNumbers(report) : [];
  const unplaced = placeUnderCandidate(numbers, sections, run);
  if (isReport) sections.push(...closingSections(report, unplaced));
  const parts = PLACES.map((place) => ({
    place,
    title: place === "main" ? undefined : words.parts[place],
    sections: sections
      .filter((own) => placeOf(own) === place)
      .map((own) => ({ ...own, isClosed: CLOSED_PLACES.includes(place) })),
  })).filter((part) => part.sections.length);

  const formulas = parts.flatMap((part) => part.sections).flatMap((own) => [...own.formulas, ...own.ofOtherRuns]);
  for (const [own, metric] of numbers) {
    const formula = formulaFor(formulas, own.id, metric.id) as PageFormula;
    formula.anchor = own === run ? `formula-${metric.id}` : `formula-${metric.id}-${runSlug(report, own)}`;
  }
  return { parts, anchorOf: (id, metric) => formulaFor(formulas, id, metric)?.anchor };
}

/** The page's table of contents. `afterMain` are the entries of what stands after the main picture. */
export function outlineOf({ parts }: ReportPage, afterMain: OutlineEntry[] = []): OutlineEntry[] {
  const entriesOf = ({ title, sections }: ReportPage["parts"][number]): OutlineEntry[] =>
    sections.map(({ section }, index) => ({ id: section.id, text: section.title, part: index ? undefined : title }));
  const [main, rest] = [true, false].map((isMain) => parts.filter(({ place }) => (place === "main") === isMain));
  return [...main.flatMap(entriesOf), ...afterMain, ...rest.flatMap(entriesOf)];
}

function laidOut(report: Report, whole: Section, run?: Run): PageSection {
  const { section, beside, below } = layOut(whole, report.task, run?.live);
  const formulas = section.formulas.map((reference, index): PageFormula => {
    const own = run ?? (report.runs.find(({ id }) => id === reference.run) as Run);
    return {
      run: own,
      metric: definitionOf(report, reference.metric) as Metric,
      scorecard: reference.class === undefined ? own : own.classes.find(({ label }) => label === reference.class),
      subject: [run || report.runs.length === 1 ? undefined : own.id, reference.class]
        .filter((part) => part !== undefined)
        .join(", "),
      allForms: reference.allForms,
      isRepeat: section.formulas[index - 1]?.metric === reference.metric,
    };
  });
  return { section, run, isClosed: false, formulas, ofOtherRuns: [], beside, below };
}

function tableSection(id: NonNullable<PageSection["table"]>, title: string, place: Place): PageSection {
  const section = { id, title, place, text: [], formulas: [], figures: [] };
  return { section, isClosed: false, formulas: [], ofOtherRuns: [], below: [], table: id };
}

/**
 * Where a section works out one of the summary's metrics for the candidate, it does so for the other runs too.
 * Gives the numbers that still have no formula.
 */
function placeUnderCandidate(numbers: [Run, Metric][], sections: PageSection[], candidate: Run): [Run, Metric][] {
  const shown = sections.flatMap(({ formulas }) => formulas);
  const unplaced: [Run, Metric][] = [];
  for (const [run, metric] of numbers) {
    if (formulaFor(shown, run.id, metric.id)) continue;
    const home = sections.find(({ formulas }) => formulaFor(formulas, candidate.id, metric.id));
    if (home) home.ofOtherRuns.push({ run, metric, scorecard: run, subject: run.id, isRepeat: true });
    else unplaced.push([run, metric]);
  }
  return unplaced;
}

/** The formulas of the summary's numbers that no section has, and then the record of all numbers and inputs. */
function closingSections(report: Report, unplaced: [Run, Metric][]): PageSection[] {
  const formulas = unplaced.map(([run, metric]) => ({ run: run.id, metric: metric.id }));
  const title = words.sections.summaryFormulas;
  const section: Section = { id: "summary-formulas", title, place: "details", text: [], formulas, figures: [] };
  return [
    ...(formulas.length ? [laidOut(report, section)] : []),
    tableSection("all-metrics", words.sections.allMetrics, "details"),
    tableSection("readings", words.sections.readings, "method"),
    ...(report.provenance ? [tableSection("provenance", words.sections.provenance, "method")] : []),
  ];
}

/** A stored run has values without the terms that would fill a formula in. */
function summaryNumbers(report: Report): [Run, Metric][] {
  const runs = summaryRuns(report).filter(({ terms }) => Object.keys(terms).length);
  return summaryOf(report).metrics.flatMap((metric) =>
    runs.filter(({ metrics }) => metrics[metric.id]).map((run): [Run, Metric] => [run, metric]),
  );
}

function formulaFor(formulas: PageFormula[], run: string, metric: string): PageFormula | undefined {
  return formulas.find((own) => own.run.id === run && own.metric.id === metric && own.scorecard === own.run);
}
