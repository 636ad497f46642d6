import { roundestIn } from "../../../stats/roundest.ts";
import { firstWhere } from "../../../stats/sorting.ts";
import { scoreAt } from "../ranking.ts";
import type { ClassSummary } from "../summary.ts";
import { thresholdBetween } from "../threshold-rule.ts";
import type { Stop } from "./types.ts";

/** How far along the ROC curve, whose two axes add up to 2, one step of the slider may go. */
const LONGEST_STEP = 0.06;
const MOST_CORNERS = 600;

/** The exact counts of one class at any threshold. */
export class Ladder {
  /** The distinct scores, from the highest down. */
  private readonly scores: Float64Array;
  /** With the first 0, 1, 2 and so on of those called positive. */
  private readonly tp: Float64Array;
  private readonly fp: Float64Array;
  private readonly areProbabilities: boolean;

  /** The class's scores must not be reversed. */
  constructor(own: ClassSummary) {
    const { ranking } = own;
    const [scores, tp, fp] = [0, 1, 1].map((more) => new Float64Array(ranking.order.length + more));
    let taken = 0;
    for (const step = own.steps(); step.next(); taken++) {
      scores[taken] = scoreAt(ranking, step.last);
      tp[taken + 1] = step.tp;
      fp[taken + 1] = step.fp;
    }
    [this.scores, this.tp, this.fp] = [scores.subarray(0, taken), tp.subarray(0, taken + 1), fp.subarray(0, taken + 1)];
    this.areProbabilities = ranking.scores.areProbabilities;
  }

  /** Added up in the order of the stops' counts, so that with fractional weights a last stop leaves exactly nothing. */
  totals(): { positives: number; negatives: number } {
    const last = this.scores.length;
    return { positives: this.tp[last], negatives: this.fp[last] };
  }

  stopsAt(thresholds: number[]): Stop[] {
    return rising(thresholds).map((threshold) => {
      const steps = this.stepsAt(threshold);
      return [threshold, this.tp[steps], this.fp[steps]];
    });
  }

  /** About a hundred evenly spaced round numbers, and more where the scores crowd between two of them. */
  roundThresholds(): number[] {
    const thresholds = this.areProbabilities
      ? evenlySpaced(0, 1)
      : evenlySpaced(this.scores[this.scores.length - 1], this.scores[0]);
    const divide = (fewer: number, more: number): void => {
      if (more - fewer < 2 || this.distance(more) - this.distance(fewer) <= LONGEST_STEP) return;
      const third = Math.ceil((more - fewer) / 3);
      const threshold = roundestIn(this.scores[more - third], this.scores[fewer + third - 1]);
      thresholds.push(threshold);
      divide(fewer, this.stepsAt(threshold));
      divide(this.stepsAt(threshold), more);
    };
    const steps = thresholds.map((threshold) => this.stepsAt(threshold));
    for (let index = 1; index < steps.length; index++) divide(steps[index], steps[index - 1]);
    return thresholds;
  }

  /** The corners of the ROC curve's convex hull. Whatever the mistakes cost, one of them is the cheapest. */
  corners(): { thresholds: number[]; isComplete: boolean } {
    const { tp, fp } = this;
    const hull: number[] = [];
    for (let next = 0; next < tp.length; next++) {
      while (hull.length > 1) {
        const first = hull[hull.length - 2];
        const last = hull[hull.length - 1];
        if ((tp[last] - tp[first]) * (fp[next] - fp[first]) > (tp[next] - tp[first]) * (fp[last] - fp[first])) break;
        hull.pop();
      }
      hull.push(next);
    }
    const stride = Math.ceil(hull.length / MOST_CORNERS);
    const kept = hull.filter((_, index) => index % stride === 0 || index === hull.length - 1);
    const thresholds = kept.map((steps) =>
      thresholdBetween(this.scores[steps], this.scores[steps - 1], this.areProbabilities),
    );
    return { thresholds, isComplete: stride === 1 };
  }

  /** How many distinct scores are at or above the threshold. */
  private stepsAt(threshold: number): number {
    return firstWhere(0, this.scores.length, (step) => this.scores[step] < threshold);
  }

  private distance(steps: number): number {
    const last = this.scores.length;
    return this.tp[steps] / this.tp[last] + this.fp[steps] / this.fp[last];
  }
}

function rising(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((first, second) => first - second);
}

/** Multiples of 1, 2 or 5 times a power of ten that span the range. Each is the number that typing it would give. */
function evenlySpaced(lowest: number, highest: number): number[] {
  const wanted = (highest - lowest || Math.abs(highest) || 1) / 100;
  const exponent = Math.floor(Math.log10(wanted));
  const multiple = [1, 2, 5].find((candidate) => Number(`${candidate}e${exponent}`) >= wanted) ?? 10;
  const step = Number(`${multiple}e${exponent}`);
  const first = Math.floor(lowest / step);
  const length = Math.max(1, Math.ceil(highest / step) - first) + 1;
  return Array.from({ length }, (_, index) => Number(`${(first + index) * multiple}e${exponent}`));
}
