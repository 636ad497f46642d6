import { InputError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/format.ts";
import { columnOrFlag, pasteable, quote, quoteList } from "../../../core/wording.ts";
import { type Phrase, phrases } from "../../../locales/phrases.ts";
import type { Warning } from "../../../results/report.ts";
import { indices } from "../../../stats/groups.ts";
import { modelColumnOf } from "../../../table/roles/model-columns.ts";
import { plainName } from "../../../table/roles/names.ts";
import { namesOf, type Predictions, type Roles } from "../../../table/roles/roles.ts";
import { holdsLabelsOf } from "../../../table/roles/unnamed-truth.ts";
import type { Column } from "../../../table/table.ts";
import { compareLabels } from "../../../table/values/labels.ts";
import { hasFractions, numbersOf } from "../../../table/values/numbers.ts";
import { addUpToOne, areProbabilities, holdsProbabilities } from "../../../table/values/probabilities.ts";
import type { Scores } from "../ranking.ts";
import { DEFAULT_THRESHOLD } from "./decide.ts";
import type { KeyedLabels, RunColumns } from "./run-values.ts";

const say = phrases.classification;

/** With fewer rows, a perfect result or a narrow range of scores may be chance. */
const ENOUGH_ROWS = 12;
/** A perfect model is sure of nearly every row. One that is not seldom gets this many close calls all right. */
const MOST_CLOSE_CALLS = 8;
const SAMPLED_ROWS = 10_000;
/** scikit-learn's SVC contradicts its own probabilities on a few rows. */
const MOST_DISAGREEMENT = 0.05;

/** A column called logits may hold what came after the softmax or the sigmoid. */
export function settleLogits({ name }: Column, columns: Float64Array[], run: RunColumns): void {
  if (columns[0].length < ENOUGH_ROWS || !areProbabilities(columns)) return;
  if (columns.length > 1) {
    run.areLogits = !addUpToOne(columns);
    if (!run.areLogits)
      run.rows.readings.push({
        subject: say.subjects.probabilities,
        source: say.read.column({ name }),
        why: say.why.listsAddUp,
      });
    return;
  }
  run.areLogits = false;
  run.isScaleUnknown = true;
  const message = say.warnings.logitsLookLikeProbabilities({ name });
  run.rows.warnings.push({ code: "logits-look-like-probabilities", message });
}

/** Free columns that add up to 1, one for each class, but that are not named after the classes. */
export function unusedProbabilityWarnings(run: Roles, { truth }: RunColumns): Warning<Phrase>[] {
  if (run.isSettled("score")) return [];
  const columns = run.free().filter((column) => hasFractions(column) && holdsProbabilities(column));
  if (columns.length < Math.max(2, new Set(truth.keys).size) || !addUpToOne(columns.map(numbersOf))) return [];
  const message = say.warnings.probabilitiesNotUsed({
    columns: namesOf(columns),
    classes: [...new Set(truth.keys)].sort(compareLabels),
  });
  return [{ code: "score-not-used", message }];
}

/** Many tools call their answer `label`. Scored against its own scores, it is perfect. */
export function checkLabelIsNotPrediction({ truth, run }: Predictions, columns: RunColumns): void {
  const [label] = truth.all("truth");
  const { size, warnings } = columns.rows;
  const isGuess = truth === run && !truth.hasChosen("truth") && /^labels?$/i.test(label.name);
  if (!isGuess || columns.predicted || size < ENOUGH_ROWS || !followsScores(columns.truth, columns)) return;
  const rival = run.free().findLast((column) => holdsLabelsOf(column, label));
  if (!rival && closeCalls(columns) < MOST_CLOSE_CALLS) {
    warnings.push({
      code: "truth-may-be-the-prediction",
      message: say.warnings.truthMayBeThePrediction({ column: label.name, name: pasteable(label.name) }),
    });
    return;
  }
  const problem = `column ${quote(label.name)} is taken as the truth, but it matches the scores' prediction on every row, so it may be the model's prediction.`;
  const remedy = rival
    ? `Name the truth, for instance ${columnOrFlag("truth", rival.name)}.`
    : `Give the truth as a column or a file of its own. If this is the truth, set ${columnOrFlag("truth", label.name)}.`;
  throw new InputError(problem, remedy, { file: columns.file });
}

/** The rows on which the likeliest class leads the next by less than 0.2. */
function closeCalls({ classScores, loneScore, rows }: RunColumns): number {
  const columns = loneScore ? [loneScore.values] : [...classScores.values()];
  if (!areProbabilities(columns) || (columns.length > 1 && !addUpToOne(columns))) return 0;
  return indices(Math.min(rows.size, SAMPLED_ROWS)).filter((row) => {
    const [first, second = 1 - first] = columns.map((values) => values[row]).sort((low, high) => high - low);
    return Math.abs(first - second) < 0.2 - 1e-9;
  }).length;
}

function followsScores({ keys, codes }: KeyedLabels, { classScores, loneScore, areLogits }: RunColumns): boolean {
  const lone = loneScore?.values ?? (classScores.size === 1 ? [...classScores.values()][0] : undefined);
  if (lone) {
    const cut = areLogits ? 0 : DEFAULT_THRESHOLD;
    const sides = new Set(
      Array.from(codes, (code, row) => (lone[row] === cut ? "" : `${keys[code]} ${lone[row] > cut}`)),
    );
    sides.delete("");
    return (
      sides.size === 2 &&
      new Set(keys).size === 2 &&
      lone.some((score) => score > cut) &&
      lone.some((score) => score < cut)
    );
  }
  const columns = [...classScores.values()];
  return codes.every((code, row) =>
    columns.every((other) => other[row] <= (classScores.get(keys[code])?.[row] ?? Number.NaN)),
  );
}

/** Whether the prediction is named after a model, as pred_forest is, and the scores are not named after the same. */
export function isOtherModel(prediction: Column, scores: Column[]): boolean {
  const [named] = modelColumnOf(prediction);
  return named !== undefined && !scores.some(({ name }) => plainName(name).includes(plainName(named.model)));
}

/** A prediction that no threshold on the scores would give is probably another model's. */
export function checkMixedModels(
  { names, mayMixModels, file }: RunColumns,
  predicted: Uint32Array,
  scores: (Scores | undefined)[],
): Warning<Phrase>[] {
  if (!names.scores.length || !scores.every((own) => own !== undefined)) return [];
  const rows = indices(Math.min(predicted.length, SAMPLED_ROWS)).map(
    (draw, _, { length }) => (draw * predicted.length) / length,
  );
  const isOutscored = (row: number): boolean =>
    scores.some(({ values }) => values[row] > scores[predicted[row]].values[row]);
  const count =
    scores.length === 2 ? fewestContradicted(rows, predicted, scores[1].values) : rows.filter(isOutscored).length;
  if (count < 3 || count <= MOST_DISAGREEMENT * rows.length) return [];
  const { prediction = "" } = names;
  if (mayMixModels) {
    throw new InputError(
      `the prediction ${quote(prediction)} contradicts the scores in ${quoteList(names.scores, 3)} on ${formatNumber(count / rows.length, "percent")} of the rows, so they seem to come from different models.`,
      `To predict from the scores, set ${columnOrFlag("prediction", "none")}. If they are one model's, set \`prediction: ${pasteable(prediction)}\` there.`,
      { file },
    );
  }
  const message = say.warnings.predictionContradictsScores({
    prediction,
    scores: ({ grammar }) => grammar.quote(names.scores, 3),
    share: count / rows.length,
  });
  return [{ code: "prediction-contradicts-scores", message }];
}

/** On how many rows the threshold that fits best, in either direction, gives another answer. */
function fewestContradicted(rows: Uint32Array, predicted: Uint32Array, values: Float64Array): number {
  const rising = rows.toSorted((first, second) => values[first] - values[second]);
  let wrong = rows.filter((row) => !predicted[row]).length;
  let fewest = Math.min(wrong, rows.length - wrong);
  rising.forEach((row, rank) => {
    wrong += predicted[row] ? 1 : -1;
    if (values[row] !== values[rising[rank + 1]]) fewest = Math.min(fewest, wrong, rows.length - wrong);
  });
  return fewest;
}
