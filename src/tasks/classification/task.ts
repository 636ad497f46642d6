import { defineTask } from "../../engine/declaration.ts";
import { classification as words } from "../../locales/en/classification.ts";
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
import { majorityBaseline } from "./majority.ts";
import { classMeasures, headline, runMeasures } from "./measures.ts";
import { exampleOf, exampleSets } from "./mistakes/examples.ts";
import { lossesOf } from "./mistakes/losses.ts";
import { classificationStudy } from "./read/study.ts";
import { findingsOf } from "./report/findings.ts";
import { sections } from "./report/sections.ts";
import { warningsOf } from "./report/warnings.ts";
import type { ClassificationSettings } from "./settings.ts";
import { type Summary, summarise } from "./summary.ts";
import { isBinary, selectRows, type Units } from "./units.ts";

export const classification = defineTask<"classification", Units, Summary, ClassificationSettings>({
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

  summarise,
  select: selectRows,
  measures: runMeasures,
  classes: ({ classes, units }) =>
    classes.map((own) => ({
      label: own.label,
      support: own.support,
      measures: classMeasures(units, own.index),
      summary: own,
    })),
  headline,
  primary: (units) => (isBinary(units) ? ["roc_auc", "f1", "f1_macro"] : ["f1_macro"]),
  classHeadline: ["tp", "fp", "fn", "precision", "recall", "f1", "roc_auc", "average_precision"],
  loss: lossesOf,
  trueClasses({ cells, cellOf, labels, isMultiLabel }) {
    const ofCells = Uint32Array.from(cells, ({ actual }) => actual[0]);
    return isMultiLabel ? undefined : { classOf: gather(ofCells, cellOf), count: labels.length };
  },
  dummy: {
    answers: majorityBaseline,
    describe: ({ units, allClasses }) => ({
      name: words.dummy.name,
      description: units.isMultiLabel
        ? words.dummy.eachLabel
        : words.dummy.oneClass({
            label: units.labels[indexOfLargest(allClasses.map((own) => own.support))],
          }),
    }),
  },

  warnings: [warningsOf],
  findings: [findingsOf],
  sections,
  example: exampleOf,
  exampleSets,
  live: ({ summary, run }, report) => livePanels(summary, run, report),
});
