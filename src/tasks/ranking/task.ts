import { combine } from "../../engine/measures.ts";
import type { Task } from "../../engine/task.ts";
import { AT_CUTOFFS } from "./metrics/at-cutoff.ts";
import { meanAveragePrecision } from "./metrics/average-precision.ts";
import { linearGain, ndcg, ndcgScore } from "./metrics/ndcg.ts";
import { rPrecision } from "./metrics/r-precision.ts";
import { meanReciprocalRank } from "./metrics/reciprocal-rank.ts";
import { queryCount } from "./query-mean.ts";
import { mainCutoff, QUERIES, relevantCount, type Summary, selectQueries, type Units } from "./units.ts";

export const rankingTask: Task<Units, Summary> = {
  id: "ranking",
  unit: QUERIES,
  summarise: (units, weights) => ({ units, size: units.size, weights }),
  select: selectQueries,
  measures: ({ cutoffs }) =>
    combine(
      queryCount,
      meanAveragePrecision,
      meanReciprocalRank,
      rPrecision,
      ndcg,
      ...AT_CUTOFFS.flatMap((measuresAt) => cutoffs.map((k) => measuresAt(k))),
    ),
  hasPublicIds: true,
  losses(units) {
    const k = mainCutoff(units.cutoffs);
    const scoreOf = ndcgScore(linearGain, k);
    // A query with nothing to find is no fault of the run's.
    const values = new Float64Array(units.size).map((_, query) =>
      relevantCount(units.graded, query) ? 1 - scoreOf(units, query) : Number.NaN,
    );
    return { values, name: `1 − NDCG@${k}`, score: `NDCG@${k}`, format: "decimal", metrics: [`ndcg@${k}`] };
  },
  headline({ cutoffs }) {
    const k = mainCutoff(cutoffs);
    return [`ndcg@${k}`, "map", "mrr", `precision@${k}`, `recall@${k}`];
  },
};
