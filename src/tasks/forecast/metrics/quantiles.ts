import type { Measures, Term } from "../../../engine/measures.ts";
import { fixedTerm, totalTerm } from "../../../engine/terms.ts";
import type { TermDefinition } from "../../../formula/metric.ts";
import { FRACTION } from "../../../formula/metric.ts";
import { ERROR_SIZE } from "../../shared/errors/error-size.ts";
import type { CentralInterval, Summary, Units } from "../units.ts";
import { centralIntervals, quantileAt } from "../units.ts";

/** A total over the forecasts that the seasonal naive baseline, a single number, has no value for. */
function quantileTotal(definition: TermDefinition, perUnit: (units: Units) => (unit: number) => number): Term<Summary> {
  const term = totalTerm(definition, ({ units }: Summary) => perUnit(units));
  return {
    ...term,
    value: (summary) => (summary.units.levels.length ? term.value(summary) : { reason: "it has no quantiles" }),
  };
}

export const pinball: Measures<Summary> = {
  terms: {
    pinball_loss: quantileTotal(
      {
        symbol: "\\sum_{i,\\tau} \\rho_\\tau(y_i - q_{i\\tau})",
        meaning:
          "the loss ρ of each quantile q, added up: τ times the error if q is too low, and 1 − τ times if it is too high",
        format: "quantity",
      },
      (units) => {
        const losses = units.pinball();
        return (unit) => losses[unit];
      },
    ),
    levels: fixedTerm(
      { symbol: "Q", meaning: "the quantile levels τ", format: "count" },
      ({ units }: Summary) => units.scoredLevels.length,
    ),
  },
  metrics: [
    {
      ...ERROR_SIZE,
      id: "pinball",
      name: "Pinball loss",
      symbol: "\\text{Pinball}",
      formula: "pinball_loss / (n * levels)",
      meaning: "The mean quantile loss, over all forecasts and quantile levels.",
      page: "pinball",
      estimate: "mean",
    },
  ],
};

/** One of the three parts of WIS, from what each central interval adds to it. The median is an interval of half the weight. */
function wisPart(
  symbol: string,
  meaning: string,
  part: (actual: number, low: number, high: number, level: number) => number,
): Term<Summary> {
  return quantileTotal({ symbol: `\\text{${symbol}}`, meaning, format: "quantity" }, (units) => {
    const { truth, scoredLevels } = units;
    const ends = [{ lower: 0.5, upper: 0.5 }, ...centralIntervals(scoredLevels)].map(({ lower, upper }) => ({
      lower,
      weight: (lower === upper ? 1 : 2) / scoredLevels.length,
      low: quantileAt(units, lower),
      high: quantileAt(units, upper),
    }));
    return (unit) => {
      let total = 0;
      for (const { lower, weight, low, high } of ends)
        total += weight * part(truth[unit], low[unit], high[unit], lower);
      return total;
    };
  });
}

export const wis: Measures<Summary> = {
  terms: {
    dispersion: wisPart(
      "width",
      "the weighted widths of the intervals, added up",
      (_, low, high, level) => level * (high - low),
    ),
    overprediction: wisPart(
      "too high",
      "how far the intervals lie above the actual values, weighted and added up",
      (actual, low) => Math.max(0, low - actual),
    ),
    underprediction: wisPart(
      "too low",
      "how far the intervals lie below the actual values, weighted and added up",
      (actual, _, high) => Math.max(0, actual - high),
    ),
  },
  metrics: [
    {
      ...ERROR_SIZE,
      id: "wis",
      name: "WIS",
      symbol: "\\text{WIS}",
      formula: "(dispersion + overprediction + underprediction) / n",
      otherForms: ["2 * pinball"],
      meaning:
        "The weighted interval score: the width of the prediction intervals, plus a penalty for actual values outside them.",
      page: "wis",
      estimate: "mean",
    },
  ],
};

export function coverageId({ percent }: CentralInterval): string {
  return `coverage_${percent}`;
}

export function coverage(interval: CentralInterval): Measures<Summary> {
  const { percent, lower, upper } = interval;
  const inside = quantileTotal(
    {
      symbol: `\\text{inside}_{${percent}}`,
      meaning: `actual values inside their ${percent}% prediction interval, ends included`,
      format: "count",
    },
    (units) => {
      const [low, high] = [quantileAt(units, lower), quantileAt(units, upper)];
      return (unit) => Number(low[unit] <= units.truth[unit] && units.truth[unit] <= high[unit]);
    },
  );
  return {
    terms: { [`inside_${percent}`]: inside },
    metrics: [
      {
        ...FRACTION,
        id: coverageId(interval),
        name: `${percent}% coverage`,
        symbol: `\\text{Coverage}_{${percent}}`,
        formula: `inside_${percent} / n`,
        meaning: `The share of actual values inside the ${percent}% prediction interval. It should be close to ${percent}%.`,
        better: "neither",
        page: "coverage",
        estimate: "proportion",
      },
    ],
  };
}

/** The interval that a reader is shown first: the one nearest to 90%. */
export function mainInterval(levels: number[]): CentralInterval | undefined {
  return centralIntervals(levels).sort(
    (first, second) => Math.abs(first.percent - 90) - Math.abs(second.percent - 90),
  )[0];
}
