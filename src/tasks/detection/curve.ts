// A class's detections in the order of their scores, and the precision–recall curve that they trace.
import type { Outcomes } from "./match.ts";

/** A detection counts if it found an object. Unmatched, it counts if it is of the right size. */
export const MATCH = { found: 0, foundAtOtherSize: 1, excused: 2 };
export const MATCH_FIELDS = 3;
/** Beside the bits of its ranges: the detection has some outcome. Few do, and looking one up is slow. */
export const HAS_OUTCOME = 1 << 7;

/**
 * One class under one convention and area range, laid out so that weighing it is cheap. Most detections match nothing
 * at any threshold, so all thresholds share one running total of `counted` and each lists only its matches.
 */
export interface Ranking {
  /** The image of each object that counts. */
  objects: Uint32Array;
  /** The image of each detection of the right size, from the highest score down. */
  counted: Uint32Array;
  /** By threshold, three numbers for each match: its image, how many of `counted` there are down to it, and its kind. */
  matches: Uint32Array[];
}

/** The detections of one class from the highest score down, each with its image and a bit for each range that it is in. */
export interface Ranked {
  detections: Uint32Array;
  image: Uint32Array;
  ranges: Uint8Array;
}

export function rankingOf(
  objects: Uint32Array,
  { detections, image, ranges }: Ranked,
  { found, excused }: Outcomes,
  range: number,
  thresholdCount: number,
): Ranking {
  const counted = new Uint32Array(detections.length);
  const matches = Array.from({ length: thresholdCount }, (): number[] => []);
  let size = 0;
  for (let index = 0; index < detections.length; index++) {
    const isInRange = (ranges[index] >> range) & 1;
    if (isInRange) counted[size++] = image[index];
    if (!(ranges[index] & HAS_OUTCOME)) continue;
    const finds = found[detections[index]];
    const matched = isInRange ? finds | excused[detections[index]] : finds;
    for (let step = 0; matched >> step; step++) {
      if (!((matched >> step) & 1)) continue;
      const kind = (finds >> step) & 1 ? (isInRange ? MATCH.found : MATCH.foundAtOtherSize) : MATCH.excused;
      matches[step].push(image[index], size, kind);
    }
  }
  // Detections below the last match lower no point of the envelope.
  const needed = Math.max(...matches.map((list) => list.at(-2) ?? 0));
  return { objects, counted: counted.slice(0, needed), matches: matches.map((list) => new Uint32Array(list)) };
}

/** A precision–recall curve as its hits: at each, the objects found so far and the precision. The first `size` are valid. */
export class Curve {
  readonly found: Float64Array;
  readonly precision: Float64Array;
  size = 0;

  constructor(mostHits: number) {
    this.found = new Float64Array(mostHits);
    this.precision = new Float64Array(mostHits);
  }

  get total(): number {
    return this.size ? this.found[this.size - 1] : 0;
  }

  add(found: number, detections: number): void {
    this.found[this.size] = found;
    this.precision[this.size++] = found < detections ? found / detections : 1;
  }

  /** Becomes the curve of one threshold's matches. `running` comes from `runningTotals`. */
  trace(matches: Uint32Array, running: Float64Array, weights: Float64Array): this {
    let found = 0;
    let correction = 0;
    this.size = 0;
    for (let at = 0; at < matches.length; at += MATCH_FIELDS) {
      const weight = weights[matches[at]];
      const kind = matches[at + 2];
      if (kind === MATCH.excused) correction -= weight;
      else if (weight > 0) {
        if (kind === MATCH.foundAtOtherSize) correction += weight;
        found += weight;
        this.add(found, running[matches[at + 1]] + correction);
      }
    }
    return this;
  }

  /** Raises each precision to the highest at that recall or beyond. */
  toEnvelope(): this {
    const { precision } = this;
    for (let hit = this.size - 1, highest = 0; hit >= 0; hit--) {
      if (precision[hit] > highest) highest = precision[hit];
      precision[hit] = highest;
    }
    return this;
  }

  /** The sum of the precision at each of these recalls, which is 0 at those never reached. `into` takes each one. */
  sumAt(recalls: Float64Array, objects: number, into?: number[]): number {
    let total = 0;
    for (let hit = 0, level = 0; hit < this.size; hit++) {
      const recall = this.found[hit] / objects;
      for (; level < recalls.length && recalls[level] <= recall; level++) {
        total += this.precision[hit];
        if (into) into[level] = this.precision[hit];
      }
    }
    return total;
  }

  valuesAt(recalls: Float64Array, objects: number): number[] {
    const values = new Array<number>(recalls.length).fill(0);
    this.sumAt(recalls, objects, values);
    return values;
  }

  /** The precision at each object found, added up. Divided by the number of objects, it is the area under the curve. */
  sumOverHits(): number {
    let total = 0;
    for (let hit = 0; hit < this.size; hit++)
      total += (this.found[hit] - (hit ? this.found[hit - 1] : 0)) * this.precision[hit];
    return total;
  }
}

/** `into[i]` becomes the weight of the first i detections. */
export function runningTotals({ counted }: Ranking, weights: Float64Array, into: Float64Array): Float64Array {
  for (let index = 0, total = 0; index < counted.length; index++) {
    total += weights[counted[index]];
    into[index + 1] = total;
  }
  return into;
}

/** The weight of a list of images, in which each may come any number of times. */
export function weightOf(images: Uint32Array, weights: Float64Array): number {
  let total = 0;
  for (let index = 0; index < images.length; index++) total += weights[images[index]];
  return total;
}
