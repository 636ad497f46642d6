import type { Format } from "../core/format.ts";

/** The one declaration of a metric. Its value, its symbolic TeX and its filled-in TeX all come from `formula`. */
export interface Metric {
  id: string;
  name: string;
  /** TeX for the left-hand side. */
  symbol: string;
  /** Arithmetic over the task's terms and other metrics. */
  formula: string;
  /** Other ways to write the same value. Tests hold them equal to `formula`. */
  otherForms?: string[];
  /** What some other tools report under the same name. Pages show its value beside this one. */
  rival?: { formula: string; description: string };
  /** One plain sentence on what it tells. */
  meaning: string;
  better: "higher" | "lower" | "neither";
  /** `better` is `neither` only because nothing says which way is better. Runs are compared on it, and get no verdict. */
  lacksDirection?: true;
  /** Null is unbounded. */
  range: [number | null, number | null];
  format: Format;
  /** Its wiki page, under content/metrics/<task>/. Empty for a metric that one report defines for itself. */
  page: string;
  /**
   * What kind of estimate it is, which picks its interval and its tests. `proportion` is a formula `a / b` that counts
   * units, and gets Wilson's interval. `mean` is the mean of one number per unit, and gets t. `auc` gets DeLong's,
   * and needs a term `positives`. A count of units is a `proportion` too.
   * `extreme` has no honest interval, as a largest value has none, or a mean of very few of the units. Any other goes by its terms' influences, or
   * where they have none by the bootstrap.
   */
  estimate?: "proportion" | "mean" | "auc" | "extreme";
  /** For a plugin's or a team's metric: a checksum of how the names in its formula are defined. Stored values with another are not compared. */
  basis?: string;
  /** The values of the parts of the data add up to the whole's. */
  isTotal?: true;
  /** It adds up a table's own amounts, of which a few may be very large. */
  sumsColumns?: true;
  /** It is read off a query's quantiles, or built from a metric that is. It decides nothing. */
  isApproximate?: true;
  /** A team's wiki says so, and so does its name. */
  isDeprecated?: true;
  /** The id of a metric that it always equals, or only restates. It is then no further secondary metric. */
  sameAs?: string;
  /** The id of a metric of which it is a rising linear function. It gets that one's interval, rescaled, and is no further secondary metric. */
  rescales?: string;
  /** This proportion counts the units above a cut that moves with the sample. Wilson's interval then needs its influence, and McNemar's test does not hold. */
  hasMovingCut?: true;
  /** It changes with the number of units, as a total or the precision of the top 500 does. So it is compared only on the very same units. */
  dependsOnSize?: true;
  /**
   * Its formula divides by the number of classes, and one that the truth lacks scores 0. Runs are compared without such
   * classes, which needs a term `true_classes`.
   */
  isClassMean?: true;
  /** The standard error of this proportion divides by n − 1, as that of a mean does. Its interval and tests stay the same. */
  hasSampleError?: boolean;
  /** A formula for the number of units that limits its precision, such as the positives. With few, the interval is Wilson's. */
  limitedBy?: string;
  /** A term that counts the units that it rests on, where most have no part in it. Only the clusters that hold those give it degrees of freedom. */
  restsOn?: string;
  /** A formula for the standard error that comes of what is too rare for a sample to show. Intervals and tests allow for it. */
  unseenError?: string;
  /** For a value from 0 to 1: a formula for how much noise adds to it. The interval is moved down to allow for that. */
  bias?: string;
  /** The reason given when the formula has no value, unless a term gives one. */
  undefinedWhen?: string;
}

/** A named number, or list of numbers, that formulas are written in. */
export interface TermDefinition {
  symbol: string;
  meaning: string;
  format: Format;
}

export const FRACTION = { better: "higher", range: [0, 1], format: "percent" } satisfies Partial<Metric>;
export const UNIT_SCORE = { ...FRACTION, format: "decimal" } satisfies Partial<Metric>;

/** Whether a difference between two runs can be tested. */
export function isComparable({ better, lacksDirection, estimate, isApproximate }: Metric): boolean {
  return (better !== "neither" || Boolean(lacksDirection)) && estimate !== "extreme" && !isApproximate;
}

/** Its own basis keeps a stored value of it from being taken for an exact one. */
export function asApproximate<Own extends Partial<Metric>>(metric: Own, name: string): Own {
  return { ...metric, name, isApproximate: true, basis: `approximate${metric.basis ?? ""}` };
}

/** Whether it can be compared only between runs on the same units. */
export function dependsOnSize({ format, dependsOnSize }: Metric): boolean {
  return format === "count" || Boolean(dependsOnSize);
}

/** Whether a name stands for this metric: its id, or its id without the cut-off. */
export function namesMetric(name: string, { id }: Metric): boolean {
  return name === id || name === id.replace(/@.*/, "");
}

/** By more than rounding error. A team's formula can disagree with the range that it declares. */
export function isOutsideRange(value: number, { range: [lowest, highest] }: Pick<Metric, "range">): boolean {
  const slack = 1e-9 * Math.max(Math.abs(lowest ?? 0), Math.abs(highest ?? 0), 1e-6);
  return (lowest !== null && value < lowest - slack) || (highest !== null && value > highest + slack);
}
