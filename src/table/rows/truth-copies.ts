import { InputError } from "../../core/errors.ts";
import { columnOrFlag, quote, quoteList } from "../../core/wording.ts";
import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Warning } from "../../results/report.ts";
import type { Predictions } from "../roles/roles.ts";
import { namesOf } from "../roles/roles.ts";
import { type Column, cellText } from "../table.ts";
import { labelKey } from "../values/labels.ts";
import { hasFractions } from "../values/numbers.ts";

/**
 * A run's column that is named like the truth's is its prediction, unless it is the truth copied along.
 * Call it once the rows are lined up.
 */
export function checkForCopiedTruth({ truth, run }: Predictions): Warning<Phrase>[] {
  const predictions = run.all("prediction");
  if (truth === run || !predictions.length || run.hasChosen("prediction")) return [];
  const isCopy = (column: Column): boolean => {
    const twin = truth.named(column.name);
    if (!twin || !truth.all("truth").includes(twin)) return false;
    for (let row = 0; row < run.table.rowCount; row++)
      if (labelKey(cellText(column, row)) !== labelKey(cellText(twin, row))) return false;
    return true;
  };
  if (!predictions.every(isCopy)) return [];
  const scores = run.all("score");
  const others = run.free().filter(({ name }) => !truth.named(name));
  // A perfect model is real, but not to the last digit of a quantity, nor in a file with all else that the truth has.
  const features = truth.free();
  const isTruthItself =
    predictions.some(hasFractions) ||
    truth.table.file === run.table.file ||
    (features.length > 0 && features.every(({ name }) => run.named(name)));
  const names = namesOf(predictions);
  if (!scores.length && !others.length && !isTruthItself) {
    const message = phrases.tables.warnings.predictionEqualsTruth({ file: run.table.file, names });
    return [{ code: "prediction-equals-truth", message }];
  }
  const instead = scores.length
    ? `To predict from ${quote(scores[0].name)}, set ${columnOrFlag("prediction", "none")}`
    : others.length
      ? `If it is, name the prediction, as in ${columnOrFlag("prediction", others[0].name)}`
      : "If it is, give the model's own file as the run";
  throw new InputError(
    `${quoteList(names)} equals the truth in every row, so it may be a copy of the truth rather than a prediction.`,
    `${instead}. If the model is always right, set ${columnOrFlag("prediction", predictions[0].name)}.`,
    {
      file: run.table.file,
    },
  );
}
