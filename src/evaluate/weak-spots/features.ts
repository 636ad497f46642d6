import type { Locale } from "../../locales/locale.ts";
import { seededRandom } from "../../stats/random.ts";
import { roundestIn } from "../../stats/roundest.ts";
import { extent, sum, weightByGroup } from "../../stats/sums.ts";
import { isIdName, isIndexName, plainName, wordsIn } from "../../table/roles/names.ts";
import type { Column, TextColumn } from "../../table/table.ts";
import { asText } from "../../table/table.ts";
import { parseNumber } from "../../table/values/numbers.ts";
import { groupsByLabel, holdsAmounts, labelInWords, MOST_NUMBERED_SLICES } from "../slice-groups.ts";

/** A bin's number fits in a byte, with one to spare for values that are too rare to search. */
const MOST_CATEGORIES = 250;
const MOST_WHOLE_NUMBERS = 120;
const QUANTILES = 50;
const QUANTILE_SAMPLE = 5000;
/** Values that average more words are free text. */
const MOST_WORDS = 4;
const OUTCOME_NAME =
  /^(is|abs|absolute|squared)?(correct|wrong|errors?|err|residuals?|resid|loss|yhat|score|truth|label|target|actual)$/;
const OUTCOME_WORD = /^(pred|preds|predicted|predictions?|prob|probs|proba|probability|logits?|confidence)$/;

/** A column cut into bins: first those of numbers, in rising order, and then one for each category. */
export interface Feature {
  name: string;
  column: Column;
  orderedBins: number;
  /** A bin past these holds the values that are not searched. */
  bins: number;
  binOf(unit: number): number;
  /** The bins from `from` to `to`, in words. */
  describe(from: number, to: number, locale: Locale): string;
}

/** Whether a column describes a unit, as against naming it, predicting it or scoring the prediction. */
export function isDescriptive(column: Column): boolean {
  const { name } = column;
  if (isIdName(name) || isIndexName(name) || OUTCOME_NAME.test(plainName(name))) return false;
  if (wordsIn(name).some((word) => OUTCOME_WORD.test(word))) return false;
  if (column.kind === "numbers") return true;
  const some = column.values.slice(0, 100);
  const isText = sum(some.map((text) => text.split(" ", 50).length)) > MOST_WORDS * some.length;
  return !isText && !some.some((text) => /\w@\w/.test(text));
}

/** The columns that can be searched, each name once. */
export function featuresOf(columns: Column[]): Feature[] {
  const byName = new Map(columns.filter(isDescriptive).map((column) => [column.name, column]));
  return [...byName.values()]
    .flatMap((column) => (holdsAmounts(column) ? ofNumbers(column) : ofCategories(asText(column))) ?? [])
    .filter(({ bins }) => bins > 1);
}

function ofCategories(column: TextColumn): Feature | undefined {
  // Where most values occur once, they are ids.
  if (column.values.length > column.codes.length / 2) return undefined;
  const { labels, groups } = groupsByLabel([column]);
  const sizes = weightByGroup(groups[0], labels.length, undefined);
  const commonest = [...labels.keys()].sort((first, second) => sizes[second] - sizes[first]).slice(0, MOST_CATEGORIES);
  const binOfLabel = new Uint8Array(labels.length).fill(commonest.length);
  for (const [bin, label] of commonest.entries()) binOfLabel[label] = bin;
  return {
    name: column.name,
    column,
    orderedBins: 0,
    bins: commonest.length,
    binOf: (unit) => binOfLabel[groups[0][unit]],
    describe: (bin, _, locale) => labelInWords(labels[commonest[bin]], locale),
  };
}

function ofNumbers(column: Column): Feature | undefined {
  const values =
    column.kind === "numbers"
      ? column.numbers
      : Float64Array.from(column.values, (text) => parseNumber(text) as number);
  if (numbersRows(values) && (column.kind === "numbers" || values.length === column.codes.length)) return undefined;
  const numberAt =
    column.kind === "numbers" ? (unit: number) => values[unit] : (unit: number) => values[column.codes[unit]];
  const few = fewValues(values);
  const cuts = few?.slice(1) ?? quantileCuts(numberAt, column.kind === "numbers" ? values.length : column.codes.length);
  const last = cuts.length;
  return {
    name: column.name,
    column,
    orderedBins: last + 1,
    bins: last + 2,
    binOf(unit) {
      const number = numberAt(unit);
      if (Number.isNaN(number)) return last + 1;
      let [low, high] = [0, last];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (number >= cuts[middle]) low = middle + 1;
        else high = middle;
      }
      return low;
    },
    describe(from, to, { breakdown: { values: words } }) {
      if (from > last) return words.missing;
      if (few && from === to) return String(few[from]);
      const [low, high] = [String(few?.[from] ?? cuts[from - 1]), String(few?.[to] ?? cuts[to])];
      if (to === last) return from ? words.atLeast({ low }) : words.notMissing;
      if (from === 0) return (few ? words.atMost : words.under)({ high });
      return (few ? words.between : words.fromToUnder)({ low, high });
    },
  };
}

/** Whether whole numbers fill their range so evenly, one to a row, that they count the rows. */
function numbersRows(values: Float64Array): boolean {
  const [lowest, highest] = extent(values);
  if (highest - lowest < values.length - 1 || highest - lowest > 2 * values.length) return false;
  const isSeen = new Uint8Array(highest - lowest + 1);
  return values.every((number) => Number.isInteger(number) && isSeen[number - lowest]++ === 0);
}

/** All the different values in rising order, where each can have a bin. */
function fewValues(values: Float64Array): number[] | undefined {
  const seen = new Set<number>();
  let most = MOST_WHOLE_NUMBERS;
  for (const number of values) {
    if (Number.isNaN(number)) continue;
    if (!Number.isInteger(number)) most = MOST_NUMBERED_SLICES;
    if (seen.add(number).size > most) return undefined;
  }
  return [...seen].sort((first, second) => first - second);
}

/** The roundest number between each two quantiles. */
function quantileCuts(numberAt: (unit: number) => number, size: number): number[] {
  const length = Math.min(size, QUANTILE_SAMPLE);
  const random = seededRandom(size);
  const sorted = Float64Array.from({ length }, (_, index) => numberAt(Math.floor(((index + random()) * size) / length)))
    .filter(Number.isFinite)
    .sort();
  const at = (step: number): number => sorted[Math.floor(((step + 0.5) * sorted.length) / QUANTILES)];
  const steps = Array.from({ length: QUANTILES - 1 }, (_, step) => step).filter((step) => at(step) < at(step + 1));
  return steps.map((step) => roundestIn(at(step), at(step + 1)));
}
