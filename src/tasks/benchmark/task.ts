import { defineTask } from "../../engine/declaration.ts";
import { attemptsData } from "./live/data.ts";
import { PANELS } from "./live/panels.ts";
import { CORRECTED, correctedScore, scoredByPeople } from "./metrics/corrected.ts";
import { meanScore, meanUsage, passesAt, questionCount } from "./metrics/means.ts";
import { ownValueName, pooledScore } from "./metrics/pooled.ts";
import { readLogs, whyLogs } from "./read/logs/read-logs.ts";
import { likelyOutcome, whyBenchmarkTable } from "./read/recognise.ts";
import { benchmarkOfTables } from "./read/study.ts";
import { ROLES } from "./read/table-roles.ts";
import { manyUnsolved, overview } from "./report/across-runs.ts";
import { FIGURES } from "./report/figures.ts";
import { JUDGE_FIGURES, JUDGE_SECTIONS, judgeAgainstPeople } from "./report/judge.ts";
import { exampleOf, inconsistent, nothingPassed, SECTIONS } from "./report/sections.ts";
import type { BenchmarkSettings, Scored, Summary, Units } from "./units.ts";
import { formatOf, isFraction, isMean, mainK, onSharedScores, selectQuestions, shortfalls } from "./units.ts";

const MOST_HEADLINE_SCORES = 3;

export const benchmark = defineTask<"benchmark", Units, Summary, BenchmarkSettings>((locale) => {
  const say = locale.benchmark;
  return {
    id: "benchmark",
    title: say.title,
    hubTask: "text-generation",
    roles: [...Object.keys(ROLES), "human", "count", "weight"],
    uses: ["missing", "ignore", "k"],
    hasZeroForMissing: true,
    settings: {
      attempts: ({ z }) =>
        z
          .enum(["first", "last", "all"])
          .describe("Benchmark: which of a question's attempts in a table count, where they stop at the first pass."),
      higherIsBetter: ({ word, listOf }) =>
        listOf(word).describe(
          "Benchmark: the scores for which a higher value is better, where their names do not say.",
        ),
      lowerIsBetter: ({ word, listOf }) =>
        listOf(word).describe("Benchmark: the scores for which a lower value is better, such as toxicity."),
    },
    recogniseFiles: whyLogs,
    recogniseTables: whyBenchmarkTable,
    likelyColumns: likelyOutcome,
    readFiles: (inputs) => readLogs(inputs, say.textNotKept),
    readTables: benchmarkOfTables,

    unit: say.questions,
    select: selectQuestions,
    onSharedScores,
    drawn: scoredByPeople,
    unitValue: ({ scores }, name) => (name === "score" ? scores[0].means : undefined),
    families: ({ scores, usage, passes, human }) => [
      questionCount(say),
      human !== undefined && correctedScore(human.outcome, locale),
      ...scores.map(({ outcome }, index) =>
        outcome.pooling ? pooledScore(outcome, index, locale) : meanScore(outcome, index, say),
      ),
      ...(passes?.ks.flatMap((k) => passesAt(k, passes.outcome, say)) ?? []),
      ...usage.map(({ outcome }, index) => meanUsage(outcome, index, say)),
    ],
    headline({ scores, usage, passes, human }) {
      const k = passes && !passes.outcome.isCorrected ? mainK(passes) : 1;
      const ids = (all: Scored[], most: number): string[] => all.slice(0, most).map(({ outcome }) => outcome.id);
      return [
        // A verdict on the judge's own score would say which run it favours, so the corrected one takes its place.
        ...ids(scores, MOST_HEADLINE_SCORES).flatMap((id) =>
          id === human?.outcome.judge.id ? [CORRECTED, "judge_correlation"] : id,
        ),
        ...(k > 1 ? [`pass@${k}`, `pass^${k}`] : []),
        ...ids(usage, k > 1 ? 1 : 2),
      ];
    },
    primary: ({ scores, human }) => [
      ...(human ? [CORRECTED] : []),
      ...scores.map(({ outcome }) => outcome.id),
      "pass@1",
    ],
    loss({ scores: [main] }) {
      const { outcome } = main;
      // Without a direction there is no telling which answers are the mistakes.
      if (outcome.better === "neither") return undefined;
      const { id, ideal, kind, isRepeated } = outcome;
      const name = ownValueName(outcome, say);
      const inSentence = isMean(outcome) ? name : locale.grammar.inSentence(name);
      const isShare = isFraction(outcome) && ideal === 1;
      return {
        values: shortfalls(main),
        name: isMean(outcome) || ideal ? say.loss({ name: inSentence, ideal }) : name,
        format: formatOf(outcome),
        score: isShare ? name : undefined,
        metrics: [id],
        predictionTitle: say.example.result,
        isRightOrWrong: kind === "pass-or-fail" && !isRepeated,
      };
    },

    figures: { ...FIGURES, ...JUDGE_FIGURES },
    sections: { ...JUDGE_SECTIONS, ...SECTIONS },
    findings: [judgeAgainstPeople, nothingPassed, inconsistent, manyUnsolved],
    example: ({ units }, question) => exampleOf(units, question, say),
    overview,
    live: attemptsData,
    panels: PANELS,
  };
});
