// How each count and each sum along a curve moves with the units' weights.
import type { ClassItem } from "../../engine/measures.ts";
import { type Grouping, groupInfluence, type Influence, inGroups, inOrder, scaled } from "../../stats/influence.ts";
import { OF_CLASS, type Ranking, type Steps } from "./ranking.ts";
import type { ClassSummary, Outcome } from "./summary.ts";
import type { Cell, Units } from "./units.ts";

interface CellIndex {
  grouping: Grouping;
  /** Per class, the cells of each outcome. All other cells are its true negatives. */
  byClass: Record<"tp" | "fp" | "fn", number[]>[];
}

const indexes = new WeakMap<Units, CellIndex>();

function indexOf(units: Units): CellIndex {
  let index = indexes.get(units);
  if (index) return index;
  const byClass = units.labels.map((): CellIndex["byClass"][number] => ({ tp: [], fp: [], fn: [] }));
  units.cells.forEach(({ actual, predicted }, cell) => {
    for (const own of actual) byClass[own][predicted.includes(own) ? "tp" : "fn"].push(cell);
    for (const own of predicted) if (!actual.includes(own)) byClass[own].fp.push(cell);
  });
  index = { grouping: inGroups(units.cellOf, units.cells.length), byClass };
  indexes.set(units, index);
  return index;
}

/** The units by their cell of the confusion matrix. */
export function cellGrouping(units: Units): Grouping {
  return indexOf(units).grouping;
}

/** The influence of the number of units in the cells that pass a test. */
export function cellInfluence(units: Units, isCounted: (cell: Cell) => boolean): Influence {
  return groupInfluence(indexOf(units).grouping, (cell) => (isCounted(units.cells[cell]) ? 1 : 0));
}

/** The influence of one of a class's four counts. */
export function outcomeInfluence(own: ClassSummary, outcome: Outcome): Influence {
  const { grouping, byClass } = indexOf(own.whole.units);
  if (outcome === "tn") {
    const [all] = groupInfluence(grouping, () => 1);
    const others = outcomeInfluence(own, "tp").concat(outcomeInfluence(own, "fp"), outcomeInfluence(own, "fn"));
    return [{ grouping, only: [], addTo: all.addTo }, ...scaled(others, -1)];
  }
  const only = byClass[own.index][outcome];
  const addTo = (influences: Float64Array, scale: number): void => {
    for (const cell of only) influences[cell] += scale;
  };
  return only.length ? [{ grouping, only, addTo }] : [];
}

/** The cells that make up a class's counts. */
export function cellsOfClass(own: ClassSummary, valueAt: ClassItem["valueAt"]): ClassItem {
  const { grouping, byClass } = indexOf(own.whole.units);
  return {
    counted: "outcomes",
    size: own.support,
    grouping,
    valueAt,
    visit(add) {
      for (const outcome of ["tp", "fp", "fn"] as const)
        for (const cell of byClass[own.index][outcome]) add(cell, outcome, 1);
    },
  };
}

const groupings = new WeakMap<Ranking, Grouping>();

/** An influence function by index in the class's ranking, where it is written in one sweep and not all over memory. */
function rankedInfluence(
  own: ClassSummary,
  add: (ranking: Ranking, influences: Float64Array, scale: number) => void,
): Influence {
  const { ranking } = own;
  const grouping = groupings.get(ranking) ?? inOrder(ranking.order);
  groupings.set(ranking, grouping);
  return [{ grouping, addTo: (influences, scale) => add(ranking, influences, scale) }];
}

/** Adds one influence to the positives among these indices, and another to the negatives. */
function addByClass(
  { flags }: Ranking,
  influences: Float64Array,
  { first, last }: Pick<Steps, "first" | "last">,
  ofPositive: number,
  ofNegative: number,
): void {
  for (let index = first; index <= last; index++) {
    const isPositive = flags[index] & OF_CLASS;
    influences[index] += isPositive * ofPositive + (1 - isPositive) * ofNegative;
  }
}

