// Each row's loss, and the rows that serve as examples.
import { lazy } from "../../core/lazy.ts";
import type { ExampleSet, Losses } from "../../engine/task.ts";
import { cellName, MOST_EXAMPLES } from "../../results/figure.ts";
import type { Mistake } from "../../results/report.ts";
import { gather } from "../../stats/groups.ts";
import { Largest } from "../../stats/largest.ts";
import { sum, type Weights } from "../../stats/sums.ts";
import { LARGEST_MATRIX, WORST_SHOWN } from "../shared/confusion-figure.ts";
import { Pairs, StepBlocks } from "./curve.ts";
import { sigmoid } from "./logits.ts";
import { asScore, OF_CLASS, type Ranking, Steps } from "./ranking.ts";
import { isCorrect, type Summary } from "./summary.ts";
import { type Cell, isBinary, type Units, type Words } from "./units.ts";

/** For all the cells together, so that a page does not grow with the number of classes. */
const CELL_EXAMPLES = 100;
const MOST_IN_A_CELL = 5;
/** A model that gives the recorded label no more than this contradicts it. */
const DOUBTED = 0.05;
/** A model that is wrong more often than this when it is sure is no evidence against a label. */
const MOST_WRONG_WHEN_SURE = 0.1;
/**
 * Nor is it about a class that it contradicts in more than this share of the rows where it is sure. A rare class gets a
 * probability under 5% from its rarity alone.
 */
const MOST_CONTRADICTED = 0.25;

export function exampleOf(
  { mistakes: say }: Words,
  { units }: Summary,
  unit: number,
): Pick<Mistake, "truth" | "prediction" | "probability"> {
  const { labels, cells, cellOf, hasPredictions, rankings } = units;
  const { actual, predicted } = cells[cellOf[unit]];
  const written = (classes: number[]): string => classes.map((index) => labels[index]).join(", ") || say.noLabels;
  if (!hasPredictions)
    return { truth: written(actual), prediction: say.score({ score: scoredRanking(units).scores.values[unit] }) };
  const scores = units.probabilities && rankings[predicted[0]]?.scores;
  const score = scores && asScore(scores, scores.values[unit]);
  const probability = scores?.areLogits ? sigmoid(score as number) : score;
  return { truth: written(actual), prediction: written(predicted), probability };
}

export function exampleSets(words: Words, summary: Summary, losses: Losses): ExampleSet[] {
  return losses.isRightOrWrong ? [...labelsToCheck(words, summary, losses), cellExamples(words, summary, losses)] : [];
}

/** The surest rows of each cell that the confusion figure shows, the largest confusions first. */
function cellExamples(
  { mistakes: say }: Words,
  { units, weights, cellWeights, classes }: Summary,
  { confidence }: Losses,
): ExampleSet {
  const { cells, cellOf, labels } = units;
  const isWrong = (cell: number): number => +!isCorrect(cells[cell]);
  const filled = [...cells.keys()]
    .filter((cell) => cellWeights[cell] > 0)
    .sort(
      (first, second) =>
        isWrong(second) - isWrong(first) ||
        cellWeights[second] - cellWeights[first] ||
        cells[first].actual[0] - cells[second].actual[0] ||
        cells[first].predicted[0] - cells[second].predicted[0],
    );
  const shown = classes.length > LARGEST_MATRIX ? filled.slice(0, WORST_SHOWN) : filled;
  const most = Math.min(MOST_IN_A_CELL, Math.ceil(CELL_EXAMPLES / shown.length));
  const surest = cells.map((): Largest | undefined => undefined);
  for (const cell of shown) surest[cell] = new Largest(most);
  const sizes = offerByCell(cellOf, weights, surest, confidence ?? ((unit) => -unit));
  const groups = shown.map((cell) => {
    const [actual, predicted] = [labels[cells[cell].actual[0]], labels[cells[cell].predicted[0]]];
    const own = (surest[cell] as Largest).units();
    const title = (isWrong(cell) ? say.cells.wrong : say.cells.right)({
      actual,
      predicted,
      shown: own.length,
      total: sizes[cell],
    });
    return { title, cell: cellName(actual, predicted), units: own };
  });
  return { id: "cell-examples", title: say.cells.title, description: say.cells.description, groups };
}

/** Offers each row that has weight to its cell's list, and counts each cell's rows. */
function offerByCell(
  cellOf: Uint32Array,
  weights: Weights,
  lists: (Largest | undefined)[],
  keyOf: (unit: number) => number,
): Uint32Array {
  const sizes = new Uint32Array(lists.length);
  const floorOf = (list?: Largest): number => list?.lowest ?? Number.POSITIVE_INFINITY;
  const floors = Float64Array.from(lists, floorOf);
  for (let unit = 0; unit < cellOf.length; unit++) {
    if (weights && !weights[unit]) continue;
    const cell = cellOf[unit];
    const key = keyOf(unit);
    sizes[cell]++;
    // Nearly every row ends here.
    if (key < floors[cell]) continue;
    lists[cell]?.offer(unit, key);
    floors[cell] = floorOf(lists[cell]);
  }
  return sizes;
}

