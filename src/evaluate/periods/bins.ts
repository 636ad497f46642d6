// What drift is measured on, and the bins that its values fall into.
import type { Sample, Study } from "../../engine/task.ts";
import type { Locale } from "../../locales/locale.ts";
import { gather } from "../../stats/groups.ts";
import { Quantiles } from "../../stats/quantiles.ts";
import { extent, sum, type Weights } from "../../stats/sums.ts";
import { type Column, rowsWhere } from "../../table/table.ts";
import { numbersOf } from "../../table/values/numbers.ts";
import { holdsVectors, splitVectors } from "../../table/values/vector-cells.ts";
import { groupsByLabel, holdsAmounts, isQuantity, labelInWords } from "../slice-groups.ts";

const DECILES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const FEWEST_DIGITS = 3;
/** The values beside a tie are cut into at most so many parts, and into more than two only if each gets so many rows. */
const BESIDE_TIE = { mostParts: 4, fewestRows: 5 };

export interface Bins {
  names: string[];
  /** They are ranges of a number, in rising order. */
  areDeciles: boolean;
  /** Some value fills several deciles. */
  hasTies?: boolean;
  binOf: Uint8Array | Uint32Array;
}

/** The rows of the reference period, and the weights of all rows. */
export interface Reference {
  rows: Uint32Array;
  weights: Weights;
}

/** What the model said, which is known before the truth is. */
export interface Output {
  kind: "scores" | "predictions" | "classes";
  bins(reference: Reference): Bins;
}

/** Nothing, where the model writes text, tags or lists. */
export function outputOf({ task, locale }: Study, { logged, output, units, positive }: Sample): Output | undefined {
  const ofNumbers = (kind: Output["kind"], numbers: Float64Array): Output => ({
    kind,
    bins: (reference) => byDeciles(numbers, reference, locale),
  });
  if (output) return ofNumbers(output.kind, output.values);
  if (!logged) return undefined;
  const [prediction, ...others] = logged.predictions;
  if (others.length) return undefined;
  const classCount = task.trueClasses?.(units)?.count;
  if (classCount === undefined)
    return prediction && logged.predictsNumbers ? ofNumbers("predictions", numbersOf(prediction)) : undefined;
  if (prediction && (classCount > 2 || !logged.scores.length))
    return { kind: "classes", bins: () => byLabel(prediction, locale) };
  const scores = logged.scores.flatMap((column) =>
    holdsVectors(column)
      ? splitVectors(column).map((values, index) => ({ name: `${column.name}[${index}]`, values }))
      : { name: column.name, values: numbersOf(column) },
  );
  if (classCount > 2 && scores.length > 1) return { kind: "classes", bins: () => byHighest(scores) };
  const ofPositive = scores.find(({ name }) => positive !== undefined && name.endsWith(positive));
  return ofNumbers("scores", (ofPositive ?? scores[scores.length - 1]).values);
}

/** A column that slices take as numbers goes by its deciles, and any other by its values. */
export function binsOfColumn(column: Column, reference: Reference, locale: Locale): Bins {
  return holdsAmounts(column) && isQuantity([column])
    ? byDeciles(numbersOf(column), reference, locale)
    : byLabel(column, locale);
}

function byLabel(column: Column, locale: Locale): Bins {
  const { labels, groups } = groupsByLabel([column]);
  return { names: labels.map((label) => labelInWords(label, locale)), areDeciles: false, binOf: groups[0] };
}

function byHighest(scores: { name: string; values: Float64Array }[]): Bins {
  const binOf = new Uint32Array(scores[0].values.length);
  const highest = scores[0].values.slice();
  for (const [bin, { values }] of scores.entries())
    for (let row = 0; row < binOf.length; row++) {
      if (values[row] <= highest[row]) continue;
      highest[row] = values[row];
      binOf[row] = bin;
    }
  return { names: scores.map(({ name }) => name), areDeciles: false, binOf };
}

interface Edge {
  value: number;
  /** The value has a bin of its own. Otherwise it belongs to the bin below. */
  isTie: boolean;
}

interface Values {
  values: Float64Array;
  weights: Weights;
}

