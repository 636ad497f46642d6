import type { ExampleSet, Losses } from "../../../engine/task.ts";
import { cellName } from "../../../results/figure.ts";
import type { Mistake } from "../../../results/report.ts";
import { Largest } from "../../../stats/largest.ts";
import { LARGEST_MATRIX, WORST_SHOWN } from "../../shared/confusion-figure.ts";
import { sigmoid } from "../logits.ts";
import { asScore } from "../ranking.ts";
import type { Summary } from "../summary.ts";
import { isCorrect } from "../summary.ts";
import { isBinary } from "../units.ts";
import { scoredRanking } from "./losses.ts";
import { words } from "./messages.ts";

/** For all the cells together, so that a page does not grow with the number of classes. */
const CELL_EXAMPLES = 100;
const MOST_IN_A_CELL = 5;
const MOST_LABELS_TO_CHECK = 20;
/** A model that gives the recorded label no more than this contradicts it. */
const DOUBTED = 0.05;
/** A model that is wrong more often than this when it is sure is no evidence against a label. */
const MOST_WRONG_WHEN_SURE = 0.1;

export function exampleOf({ units }: Summary, unit: number): Pick<Mistake, "truth" | "prediction" | "probability"> {
  const { labels, cells, cellOf, hasPredictions, rankings } = units;
  const { actual, predicted } = cells[cellOf[unit]];
  const written = (classes: number[]): string => classes.map((index) => labels[index]).join(", ") || words.noLabels;
  if (!hasPredictions)
    return { truth: written(actual), prediction: words.score({ score: scoredRanking(units).scores.values[unit] }) };
  const scores = units.probabilities && rankings[predicted[0]]?.scores;
  const score = scores && asScore(scores, scores.values[unit]);
  const probability = scores?.areLogits ? sigmoid(score as number) : score;
  return { truth: written(actual), prediction: written(predicted), probability };
}

export function exampleSets(summary: Summary, losses: Losses): ExampleSet[] {
  return losses.isRightOrWrong ? [...labelsToCheck(summary, losses), cellExamples(summary, losses)] : [];
}

/** The surest rows of each cell that the confusion figure shows, the largest confusions first. */
function cellExamples({ units, weights, cellWeights, classes }: Summary, { confidence }: Losses): ExampleSet {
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
  const sizes = new Uint32Array(cells.length);
  for (let unit = 0; unit < cellOf.length; unit++) {
    if (weights && !weights[unit]) continue;
    const cell = cellOf[unit];
    if (++sizes[cell] <= most || confidence) surest[cell]?.offer(unit, confidence ? confidence(unit) : 0);
  }
  const groups = shown.map((cell) => {
    const [actual, predicted] = [labels[cells[cell].actual[0]], labels[cells[cell].predicted[0]]];
    const own = (surest[cell] as Largest).units();
    const title = (isWrong(cell) ? words.cells.wrong : words.cells.right)({
      actual,
      predicted,
      shown: own.length,
      total: sizes[cell],
    });
    return { title, cell: cellName(actual, predicted), units: own };
  });
  return { id: "cell-examples", title: words.cells.title, description: words.cells.description, groups };
}

function labelsToCheck({ units, weights }: Summary, { values }: Losses): ExampleSet[] {
  if (!units.probabilities) return [];
  const { ofTruth, stated } = units.probabilities;
  const twoClasses = isBinary(units);
  const doubted = new Largest(MOST_LABELS_TO_CHECK);
  let [count, sure, contradicted] = [0, 0, 0];
  for (let unit = 0; unit < ofTruth.length; unit++) {
    const weight = weights ? weights[unit] : 1;
    const isSure = stated[unit] >= 1 - DOUBTED || (twoClasses && stated[unit] <= DOUBTED);
    if (!isSure || !weight) continue;
    sure += weight;
    if (ofTruth[unit] > 0.5) continue;
    contradicted += weight;
    if (!values[unit]) continue;
    count++;
    doubted.offer(unit, -ofTruth[unit]);
  }
  if (!count || contradicted > MOST_WRONG_WHEN_SURE * sure) return [];
  const { title, description, text } = words.labelsToCheck;
  const groups = [{ units: doubted.units() }];
  return [
    { id: "labels-to-check", title, description, text: text({ count, agreement: 1 - contradicted / sure }), groups },
  ];
}
