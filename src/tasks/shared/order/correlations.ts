// Pearson's, Spearman's and Kendall's correlations, of units whose values are a `truth` and a `prediction`.
import { oncePer } from "../../../core/lazy.ts";
import type { MetricDeclaration, MetricFamily, TermDeclaration } from "../../../engine/families.ts";
import type { Totals, UnitValues, Weighed } from "../../../engine/totals.ts";
import type { Locale } from "../../../locales/locale.ts";
import { startJob } from "../../../stats/jobs.ts";
import { type RankSum, type RankSums, rankSums } from "../../../stats/ranks.ts";

export const CORRELATION = { better: "higher", range: [-1, 1], format: "decimal" } satisfies Partial<MetricDeclaration>;

/** Nothing where either side is constant, which spares a dummy baseline the sorting. */
const sortingOf = oncePer((totals: Totals) => {
  const varies = (side: string): boolean => totals.extent(side)[0] < totals.extent(side)[1];
  if (!varies("prediction") || !varies("truth")) return undefined;
  const sorted = startJob("rankOrders", totals.values("truth"), totals.values("prediction"), totals.weights);
  let sums: RankSums | undefined;
  return (meanwhile?: () => void): RankSums => {
    sums ??= rankSums(sorted(meanwhile));
    return sums;
  };
});

export function correlations({ order: words }: Locale): MetricFamily<UnitValues, Weighed> {
  const { terms: meaning, metrics: say, constantSide } = words;
  const ofRanks = (symbol: string, meaning: string, pick: (sums: RankSums) => RankSum): TermDeclaration => {
    const own = ({ totals, meanwhile }: Weighed): RankSum | undefined => {
      const sums = sortingOf(totals)?.(meanwhile);
      return sums && pick(sums);
    };
    return {
      symbol,
      meaning,
      begin: ({ totals }) => void sortingOf(totals),
      value: (summary) => own(summary)?.value ?? { reason: constantSide },
      influence: (summary) => own(summary)?.influence(),
    };
  };
  const ofPairs: typeof ofRanks = (...parts) => ({ ...ofRanks(...parts), format: "count" });
  const correlation = { ...CORRELATION, page: "correlation", undefinedWhen: constantSide };
  return {
    terms: {
      truth_spread: {
        value: "comoment(truth, truth)",
        symbol: "\\sum_i (y_i - \\bar y)^2",
        meaning: meaning.truthSpread,
      },
      prediction_spread: {
        value: "comoment(prediction, prediction)",
        symbol: "\\sum_i (\\hat y_i - \\bar{\\hat y})^2",
        meaning: meaning.predictionSpread,
      },
      joint_spread: {
        value: "comoment(truth, prediction)",
        symbol: "\\sum_i (y_i - \\bar y)(\\hat y_i - \\bar{\\hat y})",
        meaning: meaning.jointSpread,
      },
      truth_rank_spread: ofRanks("\\sum_i u_i^2", meaning.truthRankSpread, ({ rankSpread }) => rankSpread[0]),
      prediction_rank_spread: ofRanks("\\sum_i v_i^2", meaning.predictionRankSpread, ({ rankSpread }) => rankSpread[1]),
      joint_rank_spread: ofRanks("\\sum_i u_i v_i", meaning.jointRankSpread, (sums) => sums.jointRankSpread),
      concordant: ofPairs("C", meaning.concordant, (sums) => sums.concordant),
      discordant: ofPairs("D", meaning.discordant, (sums) => sums.discordant),
      truth_pairs: ofPairs("P_y", meaning.truthPairs, ({ pairsApart }) => pairsApart[0]),
      prediction_pairs: ofPairs("P_{\\hat y}", meaning.predictionPairs, ({ pairsApart }) => pairsApart[1]),
    },
    metrics: {
      pearson: {
        ...correlation,
        ...say.pearson,
        symbol: "r",
        formula: "joint_spread / sqrt(truth_spread * prediction_spread)",
      },
      spearman: {
        ...correlation,
        ...say.spearman,
        symbol: "\\rho",
        formula: "joint_rank_spread / sqrt(truth_rank_spread * prediction_rank_spread)",
      },
      kendall: {
        ...correlation,
        ...say.kendall,
        symbol: "\\tau_b",
        formula: "(concordant - discordant) / sqrt(truth_pairs * prediction_pairs)",
      },
    },
  };
}
