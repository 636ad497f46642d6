import { measuresOf } from "../../../engine/families.ts";
import { Scope } from "../../../engine/measures.ts";
import { type Matrix, twoByTwo } from "../../../results/live.ts";
import { classMeasures, runFamilies } from "../metrics/families.ts";
import { type MetricWords, summarise } from "../summary.ts";
import { singleClasses, unitsOf } from "../units.ts";
import type { Sides } from "./types.ts";

/** The measures of a confusion matrix, `cells[actual][predicted]`: of the whole, and of its positive class alone. */
export function measureMatrix(
  words: MetricWords,
  cells: number[][],
  positive: number,
  beta?: number,
): { whole: Scope; own: Scope } {
  const { length } = cells;
  const side = (classOf: (cell: number) => number) =>
    singleClasses(
      Uint32Array.from(cells.flat(), (_, cell) => classOf(cell)),
      length,
    );
  const units = unitsOf(
    { labels: cells.map((_, index) => String(index)), isMultiLabel: false, positive, beta },
    {
      truth: side((cell) => Math.floor(cell / length)),
      predicted: side((cell) => cell % length),
      scores: cells.map(() => undefined),
    },
  );
  const summary = summarise(units, Float64Array.from(cells.flat()));
  return {
    whole: new Scope<unknown>(measuresOf(words.engine, ...runFamilies(words, units)), summary),
    own: new Scope<unknown>(classMeasures(words, units, positive), summary.allClasses[positive]),
  };
}

/** The confusion matrix of one class against the rest, with the positive class first. */
export function matrixAt({ positive, negative, positives, negatives }: Sides, tp: number, fp: number): Matrix {
  // With fractional weights a subtraction leaves rounding error where nothing is left.
  const rest = (whole: number, part: number): number => (whole - part > whole * 1e-12 ? whole - part : 0);
  return twoByTwo([positive, negative], [tp, fp, rest(positives, tp), rest(negatives, fp)]);
}
