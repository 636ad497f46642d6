import type { Scope } from "../engine/measures.ts";
import type { FittedSpread } from "../engine/task.ts";
import type { Expression } from "../formula/expression.ts";
import { compute } from "../formula/expression.ts";
import { gradient } from "../formula/gradient.ts";
import { isOutsideRange, type Metric } from "../formula/metric.ts";
import { parseFormula } from "../formula/parse.ts";
import { type Phrase, phrases } from "../locales/phrases.ts";
import type { IntervalMethod, Measurement } from "../results/report.ts";
import { tCritical95 } from "../stats/distributions.ts";
import type { Influence } from "../stats/influence.ts";
import { type Interval, symmetric, wilson, withinRange } from "../stats/intervals.ts";
import { Z_95 } from "../stats/levels.ts";
import type { SampleWeights } from "../stats/sample-weights.ts";
import type { Spread } from "../stats/spread.ts";
import { meanOf, sampleVariance } from "../stats/sums.ts";
import { type SmallClasses, smallClassesOf } from "./small-classes.ts";

/** With fewer units than this behind it, a value near 1 has too small a standard error and too skewed an error for Wald's interval. */
export const SMALL_SAMPLE = 50;
/** A mean score that is fewer whole units than this from 0 or from 1 has too skewed an error for t. */
const FEWEST_FROM_A_BOUND = 5;
/** The most that a unit of the smaller class is worth to a random ranking's AUC. Seeming to be worth more is mostly luck. */
const TRIALS_PER_UNIT = 3;
/** Past this share of rare classes, and this many, an average over classes has no interval that holds. */
const MOST_RARE_CLASSES = { share: 0.1, count: 2 };
/** A small class's AP is biased by the inverse root of its size. A redraw has 63% of the images, and so shows a quarter of that. */
const BIAS_PER_SEEN = 4;
/** A standard error under this share of the value comes from no long tail. */
const NEGLIGIBLE_ERROR = 0.01;
const NEGLIGIBLE_END = 1e-6;
/** A sample understates how uneven its population is. The share and the floor come from scripts/simulate/. */
const TAIL_DEGREES = { share: 1 / 5, fewest: 2 };

/** A spread that rests on about this few units shows a skew. A table's own amounts, such as money, are skewed more often than not. */
const FEW_UNITS = { usual: 10, amongColumns: 50 };

/** A metric's value, and how much it would vary from one sample to the next. */
export interface Estimate extends Spread {
  metric: Metric;
  scope: Scope;
  value: number;
  method: IntervalMethod;
  /** For a value that shows no spread, as a perfect one does: the error that its interval implies. */
  hiddenError?: number;
  /** For a proportion: `value` is `share × scale`, where the scale of a count is the number of units. */
  proportion?: { share: number; trials: number; scale: number };
  replicates?: number[];
  /** The units that it rests on, where they are fewer than `SMALL_SAMPLE` or few for a value so near a bound. */
  fewUnits?: number;
  bias?: number;
  unseenError?: number;
  /** Its value in each repeat. `value` is then their mean. */
  byRepeat?: number[];
  smallClasses?: SmallClasses;
  /** For a mean score near 0 or 1: the number of independent units. */
  nearBound?: number;
  /** For a value with an end that has no bound: how far its most extreme unit pulls it that way. */
  tail?: { pull: number; degrees: number };
  /** Once it is known. */
  interval?: Interval;
  /** The estimate whose interval it takes, and how much it moves for each unit that that one moves. */
  rescaled?: { source: Estimate; rate: number };
  /** Why it can have no interval, where more is known than that it has no spread. */
  noInterval?: Phrase;
}

/** The influence that its standard error comes from. */
export function influenceOf({
  metric,
  scope,
  smallClasses,
}: Pick<Estimate, "metric" | "scope" | "smallClasses">): Influence {
  return (scope.influence(metric.formula) as Influence).concat(smallClasses?.influence ?? []);
}

/** The two sides of a proportion. A count has no second. */
export function sidesOf({ formula }: Metric): [successes: Expression, trials?: Expression] {
  const expression = parseFormula(formula);
  return expression.kind === "operation" && expression.operator === "/"
    ? [expression.left, expression.right]
    : [expression];
}

