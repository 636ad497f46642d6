import { lazy } from "../core/lazy.ts";
import { Scope } from "../engine/measures.ts";
import type { Task, TrueClasses } from "../engine/task.ts";
import { dependsOnSize } from "../formula/metric.ts";
import type { Slice } from "../results/report.ts";
import { twoSidedP } from "../stats/distributions.ts";
import { gather } from "../stats/groups.ts";
import type { Weights } from "../stats/sums.ts";
import { sum, weightByGroup } from "../stats/sums.ts";
import { directionOf } from "./compare.ts";
import type { Estimate } from "./estimate.ts";
import type { Measured } from "./measure-run.ts";

/** A slice with fewer units is shown, but never called worse. */
export const FEWEST_TO_JUDGE = 20;

export function isTooSmall({ count, weighedCount = count }: Pick<Slice, "count" | "weighedCount">): boolean {
  return weighedCount < FEWEST_TO_JUDGE;
}

/** One metric of a part of a run, against the whole run's. */
export interface Shortfall {
  metric: string;
  isWorse: boolean;
  pValue: number;
  /** The test against what the whole would score with the part's mix of true classes, and the share of the gap that the mix explains. */
  atItsClassMix(): { pValue: number; explained: number };
}

/** Tests parts of a run against the whole, on the `judged` metrics. */
export class SliceJudge {
  readonly classes = lazy(() => this.task.trueClasses?.(this.whole.sample.units));
  private readonly classWeights = lazy(() => {
    const { classOf, count } = this.classes() as TrueClasses;
    return weightByGroup(classOf, count, this.whole.sampleWeights.weights);
  });

  constructor(
    private readonly task: Task,
    private readonly whole: Measured,
    private readonly judged: string[],
  ) {}

  shortfalls(part: Measured, units: Uint32Array): Shortfall[] {
    const { whole } = this;
    const { weights } = part.sampleWeights;
    // Only the values are kept, since the weights behind them are as many as the whole run's.
    const atItsMix = lazy(() => {
      const scope = this.atClassMix(units, weights);
      return new Map(
        this.judged.map((id) => [id, whole.estimates.has(id) ? scope?.measure(scope.metric(id)).value : null]),
      );
    });
    return this.judged.flatMap((id): Shortfall[] => {
      const [own, all] = [part.estimates.get(id), whole.estimates.get(id)];
      if (!own || !all || dependsOnSize(own.metric) || isTooSmall(part.sampleWeights)) return [];
      const error = errorOfGap(own, all, part.sampleWeights.effectiveCount, whole.sampleWeights.effectiveCount);
      if (!error) return [];
      const { value, degrees, metric } = own;
      const pAgainst = (other: number): number => twoSidedP((value - other) / error, Math.max(1, degrees));
      const isWorseThan = (other: number): boolean => directionOf(value - other, metric) === "worse";
      const atItsClassMix: Shortfall["atItsClassMix"] = () => {
        const expected = atItsMix().get(id) ?? all.value;
        return {
          pValue: isWorseThan(expected) ? pAgainst(expected) : 1,
          explained: (expected - all.value) / (value - all.value),
        };
      };
      return [{ metric: id, isWorse: isWorseThan(all.value), pValue: pAgainst(all.value), atItsClassMix }];
    });
  }

  /** The whole run, weighted so that each true class has the share that it has in these units. */
  private atClassMix(units: Uint32Array, ownWeights: Weights): Scope | undefined {
    const classes = this.classes();
    if (!classes) return undefined;
    const { sample, sampleWeights, measures } = this.whole;
    const [own, all] = [weightByGroup(gather(classes.classOf, units), classes.count, ownWeights), this.classWeights()];
    const scale = sum(all) / sum(own);
    const factors = own.map((weight, index) => weight && (scale * weight) / all[index]);
    const weights = gather(factors, classes.classOf, new Float64Array(sample.size));
    const given = sampleWeights.weights;
    if (given) for (let unit = 0; unit < weights.length; unit++) weights[unit] *= given[unit];
    return new Scope(measures[0], this.task.summarise(sample.units, weights));
  }
}

/** Takes the larger of the part's own error and that of a random part of its size: either alone can be too small. */
function errorOfGap(own: Estimate, all: Estimate, ownCount: number, allCount: number): number | undefined {
  const [size, total] = [own.proportion?.trials ?? ownCount, all.proportion?.trials ?? allCount];
  if (size < FEWEST_TO_JUDGE || size >= total) return undefined;
  return Math.sqrt(Math.max(own.standardError ** 2, (all.standardError ** 2 * total) / size) * (1 - size / total));
}
