import { type Phrase, phrases } from "../../locales/phrases.ts";
import type { Column } from "../table.ts";
import { hasTextLabels, isZeroOrOne, labelKeysIn } from "../values/labels.ts";
import { hasFractions, isNumeric } from "../values/numbers.ts";
import { classNameParts } from "./class-names.ts";
import { plainName } from "./names.ts";
import type { Roles } from "./roles.ts";
import { subjectOf } from "./telling-names.ts";

/** Finds a truth whose own name does not give it away, from what the run says of it. Both may be one table. */
export function claimTruthFromRun(truth: Roles, run: Roles): void {
  const claim = (why: Phrase, fits: (column: Column) => boolean): void => {
    if (!truth.isSettled("truth")) truth.claimOnly("truth", truth.free().filter(fits), why);
  };
  const predictions = [run.all("prediction"), run.usual("prediction"), run.byWord("prediction")].find(
    ({ length }) => length,
  );
  if (predictions?.length === 1) {
    const [prediction] = predictions;
    const hasItsLabels = (column: Column): boolean => column !== prediction && holdsLabelsOf(column, prediction);
    claim(
      phrases.tables.why.predictionNamedAfterIt,
      (column) =>
        plainName(column.name) === subjectOf(prediction, "prediction") &&
        (hasFractions(prediction) || hasItsLabels(column)),
    );
    claim(phrases.tables.why.hasPredictedLabels, hasItsLabels);
  }
  if (truth.isSettled("truth")) return;
  const scored = new Set(
    run
      .free()
      .filter(hasFractions)
      .flatMap(({ name }) => classNameParts(name).map(({ label }) => plainName(label))),
  );
  claim(phrases.tables.why.labelsHaveScores, (column) => {
    const labels = isNumeric(column) ? [] : [...labelKeysIn(column)];
    return labels.length > 1 && labels.every((label) => scored.has(plainName(label)));
  });
  claim(phrases.tables.why.scoreNamedAfterIt, (column) => scored.has(plainName(column.name)) && isZeroOrOne(column));
  // As in a Kaggle submission, held against the labelled table with all its features.
  const [only, ...others] = run.free();
  if (truth !== run && only && !others.length && !predictions)
    claim(phrases.tables.why.namedLikeOnlyColumn, (column) => column === truth.named(only.name));
}

export function holdsLabelsOf(column: Column, prediction: Column): boolean {
  if (hasFractions(prediction) || hasFractions(column)) return false;
  const [own, predicted] = [labelKeysIn(column), labelKeysIn(prediction)];
  const shared = [...predicted].filter((key) => own.has(key)).length;
  // Many features hold 0 and 1 among other numbers, so numbers must match exactly.
  const needed = (hasTextLabels(prediction) ? Math.min : Math.max)(own.size, predicted.size);
  return shared > 0 && shared === needed;
}
