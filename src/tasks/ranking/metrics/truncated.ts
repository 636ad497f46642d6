import type { Measures } from "../../../engine/measures.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import { queryMean } from "../query-mean.ts";
import type { Summary } from "../units.ts";
import { relevantCount, shareOrZero } from "../units.ts";
import { precisionSum } from "./average-precision.ts";
import { firstHitRank } from "./reciprocal-rank.ts";

export function mapAt(k: number): Measures<Summary> {
  return queryMean(
    {
      ...UNIT_SCORE,
      id: `map@${k}`,
      name: `MAP@${k}`,
      symbol: `\\text{MAP}@${k}`,
      meaning: `Average precision of the top ${k}, divided by all of a query’s relevant items, as in trec_eval.`,
      page: "map_at_k",
    },
    {
      symbol: `S_q(${k})/R_q`,
      meaning: `the sum S of the precisions at the relevant results in the top ${k}, over all R relevant items`,
      score: (lists, query) => shareOrZero(precisionSum(lists, query, 0, k), relevantCount(lists, query)),
    },
  );
}

export function cappedMapAt(k: number): Measures<Summary> {
  return queryMean(
    {
      ...UNIT_SCORE,
      id: `map_capped@${k}`,
      name: `Capped MAP@${k}`,
      symbol: `\\text{MAP}^{\\text{cap}}@${k}`,
      meaning: `Average precision of the top ${k}, divided by at most ${k} relevant items, as on Kaggle and in recommender libraries.`,
      page: "map_at_k",
    },
    {
      symbol: `S_q(${k})/\\min(R_q, ${k})`,
      meaning: `the sum S of the precisions at the relevant results in the top ${k}, over the smaller of R and ${k}`,
      score: (lists, query) => shareOrZero(precisionSum(lists, query, 0, k), Math.min(k, relevantCount(lists, query))),
    },
  );
}

export function mrrAt(k: number): Measures<Summary> {
  return queryMean(
    {
      ...UNIT_SCORE,
      id: `mrr@${k}`,
      name: `MRR@${k}`,
      symbol: `\\text{MRR}@${k}`,
      meaning: `Mean reciprocal rank, where a first relevant result below rank ${k} scores 0, as in MS MARCO.`,
      page: "map_at_k",
    },
    {
      symbol: `[r_q \\le ${k}]/r_q`,
      meaning: `one over the rank of the first relevant result if that is in the top ${k}, and else 0`,
      score: (lists, query) => (firstHitRank(lists, query) <= k ? 1 / firstHitRank(lists, query) : 0),
    },
  );
}
