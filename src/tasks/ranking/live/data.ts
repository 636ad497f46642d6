import { Scope } from "../../../engine/measures.ts";
import type { Live } from "../../../results/live.ts";
import { weightedSum } from "../../../stats/sums.ts";
import { measuresAt } from "../metrics/at-cutoff.ts";
import { againstKFigure, curvesOf, mapAgainstKFigure } from "../report/figures/against-k.ts";
import { mainCutoff, type Summary } from "../units.ts";

const USUAL_CUTOFFS = [...Array.from({ length: 20 }, (_, index) => index + 1), 25, 30, 40, 50, 75, 100];

export interface CutoffLive extends Live {
  queries: number;
  /** For each k, the sum over the queries of each metric that has a cut-off. */
  stops: [k: number, ...sums: number[]][];
  start: number;
}

export function cutoffData(summary: Summary): CutoffLive[] {
  const { units, size, weights } = summary;
  const curves = curvesOf(summary);
  const start = mainCutoff(units.cutoffs);
  const drawn = [...USUAL_CUTOFFS, ...units.cutoffs].filter((k) => k <= curves.f1.length);
  const stops = [...new Set([...drawn, start])]
    .sort((first, second) => first - second)
    .map((k): CutoffLive["stops"][number] => {
      const scope = new Scope(measuresAt(k), summary);
      return [k, ...Object.keys(scope.measures.terms).map((id) => scope.lookup(id) as number)];
    });
  const queries = weightedSum(size, weights, () => 1);
  return [
    { id: "k", section: "top-k", queries, stops, start, figures: [againstKFigure(curves)] },
    { id: "map-at-k", section: "map-at-k", queries, stops, start, figures: [mapAgainstKFigure(curves)] },
  ];
}
