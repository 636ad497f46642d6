import { InputError } from "../../../core/errors.ts";
import { quote, quoteList } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import { namesOf, type Predictions } from "../../../table/roles/roles.ts";
import { keepUsableRows, type UsableRows } from "../../../table/rows/usable-rows.ts";
import { asText, type Column, cellText } from "../../../table/table.ts";
import { isZeroOrOne, labelKey, withDigitsForWords } from "../../../table/values/labels.ts";
import { numbersOf } from "../../../table/values/numbers.ts";
import { addUpToOne, areProbabilities } from "../../../table/values/probabilities.ts";
import { thresholdFor } from "../threshold-rule.ts";
import { type Answers, type ClassificationSettings, type ClassSets, highestScoring, singleClasses } from "../units.ts";
import { DEFAULT_THRESHOLD, NEEDS_THRESHOLD, NO_SCORES_TO_CUT } from "./decide.ts";

const say = phrases.classification;

type Flags = (row: number) => boolean;

/** Reads one 0/1 column per label. The run's columns, of 0/1 or of scores, stand in the order of the truth's. */
export function readMultiLabel(
  predictions: Predictions,
  settings: ClassificationSettings,
): { rows: UsableRows; answers: Answers } {
  const { truth, run } = predictions;
  if (!run.all("score").length && !run.all("prediction").every(isZeroOrOne))
    run.recast("prediction", "score", say.why.columnsAreNotFlags);
  if (!run.all("prediction").length && !run.all("score").length) run.failMissing("prediction");
  const rows = keepUsableRows(predictions, settings);
  const truths = truth.all("truth");
  const [predicted, scoreColumns] = [run.all("prediction"), run.all("score")].map((columns) =>
    inOrderOf(truths, columns),
  );
  const given = {
    truth: setsOf(truths.map(flagsOf), rows.size),
    predicted: predicted.length ? setsOf(predicted.map(flagsOf), rows.size) : undefined,
    scores: scoreColumns.map(numbersOf),
    labelCount: truths.length,
  };
  return { rows, answers: multiLabelAnswers(given, rows, predictions.id, settings) };
}

/** Predicts from the scores where a threshold says so, or nothing else does. `scores` has a list for each label, or none. */
export function multiLabelAnswers(
  given: { truth: ClassSets; predicted?: ClassSets; scores: Float64Array[]; labelCount: number },
  rows: UsableRows,
  run: string,
  settings: ClassificationSettings,
): Answers {
  const { truth, scores: values, labelCount } = given;
  const inUnitRange = areProbabilities(values);
  const usual = inUnitRange && !given.predicted ? DEFAULT_THRESHOLD : undefined;
  const stated = thresholdFor(run, settings.threshold);
  if (typeof stated === "string")
    throw new InputError(
      `the threshold ${quote(stated)} is for one class, and each row here has several labels.`,
      "Give a number.",
      { setting: "threshold" },
    );
  const scores = Array.from(
    { length: labelCount },
    (_, index) => values[index] && { values: values[index], reversed: false, areProbabilities: inUnitRange },
  );
  const isOneHot = usual !== undefined && truth.sets.every(({ length }) => length === 1) && addUpToOne(values);
  const threshold = values.length ? (stated ?? (isOneHot ? undefined : usual)) : undefined;
  if (threshold === undefined && stated !== undefined) rows.warnings.push(NO_SCORES_TO_CUT);
  let { predicted } = given;
  if (threshold !== undefined) {
    predicted = setsOf(
      values.map((own) => (row) => own[row] >= threshold),
      rows.size,
    );
    const why = stated === undefined ? say.why.defaultThreshold : say.why.ownThreshold;
    rows.readings.push({ subject: "prediction", source: say.read.labelsFromThreshold({ threshold }), why });
  } else if (isOneHot) {
    predicted = singleClasses(highestScoring(scores), labelCount);
    rows.readings.push({ subject: "prediction", source: say.read.highestLabel, why: say.why.oneHot });
  }
  if (!predicted) rows.warnings.push(NEEDS_THRESHOLD);
  return { truth, predicted, scores, threshold };
}

/** By name where the names are the truth's, else as the user listed them. */
function inOrderOf(truths: Column[], columns: Column[]): Column[] {
  if (columns.length && columns.length !== truths.length) {
    throw new InputError(
      `the truth has the ${truths.length} columns ${quoteList(namesOf(truths))}, and the run has ${quoteList(namesOf(columns))}.`,
      "List one prediction or score column for each truth column, in the same order.",
      { setting: "columns" },
    );
  }
  const twins = truths.flatMap((truth) => columns.find((column) => column.name === truth.name) ?? []);
  return twins.length === columns.length ? twins : columns;
}

function flagsOf(column: Column): Flags {
  const { values, codes } = asText(withDigitsForWords(column));
  const keys = values.map(labelKey);
  const faulty = codes.findIndex((code) => !["0", "1"].includes(keys[code]));
  if (faulty < 0) return (row) => keys[codes[row]] === "1";
  throw new InputError(
    `column ${quote(column.name)} holds ${quote(cellText(column, faulty))}, where a label's column must hold 0 or 1.`,
    "Correct the cell, or leave the column out of `columns`.",
    column.locationOf(faulty),
  );
}

function setsOf(flags: Flags[], size: number): ClassSets {
  const sets: number[][] = [];
  const numbered = new Map<string, number>();
  const classes = [...flags.keys()];
  const setOf = new Uint32Array(size).map((_, row) => {
    const set = classes.filter((index) => flags[index](row));
    const key = set.join();
    if (!numbered.has(key)) numbered.set(key, sets.push(set) - 1);
    return numbered.get(key) as number;
  });
  return { sets, setOf };
}
