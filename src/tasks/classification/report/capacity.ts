// What a team gets that works down the rows from the highest score: gains, lift and deciles.
import { oncePer } from "../../../core/lazy.ts";
import { paragraph } from "../../../core/messages.ts";
import type { Capacity } from "../../../core/settings.ts";
import type { FigureDeclaration, Sections } from "../../../engine/declaration.ts";
import { type PlotFigure, type Point, plotPoint, type TableFigure } from "../../../results/figure.ts";
import type { Cut } from "../curve.ts";
import { type ClassSummary, type Context, positiveOf } from "../summary.ts";
import { rowsWithin, topCuts, widestGap } from "../top-rows.ts";
import { DIAGONAL, share } from "./curve-figures.ts";
import { hasCurve } from "./focus.ts";

const DECILES = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const SHARES = [0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 12, 15, 25, 35, ...DECILES];
/** The lift of fewer rows is mostly noise, and would set the chart's scale. */
const FEWEST_ROWS = 10;

const RARE = 0.2;
/** The slider works through any further capacities. */
const MOST_WORKED = 3;

export interface Stop extends Cut {
  k: Capacity;
  rows: number;
}

/** The usual shares and the report's own capacities, from the smallest up. */
export const capacityStops = oncePer((own: ClassSummary): Stop[] => {
  const { total, units } = own.whole;
  const usual = SHARES.filter((percent) => percent % 10 === 0 || (percent * total) / 100 >= FEWEST_ROWS);
  const stops = [...new Set([...(units.top?.rows ?? []), ...usual.map((percent): Capacity => `${percent}%`)])]
    .flatMap((k) => {
      const rows = rowsWithin(k, total);
      return rows === undefined ? [] : { k, rows };
    })
    .sort((first, second) => first.rows - second.rows);
  const sizes = stops.map(({ rows }) => rows);
  return topCuts(own, sizes).map((cut, index) => ({ ...stops[index], ...cut }));
});

/** The positive class, if there is one and its scores rank both kinds of row. */
function rankedPositive({ summary }: Context): ClassSummary | undefined {
  return summary.units.positive !== undefined && hasCurve(positiveOf(summary)) ? positiveOf(summary) : undefined;
}

/** The same, where the top rows matter: the settings name a capacity, or the class is rare enough to be searched for. */
export function soughtPositive(context: Context): ClassSummary | undefined {
  const own = rankedPositive(context);
  const { units, total } = context.summary;
  return own && (units.top?.rows.length || own.support <= RARE * total) ? own : undefined;
}

export function gainsFigure({ summary, locale }: Context): PlotFigure {
  const say = locale.capacity.gainsChart;
  const own = positiveOf(summary);
  const points = capacityStops(own).map(({ rows, tp }) => plotPoint(rows / summary.total, tp / own.support));
  return {
    kind: "plot",
    id: "gains",
    title: say.title,
    description: paragraph(say.description({ label: own.label }), say.chance),
    x: share(say.x),
    y: share(say.y),
    series: [{ name: own.label, style: "line", points: [[0, 0], ...points] }],
    guide: DIAGONAL,
    overlay: paragraph(say.overlay, say.chance),
  };
}

export function liftFigure({ summary, locale }: Context): PlotFigure {
  const say = locale.capacity.liftChart;
  const own = positiveOf(summary);
  const rate = own.support / summary.total;
  const points = capacityStops(own).map(({ rows, tp }) => plotPoint(rows / summary.total, tp / rows / rate));
  return {
    kind: "plot",
    id: "lift",
    title: say.title,
    description: say.description({ label: own.label, rate }),
    x: share(locale.capacity.gainsChart.x),
    y: { title: say.y, format: "quantity", startsAtZero: true },
    series: [{ name: own.label, style: "line", points }],
    guide: [plotPoint(0, 1), plotPoint(1, 1)],
  };
}

