import type { ClassItem } from "../../../engine/measures.ts";
import { type Grouping, groupInfluence, type Influence, inGroups, scaled } from "../../../stats/influence.ts";
import type { ClassSummary, Outcome } from "../summary.ts";
import type { Cell, Units } from "../units.ts";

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
