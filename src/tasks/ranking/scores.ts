// One query's value of each metric.
import { foundWithin, type Lists, relevantCount } from "./units.ts";

/** NDCG reads `graded` where the lists have it. */
export type QueryScore = (lists: Lists & { graded?: Lists }, query: number) => number;

/** What a grade is worth. NDCG is a ratio, so a gain may be scaled by the query's `best` grade to keep it finite. */
export type Gain = (grade: number, best: number) => number;

export const linearGain: Gain = (grade, best) => grade / best;
/** 2^grade − 1, over 2^best: a grade may be a play count in the thousands. */
export const exponentialGain: Gain = (grade, best) => halved(best - grade) - halved(best);

/** Grades are mostly small whole numbers, and a power is slow to compute. */
function halved(times: number): number {
  return times === (times & 15) ? 1 / (1 << times) : 2 ** -times;
}

export function discount(rank: number): number {
  return Math.log2(rank + 1);
}

/** A query with nothing to find scores 0, as in trec_eval. */
export function shareOrZero(part: number, whole: number): number {
  return whole ? part / whole : 0;
}

/** The rank of the first relevant result, which is infinite if there is none. */
export function firstHitRank({ hits }: Lists, query: number): number {
  return hits.starts[query] < hits.starts[query + 1] ? hits.ranks[hits.starts[query]] : Number.POSITIVE_INFINITY;
}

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

export const rPrecision: QueryScore = (lists, query) => {
  const relevant = relevantCount(lists, query);
  return shareOrZero(foundWithin(lists, query, relevant), relevant);
};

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
