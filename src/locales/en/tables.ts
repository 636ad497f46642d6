import { messages } from "./grammar.ts";

export const tables = messages({
  /** What a reading is about, where that is not a role or a setting. */
  subjects: {
    leftOut: "left out",
    header: "header",
    rowNames: "row names",
    decimalMark: "decimal mark",
    sheet: "sheet",
    table: "table",
    join: "join",
  },
  columnsOfFile: "{count?column|columns} {names:quote} of {file}",
  settingOrFlag: "`{setting}` in report.yaml (or {flag})",
  /** Why a column has its role. Each stands in brackets after the column. */
  why: {
    usualName: "a usual name for it",
    nameSaysSo: "its name says so",
    chosen: "you named it",
    columnPerModel: "the table has a column for each model",
    labelColumns: "0/1 columns named alike in both files",
    onlyBesidesId: "the only column besides the id",
    namedAsInTruth: "named like the truth's",
    onlyColumn: "it is the only column",
    numberLists: "it holds lists of numbers",
    namedAfterTruth: "it is named after the truth",
    probabilityLists: "it holds lists of probabilities",
    namedAfterClasses: "named after the classes",
    namedAfterClass: "named after a class",
    fractionsForTwoClasses: "it holds fractions, and the truth two classes",
    rating: "a user's rating of an item",
    namedLikePrediction: "it is named like the prediction",
    namedLikeTruth: "it is named like the truth",
    scoreOfRating: "the score of a rating is its prediction",
    predictionNamedAfterIt: "the prediction is named after it",
    hasPredictedLabels: "the one other column with the prediction's labels",
    labelsHaveScores: "each of its labels has a score column",
    scoreNamedAfterIt: "a score is named after it",
    namedLikeOnlyColumn: "the run's only column is named like it",
    toolWritesIt: "{tool} writes it there",
    toolNamesPrediction: "{tool} names its prediction after it",
    toolWritesConfidence: "{tool} writes the probability of the predicted class there",
    notAddedByTool: "the only column that {tool} did not add",
    predictionPlusResidual: "it equals the prediction plus {residual:quote}",
    tellsRepeatsApart: "it tells the repeats apart",
    inBothFiles: "both files have it",
    userAndItem: "a user and an item identify a row",
    writtenBySql: "evalbook sql wrote it",
  },
  /** Why the task is classification or regression. */
  whyTask: {
    yesOrNo: "the truth is a yes or a no",
    textLabels: "the truth holds text labels",
    fractionalTruth: "the truth holds fractional numbers",
    scores: "there are scores",
    fractionalPredictions: "the predictions are fractional numbers",
    wholeNumbers: "the labels are {size} whole numbers",
  },
  /** Where a reader finds a row. */
  places: {
    line: "line {line}",
    row: "row {row}",
    rowOfSheet: "sheet {sheet:quote}, row {row}",
    key: "key {key:quote}",
    file: "file {number}",
    inFile: "{file}, {place}",
  },
  /** Parts of a file that are not data, each followed by the reason. */
  layout: {
    emptyRows: "{count:row|rows} at the end of {file}",
    areEmpty: "every cell there is empty",
    rows: "{count:row|rows} of {file}",
    repeatHeader: "the header is repeated there",
    notes: "{first:quote} to the end of {file}",
    isNote: "it is a note under the table",
    header: "line {line} of {file}",
    underTitle: "the lines above it are a title",
    firstColumn: "the first column of {file}",
    shortHeader: "the header is one name short, as R writes it",
    lastRow: "the row {caption:quote} at the end of {file}",
    isTotal: "it is a total or mean of the rows above it",
  },
  parts: { source: "{count:part|parts} in {name}", why: "they have the same columns" },
  sheet: { source: "{sheet:quote} of {file}", onlyOne: "no other sheet holds results" },
  decimalComma: { source: "a comma in {file}", stated: "you set decimal: {mark}", found: "its numbers are written so" },
  joinedById: { source: "by id", why: "both files have an id" },
  joinedByPosition: { source: "row by row", why: "the files share no id column" },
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
    predictionEqualsTruth:
      "In {file}, {names:quote} equals the truth in every row, so it may be a copy of the truth rather than a prediction.",
    idsNotInTruth: "Left out {count:row|rows} of {file} whose id is not in {truthFile}.",
    rowsMayNotMatch:
      "Rows are matched by position, but column {column:quote} differs from that of {file} at {location}. Check that both files have the same rows in the same order.",
    rowsWithoutTruth: "Left out {count:row|rows} of {file} with no truth.",
    rowsWithoutTruthOrIgnored: "Left out {count:row|rows} of {file} with no truth, or with the ignored truth {ignore}.",
    rowsWithoutPrediction:
      "Left out {unpredicted:row|rows} with a truth and no prediction. If those are the hard cases, the metrics are too optimistic.",
  },
});
