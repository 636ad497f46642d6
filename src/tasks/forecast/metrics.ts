import { oncePer } from "../../core/lazy.ts";
import { type MetricFamily, unitMean } from "../../engine/families.ts";
import type { Losses } from "../../engine/task.ts";
import { FRACTION } from "../../formula/metric.ts";
import { texText } from "../../formula/tex-text.ts";
import type { Locale } from "../../locales/locale.ts";
import { absoluteErrors, ERROR_SIZE, squaredErrors } from "../shared/error-sizes.ts";
import { scaledErrors } from "./scaled-errors.ts";
import { type CentralInterval, centralIntervals, hasWis, quantileAt, quantileName, type Units } from "./units.ts";

type Words = Locale["forecast"];
type Family = MetricFamily<Units>;

/** What one central interval adds to each of the three parts of WIS. `level` is that of its lower end. */
const WIS_PARTS = {
  dispersion: (_actual, low, high, level) => level * (high - low),
  overprediction: (actual, low) => Math.max(0, low - actual),
  underprediction: (actual, _low, high) => Math.max(0, actual - high),
} satisfies Record<string, WisPart>;

type WisPart = (actual: number, low: number, high: number, level: number) => number;

export const WIS_PART_IDS = Object.keys(WIS_PARTS) as (keyof typeof WIS_PARTS)[];

export function familiesIn(locale: Locale): (units: Units) => (Family | false)[] {
  const say = locale.forecast;
  // A run's slices share its levels, and a hub has many of both.
  const coverages = oncePer((levels: number[]) => centralIntervals(levels).map((own) => coverage(own, say)));
  return ({ prediction, history, levels, scoredLevels }) => [
    ...(prediction ? pointErrors(locale) : []),
    Boolean(prediction && history) && scaledErrors(say),
    scoredLevels.length > 0 && pinball(say),
    hasWis(scoredLevels) && wis(say),
    ...coverages(levels),
  ];
}

function pointErrors(locale: Locale): Family[] {
  const { metrics, terms, reasons, halvedSmape } = locale.forecast;
  return [
    absoluteErrors("error", locale),
    squaredErrors("error", locale),
    {
      terms: {
        signed_error: { value: "sum(-error)", symbol: "\\sum_i (\\hat y_i - y_i)", meaning: terms.signedError },
        absolute_actual: {
          value: "sum(abs(truth))",
          symbol: "\\sum_i \\lvert y_i \\rvert",
          meaning: terms.absoluteActual,
        },
        symmetric_error: {
          value: "sum(if(error, 2 * abs(error) / (abs(truth) + abs(prediction)), 0))",
          symbol: "\\sum_i \\frac{2 \\lvert y_i - \\hat y_i \\rvert}{\\lvert y_i \\rvert + \\lvert \\hat y_i \\rvert}",
          meaning: terms.symmetricError,
        },
      },
      metrics: {
        bias: { ...metrics.bias, formula: "signed_error / n", better: "neither", estimate: "mean" },
        wape: {
          ...ERROR_SIZE,
          ...metrics.wape,
          formula: "absolute_error / absolute_actual",
          format: "percent",
          undefinedWhen: reasons.allZero,
        },
        smape: {
          ...ERROR_SIZE,
          ...metrics.smape,
          formula: "symmetric_error / n",
          rival: { formula: "symmetric_error / (2 * n)", description: halvedSmape },
          range: [0, 2],
          format: "percent",
          estimate: "mean",
        },
      },
    },
  ];
}

