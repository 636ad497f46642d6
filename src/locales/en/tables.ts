import { messages } from "./grammar.ts";

export const tables = messages({
  /** What a reading is about, where that is not a role or a setting. */
  subjects: {
    leftOut: "left out",
    table: "table",
  },
  why: {
    usualName: "a usual name for it",
    nameSaysSo: "its name says so",
    chosen: "you named it",
    onlyBesidesId: "the only column besides the id",
    namedAsInTruth: "named like the truth's",
  },
  trainingRows:
    "it marks {count:row|rows} as training data, which {count?is|are} left out. `split: none` under `columns` keeps them",
  recurringRows: "the same cases recur under each of its values. `run: none` under `columns` pools them",
  warnings: {
    pooledModels:
      "Column {column:quote} of {file} has several values, and their rows are pooled, since no id shows them to be the same cases. If they are different models, set {setting}.",
    pooledIds:
      "Some ids are on several rows of {file}, and those rows are pooled. If they are several models’ answers, name the models’ column as `run` under `columns`.",
    truthMayBeAnotherColumn:
      "{target:quote} is used as the truth, but the predictions are much closer to {rival:quote}. If that is the truth, set {setting}.",
    idsNotInTruth: "Left out {count:row|rows} of {file} whose id is not in {truthFile}.",
    rowsMayNotMatch:
      "Rows are matched by position, but column {column:quote} differs from that of {file} at {location}. Check that both files have the same rows in the same order.",
    rowsWithoutTruth: "Left out {count:row|rows} of {file} with no truth.",
    rowsWithoutTruthOrIgnored: "Left out {count:row|rows} of {file} with no truth, or with the ignored truth {ignore}.",
    rowsWithoutPrediction:
      "Left out {unpredicted:row|rows} with a truth and no prediction. If those are the hard cases, the metrics are too optimistic.",
  },
});
