import type { Task } from "../../engine/task.ts";
import { gather } from "../../stats/groups.ts";
import type { Cell, Units } from "./units.ts";

/** What `truth`, `prediction`, `score`, `tp`, `fp`, `fn` and `tn` are for each row, in a team's formulas. */
export const unitValue: NonNullable<Task<Units>["unitValue"]> = (units, name) => {
  const { cells, cellOf, labels, positive, isMultiLabel, hasPredictions, rankings, probabilities } = units;
  if (name === "score") {
    const scores = positive === undefined ? undefined : rankings[positive]?.scores;
    if (!scores?.reversed) return scores?.values ?? probabilities?.stated;
    return scores.values.map((value) => (scores.areProbabilities ? 1 - value : -value));
  }
  if (name !== "truth" && !hasPredictions) return undefined;
  if (name === "truth" || name === "prediction") {
    const classOf = ({ actual, predicted }: Cell): number => (name === "truth" ? actual : predicted)[0];
    return isMultiLabel ? undefined : { values: labels, codes: gather(Uint32Array.from(cells, classOf), cellOf) };
  }
  if (positive === undefined) return undefined;
  const outcomeOf = ({ actual, predicted }: Cell): string =>
    (actual.includes(positive) === predicted.includes(positive) ? "t" : "f") +
    (predicted.includes(positive) ? "p" : "n");
  return gather(
    Float64Array.from(cells, (cell) => Number(outcomeOf(cell) === name)),
    cellOf,
  );
};
