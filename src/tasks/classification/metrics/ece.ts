import type { Measures } from "../../../engine/measures.ts";
import { UNIT_SCORE } from "../../../formula/metric.ts";
import { unitInfluence } from "../../../stats/influence.ts";
import { sum } from "../../../stats/sums.ts";
import type { Summary } from "../summary.ts";
import type { Probabilities } from "../units.ts";

const CALIBRATION_BINS = 10;

export interface CalibrationBin {
  weight: number;
  /** The stated probabilities, added up: how many should have come true. */
  expected: number;
  observed: number;
  /** The squared gaps between outcome and probability, added up. */
  squares: number;
}

/** A probability on an edge belongs to the bin below, as in scikit-learn's calibration curve. */
export function binOf(probability: number): number {
  return Math.max(0, (Math.ceil(probability * CALIBRATION_BINS) | 0) - 1);
}

const binned = new WeakMap<Summary, CalibrationBin[]>();

export function calibrationBins(summary: Summary): CalibrationBin[] {
  const bins = binned.get(summary) ?? fillBins(summary);
  binned.set(summary, bins);
  return bins;
}

function fillBins({ units, weights }: Summary): CalibrationBin[] {
  const { stated, cameTrue } = units.probabilities as Probabilities;
  const [total, expected, observed, squares] = [0, 1, 2, 3].map(() => new Float64Array(CALIBRATION_BINS));
  for (let unit = 0; unit < stated.length; unit++) {
    const weight = weights ? weights[unit] : 1;
    const bin = binOf(stated[unit]);
    total[bin] += weight;
    expected[bin] += weight * stated[unit];
    observed[bin] += weight * cameTrue[unit];
    squares[bin] += weight * (cameTrue[unit] - stated[unit]) * (cameTrue[unit] - stated[unit]);
  }
  return Array.from(total, (weight, bin) => ({
    weight,
    expected: expected[bin],
    observed: observed[bin],
    squares: squares[bin],
  }));
}

/** How much noise adds to the size of a bin's gap: the bias of a folded normal, within 3%, at the true gap that the data suggests. */
function noiseIn({ weight, observed, expected, squares }: CalibrationBin): number {
  if (!weight) return 0;
  const gap = observed - expected;
  const variance = Math.max(squares - (gap * gap) / weight, expected * (1 - expected / weight));
  if (!(variance > 0)) return 0;
  const z = Math.sqrt(Math.max(0, (gap * gap) / variance - 1));
  return Math.sqrt((2 * variance) / Math.PI) * Math.exp(-1.25 * z - 0.34 * z * z);
}

export const ece: Measures<Summary> = {
  terms: {
    calibration_gap: {
      symbol: "\\sum_b \\lvert O_b - E_b \\rvert",
      meaning: "the difference between observed and expected counts, summed over ten probability bins",
      format: "count",
      value: (summary) => calibrationBins(summary).reduce((gap, bin) => gap + Math.abs(bin.observed - bin.expected), 0),
      influence(summary) {
        const { stated, cameTrue } = summary.units.probabilities as Probabilities;
        const signs = calibrationBins(summary).map((bin) => Math.sign(bin.observed - bin.expected));
        return unitInfluence((unit) => signs[binOf(stated[unit])] * (cameTrue[unit] - stated[unit]));
      },
    },
    calibration_noise: {
      symbol: "B",
      meaning: "how much of those gaps is expected from sampling noise",
      format: "count",
      value: (summary) => sum(calibrationBins(summary).map(noiseIn)),
    },
  },
  metrics: [
    {
      ...UNIT_SCORE,
      id: "ece",
      name: "Expected calibration error",
      symbol: "\\mathrm{ECE}",
      formula: "calibration_gap / n",
      meaning: "The average gap between predicted probability and observed frequency.",
      bias: "calibration_noise / n",
      better: "lower",
      page: "ece",
    },
  ],
};
