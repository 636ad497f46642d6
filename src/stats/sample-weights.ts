import { lazy } from "../core/lazy.ts";
import type { Dependence, Variance } from "./dependence.ts";
import { gather } from "./groups.ts";
import { type Grouping, type Influence, influenceByGroup, influenceByUnit, sharedGrouping } from "./influence.ts";
import type { Partition } from "./partition.ts";
import { selectParts } from "./partition.ts";
import type { Spread } from "./spread.ts";
import { extent, sum, type Weights, weightByGroup, weightedSquares, weightedTotal } from "./sums.ts";
import { logNormalTails, type Tails, tailsOf } from "./tails.ts";

/** The weights of units or groups, and the sums of the squared weights of the single units in them. */
interface Masses {
  weights: Weights;
  squares: Weights;
}

/** With fewer groups, a pass over all of them is as quick as one over a few. */
const MANY_GROUPS = 200;

interface GroupMasses extends Masses {
  allSquares: number;
  /** Room for the groups' influences, which is left as it was found. */
  zeros(): Float64Array;
}

/** How a sample was drawn. Every interval and test reads it. Without any of these, the units are independent. */
export interface SamplingDesign {
  dependence?: Dependence;
  /** The test sets of a cross-validation, and how many of them cover the data once. */
  folds?: Partition & { perRepeat: number };
  /** The same cases, predicted again. */
  repeats?: Partition;
}

/** A sample's weights, and from them the variance of anything whose influence is known. */
export class SampleWeights {
  /** How many units there are, counting each as often as it occurs. */
  readonly count: number;
  readonly totalWeight: number;
  /** As many units of equal weight would tell as much. */
  readonly effectiveCount: number;
  private readonly squares: Weights;
  private readonly grouped = new Map<Grouping, GroupMasses>();
  /** Room for the influences of one or two formulas. */
  private readonly scratch = [0, 1].map(() => lazy(() => new Float64Array(this.size)));

  /** `weights` is `counts` itself where all units matter equally. */
  constructor(
    readonly size: number,
    readonly counts: Weights,
    readonly weights: Weights,
    readonly design: SamplingDesign = {},
  ) {
    this.squares = this.hasImportance
      ? weights?.map((weight, unit) => (weight ? weight ** 2 / (counts?.[unit] ?? 1) : 0))
      : weights;
    // With three repeats a row counts as a third, and those need not add up exactly.
    this.count = design.repeats && counts ? Number(sum(counts).toPrecision(9)) : counts ? sum(counts) : size;
    this.totalWeight = weights ? sum(weights) : size;
    this.effectiveCount = this.hasImportance ? this.totalWeight ** 2 / sum(this.squares ?? []) : this.count;
  }

  get hasImportance(): boolean {
    return this.weights !== this.counts;
  }

  /** `count`, without the units of weight 0, which tell nothing. */
  get weighedCount(): number {
    const { counts, weights, count } = this;
    if (!weights || !this.hasImportance) return count;
    const weightless = sum(weights.map((weight, unit) => (weight ? 0 : (counts?.[unit] ?? 1))));
    return Number((count - weightless).toPrecision(9));
  }

  /** How many independent pieces of evidence there are. */
  get independentCount(): number {
    return Math.min(this.effectiveCount, this.design.dependence?.blocks().count ?? Number.POSITIVE_INFINITY);
  }

  /** The weight of the heaviest cluster, or else of the heaviest single unit. */
  heaviestBlock(): number {
    const { counts, weights } = this;
    const blocks = this.design.dependence?.blocks();
    if (blocks) return extent(weightByGroup(blocks.partOf, blocks.count, weights))[1];
    return this.hasImportance ? extent(weights?.map((weight, unit) => weight / (counts?.[unit] ?? 1)) ?? [])[1] : 1;
  }

  weightsOf(grouping: Grouping): Weights {
    return this.massesOf(grouping).weights;
  }

