// Krippendorff's disagreements, in time that grows with the ratings, and not with their pairs or the pairs of categories.
import { lazy, oncePer } from "../../core/lazy.ts";
import type { Influence } from "../../stats/influence.ts";
import { sum, type Weights, weightedTotal } from "../../stats/sums.ts";
import { unitInfluence, type Weighed } from "../kit.ts";
import type { Scale, Units } from "./ratings.ts";

/** The distances between ratings under one set of weights. Two categories are 1 apart, or else the square of the gap between their places. */
export class Disagreement {
  /** The weight of each category's ratings, and of them all. */
  readonly totals: Float64Array;
  readonly ratings: number;
  /** On a scale with an order, measured from the mean. An ordinal category's place is the mean rank of its ratings. */
  readonly places?: Float64Array;
  /** Each rating's mean distance from the others of its item. */
  readonly ofRatings: Float64Array;
  /** Their sum for each item. */
  readonly ofItems: Float64Array;

  constructor(
    readonly units: Units,
    readonly weights: Weights,
    readonly scale: Scale,
  ) {
    const { size, starts, categoryOf, categories } = units;
    this.totals = new Float64Array(categories.length);
    for (let item = 0; item < size; item++)
      for (let at = starts[item]; at < starts[item + 1]; at++)
        this.totals[categoryOf[at]] += weights ? weights[item] : 1;
    this.ratings = sum(this.totals);
    this.places = scale === "nominal" ? undefined : placesOf(this.totals, units.amounts);
    this.ofRatings = this.places ? squaredGaps(units, this.places) : mismatches(units);
    this.ofItems = new Float64Array(size);
    for (let item = 0; item < size; item++)
      for (let at = starts[item]; at < starts[item + 1]; at++) this.ofItems[item] += this.ofRatings[at];
  }

  get withinItems(): number {
    return weightedTotal(this.ofItems, this.weights);
  }

  /** The distances of all ordered pairs of ratings, whatever their items. */
  get overall(): number {
    return weightedTotal(this.fromAll(), this.totals);
  }

  /** For each category: its distances from all the ratings, added up. */
  private readonly fromAll = lazy((): Float64Array => {
    const { totals, ratings, places } = this;
    if (!places) return totals.map((total) => ratings - total);
    const spread = sum(places.map((place, category) => totals[category] * place * place));
    return places.map((place) => spread + ratings * place * place);
  });

  influenceWithinItems(): Influence {
    const { units, weights, places, ofItems } = this;
    const direct = unitInfluence((item) => ofItems[item]);
    if (this.scale !== "ordinal" || !places) return direct;
    const { size, starts, categoryOf } = units;
    const slopes = new Float64Array(places.length);
    for (let item = 0; item < size; item++) {
      const count = starts[item + 1] - starts[item];
      const mean = meanPlace(units, places, item);
      const factor = ((weights ? weights[item] : 1) * 4 * count) / (count - 1);
      for (let at = starts[item]; at < starts[item + 1]; at++)
        slopes[categoryOf[at]] += factor * (places[categoryOf[at]] - mean);
    }
    return [...direct, ...overRatings(units, throughRanks(slopes))];
  }

  influenceOverall(): Influence {
    const { units, totals, ratings, places } = this;
    const direct = overRatings(
      units,
      this.fromAll().map((distance) => 2 * distance),
    );
    if (this.scale !== "ordinal" || !places) return direct;
    const slopes = places.map((place, category) => 4 * ratings * totals[category] * place);
    return [...direct, ...overRatings(units, throughRanks(slopes))];
  }
}

function placesOf(totals: Float64Array, amounts?: Float64Array): Float64Array {
  let below = 0;
  const ranks = (): Float64Array =>
    totals.map((total) => {
      below += total;
      return below - total / 2;
    });
  const places = amounts ?? ranks();
  // From a place that is in use, so that ratings that are all alike come to exactly 0.
  const origin = places[totals.findIndex(Boolean)];
  const shifted = places.map((place) => place - origin);
  const mean = weightedTotal(shifted, totals) / sum(totals);
  return shifted.map((place) => place - mean);
}

function meanPlace({ starts, categoryOf }: Units, places: Float64Array, item: number): number {
  const origin = places[categoryOf[starts[item]]];
  let total = 0;
  for (let at = starts[item]; at < starts[item + 1]; at++) total += places[categoryOf[at]] - origin;
  return origin + total / (starts[item + 1] - starts[item]);
}

function squaredGaps(units: Units, places: Float64Array): Float64Array {
  const { size, starts, categoryOf } = units;
  const gaps = new Float64Array(categoryOf.length);
  for (let item = 0; item < size; item++) {
    const count = starts[item + 1] - starts[item];
    const mean = meanPlace(units, places, item);
    let spread = 0;
    for (let at = starts[item]; at < starts[item + 1]; at++) {
      gaps[at] = (places[categoryOf[at]] - mean) ** 2;
      spread += gaps[at];
    }
    for (let at = starts[item]; at < starts[item + 1]; at++) gaps[at] = (spread + count * gaps[at]) / (count - 1);
  }
  return gaps;
}

function mismatches({ size, starts, categoryOf, categories }: Units): Float64Array {
  const shares = new Float64Array(categoryOf.length);
  const alike = new Uint32Array(categories.length);
  for (let item = 0; item < size; item++) {
    const start = starts[item];
    const end = starts[item + 1];
    for (let at = start; at < end; at++) alike[categoryOf[at]]++;
    for (let at = start; at < end; at++) shares[at] = (end - start - alike[categoryOf[at]]) / (end - start - 1);
    for (let at = start; at < end; at++) alike[categoryOf[at]] = 0;
  }
  return shares;
}

/** One more rating in a category raises the ranks of those above it by 1, and its own by ½. `slopes` are by each rank. */
function throughRanks(slopes: Float64Array): Float64Array {
  let above = sum(slopes);
  return slopes.map((slope) => {
    above -= slope;
    return above + slope / 2;
  });
}

/** An item's influence is the sum of those of its ratings' categories. */
export function overRatings({ starts, categoryOf }: Units, ofCategories: Float64Array): Influence {
  return unitInfluence((item) => {
    let total = 0;
    for (let at = starts[item]; at < starts[item + 1]; at++) total += ofCategories[categoryOf[at]];
    return total;
  });
}

type Summary = Pick<Weighed<Units>, "units" | "weights">;

/** With the ratings as plain categories, whatever their scale. */
export const asCategories = oncePer(({ units, weights }: Summary) => new Disagreement(units, weights, "nominal"));

export const onScale = oncePer((summary: Summary) =>
  summary.units.scale === "nominal"
    ? asCategories(summary)
    : new Disagreement(summary.units, summary.weights, summary.units.scale),
);

/** The mean distance between two ratings that are drawn from all. */
export function byChance({ overall, ratings }: Disagreement): number {
  return overall / (ratings * (ratings - 1));
}
