// Cohen's kappa with linear and quadratic weights, of units whose values are a `truth` and a `prediction`.
import { oncePer } from "../../../core/lazy.ts";
import type { MetricFamily, TermDeclaration } from "../../../engine/families.ts";
import type { Totals, UnitValues, Weighed } from "../../../engine/totals.ts";
import type { Locale } from "../../../locales/locale.ts";
import { listedInfluence } from "../../../stats/influence.ts";
import { weightedTotal } from "../../../stats/sums.ts";
import { CORRELATION } from "./correlations.ts";

/** Gives a value's mean distance from one side's values. */
type MeanDistance = (totals: Totals, side: string) => (value: number) => number;

const squaredDistanceFrom: MeanDistance = (totals, side) => {
  const [mean, variance] = [totals.mean(side), totals.mean(`(${side} - mean(${side})) ^ 2`)];
  return (value) => (value - mean) ** 2 + variance;
};

/** One sweep up the scale: each step takes it further from the weight below, and nearer to the rest. */
const distanceFrom: MeanDistance = (totals, side) => {
  const weightAt = new Map([...totals.values("truth"), ...totals.values("prediction")].map((value) => [value, 0]));
  for (const [unit, value] of totals.values(side).entries())
    weightAt.set(value, (weightAt.get(value) as number) + (totals.weights?.[unit] ?? 1));
  const scale = [...weightAt.keys()].sort((first, second) => first - second);
  const distances = new Map(scale.map((value) => [value, 0]));
  for (const values of [scale, scale.toReversed()]) {
    let [passed, distance] = [0, 0];
    for (const [step, value] of values.entries()) {
      distance += passed * Math.abs(value - (values[step - 1] ?? value));
      distances.set(value, (distances.get(value) as number) + distance / totals.total);
      passed += weightAt.get(value) as number;
    }
  }
  return (value) => distances.get(value) as number;
};

/** What the distances would add up to, on average, if the predictions were shuffled among the units. */
function byChance(symbol: string, meaning: string, meanDistance: MeanDistance): TermDeclaration {
  const ofBothSides = oncePer((totals: Totals): Float64Array => {
    const [fromTruths, fromPredictions] = ["truth", "prediction"].map((side) => meanDistance(totals, side));
    const predictions = totals.values("prediction");
    return totals.values("truth").map((truth, unit) => fromPredictions(truth) + fromTruths(predictions[unit]));
  });
  const value = ({ totals }: Weighed): number => weightedTotal(ofBothSides(totals), totals.weights) / 2;
  return {
    symbol,
    meaning,
    value,
    influence(summary) {
      const mean = value(summary) / summary.totals.total;
      return listedInfluence(ofBothSides(summary.totals).map((own) => own - mean));
    },
  };
}

export function weightedKappas({ order: words }: Locale): MetricFamily<UnitValues, Weighed> {
  const { terms: meaning, metrics: say, oneValue } = words;
  const kappa = { ...CORRELATION, page: "weighted_kappa", undefinedWhen: oneValue };
  return {
    terms: {
      distance: {
        value: "sum(abs(truth - prediction))",
        symbol: "\\sum_i \\lvert y_i - \\hat y_i \\rvert",
        meaning: meaning.distance,
      },
      chance_distance: byChance("E_1", meaning.chanceDistance, distanceFrom),
      squared_distance: {
        value: "sum((truth - prediction) ^ 2)",
        symbol: "\\sum_i (y_i - \\hat y_i)^2",
        meaning: meaning.squaredDistance,
      },
      chance_squared_distance: byChance("E_2", meaning.chanceSquaredDistance, squaredDistanceFrom),
    },
    metrics: {
      kappa_linear: { ...kappa, ...say.linearKappa, symbol: "\\kappa_1", formula: "1 - distance / chance_distance" },
      kappa_quadratic: {
        ...kappa,
        ...say.quadraticKappa,
        symbol: "\\kappa_2",
        formula: "1 - squared_distance / chance_squared_distance",
      },
    },
  };
}
