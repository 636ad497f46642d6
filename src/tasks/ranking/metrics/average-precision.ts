import { combine } from "../../../engine/measures.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import { queryMean, queryTotal } from "../query-mean.ts";
import { foundWithin, type Lists, type QueryScore, relevantCount, shareOrZero } from "../units.ts";

/** The precision at the rank of each relevant result in the top k, added up. `skipped` leaves out the first few. */
export function precisionSum({ hits }: Lists, query: number, skipped = 0, k = Number.POSITIVE_INFINITY): number {
  const first = hits.starts[query];
  let total = 0;
  for (let hit = first + skipped; hit < hits.starts[query + 1] && hits.ranks[hit] <= k; hit++)
    total += (hit - first + 1) / hits.ranks[hit];
  return total;
}

export const averagePrecision: QueryScore = (lists, query) =>
  shareOrZero(precisionSum(lists, query), relevantCount(lists, query));

export const meanAveragePrecision = combine(
  queryMean(
    {
      ...UNIT_SCORE,
      id: "map",
      name: "MAP",
      symbol: "\\text{MAP}",
      meaning: "Mean average precision: high when all relevant items are ranked near the top.",
      page: "map",
      rival: {
        formula: "sum_ap_of_found / n",
        description: "Some tools average over only the relevant items that were found",
      },
    },
    { symbol: "\\text{AP}_q", meaning: "the mean precision at a query’s relevant items", score: averagePrecision },
  ),
  {
    terms: {
      sum_ap_of_found: queryTotal(
        {
          symbol: "\\sum_q \\text{AP}^{\\text{found}}_q",
          meaning: "the mean precision at the relevant items that were found, added up over the queries",
        },
        (lists, query) => shareOrZero(precisionSum(lists, query), foundWithin(lists, query)),
      ),
    },
    metrics: [],
  },
);