/** Missing values have the last bin. */
function byDeciles(numbers: Float64Array, { rows, weights }: Reference, locale: Locale): Bins {
  const words = locale.breakdown.values;
  const present = gather(
    rows,
    rowsWhere(
      rows.length,
      (at) => rows[at] < numbers.length && !Number.isNaN(numbers[rows[at]]) && weights?.[rows[at]] !== 0,
    ),
  );
  const edges = edgesOf(taken({ values: numbers, weights }, present));
  const shown = toldApart(edges.map(({ value }) => value));
  const lower = edges.flatMap(({ isTie }, index) => {
    const [low, high] = [shown[index - 1], shown[index]];
    if (isTie) return [index ? locale.periods.drift.strictlyBetween({ low, high }) : words.under({ high }), high];
    return index ? words.between({ low, high }) : words.atMost({ high });
  });
  const highest = shown.length ? words.over({ low: shown[shown.length - 1] }) : words.notMissing;
  const justUnder = (value: number): number => value - Math.max(Math.abs(value) * Number.EPSILON, Number.MIN_VALUE);
  const cuts = edges.flatMap(({ value, isTie }) => (isTie ? [justUnder(value), value] : value));
  return {
    names: [...lower, highest, words.missing],
    areDeciles: true,
    hasTies: edges.some(({ isTie }) => isTie),
    binOf: binsBetween(cuts, numbers),
  };
}

function binsBetween(cuts: number[], numbers: Float64Array): Uint8Array {
  const binOf = new Uint8Array(numbers.length);
  // Halving a list of 63 takes six steps, and none of them branches. Plain deciles need only the last four.
  const padded = new Float64Array(63).fill(Number.POSITIVE_INFINITY);
  padded.set(cuts);
  const isLong = cuts.length > 15;
  for (let row = 0; row < numbers.length; row++) {
    const number = numbers[row];
    let bin = 0;
    if (isLong) {
      bin = 32 * +(number > padded[31]);
      bin += 16 * +(number > padded[bin + 15]);
    }
    bin += 8 * +(number > padded[bin + 7]);
    bin += 4 * +(number > padded[bin + 3]);
    bin += 2 * +(number > padded[bin + 1]);
    bin += +(number > padded[bin]);
    binOf[row] = Number.isNaN(number) ? cuts.length + 1 : bin;
  }
  return binOf;
}

/** The deciles. Beside a value that fills several, too few may be left to show a move, and there the values get edges of their own. */
function edgesOf(all: Values): Edge[] {
  const deciles = quantilesOf(all, DECILES);
  const ties = [...new Set(deciles.filter((value, index) => value === deciles[index + 1]))];
  if (!ties.length) return deciles.map((value) => ({ value, isTie: false }));
  return [Number.NEGATIVE_INFINITY, ...ties].flatMap((low, index) => {
    const high = ties[index] ?? Number.POSITIVE_INFINITY;
    const isInside = (value: number): boolean => value > low && value < high;
    const inside = deciles.filter(isInside).map((value) => ({ value, isTie: false }));
    const edges =
      inside.length > 1
        ? inside
        : edgesBesideTie(
            taken(
              all,
              rowsWhere(all.values.length, (row) => isInside(all.values[row])),
            ),
          );
    return index < ties.length ? [...edges, { value: high, isTie: true }] : edges;
  });
}

function edgesBesideTie(own: Values): Edge[] {
  const { length } = own.values;
  const parts = Math.max(2, Math.min(BESIDE_TIE.mostParts, Math.floor(length / BESIDE_TIE.fewestRows)));
  const shares = Array.from({ length: parts - 1 }, (_, index) => (index + 1) / parts);
  return [...new Set(quantilesOf(own, shares))].map((value) => ({
    value,
    isTie: rowsWhere(length, (row) => own.values[row] === value).length >= length / parts,
  }));
}

function taken({ values, weights }: Values, rows: Uint32Array): Values {
  return { values: gather(values, rows), weights: weights && gather(weights, rows) };
}

function quantilesOf({ values, weights }: Values, shares: number[]): number[] {
  const total = weights ? sum(weights) : values.length;
  if (!total) return [];
  const quantiles = new Quantiles({
    size: values.length,
    weights,
    total,
    likelyExtent: extent(values),
    forEachBlock: (visit) => visit(values, 0),
    at: (indices) => gather(values, indices),
  });
  return [...quantiles.at(shares)];
}

/** With the fewest digits that keep them different. */
function toldApart(edges: number[], digits = FEWEST_DIGITS): string[] {
  const shown = edges.map((edge) => String(Number.isInteger(edge) ? edge : Number(edge.toPrecision(digits))));
  return new Set(shown).size === edges.length ? shown : toldApart(edges, digits + 1);
}
