// The answer as dots and lines. It reads only what every report has, so it serves any task.
import { differenceFormat, type Format, formatChosen, supportedDigits } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import { hasValidTest, isLostToCorrection, shownVerdict } from "../../results/method-names.ts";
import type { Comparison, Measurement, Report, Verdict } from "../../results/report.ts";
import { bestRun, comparesArms, definitionOf, isVoid, leadingRun } from "../../results/report.ts";
import { digitsOfChange } from "../decision/changes.ts";

const MOST_PANELS = 3;
const MOST_ROWS = 4;
export const ZERO = "0";

/** Estimates on one axis. */
export interface Panel {
  title: string;
  better: Metric["better"];
  rows: Row[];
  /** What the estimates are held against: no change, or the dummy baseline. */
  reference?: Mark;
  /** The strictest gate. Beyond it, on the worse side, the gate fails. */
  limit?: Mark;
}

export interface Row {
  /** Where the panel has several runs. */
  run?: string;
  value: number;
  interval: [number, number];
  /** The value in words, and that with its interval. */
  text: string;
  description: string;
  tone?: Verdict;
  /** Its interval excludes 0, and only the correction for many tests keeps it from being significant. */
  isLost?: boolean;
}

export interface Mark {
  at: number;
  label: string;
}

/** Nothing where there is no interval to draw, or where a picture would read as a verdict that the report withholds. */
export function pictureOf(report: Report, locale: Locale): { panels: Panel[]; key: string } | undefined {
  const metric = definitionOf(report, report.primary);
  if (!metric || isVoid(report)) return undefined;
  const words = locale.summary.picture;
  const gated = report.gates.flatMap((gate) => (gate.margin === undefined ? [] : gate.metric));
  const ofGates = [...new Set(gated)]
    .filter((id) => id !== metric.id || report.lead)
    .map((id) => changePanel(report, definitionOf(report, id) as Metric, [report.candidate], locale));
  const first =
    report.runs.length === 1
      ? valuePanel(report, metric, locale)
      : report.lead
        ? leadersPanel(report, metric, locale)
        : changePanel(report, metric, comparesArms(report) ? armsOf(report) : [report.candidate], locale);
  const panels = [first, ...ofGates].filter(({ rows }) => rows.length).slice(0, MOST_PANELS);
  const [shown, total] = [MOST_ROWS, first.rows.length];
  first.rows = first.rows.slice(0, shown);
  const hasLost = panels.some(({ rows }) => rows.some(({ isLost }) => isLost));
  const key = paragraph(words.key, hasLost && words.corrected, total > shown && words.someRuns({ shown, total }));
  return panels.length ? { panels, key } : undefined;
}

/** The best first. */
function armsOf({ leaderboard, runs }: Report): string[] {
  return leaderboard?.map(({ run }) => run) ?? runs.map(({ id }) => id);
}

function valuePanel(report: Report, { id, name, format, better }: Metric, locale: Locale): Panel {
  const words = locale.summary.picture;
  const { metrics, trivial } = leadingRun(report);
  const { value = null, interval } = metrics[id] ?? {};
  const dummy = trivial?.metrics[id]?.value;
  const { plain } = supportedDigits(interval, [value ?? 0, dummy ?? value ?? 0]);
  const bounds = report.gates.flatMap((gate) => (gate.metric === id ? (gate.bound ?? []) : []));
  const bound = (better === "lower" ? Math.min : Math.max)(...bounds);
  return {
    title: name,
    better,
    rows: rowOf({ value, interval }, format, plain, locale),
    // A far dummy would shrink the distance to the gate to nothing.
    reference:
      dummy == null || bounds.length ? undefined : { at: dummy, label: words.dummy({ value: plain(dummy, format) }) },
    limit: bounds.length ? { at: bound, label: words.bound({ value: formatChosen(bound, format) }) } : undefined,
  };
}

/** These runs against the baseline. An experiment's lift is drawn, unless a margin in the metric's own units has to be. */
function changePanel(report: Report, metric: Metric, runs: string[], locale: Locale): Panel {
  const words = locale.summary.picture;
  const { id, name, better } = metric;
  const comparisons = runs.flatMap((run) =>
    report.comparisons.filter((own) => own.run === run && own.metric === id && hasValidTest(own)),
  );
  const margins = report.gates.flatMap((gate) => (gate.metric === id ? (gate.margin ?? []) : []));
  const isLift = comparesArms(report) && !margins.length && comparisons.every(({ lift }) => lift?.interval);
  const format = isLift ? "percent" : differenceFormat(metric.format);
  const at = (better === "lower" ? 1 : -1) * Math.min(...margins);
  const margin = (at > 0 ? "+" : "") + formatChosen(Number(at.toPrecision(3)), format);
  // Under a panel that is against the best run, the baseline has to be named.
  const title = words[isLift ? "lift" : report.lead ? "changeAgainst" : "change"];
  return {
    title: title({ metric: locale.grammar.inSentence(name), baseline: report.baseline }),
    better,
    rows: comparisons.flatMap((own) =>
      changeRow((isLift && own.lift) || own.difference, format, locale).map((row) => ({
        ...row,
        run: report.runs.length > 2 ? own.run : undefined,
        tone: shownVerdict(own),
        isLost: isLostToCorrection({ ...own, ...own.secondary }),
      })),
    ),
    reference: { at: 0, label: ZERO },
    limit: margins.length ? { at, label: words.margin({ value: margin }) } : undefined,
  };
}

/** Each other run against the best, as they were tested. Their own intervals may overlap where that test tells them apart. */
function leadersPanel(report: Report, { name, format, better }: Metric, locale: Locale): Panel {
  const best = bestRun(report) as string;
  const { leaderboard = [], pairs = [] } = report;
  const withBest = pairs.filter(({ run, baseline }) => run === best || baseline === best);
  return {
    title: locale.summary.picture.fromBest({ metric: name, run: best }),
    better,
    rows: leaderboard.slice(1).flatMap(({ run, tiedWithBest }) => {
      const pair = withBest.find((own) => own.run === run || own.baseline === run);
      if (!pair) return [];
      const [tone, isLost] = [tiedWithBest ? "unclear" : "worse", isLostToCorrection(pair)] as const;
      const rows = changeRow(differenceOf(run, pair), differenceFormat(format), locale);
      return rows.map((row) => ({ ...row, run, tone, isLost }));
    }),
    reference: { at: 0, label: ZERO },
  };
}

/** This run less the other one of its pair. */
function differenceOf(run: string, { run: first, difference }: Comparison): Measurement {
  const { value, interval } = difference;
  if (run === first || value === null) return difference;
  return { value: 0 - value, interval: interval && [0 - interval[1], 0 - interval[0]] };
}

function changeRow(difference: Measurement, format: Format, locale: Locale): Row[] {
  return rowOf(difference, format, digitsOfChange({ difference }).signed, locale);
}

function rowOf(
  { value, interval }: Measurement,
  format: Format,
  write: (value: number, format: Format) => string,
  { summary, grammar }: Locale,
): Row[] {
  if (value === null || !interval?.every(Number.isFinite)) return [];
  const text = write(value, format);
  const description = summary.picture.described({ value: text, interval: grammar.interval(interval, format, write) });
  return [{ value, interval, text, description }];
}
