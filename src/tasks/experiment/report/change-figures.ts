import type { Format } from "../../../core/format.ts";
import { differenceFormat, formatInterval, formatP, formatSigned } from "../../../core/format.ts";
import { inSentence } from "../../../core/wording.ts";
import type { Metric } from "../../../formula/metric.ts";
import { experiment as words } from "../../../locales/en/experiment.ts";
import type { IntervalsFigure, TableFigure } from "../../../results/figure.ts";
import { shownVerdict } from "../../../results/method-names.ts";
import type { Measurement, Report } from "../../../results/report.ts";
import { headlineChanges } from "./featured.ts";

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
export function liftFigure(report: Report, metric: Metric): IntervalsFigure[] {
  const figure: IntervalsFigure = {
    kind: "intervals",
    id: `lift-${metric.id}`,
    title: words.lift.chart({ metric: inSentence(metric.name) }),
    description: words.lift.description({ control: report.baseline }),
    axis: { title: words.lift.axis, format: "percent" },
    rows: rowsOf(report, metric, "lift"),
    guide: 0,
    isSigned: true,
  };
  return figure.rows.some(({ value }) => value !== null) ? [figure] : [];
}

export function differenceFigure(report: Report, metric: Metric): IntervalsFigure {
  const format = differenceFormat(metric.format);
  return {
    kind: "intervals",
    id: "difference",
    title: words.test.chart({ metric: inSentence(metric.name) }),
    description: words.test.description({ control: report.baseline }),
    axis: { title: format === "points" ? words.test.points : words.changes.difference, format },
    rows: rowsOf(report, metric, "difference"),
    guide: 0,
    isSigned: true,
  };
}

export function changeTable(report: Report): TableFigure {
  const own = words.changes;
  const cells = (change: Measurement | undefined, format: Format): (string | null)[] => [
    change?.value == null ? null : unbroken(formatSigned(change.value, format)),
    change?.interval ? unbroken(formatInterval(change.interval, format, formatSigned)) : null,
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
      ...[own.difference, own.interval, own.lift, own.interval, "p", own.adjusted].map((title) => ({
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
        ...[pValue, secondary?.pAdjusted ?? pAdjusted].map((p) => (p === null ? null : unbroken(formatP(p)))),
      ],
    ),
  };
}

function unbroken(text: string): string {
  return text.replaceAll(" ", "\u00a0");
}
