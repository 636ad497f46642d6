import { oncePer } from "../../core/lazy.ts";
import { twoSidedP } from "../../stats/distributions.ts";
import { sum } from "../../stats/sums.ts";
import { groupInfluence, type Weighed } from "../kit.ts";
import { standingsOf } from "./standings.ts";
import type { Units } from "./votes.ts";

/** How the model that stands first fares, apart from its strength. */
export interface Position {
  /** The first position's win rate, with the two orders of each pair counted equally. */
  share: number;
  /** Where position has no effect. */
  standardError: number;
  degrees: number;
  pValue: number;
  /** Those of the pairs that met in both orders. No others can tell position from strength. */
  votes: number;
}

/** The Cochran–Mantel–Haenszel test, with a stratum for each pair of models and a robust variance. Nothing, if no pair met in both orders. */
export const positionOf = oncePer((summary: Weighed<Units>): Position | undefined => {
  const { votes, masses } = standingsOf(summary);
  const { first, second, score } = votes.cells;
  const size = votes.models.length;
  const [counts, points] = [0, 1].map(() => new Float64Array(size * size));
  masses.forEach((mass, cell) => {
    counts[first[cell] * size + second[cell]] += mass;
    points[first[cell] * size + second[cell]] += mass * score[cell];
  });
  const [pulls, residuals] = [0, 1].map(() => new Float64Array(masses.length));
  let usable = 0;
  masses.forEach((mass, cell) => {
    const [order, reversed] = [first[cell] * size + second[cell], second[cell] * size + first[cell]];
    const total = counts[order] + counts[reversed];
    if (!mass || !counts[reversed]) return;
    usable += mass;
    // A pair weighs n₁n₂ / (n₁ + n₂), and each of its orders has half of that.
    pulls[cell] = counts[reversed] / total;
    const expected = (points[order] + counts[reversed] - points[reversed]) / total;
    residuals[cell] = (score[cell] - expected) * Math.sqrt(total / Math.max(1, total - 1));
  });
  if (!usable || !summary.sampleWeights) return undefined;
  const whole = sum(pulls.map((pull, cell) => pull * masses[cell]));
  const share = sum(pulls.map((pull, cell) => pull * masses[cell] * score[cell])) / whole;
  const { standardError: aroundMean, degrees } = summary.sampleWeights.spread(
    groupInfluence(votes.byCell, (cell) => (pulls[cell] * residuals[cell]) / whole),
  );
  // Measured around no effect, or a position that always wins would show no spread.
  const standardError = Math.hypot(aroundMean, (share - 0.5) / Math.sqrt(summary.sampleWeights.independentCount));
  const pValue = standardError > 0 ? twoSidedP((share - 0.5) / standardError, Math.max(1, degrees)) : 1;
  return { share, standardError, degrees, pValue, votes: usable };
});