/** By a closed form or by the metric's influence. Nothing means that it has to be bootstrapped. */
export function directEstimate(
  metric: Metric,
  value: number,
  scope: Scope,
  sampleWeights: SampleWeights,
  trueClasses?: number,
): Estimate | undefined {
  const normal = Number.POSITIVE_INFINITY;
  const { dependence } = sampleWeights.design;
  if (metric.estimate === "proportion" && !dependence && !metric.hasMovingCut) {
    const proportion = proportionOf(metric, value, scope, sampleWeights);
    const { share, trials, scale } = proportion;
    const divisor = metric.hasSampleError && trials > 1 ? trials - 1 : trials;
    const standardError = scale * Math.sqrt(Math.max(0, share * (1 - share)) / divisor);
    return { metric, scope, value, method: "wilson", proportion, standardError, degrees: normal };
  }
  const influence = scope.influence(metric.formula);
  if (!influence) return undefined;
  const [limit, bias, unseenError] = [metric.limitedBy, metric.bias, metric.unseenError].map((own) =>
    own === undefined ? undefined : compute(parseFormula(own), scope.lookup),
  );
  const fewUnits = limit !== undefined && (limit < SMALL_SAMPLE || isNearBound(value, limit)) ? limit : undefined;
  if (metric.estimate === "auc" && !dependence) {
    const variance = sampleWeights.stratifiedVariance(influence, scope.influence("positives") as Influence);
    return { metric, scope, value, method: "delong", standardError: Math.sqrt(variance), degrees: normal, fewUnits };
  }
  const smallClasses = smallClassesOf(scope, metric.formula, sampleWeights, trueClasses);
  const whole = influence.concat(smallClasses?.influence ?? []);
  const { tooShort, ofValue, ...spread } = sampleWeights.spread(whole);
  const degrees = Math.min(spread.degrees, mostDegreesOf({ metric, scope }, sampleWeights));
  const standardError = ofValue ? Math.sqrt(ofValue) : spread.standardError;
  const noInterval = tooShort
    ? phrases.statistics.noInterval[tooShort.of === "panel" ? "fewTimes" : "shortSeries"](tooShort)
    : rareClassesReason(smallClasses);
  const estimate = { metric, scope, value, standardError, degrees, noInterval };
  const independentUnits = (): number => {
    const [, denominator] = sidesOf(metric);
    return Math.min(
      denominator ? compute(denominator, scope.lookup) : sampleWeights.count,
      sampleWeights.independentCount,
    );
  };
  if (metric.estimate === "proportion") {
    const scale = sidesOf(metric)[1] ? 1 : sampleWeights.totalWeight;
    const proportion = { share: value / scale, scale, trials: independentUnits() };
    return withEffectiveTrials({ ...estimate, method: "wilson", proportion });
  }
  // A mean with one bound, such as a squared error, is skewed, and is better served on a log scale than by t.
  if (metric.estimate !== "mean" || metric.range.includes(null)) {
    const tail = tailOf(estimate, whole, sampleWeights);
    return { ...estimate, method: "influence", fewUnits, bias, smallClasses, tail, unseenError };
  }
  const units = independentUnits();
  return isShare(metric) && isNearBound(value, units)
    ? { ...estimate, method: "wilson", nearBound: units }
    : { ...estimate, method: "t" };
}

/** For a metric that `rescales` another. */
export function rescaledEstimate(metric: Metric, value: number, source: Estimate): Estimate {
  const { scope, method, degrees, fewUnits, noInterval } = source;
  const [rate] = gradient(parseFormula(metric.formula), scope.lookup).get(source.metric.id) as number[];
  const standardError = rate * source.standardError;
  return { metric, scope, value, method, standardError, degrees, fewUnits, noInterval, rescaled: { source, rate } };
}

