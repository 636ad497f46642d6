// The sections that a suite leads with: the table of runs by data sets, and the average beside the change on each.
import { paragraph } from "../../core/messages.ts";
import type { Locale } from "../../locales/locale.ts";
import type { IntervalsFigure } from "../../results/figure.ts";
import type { Report, Section, SuiteDataset, Working } from "../../results/report.ts";
import { baselineRun, definitionOf, leadingRun } from "../../results/report.ts";
import { AVERAGE, resultOn } from "../../results/suite.ts";
import { termWith } from "../../results/working.ts";

type SuiteReport = Report & { datasets: SuiteDataset[] };

export function suiteSections(report: SuiteReport, locale: Locale): Section[] {
  const { table, overall } = locale.suite;
  const run = leadingRun(report);
  const isAveraged = report.primary === AVERAGE;
  const figure = changesFigure(report, locale) ?? (isAveraged ? scoresFigure(report, locale) : undefined);
  const hasMarks = report.runs.some(({ datasets }) => datasets?.some(({ standing }) => standing));
  return [
    {
      id: "datasets",
      place: "main",
      title: table.section,
      text: [paragraph(table.description, hasMarks && table.marks)],
      formulas: [],
      figures: [],
    },
    {
      id: "overall",
      place: "main",
      title: isAveraged ? overall.average : overall.win_rate,
      text: [isAveraged ? overall.averageText({ units: report.unit.many }) : overall.winRateText],
      formulas: run.stored ? [] : [{ metric: report.primary, run: run.id }],
      workings: isAveraged ? errorWorking(report, locale) : [],
      figures: figure ? [figure] : [],
    },
  ];
}

/** Not where a perfect score's error was taken from its interval, since the sum would not come out. */
function errorWorking(report: Report, { suite: say }: Locale): Working[] {
  const { datasets = [], metrics } = leadingRun(report);
  const errors = datasets.map(({ standardError }) => standardError ?? 0);
  if (!metrics[AVERAGE]?.interval || errors.includes(0)) return [];
  return [
    {
      id: "average-error",
      name: say.overall.error,
      meaning: say.overall.errorMeaning,
      symbol: "\\mathrm{SE}",
      formula: "sqrt(sum(error ^ 2)) / count",
      format: "quantity",
      terms: {
        error: termWith("\\mathrm{SE}_d", say.terms.error, errors),
        count: termWith("K", say.terms.datasets, errors.length, "count"),
      },
    },
  ];
}

/** Metrics on different scales share an axis as shares of the baseline's value, with gains to the right. */
function changesFigure(report: SuiteReport, { suite: { changes: say } }: Locale): IntervalsFigure | undefined {
  const isAveraged = report.primary === AVERAGE;
  const isInPoints = definitionOf(report, AVERAGE)?.format === "percent";
  const rows = report.datasets.flatMap(({ label, metric, change }) => {
    if (!change || change.withheld) return [];
    const before = Math.abs(resultOn(baselineRun(report), label)?.value ?? 0);
    const scale = isAveraged ? 1 : (metric.better === "lower" ? -1 : 1) / before;
    if (!Number.isFinite(scale)) return [];
    const { value, interval } = change.difference;
    const ends = interval?.map((end) => scale * end).sort((low, high) => low - high) as typeof interval;
    return { label, value: scale * (value as number), interval: ends, tone: change.verdict };
  });
  if (!rows.length) return undefined;
  return {
    kind: "intervals",
    id: "dataset-changes",
    title: say.title({ run: report.candidate, baseline: report.baseline }),
    description: say.description({ count: rows.length }),
    axis: isAveraged
      ? { title: isInPoints ? say.pointsAxis : say.axis, format: isInPoints ? "points" : "decimal" }
      : { title: say.relativeAxis, format: "percent" },
    rows: rows.sort((first, second) => second.value - first.value),
    guide: 0,
    isSigned: true,
  };
}

function scoresFigure(report: Report, { suite: { scores: say } }: Locale): IntervalsFigure | undefined {
  const { id, datasets = [], metrics } = leadingRun(report);
  const { value } = metrics[AVERAGE];
  if (value === null) return undefined;
  return {
    kind: "intervals",
    id: "dataset-scores",
    title: say.title({ run: id }),
    description: say.description,
    axis: { title: say.axis, format: definitionOf(report, AVERAGE)?.format ?? "decimal" },
    rows: datasets.map(({ label, value, interval }) => ({ label, value, interval })),
    guide: value,
  };
}
