import type { RunContext } from "../../engine/declaration.ts";
import { type Weighed, weighed } from "../../engine/totals.ts";
import type { Weights } from "../../stats/sums.ts";
import type { Confusion } from "../shared/confusion-figure.ts";
import { type Appearances, type Image, type Outcome, type Units, VOID } from "./units.ts";

/** One class's pixels, pooled over the images. */
export interface ClassSummary extends Record<Outcome, number> {
  index: number;
  label: string;
  appearances: Appearances;
}

export interface Summary extends Weighed<Units> {
  /** Those in the truth or the prediction: the ones that means run over. */
  classes: ClassSummary[];
}

export type Context = RunContext<Summary, Units>;

export function summarise(units: Units, weights: Weights): Summary {
  const classes = units.appearances.map((appearances, index): ClassSummary => {
    const own = { index, label: units.labels[index], appearances, tp: 0, fp: 0, fn: 0 };
    appearances.images.forEach((image, index) => {
      const weight = weights ? weights[image] : 1;
      own.tp += weight * appearances.tp[index];
      own.fp += weight * appearances.fp[index];
      own.fn += weight * appearances.fn[index];
    });
    return own;
  });
  return { ...weighed(units, weights), classes: classes.filter(({ tp, fp, fn }) => tp + fp + fn > 0) };
}

export function supportOf({ tp, fn }: ClassSummary): number {
  return tp + fn;
}

/** The pooled confusion matrix of some images, void on either side included. */
export function pooledCells(images: Image[], weights?: Weights): Confusion[] {
  const cells = new Map<number, Confusion>();
  images.forEach(({ actual, predicted, pixels }, image) => {
    const weight = weights ? weights[image] : 1;
    for (let index = 0; weight && index < pixels.length; index++) {
      const key = ((actual[index] - VOID) << 16) | (predicted[index] - VOID);
      const cell = cells.get(key) ?? { actual: actual[index], predicted: predicted[index], weight: 0 };
      cell.weight += weight * pixels[index];
      cells.set(key, cell);
    }
  });
  return [...cells.values()];
}

/** The pixels whose truth is void, and the others whose prediction is. */
export function voidPixels({ units, weights }: Summary): { dropped: number; unanswered: number } {
  const totals = { dropped: 0, unanswered: 0 };
  units.images.forEach(({ actual, predicted, pixels }, image) => {
    const weight = weights ? weights[image] : 1;
    for (let index = 0; index < pixels.length; index++) {
      if (actual[index] === VOID) totals.dropped += weight * pixels[index];
      else if (predicted[index] === VOID) totals.unanswered += weight * pixels[index];
    }
  });
  return totals;
}
