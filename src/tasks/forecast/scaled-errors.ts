// MASE and RMSSE: each window's errors over those of the seasonal naive forecast, averaged by series.

import { oncePer } from "../../core/lazy.ts";
import type { MetricDeclaration, MetricFamily, TermDeclaration } from "../../engine/families.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";
import { unitInfluence } from "../../stats/influence.ts";
import { sum, weightByGroup } from "../../stats/sums.ts";
import { ERROR_SIZE } from "../shared/error-sizes.ts";
import type { History, Summary, Units } from "./units.ts";

type Words = Locale["forecast"];

/** The windows that have a scale and some weight. */
interface Scaled {
  /** By window. `share` is what one unit of weight in it counts for in its series, and 0 if it is left out. */
  share: Float64Array;
  mase: Float64Array;
  rmsse: Float64Array;
  /** By series, as the mean over its windows, and NaN if it is left out. */
  bySeries: Record<"mase" | "rmsse", Float64Array>;
}

export const scaledErrorsOf = oncePer(scale);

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
  reasons: Words["reasons"],
  valuesOf: (scaled: Scaled) => Float64Array,
  perUnit: (units: Units, unit: number, ofWindow: number) => number,
): TermDeclaration<Summary> {
  return {
    value(summary) {
      const values = valuesOf(scaledErrorsOf(summary)).filter((value) => !Number.isNaN(value));
      return values.length ? sum(values) : { reason: reasons.noScale };
    },
    undefinedWhen: reasons.tinyScale,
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

const SCALED = { ...ERROR_SIZE, format: "decimal", page: "mase" } satisfies Partial<MetricDeclaration>;

export function scaledErrors({ terms, metrics, reasons, symbols }: Words): MetricFamily<Units> {
  const series = seriesTotal(
    reasons,
    ({ bySeries }) => bySeries.mase.map((value) => (Number.isNaN(value) ? value : 1)),
    () => 1,
  );
  const scaledMae = seriesTotal(
    reasons,
    ({ bySeries }) => bySeries.mase,
    ({ errors, history }, unit) => Math.abs(errors[unit]) / (history as History).absolute[unit],
  );
  const scaledRmse = seriesTotal(
    reasons,
    ({ bySeries }) => bySeries.rmsse,
    ({ errors, history }, unit, rmsse) =>
      rmsse && (rmsse + (errors[unit] / (history as History).rootSquared[unit]) ** 2 / rmsse) / 2,
  );
  return {
    terms: {
      series: { ...series, symbol: "S", meaning: terms.series, format: "count" },
      scaled_mae: {
        ...scaledMae,
        symbol: `\\sum_s \\text{MAE}_s / \\text{MAE}^{${texText(symbols.naive)}}_s`,
        meaning: terms.scaledMae,
      },
      scaled_rmse: {
        ...scaledRmse,
        symbol: `\\sum_s \\text{RMSE}_s / \\text{RMSE}^{${texText(symbols.naive)}}_s`,
        meaning: terms.scaledRmse,
      },
    },
    metrics: {
      mase: { ...SCALED, ...metrics.mase, formula: "scaled_mae / series" },
      rmsse: { ...SCALED, ...metrics.rmsse, formula: "scaled_rmse / series" },
    },
  };
}
