import { Scope } from "../engine/measures.ts";
import type { Task } from "../engine/task.ts";
import { compute } from "../formula/expression.ts";
import type { Metric } from "../formula/metric.ts";
import { FRACTION } from "../formula/metric.ts";
import { parseFormula } from "../formula/parse.ts";
import type { Locale } from "../locales/locale.ts";
import { allSaid } from "../locales/phrases.ts";
import type { Disparity, Fairness, FairnessGroup, Measurement } from "../results/report.ts";
import { sliceName } from "../results/slices.ts";
import { tCritical } from "../stats/distributions.ts";
import type { Interval } from "../stats/intervals.ts";
import { newcombe, wilson } from "../stats/intervals.ts";
import { SIGNIFICANCE } from "../stats/levels.ts";
import { extent, sum } from "../stats/sums.ts";
import { isMissingMark } from "../table/values/numbers.ts";
import type { Estimate } from "./estimate.ts";
import { directEstimate, intervalOf } from "./estimate.ts";
import type { Measured } from "./measure-run.ts";
import type { SliceGroups } from "./slice-groups.ts";
import { membersOfSlices } from "./slice-groups.ts";

export type Gap = Metric & { rates: string[] };
type Wordless<Own, Kind extends "rates" | "gaps"> = Omit<Own, "name" | "meaning"> & {
  id: keyof Locale["fairness"][Kind];
};

const RATE = { ...FRACTION, better: "neither", estimate: "proportion", page: "fairness" } as const;
const ALL = "(tp + fp + fn + tn)";

/** What is measured in each group. */
const GROUP_RATES: Wordless<Metric, "rates">[] = [
  {
    ...RATE,
    id: "base_rate",
    symbol: "\\text{BR}",
    formula: `(tp + fn) / ${ALL}`,
  },
  {
    ...RATE,
    id: "selection_rate",
    symbol: "\\text{SR}",
    formula: `(tp + fp) / ${ALL}`,
  },
  {
    ...RATE,
    id: "recall",
    symbol: "\\text{TPR}",
    formula: "tp / (tp + fn)",
  },
  {
    ...RATE,
    id: "fpr",
    symbol: "\\text{FPR}",
    formula: "fp / (fp + tn)",
  },
];

/** The rates that a model should keep alike. */
export const COMPARED: Disparity["rate"][] = ["selection_rate", "recall", "fpr"];

type GroupRate = Estimate & { label: string };

const GAP = { ...FRACTION, better: "lower", format: "points", page: "fairness" } as const;

/** Fairlearn's four. A term is the highest or lowest value that one of the `rates` has in any group. */
const GAPS: Wordless<Gap, "gaps">[] = [
  {
    ...GAP,
    id: "demographic_parity_difference",
    symbol: "\\Delta_\\text{DP}",
    formula: "max_selection_rate - min_selection_rate",
    rates: ["selection_rate"],
  },
  {
    ...FRACTION,
    page: "fairness",
    id: "demographic_parity_ratio",
    symbol: "R_\\text{DP}",
    formula: "min_selection_rate / max_selection_rate",
    rates: ["selection_rate"],
  },
  {
    ...GAP,
    id: "equal_opportunity_difference",
    symbol: "\\Delta_\\text{EOpp}",
    formula: "max_recall - min_recall",
    rates: ["recall"],
  },
  {
    ...GAP,
    id: "equalized_odds_difference",
    symbol: "\\Delta_\\text{EOdds}",
    formula: "max(max_recall - min_recall, max_fpr - min_fpr)",
    rates: ["recall", "fpr"],
  },
];

export function groupRatesIn({ fairness }: Locale): Metric[] {
  return GROUP_RATES.map((rate) => ({ ...rate, ...fairness.rates[rate.id] }));
}

export function gapsIn({ fairness }: Locale): Gap[] {
  return GAPS.map((gap) => ({ ...gap, ...fairness.gaps[gap.id] }));
}

/** Whether a run predicts a positive class, which all the rates are about. */
export function hasGroupRates({ measures: [{ terms }] }: Measured): boolean {
  return ["tp", "fp", "fn", "tn"].every((id) => id in terms);
}