function labelsToCheck({ mistakes: say }: Words, { units, weights }: Summary, { values }: Losses): ExampleSet[] {
  if (!units.probabilities) return [];
  const { cells, cellOf, labels } = units;
  const { ofTruth, stated } = units.probabilities;
  const lowest = isBinary(units) ? DOUBTED : -1;
  const classOf = Uint32Array.from(cells, ({ actual }) => actual[0]);
  // By recorded class: the rows on which the model is sure, and those of them on which it is sure of another class.
  const [sureOf, contradictedOf] = [0, 1].map(() => new Float64Array(labels.length));
  const suspects: number[] = [];
  for (let unit = 0; unit < ofTruth.length; unit++) {
    const weight = (weights ? weights[unit] : 1) * (+(stated[unit] >= 1 - DOUBTED) + +(stated[unit] <= lowest));
    const recorded = classOf[cellOf[unit]];
    sureOf[recorded] += weight;
    // One branch, which is seldom taken.
    if (!(weight * +(ofTruth[unit] <= 0.5))) continue;
    contradictedOf[recorded] += weight;
    if (values[unit]) suspects.push(unit);
  }
  const isKnown = (index: number): boolean => contradictedOf[index] <= MOST_CONTRADICTED * sureOf[index];
  const doubted = new Largest(MOST_EXAMPLES);
  let count = 0;
  for (const unit of suspects) {
    const { actual, predicted } = cells[cellOf[unit]];
    if (!isKnown(actual[0]) || !isKnown(predicted[0])) continue;
    count++;
    doubted.offer(unit, -ofTruth[unit]);
  }
  const [sure, contradicted] = [sum(sureOf), sum(contradictedOf)];
  if (!count || contradicted > MOST_WRONG_WHEN_SURE * sure) return [];
  const { title, description, text } = say.labelsToCheck;
  const groups = [{ units: doubted.units() }];
  return [
    {
      id: "labels-to-check",
      title,
      description,
      text: text({ count, agreement: 1 - contradicted / sure }),
      groups,
      total: count,
    },
  ];
}

/** 1 for a wrong prediction, or with several labels a row, for each wrong label. */
export function lossesOf(words: Words, units: Units): Losses {
  const { cells, cellOf, isMultiLabel, hasPredictions, size } = units;
  if (!hasPredictions) return rankingLosses(words, units);
  const ofCells = Float64Array.from(cells, (cell) => (isMultiLabel ? wrongLabels(cell).length : +!isCorrect(cell)));
  // The search for weak spots reads them only if the table has other columns.
  const values = lazy(() => gather(ofCells, cellOf, new Float64Array(size)));
  return {
    get values() {
      return values();
    },
    name: isMultiLabel ? words.mistakes.loss.wrongLabels : words.mistakes.loss.wrong,
    format: "count",
    metrics: [isMultiLabel ? "hamming_loss" : "accuracy"],
    isRightOrWrong: !isMultiLabel,
    confidence: confidenceOf(units),
  };
}

function wrongLabels({ actual, predicted }: Cell): number[] {
  return [...actual, ...predicted].filter((label) => actual.includes(label) !== predicted.includes(label));
}

/** The score of the predicted class. With several labels a row, how far the scores of the wrong ones lean the wrong way. */
function confidenceOf({ cells, cellOf, rankings, isMultiLabel }: Units): Losses["confidence"] {
  if (!rankings.some(Boolean)) return undefined;
  if (!isMultiLabel) return predictedScores(cells, cellOf, rankings);
  const scoreOf = (label: number, unit: number): number => {
    const scores = rankings[label]?.scores;
    return scores ? asScore(scores, scores.values[unit]) : 0;
  };
  return (unit) => {
    const cell = cells[cellOf[unit]];
    const leanOf = (label: number): number =>
      cell.actual.includes(label) ? 1 - scoreOf(label, unit) : scoreOf(label, unit);
    return sum(wrongLabels(cell).map(leanOf));
  };
}

/** Every row is asked, so all that follows from a row's cell is looked up beforehand. */
function predictedScores(cells: Cell[], cellOf: Uint32Array, rankings: Units["rankings"]): (unit: number) => number {
  const scores = cells.map(({ predicted }) => rankings[predicted[0]]?.scores);
  const columns = scores.map((own) => own?.values);
  const origins = Float64Array.from(scores, (own) => (own ? asScore(own, 0) : 0));
  const signs = Float64Array.from(scores, (own) => (own?.reversed ? -1 : 1));
  return (unit) => {
    const cell = cellOf[unit];
    const column = columns[cell];
    return column ? origins[cell] + signs[cell] * column[unit] : 0;
  };
}

/** Without predictions: the share of the other class's rows that are ranked on the wrong side of a row. */
function rankingLosses({ mistakes: say }: Words, units: Units): Losses {
  const { order, flags } = scoredRanking(units);
  const values = new Float64Array(units.size);
  const { positives, negatives } = new Pairs(new StepBlocks(scoredRanking(units)));
  for (const steps = new Steps(scoredRanking(units), undefined); steps.next(); ) {
    const negativesAbove = (steps.fp - steps.negatives / 2) / negatives;
    const positivesBelow = (positives - steps.tp + steps.positives / 2) / positives;
    for (let index = steps.first; index <= steps.last; index++)
      values[order[index]] = flags[index] & OF_CLASS ? negativesAbove : positivesBelow;
  }
  return { values, name: say.loss.misordered, format: "percent", metrics: [] };
}

/** That of the class whose scores the file holds. */
function scoredRanking({ rankings }: Units): Ranking {
  return rankings.find((ranking) => ranking && !ranking.scores.reversed) as Ranking;
}
