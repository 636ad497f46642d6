import type { Measures, Term } from "../../../engine/measures.ts";
import type { Metric, TermDefinition } from "../../../formula/metric.ts";
import { unitInfluence } from "../../../stats/influence.ts";
import { sum, weightByGroup } from "../../../stats/sums.ts";
import { ERROR_SIZE } from "../../shared/errors/error-size.ts";
import type { History, Summary, Units } from "../units.ts";

/** The windows that have a scale and some weight. */
interface Scaled {
  /** By window. `share` is what one unit of weight in it counts for in its series, and 0 if it is left out. */
  share: Float64Array;
  mase: Float64Array;
  rmsse: Float64Array;
  /** By series, as the mean over its windows, and NaN if it is left out. */
  bySeries: Record<"mase" | "rmsse", Float64Array>;
}

const known = new WeakMap<Summary, Scaled>();

export function scaledErrorsOf(summary: Summary): Scaled {
  if (!known.has(summary)) known.set(summary, scale(summary));
  return known.get(summary) as Scaled;
}

function scale({ units, weights }: Summary): Scaled {
  const { windowOf, seriesOf } = units.windows();
  const { absolute, rootSquared } = units.history as History;
  const [totals, sizes, squares] = [0, 1, 2].map(() => new Float64Array(seriesOf.length));
  for (let unit = 0; unit < units.size; unit++) {
    const weight = weights ? weights[unit] : 1;
    if (!weight || Number.isNaN(absolute[unit])) continue;
    totals[windowOf[unit]] += weight;
    sizes[windowOf[unit]] += (weight * Math.abs(units.errors[unit])) / absolute[unit];
    squares[windowOf[unit]] += weight * (units.errors[unit] / rootSquared[unit]) ** 2;
  }
  const mase = sizes.map((size, window) => size / (totals[window] || 1));
  const rmsse = squares.map((square, window) => Math.sqrt(square / (totals[window] || 1)));
  const counts = weightByGroup(seriesOf, units.seriesNames.length, totals.map(Math.sign));
  const meanOf = (values: Float64Array): Float64Array =>
    weightByGroup(seriesOf, counts.length, values).map((total, series) => total / counts[series]);
  const share = totals.map((total, window) => total && 1 / (total * counts[seriesOf[window]]));
  return { share, mase, rmsse, bySeries: { mase: meanOf(mase), rmsse: meanOf(rmsse) } };
}

/**
 * A total over the series. Its true derivative adds up to 0 within each series, which would hide how much they differ.
 * So each forecast carries its share of its series' value as well.
 */
function seriesTotal(
  definition: TermDefinition,
  valuesOf: (scaled: Scaled) => Float64Array,
  perUnit: (units: Units, unit: number, ofWindow: number) => number,
): Term<Summary> {
  return {
    ...definition,
    value(summary) {
      const values = valuesOf(scaledErrorsOf(summary)).filter((value) => !Number.isNaN(value));
      if (!values.length) return { reason: "every training series is constant, too short or missing" };
      return Number.isFinite(sum(values))
        ? sum(values)
        : { reason: "a training series is too near constant to divide by" };
    },
    influence(summary) {
      const { share, rmsse } = scaledErrorsOf(summary);
      const { windowOf } = summary.units.windows();
      return unitInfluence((unit) => {
        const window = windowOf[unit];
        return share[window] && share[window] * perUnit(summary.units, unit, rmsse[window]);
      });
    },
  };
}

const SCALED = { ...ERROR_SIZE, format: "decimal", page: "mase" } satisfies Partial<Metric>;

export const scaledErrors: Measures<Summary> = {
  terms: {
    series: seriesTotal(
      { symbol: "S", meaning: "the series that have a scale", format: "count" },
      ({ bySeries }) => bySeries.mase.map((value) => (Number.isNaN(value) ? value : 1)),
      () => 1,
    ),
    scaled_mae: seriesTotal(
      {
        symbol: "\\sum_s \\text{MAE}_s / \\text{MAE}^{\\text{naive}}_s",
        meaning: "each series’ MAE over that of the seasonal naive forecast on its training values, added up",
        format: "quantity",
      },
      ({ bySeries }) => bySeries.mase,
      ({ errors, history }, unit) => Math.abs(errors[unit]) / (history as History).absolute[unit],
    ),
    scaled_rmse: seriesTotal(
      {
        symbol: "\\sum_s \\text{RMSE}_s / \\text{RMSE}^{\\text{naive}}_s",
        meaning: "each series’ RMSE over that of the seasonal naive forecast on its training values, added up",
        format: "quantity",
      },
      ({ bySeries }) => bySeries.rmsse,
      ({ errors, history }, unit, rmsse) =>
        rmsse && (rmsse + (errors[unit] / (history as History).rootSquared[unit]) ** 2 / rmsse) / 2,
    ),
  },
  metrics: [
    {
      ...SCALED,
      id: "mase",
      name: "MASE",
      symbol: "\\text{MASE}",
      formula: "scaled_mae / series",
      meaning: "MAE relative to the seasonal naive forecast’s on the training values, averaged over the series.",
    },
    {
      ...SCALED,
      id: "rmsse",
      name: "RMSSE",
      symbol: "\\text{RMSSE}",
      formula: "scaled_rmse / series",
      meaning: "RMSE relative to the seasonal naive forecast’s on the training values, averaged over the series.",
    },
  ],
};
