// Classes that are numbers have an order. Their cells are measured as the rows of a regression are, each with the weight of its units.
import { oncePer } from "../../../core/lazy.ts";
import { measuresOf, type TermDeclaration } from "../../../engine/families.ts";
import { Totals, type Weighed, weighed } from "../../../engine/totals.ts";
import type { Locale } from "../../../locales/locale.ts";
import { groupInfluence, influenceByUnit } from "../../../stats/influence.ts";
import type { Weights } from "../../../stats/sums.ts";
import { nameRatings } from "../../../table/roles/judge-and-people.ts";
import type { Predictions } from "../../../table/roles/roles.ts";
import { parseNumber } from "../../../table/values/numbers.ts";
import { correlations } from "../../shared/order/correlations.ts";
import { weightedKappas } from "../../shared/order/kappa.ts";
import { cellGrouping } from "../influence.ts";
import type { RunFamily, Summary } from "../summary.ts";
import type { Units } from "../units.ts";

export const RATINGS_HEADLINE = ["spearman", "kendall", "kappa_quadratic", "accuracy"];

/** The share of the mistakes between neighbouring classes, or the correlation among the mistakes, that shows an order. */
const ORDERED = { neighbours: 0.6, correlation: 0.5 };
const FEWEST_MISTAKES = 10;

/** Each class's number, where there are three or more and all have one. */
const numbersOf = oncePer((labels: string[]): number[] | undefined => {
  const numbers = labels.map((label) => parseNumber(label) ?? Number.NaN);
  return numbers.length > 2 && numbers.every((number) => Math.abs(number) < 1e15) ? numbers : undefined;
});

export function hasOrder({ labels, isMultiLabel, hasPredictions }: Units): boolean {
  return hasPredictions && !isMultiLabel && numbersOf(labels) !== undefined;
}

export function areRatedClasses({ truth, run }: Predictions, labels: string[]): boolean {
  const [[people], [judge]] = [truth.all("truth"), run.all("prediction")];
  return Boolean(judge && numbersOf(labels)) && nameRatings(people.name, judge.name, labels.length > 3);
}

/** Whether the mistakes keep to the classes' order, as those of ratings do and those of digits and ids do not. */
export function looksOrdered(units: Units, cellWeights?: Weights): boolean {
  if (!hasOrder(units) || units.areRatings) return hasOrder(units);
  const scale = (numbersOf(units.labels) as number[]).toSorted((first, second) => first - second);
  const places = new Map(scale.map((number, place) => [number, place]));
  const values = valuesOfCells(units, (number) => places.get(number) as number);
  const sizes = cellWeights ?? (cellGrouping(units).weightsOf(undefined) as Float64Array);
  const wrong = sizes.map((size, cell) => (values.truth[cell] === values.prediction[cell] ? 0 : size));
  const mistakes = new Totals({ size: wrong.length, values }, wrong);
  if (mistakes.total < FEWEST_MISTAKES || 2 * mistakes.countsBy("truth").length < scale.length) return false;
  // By chance, two mistakes in every `scale.length` are between neighbours.
  const enough = Math.max(ORDERED.neighbours, 3 / scale.length);
  if (scale.length > 3 && mistakes.mean("abs(truth - prediction) == 1") >= enough) return true;
  const correlation = "comoment(truth, prediction) / sqrt(comoment(truth, truth) * comoment(prediction, prediction))";
  return mistakes.mean(correlation) >= ORDERED.correlation;
}

function valuesOfCells({ labels, cells }: Units, valueFor = (number: number) => number): Record<string, Float64Array> {
  const values = (numbersOf(labels) as number[]).map(valueFor);
  return {
    truth: Float64Array.from(cells, ({ actual }) => values[actual[0]]),
    prediction: Float64Array.from(cells, ({ predicted }) => values[predicted[0]]),
  };
}

/** The cells as units that have a `truth` and a `prediction`. */
export const cellsAsNumbers = oncePer(
  ({ units, cellWeights }: Summary): Weighed =>
    weighed({ size: cellWeights.length, values: valuesOfCells(units) }, cellWeights),
);

const familyIn = oncePer((locale: Locale): RunFamily => {
  const families = [correlations(locale), weightedKappas(locale)];
  const terms = Object.entries(measuresOf(locale.engine, ...families).terms).map(([id, term]) => {
    const ofCells: TermDeclaration<Summary> = {
      ...term,
      ofClass: undefined,
      begin: undefined,
      value: (summary) => term.value(cellsAsNumbers(summary)),
      influence(summary, item) {
        const cells = cellsAsNumbers(summary);
        const influences = influenceByUnit(term.influence?.(cells, item) ?? [], new Float64Array(cells.size));
        return groupInfluence(cellGrouping(summary.units), (cell) => influences[cell]);
      },
    };
    return [id, ofCells];
  });
  return { terms: Object.fromEntries(terms), metrics: Object.assign({}, ...families.map(({ metrics }) => metrics)) };
});

export function orderedClasses(locale: Locale, units: Units): RunFamily | false {
  return hasOrder(units) && familyIn(locale);
}
