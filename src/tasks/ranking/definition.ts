import type { Settings } from "../../core/settings.ts";
import type { TaskDefinition } from "../../engine/definition.ts";
import { PANELS } from "./live/panels.ts";
import { readRankingFiles, whyRankingFiles } from "./read/files/reader.ts";
import { rankingStudy } from "./read/table-entries.ts";
import { whyRankingTables } from "./read/table-roles.ts";

export interface RankingSettings extends Settings {
  relevant?: number;
}

export const ranking: TaskDefinition<"ranking", RankingSettings> = {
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
};
