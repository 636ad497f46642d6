import { formatNumber } from "../../core/format.ts";
import { paragraph } from "../../core/messages.ts";
import type { Settings } from "../../core/settings.ts";
import type { Results } from "../../evaluate/evaluate.ts";
import type { Gate } from "../../evaluate/gate-syntax.ts";
import { parseGate } from "../../evaluate/gate-syntax.ts";
import type { Timeline } from "../../evaluate/history.ts";
import { timelineOf } from "../../evaluate/history.ts";
import { asStored } from "../../evaluate/stored-runs.ts";
import type { Metric } from "../../formula/metric.ts";
import { writtenFormula } from "../../formula/print.ts";
import type { Locale } from "../../locales/locale.ts";
import type { TableFigure, TrendFigure } from "../../results/figure.ts";
import type { Change, Finding, HistoryPoint, Report } from "../../results/report.ts";
import { baselineRun, definitionOf, voidingWarning } from "../../results/report.ts";
import type { HistoryEntry } from "../../results/stored.ts";
import { comparedInWords } from "../decision/changes.ts";

const MOST_TABLE_ROWS = 20;

/** Adds the history's points, its sections, and a finding if the last release is worse than the one before. */
export function addHistory(
  report: Report,
  { candidate }: Results,
  entries: HistoryEntry[],
  options: Settings,
  locale: Locale,
): void {
  const words = locale.history;
  const gates = (options.gates ?? []).map(parseGate);
  const metrics = historyMetrics(report, gates);
  const timeline = timelineOf(entries, asStored(candidate), metrics, options.unpaired);
  const { points, current } = timeline;
  const all = [...points, ...(current ? [{ ...current, label: words.history.now }] : [])];
  const changedAt = (change: Change): string[] =>
    all.filter(({ changed }) => changed === change).map(({ label }) => label);
  const [testSets, settings] = [changedAt("test set"), changedAt("settings")];
  const span = { count: points.length, first: points[0].date, last: points[points.length - 1].date };
  const text = [
    words.history[points.length > 1 ? "text" : "oneEntry"](span),
    current && words.history.current({ run: current.label }),
    testSets.length && words.history.testSetChanged({ labels: testSets }),
    settings.length && words.history.settingsChanged({ labels: settings }),
    ...metrics.flatMap((metric) =>
      redefinitionsOf(metric, all).map(({ place, before, after }) =>
        words.history[before === after ? "partChanged" : "formulaChanged"]({
          metric: locale.grammar.inSentence(metric.name),
          label: all[place].label,
          before,
          after,
        }),
      ),
    ),
  ];
  const figures = metrics.flatMap((metric) => trendOf(metric, all, gates, locale));
  report.history = points;
  report.date ??= span.last;
  report.sections.push(
    {
      id: "history",
      title: words.history.title,
      place: "main",
      text: [paragraph(...text)],
      formulas: [],
      figures,
    },
    {
      id: "history-entries",
      title: words.history.entries,
      place: "method",
      text: [],
      formulas: [],
      figures: [entriesTable(report, points, metrics[0], locale)],
    },
  );
  report.findings.push(...lastStepFinding(report, timeline, locale));
}

/** The primary metric, the other headline ones, and those with a gate. */
function historyMetrics(report: Pick<Report, "primary" | "headline" | "definitions">, gates: Gate[]): Metric[] {
  const gated = gates.filter(({ label }) => label === undefined).map(({ metric }) => metric);
  return [...new Set([report.primary, ...report.headline, ...gated])].flatMap((id) => definitionOf(report, id) ?? []);
}

/** The points at which a metric has another definition than at the one before. */
function redefinitionsOf(metric: Metric, all: HistoryPoint[]): { place: number; before: string; after: string }[] {
  const defined = all.flatMap(({ metrics, redefined }, place) => {
    const own = redefined?.[metric.id] ?? (metrics[metric.id] && metric);
    return own ? { place, formula: writtenFormula(own.formula), basis: own.basis, isPresent: own === metric } : [];
  });
  return defined.slice(1).flatMap(({ place, formula, basis, isPresent }, index) => {
    const before = defined[index];
    const isSame = formula === before.formula && basis === before.basis && isPresent === before.isPresent;
    return isSame ? [] : { place, before: before.formula, after: formula };
  });
}

