// The comparisons of the arms with the control, and their charts and table.
import { differenceFormat, type Format, formatP, formatSigned } from "../../../core/format.ts";
import type { Metric } from "../../../formula/metric.ts";
import type { Locale } from "../../../locales/locale.ts";
import type { IntervalsFigure, TableFigure } from "../../../results/figure.ts";
import { shownVerdict } from "../../../results/method-names.ts";
import type { Comparison, Measurement, Report, Run } from "../../../results/report.ts";
import { bestChallenger, headlineMetrics } from "../../../results/report.ts";

type Words = Locale["experiment"];

/** A comparison with the control, and the metric that it is on. */
export interface Change {
  comparison: Comparison;
  metric: Metric;
}

/** The comparisons on the headline metrics, arm by arm. */
export function headlineChanges(report: Report): Change[] {
  return report.runs.flatMap(({ id }) =>
    headlineMetrics(report).flatMap((metric) =>
      report.comparisons
        .filter((own) => own.run === id && own.metric === metric.id)
        .map((comparison) => ({ comparison, metric })),
    ),
  );
}

/** The one that the page leads with and works out: the best arm's, on the primary metric. */
export function featuredChange(report: Report): Change | undefined {
  const arm = bestChallenger(report);
  return headlineChanges(report).find(
    ({ comparison }) => comparison.run === arm && comparison.metric === report.primary,
  );
}

export function armsIn({ runs }: Report, { run }: Comparison): [control: Run, arm: Run] {
  return [runs[0], runs.find(({ id }) => id === run) as Run];
}

function rowsOf({ comparisons }: Report, metric: Metric, change: "lift" | "difference"): IntervalsFigure["rows"] {
  return comparisons
    .filter((comparison) => comparison.metric === metric.id)
    .map((comparison) => ({
      label: comparison.run,
      tone: shownVerdict(comparison),
      value: comparison[change]?.value ?? null,
      interval: comparison[change]?.interval,
    }));
}

/** Nothing for a metric that has no lift, as when the control's value is 0. */
export function liftFigure(report: Report, metric: Metric, say: Words): IntervalsFigure[] {
  const figure: IntervalsFigure = {
    kind: "intervals",
    id: `lift-${metric.id}`,
    title: say.lift.chart({ metric: metric.name }),
    description: say.lift.description({ control: report.baseline }),
    axis: { title: say.lift.axis, format: "percent" },
    rows: rowsOf(report, metric, "lift"),
    guide: 0,
    isSigned: true,
  };
  return figure.rows.some(({ value }) => value !== null) ? [figure] : [];
}

export function differenceFigure(report: Report, metric: Metric, say: Words): IntervalsFigure {
  const format = differenceFormat(metric.format);
  return {
    kind: "intervals",
    id: "difference",
    title: say.test.chart({ metric: metric.name }),
    description: say.test.description({ control: report.baseline }),
    axis: { title: format === "points" ? say.test.points : say.changes.difference, format },
    rows: rowsOf(report, metric, "difference"),
    guide: 0,
    isSigned: true,
  };
}

export function changeTable(report: Report, { experiment, grammar }: Locale): TableFigure {
  const own = experiment.changes;
  const cells = (change: Measurement | undefined, format: Format): (string | null)[] => [
    change?.value == null ? null : formatSigned(change.value, format),
    change?.interval ? grammar.interval(change.interval, format, formatSigned) : null,
  ];
  return {
    kind: "table",
    id: "changes",
    title: own.table({ control: report.baseline }),
    description: own.description,
    columns: [
      { title: own.arm },
      { title: own.metric },
      // A format, even for cells that are written out already, lines them up as numbers.
      ...[own.difference, own.interval, own.lift, own.interval, own.p, own.adjusted].map((title) => ({
        title,
        format: "quantity" as const,
      })),
    ],
    rows: headlineChanges(report).map(
      ({ metric, comparison: { run, difference, lift, pValue, pAdjusted, secondary } }) => [
        run,
        metric.name,
        ...cells(difference, differenceFormat(metric.format)),
        ...cells(lift, "percent"),
        ...[pValue, secondary?.pAdjusted ?? pAdjusted].map((p) => (p === null ? null : formatP(p))),
      ],
    ),
  };
}
