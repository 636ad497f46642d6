// When a metric changed: every stretch of periods is tested against the others, so that a step and a dip are both found.
import type { Metric } from "../../formula/metric.ts";
import { twoSidedP } from "../../stats/distributions.ts";
import type { Interval } from "../../stats/intervals.ts";
import { SIGNIFICANCE, Z_95 } from "../../stats/levels.ts";
import { sum } from "../../stats/sums.ts";
import { isNegligible } from "../estimate.ts";

const MOST_CHANGES = 3;

/** A metric in one period. */
export interface Reading {
  period: number;
  value: number;
  size: number;
  standardError: number;
  degrees: number;
  interval: Interval;
}

export interface Change {
  metric: Metric;
  /** The periods of the stretch, and the mean of their values by size. */
  periods: number[];
  value: number;
  /** The same mean for the usual periods. */
  others: number;
  /** Among the periods that could be tested: it has no gaps, and it includes the latest. */
  isUnbroken: boolean;
  isLasting: boolean;
}

/**
 * The changes of the first metric that has any. The first metric has half of the 5%, and the others share the rest, so
 * that where nothing changed, no metric and no period is named 19 times in 20.
 */
export function changesOf(series: { metric: Metric; readings: Reading[] }[]): Change[] {
  const others = series.length - 1;
  for (const [index, { metric, readings }] of series.entries()) {
    const level = SIGNIFICANCE * (others ? 0.5 / (index ? others : 1) : 1);
    const stretches: Tested[][] = [];
    let left = withVariances(readings);
    while (stretches.length < MOST_CHANGES) {
      const stretch = clearestStretch(left, level);
      if (!stretch) break;
      stretches.push(stretch);
      left = left.filter((own) => !stretch.includes(own));
    }
    if (!stretches.length) continue;
    const { usual, unusual } = againstUsual(stretches, left);
    return unusual.map((own) => ({
      metric,
      periods: own.map(({ period }) => period),
      value: meanOf(own),
      others: meanOf(usual),
      isUnbroken: isUnbroken(own),
      isLasting: own[own.length - 1].place === readings.length - 1,
    }));
  }
  return [];
}

/** A test only says that two sets of periods differ. The usual set is the larger, or with a single step the earlier. */
function againstUsual(stretches: Tested[][], left: Tested[]): { usual: Tested[]; unusual: Tested[][] } {
  const sides = [true, false].map((isAbove) => stretches.filter((own) => meanOf(own) > meanOf(left) === isAbove));
  const larger = sides.find((side) => side.flat().length > left.length);
  const usual = larger?.flat().sort((first, second) => first.place - second.place) ?? left;
  const unusual = larger ? [left, ...stretches.filter((own) => !larger.includes(own))] : stretches;
  const [only] = unusual;
  const isStart = unusual.length === 1 && only[0].place === 0 && isUnbroken(only);
  return isStart ? { usual: only, unusual: [usual] } : { usual, unusual };
}

function isUnbroken(readings: Tested[]): boolean {
  return readings[readings.length - 1].place - readings[0].place === readings.length - 1;
}

type Tested = Reading & { variance: number; place: number };

function meanOf(readings: Reading[]): number {
  return sum(readings.map(({ value, size }) => value * size)) / sum(readings.map(({ size }) => size));
}

/**
 * The largest of a period's own variance, that of any period of its size, and what its interval implies towards the
 * others. The first alone is too small where a period happens to lack the rare cases or the large errors.
 */
function withVariances(readings: Reading[]): Tested[] {
  const perUnit = meanOf(readings.map((own) => ({ ...own, value: own.size * own.standardError ** 2 })));
  const centre = meanOf(readings);
  return readings.map((own, place) => {
    const reach = own.interval[Number(own.value < centre)] - own.value;
    return { ...own, place, variance: Math.max(own.standardError ** 2, perUnit / own.size, (reach / Z_95) ** 2) };
  });
}

/** Bonferroni's correction, with a third of the level each for single periods, for steps and for the other stretches. */
function clearestStretch(readings: Tested[], level: number): Tested[] | undefined {
  const count = readings.length;
  const centre = meanOf(readings);
  const allSize = sum(readings.map(({ size }) => size));
  const allSpread = sum(readings.map(({ size, variance }) => size ** 2 * variance));
  const kinds = [0, 1, 2].map(() => ({ tests: 0, statistic: 0, start: 0, end: 0 }));
  for (let start = 0; start < count; start++) {
    let [size, excess, spread] = [0, 0, 0];
    for (let end = start; end < count; end++) {
      const own = readings[end];
      // A stretch from the first period is the same test as the step after it. None reaches across an earlier find.
      if (end > start && (!start || own.place !== readings[end - 1].place + 1)) break;
      size += own.size;
      excess += own.size * (own.value - centre);
      spread += own.size ** 2 * own.variance;
      if (count === 1 || (count === 2 && !start)) break;
      const difference = excess / size + excess / (allSize - size);
      const error = Math.sqrt(spread / size ** 2 + Math.max(0, allSpread - spread) / (allSize - size) ** 2);
      const statistic = isNegligible(error, centre) ? 0 : Math.abs(difference) / error;
      const kind = kinds[end === start ? 0 : end === count - 1 ? 1 : 2];
      kind.tests++;
      if (statistic > kind.statistic) Object.assign(kind, { statistic, start, end });
    }
  }
  const tried = kinds.filter(({ tests }) => tests);
  const degrees = Math.max(1, sum(readings.map((own) => own.degrees)));
  const [clearest] = tried
    .filter(({ tests, statistic }) => twoSidedP(statistic, degrees) * tests * tried.length < level)
    .sort((first, second) => second.statistic - first.statistic);
  if (!clearest) return undefined;
  const { start, end } = clearest;
  // The search goes on in the longer side of a step.
  return isUnbroken(readings) && end === count - 1 && 2 * start < count
    ? readings.slice(0, start)
    : readings.slice(start, end + 1);
}