  /** The weights of these units alone. */
  select(units: Uint32Array): SampleWeights {
    const counts = this.counts && gather(this.counts, units);
    const { dependence, folds, repeats } = this.design;
    return new SampleWeights(
      units.length,
      counts,
      this.hasImportance ? this.weights && gather(this.weights, units) : counts,
      {
        dependence: dependence?.select(units),
        folds: folds && { ...folds, ...selectParts(folds, units) },
        repeats: repeats && selectParts(repeats, units),
      },
    );
  }

  /** The standard error of anything with this influence, allowing for how the units depend on each other. */
  spread(influence: Influence): Spread & Omit<Variance, "variance"> {
    const { dependence } = this.design;
    if (!dependence)
      return { standardError: Math.sqrt(this.sampleVariance(influence)), degrees: this.effectiveCount - 1 };
    const { variance, ...degrees } = this.dependentVariance(influence, dependence);
    return { standardError: Math.sqrt(variance), ...degrees };
  }

  private dependentVariance(influence: Influence, dependence: Dependence): Variance {
    const { weights, totalWeight } = this;
    const grouping = sharedGrouping(influence);
    if (grouping?.groupOf && dependence.varianceByGroup) {
      const influences = influenceByGroup(influence, new Float64Array(grouping.count));
      const mean = weightedTotal(influences, this.massesOf(grouping).weights) / totalWeight;
      const deviations = influences.map((own) => own - mean);
      return dependence.varianceByGroup({ partOf: grouping.groupOf, count: grouping.count }, deviations, weights);
    }
    return dependence.varianceOf(this.scoresOf(influence), weights);
  }

  /** Each unit's weight times its influence less the mean. The next call writes over them. */
  private scoresOf(influence: Influence): Float64Array {
    const { weights, totalWeight } = this;
    const scores = influenceByUnit(influence, this.scratch[0](), this.scratch[1]());
    const mean = weightedTotal(scores, weights) / totalWeight;
    for (let unit = 0; unit < scores.length; unit++) {
      const weight = weights ? weights[unit] : 1;
      scores[unit] = weight ? weight * (scores[unit] - mean) : 0;
    }
    return scores;
  }

  /** How unevenly the independent units or clusters share the variance of anything with this influence. */
  tailsOf(influence: Influence): Tails {
    const scores = this.scoresOf(influence);
    const { dependence } = this.design;
    if (!dependence) return tailsOf(scores, this.counts);
    const { partOf, count } = dependence.blocks();
    return (dependence.hasLogNormalBlocks ? logNormalTails : tailsOf)(weightByGroup(partOf, count, scores));
  }

  /** For independent units: the infinitesimal jackknife's variance, which for a mean is the sample variance over n, with no n − 1. */
  variance(influence: Influence): number {
    if (!influence.length) return 0;
    const grouping = sharedGrouping(influence);
    if (grouping && grouping.count > MANY_GROUPS && influence.every(({ only }) => only))
      return this.sparseVariance(influence, grouping);
    const {
      influences: [influences],
      weights,
      squares,
    } = this.materialize(influence);
    return weightedSquares(influences, squares, weightedTotal(influences, weights) / this.totalWeight);
  }

  /** Visits only the groups that differ from the rest, so that one class of thousands costs no more than its own cells. */
  private sparseVariance(influence: Influence, grouping: Grouping): number {
    const { weights, squares, allSquares, zeros } = this.massesOf(grouping);
    const influences = zeros();
    const groups = new Set<number>();
    for (const part of influence) {
      if (part.only?.length) part.addTo(influences, 1);
      for (const group of part.only ?? []) groups.add(group);
    }
    let mean = 0;
    for (const group of groups) mean += ((weights?.[group] ?? 1) * influences[group]) / this.totalWeight;
    let variance = 0;
    let otherSquares = allSquares;
    for (const group of groups) {
      const square = squares?.[group] ?? 1;
      variance += square * (influences[group] - mean) ** 2;
      otherSquares -= square;
      influences[group] = 0;
    }
    // Where no weight is left, the subtraction leaves rounding errors.
    return variance + (otherSquares > 1e-12 * allSquares ? otherSquares * mean ** 2 : 0);
  }

