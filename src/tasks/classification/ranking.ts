import { descendingOrder } from "../../stats/sorting.ts";
import type { Weights } from "../../stats/sums.ts";

/** One class's scores. With two classes, the other's scores serve for it, `reversed`. */
export interface Scores {
  values: Float64Array;
  reversed: boolean;
  areProbabilities: boolean;
  /** Log-odds, whose sigmoid is the probability. */
  areLogits?: boolean;
}

/** The units from the highest score for one class to the lowest. Sorted once, then walked under any weights. */
export interface Ranking {
  scores: Scores;
  order: Uint32Array;
  /** Per index in `order`: `OF_CLASS` and `ENDS_STEP`. */
  flags: Uint8Array;
}

export const OF_CLASS = 1;
export const ENDS_STEP = 2;

/**
 * Ranks the units for each class that has scores. A unit is of the classes `sets[setOf[unit]]`. `room` has a number for each
 * unit, and is written over.
 */
export function rankingsOf(
  scores: (Scores | undefined)[],
  sets: number[][],
  setOf: Uint32Array,
  room: Float64Array = new Float64Array(setOf.length),
): (Ranking | undefined)[] {
  let last: (Places & { values: Float64Array; marks: Uint8Array }) | undefined;
  return scores.map((own, index) => {
    if (!own) return undefined;
    const marks = new Uint8Array(sets.map((set) => (set.includes(index) ? OF_CLASS : 0)));
    const isOpposite = last?.values === own.values && last.marks.every((mark, set) => mark !== marks[set]);
    if (!last || !isOpposite) last = { values: own.values, marks, ...sort(own.values, marks, setOf, room) };
    const { order, flags } = last;
    const otherClass = isOpposite ? OF_CLASS : 0;
    // Reversing keeps scores such as 1e-20 and 1e-30 apart, which 1 − score would merge.
    if (own.reversed) return { scores: own, order: order.toReversed(), flags: reversedFlags(flags, otherClass) };
    return { scores: own, order, flags: otherClass ? ofOtherClass(flags) : flags };
  });
}

type Places = Omit<Ranking, "scores">;

/** Each unit's mark goes through the sort in the last bit of its number. Looking it up afterwards would miss the cache. */
function sort(values: Float64Array, marks: Uint8Array, setOf: Uint32Array, sorted: Float64Array): Places {
  const order = descendingOrder(values, sorted, (unit) => (unit << 1) | marks[setOf[unit]]);
  return { order, flags: takeFlags(order, sorted) };
}

function takeFlags(order: Uint32Array, sorted: Float64Array): Uint8Array {
  const flags = new Uint8Array(order.length);
  for (let index = 0; index < flags.length; index++) {
    const endsStep = index + 1 === flags.length || sorted[index] !== sorted[index + 1];
    flags[index] = (order[index] & OF_CLASS) | (+endsStep * ENDS_STEP);
    order[index] >>>= 1;
  }
  return flags;
}

function ofOtherClass(flags: Uint8Array): Uint8Array {
  const others = new Uint8Array(flags.length);
  for (let index = 0; index < flags.length; index++) others[index] = flags[index] ^ OF_CLASS;
  return others;
}

/** `flip` is `OF_CLASS` for the flags of the other class. */
function reversedFlags(flags: Uint8Array, flip: number): Uint8Array {
  const reversed = new Uint8Array(flags.length);
  for (let index = 0, from = flags.length - 1; from >= 0; index++, from--)
    reversed[index] = ((flags[from] & OF_CLASS) ^ flip) | (from ? flags[from - 1] & ENDS_STEP : ENDS_STEP);
  return reversed;
}

/** A value of the score column, as a score for this class. */
export function asScore({ reversed, areProbabilities }: Scores, value: number): number {
  return reversed ? (areProbabilities ? 1 : 0) - value : value;
}

export function scoreAt({ scores, order }: Ranking, index: number): number {
  return asScore(scores, scores.values[order[index]]);
}

/** Lowers the threshold one distinct score at a time. Tied units come in together, so row order cannot matter. */
export class Steps {
  /** The weight that came in with this step, and all that has come in so far. */
  positives = 0;
  negatives = 0;
  tp = 0;
  fp = 0;
  /** The step's places in the ranking. */
  first = 0;
  last = -1;
  private readonly flags: Uint8Array;
  private readonly weights: Weights;

  /** `weights` are by index in the ranking. */
  constructor({ flags }: Ranking, weights: Weights) {
    this.flags = flags;
    this.weights = weights;
  }

  /** Moves to the next step that has weight, if there is one. */
  next(): boolean {
    const { flags, weights } = this;
    let positives = 0;
    let negatives = 0;
    this.first = this.last + 1;
    for (let index = this.first; index < flags.length; index++) {
      const weight = weights ? weights[index] : 1;
      // A product, since a branch on the class is one that the processor cannot predict.
      const positive = weight * (flags[index] & OF_CLASS);
      positives += positive;
      negatives += weight - positive;
      if (flags[index] & ENDS_STEP && positives + negatives > 0) {
        this.positives = positives;
        this.negatives = negatives;
        this.tp += positives;
        this.fp += negatives;
        this.last = index;
        return true;
      }
    }
    return false;
  }

  restart(): this {
    this.tp = this.fp = 0;
    this.last = -1;
    return this;
  }
}
