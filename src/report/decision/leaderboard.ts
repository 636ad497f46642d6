import { supportedDigits } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Settings } from "../../core/settings.ts";
import { comparedMeasurement } from "../../evaluate/true-classes.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { IntervalsFigure, TableFigure } from "../../results/figure.ts";
import type { Measurement, Report, Run, Section, Standing } from "../../results/report.ts";
import { bestRun, comparesArms, isVoid, voidingWarning } from "../../results/report.ts";

/** With more runs, those that a run beats are given by their ranks. */
const MOST_NAMED = 5;
/** With more runs, the table is too long to stand beside the chart, and gets a closed section of its own. */
const MOST_IN_OPEN_TABLE = 12;

function runsInOrder({ runs, leaderboard = [] }: Report, metric: Metric): (Standing & { measurement?: Measurement })[] {
  return leaderboard.map((standing) => ({
    ...standing,
    measurement: comparedMeasurement(runs.find((run) => run.id === standing.run) as Run, metric),
  }));
}

/** A stored baseline and an experiment's control are there to be compared with, whoever is best. */
export function leadOf(
  report: Report,
  { baseline, candidate }: Pick<Settings, "baseline" | "candidate">,
): Report["lead"] {
  const isComparison = candidate !== undefined || comparesArms(report) || report.runs.some(({ stored }) => stored);
  if (isComparison || bestRun(report) === undefined) return undefined;
  if (!report.gates.length && baseline === undefined) return "leaderboard";
  return voidingWarning(report, report.candidate) ? undefined : "best";
}

export function leaderboardVerdict(report: Report, metric: Metric, locale: Locale): string[] {
  const { decision: words, grammar } = locale;
  const [best, ...others] = runsInOrder(report, metric);
  if (!best) return [];
  if (best.rank === null) return [report.joint ? locale.preference.unranked.verdict : words.leaderboard.noneRanked];
  const ranked = others.filter(({ rank }) => rank !== null);
  const tied = ranked.filter(({ tiedWithBest }) => tiedWithBest).map(({ run }) => run);
  const unranked = others.filter(({ rank }) => rank === null).map(({ run }) => run);
  const value = supportedDigits(best.measurement?.interval).plain(best.measurement?.value as number, metric.format);
  const values = { best: best.run, metric: grammar.inSentence(metric.name), runs: ranked.length + 1, tied, value };
  const winner = tied.length > MOST_NAMED ? "manyTied" : tied.length ? "tiedWinner" : "clearWinner";
  return [
    paragraph(
      words.leaderboard[winner]({ ...values, count: tied.length }),
      unranked.length && words.leaderboard.unranked({ runs: unranked, count: unranked.length }),
    ),
  ];
}

export function leaderboardSection(report: Report, metric: Metric, locale: Locale): Section[] {
  const rows = runsInOrder(report, metric);
  const ranked = rows.filter(({ rank }) => rank !== null).length;
  if (!ranked || isVoid(report)) return [];
  const own = locale.decision.leaderboard;
  const chart: IntervalsFigure = {
    kind: "intervals",
    id: "leaderboard",
    title: own.chart({ metric: metric.name }),
    description: own.description,
    axis: { title: metric.name, format: metric.format },
    rows: rows.slice(0, ranked).map(({ run, measurement, tiedWithBest }) => ({
      label: run,
      value: measurement?.value ?? null,
      interval: measurement?.interval,
      tone: tiedWithBest ? "better" : "unclear",
    })),
  };

  const table: TableFigure = {
    kind: "table",
    id: "standings",
    title: own.table,
    description: own.tableDescription,
    columns: [
      { title: own.rank, format: "count" },
      { title: locale.decision.tests.run },
      { title: metric.name, format: metric.format },
      { title: own.standing },
      { title: own.beats },
    ],
    rows: rows.map((row) => [
      row.rank,
      row.run,
      row.measurement?.value ?? null,
      standingOf(row, locale),
      beatenBy(row, rows, locale),
    ]),
  };
  const text = [own.method({ pairs: (ranked * (ranked - 1)) / 2 })];
  if (report.runs.some((run) => comparedMeasurement(run, metric) !== run.metrics[metric.id]))
    text.push(own.overTrueClasses);
  const section: Section = {
    id: "leaderboard",
    title: own.title,
    place: "main",
    text,
    formulas: [],
    figures: [chart, table],
  };
  if (rows.length <= MOST_IN_OPEN_TABLE) return [section];
  return [
    { ...section, figures: [chart] },
    { id: "standings", title: own.table, place: "details", text: [], formulas: [], figures: [table] },
  ];
}

/** How a run stands against the best, in a word. */
export function standingOf({ rank, tiedWithBest }: Standing, locale: Locale): string {
  const own = locale.decision.leaderboard;
  if (tiedWithBest) return rank === 1 ? own.isBest : own.isTied;
  return rank === null ? own.isUnranked : own.isWorse;
}

function beatenBy({ beats }: Standing, all: Standing[], locale: Locale): string | null {
  if (!beats.length) return null;
  if (all.length <= MOST_NAMED) return locale.grammar.series(beats);
  const spans: number[][] = [];
  for (const [position, { run, rank }] of all.entries()) {
    if (rank === null || !beats.includes(run)) continue;
    if (beats.includes(all[position - 1].run)) spans[spans.length - 1][1] = rank;
    else spans.push([rank, rank]);
  }
  return locale.decision.leaderboard.beatsRanks({
    count: beats.length,
    ranks: locale.grammar.series(
      spans.map(([lowest, highest]) => (lowest === highest ? lowest : locale.engine.range({ lowest, highest }))),
    ),
  });
}
