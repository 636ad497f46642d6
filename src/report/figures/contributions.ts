import { formatNumber } from "../../core/format.ts";
import type { Task } from "../../engine/task.ts";
import type { Totals } from "../../engine/totals.ts";
import { isCondition, type UnitExpression } from "../../formula/expression.ts";
import { formulaText } from "../../formula/print.ts";
import type { BarsFigure } from "../../results/figure.ts";
import type { Weights } from "../../stats/sums.ts";
import { sum } from "../../stats/sums.ts";

/** Where the ranges are cut, as shares of the values that are not 0. The largest values matter most to a total. */
const CUTS = [0.25, 0.5, 0.75, 0.9, 0.99];
/** A bar of fewer units would come near to publishing one of them. */
const FEWEST_IN_A_BAR = 5;
const MOST_SAMPLED = 4000;
const LONGEST_IN_A_TITLE = 30;

interface Range {
  /** It runs from the end of the range before to just under this. */
  end: number;
  units: number;
  weight: number;
  total: number;
}

/** How the units make up a sum: what those in each range of values add to it, or how many meet a condition. */
export function contributions(
  totals: Totals,
  { body, bound }: { body: UnitExpression; bound: UnitExpression },
  { unit, locale }: Pick<Task, "unit" | "locale">,
): Omit<BarsFigure, "id"> | undefined {
  const words = locale.team.contributions;
  const [formula, total] = [formulaText(body), totals.sum(bound)];
  if (!Number.isFinite(total)) return undefined;
  const counted = (weight: number): string => locale.grammar.count(Math.round(weight), unit);
  if (isCondition(body)) {
    const title = locale.grammar.capitalise(unit.many);
    return {
      kind: "bars",
      title: words.condition.title({ units: unit.many }),
      description: words.condition.description({ formula, met: total, all: counted(totals.total) }),
      axis: { title, format: "count" },
      categories: [words.condition.met, words.condition.notMet],
      series: [{ name: title, bars: [{ value: total }, { value: totals.total - total }] }],
    };
  }
  const ranges = rangesOf(totals, bound);
  if (ranges[0].units < FEWEST_IN_A_BAR) return undefined;
  const labelOf = ({ end, weight }: Range, index: number): string => {
    const [low, high] = [ranges[index - 1]?.end, end].map((own) => formatNumber(own ?? 0, "quantity"));
    const kind = ranges.length === 1 ? "any" : !index ? "under" : index === ranges.length - 1 ? "from" : "between";
    return words.ranges[kind]({ low, high, count: counted(weight) });
  };
  const adding = sum(ranges.map(({ weight }) => weight));
  const said = { formula, total, one: unit.one, adding, all: counted(totals.total) };
  return {
    kind: "bars",
    title: formula.length > LONGEST_IN_A_TITLE ? words.shortTitle : words.title({ formula }),
    description: words[adding < totals.total - 0.5 ? "someAdd" : "allAdd"](said),
    axis: { title: words.axis, format: "quantity" },
    categories: ranges.map(labelOf),
    series: [{ name: words.axis, bars: ranges.map((range) => ({ value: range.total })) }],
  };
}

/** Of the units that add something. The outer ranges are open, so that no unit's own value shows. */
function rangesOf(totals: Totals, formula: UnitExpression): Range[] {
  const ends = Float64Array.of(...cutsOf(totals, formula), Number.POSITIVE_INFINITY);
  const tallies = new Float64Array(3 * ends.length);
  totals.forEachBlock([formula], ([values], weights) => tally(values, weights, ends, tallies));
  const ranges: Range[] = [];
  const join = (into: Range, { end, units, weight, total }: Range): Range =>
    Object.assign(into, { end, units: into.units + units, weight: into.weight + weight, total: into.total + total });
  for (const [index, end] of ends.entries()) {
    const [units, weight, total] = tallies.subarray(3 * index);
    const last = ranges.at(-1);
    if (last && Math.min(last.units, units) < FEWEST_IN_A_BAR) join(last, { end, units, weight, total });
    else ranges.push({ end, units, weight, total });
  }
  return ranges;
}

function tally(values: Float64Array, weights: Weights, ends: Float64Array, tallies: Float64Array): void {
  for (let at = 0; at < values.length; at++) {
    const [value, weight] = [values[at], weights ? weights[at] : 1];
    if (!value || !weight) continue;
    let place = 0;
    for (let cut = 0; cut < ends.length - 1; cut++) place += 3 * Number(value >= ends[cut]);
    tallies[place]++;
    tallies[place + 1] += weight;
    tallies[place + 2] += weight * value;
  }
}

/** Round numbers near the quantiles of a sample. Where few units add anything, a sample of all the units has too few of them. */
function cutsOf(totals: Totals, formula: UnitExpression): number[] {
  let sample = totals.sortedSample(formula).filter(Boolean);
  if (sample.length < MOST_SAMPLED / 40 && totals.size > MOST_SAMPLED)
    sample = totals.values(formula).filter(Boolean).sort();
  const cuts = sample.length ? CUTS.map((share) => sample[Math.floor(share * sample.length)]) : [];
  return [...new Set(cuts.map((cut) => Number(cut.toPrecision(2))))];
}
