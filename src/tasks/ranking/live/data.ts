import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import { weighed } from "../../../engine/totals.ts";
import type { Live } from "../../../results/live.ts";
import { atCutoffs, queryCounts } from "../metrics.ts";
import { curvesOf } from "../report/curves.ts";
import { againstK, mapAgainstK } from "../report/figures.ts";
import type { Context } from "../units.ts";

const USUAL_CUTOFFS = [...Array.from({ length: 20 }, (_, index) => index + 1), 25, 30, 40, 50, 75, 100];

export interface CutoffLive extends Live {
  queries: number;
  /** For each k, the sum over the queries of each metric that has a cut-off. */
  stops: [k: number, ...sums: number[]][];
  start: number;
}

export function cutoffData(context: Context): CutoffLive[] {
  const { summary, totals, locale } = context;
  const { cutoffs, mainCutoff } = summary.units;
  const start = mainCutoff;
  const drawn = [...USUAL_CUTOFFS, ...cutoffs].filter((k) => k <= curvesOf(summary).f1.length);
  const { perUnit } = queryCounts(locale.ranking);
  const stops = [...new Set([...drawn, start])]
    .sort((first, second) => first - second)
    .map((k): CutoffLive["stops"][number] => {
      // The queries' scores are kept with the units, so a copy lets go of them after each k.
      const own = weighed({ ...summary.units }, summary.weights);
      const scope = new Scope(measuresOf(locale.engine, { perUnit }, ...atCutoffs(locale.ranking, [k])), own);
      return [k, ...Object.keys(scope.measures.terms).map((id) => scope.lookup(id) as number)];
    });
  const queries = totals.total;
  return [
    { id: "k", section: "top-k", queries, stops, start, figures: [againstK(context)] },
    { id: "map-at-k", section: "map-at-k", queries, stops, start, figures: [mapAgainstK(context)] },
  ];
}
