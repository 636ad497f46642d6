import stringWidth from "string-width";
import { inputErrorsIn } from "../core/errors.ts";
import { formatNumber, formatP } from "../core/format.ts";
import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import type { Summary } from "../report/summary/summary.ts";
import { summaryOf, warningText } from "../report/summary/summary.ts";
import { hasValidTest, outcomeOf } from "../results/method-names.ts";
import { allWarnings, baselineRun, leadingRun, type Report, type Run } from "../results/report.ts";
import { listedSlices } from "../results/slices.ts";
import { isOfRows, isSuite } from "../results/suite.ts";
import { gapRows, groupRows, sliceRows, weakSpotRows } from "./breakdown-tables.ts";
import { subjectName } from "./facts.ts";
import { formatChange, formatValue, formatWithInterval } from "./measurement.ts";
import { periodRows } from "./period-table.ts";
import { leaderboardRows, metricsOf, scoreColumns, summaryRuns } from "./score-tables.ts";
import { datasetRows } from "./suite-table.ts";

const MOST_CLASS_ROWS = 50;
const MOST_RUN_COLUMNS = 6;
/** Every row is padded to the widest cell. */
const WIDEST_CELL = 120;

/** A report's numbers as plain-text tables. */
export function reportText(report: Report, locale: Locale): string {
  const words = locale.terminal;
  const leaderboard = leaderboardRows(report, locale);
  // The leaderboard has a line for each run, so the tables can leave some out.
  const runs = leaderboard.length && report.runs.length > MOST_RUN_COLUMNS ? summaryRuns(report) : report.runs;
  const columns = scoreColumns(report, runs);
  const datasets = datasetRows(report, runs, locale, ({ id }) => id);
  const metrics = metricsOf(report, runs);
  const pooled = metrics.map(({ id }) => id).filter((id) => isSuite(report) && isOfRows(report, id));
  const reasons = runs.flatMap((run) =>
    metrics.flatMap(({ id }) => {
      const reason = run.metrics[id]?.reason;
      return reason ? [words.undefined({ metric: id, run: run.id, reason })] : [];
    }),
  );
  // A suite's warnings name the runs that lack a data set.
  const sizes = new Set(
    (isSuite(report) ? [leadingRun(report)] : report.runs).map((run) => locale.grammar.count(run.count, report.unit)),
  );
  const summary = summaryOf(report, locale);
  const headline = summary.metrics.filter((metric) => metrics.includes(metric));
  const others = metrics.filter((metric) => !headline.includes(metric));
  const scoreLines = (heading: string, shown: Metric[]): string[] => {
    const rows = shown.map((metric) => {
      // A count is a fact about this data.
      const write = metric.format === "count" ? formatValue : formatWithInterval;
      return [metric.id, ...columns.map((column) => write(column.metrics[metric.id], metric, locale))];
    });
    return rows.length ? aligned([[heading, ...columns.map(({ title }) => title)], ...rows]) : [];
  };
  const blocks = [
    [
      report.title,
      [...report.facts.map(({ name, value }) => locale.grammar.labelled(name, value)), ...sizes].join(" · "),
    ],
    ...summaryBlocks(summary, locale),
    leaderboard.length ? aligned(leaderboard) : [],
    datasets.length ? aligned(datasets) : [],
    scoreLines(words.headings.metric, headline),
    comparisonLines(report, runs, summary.metrics, locale),
    scoreLines(words.headings.otherMetrics, others),
    pooled.length ? [locale.suite.pooledNote({ ids: pooled, count: pooled.length, units: report.unit.many })] : [],
    reasons,
    runs.length < report.runs.length ? [words.someRuns({ shown: runs.length, total: report.runs.length })] : [],
    ...runs.flatMap((run) => [
      classLines(report, run, locale),
      periodLines(report, run, locale),
      ...breakdownLines(report, run, locale),
    ]),
    (report.advice ?? []).map((text) => words.advice({ text })),
  ];
  return blocksText(blocks);
}

/** The summary alone, for `evalbook check`. */
export function gatesText(report: Report, locale: Locale): string {
  return blocksText([
    [report.title, ...(report.gates.length ? [] : [locale.terminal.noGates])],
    ...summaryBlocks(summaryOf(report, locale), locale),
  ]);
}

function blocksText(blocks: string[][]): string {
  return blocks
    .filter((lines) => lines.length)
    .map((lines) => `${lines.map(printable).join("\n")}\n`)
    .join("\n");
}

/** Ordinary warnings are left out, since they go to standard error. */
function summaryBlocks(
  { voiding, verdict, details, gates, findings, findingsAbout: run, next }: Summary,
  locale: Locale,
): string[][] {
  const words = locale.terminal;
  return [
    [...voiding.map((warning) => words.noResult({ warning })), verdict, ...details],
    (gates?.results ?? []).map(
      (own) => `${own.passed ? locale.scores.outcomes[outcomeOf(own)] : words.failed}  ${own.gate}  ${own.finding}`,
    ),
    [
      ...findings.map(({ text }, index) =>
        run === undefined
          ? words.finding({ number: index + 1, text })
          : words.findingFor({ number: index + 1, run, text }),
      ),
      ...(next ? [words.nextStep({ text: next })] : []),
    ],
  ];
}

