import { oncePer } from "../../core/lazy.ts";
import { blankBins } from "../../stats/bins.ts";
import { type Influence, unitInfluence } from "../../stats/influence.ts";
import { inBlocks } from "../../stats/sums.ts";
import type { Summary } from "./summary.ts";
import type { Probabilities } from "./units.ts";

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
  // Math.max would be a branch that the processor cannot predict.
  return (Math.ceil(probability * CALIBRATION_BINS) | 0) - +(probability > 0);
}

export const calibrationBins = oncePer(fillBins);

function fillBins({ units, weights }: Summary): CalibrationBin[] {
  const { stated, cameTrue } = units.probabilities as Probabilities;
  const [total, expected, observed, squares] = [0, 1, 2, 3].map(() => new Float64Array(CALIBRATION_BINS));
  inBlocks(stated.length, (start, end) => {
    const bins = blankBins(end - start);
    for (let unit = start; unit < end; unit++) bins[unit - start] = binOf(stated[unit]);
    for (let unit = start; unit < end; unit++) {
      const weight = weights ? weights[unit] : 1;
      const bin = bins[unit - start];
      const probability = stated[unit];
      const outcome = cameTrue[unit];
      total[bin] += weight;
      expected[bin] += weight * probability;
      observed[bin] += weight * outcome;
      squares[bin] += weight * (outcome - probability) * (outcome - probability);
    }
  });
  return Array.from(total, (weight, bin) => ({
    weight,
    expected: expected[bin],
    observed: observed[bin],
    squares: squares[bin],
  }));
}

/** How much noise adds to the size of a bin's gap: the bias of a folded normal, within 3%, at the true gap that the data suggests. */
export function noiseIn({ weight, observed, expected, squares }: CalibrationBin): number {
  if (!weight) return 0;
  const gap = observed - expected;
  const variance = Math.max(squares - (gap * gap) / weight, expected * (1 - expected / weight));
  if (!(variance > 0)) return 0;
  const z = Math.sqrt(Math.max(0, (gap * gap) / variance - 1));
  return Math.sqrt((2 * variance) / Math.PI) * Math.exp(-1.25 * z - 0.34 * z * z);
}

export function gapIn({ observed, expected }: CalibrationBin): number {
  return Math.abs(observed - expected);
}

/** That of all the bins' gaps together. */
export function gapInfluence(summary: Summary): Influence {
  const { stated, cameTrue } = summary.units.probabilities as Probabilities;
  const signs = calibrationBins(summary).map((bin) => Math.sign(bin.observed - bin.expected));
  return unitInfluence((unit) => signs[binOf(stated[unit])] * (cameTrue[unit] - stated[unit]));
}
