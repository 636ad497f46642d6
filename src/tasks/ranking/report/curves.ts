import { oncePer } from "../../../core/lazy.ts";
import { discount, exponentialGain, firstHitRank, linearGain, shareOrZero } from "../scores.ts";
import { type Lists, relevantCount, type Summary } from "../units.ts";

const USUAL_DEPTH = 100;
const GREATEST_DEPTH = 1000;

/** Each metric's mean at k = 1, 2, 3 and so on. */
export type Curves = Record<
  "precision" | "recall" | "f1" | "ndcg" | "ndcg_exp" | "map" | "map_capped" | "mrr",
  Float64Array
>;

/** One pass down each list gives every k. It stops where the longest list does. */
export const curvesOf = oncePer(({ units, size, weights, totals }: Summary): Curves => {
  const { graded, lowestRelevant, cutoffs, mainCutoff, longestList } = units;
  const { hits, ideal } = graded;
  const wanted = Math.min(Math.max(USUAL_DEPTH, ...cutoffs), Math.max(2, longestList, mainCutoff));
  const depth = Math.min(wanted, GREATEST_DEPTH);
  const [precision, recall, f1, ndcg, ndcg_exp, map, map_capped, mrr] = Array.from(
    { length: 8 },
    () => new Float64Array(depth),
  );
  for (let query = 0; query < size; query++) {
    if (hits.starts[query] === hits.starts[query + 1]) continue;
    const share = (weights ? weights[query] : 1) / totals.total;
    const relevant = relevantCount(units, query);
    const best = ideal.grades[ideal.starts[query]];
    const firstHit = firstHitRank(units, query);
    let [passed, found, precisions, gained, gainedExp, possible, possibleExp] = [0, 0, 0, 0, 0, 0, 0];
    for (let k = 1; k <= depth; k++) {
      const hit = hits.starts[query] + passed;
      if (hit < hits.starts[query + 1] && hits.ranks[hit] === k) {
        passed++;
        if (hits.grades[hit] >= lowestRelevant) precisions += ++found / k;
        gained += linearGain(hits.grades[hit], best) / discount(k);
        gainedExp += exponentialGain(hits.grades[hit], best) / discount(k);
      }
      if (k <= relevantCount(graded, query)) {
        const grade = ideal.grades[ideal.starts[query] + k - 1];
        possible += linearGain(grade, best) / discount(k);
        possibleExp += exponentialGain(grade, best) / discount(k);
      }
      precision[k - 1] += (share * found) / k;
      recall[k - 1] += shareOrZero(share * found, relevant);
      f1[k - 1] += (share * 2 * found) / (k + relevant);
      ndcg[k - 1] += (share * gained) / possible;
      map[k - 1] += shareOrZero(share * precisions, relevant);
      map_capped[k - 1] += shareOrZero(share * precisions, Math.min(k, relevant));
      if (firstHit <= k) mrr[k - 1] += share / firstHit;
      if (gainedExp) ndcg_exp[k - 1] += (share * gainedExp) / possibleExp;
    }
  }
  return { precision, recall, f1, ndcg, ndcg_exp, map, map_capped, mrr };
});

/** The best precision at this recall or beyond. */
export function interpolatedPrecision(lists: Lists, query: number, recall: number): number {
  const { starts, ranks } = lists.hits;
  // trec_eval's way of rounding a recall up to a number of items.
  const needed = Math.max(1, Math.floor(recall * relevantCount(lists, query) + 0.9));
  let best = 0;
  for (let found = needed; starts[query] + found <= starts[query + 1]; found++)
    best = Math.max(best, found / ranks[starts[query] + found - 1]);
  return best;
}