function pinball({ metrics, terms, symbols, reasons }: Words): Family {
  return {
    perUnit: { pinball: (units) => units.missing ?? units.pinball() },
    terms: {
      pinball_loss: {
        value: "sum(pinball)",
        symbol: "\\sum_{i,\\tau} \\rho_\\tau(y_i - q_{i\\tau})",
        meaning: terms.pinballLoss,
        undefinedWhen: reasons.noQuantiles,
      },
      levels: {
        value: ({ units }) => units.scoredLevels.length,
        influence: () => [],
        symbol: "Q",
        meaning: terms.levels,
        format: "count",
      },
    },
    metrics: {
      pinball: {
        ...ERROR_SIZE,
        ...metrics.pinball,
        symbol: texText(symbols.pinball),
        formula: "pinball_loss / (n * levels)",
        estimate: "mean",
      },
    },
  };
}

function wis({ metrics, terms, symbols, reasons }: Words): Family {
  return {
    perUnit: Object.fromEntries(
      WIS_PART_IDS.map((id) => [id, (units: Units) => units.missing ?? overIntervals(units, WIS_PARTS[id])]),
    ),
    terms: Object.fromEntries(
      WIS_PART_IDS.map((id) => [
        id,
        { value: `sum(${id})`, symbol: texText(symbols[id]), meaning: terms[id], undefinedWhen: reasons.noQuantiles },
      ]),
    ),
    metrics: {
      wis: {
        ...ERROR_SIZE,
        ...metrics.wis,
        formula: "(dispersion + overprediction + underprediction) / n",
        otherForms: ["2 * pinball"],
        estimate: "mean",
      },
    },
  };
}

/** One part of each forecast's WIS. The median is an interval of half the weight. As a formula, it would be slow for many levels. */
function overIntervals(units: Units, part: WisPart): Float64Array {
  const { truth, scoredLevels } = units;
  const totals = new Float64Array(units.size);
  for (const { lower, upper } of [{ lower: 0.5, upper: 0.5 }, ...centralIntervals(scoredLevels)]) {
    const weight = (lower === upper ? 1 : 2) / scoredLevels.length;
    const [low, high] = [quantileAt(units, lower), quantileAt(units, upper)];
    for (let unit = 0; unit < totals.length; unit++)
      totals[unit] += weight * part(truth[unit], low[unit], high[unit], lower);
  }
  return totals;
}

export function coverageId({ percent }: CentralInterval): string {
  return `coverage_${percent}`;
}

/** The formula for whether a forecast's interval holds the actual value. */
export function isInside({ lower, upper }: CentralInterval): string {
  return `${quantileName(lower)} <= truth and truth <= ${quantileName(upper)}`;
}

function coverage(interval: CentralInterval, { metrics, terms, symbols, reasons }: Words): Family {
  const { percent } = interval;
  return unitMean(
    coverageId(interval),
    {
      ...FRACTION,
      name: metrics.coverage.name({ percent }),
      meaning: metrics.coverage.meaning({ percent }),
      symbol: `${texText(symbols.coverage)}_{${percent}}`,
      better: "neither",
      page: "coverage",
      estimate: "proportion",
    },
    {
      value: isInside(interval),
      symbol: `${texText(symbols.inside)}_{${percent}}`,
      meaning: terms.inside({ percent }),
      undefinedWhen: reasons.noQuantiles,
    },
    { total: `inside_${percent}` },
  );
}

/** Each forecast's part in the metric that decides. */
export function lossesOf(units: Units, { losses, metrics }: Words): Losses {
  const { deciding, errors, history, scoredLevels } = units;
  if (deciding === "mase" && history) {
    const values = errors.map((error, unit) => Math.abs(error) / history.absolute[unit]);
    return { values, name: losses.scaled, format: "decimal", metrics: ["mase"] };
  }
  if (deciding === "mae" || !scoredLevels.length)
    return { values: errors.map(Math.abs), name: losses.absolute, format: "quantity", metrics: ["mae"] };
  const factor = (deciding === "wis" ? 2 : 1) / scoredLevels.length;
  return {
    values: units.pinball().map((loss) => factor * loss),
    name: metrics[deciding === "wis" ? "wis" : "pinball"].name,
    format: "quantity",
    metrics: ["wis", "pinball"],
  };
}