  /** The variance with n − 1, and NaN for a single unit. */
  sampleVariance(influence: Influence): number {
    return this.effectiveCount > 1
      ? (this.variance(influence) * this.effectiveCount) / (this.effectiveCount - 1)
      : Number.NaN;
  }

  /**
   * Satterthwaite's degrees of freedom for the variance of these influences, one per unit. Where a handful of units carry
   * all the variance, as when two runs differ on few rows, there are only a handful.
   */
  degreesOf(influences: Float64Array): number {
    const { counts, weights } = this;
    const mean = weightedTotal(influences, weights) / this.totalWeight;
    const scores = influences.map((own, unit) =>
      !weights ? own - mean : weights[unit] && weights[unit] * (own - mean),
    );
    return Math.min(this.effectiveCount - 1, tailsOf(scores, counts).degrees);
  }

  /** With an n − 1 for each of two strata, which makes it DeLong's variance. `inFirst` is 1 in the first and 0 in the second. */
  stratifiedVariance(influence: Influence, inFirst: Influence): number {
    const {
      influences: [influences, marks],
      ...masses
    } = this.materialize(influence, inFirst);
    const [weights, squares, spreads] = [new Float64Array(2), new Float64Array(2), new Float64Array(2)];
    for (let index = 0; index < influences.length; index++) {
      const square = masses.squares ? masses.squares[index] : 1;
      if (!square) continue;
      const stratum = marks[index] | 0;
      weights[stratum] += masses.weights ? masses.weights[index] : 1;
      squares[stratum] += square;
      spreads[stratum] += square * influences[index] * influences[index];
    }
    const corrected = (stratum: number): number => spreads[stratum] / (1 - squares[stratum] / weights[stratum] ** 2);
    return corrected(0) + corrected(1);
  }

  /** The effective number of the units whose influence is 1, where all others have 0. */
  effectiveCountOf(indicator: Influence): number {
    const {
      influences: [marks],
      weights,
      squares,
    } = this.materialize(indicator);
    return weightedTotal(marks, weights) ** 2 / weightedTotal(marks, squares);
  }

  /** Likewise for the clusters: Kish's number of equal ones, by the weight of such units in each. Infinity, where there are none. */
  effectiveBlocksOf(indicator: Influence): number {
    const blocks = this.design.dependence?.blocks();
    if (!blocks) return Number.POSITIVE_INFINITY;
    const marks = influenceByUnit(indicator, this.scratch[0]()).map((mark, unit) => mark * (this.weights?.[unit] ?? 1));
    const sizes = weightByGroup(blocks.partOf, blocks.count, marks);
    return sum(sizes) ** 2 / weightedTotal(sizes, sizes);
  }

  /** One or two influences as numbers: by group if all their parts share one grouping, which spares a pass over the units. */
  private materialize(...own: Influence[]): Masses & { influences: Float64Array[] } {
    const grouping = sharedGrouping(own[0].concat(own[1] ?? []));
    if (!grouping) {
      const influences = own.map((influence, index) => influenceByUnit(influence, this.scratch[index]()));
      return { influences, weights: this.weights, squares: this.squares };
    }
    const influences = own.map((influence, index) =>
      influenceByGroup(
        influence,
        grouping.count === this.size ? this.scratch[index]() : new Float64Array(grouping.count),
      ),
    );
    return { influences, ...this.massesOf(grouping) };
  }

  private massesOf(grouping: Grouping): GroupMasses {
    let masses = this.grouped.get(grouping);
    if (!masses) {
      const weights = grouping.weightsOf(this.weights);
      const squares = this.hasImportance ? grouping.weightsOf(this.squares) : weights;
      const allSquares = squares ? sum(squares) : grouping.count;
      masses = { weights, squares, allSquares, zeros: lazy(() => new Float64Array(grouping.count)) };
      this.grouped.set(grouping, masses);
    }
    return masses;
  }
}
