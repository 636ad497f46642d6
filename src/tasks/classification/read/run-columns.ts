import { InputError } from "../../../core/errors.ts";
import { namesInFormulas } from "../../../core/settings.ts";
import { columnOrFlag, quote, quoteList } from "../../../core/wording.ts";
import { phrases } from "../../../locales/phrases.ts";
import { extent } from "../../../stats/sums.ts";
import { SCORE_WORDS, wordsIn } from "../../../table/roles/names.ts";
import { namesOf, type Predictions } from "../../../table/roles/roles.ts";
import { claimScores } from "../../../table/roles/score-columns.ts";
import { keepUsableRows } from "../../../table/rows/usable-rows.ts";
import type { Column } from "../../../table/table.ts";
import { checkedNumbers, numbersOf } from "../../../table/values/numbers.ts";
import { holdsVectors, splitVectors } from "../../../table/values/vector-cells.ts";
import type { Vocabulary } from "../../../table/values/vocabulary.ts";
import { logOdds } from "../logits.ts";
import type { ClassificationSettings } from "../units.ts";
import { refuseOtherCoding, refusePadding, refuseUncountedRows } from "./label-checks.ts";
import type { RunColumns } from "./run-values.ts";
import { checkLabelIsNotPrediction, isOtherModel, settleLogits, unusedProbabilityWarnings } from "./score-checks.ts";

const say = phrases.classification;

export function readRunColumns(
  predictions: Predictions,
  vocabulary: Vocabulary,
  settings: ClassificationSettings,
): RunColumns {
  const { truth, run } = predictions;
  const scoreKeys = claimScores(predictions, vocabulary);
  if (!run.all("prediction").length && !run.all("score").length) run.failMissing("prediction", "prediction or a score");
  const rows = keepUsableRows(predictions, settings);
  const [truthColumn, prediction, confidence] = [
    truth.one("truth") as Column,
    run.one("prediction"),
    run.one("confidence"),
  ];
  const scoreNames = namesOf(run.all("score"));
  refusePadding(truthColumn, settings);
  const result: RunColumns = {
    areLogits: scoreNames.length === 1 && /^logits?$/i.test(scoreNames[0]),
    mayMixModels:
      !run.hasChosen("prediction") && prediction !== undefined && isOtherModel(prediction, run.all("score")),
    names: { truth: truthColumn.name, prediction: prediction?.name, scores: scoreNames },
    file: run.table.file,
    rows,
    truth: vocabulary.add(truthColumn),
    truthColumn,
    predicted: prediction && vocabulary.add(prediction),
    classScores: new Map(),
    confidence:
      confidence && checkedNumbers(confidence, "a probability from 0 to 1", (value) => value >= 0 && value <= 1),
  };
  run.all("score").forEach((column, index) => {
    const vectors = holdsVectors(column) ? splitVectors(column) : [numbersOf(column)];
    if (result.areLogits) settleLogits(column, vectors, result);
    if (vectors.length > 1)
      result.classScores = bindVectors(column, result.areLogits ? logOdds(vectors) : vectors, result, vocabulary);
    else if (scoreKeys) result.classScores.set(scoreKeys[index], vectors[0]);
    else result.loneScore = { name: column.name, values: vectors[0] };
  });
  for (const key of result.classScores.keys()) vocabulary.addKey(key);
  refuseOtherCoding(result, vocabulary);
  checkLabelIsNotPrediction(predictions, result);
  if (confidence && result.predicted && !run.hasChosen("confidence")) refuseScoreAsConfidence(confidence, result);
  refuseUncountedRows(run, truthColumn, namesInFormulas(settings, "classification"));
  rows.warnings.push(...unusedProbabilityWarnings(run, result));
  const nearMatch = run.free().find((column) => wordsIn(column.name).some((word) => SCORE_WORDS.includes(word)));
  if (nearMatch && !run.isSettled("score") && !confidence) {
    rows.readings.push({
      subject: "score",
      source: say.read.none,
      why: say.why.mayBeFeature({ column: nearMatch.name }),
    });
  }
  return result;
}

/** Others use PyCaret's names for the probability of one class, which then is low for one answer and high for the other. */
function refuseScoreAsConfidence({ name }: Column, { confidence, predicted, file }: RunColumns): void {
  if (!confidence || !predicted || new Set(predicted.keys).size !== 2) return;
  const isFirst = (row: number): boolean => predicted.keys[predicted.codes[row]] === predicted.keys[0];
  const [low, high] = [true, false]
    .map((side) => extent(confidence.filter((_, row) => isFirst(row) === side)))
    .sort((first, second) => first[0] - second[0]);
  if (low[0] >= 0.5 || low[1] > high[0]) return;
  throw new InputError(
    `column ${quote(name)} is low for one predicted class and high for the other, so it looks like the probability of one class, not the confidence in the prediction.`,
    `If so, set ${columnOrFlag("score", name)}. If not, set ${columnOrFlag("confidence", name)}.`,
    { file },
  );
}

function bindVectors(
  column: Column,
  vectors: Float64Array[],
  run: RunColumns,
  vocabulary: Vocabulary,
): Map<string, Float64Array> {
  const keys = vectors.map((_, index) => vocabulary.keyAt(index));
  const unplaced = [...run.truth.keys, ...(run.predicted?.keys ?? [])].filter((key) => !keys.includes(key));
  if (!unplaced.length && !keys.includes(undefined))
    return new Map(vectors.map((values, index) => [keys[index] as string, values]));
  throw new InputError(
    `column ${quote(column.name)} holds lists of ${vectors.length} scores, and nothing says which place belongs to which of ${quoteList([...new Set(run.truth.keys)].sort())}.`,
    `List the ${vectors.length} classes in the order of the scores, as in \`classes: [first, second]\` in report.yaml. In scikit-learn that is model.classes_.`,
    column.locationOf(0),
  );
}
