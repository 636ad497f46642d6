import type { Losses } from "../../../engine/task.ts";
import { gather } from "../../../stats/groups.ts";
import { sum } from "../../../stats/sums.ts";
import type { Ranking } from "../ranking.ts";
import { asScore, OF_CLASS, Steps } from "../ranking.ts";
import { isCorrect } from "../summary.ts";
import type { Cell, Units } from "../units.ts";
import { words } from "./messages.ts";

/** 1 for a wrong prediction, or with several labels a row, for each wrong label. */
export function lossesOf(units: Units): Losses {
  const { cells, cellOf, isMultiLabel, hasPredictions, size } = units;
  if (!hasPredictions) return rankingLosses(units);
  const ofCells = Float64Array.from(cells, (cell) => (isMultiLabel ? wrongLabels(cell).length : +!isCorrect(cell)));
  return {
    values: gather(ofCells, cellOf, new Float64Array(size)),
    name: isMultiLabel ? words.loss.wrongLabels : words.loss.wrong,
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
  const scoreOf = (label: number, unit: number): number => {
    const scores = rankings[label]?.scores;
    return scores ? asScore(scores, scores.values[unit]) : 0;
  };
  if (!isMultiLabel) return (unit) => scoreOf(cells[cellOf[unit]].predicted[0], unit);
  return (unit) => {
    const cell = cells[cellOf[unit]];
    const leanOf = (label: number): number =>
      cell.actual.includes(label) ? 1 - scoreOf(label, unit) : scoreOf(label, unit);
    return sum(wrongLabels(cell).map(leanOf));
  };
}

/** Without predictions: the share of the other class's rows that are ranked on the wrong side of a row. */
function rankingLosses(units: Units): Losses {
  const { order, flags } = scoredRanking(units);
  const values = new Float64Array(units.size);
  const positives = flags.reduce((count, flag) => count + (flag & OF_CLASS), 0);
  const negatives = units.size - positives;
  for (const steps = new Steps(scoredRanking(units), undefined); steps.next(); ) {
    const negativesAbove = (steps.fp - steps.negatives / 2) / negatives;
    const positivesBelow = (positives - steps.tp + steps.positives / 2) / positives;
    for (let index = steps.first; index <= steps.last; index++)
      values[order[index]] = flags[index] & OF_CLASS ? negativesAbove : positivesBelow;
  }
  return { values, name: words.loss.misordered, format: "percent", metrics: [] };
}

/** That of the class whose scores the file holds. */
export function scoredRanking({ rankings }: Units): Ranking {
  return rankings.find((ranking) => ranking && !ranking.scores.reversed) as Ranking;
}
