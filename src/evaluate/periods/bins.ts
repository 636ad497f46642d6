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

export interface Bins {
  names: string[];
  /** They are ranges of a number, in rising order. */
  areDeciles: boolean;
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

/** A value on an edge belongs to the bin below. Missing values have the last bin. */
function byDeciles(numbers: Float64Array, reference: Reference, locale: Locale): Bins {
  const words = locale.breakdown.values;
  const deciles = decilesOf(numbers, reference);
  // Where one value fills all the deciles it gets a bin of its own, or a move to below it could not be seen.
  const isFlat = deciles.length === 1;
  const binOf = binsBetween(Float64Array.from(deciles), isFlat, numbers);
  const shown = toldApart(deciles);
  const lower = isFlat
    ? [words.under({ high: shown[0] }), shown[0]]
    : shown.map((high, index) => (index ? words.between({ low: shown[index - 1], high }) : words.atMost({ high })));
  const highest = shown.length ? words.over({ low: shown[shown.length - 1] }) : words.notMissing;
  return { names: [...lower, highest, words.missing], areDeciles: true, binOf };
}

function binsBetween(edges: Float64Array, isFlat: boolean, numbers: Float64Array): Uint8Array {
  const binOf = new Uint8Array(numbers.length);
  // Halving a list of 15 takes four steps, and none of them branches.
  const padded = new Float64Array(15).fill(Number.POSITIVE_INFINITY);
  padded.set(edges);
  for (let row = 0; row < numbers.length; row++) {
    const number = numbers[row];
    let bin = 8 * +(number > padded[7]);
    bin += 4 * +(number > padded[bin + 3]);
    bin += 2 * +(number > padded[bin + 1]);
    bin += +(number > padded[bin]) + +(isFlat && number >= padded[0]);
    binOf[row] = Number.isNaN(number) ? edges.length + 1 + +isFlat : bin;
  }
  return binOf;
}

function decilesOf(numbers: Float64Array, { rows, weights: all }: Reference): number[] {
  const present = gather(
    rows,
    rowsWhere(rows.length, (at) => rows[at] < numbers.length && !Number.isNaN(numbers[rows[at]])),
  );
  const [values, weights] = [gather(numbers, present), all && gather(all, present)];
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
  return [...new Set(quantiles.at(DECILES))];
}

/** With the fewest digits that keep them different. */
function toldApart(edges: number[], digits = FEWEST_DIGITS): string[] {
  const shown = edges.map((edge) => String(Number.isInteger(edge) ? edge : Number(edge.toPrecision(digits))));
  return new Set(shown).size === edges.length ? shown : toldApart(edges, digits + 1);
}
