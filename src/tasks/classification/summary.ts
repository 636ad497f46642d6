import type { RunContext } from "../../engine/declaration.ts";
import type { MetricFamily } from "../../engine/families.ts";
import type { PanelWords } from "../../engine/panel.ts";
import { type Weighed, weighed } from "../../engine/totals.ts";
import { gather } from "../../stats/groups.ts";
import { indexOfLargest, sum, type Weights, weightByGroup } from "../../stats/sums.ts";
import { Curve, Pairs, StepBlocks } from "./curve.ts";
import { type Ranking, Steps } from "./ranking.ts";
import { type Cell, type Units, unitsOf } from "./units.ts";

export type Outcome = "tp" | "fp" | "fn" | "tn";

/** One class against the rest. Slices make thousands of these, so they share their methods, which need the class to have scores. */
export class ClassSummary implements Record<Outcome, number> {
  support = 0;
  tp = 0;
  fp = 0;
  fn = 0;
  tn = 0;
  private knownPairs?: Pairs;
  private knownCurve?: Curve;

  constructor(
    readonly whole: Summary,
    readonly index: number,
    readonly label: string,
  ) {}

  get ranking(): Ranking {
    return this.whole.units.rankings[this.index] as Ranking;
  }

  pairs(): Pairs {
    this.knownPairs ??= new Pairs(this.blocks());
    return this.knownPairs;
  }

  curve(): Curve {
    if (!this.knownCurve) {
      const pairs = this.pairs();
      this.knownCurve = new Curve(this.blocks(), pairs);
    }
    return this.knownCurve;
  }

  steps(): Steps {
    return new Steps(this.ranking, this.whole.weightsAlong(this.ranking));
  }

  blocks(): StepBlocks {
    return new StepBlocks(this.ranking, this.whole.weightsAlong(this.ranking));
  }
}

export interface Summary {
  units: Units;
  size: number;
  weights: Weights;
  /** The weights in the order of a ranking. */
  weightsAlong(ranking: Ranking): Weights;
  cellWeights: Float64Array;
  total: number;
  /** Units whose classes were all predicted rightly. */
  correct: number;
  /** By class number. */
  allClasses: ClassSummary[];
  /** Those in the truth or the prediction: the ones that averages run over. */
  classes: ClassSummary[];
  inTruth: ClassSummary[];
}

export type Context = RunContext<Summary, Units>;
export type RunFamily = MetricFamily<Units, Summary>;
/** Metrics are worked out in the browser too, which has only this part of a locale. */
export type MetricWords = PanelWords<"classification" | "capacity">;

export function isCorrect({ actual, predicted }: Cell): boolean {
  return actual.length === predicted.length && actual.every((index, position) => index === predicted[position]);
}

/** A class's walks follow each other, and its weights lie all over memory, so those of the last ranking are kept. */
function inRankedOrder(weights: Weights): (ranking: Ranking) => Weights {
  let last: { ranking: Ranking; weights: Weights } | undefined;
  return (ranking) => {
    if (last?.ranking !== ranking) last = { ranking, weights: weights && gather(weights, ranking.order) };
    return last.weights;
  };
}

export function summarise(units: Units, weights: Weights, weightsAlong = inRankedOrder(weights)): Summary {
  const cellWeights = weightByGroup(units.cellOf, units.cells.length, weights);
  const summary: Summary = {
    units,
    size: units.size,
    weights,
    weightsAlong,
    cellWeights,
    total: sum(cellWeights),
    correct: 0,
    allClasses: [],
    classes: [],
    inTruth: [],
  };
  summary.allClasses = units.labels.map((label, index) => new ClassSummary(summary, index, label));
  countOutcomes(summary);
  summary.classes = summary.allClasses.filter((own) => units.isMultiLabel || own.support + own.fp > 0);
  summary.inTruth = summary.classes.filter((own) => own.support > 0);
  return summary;
}

/** With the `totals` that formulas over rows read. A panel has no rows, and is spared their code. */
export function summariseRows(units: Units, weights: Weights): Summary & Weighed<Units> {
  return Object.assign(summarise(units, weights), weighed(units, weights));
}

function countOutcomes(summary: Summary): void {
  const { allClasses, cellWeights, total } = summary;
  let filledCells = 0;
  const cellsTouching = new Uint32Array(allClasses.length);
  summary.units.cells.forEach((cell, position) => {
    const weight = cellWeights[position];
    if (!weight) return;
    filledCells++;
    if (isCorrect(cell)) summary.correct += weight;
    for (const index of cell.actual) {
      allClasses[index].support += weight;
      allClasses[index][cell.predicted.includes(index) ? "tp" : "fn"] += weight;
      cellsTouching[index]++;
    }
    for (const index of cell.predicted) {
      if (cell.actual.includes(index)) continue;
      allClasses[index].fp += weight;
      cellsTouching[index]++;
    }
  });
  // With fractional weights the subtraction leaves dust where there are no true negatives at all.
  for (const own of allClasses) own.tn = cellsTouching[own.index] === filledCells ? 0 : total - own.support - own.fp;
}

export function classesInTruth(summary: Summary): ClassSummary[] {
  return summary.inTruth;
}

export function hasScores(own: ClassSummary): boolean {
  return own.whole.units.rankings[own.index] !== undefined;
}

export function positiveOf(summary: Summary): ClassSummary {
  return summary.allClasses[summary.units.positive as number];
}

/** The same truth, answered with the commonest class and scored with each class's share. */
export function majorityBaseline(summary: Summary): Summary {
  const { units, allClasses, total } = summary;
  const truths = new Map<string, { actual: number[]; weight: number }>();
  units.cells.forEach(({ actual }, cell) => {
    const weight = (truths.get(actual.join())?.weight ?? 0) + summary.cellWeights[cell];
    truths.set(actual.join(), { actual, weight });
  });
  const rows = [...truths.values()];
  const answer = units.isMultiLabel
    ? allClasses.filter((own) => own.support > total / 2).map((own) => own.index)
    : [indexOfLargest(allClasses.map((own) => own.support))];
  const constant = unitsOf(units, {
    truth: { sets: rows.map((row) => row.actual), setOf: Uint32Array.from(rows.keys()) },
    predicted: units.hasPredictions ? { sets: [answer], setOf: new Uint32Array(rows.length) } : undefined,
    scores: units.rankings.map(
      (ranking, index) =>
        ranking && {
          reversed: false,
          areProbabilities: Boolean(ranking.scores.areProbabilities || ranking.scores.areLogits),
          values: new Float64Array(rows.length).fill(allClasses[index].support / total),
        },
    ),
    isUnnormalised: !units.probabilities,
  });
  return summariseRows(
    constant,
    Float64Array.from(rows, (row) => row.weight),
  );
}
