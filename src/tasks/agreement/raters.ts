// The raters in pairs, and each against the rest.
import { oncePer } from "../../core/lazy.ts";
import { CROSS } from "../../engine/kept-columns.ts";
import { twoSidedP } from "../../stats/distributions.ts";
import { SIGNIFICANCE } from "../../stats/levels.ts";
import { weightByGroup } from "../../stats/sums.ts";
import { unitInfluence, type Weighed } from "../kit.ts";
import { byChance, onScale } from "./disagreement.ts";
import type { Units } from "./ratings.ts";

/** A crowd has too many pairs to list, and most of them share hardly an item. */
export const MOST_PAIRED = 30;
/** With fewer items, a rater's disagreement is mostly luck. */
export const FEWEST_ITEMS = 10;

/** Each two of the busiest raters, on the items that both rated. */
export function pairsOf(units: Units): { label: string; members: Uint32Array; units: Units }[] {
  const { size, starts, raterOf, categoryOf, raters } = units;
  const workloads = weightByGroup(raterOf, raters.length, undefined);
  const busiest = [...raters.keys()].sort((first, second) => workloads[second] - workloads[first]);
  const paired = busiest.slice(0, MOST_PAIRED).sort((first, second) => first - second);
  const given: Int32Array[] = [];
  for (const rater of paired) given[rater] = new Int32Array(size).fill(-1);
  for (let item = 0; item < size; item++)
    for (let at = starts[item]; at < starts[item + 1]; at++)
      if (given[raterOf[at]]) given[raterOf[at]][item] = categoryOf[at];

  const inTwos = new Uint32Array(size + 1).map((_, item) => 2 * item);
  const inTurn = new Uint32Array(2 * size).map((_, at) => at % 2);
  const [shared, both] = [new Uint32Array(size), new Uint32Array(2 * size)];
  return paired.flatMap((first, place) =>
    paired.slice(place + 1).flatMap((second) => {
      const [own, other] = [given[first], given[second]];
      let count = 0;
      for (let item = 0; item < size; item++) {
        if (own[item] < 0 || other[item] < 0) continue;
        both[2 * count] = own[item];
        both[2 * count + 1] = other[item];
        shared[count++] = item;
      }
      if (!count) return [];
      const names = [raters[first], raters[second]];
      const ofPair = {
        ...units,
        size: count,
        starts: inTwos.subarray(0, count + 1),
        raterOf: inTurn.subarray(0, 2 * count),
        categoryOf: both.slice(0, 2 * count),
        raters: names,
        hadLoneItems: false,
      };
      return { label: names.join(CROSS), members: shared.slice(0, count), units: ofPair };
    }),
  );
}

export interface Rater {
  name: string;
  items: number;
  /** The mean distance of their ratings from the others of the same items. */
  distance: number;
  /** 1 less that over the distance by chance. Over all ratings, its mean is alpha. */
  alpha: number;
}

/** Those who differ most come first. */
export const ratersOf = oncePer((summary: Weighed<Units>): Rater[] => {
  const { size, starts, raterOf, raters } = summary.units;
  const disagreement = onScale(summary);
  const [items, distances] = [0, 1].map(() => new Float64Array(raters.length));
  for (let item = 0; item < size; item++)
    for (let at = starts[item]; at < starts[item + 1]; at++) {
      const weight = summary.weights?.[item] ?? 1;
      items[raterOf[at]] += weight;
      distances[raterOf[at]] += weight * disagreement.ofRatings[at];
    }
  const chance = byChance(disagreement);
  return raters
    .map((name, rater) => {
      const distance = distances[rater] / items[rater];
      return { name, items: items[rater], distance, alpha: 1 - distance / chance };
    })
    .filter((rater) => rater.items >= FEWEST_ITEMS && chance > 0)
    .sort((first, second) => second.distance - first.distance);
});

/**
 * The rater who differs most, if that is more than chance: on their own items, they are further from the others than those are from
 * each other. They were picked by looking, so the test is corrected for the number of raters.
 */
export const oddRaterOf = oncePer((summary: Weighed<Units>): Rater | undefined => {
  const all = ratersOf(summary);
  const { units, weights, sampleWeights } = summary;
  if (!all.length || !sampleWeights) return undefined;
  const { size, starts, raterOf, raters } = units;
  const { ofRatings, ofItems } = onScale(summary);
  const rater = raters.indexOf(all[0].name);
  const excesses = new Float64Array(size);
  let [total, items] = [0, 0];
  for (let item = 0; item < size; item++)
    for (let at = starts[item]; at < starts[item + 1]; at++) {
      const count = starts[item + 1] - starts[item];
      // Of two raters, neither is the one who differs.
      if (raterOf[at] !== rater || count < 3) continue;
      excesses[item] = ofRatings[at] - ofItems[item] / count;
      total += (weights?.[item] ?? 1) * excesses[item];
      items += weights?.[item] ?? 1;
    }
  if (items < FEWEST_ITEMS || !(total > 0)) return undefined;
  const { standardError, degrees } = sampleWeights.spread(unitInfluence((item) => excesses[item]));
  const pValue = twoSidedP(total / standardError, Math.max(1, Math.min(degrees, items - 1)));
  return pValue * all.length < SIGNIFICANCE ? all[0] : undefined;
});
