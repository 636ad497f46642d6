import { paragraph } from "../../../../core/messages.ts";
import { ranking as words } from "../../../../locales/en/ranking.ts";
import type { BarsFigure, HistogramFigure } from "../../../../results/figure.ts";
import { sum, weightByGroup, weightedSum } from "../../../../stats/sums.ts";
import { firstHitRank } from "../../metrics/reciprocal-rank.ts";
import type { QueryScore, Summary } from "../../units.ts";

const BINS = 10;
const RANK_BANDS = [
  { name: "1", last: 1 },
  { name: "2", last: 2 },
  { name: "3 to 5", last: 5 },
  { name: "6 to 10", last: 10 },
  { name: "11 to 100", last: 100 },
  { name: words.firstHitChart.later, last: Number.MAX_VALUE },
  { name: words.firstHitChart.notFound, last: Number.POSITIVE_INFINITY },
];

export function spreadFigure(summary: Summary, id: string, name: string, score: QueryScore): HistogramFigure {
  const { units, size, weights } = summary;
  const scores = new Float64Array(size).map((_, query) => score(units, query));
  const bins = scores.map((value) => Math.min(BINS - 1, Math.floor(value * BINS + 1e-9)));
  const heights = [...weightByGroup(bins, BINS, weights)];
  const zeros = weightedSum(size, weights, (query) => Number(scores[query] === 0));
  const mean = weightedSum(size, weights, (query) => scores[query]) / sum(heights);
  return {
    kind: "histogram",
    id,
    title: words.spreadChart.title({ name }),
    description: paragraph(
      zeros ? words.spreadChart.someZeros({ zeros, queries: sum(heights) }) : words.spreadChart.noZeros,
      words.spreadChart.mean({ mean }),
    ),
    x: { title: name, format: "decimal", domain: [0, 1] },
    y: { title: words.spreadChart.queries, format: "count" },
    edges: Array.from({ length: BINS + 1 }, (_, edge) => edge / BINS),
    series: [{ name: words.spreadChart.queries, heights }],
    guide: mean,
  };
}

export function firstHitFigure({ units, size, weights }: Summary): BarsFigure {
  const bands = new Uint8Array(size).map((_, query) =>
    RANK_BANDS.findIndex(({ last }) => firstHitRank(units, query) <= last),
  );
  const counts = weightByGroup(bands, RANK_BANDS.length, weights);
  const shown = [...RANK_BANDS.keys()].filter(
    (band) => band === RANK_BANDS.length - 1 || (RANK_BANDS[band - 1]?.last ?? 0) < units.longestList,
  );
  return {
    kind: "bars",
    id: "first-hit",
    title: words.firstHitChart.title,
    description: words.firstHitChart.description({ count: counts[0], queries: sum(counts) }),
    axis: { title: words.firstHitChart.axis, format: "percent" },
    categories: shown.map((band) => RANK_BANDS[band].name),
    series: [{ name: words.firstHitChart.queries, bars: shown.map((band) => ({ value: counts[band] / sum(counts) })) }],
  };
}
