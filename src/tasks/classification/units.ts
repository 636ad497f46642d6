import type { Capacity, Settings } from "../../core/settings.ts";
import type { Locale } from "../../locales/locale.ts";
import { gather } from "../../stats/groups.ts";
import { sum, type Weights } from "../../stats/sums.ts";
import { sigmoid } from "./logits.ts";
import { type Ranking, rankingsOf, type Scores } from "./ranking.ts";

const BLOCK_SIZE = 1024;

export type Words = Locale["classification"];

/** A number, or a rule that chooses one on the run's own rows. */
export type Threshold = number | string;

export interface ClassificationSettings extends Settings {
  positive?: string;
  /** One for all runs, or one for each by its name. */
  threshold?: Threshold | Record<string, Threshold>;
  beta?: number;
  matrix?: "rows-predicted" | "rows-actual";
}

/** Each unit's classes: `sets[setOf[unit]]`. A set holds one class, or in multi-label data any number. True sets may repeat. */
export interface ClassSets {
  sets: number[][];
  setOf: Uint32Array;
}

/** What all the runs of a report share. */
export interface Problem {
  labels: string[];
  isMultiLabel: boolean;
  positive?: number;
  beta?: number;
  /** The classes are a judge's ratings, and people's. */
  areRatings?: boolean;
  top?: TopK;
}

export type ProblemKind = Record<"isBinary" | "isMultiLabel", boolean>;

/** The capacities at which the top rows are measured, and the numbers of top classes. The leading ones are in the headline. */
export interface TopK {
  rows: Capacity[];
  classes: number[];
  leadingRows?: Capacity;
  leadingClasses?: number;
}

/** One run, with its labels turned into class numbers. */
export interface Answers {
  truth: ClassSets;
  /** Absent when there are scores and no way to cut them. */
  predicted?: ClassSets;
  /** Per class. */
  scores: (Scores | undefined)[];
  /** Each unit's class with the highest score, if that is already known. */
  likeliest?: Uint32Array;
  /** The cut that gave `predicted`, if one did. */
  threshold?: number;
  /** The class scores are from 0 to 1, but do not add up to 1. Raising them all would lower the log loss. */
  isUnnormalised?: boolean;
}

/** One combination of actual and predicted classes: a cell of the confusion matrix. */
export interface Cell {
  actual: number[];
  predicted: number[];
}

export interface Probabilities {
  /** The probability that each unit's true class was given. */
  ofTruth: Float64Array;
  /** The probability of the positive class, or with more classes of the likeliest one. */
  stated: Float64Array;
  /** Whether that class was the true one. */
  cameTrue: Uint8Array;
}

export interface Units extends Problem {
  size: number;
  hasPredictions: boolean;
  threshold?: number;
  cells: Cell[];
  cellOf: Uint32Array;
  rankings: (Ranking | undefined)[];
  probabilities?: Probabilities;
  /** Only where the top rows are measured under sample weights. */
  weighting?: Weighting;
}

/** The sample's own weights, before any draw. They have a mean of 1 over the whole run, and not over a part of it. */
interface Weighting {
  weights: Float64Array;
  counts: Weights;
  /** What an average row weighs. */
  ofRow: number;
}

export function weightingOf(weights: Float64Array, counts: Weights): Weighting {
  const rows = weights.reduce((total, weight, unit) => total + (weight ? (counts?.[unit] ?? 1) : 0), 0);
  return { weights, counts, ofRow: Number((sum(weights) / rows).toPrecision(14)) || 1 };
}

export function isBinary({ labels, isMultiLabel }: Problem): boolean {
  return labels.length <= 2 && !isMultiLabel;
}

export function singleClasses(setOf: Uint32Array, classCount: number): ClassSets {
  return { sets: Array.from({ length: classCount }, (_, index) => [index]), setOf };
}

export function unitsOf(problem: Problem, answers: Answers): Units {
  const { truth, predicted, scores, threshold } = answers;
  // Fresh memory costs more than a pass over it, so what the sort worked in goes on to hold the probabilities.
  const room = new Float64Array(scores.some(Boolean) ? truth.setOf.length : 0);
  return {
    ...problem,
    ...cellsOf(truth, predicted),
    size: truth.setOf.length,
    hasPredictions: predicted !== undefined,
    threshold,
    rankings: rankingsOf(scores, truth.sets, truth.setOf, room),
    probabilities: probabilitiesOf(problem, answers, room),
  };
}

