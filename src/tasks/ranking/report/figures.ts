import { paragraph } from "../../../core/messages.ts";
import type { FigureDeclaration } from "../../../engine/declaration.ts";
import { type Axis, type PlotFigure, plotPoint, type Series } from "../../../results/figure.ts";
import { indexOfLargest, weightByGroup, weightedSum } from "../../../stats/sums.ts";
import type { Context } from "../units.ts";
import { curvesOf, interpolatedPrecision } from "./curves.ts";
import { ranksTable } from "./worked-query.ts";

type Declared = ReturnType<FigureDeclaration<Context>>;

const RECALL_LEVELS = Array.from({ length: 11 }, (_, tenths) => tenths / 10);
const BINS = 10;
/** The last rank of each band. The last two are for any later rank, and for none. */
const BANDS = [1, 2, 5, 10, 100, Number.MAX_VALUE, Number.POSITIVE_INFINITY];

export const FIGURES: Record<string, FigureDeclaration<Context>> = {
  "against-k": againstK,
  "map-against-k": mapAgainstK,
  "first-hit": firstHits,
  ndcg: gains,
  pr: interpolated,
  spread(context) {
    const k = context.summary.units.mainCutoff;
    return spread(context, `ndcg@${k}`, context.locale.ranking.metricsAtK.ndcg.name({ k }));
  },
  "spread-ap": (context) => spread(context, "map", context.locale.ranking.spreadChart.averagePrecision),
  "one-query": ranksTable,
};

export function againstK(context: Context): PlotFigure {
  const { precision, recall, f1, ndcg } = curvesOf(context.summary);
  const say = context.locale.ranking.againstKChart;
  const peak = indexOfLargest(f1);
  return {
    kind: "plot",
    id: "against-k",
    title: say.title,
    description: paragraph(say.description, f1[peak] && say.bestF1({ peak: peak + 1, f1: f1[peak] })),
    x: cutoffAxis(context),
    y: { title: say.y, format: "percent", domain: [0, 1] },
    series: [lineOf(say.precision, precision), lineOf(say.recall, recall), lineOf("F1", f1), lineOf("NDCG", ndcg)],
  };
}

export function mapAgainstK(context: Context): PlotFigure {
  const { map, map_capped, mrr } = curvesOf(context.summary);
  const { title, description, capped, y } = context.locale.ranking.mapAtKChart;
  return {
    kind: "plot",
    id: "map-against-k",
    title,
    description,
    x: cutoffAxis(context),
    y: { title: y, format: "decimal", domain: [0, 1] },
    series: [lineOf("MAP@k", map), lineOf(capped, map_capped), lineOf("MRR@k", mrr)],
  };
}

function gains(context: Context): Declared {
  const { ndcg, ndcg_exp } = curvesOf(context.summary);
  const { isGraded } = context.summary.units.ideal;
  const say = context.locale.ranking.ndcgChart;
  return {
    kind: "plot",
    title: say.title,
    description: isGraded ? say.graded : say.ungraded,
    x: cutoffAxis(context),
    y: { title: "NDCG@k", format: "decimal", domain: [0, 1] },
    series: [lineOf(say.linearGain, ndcg), ...(isGraded ? [lineOf(say.exponentialGain, ndcg_exp)] : [])],
    overlay: say.overlay,
  };
}

function cutoffAxis({ summary, locale }: Context): Axis {
  return { title: locale.ranking.cutoffAxis.title, format: "count", domain: [1, curvesOf(summary).f1.length] };
}

function lineOf(name: string, values: Float64Array): Series {
  return { name, style: "line", points: Array.from(values, (value, index) => plotPoint(index + 1, value)) };
}

function interpolated({ summary: { units, size, weights }, totals, locale }: Context): Declared {
  const say = locale.ranking.prChart;
  const points = RECALL_LEVELS.map((recall) =>
    plotPoint(
      recall,
      weightedSum(size, weights, (query) => interpolatedPrecision(units, query, recall)) / totals.total,
    ),
  );
  return {
    kind: "plot",
    title: say.title,
    description: say.description,
    x: { title: say.x, format: "percent", domain: [0, 1] },
    y: { title: say.y, format: "percent", domain: [0, 1] },
    series: [{ name: say.series, style: "line-and-dots", points, filled: true }],
    overlay: say.overlay,
  };
}

/** How the queries' own values of a metric are spread. */
function spread({ totals, locale }: Context, metric: string, name: string): Declared {
  const say = locale.ranking.spreadChart;
  const score = `each_sum_${metric}`;
  const bins = totals.values(score).map((value) => Math.min(BINS - 1, Math.floor(value * BINS + 1e-9)));
  const [zeros, added] = totals.sums([`${score} == 0`, score]);
  const mean = added / totals.total;
  return {
    kind: "histogram",
    title: say.title({ name }),
    description: paragraph(zeros ? say.someZeros({ zeros, queries: totals.total }) : say.noZeros, say.mean({ mean })),
    x: { title: name, format: "decimal", domain: [0, 1] },
    y: { title: say.queries, format: "count" },
    edges: Array.from({ length: BINS + 1 }, (_, edge) => edge / BINS),
    series: [{ name: say.queries, heights: [...weightByGroup(bins, BINS, totals.weights)] }],
    guide: mean,
  };
}

function firstHits({ summary, totals, locale }: Context): Declared {
  const say = locale.ranking.firstHitChart;
  const bands = totals.values("first_rank").map((rank) => BANDS.findIndex((last) => rank <= last));
  const counts = weightByGroup(bands, BANDS.length, totals.weights);
  const nameOf = (band: number): string => {
    const [first, last] = [(BANDS[band - 1] ?? 0) + 1, BANDS[band]];
    if (last >= Number.MAX_VALUE) return Number.isFinite(last) ? say.later : say.notFound;
    return first === last ? String(last) : say.band({ first, last });
  };
  const shown = [...BANDS.keys()].filter(
    (band) => band === BANDS.length - 1 || (BANDS[band - 1] ?? 0) < summary.units.longestList,
  );
  return {
    kind: "bars",
    title: say.title,
    description: say.description({ count: counts[0], queries: totals.total }),
    axis: { title: say.axis, format: "percent" },
    categories: shown.map(nameOf),
    series: [{ name: say.queries, bars: shown.map((band) => ({ value: counts[band] / totals.total })) }],
  };
}
