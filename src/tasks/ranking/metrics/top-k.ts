import type { Measures } from "../../../engine/measures.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { queryMean } from "../query-mean.ts";
import { foundWithin, relevantCount, type Summary, shareOrZero } from "../units.ts";

export function precisionAt(k: number): Measures<Summary> {
  return queryMean(
    {
      ...FRACTION,
      id: `precision@${k}`,
      name: `Precision@${k}`,
      symbol: `P@${k}`,
      meaning: `The share of the top ${k} that is relevant. A shorter list is still divided by ${k}.`,
      page: "precision_recall_at_k",
    },
    {
      symbol: `h_q(${k})/${k}`,
      meaning: `the number of relevant results h in the top ${k}, divided by ${k}`,
      score: (lists, query) => foundWithin(lists, query, k) / k,
    },
  );
}

export function recallAt(k: number): Measures<Summary> {
  return queryMean(
    {
      ...FRACTION,
      id: `recall@${k}`,
      name: `Recall@${k}`,
      symbol: `R@${k}`,
      meaning: `The share of a query’s relevant items that reach the top ${k}.`,
      page: "precision_recall_at_k",
    },
    {
      symbol: `h_q(${k})/R_q`,
      meaning: `the number of relevant results h in the top ${k}, divided by all R relevant items`,
      score: (lists, query) => shareOrZero(foundWithin(lists, query, k), relevantCount(lists, query)),
    },
  );
}

export function f1At(k: number): Measures<Summary> {
  return queryMean(
    {
      ...FRACTION,
      id: `f1@${k}`,
      name: `F1@${k}`,
      symbol: `F_1@${k}`,
      meaning: `The harmonic mean of precision and recall in the top ${k}, computed for each query.`,
      page: "precision_recall_at_k",
      rival: {
        formula: `2 * precision@${k} * recall@${k} / (precision@${k} + recall@${k})`,
        description: "Some papers take the F1 of mean precision and mean recall instead",
      },
    },
    {
      symbol: `2h_q(${k})/(${k} + R_q)`,
      meaning: "a query’s own F1",
      score: (lists, query) => (2 * foundWithin(lists, query, k)) / (k + relevantCount(lists, query)),
    },
  );
}

export function successAt(k: number): Measures<Summary> {
  return queryMean(
    {
      ...FRACTION,
      id: `success@${k}`,
      name: `Success@${k}`,
      symbol: `\\text{Success}@${k}`,
      meaning: `The share of queries with anything relevant in the top ${k}. Also called hit rate or hit@${k}.`,
      page: "mrr",
    },
    {
      symbol: `[r_q \\le ${k}]`,
      meaning: `1 if the first relevant result is in the top ${k} and else 0`,
      score: (lists, query) => Math.min(1, foundWithin(lists, query, k)),
    },
  );
}
