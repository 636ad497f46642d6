import type { Mask } from "../../io/input-file.ts";

/** In place of a class. Such a pixel is dropped from the truth, and in a prediction it is a miss. */
export const VOID = -1;

/** The filled cells of one image's confusion matrix. */
export interface Image {
  name: string;
  actual: Int16Array;
  predicted: Int16Array;
  pixels: Uint32Array | Float64Array;
  /** Only counts are kept, so the few images that are drawn are read again. */
  reread?(): Promise<ImageMasks>;
}

export interface ImageMasks {
  truth: Mask;
  prediction: Mask;
  /** The class of a value in the truth, and of one in the prediction. */
  classOf: ((value: number) => number)[];
}

export type Outcome = "tp" | "fp" | "fn";

/** One class's pixels in each of the images that have it. */
export type Appearances = Record<"images" | Outcome, number[]>;

export interface Units {
  size: number;
  labels: string[];
  voidLabel?: number;
  images: Image[];
  /** By class. */
  appearances: Appearances[];
  /** Each image's mIoU over its own classes, or NaN if it is all void. */
  imageScores: Float64Array;
}

export function unitsOf({ labels, voidLabel }: Pick<Units, "labels" | "voidLabel">, images: Image[]): Units {
  const appearances = labels.map((): Appearances => ({ images: [], tp: [], fp: [], fn: [] }));
  const imageScores = Float64Array.from(images, ({ actual, predicted, pixels }, image) => {
    const present: Appearances[] = [];
    const add = (own: Appearances, outcome: Outcome, count: number): void => {
      if (own.images.at(-1) !== image) {
        present.push(own);
        own.images.push(image);
        for (const list of [own.tp, own.fp, own.fn]) list.push(0);
      }
      own[outcome][own.images.length - 1] += count;
    };
    actual.forEach((truth, cell) => {
      if (truth === VOID) return;
      const answer = predicted[cell];
      add(appearances[truth], answer === truth ? "tp" : "fn", pixels[cell]);
      if (answer !== truth && answer !== VOID) add(appearances[answer], "fp", pixels[cell]);
    });
    return present.reduce((total, own) => total + latestIou(own), 0) / present.length;
  });
  return { size: images.length, labels, voidLabel, images, appearances, imageScores };
}

function latestIou({ images, tp, fp, fn }: Appearances): number {
  const last = images.length - 1;
  return tp[last] / (tp[last] + fp[last] + fn[last]);
}
