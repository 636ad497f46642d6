import type { Settings } from "../../core/settings.ts";
import type { TaskDefinition } from "../../engine/definition.ts";
import { agreementOf, fitOf, holdsFewLabels, likeliestPair, unnamedColumns } from "../../table/roles/likely-columns.ts";
import { PREDICTION_ROLES } from "../../table/roles/names.ts";
import { predictionsIn } from "../../table/roles/predictions.ts";
import { targetKind } from "../../table/roles/target-kind.ts";
import { isZeroOrOne, withDigitsForWords } from "../../table/values/labels.ts";
import { hasFractions } from "../../table/values/numbers.ts";
import { holdsProbabilities } from "../../table/values/probabilities.ts";
import { PANELS } from "./live/panels.ts";
import { isMatrixGrid } from "./read/matrix-grid.ts";
import { classificationStudy, hasScoreColumns } from "./read/study.ts";
import type { Threshold } from "./threshold-rule.ts";

export interface ClassificationSettings extends Settings {
  positive?: string;
  /** One for all runs, or one for each by its name. */
  threshold?: Threshold | Record<string, Threshold>;
  beta?: number;
  matrix?: "rows-predicted" | "rows-actual";
}

export const classification: TaskDefinition<"classification", ClassificationSettings> = {
  id: "classification",
  title: "Classification",
  roles: PREDICTION_ROLES,
  uses: ["classes", "ignore", "missing"],
  settings: {
    positive: ({ word }) => word.describe("The class that precision and recall are about."),
    threshold({ z, byName }) {
      const one = z.union([z.number(), z.string()]);
      return z
        .union([z.number(), z.string(), byName(one)])
        .describe(
          "A score at or above it is positive: a number, `recall >= 0.95`, `precision >= 0.9` or `best f1`. The default is 0.5.",
        );
    },
    beta: ({ z }) => z.number().min(0.001).max(1000).describe("Adds the F score with this β."),
    matrix: ({ z }) =>
      z
        .enum(["rows-predicted", "rows-actual"])
        .describe("Whether the rows of a confusion matrix are actual or predicted classes."),
  },
  isFallback: true,
  recogniseTables(tables, { matrix }) {
    if (matrix || tables.some(({ table }) => isMatrixGrid(table))) return "the file is a confusion matrix";
    const { task, why } = targetKind(predictionsIn(tables), hasScoreColumns);
    return task === "classification" ? why : undefined;
  },
  likelyColumns(roles) {
    const columns = unnamedColumns(roles);
    const labels = likeliestPair(roles, holdsFewLabels, agreementOf);
    const scores = columns.filter((column) => hasFractions(column) && holdsProbabilities(column));
    const [best] = columns
      .filter(isZeroOrOne)
      .flatMap((truth) => scores.map((score) => ({ truth, score, fit: fitOf(withDigitsForWords(truth), score) || -1 })))
      .sort((first, second) => second.fit - first.fit);
    return labels ?? (best && { truth: best.truth.name, score: best.score.name });
  },
  readTables: classificationStudy,
  panels: PANELS,
};
