import { defineTask } from "../../engine/declaration.ts";
import { phrases } from "../../locales/phrases.ts";
import { gather } from "../../stats/groups.ts";
import { indexOfLargest } from "../../stats/sums.ts";
import { agreementOf, fitOf, holdsFewLabels, likeliestPair, unnamedColumns } from "../../table/roles/likely-columns.ts";
import { PREDICTION_ROLES } from "../../table/roles/names.ts";
import { predictionsIn } from "../../table/roles/predictions.ts";
import { hasScoreColumns } from "../../table/roles/score-columns.ts";
import { isMatrixGrid, targetKind } from "../../table/roles/target-kind.ts";
import { isZeroOrOne, withDigitsForWords } from "../../table/values/labels.ts";
import { hasFractions } from "../../table/values/numbers.ts";
import { holdsProbabilities } from "../../table/values/probabilities.ts";
import { livePanels } from "./live/data.ts";
import { PANELS } from "./live/panels.ts";
import { classMeasures, namesOfPredictions, runFamilies } from "./metrics/families.ts";
import { looksOrdered, orderedClasses, RATINGS_HEADLINE } from "./metrics/ordered.ts";
import { exampleOf, exampleSets, lossesOf } from "./mistakes.ts";
import { classificationStudy } from "./read/study.ts";
import {
  betterThreshold,
  hardScores,
  mainError,
  miscalibration,
  nearChance,
  nearDummy,
  noBetterThanBaseline,
  undefinedClasses,
  weakClass,
  worseThanChance,
} from "./report/findings.ts";
import { ORDER_FIGURES, ORDER_SECTIONS, ofOrder, orOffScale } from "./report/ordered.ts";
import { FIGURES, SECTIONS } from "./report/sections.ts";
import { majorityBaseline, type Summary, summariseRows } from "./summary.ts";
import { unitValue } from "./unit-values.ts";
import { type ClassificationSettings, isBinary, selectRows, type Units } from "./units.ts";

export const classification = defineTask<"classification", Units, Summary, ClassificationSettings>((locale) => ({
  id: "classification",
  title: locale.classification.title,
  roles: PREDICTION_ROLES,
  uses: ["classes", "ignore", "missing", "k"],
  settings: {
    positive: ({ word }) => word.describe("The class that precision and recall are about."),
    threshold({ z, byName }) {
      const one = z.union([z.number(), z.string()]);
      return z
        .union([z.number(), z.string(), byName(one)])
        .describe(
          "A score at or above it is positive: a number, `recall >= 0.95`, `precision >= 0.9`, `top 1%` or `best f1`. The default is 0.5.",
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
    if (matrix || tables.some(({ table }) => isMatrixGrid(table))) return phrases.classification.why.isMatrix;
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
  readTables: (tables, settings) => classificationStudy(tables, settings, (units) => namesOfPredictions(locale, units)),

  summarise: summariseRows,
  select: selectRows,
  unitValue,
  families: (units) => [...runFamilies(locale, units), orderedClasses(locale, units)],
  classes: ({ classes, units }) =>
    classes.map((own) => ({
      label: own.label,
      support: own.support,
      measures: classMeasures(locale, units, own.index),
      summary: own,
    })),
  headline(units) {
    const { isMultiLabel, positive, top } = units;
    if (units.areRatings) return RATINGS_HEADLINE;
    const { leadingRows: rows, leadingClasses: classes } = top ?? {};
    if (isMultiLabel) return ["f1_macro", "f1_micro", "accuracy", "hamming_loss", "roc_auc_ovr_macro"];
    if (rows) return [`precision@${rows}`, `recall@${rows}`, "f1", "roc_auc", "average_precision"];
    if (classes)
      return [
        "accuracy",
        `accuracy@${classes}`,
        "balanced_accuracy",
        "f1_macro",
        "mcc",
        "roc_auc_ovr_macro",
        "log_loss",
      ];
    if (positive === undefined)
      return [
        "accuracy",
        "balanced_accuracy",
        "f1_macro",
        ...(looksOrdered(units) ? ["kappa_quadratic", "spearman"] : ["mcc"]),
        "roc_auc_ovr_macro",
        "log_loss",
      ];
    return ["accuracy", "precision", "recall", "f1", "roc_auc", "average_precision"];
  },
  primary: (units) =>
    isBinary(units) ? ["roc_auc", "f1", "f1_macro"] : units.areRatings ? ["spearman", "f1_macro"] : ["f1_macro"],
  classHeadline: ["tp", "fp", "fn", "precision", "recall", "f1", "roc_auc", "average_precision"],
  loss: (units) => lossesOf(locale.classification, units),
  trueClasses({ cells, cellOf, labels, isMultiLabel }) {
    const ofCells = Uint32Array.from(cells, ({ actual }) => actual[0]);
    return isMultiLabel ? undefined : { classOf: gather(ofCells, cellOf), count: labels.length };
  },
  dummy: {
    answers: majorityBaseline,
    describe({ units, allClasses }) {
      const say = locale.classification.dummy;
      const label = units.labels[indexOfLargest(allClasses.map((own) => own.support))];
      return { name: say.name, description: units.isMultiLabel ? say.eachLabel : say.oneClass({ label }) };
    },
  },

  figures: { ...FIGURES, ...ORDER_FIGURES },
  sections: { ...SECTIONS, ...ORDER_SECTIONS },
  findings: [orOffScale(nearDummy), nearChance, mainError, betterThreshold, weakClass, miscalibration],
  warnings: [ofOrder(noBetterThanBaseline), undefinedClasses, worseThanChance, hardScores],
  example: (summary, unit) => exampleOf(locale.classification, summary, unit),
  exampleSets: (summary, losses) => exampleSets(locale.classification, summary, losses),
  live: livePanels,
  panels: PANELS,
}));
