import type { Weights } from "../../stats/sums.ts";
import { ENDS_STEP, OF_CLASS, type Ranking, scoreAt } from "./ranking.ts";

/** The counts when every unit scored at or above `threshold` is called positive. */
export interface Cut {
  threshold: number;
  tp: number;
  fp: number;
}

export const STEPS_IN_A_BLOCK = 1024;

/** The arrays of a walk that has ended. Slices of many classes take thousands of short walks, which would each make their own. */
let spare: Pick<StepBlocks, "tp" | "fp" | "last"> | undefined;

/**
 * The counts at a ranking's steps, a block of steps at a time. They are numbered from 1 to `count`, and at 0 stands the step
 * before them. Unlike `Steps`, it lets a walk pass over a whole block by looking at its ends.
 */
export class StepBlocks {
  /** The weight of the positives and of the negatives that have come in. */
  readonly tp: Float64Array;
  readonly fp: Float64Array;
  /** Each step's last index in the ranking. A step without weight is part of the next. */
  readonly last: Int32Array;
  count = 0;
  /** How far the ranking is read, which may be the middle of a step, and the positives and negatives up to there. */
  private read = 0;
  private readonly sofar = new Float64Array(2);

  /** `weights` are by index in the ranking. */
  constructor(
    readonly ranking: Ranking,
    private readonly weights?: Weights,
  ) {
    this.tp = (spare?.tp ?? new Float64Array(STEPS_IN_A_BLOCK + 2)).fill(0, 0, 1);
    this.fp = (spare?.fp ?? new Float64Array(STEPS_IN_A_BLOCK + 2)).fill(0, 0, 1);
    this.last = (spare?.last ?? new Int32Array(STEPS_IN_A_BLOCK + 2)).fill(-1, 0, 1);
    spare = undefined;
  }

  /** Moves to the next block, if there is one. After the last, its arrays go to another walk. */
  next(): boolean {
    const { tp, fp, last, count, weights } = this;
    const size = this.ranking.flags.length;
    tp[0] = tp[count];
    fp[0] = fp[count];
    last[0] = last[count];
    this.count = 0;
    while (!this.count && this.read < size) {
      const end = Math.min(size, this.read + STEPS_IN_A_BLOCK);
      this.count = weights ? this.weigh(end, weights) : this.tally(end);
      this.read = end;
    }
    if (!this.count) spare = { tp, fp, last };
    return this.count > 0;
  }

  /** Nothing branches on a flag, which the processor could not predict. A step is written over until it ends. */
  private tally(end: number): number {
    const { tp, fp, last, sofar } = this;
    const { flags } = this.ranking;
    let found = sofar[0] | 0;
    let step = 1;
    for (let index = this.read; index < end; index++) {
      const flag = flags[index];
      found += flag & OF_CLASS;
      tp[step] = found;
      fp[step] = index + 1 - found;
      last[step] = index;
      step += +((flag & ENDS_STEP) !== 0);
    }
    sofar[0] = found;
    return step - 1;
  }

  private weigh(end: number, weights: Float64Array): number {
    const { tp, fp, last, sofar } = this;
    const { flags } = this.ranking;
    let positives = sofar[0];
    let negatives = sofar[1];
    let step = 1;
    for (let index = this.read; index < end; index++) {
      const weight = weights[index];
      const positive = weight * (flags[index] & OF_CLASS);
      positives += positive;
      negatives += weight - positive;
      if (!(flags[index] & ENDS_STEP) || (positives === tp[step - 1] && negatives === fp[step - 1])) continue;
      tp[step] = positives;
      fp[step] = negatives;
      last[step++] = index;
    }
    sofar[0] = positives;
    sofar[1] = negatives;
    return step - 1;
  }
}

/** The cut that takes this many units, which must fall within the block. Inside a step of tied scores, the expected counts. */
export function cutWithin({ tp, fp, last, ranking }: StepBlocks, size: number): Cut {
  const step = tp.findIndex((found, at) => at > 0 && found + fp[at] >= size);
  const [newPositives, newNegatives] = [tp, fp].map((sofar) => sofar[step] - sofar[step - 1]);
  const found = tp[step - 1] + (newPositives * (size - tp[step - 1] - fp[step - 1])) / (newPositives + newNegatives);
  return { threshold: scoreAt(ranking, last[step]), tp: found, fp: size - found };
}