/** The rates in each group of one column for the run at `position`, and the gaps between them. */
export function fairnessOf(
  task: Task,
  whole: Measured,
  slicing: SliceGroups,
  position: number,
  withIntervals: boolean,
): Fairness {
  const { locale } = task;
  const groupRates = groupRatesIn(locale);
  const estimates = new Map(groupRates.map(({ id }) => [id, [] as GroupRate[]]));
  const isUnnamed = unnamedTest(slicing, locale.breakdown.values.missing);
  const groups = membersOfSlices(slicing, position, whole.sampleWeights.weights).map(
    ({ group, units }): FairnessGroup => {
      const { label, name } = slicing.slices[group];
      const unnamed = isUnnamed(group) || undefined;
      const sampleWeights = whole.sampleWeights.select(units);
      const summary = task.summarise(task.select(whole.sample.units, units), sampleWeights.weights);
      const scope = new Scope(whole.measures[0], summary, locale.engine.noValue);
      const metrics = groupRates.map((rate): [string, Measurement] => {
        const measurement = scope.measure(rate);
        const estimate =
          measurement.value === null ? undefined : directEstimate(rate, measurement.value, scope, sampleWeights);
        if (estimate && !unnamed) estimates.get(rate.id)?.push({ ...estimate, label });
        return [
          rate.id,
          {
            ...measurement,
            ...(estimate && withIntervals && allSaid(intervalOf(estimate, sampleWeights.count), locale)),
          },
        ];
      });
      return { label, name, unnamed, count: sampleWeights.count, metrics: Object.fromEntries(metrics) };
    },
  );

  const terms = extremeRates(groups);
  const fairness: Fairness = { column: slicing.column, groups, metrics: {}, significant: [], disparities: [] };
  for (const gap of gapsIn(locale)) {
    const value = compute(parseFormula(gap.formula), (id) => terms[id]);
    const rates = gap.rates.map((id) => estimates.get(id) as GroupRate[]);
    const interval = withIntervals
      ? gap.better === "lower"
        ? differenceInterval(rates)
        : ratioInterval(rates[0])
      : undefined;
    fairness.metrics[gap.id] = Number.isNaN(value) ? { value: null, reason: gap.undefinedWhen } : { value, interval };
    if (!Number.isNaN(value) && interval && (gap.better === "lower" ? interval[0] > 0 : interval[1] < 1))
      fairness.significant.push(gap.id);
  }
  fairness.disparities = disparitiesOf(estimates, fairness.significant);
  return fairness;
}

/** Tells the slices that have no value in one of their columns. `missing` is what such a slice is called. */
function unnamedTest({ slices }: SliceGroups, missing: string): (group: number) => boolean {
  const sides = slices.map((slice) => slice.crossed?.map(({ name }) => name) ?? [sliceName(slice)]);
  // NA is R's mark for a missing value, but among codes such as EU it is North America.
  const holdsCodes = sides[0].map((_, side) =>
    sides.every((own) => /^[A-Z]{2,}$/.test(own[side]) || own[side] === missing),
  );
  const isBlank = (text: string, side: number): boolean =>
    text === missing || (isMissingMark(text.trim()) && !(text === "NA" && holdsCodes[side]));
  return (group) => sides[group].some(isBlank);
}

export function namedGroups(groups: FairnessGroup[]): FairnessGroup[] {
  return groups.filter(({ unnamed }) => !unnamed);
}

export function unnamedCount(groups: FairnessGroup[]): number {
  return sum(groups.map(({ unnamed, count }) => (unnamed ? count : 0)));
}

/**
 * For each rate that shows a significant gap, the two groups that show it most clearly. They need not be the highest and
 * the lowest, which are often the smallest.
 */