/** By the standard error that the task's own fit gave. */
export function fittedEstimate(metric: Metric, value: number, scope: Scope, fitted: FittedSpread): Estimate {
  const { standardError, degrees, trials } = fitted;
  const estimate = { metric, scope, value, standardError, degrees };
  return trials === undefined
    ? { ...estimate, method: "influence" }
    : withEffectiveTrials({ ...estimate, method: "wilson", proportion: { share: value, scale: 1, trials } });
}

/** Few, where the units that the metric rests on fill few of the clusters. `sampleWeights` are those of the scope's units. */
export function mostDegreesOf(
  { metric, scope }: Pick<Estimate, "metric" | "scope">,
  sampleWeights: SampleWeights,
): number {
  if (!metric.restsOn) return Number.POSITIVE_INFINITY;
  const blocks = sampleWeights.effectiveBlocksOf(scope.influence(metric.restsOn) as Influence);
  return blocks > 1 + 1e-9 ? blocks - 1 : 0;
}

function isNearBound(value: number, units: number): boolean {
  return units * Math.min(value, 1 - value) < FEWEST_FROM_A_BOUND;
}

function isShare({ range }: Metric): boolean {
  return range[0] === 0 && range[1] === 1;
}

/** A bootstrap can only drop a class that has a single unit, so the spread of such classes is added to its own. */
export function bootstrapEstimate(
  metric: Metric,
  value: number,
  scope: Scope,
  sampleWeights: SampleWeights,
  replicates: number[],
): Estimate {
  const smallClasses = smallClassesOf(scope, metric.formula, sampleWeights);
  const { standardError, degrees } = spreadOf(replicates, sampleWeights);
  return {
    metric,
    value,
    scope,
    method: "bootstrap",
    replicates,
    standardError: Math.hypot(
      standardError,
      smallClasses?.rare ? sampleWeights.spread(smallClasses.influence).standardError : 0,
    ),
    degrees,
    smallClasses,
    noInterval: rareClassesReason(smallClasses),
  };
}

function rareClassesReason(found?: SmallClasses): Phrase | undefined {
  const most = Math.max(MOST_RARE_CLASSES.count, MOST_RARE_CLASSES.share * (found?.classes ?? 0));
  return found && found.rare > most ? phrases.statistics.noInterval.rareClasses(found) : undefined;
}

/** Errors and amounts that have one bound are skewed away from it. With no bound, it takes a few extreme units to show a skew. */
function tailOf(
  { metric, value, standardError }: Pick<Estimate, "metric" | "value" | "standardError">,
  influence: Influence,
  sampleWeights: SampleWeights,
): Estimate["tail"] {
  const [lowest, highest] = metric.range;
  const isBounded = lowest !== null && highest !== null;
  if ((isBounded && !metric.sumsColumns) || metric.format === "count") return undefined;
  if (!(standardError > NEGLIGIBLE_ERROR * Math.abs(value - (lowest ?? highest ?? 0)))) return undefined;
  const { pulls, degrees } = sampleWeights.tailsOf(influence);
  const isTwoSided = (lowest === null) === (highest === null);
  const mostDegrees = metric.sumsColumns ? FEW_UNITS.amongColumns : FEW_UNITS.usual;
  if (isTwoSided && degrees > Math.min(mostDegrees, sampleWeights.independentCount / (metric.sumsColumns ? 10 : 3)))
    return undefined;
  const isUpward = isTwoSided ? pulls[1] > -pulls[0] : highest === null;
  const pull = pulls[Number(isUpward)];
  // One more such unit cannot take a share to its bound.
  const room = isBounded ? ((isUpward ? highest : lowest) - value) / 2 : pull;
  return {
    pull: Math.abs(room) < Math.abs(pull) ? room : pull,
    degrees: Math.max(TAIL_DEGREES.fewest, TAIL_DEGREES.share * degrees),
  };
}

/** Gives a proportion of dependent units as many trials as independent ones would need to vary as much (Korn and Graubard). */
export function withEffectiveTrials(estimate: Estimate): Estimate {
  const { proportion, value, standardError } = estimate;
  if (!proportion) return estimate;
  const { scale } = proportion;
  const share = value / scale;
  const hasSpread = share > 0 && share < 1 && standardError > 0 && !isNegligible(standardError, scale);
  const trials = hasSpread ? (share * (1 - share)) / (standardError / scale) ** 2 : proportion.trials;
  return { ...estimate, proportion: { share, scale, trials } };
}