export function selectRows(units: Units, rows: Uint32Array): Units {
  const { rankings, probabilities, weighting } = units;
  const { cells, cellOf } = withoutEmptyCells(units.cells, gather(units.cellOf, rows));
  const selected = new Map<Float64Array, Float64Array>();
  const scores = rankings.map((ranking) => {
    if (!ranking) return undefined;
    const values = selected.get(ranking.scores.values) ?? gather(ranking.scores.values, rows);
    selected.set(ranking.scores.values, values);
    return { ...ranking.scores, values };
  });
  return {
    ...units,
    size: rows.length,
    cells,
    cellOf,
    rankings: rankingsOf(
      scores,
      cells.map(({ actual }) => actual),
      cellOf,
    ),
    weighting:
      weighting && weightingOf(gather(weighting.weights, rows), weighting.counts && gather(weighting.counts, rows)),
    probabilities: probabilities && {
      ofTruth: gather(probabilities.ofTruth, rows),
      stated: selected.get(probabilities.stated) ?? gather(probabilities.stated, rows),
      cameTrue: gather(probabilities.cameTrue, rows),
    },
  };
}

/** A small slice of many classes fills few of the whole's cells. */
function withoutEmptyCells(cells: Cell[], cellOf: Uint32Array): Pick<Units, "cells" | "cellOf"> {
  if (cells.length <= cellOf.length) return { cells, cellOf };
  const filled = [...new Set(cellOf)].sort((first, second) => first - second);
  const places = new Map(filled.map((cell, place) => [cell, place]));
  return { cells: filled.map((cell) => cells[cell]), cellOf: cellOf.map((cell) => places.get(cell) as number) };
}

function cellsOf(truth: ClassSets, predicted?: ClassSets): Pick<Units, "cells" | "cellOf"> {
  if (!predicted) return { cells: truth.sets.map((actual) => ({ actual, predicted: [] })), cellOf: truth.setOf };
  const cells: Cell[] = [];
  // By true set, then by predicted set. An array with gaps is quick to look up, and small if it is sparse.
  const bySet = new Map(truth.sets.map((set): [string, number[]] => [set.join(), []]));
  const numbered = truth.sets.map((set) => bySet.get(set.join()) as number[]);
  const [truths, answers] = [truth.setOf, predicted.setOf];
  const cellOf = new Uint32Array(truths.length);
  for (let unit = 0; unit < cellOf.length; unit++) {
    const row = numbered[truths[unit]];
    const answer = answers[unit];
    row[answer] ??= cells.push({ actual: truth.sets[truths[unit]], predicted: predicted.sets[answer] }) - 1;
    cellOf[unit] = row[answer];
  }
  return { cells, cellOf };
}

function probabilitiesOf(
  problem: Problem,
  { truth, scores, likeliest: known, isUnnormalised }: Answers,
  ofTruth: Float64Array,
): Probabilities | undefined {
  if (isUnnormalised) return undefined;
  if (problem.isMultiLabel || !scores.every((own): own is Scores => Boolean(own?.areProbabilities || own?.areLogits)))
    return undefined;
  const classOf = Uint32Array.from(truth.sets, ([index]) => index);
  const positive = problem.positive ?? 0;
  const likeliest = isBinary(problem) ? undefined : (known ?? highestScoring(scores));
  const columns = scores.map(({ values, areLogits }) => (areLogits ? values.map(sigmoid) : values));
  // |0 − score| or |1 − score|, which needs no branch on the class.
  const origins = Float64Array.from(scores, ({ reversed }) => Number(reversed));
  const size = truth.setOf.length;
  const isGiven = !likeliest && !scores[positive].reversed;
  const result = {
    ofTruth,
    stated: isGiven ? columns[positive] : new Float64Array(size),
    cameTrue: new Uint8Array(size),
  };
  for (let unit = 0; unit < size; unit++) {
    const actual = classOf[truth.setOf[unit]];
    const stated = likeliest ? likeliest[unit] : positive;
    result.ofTruth[unit] = Math.abs(origins[actual] - columns[actual][unit]);
    if (!isGiven) result.stated[unit] = Math.abs(origins[stated] - columns[stated][unit]);
    result.cameTrue[unit] = +(stated === actual);
  }
  return result;
}

/** Each unit's class with the highest score; on a tie, the first. */
export function highestScoring(scores: Scores[]): Uint32Array {
  const classes = new Uint32Array(scores[0].values.length);
  const highest = new Float64Array(2 * Math.min(BLOCK_SIZE, classes.length));
  for (let start = 0; start < classes.length; start += BLOCK_SIZE) {
    highest.fill(Number.NEGATIVE_INFINITY);
    const block = classes.subarray(start, start + BLOCK_SIZE);
    for (let index = 0; index < scores.length; index++) takeLead(index, scores[index].values, start, block, highest);
  }
  return classes;
}

/** Each unit's highest score so far stands at an odd place. A lower one goes beside it, which takes no branch. */
function takeLead(
  index: number,
  values: Float64Array,
  start: number,
  classes: Uint32Array,
  highest: Float64Array,
): void {
  for (let at = 0; at < classes.length; at++) {
    const score = values[start + at];
    const isHigher = +(score > highest[2 * at + 1]);
    highest[2 * at + isHigher] = score;
    classes[at] += isHigher * (index - classes[at]);
  }
}
