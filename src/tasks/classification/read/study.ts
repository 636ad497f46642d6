import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { columnOrFlag, quoteList } from "../../../core/wording.ts";
import { type ReadRuns, type Sample, unusedSetting, weightsOf } from "../../../engine/task.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Fact, Warning } from "../../../results/report.ts";
import { predictionsIn } from "../../../table/roles/predictions.ts";
import { namesOf, type Predictions, type RunTables } from "../../../table/roles/roles.ts";
import type { UsableRows } from "../../../table/rows/usable-rows.ts";
import { Vocabulary } from "../../../table/values/vocabulary.ts";
import { areRatedClasses } from "../metrics/ordered.ts";
import { refuseUnknownRuns, thresholdFor } from "../threshold-rule.ts";
import {
  type Answers,
  type ClassificationSettings,
  isBinary,
  type Problem,
  type Units,
  unitsOf,
  weightingOf,
} from "../units.ts";
import { answersOf } from "./answers.ts";
import { restOf } from "./decide.ts";
import { labelWarnings, refuseMergedCodes, refuseRespeltLabels, refuseUnlabelledMarks } from "./label-checks.ts";
import { type LabelLayout, labelLayoutOf, readLabelLists } from "./label-lists.ts";
import { unrollGrid } from "./matrix-grid.ts";
import { readMultiLabel } from "./multi-label.ts";
import { addMissingSide, choosePositive } from "./positive.ts";
import { readRunColumns } from "./run-columns.ts";
import { topKOf } from "./top-k.ts";

const say = phrases.classification;

interface Answered {
  problem: Problem;
  runs: { rows: UsableRows; answers: Answers }[];
}

/** `namesOfPredictions` gives the terms and metrics that a threshold moves. */
export function classificationStudy(
  tables: RunTables[],
  settings: ClassificationSettings,
  namesOfPredictions: (units: Units) => string[],
): ReadRuns<Units> {
  const unrolled = tables.map((run) => unrollGrid(run, settings.matrix));
  const found = predictionsIn(unrolled.every((run, index) => run === tables[index]) ? tables : unrolled);
  refuseUnknownRuns(
    found.map(({ id }) => id),
    settings.threshold,
  );
  const layout = labelLayoutOf(found);
  const isMultiLabel = layout !== undefined || found.some(({ truth }) => truth.all("truth").length > 1);
  const { problem, runs } = isMultiLabel ? readManyLabels(found, layout, settings) : readOneLabel(found, settings);
  if (settings.threshold !== undefined && !runs.some(({ answers }) => answers.scores.some(Boolean))) {
    throw new InputError(
      "`threshold` cannot be applied, because no run has scores.",
      `Name their column with ${columnOrFlag("score", "NAME")}, or remove \`threshold\` to score the predictions as they are.`,
      { setting: "threshold" },
    );
  }
  const positive = problem.positive === undefined ? undefined : problem.labels[problem.positive];
  const { top, warnings } = topKOf(
    problem,
    runs.map(({ answers }) => answers),
    settings,
  );
  const samples = runs.map(
    ({ rows, answers }, index): Sample<Units> => ({
      ...rows,
      id: found[index].id,
      positive,
      threshold: answers.threshold,
      units: {
        ...unitsOf({ ...problem, top }, answers),
        weighting:
          rows.importance && top.rows.length ? weightingOf(weightsOf(rows) as Float64Array, rows.counts) : undefined,
      },
    }),
  );
  for (const sample of samples)
    if (typeof thresholdFor(sample.id, settings.threshold) === "string")
      sample.tuned = namesOfPredictions(sample.units);
  return {
    samples,
    facts: factsOf(problem),
    warnings: [
      ...(isMultiLabel ? [] : labelWarnings(problem.labels)),
      ...unusedSettings(samples, settings, found),
      ...warnings,
    ],
  };
}

