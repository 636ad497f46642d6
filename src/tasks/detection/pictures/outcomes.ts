import { oncePer } from "../../../core/lazy.ts";
import type { Losses } from "../../../engine/task.ts";
import type { Locale } from "../../../locales/locale.ts";
import { sum } from "../../../stats/sums.ts";
import { VERDICT } from "../match.ts";
import type { Units } from "../units.ts";

type Words = Locale["detection"]["pictures"];

/** What became of each image's objects and detections at one score threshold, with matching at 0.5. */
export interface ImageOutcomes {
  /** The lowest score that counts. */
  threshold: number;
  /** By image. */
  objects: Uint32Array;
  found: Uint32Array;
  wrong: Uint32Array;
}

/** AP rewards a long tail of unlikely detections that nobody would use, so an image is judged at the threshold with the best F1. */
export const imageOutcomes = oncePer(countOutcomes);

function countOutcomes({ scene, matches: { verdict, countsIn }, byScore }: Units): ImageOutcomes {
  const [objects, found, wrong] = [0, 0, 0].map(() => new Uint32Array(scene.images.length));
  for (let object = 0; object < countsIn.length; object++) if (countsIn[object]) objects[scene.objects.image[object]]++;
  const { image, score } = scene.detections;
  const total = sum(objects);
  let [hits, counted, best, kept] = [0, 0, 0, byScore.length];
  for (let rank = 0; rank < byScore.length; rank++) {
    const detection = byScore[rank];
    if (isCounted(verdict[detection])) counted++;
    if (verdict[detection] === VERDICT.hit) hits++;
    const f1 = (2 * hits) / (total + counted);
    if (f1 > best && (rank + 1 === byScore.length || score[byScore[rank + 1]] < score[detection]))
      [best, kept] = [f1, rank + 1];
  }
  for (const detection of byScore.subarray(0, kept))
    if (isCounted(verdict[detection])) (verdict[detection] === VERDICT.hit ? found : wrong)[image[detection]]++;
  return { threshold: kept ? score[byScore[kept - 1]] : Number.POSITIVE_INFINITY, objects, found, wrong };
}

export function isCounted(verdict: number): boolean {
  return verdict !== VERDICT.overCap && verdict !== VERDICT.ignored;
}

export function imageLosses(units: Units, say: Words): Losses {
  const { objects, found, wrong } = imageOutcomes(units);
  const errors = (image: number): number => objects[image] - found[image] + wrong[image];
  return {
    values: Float64Array.from(found, (hits, image) => errors(image) && errors(image) / (errors(image) + 2 * hits)),
    name: say.loss,
    score: say.score,
    format: "percent",
    confidence: errors,
  };
}

export function imageExample(units: Units, image: number, say: Words): { truth: string; prediction: string } {
  const { objects, found, wrong } = imageOutcomes(units);
  return {
    truth: say.objects({ count: objects[image], missed: objects[image] - found[image] }),
    prediction: say.detections({ found: found[image], wrong: wrong[image] }),
  };
}