/** How a class's positives and negatives stand to each other, which is all that AUC needs. */
export class Pairs {
  positives = 0;
  negatives = 0;
  inOrder = 0;
  tied = 0;

  constructor(blocks: StepBlocks) {
    while (blocks.next()) this.add(blocks);
  }

  private add({ tp, fp, count }: StepBlocks): void {
    let { inOrder, tied } = this;
    for (let step = 1; step <= count; step++) {
      const newNegatives = fp[step] - fp[step - 1];
      inOrder += newNegatives * tp[step - 1];
      tied += newNegatives * (tp[step] - tp[step - 1]);
    }
    this.inOrder = inOrder;
    this.tied = tied;
    this.positives = tp[count];
    this.negatives = fp[count];
  }
}

/** What a walk along a class's ROC curve and precision–recall curve finds. */
export class Curve {
  readonly positives: number;
  readonly negatives: number;
  /** How many distinct scores there are. */
  steps = 0;
  /** The area under the ROC curve, strip by strip, with its axes in counts. */
  area = 0;
  /** The precision at each positive's score, added up. */
  precisionSum = 0;
  /** The same, with each precision averaged with the one a step before. */
  trapezoidSum = 0;
  /** The last place in the ranking that the best cut takes in. */
  bestIndex = 0;
  /** Where as many units are called positive as are. Inside a step of tied scores, the expected counts. */
  breakEven: Cut = { threshold: 0, tp: 0, fp: 0 };
  bestF1: Cut = { threshold: 0, tp: 0, fp: 0 };
  private highestF1 = -1;

  constructor(blocks: StepBlocks, { positives, negatives }: Pairs) {
    this.positives = positives;
    this.negatives = negatives;
    while (blocks.next()) {
      this.addAreas(blocks);
      this.findBestF1(blocks);
      this.findBreakEven(blocks);
    }
  }

  private addAreas({ tp, fp, count }: StepBlocks): void {
    let { area, precisionSum, trapezoidSum } = this;
    let before = this.steps ? tp[0] / (tp[0] + fp[0]) : 1;
    for (let step = 1; step <= count; step++) {
      const newPositives = tp[step] - tp[step - 1];
      const precision = tp[step] / (tp[step] + fp[step]);
      area += ((fp[step] - fp[step - 1]) * (tp[step - 1] + tp[step])) / 2;
      precisionSum += newPositives * precision;
      trapezoidSum += (newPositives * (precision + before)) / 2;
      before = precision;
    }
    this.area = area;
    this.precisionSum = precisionSum;
    this.trapezoidSum = trapezoidSum;
    this.steps += count;
  }

  private findBestF1({ tp, fp, last, count, ranking }: StepBlocks): void {
    // No step of the block does better than all its positives would with none of its negatives.
    if (this.f1(tp[count], fp[0]) < this.highestF1) return;
    let best = count;
    let highest = -1;
    // From the end, since F1 mostly rises up to its peak, and a best step that seldom changes is a branch that is foreseen.
    for (let step = count; step > 0; step--) {
      const f1 = this.f1(tp[step], fp[step]);
      if (f1 < highest) continue;
      highest = f1;
      best = step;
    }
    if (highest <= this.highestF1) return;
    this.highestF1 = highest;
    this.bestIndex = last[best];
    this.bestF1 = { threshold: scoreAt(ranking, last[best]), tp: tp[best], fp: fp[best] };
  }

  private findBreakEven(block: StepBlocks): void {
    const { tp, fp, count } = block;
    const { positives } = this;
    if (tp[0] + fp[0] < positives && tp[count] + fp[count] >= positives) this.breakEven = cutWithin(block, positives);
  }

  private f1(tp: number, fp: number): number {
    return (2 * tp) / (tp + fp + this.positives);
  }
}
