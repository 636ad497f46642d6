import { phrases } from "../../locales/phrases.ts";
import { ratingKeys } from "../rows/join.ts";
import type { Column } from "../table.ts";
import { isZeroOrOne, labelKey, labelKeysIn } from "../values/labels.ts";
import { hasFractions, isNumeric } from "../values/numbers.ts";
import { classNameParts } from "./class-names.ts";
import { isRoleName, plainName, UNMISTAKABLE_WORDS, wordsIn } from "./names.ts";
import type { Roles } from "./roles.ts";

export function claimTruthByName(roles: Roles): void {
  const [usual, byWord] = [
    roles.usual("truth"),
    roles.byWord("truth").filter((one) => !roles.usual("truth").includes(one)),
  ];
  // Beside true_class, y may be a coordinate, and label the model's answer.
  const hasPrediction =
    roles.isSettled("prediction") || roles.usual("prediction").length || roles.byWord("prediction").length;
  const isDoubtful = usual.some(({ name }) =>
    /^y$/i.test(name) ? roles.named("x") : /^labels?$/i.test(name) && !hasPrediction,
  );
  const subjects = roles.byWord("prediction").map((column) => subjectOf(column, "prediction"));
  const predicted = roles.free().filter((column) => subjects.includes(plainName(column.name)));
  const candidates = isDoubtful ? [...new Set([...byWord, ...usual, ...predicted])] : usual;
  roles.claimOnly("truth", candidates, phrases.tables.why.usualName);
  roles.claimByWord("truth");
  const rating = ratingKeys(roles).length ? roles.free().filter(({ name }) => /^rating$/i.test(name)) : [];
  roles.claimOnly("truth", rating, phrases.tables.why.rating);
}

/** The price of predicted_price, or of actual_price. */
export function subjectOf({ name }: Column, role: "truth" | "prediction"): string | undefined {
  const words = wordsIn(name).filter(Boolean);
  const rest = words.filter((word) => !UNMISTAKABLE_WORDS[role]?.includes(word));
  return rest.length && rest.length < words.length ? rest.join("") : undefined;
}

/** In a table with several targets, naming the truth or the prediction settles the other: pred_price goes with actual_price. */
export function claimBySubject(truth: Roles, run: Roles): void {
  const [[target, ...targets], [prediction, ...predictions]] = [truth.all("truth"), run.all("prediction")];
  if (targets.length || predictions.length) return;
  const about = (roles: Roles, role: "truth" | "prediction", subject?: string): Column[] =>
    roles
      .free()
      .filter((column) => subject !== undefined && subjectOf(column, role) === subject && !isRoleName(column.name));
  if (prediction)
    truth.claimOnly(
      "truth",
      about(truth, "truth", subjectOf(prediction, "prediction")),
      phrases.tables.why.namedLikePrediction,
    );
  else if (target && !run.usual("prediction").length) {
    const subject = subjectOf(target, "truth") ?? plainName(target.name);
    run.claimOnly("prediction", about(run, "prediction", subject), phrases.tables.why.namedLikeTruth);
  }
}

/** LensKit calls a predicted rating its score. */
export function claimPredictedRating(truth: Roles, run: Roles): void {
  const isRating = truth.all("truth").some((column) => /^rating$/i.test(column.name) && !isZeroOrOne(column));
  const scores = isRating && ratingKeys(run).length ? run.free().filter(({ name }) => /^score$/i.test(name)) : [];
  run.claimOnly("prediction", scores, phrases.tables.why.scoreOfRating);
}

/** `pred_yes` with fractions, beside a label "yes", is that class's score. With labels in it, `pred_1` is a first model. */
export function claimPredictionByWord(run: Roles, truths: Column[]): void {
  const [truth] = truths;
  const candidates = run.isSettled("prediction") || truths.length > 1 ? [] : run.byWord("prediction");
  if (!candidates.length) return;
  const labels = new Set(
    [...(truth && !hasFractions(truth) ? labelKeysIn(truth) : [])].map((key) => key.toLowerCase()),
  );
  const named = candidates.filter(
    (column) =>
      isNumeric(column) && classNameParts(column.name).some(({ label }) => labels.has(labelKey(label).toLowerCase())),
  );
  // A tree's scores can all be 0 or 1, but then there is a column for each class.
  const areScores =
    named.some(hasFractions) || (named.length > 1 && named.length === labels.size && named.every(isZeroOrOne));
  const others = candidates.filter((column) => !named.includes(column) && !isNumeric(column));
  run.claimOnly("prediction", areScores ? others : candidates, phrases.tables.why.nameSaysSo);
}