/** The number of positives or of negatives, down to an index in the ranking. */
export function countInfluence(own: ClassSummary, ofClass: boolean, last = own.whole.size - 1): Influence {
  return rankedInfluence(own, (ranking, influences, scale) =>
    addByClass(ranking, influences, { first: 0, last }, ofClass ? scale : 0, ofClass ? 0 : scale),
  );
}

export function pairsInOrderInfluence(own: ClassSummary): Influence {
  const { negatives } = own.pairs();
  return rankedInfluence(own, (ranking, influences, scale) => {
    for (const step = own.steps(); step.next(); )
      addByClass(ranking, influences, step, scale * (negatives - step.fp), scale * (step.tp - step.positives));
  });
}

/** AUC as a recall, in which each positive is found in proportion to the negatives that it outscores. */
export function pairsOfClass(own: ClassSummary): ClassItem {
  const { order, flags } = own.ranking;
  return {
    counted: "pairs",
    size: own.support,
    visit(add) {
      const { negatives } = own.pairs();
      for (const step = own.steps(); step.next(); ) {
        for (let index = step.first; step.positives && index <= step.last; index++) {
          if (!(flags[index] & OF_CLASS)) continue;
          const above = (step.fp - step.negatives / 2) / negatives;
          add(order[index], "tp", 1 - above);
          add(order[index], "fn", above);
        }
      }
    },
    valueAt: ({ tp, fn }) => tp / (tp + fn),
  };
}

export function pairsTiedInfluence(own: ClassSummary): Influence {
  if (!own.pairs().tied) return [];
  return rankedInfluence(own, (ranking, influences, scale) => {
    for (const step = own.steps(); step.next(); )
      addByClass(ranking, influences, step, scale * step.negatives, scale * step.positives);
  });
}

/** A positive brings its own precision. Any unit also moves the precision of every positive from its step down. */
export function precisionSumInfluence(own: ClassSummary): Influence {
  return rankedInfluence(own, (ranking, influences, scale) => {
    const step = own.steps();
    const below = { gain: 0, loss: 0 };
    const count = ({ positives, tp, fp }: Steps, sign: number): void => {
      const share = (sign * positives) / ((tp + fp) * (tp + fp));
      below.gain += share * fp;
      below.loss += share * tp;
    };
    while (step.next()) count(step, 1);
    for (step.restart(); step.next(); count(step, -1))
      addByClass(ranking, influences, step, scale * (step.tp / (step.tp + step.fp) + below.gain), -scale * below.loss);
  });
}

/** The positives or the negatives above the best threshold. At a peak, moving the threshold adds nothing to the influence. */
export function bestCutInfluence(own: ClassSummary, ofClass: boolean): Influence {
  return countInfluence(own, ofClass, own.curve().bestIndex);
}

/** The positives among the top `cut` units. A unit above the cut pushes out one at the cut. */
export function topInfluence(own: ClassSummary, cut: number): Influence {
  return rankedInfluence(own, (ranking, influences, scale) => {
    const step = own.steps();
    const atCut = shareNear(step, cut);
    for (step.restart(); step.tp + step.fp < cut && step.next(); ) {
      const taken = Math.min(1, 1 - (step.tp + step.fp - cut) / (step.positives + step.negatives));
      addByClass(ranking, influences, step, scale * taken * (1 - atCut), -scale * taken * atCut);
    }
  });
}

/** A new positive also moves the cut down by one. */
export function breakEvenInfluence(own: ClassSummary): Influence {
  const cut = own.pairs().positives;
  return [...topInfluence(own, cut), ...scaled(countInfluence(own, true), shareNear(own.steps(), cut))];
}

/** The very unit at the cut is positive or not by chance, so the share of positives there is taken from those around it. */
function shareNear(step: Steps, cut: number): number {
  const reach = Math.sqrt(cut);
  const near = { positives: 0, all: 0 };
  while (step.next() && step.tp + step.fp - step.positives - step.negatives <= cut + reach) {
    if (step.tp + step.fp < cut - reach) continue;
    near.positives += step.positives;
    near.all += step.positives + step.negatives;
  }
  return near.positives / near.all;
}
