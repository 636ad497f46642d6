import { defineTask } from "../../engine/declaration.ts";
import { eachUnit } from "../../engine/totals.ts";
import { cutoffData } from "./live/data.ts";
import { PANELS } from "./live/panels.ts";
import { atCutoffs, ofWholeLists, queryCounts } from "./metrics.ts";
import { readRankingFiles, whyRankingFiles } from "./read/files/reader.ts";
import { rankingStudy } from "./read/table-entries.ts";
import { whyRankingTables } from "./read/table-roles.ts";
import { FIGURES } from "./report/figures.ts";
import { emptyTop, neverRetrieved, SECTIONS } from "./report/sections.ts";
import { linearGain, ndcgScore } from "./scores.ts";
import { type RankingSettings, relevantCount, type Summary, selectQueries, type Units } from "./units.ts";

export const ranking = defineTask<"ranking", Units, Summary, RankingSettings>(({ ranking: say }) => ({
  id: "ranking",
  title: say.title,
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

  unit: say.queries,
  select: selectQueries,
  families: ({ cutoffs }) => [queryCounts(say), ...ofWholeLists(say), ...atCutoffs(say, cutoffs)],
  hasPublicIds: true,
  loss(units) {
    const k = units.mainCutoff;
    const scoreOf = ndcgScore(linearGain, k);
    // A query with nothing to find is no fault of the run's.
    const lossesOf = eachUnit<Units>((_, query) =>
      relevantCount(units.graded, query) ? 1 - scoreOf(units, query) : Number.NaN,
    );
    const score = say.metricsAtK.ndcg.name({ k });
    return { values: lossesOf(units), name: `1 − ${score}`, score, format: "decimal", metrics: [`ndcg@${k}`] };
  },
  headline({ mainCutoff: k }) {
    return [`ndcg@${k}`, "map", "mrr", `precision@${k}`, `recall@${k}`];
  },

  figures: FIGURES,
  sections: SECTIONS,
  findings: [emptyTop, neverRetrieved],
  live: cutoffData,
  panels: PANELS,
}));
