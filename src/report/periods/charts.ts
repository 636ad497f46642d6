// A run's metrics, volume and drift, drawn by period.
import { paragraph } from "../../core/messages.ts";
import type { Noun } from "../../core/wording.ts";
import { PERIOD } from "../../engine/kept-columns.ts";
import type { Gate } from "../../evaluate/gate-syntax.ts";
import type { Drift } from "../../evaluate/periods/drift.ts";
import type { RunPeriods } from "../../evaluate/periods/periods.ts";
import type { Metric } from "../../formula/metric.ts";
import type { Locale } from "../../locales/locale.ts";
import type { TableFigure, TrendFigure } from "../../results/figure.ts";
import { hasRows, PSI } from "../../results/periods.ts";
import type { Period } from "../../results/report.ts";
import { extent } from "../../stats/sums.ts";
import { lengthOf } from "./words.ts";

const MOST_TABLE_ROWS = 36;

/** What every part of a run's time sections draws on. */
export interface Timed extends RunPeriods {
  unit: Noun;
  gates: Gate[];
  locale: Locale;
}

export function placesWhere({ periods }: RunPeriods, test: (period: Period, place: number) => unknown): number[] {
  return [...periods.keys()].filter((place) => test(periods[place], place));
}

export function labelsWhere(timed: RunPeriods, test: (period: Period, place: number) => unknown): string[] {
  return placesWhere(timed, test).map((place) => timed.periods[place].label);
}

function rounded(value: number): number {
  return Number(value.toPrecision(5));
}

/** What the charts of one run share, with the sentences that explain it. */
function frameOf(timed: Timed, name: string, metric: string, label?: string) {
  const { timeline, gates, locale } = timed;
  const { labels, numbers, step, axis } = timeline;
  const words = locale.periods.chart;
  const bounds = gates.flatMap((gate) =>
    gate.kind === "bound" && gate.inEvery === PERIOD && gate.metric === metric && gate.label === label
      ? gate.bound
      : [],
  );
  const breaks = placesWhere(timed, (_, place) => step && numbers[place] - numbers[place - 1] > step);
  const shaded = placesWhere(timed, ({ labelled }) => labelled === 0);
  const title = words.title({ metric: name, length: lengthOf(axis, locale) });
  return {
    frame: { kind: "trend" as const, title, labels, dates: [], breaks, bounds, shaded },
    notes: paragraph(
      shaded.length && words.shaded,
      bounds.length && words.bound({ count: bounds.length }),
      breaks.length && words.breaks,
    ),
  };
}

/** Nothing, where no period has a value. */
export function metricChart(timed: Timed, { id, name, format }: Metric): TrendFigure[] {
  const words = timed.locale.periods.chart;
  const points = timed.periods.flatMap(({ metrics }, place) => {
    const { value, interval = [] } = metrics[id] ?? {};
    return value == null ? [] : [[place, ...[value, ...interval].map(rounded)]];
  });
  if (!points.length) return [];
  const { frame, notes } = frameOf(timed, name, id);
  const marked = placesWhere(timed, ({ worse }) => worse.includes(id));
  const description = paragraph(words.band, marked.length && words.marked, notes);
  return [{ ...frame, id: `periods-${id}`, description, axis: { title: name, format }, points, marked }];
}

export function volumeChart(timed: Timed): TrendFigure {
  const { periods, unit, locale } = timed;
  const words = locale.periods.chart;
  const title = locale.grammar.capitalise(unit.many);
  const { frame, notes } = frameOf({ ...timed, periods: periods.map(({ labelled, ...own }) => own) }, title, "count");
  const [lowest, highest] = extent(periods.map(({ count }) => count));
  const lacksTruth = periods.some(({ labelled }) => labelled !== undefined);
  return {
    ...frame,
    id: "periods-volume",
    description: paragraph(words.volume({ lowest, highest }), lacksTruth && words.pale, notes),
    axis: { title, format: "count", startsAtZero: true },
    points: periods.map(({ count }, place) => [place, count]),
    bars: periods.map(({ count, labelled = count }) => labelled),
  };
}

export function psiChart(timed: Timed, { subject, stability }: Drift, id: string): TrendFigure {
  const { periods, reference, locale } = timed;
  const words = locale.periods;
  const column = subject.kind === "column" ? subject.column : undefined;
  const { frame, notes } = frameOf(timed, column === undefined ? words.psi.name : words.psiOf({ column }), PSI, column);
  const marked = placesWhere(timed, (_, place) => stability[place].drifted);
  return {
    ...frame,
    id,
    description: paragraph(
      words.chart.psi({ reference: periods[reference].label }),
      marked.length && words.chart.drifted,
      notes,
    ),
    axis: { title: words.psi.name, format: "decimal", startsAtZero: true },
    points: stability.flatMap(({ value }, place) => (value === null ? [] : [[place, rounded(value)]])),
    noise: stability.map(({ noiseLimit = 0 }) => rounded(noiseLimit)),
    marked,
  };
}

export function periodTable({ periods, timeline, unit, locale }: Timed, metrics: Metric[]): TableFigure {
  const { periods: words, grammar } = locale;
  const length = lengthOf(timeline.axis, locale);
  const filled = periods.filter(hasRows);
  const shown = filled.slice(-MOST_TABLE_ROWS);
  const lacksTruth = shown.some(({ labelled }) => labelled !== undefined);
  const cut = shown.length < filled.length && words.table.latest({ shown: shown.length, total: filled.length });
  return {
    kind: "table",
    id: "periods-table",
    title: words.table.title({ length }),
    description: paragraph(words.table.description, cut),
    columns: [
      { title: grammar.capitalise(length) },
      { title: grammar.capitalise(unit.many), format: "count" },
      ...(lacksTruth ? [{ title: words.table.labelled, format: "count" as const }] : []),
      ...metrics.map(({ name, format }) => ({ title: name, format })),
    ],
    rows: shown.map(({ label, count, labelled = count, metrics: own }) => [
      label,
      count,
      ...(lacksTruth ? [labelled] : []),
      ...metrics.map(({ id }) => own[id]?.value ?? null),
    ]),
  };
}