function proportionOf(
  metric: Metric,
  value: number,
  scope: Scope,
  sampleWeights: SampleWeights,
): NonNullable<Estimate["proportion"]> {
  const [, denominator] = sidesOf(metric);
  const scale = denominator ? 1 : sampleWeights.totalWeight;
  const share = value / scale;
  if (!sampleWeights.hasImportance)
    return { share, scale, trials: denominator ? compute(denominator, scope.lookup) : sampleWeights.count };
  // Weighted rows count as the number of equal ones that would vary as much.
  const variance = sampleWeights.variance(scope.influence(metric.formula) as Influence) / scale ** 2;
  if (share > 0 && share < 1 && variance > 0) return { share, scale, trials: (share * (1 - share)) / variance };
  return {
    share,
    scale,
    trials: denominator
      ? sampleWeights.effectiveCountOf(scope.influence(denominator) as Influence)
      : sampleWeights.effectiveCount,
  };
}

/** The spread of bootstrap replicates, leaving out those in which the metric is undefined. */
export function spreadOf(replicates: number[], { independentCount }: SampleWeights): Spread {
  const defined = replicates.filter(Number.isFinite);
  const variance = defined.length > 2 && independentCount > 1 ? sampleVariance(defined) : Number.NaN;
  return { standardError: Math.sqrt(variance), degrees: Math.min(defined.length, independentCount) - 1 };
}

/** Whether a standard error is 0 apart from rounding, among numbers of this size. No fixed floor, which would depend on the unit. */
export function isNegligible(standardError: number, size: number): boolean {
  return standardError <= 1e-12 * Math.abs(size);
}

/** `support` is the fewest units that the metric rests on: those of its class, or of the run's smallest class. */
export function intervalOf(
  estimate: Estimate,
  support: number,
): Pick<Measurement, "interval" | "method"> & Pick<Estimate, "noInterval"> {
  const { metric, value, method, degrees, proportion, noInterval } = estimate;
  if (noInterval) return { noInterval };
  if (estimate.rescaled) {
    const { source, rate } = estimate.rescaled;
    const found = intervalOf(source, support);
    const ends = found.interval?.map((end) =>
      Math.max(value + rate * (end - source.value), metric.range[0] ?? Number.NEGATIVE_INFINITY),
    );
    return { ...found, interval: ends as Interval | undefined };
  }
  // Intervals are cut off at the range, so this one would be wrong.
  if (isOutsideRange(value, metric)) return { noInterval: phrases.statistics.noInterval.outsideRange };
  if (degrees === 0) return { noInterval: phrases.statistics.noInterval.oneUnit };
  if (proportion) {
    const ends = wilson(proportion.share, proportion.trials, criticalValue(estimate));
    return { method, interval: ends.map((end) => end * proportion.scale) as Interval };
  }
  const [lowest, highest] = metric.range;
  if (showsNoSpread(estimate)) {
    if (lowest === null || highest === null) return { noInterval: phrases.statistics.noInterval.noSpread };
    // A perfect score shows no spread, yet a few units cannot prove perfection.
    const ends = wilson((value - lowest) / (highest - lowest), Math.min(support, estimate.fewUnits ?? support));
    return { method: "wilson", interval: ends.map((end) => lowest + end * (highest - lowest)) as Interval };
  }
  if (estimate.bias !== undefined && isMovedDown(estimate)) {
    const margin = criticalValue(estimate) * estimate.standardError;
    // The estimated bias is too large where the true value is well above 0, so the upper end takes off only half of it.
    const high = Math.max(value, value - estimate.bias / 2 + margin);
    return { method, interval: [Math.max(0, value - estimate.bias - margin), Math.min(high, highest ?? high)] };
  }
  const shape = method === "influence" || method === "bootstrap" ? withinRange : symmetric;
  const ends = endsOf(estimate).map(
    ({ centre, standardError, critical, trials }, side) =>
      (trials ? wilson(centre, trials, critical) : shape(centre, critical * standardError, metric.range))[side],
  );
  // A correction for bias can leave an end a hair from 0, and its digits would mean nothing.
  if (lowest === 0 && ends[0] < NEGLIGIBLE_END * value) ends[0] = 0;
  return { method, interval: ends as Interval };
}

