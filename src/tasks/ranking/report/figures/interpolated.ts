import { ranking as words } from "../../../../locales/en/ranking.ts";
import { type PlotFigure, plotPoint } from "../../../../results/figure.ts";
import { weightedSum } from "../../../../stats/sums.ts";
import { type Lists, relevantCount, type Summary } from "../../units.ts";

const RECALL_LEVELS = Array.from({ length: 11 }, (_, tenths) => tenths / 10);

/** The best precision at this recall or beyond. */
function interpolatedPrecision(lists: Lists, query: number, recall: number): number {
  const { starts, ranks } = lists.hits;
  // trec_eval's way of rounding a recall up to a number of items.
  const needed = Math.max(1, Math.floor(recall * relevantCount(lists, query) + 0.9));
  let best = 0;
  for (let found = needed; starts[query] + found <= starts[query + 1]; found++)
    best = Math.max(best, found / ranks[starts[query] + found - 1]);
  return best;
}

export function interpolatedFigure({ units, size, weights }: Summary): PlotFigure {
  const total = weightedSum(size, weights, () => 1);
  const points = RECALL_LEVELS.map((recall) =>
    plotPoint(recall, weightedSum(size, weights, (query) => interpolatedPrecision(units, query, recall)) / total),
  );

  return {
    kind: "plot",
    id: "pr",
    title: words.prChart.title,
    description: words.prChart.description,
    x: { title: words.prChart.x, format: "percent", domain: [0, 1] },
    y: { title: words.prChart.y, format: "percent", domain: [0, 1] },
    series: [{ name: words.prChart.series, style: "line-and-dots", points, filled: true }],
    overlay: words.prChart.overlay,
  };
}
