import { defineTask } from "../../engine/declaration.ts";
import { combine } from "../../engine/measures.ts";
import { cutoffData } from "./live/data.ts";
import { PANELS } from "./live/panels.ts";
import { AT_CUTOFFS } from "./metrics/at-cutoff.ts";
import { meanAveragePrecision } from "./metrics/average-precision.ts";
import { linearGain, ndcg, ndcgScore } from "./metrics/ndcg.ts";
import { rPrecision } from "./metrics/r-precision.ts";
import { meanReciprocalRank } from "./metrics/reciprocal-rank.ts";
import { queryCount } from "./query-mean.ts";
import { readRankingFiles, whyRankingFiles } from "./read/files/reader.ts";
import { rankingStudy } from "./read/table-entries.ts";
import { whyRankingTables } from "./read/table-roles.ts";
import { findingsOf } from "./report/findings.ts";
import { sections } from "./report/sections.ts";
import type { RankingSettings } from "./settings.ts";
import { mainCutoff, QUERIES, relevantCount, type Summary, selectQueries, type Units } from "./units.ts";

export const ranking = defineTask<"ranking", Units, Summary, RankingSettings>({
  id: "ranking",
  title: "Ranking and recommendation",
  roles: ["query", "item", "rank", "relevance", "score"],
  uses: ["k", "missing"],
  settings: {
    relevant: ({ z }) =>
      z
        .number()
        .positive()
        .describe("Ranking: the lowest grade that counts as relevant. By default any grade above 0 does."),
  },
  recogniseFiles: whyRankingFiles,
  recogniseTables: ([first]) => whyRankingTables(first),
  readFiles: readRankingFiles,
  readTables: rankingStudy,
  panels: PANELS,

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
  loss(units) {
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

  findings: [findingsOf],
  sections,
  live: cutoffData,
});
