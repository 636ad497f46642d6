import type { TaskDefinition } from "../../engine/definition.ts";
import { PANELS } from "./live/panels.ts";
import { readLogs, whyLogs } from "./read/logs/read-logs.ts";
import { likelyOutcome, whyBenchmarkTable } from "./read/recognise.ts";
import { benchmarkOfTables } from "./read/study.ts";
import type { BenchmarkSettings } from "./settings.ts";
import { USAGE_KINDS } from "./units.ts";

export const benchmark: TaskDefinition<"benchmark", BenchmarkSettings> = {
  id: "benchmark",
  title: "Language model benchmarks",
  hubTask: "text-generation",
  roles: ["outcome", "id", ...USAGE_KINDS, "count", "weight"],
  uses: ["missing", "ignore", "k"],
  hasZeroForMissing: true,
  settings: {
    attempts: ({ z }) =>
      z
        .enum(["first", "last", "all"])
        .describe("Benchmark: which of a question's attempts in a table count, where they stop at the first pass."),
    higherIsBetter: ({ word, listOf }) =>
      listOf(word).describe("Benchmark: the scores for which a higher value is better, where their names do not say."),
    lowerIsBetter: ({ word, listOf }) =>
      listOf(word).describe("Benchmark: the scores for which a lower value is better, such as toxicity."),
  },
  recogniseFiles: whyLogs,
  recogniseTables: whyBenchmarkTable,
  likelyColumns: likelyOutcome,
  readFiles: readLogs,
  readTables: benchmarkOfTables,
  panels: PANELS,
};
