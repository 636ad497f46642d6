import { differenceFormat, formatP, formatSigned } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { IntervalsFigure, TableFigure } from "../../results/figure.ts";
import { hasValidTest, shownVerdict, verdictName } from "../../results/method-names.ts";
import type { Comparison, Report, Section } from "../../results/report.ts";
import { headlineMetrics } from "../../results/report.ts";
import { storedTestNote } from "../history/stored-runs.ts";
import { differenceWorkings } from "./test-workings.ts";

/** With more runs, those other than the candidate are shown on the primary metric only. */
const MOST_DETAILED_RUNS = 3;

const PAIRED = { id: "pairedById", position: "pairedByPosition", joint: "joint" } as const;

interface Row {
  comparison: Comparison;
  metric: Metric;
}

export function comparisonSections(report: Report, results: Results, locale: Locale): Section[] {
  const { candidate, primary, correctedOver = report.runs.length - 1 } = results;
  const metrics = [primary.metric, ...headlineMetrics(report).filter(({ id }) => id !== report.primary)];
  const isDetailed = (run: string): boolean => run === report.candidate || report.runs.length <= MOST_DETAILED_RUNS;
  const rows = report.runs.flatMap(({ id }) =>
    (isDetailed(id) ? metrics : [primary.metric]).flatMap((metric) =>
      report.comparisons
        .filter((own) => own.run === id && own.metric === metric.id && hasValidTest(own))
        .map((comparison) => ({ comparison, metric })),
    ),
  );
  const ofCandidate = rows.filter(({ comparison }) => comparison.run === report.candidate);
  const [lead] = ofCandidate;
  if (!lead || !candidate.contrast) return [];
  const { pairing } = candidate.contrast;
  const by = pairing?.partners ? pairing.by : "id";
  return [
    {
      id: "comparison",
      title: locale.decision.comparison.title,
      text: [methodOf(report, lead.comparison, by, correctedOver, locale)],
      formulas: [],
      workings: differenceWorkings(lead.comparison, candidate.contrast, lead.metric, locale),
      figures: [differencesFigure(report, ofCandidate, lead.metric, locale)],
    },
    {
      id: "tests",
      title: locale.decision.tests.title,
      place: "method",
      text: [],
      formulas: [],
      figures: [testsTable(report, rows, locale)],
    },
  ];
}

function methodOf(
  report: Report,
  comparison: Comparison,
  by: keyof typeof PAIRED,
  tests: number,
  locale: Locale,
): string {
  const { unit } = report;
  const { paired, test, run, baseline, fixed = 0, broken = 0 } = comparison;
  const own = locale.decision.comparison;
  return paragraph(
    paired
      ? own[PAIRED[by]]({ units: unit.many })
      : (storedTestNote(report, comparison, "method", locale)[0] ?? own.unpaired({ unit: unit.one })),
    test === "mcnemar" &&
      own.fixed({
        run,
        baseline,
        fixed: locale.grammar.count(fixed, unit),
        broken: locale.grammar.count(broken, unit),
      }),
    test === "corrected-t" && own.folds,
    tests > 1 ? own.levelAmongRuns({ runs: tests }) : own.level,
  );
}

function differencesFigure(report: Report, rows: Row[], lead: Metric, locale: Locale): IntervalsFigure {
  const { decision: words, grammar } = locale;
  // Only values from 0 to 1 can share an axis.
  const shown = rows.filter(
    ({ metric }) => metric === lead || [metric, lead].every(({ range }) => range.join() === "0,1"),
  );
  const format = differenceFormat(lead.format);
  const title =
    shown.length > 1 ? words.differences.axis : words.differences.axisOf({ metric: grammar.inSentence(lead.name) });
  return {
    kind: "intervals",
    id: "differences",
    description: words.differences.description,
    guide: 0,
    isSigned: true,
    title: words.differences.title({ baseline: report.baseline }),
    axis: { title: format === "points" ? words.differences.inPoints({ title }) : title, format },
    rows: shown.map(({ comparison, metric }) => ({
      label: metric.name,
      value: comparison.difference.value,
      interval: comparison.difference.interval,
      tone: shownVerdict(comparison),
      format: differenceFormat(metric.format),
    })),
  };
}

function testsTable(report: Report, rows: Row[], locale: Locale): TableFigure {
  const own = locale.decision.tests;
  const isMany = report.runs.length > 2;
  const numeric = (title: string): TableFigure["columns"][number] => ({ title, format: "quantity" });
  return {
    kind: "table",
    id: "tests",
    title: own.table({ baseline: report.baseline }),
    description: own.description,
    columns: [
      ...(isMany ? [{ title: own.run }] : []),
      { title: own.metric },
      ...[own.difference, own.interval].map(numeric),
      { title: own.test },
      ...["p", own.adjusted].map(numeric),
      { title: own.verdict },
    ],
    rows: rows.map(({ comparison, metric }) => {
      const { run, difference, test, pValue, pAdjusted, secondary } = comparison;
      const format = differenceFormat(metric.format);
      return [
        ...(isMany ? [run] : []),
        metric.name,
        formatSigned(difference.value as number, format),
        difference.interval ? locale.grammar.interval(difference.interval, format, formatSigned) : null,
        locale.statistics.tests[test],
        ...[pValue, secondary?.pAdjusted ?? pAdjusted].map((p) => (p === null ? null : formatP(p))),
        verdictName(comparison, locale),
      ];
    }),
  };
}