function disparitiesOf(estimates: Map<string, GroupRate[]>, significant: string[]): Disparity[] {
  const found = COMPARED.flatMap((rate) => {
    const gap = GAPS.find(({ id, rates }) => significant.includes(id) && rates.includes(rate));
    if (!gap) return [];
    const own = estimates.get(rate) as GroupRate[];
    const comparisons = sum(gap.rates.map((id) => pairCount(estimates.get(id) as GroupRate[])));
    // A gap of two rates may be significant through the other one.
    if (gap.rates.length > 1 && clearestPair(own, comparisons).evidence <= 1) return [];
    return [{ rate, ...clearestPair(own, 1) }];
  });
  return found.sort((first, second) => second.evidence - first.evidence).map(({ evidence, ...disparity }) => disparity);
}

/** The evidence is a difference over the reach of its interval towards 0, so above 1 it is significant. */
function clearestPair(rates: GroupRate[], comparisons: number): { low: string; high: string; evidence: number } {
  const groups = bounded(rates, comparisons);
  let clearest = { low: "", high: "", evidence: 0 };
  for (const [first, low] of groups.entries())
    for (const [second, high] of groups.entries()) {
      const difference = high.value - low.value;
      if (difference <= 0) continue;
      const evidence = difference / (difference - newcombe(low.value, low.interval, high.value, high.interval)[0]);
      if (evidence > clearest.evidence) clearest = { low: rates[first].label, high: rates[second].label, evidence };
    }
  return clearest;
}

/** The terms of the gaps. A group in which a rate is undefined is left out of that rate's. */
export function extremeRates(groups: FairnessGroup[]): Record<string, number | null> {
  const entries = GROUP_RATES.flatMap(({ id }) => {
    const values = namedGroups(groups).flatMap(({ metrics }) => metrics[id].value ?? []);
    const [lowest, highest] = values.length > 1 ? extent(values) : [null, null];
    return [
      [`min_${id}`, lowest],
      [`max_${id}`, highest],
    ];
  });
  return Object.fromEntries(entries);
}

interface Bounded {
  value: number;
  interval: Interval;
}

/** Each rate with Wilson's interval, at a level that is shared among so many comparisons (Bonferroni). */
function bounded(rates: Estimate[], comparisons: number): Bounded[] {
  return rates.map(({ value, proportion, degrees }) => ({
    value,
    // One cluster says nothing of how the next would differ.
    interval:
      degrees > 0 && proportion
        ? wilson(value, proportion.trials, tCritical(SIGNIFICANCE / comparisons, degrees))
        : [0, 1],
  }));
}

function pairCount(rates: Estimate[]): number {
  return (rates.length * (rates.length - 1)) / 2 || 1;
}

/** The largest value that `of` has for any two groups, in either order. */
function largestOverPairs(groups: Bounded[], of: (first: Bounded, second: Bounded) => number): number {
  let largest = Number.NEGATIVE_INFINITY;
  for (const first of groups)
    for (const second of groups) if (first !== second) largest = Math.max(largest, of(first, second));
  return largest;
}

/**
 * From Newcombe's interval for each pair of groups. Noise makes the largest of many gaps too large, so the lower end is
 * corrected for their number. The upper end needs only the one pair whose true gap is the largest.
 */
function differenceInterval(rates: Estimate[][]): Interval {
  const ends = [sum(rates.map(pairCount)), 1].map((comparisons, end) => {
    const endOf = (first: Bounded, second: Bounded): number =>
      newcombe(first.value, first.interval, second.value, second.interval)[end];
    return Math.max(0, ...rates.map((own) => largestOverPairs(bounded(own, comparisons), endOf)));
  });
  return ends as Interval;
}

/** The same for the smallest ratio, with the two rates' intervals combined on a log scale. */
function ratioInterval(rates: Estimate[]): Interval {
  const ends = [1, pairCount(rates)].map((comparisons, end) => {
    const endOf = (top: Bounded, bottom: Bounded): number => {
      const [own, other] = [top.interval[end], bottom.interval[1 - end]];
      if (!top.value || !bottom.value) return own / other;
      const reach = Math.hypot(Math.log(own / top.value), Math.log(other / bottom.value));
      return (top.value / bottom.value) * Math.exp(end ? reach : -reach);
    };
    return Math.min(1, 0 - largestOverPairs(bounded(rates, comparisons), (top, bottom) => -endOf(top, bottom)));
  });
  return ends as Interval;
}