function comparisonLines(report: Report, runs: Run[], metrics: Metric[], locale: Locale): string[] {
  if (!runs.includes(baselineRun(report))) return [];
  const rows = metrics.flatMap((metric) =>
    report.comparisons
      .filter((comparison) => comparison.metric === metric.id && runs.some(({ id }) => id === comparison.run))
      .map((comparison) => {
        // The one that the verdict beside it rests on.
        const { pAdjusted } = comparison.secondary ?? comparison;
        return [
          locale.scores.metricOfRun({ metric: metric.id, run: comparison.run }),
          formatChange(comparison, metric, locale),
          pAdjusted === null || !hasValidTest(comparison) ? "–" : formatP(pAdjusted),
        ];
      }),
  );
  const { against, difference, p } = locale.terminal.headings;
  return rows.length ? aligned([[against({ baseline: baselineRun(report).id }), difference, p], ...rows]) : [];
}

function periodLines(report: Report, run: Run, locale: Locale): string[] {
  const table = periodRows(report, run, ({ id }) => id, locale);
  return table ? [...alignedFor(report, run, table.rows, locale), table.note].filter(Boolean) : [];
}

/** Among several runs, the heading says whose table it is. */
function alignedFor(
  report: Report,
  run: Run,
  [[first, ...headings], ...rows]: string[][],
  { grammar }: Locale,
): string[] {
  return aligned([[report.runs.length > 1 ? grammar.aside(first, run.id) : first, ...headings], ...rows]);
}

function breakdownLines(report: Report, run: Run, locale: Locale): string[][] {
  const idOf = ({ id }: Metric): string => id;
  const slices = sliceRows(report, run, listedSlices(report, run, run.slices.length), 2, idOf, locale);
  const fairness = (run.fairness ?? []).flatMap((own) => [
    groupRows(report, own, MOST_CLASS_ROWS, locale),
    gapRows(own, idOf, locale),
  ]);
  const hasWorse = run.slices.some(({ worse }) => worse.length);
  return [slices, weakSpotRows(report, run, locale), ...fairness]
    .filter((rows) => rows.length > 1)
    .map((table) => {
      const lines = alignedFor(report, run, table, locale);
      return table === slices && hasWorse ? [...lines, locale.terminal.worseSlice] : lines;
    });
}

/** What was decided about the input, and what to be careful of. */
export function notesText(report: Report, locale: Locale): string {
  const { terminal: words, grammar } = locale;
  const readings = report.runs.flatMap((run) =>
    run.readings.map(
      ({ subject, source, why }) => `  ${grammar.labelled(subjectName(subject, locale), grammar.aside(source, why))}`,
    ),
  );
  const warnings = allWarnings(report).map((warning) => `  ${words.warning({ text: warningText(warning, locale) })}`);
  const published = report.publishedColumns?.length
    ? [`  ${words.published({ columns: grammar.series(report.publishedColumns.map((name) => grammar.quote(name))) })}`]
    : [];
  return `${[report.id, ...new Set(readings), ...published, ...warnings].map(printable).join("\n")}\n`;
}

function classLines(report: Report, run: Run, locale: Locale): string[] {
  const { headings, moreClasses } = locale.terminal;
  if (!run.classes.length) return [];
  const metrics = metricsOf(report, run.classes, report.classHeadline);
  const rows = run.classes
    .slice(0, MOST_CLASS_ROWS)
    .map((own) => [
      own.label,
      formatNumber(own.support, "count"),
      ...metrics.map((metric) => formatValue(own.metrics[metric.id], metric, locale)),
    ]);
  const rest = run.classes.length - rows.length;
  return [
    ...aligned([
      [
        report.runs.length > 1 ? locale.grammar.aside(headings.class, run.id) : headings.class,
        headings.support,
        ...metrics.map(({ id }) => id),
      ],
      ...rows,
    ]),
    ...(rest ? [moreClasses({ count: rest })] : []),
  ];
}

/** The first column to the left, the rest to the right. */
export function aligned(cells: string[][]): string[] {
  const rows = cells.map((row) =>
    row.map((cell) => (cell.length > WIDEST_CELL ? `${cell.slice(0, WIDEST_CELL)}…` : cell)),
  );
  const widths = rows[0].map((_, index) => Math.max(...rows.map((row) => stringWidth(printable(row[index])))));
  const padded = (cell: string, index: number): string => {
    const padding = " ".repeat(widths[index] - stringWidth(printable(cell)));
    return index ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}

/** Keeps a label from moving the cursor or colouring the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

/** The messages for bad input, or else the trace of a defect. */
export function faultText(error: unknown): string {
  const faults = inputErrorsIn(error).map(({ message }) => `error: ${message}`);
  const text =
    faults.join("\n") ||
    `evalbook failed through a defect of its own. Please report it with this trace:\n ${(error as Error).stack ?? error}`;
  return text.split("\n").map(printable).join("\n");
}
