import type { Losses } from "../../../engine/task.ts";
import { sum } from "../../../stats/sums.ts";
import { pooledCells } from "../summary.ts";
import type { Units } from "../units.ts";
import { VOID } from "../units.ts";
import { pictureWords } from "./messages.ts";

export function imageLosses({ imageScores }: Units): Losses {
  return {
    values: imageScores.map((score) => 1 - score),
    name: pictureWords.loss,
    score: pictureWords.score,
    format: "percent",
  };
}

/** The share of an image's labelled pixels that are wrong, and its commonest confusion. */
export function mistakesOn(
  { images, labels }: Units,
  image: number,
): { share: number; truth?: string; prediction?: string } {
  const cells = pooledCells([images[image]]).filter(({ actual }) => actual !== VOID);
  const mistakes = cells
    .filter(({ actual, predicted }) => actual !== predicted)
    .sort((first, second) => second.weight - first.weight);
  const [wrong, all] = [mistakes, cells].map((list) => sum(list.map(({ weight }) => weight)));
  const [commonest] = mistakes;
  return {
    share: wrong / all,
    ...(commonest && { truth: labels[commonest.actual], prediction: labels[commonest.predicted] ?? pictureWords.void }),
  };
}
