// How far the scores, and the columns that are sliced by, have moved since the reference period.
import { compute } from "../../formula/expression.ts";
import type { Metric } from "../../formula/metric.ts";
import { parseFormula } from "../../formula/parse.ts";
import type { Locale } from "../../locales/locale.ts";
import { PSI, type Stability } from "../../results/periods.ts";
import { gather } from "../../stats/groups.ts";
import { holm } from "../../stats/holm.ts";
import { SIGNIFICANCE } from "../../stats/levels.ts";
import type { SampleWeights } from "../../stats/sample-weights.ts";
import { type Histogram, noiseOf, sharesOf, shiftP } from "../../stats/stability.ts";
import { sum, type Weights, weightByGroup } from "../../stats/sums.ts";
import type { Bins, Output } from "./bins.ts";

/** By custom, a PSI from 0.1 is a moderate shift, and one from 0.25 a large one. */
export const MODERATE_SHIFT = 0.1;
export const LARGE_SHIFT = 0.25;
export const OF_BIN = "(p - q) * ln(p / q)";
const FORMULA = `sum(${OF_BIN})`;
/** The bins that show how much clusters add to the noise. */
const MOST_PROBED = 10;

export function psiIn({ periods }: Locale): Metric {
  return {
    ...periods.psi,
    id: PSI,
    symbol: "\\text{PSI}",
    formula: FORMULA,
    better: "lower",
    range: [0, null],
    format: "decimal",
    page: PSI,
    estimate: "extreme",
  };
}

/** One thing's distribution in each period. */
export interface Drift extends Omit<Bins, "binOf"> {
  /** Either what the model said, or a column's name. */
  subject: Pick<Output, "kind"> | { kind: "column"; column: string };
  histograms: Histogram[];
  stability: Stability[];
  pValues: (number | undefined)[];
}

/** A run's rows, with the period of each. A row without a time has the period `periodCount`. */
export interface Rows {
  periodOf: Uint32Array;
  periodCount: number;
  counts: Weights;
  weights: Weights;
}

/** Of the rows from `start` to `end`. Dependent rows tell `inflation` times less than as many independent ones. */
export function histogramsOf(rows: Rows, { names, binOf }: Bins, inflation: number, start = 0, end = binOf.length) {
  const { periodOf, periodCount, counts, weights } = rows;
  const cells = new Float64Array((periodCount + 1) * names.length);
  const [sizes, squares] = [new Float64Array(periodCount + 1), new Float64Array(periodCount + 1)];
  const last = Math.min(end, binOf.length, periodOf.length);
  for (let row = start; row < last; row++) {
    const period = periodOf[row];
    const weight = weights ? weights[row] : 1;
    cells[period * names.length + binOf[row]] += weight;
    if (!weights || !weight) continue;
    const count = counts ? counts[row] : 1;
    sizes[period] += count;
    squares[period] += (weight * weight) / count;
  }
  return Array.from({ length: periodCount }, (_, period): Histogram => {
    const own = [...cells.subarray(period * names.length, (period + 1) * names.length)];
    const total = sum(own);
    const effectiveCount = (weights ? total ** 2 / squares[period] : total) / inflation;
    return { weights: own, count: weights ? sizes[period] : total, effectiveCount };
  });
}

/** How many times more the bins' shares vary among dependent units than among independent ones. */
export interface Inflation {
  /** Rao and Scott's mean design effect, which gives the usual size of the noise. */
  mean: number;
  /** The largest bin's, over the mean. Clusters shift as a whole, so a test by the mean alone would flag too much. */
  caution: number;
}

export function inflationOf({ names, binOf }: Bins, units: Uint32Array, whole: SampleWeights): Inflation {
  if (!whole.design.dependence || !units.length) return { mean: 1, caution: 1 };
  const { design, weights, totalWeight, effectiveCount, independentCount, count } = whole.select(units);
  const bins = gather(binOf, units);
  const shares = weightByGroup(bins, names.length, weights).map((weight) => weight / totalWeight);
  const probed = [...shares.keys()].sort((first, second) => shares[second] - shares[first]).slice(0, MOST_PROBED);
  const effects = probed
    .filter((bin) => shares[bin] > 0 && shares[bin] < 1)
    .map((bin) => {
      const scores = Float64Array.from(bins, (own, unit) => (weights?.[unit] ?? 1) * (+(own === bin) - shares[bin]));
      const variance = (design.dependence?.varianceOf(scores, weights).variance as number) / totalWeight ** 2;
      return (variance * effectiveCount) / (shares[bin] * (1 - shares[bin]));
    });
  // A row of one of five repeats counts as a fifth there, and as a whole row here.
  const repeats = design.repeats ? units.length / count : 1;
  const mean = Math.max(1, sum(effects) / effects.length || effectiveCount / independentCount);
  return { mean: repeats * mean, caution: Math.max(1, ...effects.map((effect) => effect / mean || 1)) };
}

export function driftOf(
  subject: Drift["subject"],
  { names, areDeciles, hasTies }: Bins,
  histograms: Histogram[],
  reference: number,
  { caution }: Inflation,
  locale: Locale,
): Drift {
  const base = histograms[reference];
  const stability = histograms.map((own, period): Stability => {
    if (!base.count) return { value: null, reason: locale.periods.noValue.noReference };
    if (!own.count) return { value: null, reason: locale.periods.noValue.noValues };
    const { bins, shares } = sharesOf(own, base);
    const value = compute(parseFormula(FORMULA), (id) => shares[id === "p" ? 0 : 1]);
    return period === reference ? { value } : { value, ...noiseOf(bins.length, own, base) };
  });
  const pValues = stability.map(({ noise }, period) =>
    noise === undefined ? undefined : shiftP(histograms[period], base, caution, areDeciles),
  );
  return { subject, names, areDeciles, hasTies, histograms, stability, pValues };
}

/** Over every period and column together, since among enough of them some move by chance. */
export function markDrifted(drifts: Drift[]): void {
  const tests = drifts.flatMap(({ stability, pValues }) =>
    pValues.flatMap((pValue, period) => (pValue === undefined ? [] : { pValue, stability: stability[period] })),
  );
  holm(tests.map(({ pValue }) => pValue)).forEach((adjusted, index) => {
    const { stability } = tests[index];
    if (adjusted < SIGNIFICANCE && (stability.value as number) >= MODERATE_SHIFT) stability.drifted = true;
  });
}