function trendOf(metric: Metric, all: HistoryPoint[], gates: Gate[], locale: Locale): TrendFigure[] {
  const { id, name, format } = metric;
  const points = all.flatMap(({ metrics, redefined }, place) => {
    const { value, interval = [] } = metrics[id] ?? redefined?.[id] ?? {};
    return value == null ? [] : [[place, value, ...interval]];
  });
  if (!points.length) return [];
  const redefinedAt = redefinitionsOf(metric, all).map(({ place }) => place);
  const breaks = all.flatMap(({ changed }, place) => (changed || redefinedAt.includes(place) ? place : []));
  const bounds = gates.flatMap((gate) =>
    gate.kind === "bound" && gate.metric === id && gate.label === undefined && !gate.inEvery ? gate.bound : [],
  );
  const labels = all.map(({ label }) => label);
  const caption = [
    describeTrend(metric, points, labels, breaks, locale),
    bounds.length && locale.history.history.bound({ count: bounds.length }),
  ];
  return [
    {
      kind: "trend",
      id: `history-${id}`,
      title: locale.history.history.chart({ metric: name }),
      description: paragraph(...caption),
      axis: { title: name, format },
      labels,
      dates: all.map(({ date }) => date),
      points: points.map((point) => point.map((own) => Number(own.toPrecision(7)))),
      breaks,
      bounds,
    },
  ];
}

/** The latest value, and the best of those that are comparable with it. */
function describeTrend(
  { better, format }: Metric,
  points: number[][],
  labels: string[],
  breaks: number[],
  locale: Locale,
): string {
  const words = locale.history;
  const last = points[points.length - 1];
  const start = breaks.findLast((place) => place <= last[0]) ?? 0;
  const comparable = points.filter(([place]) => place >= start);
  const best = comparable.reduce(
    (sofar, own) => ((better === "lower" ? own[1] < sofar[1] : own[1] > sofar[1]) ? own : sofar),
    last,
  );
  const value = formatNumber(last[1], format);
  if (better === "neither" || comparable.length === 1 || (start && best === last))
    return words.history.latest({ value });
  if (best === last) return words.history.latestIsBest({ value });
  const ofBest = words.history[start ? "bestSinceBreak" : "best"]({
    best: formatNumber(best[1], format),
    label: labels[best[0]],
  });
  return paragraph(words.history.latest({ value }), ofBest);
}

function entriesTable(
  { unit }: Report,
  points: HistoryPoint[],
  { id, name, format }: Metric,
  locale: Locale,
): TableFigure {
  const own = locale.history.history;
  return {
    kind: "table",
    id: "history-entries",
    title: own.table,
    description: own.tableDescription,
    columns: [
      ...[own.label, own.date, own.commit].map((title) => ({ title })),
      { title: locale.grammar.capitalise(unit.many), format: "count" },
      { title: name, format },
      { title: own.changed },
    ],
    rows: points
      .slice(-MOST_TABLE_ROWS)
      .reverse()
      .map(({ label, date, commit, count, metrics, changed }) => [
        label,
        date,
        commit?.slice(0, 7) ?? null,
        count,
        metrics[id]?.value ?? null,
        changed ? own.changes[changed] : null,
      ]),
  };
}

function lastStepFinding(report: Report, { lastStep }: Timeline, locale: Locale): Finding[] {
  if (lastStep?.comparison.verdict !== "worse" || voidingWarning(report, report.candidate)) return [];
  const { comparison, metric, before, after } = lastStep;
  const { name } = metric;
  // The verdict has said it already.
  if (baselineRun(report).stored && report.baseline === comparison.baseline && report.decision?.verdict === "worse")
    return [];
  const [earlier, later] = comparedInWords([before, after], comparison, metric);
  const text = locale.history.findings.worse({
    run: comparison.run,
    previous: comparison.baseline,
    metric: locale.grammar.inSentence(name),
    before: earlier,
    after: later,
  });
  return [{ code: "worse-than-previous", text, severity: 0.95, section: "history" }];
}
