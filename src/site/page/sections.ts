import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { isChart } from "../../results/figure.ts";
import type { Live } from "../../results/live.ts";
import type { Place, Report, Run, Scorecard, Section } from "../../results/report.ts";
import { definitionOf, leadingRun } from "../../results/report.ts";
import { layOut } from "../live/placement.ts";

export interface PageSection {
  /** Without what its live panels show. */
  section: Section;
  /** Absent for the report's own sections. */
  run?: Run;
  /** The part that its task and data put it in. A template may show it anywhere. */
  place: Place;
  isClosed?: boolean;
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

/** What a run's page can show. The candidate's has the report's own sections too. */
export function sectionsOf(report: Report, run: Run, locale: Locale): PageSection[] {
  const ofReport = run === leadingRun(report) ? report.sections.map((section) => laidOut(report, locale, section)) : [];
  const ofRun = run.sections.map((section) => laidOut(report, locale, section, run));
  const sections = [...ofReport, ...ofRun];
  // A task that names no main picture leads with its first chart.
  const firstChart = [...ofRun, ...ofReport].find(({ section }) => section.figures.some(isChart));
  if (firstChart && !sections.some(({ place }) => place === "main")) firstChart.place = "main";
  const classes = run.classes.length
    ? [{ ...tableSection("classes", locale.page.sections.classes, "failures"), run }]
    : [];
  return [...classes, ...sections];
}

/** The formulas of the summary's numbers that no section has, and then the record of all numbers and inputs. */
export function closingSections(report: Report, unplaced: [Run, Metric][], locale: Locale): PageSection[] {
  const words = locale.page;
  const formulas = unplaced.map(([run, metric]) => ({ run: run.id, metric: metric.id }));
  const title = words.sections.summaryFormulas;
  const section: Section = { id: "summary-formulas", title, place: "details", text: [], formulas, figures: [] };
  return [
    ...(formulas.length ? [laidOut(report, locale, section)] : []),
    tableSection("all-metrics", words.sections.allMetrics, "details"),
    ...(report.advice ? [laidOut(report, locale, adviceSection(report.advice, locale))] : []),
    tableSection("readings", words.sections.readings, "method"),
    ...(report.provenance ? [tableSection("provenance", locale.scores.provenance.title, "method")] : []),
  ];
}

function adviceSection(text: string[], { summary }: Locale): Section {
  return { id: "advice", title: summary.advice.title, place: "method", text, formulas: [], figures: [] };
}

function laidOut(report: Report, locale: Locale, whole: Section, run?: Run): PageSection {
  const { section, beside, below } = layOut(whole, report.task, locale, run?.live);
  const formulas = section.formulas.map((reference, index): PageFormula => {
    const own = run ?? (report.runs.find(({ id }) => id === reference.run) as Run);
    return {
      run: own,
      metric: definitionOf(report, reference.metric) as Metric,
      scorecard:
        reference.class === undefined
          ? (reference.part ?? own)
          : own.classes.find(({ label }) => label === reference.class),
      subject: locale.grammar.series(
        [run || report.runs.length === 1 ? undefined : own.id, reference.class ?? reference.part?.name].filter(
          (part) => part !== undefined,
        ),
      ),
      allForms: reference.allForms,
      isRepeat: section.formulas[index - 1]?.metric === reference.metric,
    };
  });
  return { section, run, place: section.place ?? "metrics", formulas, ofOtherRuns: [], beside, below };
}

function tableSection(id: NonNullable<PageSection["table"]>, title: string, place: Place): PageSection {
  const section = { id, title, text: [], formulas: [], figures: [] };
  return { section, place, formulas: [], ofOtherRuns: [], below: [], table: id };
}