/** Whether Wald's interval is moved down by a known bias. A high value of few units is too skewed for that, and gets Wilson's. */
function isMovedDown({ bias, fewUnits, value }: Estimate): boolean {
  return bias !== undefined && (fewUnits === undefined || value <= 0.5);
}

export function showsNoSpread({ metric, value, standardError, degrees, proportion, rescaled }: Estimate): boolean {
  if (rescaled) return showsNoSpread(rescaled.source);
  if (proportion) return false;
  return !(Number.isFinite(standardError) && degrees > 0) || isNegligible(standardError, metric.range[1] ?? value);
}

export function criticalValue({
  degrees,
  fewUnits = Number.POSITIVE_INFINITY,
}: Pick<Estimate, "degrees" | "fewUnits">): number {
  return tCritical95(Math.max(1, Math.min(degrees, fewUnits - 1)));
}

/** What one end of an interval is measured from. */
export interface End {
  centre: number;
  /** Why that is not the value, or the interval not the usual one. */
  allowsFor?: "bias" | "tail" | "bound";
  standardError: number;
  critical: number;
  /** For Wilson's interval, which stays sound near 0 and 1: a share of this many trials would vary as much. */
  trials?: number;
}

/** A biased value's interval also reaches around the corrected one. An open end allows for one more unit as extreme as any seen. */
export function endsOf(estimate: Estimate): End[] {
  const { metric, value, degrees, replicates, fewUnits, smallClasses, nearBound, tail } = estimate;
  const standardError = Math.hypot(estimate.standardError, smallClasses?.unseenError ?? 0, estimate.unseenError ?? 0);
  if (nearBound)
    return [0, 1].map(() => ({ centre: value, allowsFor: "bound", standardError, critical: Z_95, trials: nearBound }));
  const isSkewed = (replicates || fewUnits !== undefined || smallClasses) && !isMovedDown(estimate);
  const isWilson = isSkewed && isShare(metric) && value > 0 && value < 1;
  // What luck hides is in the standard error already, where the metric says how much that is.
  const mostTrials = TRIALS_PER_UNIT * ((metric.unseenError ? undefined : fewUnits) ?? Number.POSITIVE_INFINITY);
  const trials = isWilson ? Math.min(mostTrials, (value * (1 - value)) / standardError ** 2) : undefined;
  const bias = biasOf(estimate);
  const [corrected] = symmetric(Math.min(value - bias, metric.range[1] ?? Number.POSITIVE_INFINITY), 0, metric.range);
  const critical = criticalValue(estimate);
  return [-1, 1].map((sign): End => {
    const centre = sign * (corrected - value) > 0 ? corrected : value;
    if (!tail || sign * tail.pull <= 0)
      return { centre, allowsFor: centre === value ? undefined : "bias", standardError, critical, trials };
    return {
      centre: centre + tail.pull,
      allowsFor: "tail",
      standardError: Math.hypot(standardError, tail.pull),
      critical: criticalValue({ degrees: Math.min(degrees, tail.degrees) }),
    };
  });
}

/** Interpolated AP runs high on little data, and F1 and IoU run low. */
function biasOf(estimate: Estimate): number {
  const { replicates, smallClasses, metric, scope, bias } = estimate;
  if (bias !== undefined && !isMovedDown(estimate)) return bias;
  if (!replicates) return smallClasses?.bias ?? 0;
  const seen = meanOf(replicates.filter(Number.isFinite)) - (scope.measure(metric).value as number);
  return smallClasses && seen > 0 ? BIAS_PER_SEEN * seen : seen;
}

/** How many times its value an error size could be, by its interval. It is 1 for any other metric. */
export function growthOf(estimate: Estimate): number {
  const { tail, metric, value } = estimate;
  return tail && metric.range[0] === 0 ? (intervalOf(estimate, 1).interval?.[1] ?? value) / value : 1;
}