function readOneLabel(found: Predictions[], settings: ClassificationSettings): Answered {
  const vocabulary = new Vocabulary(settings.classes);
  const columns = found.map((predictions) => readRunColumns(predictions, vocabulary, settings));
  refuseMergedCodes(vocabulary);
  refuseUnlabelledMarks(columns, settings);
  refuseRespeltLabels(columns, settings);
  addMissingSide(vocabulary);
  const positive = choosePositive(columns, vocabulary, settings);
  const hasOneScore = columns.some(({ loneScore, classScores }) => loneScore || classScores.size === 1);
  if (positive && settings.threshold !== undefined && hasOneScore && vocabulary.keys().length > 2)
    vocabulary.addKey(restOf(vocabulary.labelOf(positive.key)));
  const keys = vocabulary.keys();
  const labels = keys.map((key) => vocabulary.labelOf(key));
  const problem = {
    labels,
    isMultiLabel: false,
    positive: positive && keys.indexOf(positive.key),
    beta: settings.beta,
    areRatings: found.every((own) => areRatedClasses(own, labels)),
  };
  const runs = columns.map((run, index) => {
    if (positive)
      run.rows.readings.push({
        subject: say.subjects.positive,
        source: say.read.ofClass({ label: vocabulary.labelOf(positive.key) }),
        why: positive.why,
      });
    return {
      rows: run.rows,
      answers: answersOf(run, problem, vocabulary, settings, thresholdFor(found[index].id, settings.threshold)),
    };
  });
  return { problem, runs };
}

function readManyLabels(
  found: Predictions[],
  layout: LabelLayout | undefined,
  settings: ClassificationSettings,
): Answered {
  if (settings.positive !== undefined) {
    throw new InputError(
      "`positive` has no meaning with several labels a row: each label's 1 is its positive.",
      "Remove it.",
      { setting: "positive" },
    );
  }
  const { labels, runs } = layout
    ? readLabelLists(found, layout, settings)
    : { labels: sharedLabelColumns(found), runs: found.map((predictions) => readMultiLabel(predictions, settings)) };
  return { problem: { labels, isMultiLabel: true, beta: settings.beta }, runs };
}

function sharedLabelColumns(found: Predictions[]): string[] {
  const [labels, ...others] = found.map(({ truth }) => namesOf(truth.all("truth")));
  const differing = others.findIndex((own) => own.join("\n") !== labels.join("\n"));
  if (differing < 0) return labels;
  throw new InputError(
    `it has the labels ${quoteList(others[differing])}, and the first run has ${quoteList(labels)}.`,
    "Give every run the same labels, or list the ones to evaluate: `columns: {truth: [a, b]}`.",
    { file: found[differing + 1].run.table.file },
  );
}

function unusedSettings(
  samples: Sample<Units>[],
  { beta, matrix, classes }: ClassificationSettings,
  found: Predictions[],
): Warning<Phrase>[] {
  const { labels } = samples[0].units;
  return [
    beta !== undefined && !samples.some(({ units }) => units.hasPredictions) && unusedSetting("beta", say.unused.beta),
    matrix !== undefined && !found.some(({ readings }) => readings) && unusedSetting("matrix", say.unused.matrix),
    classes !== undefined &&
      !classes.some((name) => labels.includes(name)) &&
      unusedSetting("classes", say.unused.classes),
  ].filter((warning) => warning !== false);
}

function factsOf(problem: Problem): Fact<Phrase>[] {
  const { labels, isMultiLabel, positive } = problem;
  const kind = isMultiLabel ? "multiLabel" : isBinary(problem) ? "binary" : "multiClass";
  const listed = labels.length <= 6 ? phrases.engine.series({ items: labels }) : formatNumber(labels.length, "count");
  return [
    { name: phrases.engine.task, value: say.facts[kind] },
    { name: isMultiLabel ? say.facts.labels : say.facts.classes, value: listed },
    ...(positive === undefined ? [] : [{ name: say.facts.positive, value: labels[positive] }]),
  ];
}
