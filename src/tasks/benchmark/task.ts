import { inSentence } from "../../core/wording.ts";
import { defineTask } from "../../engine/declaration.ts";
import type { Measures } from "../../engine/measures.ts";
import { combine } from "../../engine/measures.ts";
import { benchmark as words } from "../../locales/en/benchmark.ts";
import { attemptsData } from "./live/data.ts";
import { PANELS } from "./live/panels.ts";
import { meanScore, meanUsage } from "./metrics/mean-score.ts";
import { passesAt } from "./metrics/pass-at-k.ts";
import { ownValueName, pooledScore } from "./metrics/pooled.ts";
import { questionCount } from "./metrics/question-mean.ts";
import { readLogs, whyLogs } from "./read/logs/read-logs.ts";
import { likelyOutcome, whyBenchmarkTable } from "./read/recognise.ts";
import { benchmarkOfTables } from "./read/study.ts";
import { example, overview, scoreFindings, unsolvedFindings } from "./report/reporter.ts";
import { runSections } from "./report/sections.ts";
import type { BenchmarkSettings } from "./settings.ts";
import type { Outcome, Scored, Summary, Units } from "./units.ts";
import {
  formatOf,
  isFraction,
  isMean,
  mainK,
  onSharedScores,
  QUESTIONS,
  selectQuestions,
  shortfalls,
  USAGE_KINDS,
} from "./units.ts";

const MOST_HEADLINE_SCORES = 3;

function scoreMeasures(outcome: Outcome, index: number): Measures<Summary> {
  const { terms, metrics } = (outcome.pooling ? pooledScore : meanScore)(outcome, index);
  // That kind of estimate gets no interval and no test.
  return { terms, metrics: outcome.isSparse ? metrics.map((metric) => ({ ...metric, estimate: "extreme" })) : metrics };
}

export const benchmark = defineTask<"benchmark", Units, Summary, BenchmarkSettings>({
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

  unit: QUESTIONS,
  summarise: (units, weights) => ({ units, size: units.size, weights }),
  select: selectQuestions,
  onSharedScores,
  measures({ scores, usage, passes }) {
    return combine(
      questionCount,
      ...scores.map(({ outcome }, index) => scoreMeasures(outcome, index)),
      ...(passes?.ks.map((k) => passesAt(k, passes.outcome)) ?? []),
      ...usage.map(({ outcome }, index) => meanUsage(outcome, index)),
    );
  },
  headline({ scores, usage, passes }) {
    const k = passes ? mainK(passes) : 1;
    const ids = (all: Scored[], most: number): string[] => all.slice(0, most).map(({ outcome }) => outcome.id);
    return [
      ...ids(scores, MOST_HEADLINE_SCORES),
      ...(k > 1 ? [`pass@${k}`, `pass^${k}`] : []),
      ...ids(usage, k > 1 ? 1 : 2),
    ];
  },
  primary: ({ scores }) => [...scores.map(({ outcome }) => outcome.id), "pass@1"],
  loss({ scores: [main] }) {
    const { outcome } = main;
    // Without a direction there is no telling which answers are the mistakes.
    if (outcome.better === "neither") return undefined;
    const { id, ideal, kind, isRepeated } = outcome;
    const name = ownValueName(outcome);
    const isShare = isFraction(outcome) && ideal === 1;
    return {
      values: shortfalls(main),
      name: isMean(outcome) || ideal ? words.loss({ name: isMean(outcome) ? name : inSentence(name), ideal }) : name,
      format: formatOf(outcome),
      score: isShare ? name : undefined,
      metrics: [id],
      predictionTitle: words.example.result,
      isRightOrWrong: kind === "pass-or-fail" && !isRepeated,
    };
  },

  sections: runSections,
  findings: [scoreFindings, unsolvedFindings],
  example,
  live: ({ summary }) => attemptsData(summary),
  overview,
});