function ksFigure({ summary, locale }: Context): PlotFigure {
  const say = locale.capacity.ksChart;
  const own = positiveOf(summary);
  const { positives, negatives } = own.pairs();
  const widest = widestGap(own);
  const cuts = [{ tp: 0, fp: 0 }, widest, ...capacityStops(own)].sort(
    (first, second) => first.tp + first.fp - second.tp - second.fp,
  );
  const pointsAt = ({ tp, fp }: Omit<Cut, "threshold">): [Point, Point] => [
    plotPoint((tp + fp) / summary.total, tp / positives),
    plotPoint((tp + fp) / summary.total, fp / negatives),
  ];
  return {
    kind: "plot",
    id: "ks",
    title: say.title,
    description: say.description({ label: own.label }),
    x: share(locale.capacity.gainsChart.x),
    y: share(say.y),
    series: [say.positives, say.negatives].map((name, side) => ({
      name,
      style: "line",
      points: cuts.map((cut) => pointsAt(cut)[side]),
    })),
    guide: pointsAt(widest),
  };
}

function decileTable({ summary, locale }: Context): TableFigure | undefined {
  const say = locale.capacity.decileTable;
  const own = positiveOf(summary);
  if (summary.total < DECILES.length) return undefined;
  const { positives, negatives } = own.pairs();
  const rate = positives / summary.total;
  const stops = DECILES.map((percent) => capacityStops(own).find(({ k }) => k === `${percent}%`) as Stop);
  return {
    kind: "table",
    id: "deciles",
    title: say.title,
    description: say.description({ label: own.label }),
    columns: [
      { title: say.decile },
      { title: say.lowestScore, format: "quantity" },
      { title: say.rows, format: "count" },
      { title: say.positives, format: "count" },
      { title: say.rate, format: "percent" },
      { title: say.recall, format: "percent" },
      { title: say.lift, format: "quantity" },
      { title: say.gap, format: "decimal" },
    ],
    rows: stops.map(({ threshold, rows, tp, fp }, index) => {
      const [size, found] = [rows - (stops[index - 1]?.rows ?? 0), tp - (stops[index - 1]?.tp ?? 0)];
      const recall = tp / positives;
      const gap = Number((recall - fp / negatives).toFixed(12));
      return [String(index + 1), threshold, size, found, size ? found / size : null, recall, tp / rows / rate, gap];
    }),
  };
}

function topClassesFigure({ summary, run, locale }: Context): ReturnType<FigureDeclaration<Context>> {
  const say = locale.capacity.topClassesChart;
  const ks = summary.units.top?.classes.toSorted((first, second) => first - second) ?? [];
  const barsOf = ({ metrics }: Pick<typeof run, "metrics">) =>
    ks.map((k) => ({ value: metrics[`accuracy@${k}`]?.value ?? null, interval: metrics[`accuracy@${k}`]?.interval }));
  return {
    kind: "bars",
    title: say.title,
    description: say.description,
    axis: share(say.axis),
    categories: ks.map((k) => say.category({ k })),
    series: [
      { name: run.id, bars: barsOf(run) },
      ...(run.trivial ? [{ name: say.commonest, bars: barsOf(run.trivial) }] : []),
    ],
  };
}

export const CAPACITY_FIGURES: Record<string, FigureDeclaration<Context>> = {
  gains: gainsFigure,
  lift: liftFigure,
  ks: ksFigure,
  deciles: decileTable,
  "top-classes": topClassesFigure,
};

export const CAPACITY_SECTIONS: Sections<Context> = {
  capacity(context) {
    const say = context.locale.capacity.section;
    const own = soughtPositive(context);
    if (!own) return undefined;
    const stated = own.whole.units.top?.rows ?? [];
    return {
      place: stated.length ? "metrics" : "details",
      title: say.title,
      text: say.text({ label: own.label }),
      metrics: stated.slice(0, MOST_WORKED).flatMap((k) => [`precision@${k}`, `recall@${k}`, `lift@${k}`]),
      figures: ["gains"],
    };
  },
  deciles: (context) =>
    soughtPositive(context) && {
      place: "details",
      ...context.locale.capacity.decilesSection,
      figures: ["lift", "deciles"],
    },
  ks: (context) =>
    rankedPositive(context) && {
      place: "details",
      ...context.locale.capacity.ksSection,
      metrics: ["ks", "gini"].filter((id) => id in context.run.metrics),
      figures: ["ks"],
    },
  "top-classes"({ summary, run, locale }) {
    const metrics = summary.units.top?.classes.map((k) => `accuracy@${k}`).filter((id) => id in run.metrics);
    return metrics?.length
      ? { place: "metrics", ...locale.capacity.topClassesSection, metrics, figures: ["top-classes"] }
      : undefined;
  },
};
