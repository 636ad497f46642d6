import type { Metric } from "../formula/metric.ts";
import type { Locale } from "../locales/locale.ts";
import { standingOf } from "../report/decision/leaderboard.ts";
import {
  baselineRun,
  bestRun,
  type Comparison,
  isVoid,
  leadingRun,
  type Measurement,
  primaryMetric,
  type Report,
  type Run,
} from "../results/report.ts";
import { formatWithInterval } from "./measurement.ts";

/** The metrics that any of these has, in the report's order, or those of `ids` in theirs. */
export function metricsOf(
  report: Report,
  holders: { metrics: Record<string, Measurement> }[],
  ids?: string[],
): Metric[] {
  const present = report.definitions.filter(({ id }) => holders.some(({ metrics }) => Object.hasOwn(metrics, id)));
  if (ids) return ids.flatMap((id) => present.filter((metric) => metric.id === id));
  // pass@1 is another name of the score. It says something only beside pass@5, or to one who asked for it.
  const asked = [report.primary, ...report.gates.map(({ metric }) => metric)];
  return present.filter(
    ({ id, sameAs, page }) =>
      !sameAs || asked.includes(id) || present.some((other) => other.page === page && !other.sameAs),
  );
}

/** More runs than this do not fit side by side in a summary. */
const MOST_SUMMARY_RUNS = 4;

/** All the runs if they are few. Or else the baseline, the candidate and the best, or on a plain leaderboard its top. */
export function summaryRuns(report: Report): Run[] {
  if (report.runs.length <= MOST_SUMMARY_RUNS) return report.runs;
  const top = report.leaderboard?.slice(0, MOST_SUMMARY_RUNS - 1).filter(({ rank }) => rank !== null) ?? [];
  const ids =
    report.lead === "leaderboard"
      ? top.map(({ run }) => run)
      : [baselineRun(report).id, leadingRun(report).id, bestRun(report)];
  return [...new Set(ids)].flatMap((id) => report.runs.filter((run) => run.id === id));
}

/** The columns of a table of scores: each run, then the candidate's dummy baseline. */
export function scoreColumns(
  report: Report,
  runs = report.runs,
): { title: string; metrics: Record<string, Measurement>; isDummy: boolean }[] {
  const { trivial } = leadingRun(report);
  return [
    ...runs.map(({ id, metrics }) => ({ title: id, metrics, isDummy: false })),
    ...(trivial ? [{ title: trivial.name, metrics: trivial.metrics, isDummy: true }] : []),
  ];
}

export function comparisonOf(report: Report, run: string, metric: Metric): Comparison | undefined {
  return report.comparisons.find((comparison) => comparison.run === run && comparison.metric === metric.id);
}

/** The leaderboard as a table of text, with a header. Past the first `most` it has only the baseline and the candidate. */
export function leaderboardRows(report: Report, locale: Locale, most = Number.POSITIVE_INFINITY): string[][] {
  const { leaderboard = [], baseline, candidate, runs } = report;
  if (isVoid(report) || bestRun(report) === undefined) return [];
  const metric = primaryMetric(report);
  const rows = leaderboard
    .filter(({ run }, place) => place < most || run === baseline || run === candidate)
    .map((standing) => [
      String(standing.rank ?? "–"),
      standing.run,
      standingOf(standing, locale),
      formatWithInterval(runs.find(({ id }) => id === standing.run)?.metrics[metric.id], metric, locale),
    ]);
  const words = locale.scores.leaderboard;
  return rows.length ? [[words.rank, words.run, words.standing, metric.name], ...rows] : [];
}
