import type { Measures } from "../../../engine/measures.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import { queryMean } from "../query-mean.ts";
import { type QueryScore, type Summary, shareOrZero } from "../units.ts";

/** What a grade is worth. NDCG is a ratio, so a gain may be scaled by the query's `best` grade to keep it finite. */
export type Gain = (grade: number, best: number) => number;

export const linearGain: Gain = (grade, best) => grade / best;
/** 2^grade − 1, over 2^best: a grade may be a play count in the thousands. */
export const exponentialGain: Gain = (grade, best) => 2 ** (grade - best) - 2 ** -best;

export function discount(rank: number): number {
  return Math.log2(rank + 1);
}

export function ndcgScore(gain: Gain, k = Number.POSITIVE_INFINITY): QueryScore {
  return (lists, query) => {
    const { hits, ideal } = lists.graded ?? lists;
    const first = ideal.starts[query];
    const best = ideal.grades[first];
    let [gained, possible] = [0, 0];
    for (let hit = hits.starts[query]; hit < hits.starts[query + 1] && hits.ranks[hit] <= k; hit++)
      gained += gain(hits.grades[hit], best) / discount(hits.ranks[hit]);
    for (let rank = 1, last = Math.min(k, ideal.starts[query + 1] - first); rank <= last; rank++)
      possible += gain(ideal.grades[first + rank - 1], best) / discount(rank);
    return shareOrZero(gained, possible);
  };
}

export const ndcg = queryMean(
  {
    ...UNIT_SCORE,
    id: "ndcg",
    name: "NDCG",
    symbol: "\\text{NDCG}",
    meaning: "How close the whole list is to the ideal ranking of all relevant items.",
    page: "ndcg",
  },
  {
    symbol: "\\text{DCG}_q/\\text{IDCG}_q",
    meaning: "the list’s discounted gain as a share of the ideal list’s",
    score: ndcgScore(linearGain),
  },
);

export function ndcgAt(k: number): Measures<Summary> {
  return queryMean(
    {
      ...UNIT_SCORE,
      id: `ndcg@${k}`,
      name: `NDCG@${k}`,
      symbol: `\\text{NDCG}@${k}`,
      meaning: `How close the top ${k} is to the ideal ranking. Higher grades and earlier ranks count more.`,
      page: "ndcg",
    },
    {
      symbol: `\\text{NDCG}_q@${k}`,
      meaning: `the discounted gain of the top ${k} as a share of the ideal list’s`,
      score: ndcgScore(linearGain, k),
    },
  );
}

export function exponentialNdcgAt(k: number): Measures<Summary> {
  return queryMean(
    {
      ...UNIT_SCORE,
      id: `ndcg_exp@${k}`,
      name: `NDCG@${k}, exponential gain`,
      symbol: `\\text{NDCG}^{\\text{exp}}@${k}`,
      meaning: "NDCG where grades 1, 2 and 3 are worth 1, 3 and 7, so that the best items matter most.",
      page: "ndcg",
    },
    {
      symbol: `\\text{NDCG}^{\\text{exp}}_q@${k}`,
      meaning: `a query’s NDCG@${k} with exponential gain`,
      score: ndcgScore(exponentialGain, k),
    },
  );
}
