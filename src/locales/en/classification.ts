import { messages } from "./grammar.ts";

// The panels in the browser get all that this file exports.
export { capacity } from "./capacity.ts";

export const classification = messages({
  /** The words inside formulas. */
  symbols: { macro: "macro", micro: "micro", weighted: "weighted", trapezoid: "trapezoid", top: "top" },
  title: "Classification",
  metrics: {
    accuracy: { name: "Accuracy", meaning: "The share of rows given the right class." },
    exactMatch: { name: "Accuracy (exact match)", meaning: "The share of rows with every label right." },
    hammingLoss: {
      name: "Hamming loss",
      meaning: "The share of all yes-or-no decisions, one per row and label, that are wrong.",
    },
    balancedAccuracy: {
      name: "Balanced accuracy",
      meaning: "The accuracy that the model would have if all classes were equally common.",
    },
    mcc: {
      name: "Matthews correlation",
      meaning: "The correlation between prediction and truth: 1 is perfect and 0 is no better than guessing.",
    },
    kappa: { name: "Cohen’s kappa", meaning: "Accuracy corrected for chance: 0 is chance agreement and 1 is perfect." },
    tp: { name: "True positives", meaning: "The number of positives predicted as positive." },
    fp: { name: "False positives", meaning: "The number of negatives predicted as positive." },
    fn: { name: "False negatives", meaning: "The number of positives predicted as negative." },
    tn: { name: "True negatives", meaning: "The number of negatives predicted as negative." },
    precision: { name: "Precision", meaning: "The share of predicted positives that are truly positive." },
    recall: { name: "Recall", meaning: "The share of actual positives that the model finds." },
    specificity: { name: "Specificity", meaning: "The share of actual negatives that are predicted as negative." },
    fpr: {
      name: "False positive rate",
      meaning: "The share of actual negatives that are wrongly predicted as positive.",
    },
    npv: { name: "Negative predictive value", meaning: "The share of predicted negatives that are truly negative." },
    f1: { name: "F1", meaning: "The harmonic mean of precision and recall. It is high only when both are." },
    fBeta: {
      name: "F{beta}",
      favoursRecall: "Like F1, but recall matters more than precision.",
      favoursPrecision: "Like F1, but precision matters more than recall.",
    },
    rocAuc: { name: "ROC AUC", meaning: "The chance that a random positive scores higher than a random negative." },
    averagePrecision: { name: "Average precision", meaning: "The area under the precision–recall curve." },
    bestF1: { name: "Best F1", meaning: "The highest F1 that any threshold gives on this data." },
    breakEven: {
      name: "Break-even point",
      meaning: "The value of precision and recall at the threshold where they are equal.",
    },
    macroPrecision: { name: "Macro precision", meaning: "The mean precision of the classes, each counting equally." },
    macroRecall: { name: "Macro recall", meaning: "The mean recall of the classes, each counting equally." },
    macroF1: { name: "Macro F1", meaning: "The mean F1 of the classes, each counting equally." },
    microF1: {
      name: "Micro F1",
      meaning: "F1 from the pooled counts of all classes, so that every prediction counts equally.",
    },
    weightedF1: { name: "Weighted F1", meaning: "The mean F1 of the classes, weighted by their sizes." },
    oneVersusRest: {
      name: "ROC AUC, one-vs-rest",
      meaning: "How well the scores separate each class from all the others, averaged over the classes.",
    },
    oneVersusOne: {
      name: "ROC AUC, one-vs-one",
      meaning: "How well the scores tell two classes apart, averaged over all pairs of classes.",
    },
    logLoss: {
      name: "Log loss",
      meaning: "The mean penalty for giving the true class a low probability. Confident mistakes cost the most.",
    },
    brier: {
      name: "Brier score",
      meaning: "The mean squared difference between the predicted probability and the outcome.",
    },
    ece: {
      name: "Expected calibration error",
      meaning: "The average gap between predicted probability and observed frequency.",
    },
  },
  // What each term of a formula means. Those that end in Symbol stand in the formula itself.
  terms: {
    trueClasses: "classes in the truth",
    classes: "classes in the truth or the prediction",
    scoredClasses: "classes with a score",
    correctSymbol: "correct",
    correct: "rows given the right class",
    allLabelsCorrect: "rows with every label right",
    crossTotals: "each class’s predicted rows, p, times its actual rows, a",
    predictedSquares: "the sum of the squared predicted counts",
    actualSquares: "the sum of the squared actual counts",
    chanceAccuracy: "chance agreement: the accuracy of the same predictions in random order",
    tp: "positives predicted as positive",
    fp: "negatives predicted as positive",
    fn: "positives predicted as negative",
    tn: "negatives predicted as negative",
    positives: "positives",
    negatives: "negatives",
    inOrderSymbol: "in order",
    pairsInOrder: "positive–negative pairs in which the positive scores higher",
    tiedSymbol: "tied",
    pairsTied: "pairs with equal scores",
    rocArea: "the area under the curve, as strips of width ΔFPR times their mean height",
    precisionSum: "the precision with the threshold at each positive’s score, added up",
    trapezoids: "the area under the precision–recall curve with its points joined by straight lines",
    bestTp: "true positives at the best threshold",
    bestFp: "false positives at the best threshold",
    bestFn: "false negatives at the best threshold",
    topTp: "positives among the top N₊ scores. Where scores tie at that cut, each of those rows counts in part",
    classTp: "true positives of class c",
    classFp: "false positives of class c",
    classFn: "false negatives of class c",
    classActual: "rows that are of class c",
    classPredicted: "rows predicted as class c",
    classPrecision: "precision of class c",
    classRecall: "recall of class c",
    classF1: "F1 of class c",
    classAuc: "AUC of class c against all the rest",
    pairAuc: "mean AUC of class c against each other class alone",
    allTp: "the true positives of all classes",
    allFp: "the false positives of all classes",
    allFn: "the false negatives of all classes",
    surprise: "the sum of the penalties, where p is the probability given to a row’s true class",
    squaredError: "the sum of squared differences between each probability s and its outcome y, 1 or 0",
    calibrationGap: "the difference between observed and expected counts, summed over ten probability bins",
    calibrationNoise: "how much of those gaps is expected from sampling noise",
  },
  // Why a metric has no value.
  undefinedWhen: {
    neverPredicted: "the class was never predicted",
    alwaysPredicted: "nothing but this class was predicted",
    noPositives: "the class is not in the truth",
    noNegatives: "the truth holds this class only",
    absent: "the class is in neither the truth nor the prediction",
    oneClass: "the truth has one class only",
    noPairs: "the truth has one class only, so there is no positive and negative to compare",
    classWithoutPairs: "a class is in no row of the truth, or in all of them",
    oneClassOnASide: "the truth or the prediction holds one class only",
    oneClassOnBothSides: "the truth and the prediction hold one and the same class only",
    noLabels: "no label is set in the truth",
  },
  // Each is followed by the value that it gives.
  rivals: {
    prAuc: "Tools that join the points by straight lines report a “PR AUC”",
    macroF1: "Some texts take the F1 of macro precision and macro recall instead",
  },
  dummy: {
    name: "Majority class",
    oneClass: "always predicting {label:quote}",
    eachLabel: "always predicting each label’s more common value",
  },
  findings: {
    weakestClass: "The weakest class is {label:quote}, with an F1 of {value:share} against a mean of {average:share}.",
    meanOfTrueClasses: "That mean leaves out the classes that are only predicted, which the macro average counts as 0.",
    weakestByAuc:
      "The weakest class is {label:quote}, with a ROC AUC of {value:decimal} against a mean of {average:decimal}.",
    predictedAs: "{count:count} of its {support:row|rows} {count?is|are} predicted as {other:quote}.",
    alwaysPredictedAs: "It is always predicted as {other:quote}.",
    wronglyIncludes: "{count:row|rows} of {other:quote} {count?is|are} wrongly predicted as {label:quote}.",
    missesPositives:
      "The model misses {fn:count} of the {support:row|rows} of class {label:quote}, so recall is {recall:share}.",
    falsePositives:
      "{fp:count} of the {predicted:count} rows predicted as {label:quote} {fp?is a false positive|are false positives}, so precision is {precision:share}.",
    nearDummy:
      "Accuracy is not clearly better than {dummy}, which scores {baseline:share}: that lies within the model’s 95% interval.",
    nearChance:
      "The scores do not clearly rank better than chance: ROC AUC is {auc:decimal}, and its 95% interval includes 0.5.",
    betterThreshold:
      "Another threshold would do better. At {threshold}, F1 on this data is {best:share} instead of {present:share}.",
    miscalibrated:
      "The probabilities are poorly calibrated. Of {rows:row|rows} given about {stated:share} for {label:quote}, {observed:share} really belong to that class.",
    miscalibratedTopClass:
      "The probabilities are poorly calibrated. Of {rows:row|rows} predicted with about {stated:share} confidence, {observed:share} are correct.",
  },

  accuracySection: {
    title: "Confusion matrix and accuracy",
    multiLabelTitle: "Errors by label and accuracy",
    correct: "The model classified {correct:count} of {total:row|rows} correctly.",
    allLabelsCorrect: "The model got every label right in {correct:count} of {total:row|rows}.",
    outcomes:
      "With {label:quote} as the positive class, it has {fp:false positive|false positives} (FP) and {fn:false negative|false negatives} (FN).",
  },
  labelErrorsChart: {
    title: "Errors by label",
    description:
      "How often each label was predicted wrongly (false positives) and how often it was missed (false negatives).",
    falsePositives: "False positives",
    falseNegatives: "False negatives",
    axis: "Rows",
  },

  precisionRecallSection: {
    title: "Precision, recall and F1",
    weakestClass: "The formulas show the class with the lowest F1, {label:quote}.",
    predicted: "The model predicted {label:quote} for {predicted:row|rows}, and was right for {tp:count}.",
    neverPredicted: "The model never predicted {label:quote}.",
    missed: "It missed {fn:count} of the {support:row|rows} of that class.",
  },
  classesChart: {
    title: "Precision and recall by class",
    description: "Each class in turn is treated as positive, and all other rows as negative.",
    axis: "Value",
    precision: "Precision",
    recall: "Recall",
  },
  positivePanel: {
    title: "Try another positive class",
    outside: "keeps its own class",
    label: "Positive class",
    allOthers: "all others",
    finding:
      "For {label:quote}, the rest of its column holds {fp:false positive|false positives}, and the rest of its row {fn:false negative|false negatives}.",
  },

  negativesSection: {
    title: "Specificity and false positive rate",
    text: "These metrics describe the negatives: the {negatives:row|rows} that {negatives?is|are} not {label:quote}. The model wrongly predicted {fp:count} of them as positive.",
  },

  fScoresSection: {
    title: "F-beta scores",
    text: "F1 counts false positives and false negatives equally. Use F2 when false negatives cost more, and F0.5 when false positives do.",
  },
  fBetaChart: {
    title: "F-beta by β",
    description: "The F-beta score of {label:quote}. It approaches precision on the left and recall on the right.",
    x: "β (above 1 favours recall)",
    y: "F-beta",
  },
  betaPanel: {
    title: "Try another β",
    outside: "keeps its own β",
    equal: "A false positive counts as much as a false negative.",
    favoursRecall: "A false negative counts {times:quantity} times as much as a false positive.",
    favoursPrecision: "A false positive counts {times:quantity} times as much as a false negative.",
  },

  averagesSection: {
    title: "Macro, weighted and micro averages",
    text: "A macro average counts all classes equally, so it reveals a small class that does badly. A weighted average follows the large classes.",
    microOfLabels: "Micro F1 pools the counts of all labels.",
    microIsAccuracy: "With one class per row, micro F1 equals accuracy.",
  },
  f1Chart: { title: "F1 by class", description: "The dashed line is macro F1, the mean over all classes." },

  beyondChanceSection: {
    title: "Cohen’s kappa and Matthews correlation",
    text: "Accuracy is easy to get when one class is common: {dummy} already scores {accuracy:percent}. These two metrics correct for that, so guessing scores 0.",
  },
  baselineChart: {
    title: "Against the majority-class baseline",
    description: "The model compared with {description}. Only accuracy rewards that strategy.",
    axis: "Value",
    accuracy: "Accuracy",
    balancedAccuracy: "Balanced accuracy",
    kappa: "Kappa",
    mcc: "MCC",
  },

  rocSection: {
    title: "ROC curve and AUC",
    text: "ROC AUC measures how well the scores rank positives above negatives, at any threshold. 1 is perfect and 0.5 is random.",
    weakestOnly: "The chart shows the weakest {classes} classes.",
  },
  rocChart: {
    title: "ROC curve",
    oneClass: "Each point is one threshold for {label:quote}. The shaded area is the AUC.",
    manyClasses: "One curve for each class against the rest.",
    overlay: "One curve for each run.",
    chance: "The dashed diagonal is random guessing, and the top left corner is perfect.",
    x: "False positive rate",
    y: "True positive rate (recall)",
    inUse: "As predicted",
  },

  prSection: {
    title: "Precision–recall curve",
    text: "Higher recall usually costs precision. Unlike ROC AUC, average precision depends on how common the class is, so it says more about a rare class.",
  },
  prChart: {
    title: "Precision–recall curve",
    oneClass: "Each point is one threshold for {label:quote}. The shaded area is the average precision.",
    manyClasses:
      "One curve for each class against the rest, with its best F1 and its break-even point. The top right corner is perfect.",
    overlay: "One curve for each run.",
    chance: "The dashed line at {baseRate:percent} is random guessing, and the top right corner is perfect.",
    x: "Recall",
    y: "Precision",
    bestF1: "Best F1",
    breakEven: "Break-even",
  },

  thresholdSection: {
    title: "Decision threshold",
    best: "For {label:quote}, F1 is highest at a threshold of {best}. Precision equals recall near {breakEven:quantity}.",
    bestReversed:
      "F1 is highest when a score for {scored:quote} under {best} is predicted as {label:quote}. The chart reverses the scores, so that a high score means {label:quote}.",
    setting: "To use the threshold with the best F1, set `threshold: {best}`.",
    settingWithClass: "To use the threshold with the best F1, set `positive: {label}` and `threshold: {best}`.",
    optimistic: "A threshold tuned on this data will do a little worse on new data.",
  },
  thresholdChart: {
    title: "Precision, recall and F1 by threshold",
    description:
      "Rows with a score at or above the threshold are predicted as {label:quote}. The circle marks the best F1.",
    inUse: "The dashed line is the threshold in use.",
    logScale: "The axis is logarithmic, because most scores are near 0.",
    x: "Threshold",
    y: "Value",
    precision: "Precision",
    recall: "Recall",
    bestF1: "Best F1",
  },
  thresholdPanel: {
    title: "Try another threshold",
    label: "Threshold",
    tick: "best F1",
    outside: "stays at a threshold of {inUse}",
    outsideWithoutThreshold: "does not use this threshold, so its counts can differ, as where two classes tie",
    rule: "A score of {threshold} or more is predicted as {positive:quote}.",
    reversedRule: "A score for {negative:quote} under {threshold} is predicted as {positive:quote}.",
    outcome: "That finds {tp:count} of {positives:count}, with {fp:false positive|false positives}.",
    isBest: "No threshold has a higher F1.",
    intervals: "The 95% interval of recall is {recall}, and that of precision is {precision}.",
    recallInterval: "The 95% interval of recall is {recall}.",
    rocCaption: "The dot is the chosen threshold. Lowering it moves the dot up and right.",
    reversedRocCaption: "The dot is the chosen threshold. Raising it moves the dot up and right.",
    prCaption: "The dot is the same threshold. Higher recall usually costs precision.",
    chosenLine: "The solid line is the chosen threshold.",
  },
  costsPanel: {
    title: "Choose a threshold by cost",
    falsePositiveCosts: "A false positive costs",
    falseNegativeCosts: "A false negative costs",
    cheapest: "The cheapest threshold on this data is {threshold}.",
    cheapestOfSome: "The cheapest of {stops} thresholds is {threshold}.",
    sameCost: "The threshold in use, {inUse}, costs the same.",
    saving: "It costs {lowest:count}, against {present:count} at {inUse}.",
  },
  costWorking: {
    name: "Total cost",
    symbol: "Cost",
    meaning: "The number of errors of each kind, times its cost.",
    falsePositivePrice: "the cost of a false positive",
    falseNegativePrice: "the cost of a false negative",
  },
  costsChart: {
    title: "Cost by threshold",
    description: "The total cost at each threshold. The dot marks the cheapest.",
    x: "Threshold",
    y: "Share of the highest cost",
    series: "Cost",
  },

  scoresSection: {
    title: "Score distributions and class imbalance",
    text: "The less the scores of positives and negatives overlap, the higher the ROC AUC. Precision also depends on how common the positives are.",
  },
  scoresChart: {
    title: "Score distributions",
    description:
      "The scores for {label:quote}, in rows that belong to that class and in rows that do not. Less overlap is better.",
    lowestBin: "The first bin includes all lower scores.",
    x: "Score",
    y: "Share of the group",
    actually: "Actually {label}",
    otherRows: "All other rows",
  },
  classRatioChart: {
    title: "Effect of class imbalance",
    description:
      "The same scores, reweighted to make {label:quote} rarer or more common. ROC AUC stays at {auc:decimal}. Average precision goes from {lowest:decimal} with {rarest:quantity}% positives to {highest:decimal} with {commonest:quantity}%.",
    x: "Share of positives",
    y: "Value",
    rocAuc: "ROC AUC",
    averagePrecision: "Average precision",
    actual: "This data",
  },
  ratioPanel: {
    title: "Make the class rarer or more common",
    outside: "uses the actual class balance",
    label: "Negatives",
    tick: "actual",
    actualShare: "In the actual data, {positive:quote} makes up {share:percent} of the rows.",
    chosenShare: "With the same scores, {positive:quote} would make up {share:percent} of the rows.",
    rocCaption: "Each axis is a share of one class, so the curve does not move.",
    prCaption: "The shaded curve is the actual data. Moving the slider adds a second curve.",
    series: "Chosen class balance",
  },

  workedCurvesSection: {
    title: "Worked example: from scores to curves",
    text: "There are so few distinct scores that every threshold fits in a table. Each row is one point of the ROC curve (FPR, TPR) and one point of the precision–recall curve (TPR, precision).",
  },
  countsTable: {
    title: "Counts for {label:quote} at each threshold",
    description:
      "Rows that score at least the threshold are predicted as {label:quote}. TPR, or recall, is TP out of {positives:count} positives. FPR is FP out of {negatives:count} negatives. The strips add up to the ROC AUC.",
    strip: "Strip",
    tp: "TP",
    fp: "FP",
    tpr: "TPR",
    fpr: "FPR",
    threshold: "Threshold",
    precision: "Precision",
  },
  aucWorking: {
    name: "ROC AUC of {label:quote}, as an area",
    meaning: "Each row of the table where FPR rises adds one strip to the area.",
    width: "the strip’s width: the rise in FPR from the row above",
    height: "the strip’s height: the mean TPR of this row and the row above",
  },
  apWorking: {
    name: "Average precision of {label:quote}",
    meaning: "Each positive contributes the precision of the row where it is first found.",
    gained: "the rise in TP from the row above",
    precision: "the precision in that row",
    positives: "positives",
  },

  calibrationSection: {
    title: "Calibration",
    text: "A model is calibrated if, of the rows that it gives 80%, about 80% turn out that way. This matters when probabilities are shown to people or multiplied by costs.",
  },
  calibrationChart: {
    title: "Calibration curve",
    ofClass: "Rows are grouped into ten bins by their predicted probability of {label:quote}.",
    ofTopClass: "Rows are grouped into ten bins by the probability of their most likely class.",
    overlay: "One line for each run.",
    reading:
      "The dashed diagonal is perfect calibration. Below it the predicted probability is too high, and above it too low. Bins with few rows are noisy.",
    x: "Predicted probability",
    y: "Observed frequency",
    series: "Bins",
  },
  equalBinsChart: {
    title: "Calibration in bins of equal count",
    ofClass: "Each dot stands for about as many rows, grouped by their predicted probability of {label:quote}.",
    ofTopClass: "Each dot stands for about as many rows, grouped by the probability of their most likely class.",
    band: "The band joins each bin’s 95% interval. Where it misses the diagonal, chance is unlikely to be the reason.",
    logScale:
      "The axes are logarithmic, because most probabilities are near 0. A bin without positives lies on the lower edge.",
  },

  mistakes: {
    loss: { wrong: "Error", wrongLabels: "Wrong labels", misordered: "Pairs out of order" },
    noLabels: "(none)",
    score: "score {score:quantity}",
    cells: {
      title: "Examples from each cell of the confusion matrix",
      description: "Choosing a cell of the confusion matrix shows these too.",
      right: "{actual:quote}, predicted correctly: {shown} of {total:row|rows}",
      wrong: "{actual:quote} predicted as {predicted:quote}: {shown} of {total:row|rows}",
    },
    labelsToCheck: {
      title: "Labels to check",
      text: "Labels to check: on {count:row|rows}, the model is at least 95% sure of another class than the recorded one. When it is this sure, it agrees with the label {agreement:percent} of the time, so some of these labels may be wrong.",
      description:
        "The rows that the model contradicts most strongly. A person should decide which of the two is right.",
    },
  },

  facts: {
    binary: "Binary classification",
    multiClass: "Multi-class classification",
    multiLabel: "Multi-label classification",
    classes: "Classes",
    labels: "Labels",
    positive: "Positive class",
  },
  // A reading says that one of `subjects` was taken from one of `read`, and `why`.
  subjects: {
    positive: "positive class",
    labels: "labels",
    probabilities: "probabilities",
    scores: "scores",
    highScore: "a high score means",
  },
  read: {
    none: "none",
    ofClass: "{label:quote}",
    column: "column {name:quote}",
    softmax: "the softmax of the scores",
    sigmoid: "the sigmoid of the scores",
    classFromThreshold: "{label:quote} where its score is {threshold} or more",
    labelsFromThreshold: "each label whose score is {threshold} or more",
    highestClass: "the class with the highest score, and on a tie the first",
    highestLabel: "the label with the highest score",
    joinedLabels: "joined by {separator:quote}, with an empty cell for none",
    labelLists: "lists of labels",
    flagLists: "lists with a 0 or 1 for each label",
    matrixRows: "the rows of {file}",
    matrixColumns: "the columns of {file}",
  },
  why: {
    isMatrix: "the file is a confusion matrix",
    matrixWasSet: "you set matrix: {matrix}",
    namedLogits: "the column's name says that it holds logits",
    listsAddUp: "its lists add up to 1",
    confidenceOfMany: "with {classes} classes, a confidence gives no curves",
    oneScoreColumn: "one score column is about one class",
    mayBeFeature: "{column:quote} may be a feature; if it is the score, name it under columns",
    defaultThreshold: "the default threshold",
    ownThreshold: "your threshold",
    ownThresholdInstead: "your threshold, in place of column {column:quote}",
    noPrediction: "there is no prediction column",
    listsAreNotFlags: "its lists hold more than 0 and 1",
    columnsAreNotFlags: "they hold more than 0 and 1",
    severalInACell: "the truth holds several in a cell",
    oneHot: "every row has one label, and its scores add up to 1",
    scoreIsNamedAfterIt: "the score column is named after it",
    lastOfEquals: "the classes are equally common, and it is the last",
    rarer: "it is the rarer class",
  },
  // Why a setting has no effect.
  unused: {
    beta: "there are no predicted classes",
    matrix: "no run is a confusion matrix in grid form",
    classes: "the labels are neither class numbers nor these names",
  },
  warnings: {
    scoresDoNotAddUp:
      "The class scores do not add up to 1 in every row, so they are not probabilities, and there is no log loss or calibration. For those, divide each row by its sum.",
    scoreNotUsed:
      "The score {column:quote} is not used: with {classes} classes, curves need a score column for each class. If it is the score of one class, name that class in `positive`.",
    probabilitiesNotUsed:
      "{columns:quote} add up to 1, like class probabilities, but are not named after the classes {classes:quote}, so they are not used. For ROC AUC and log loss, list the class names in order from 0 under `classes`, or rename the columns.",
    scoresNeedThreshold:
      "The scores are not probabilities, so there is no default threshold, and only the curves are computed. For accuracy, precision and recall, set a threshold, such as `threshold: 0` in report.yaml (or --threshold 0).",
    thresholdChosenHere:
      "The threshold {threshold} was chosen on the test rows to give `{rule}`, which flatters the result. No interval allows for that choice. For an unbiased result, choose the threshold on validation data and give it as a number.",
    thresholdNotUsed: "`threshold` has no effect, because the run has no scores.",
    missingMarkIsAClass:
      "Among text labels, {marks:quote} counts as a class. If it marks a missing value, leave the cell empty.",
    wordAmongNumberedLabels:
      "Among labels that are otherwise numbers or yes and no, {strays:quote} {count?counts as a class|count as classes}. To mark a missing value, leave the cell empty.",
    labelsDifferInCase:
      "{alike:quote} differ only in letter case, spacing or a full stop, and count as different classes. If they are one class, spell them the same way.",
    logitsLookLikeProbabilities:
      "Column {name:quote} is named like logits, but all its values lie between 0 and 1. It could hold either logits or probabilities, so there is no log loss or calibration. If they are probabilities, rename it to y_score.",
    truthMayBeThePrediction:
      "Column {column:quote} is taken as the truth, but it matches the scores' prediction on every row, so it may be the model's prediction. If it is the truth, set `columns: {truth: {name}}` in report.yaml (or --column truth={name}).",
    predictionContradictsScores:
      "The prediction {prediction:quote} contradicts the scores in {scores} on {share:percent} of the rows. If they come from different models, this report mixes them: set `columns: {prediction: none}` in report.yaml (or --column prediction=none) to predict from the scores.",
    noBetterThanBaseline:
      "Accuracy, {own:percent}, is no better than the majority-class baseline: {description} scores {baseline:percent}.",
    classNeverPredicted:
      "{labels:quote} {count?is|are} never predicted, so {count?its|their} precision is undefined and counts as 0 in the macro average.",
    classNotInTruth:
      "{labels:quote} {count?is|are} in no row of the truth, so {count?its|their} recall is undefined and counts as 0 in the macro average.",
    aucBelowChance: "The AUC of {label:quote} is {auc:decimal}, under 0.5: the scores rank worse than chance.",
    aucsBelowChance: "The AUC of {labels:quote} is under 0.5: the scores rank worse than chance.",
    checkScoreDirection: "Check that they belong to this class and that higher means more likely.",
    scoresAreLabels:
      "The scores hold only 0 and 1, like predicted classes. Their curves have a single point, so AUC equals balanced accuracy. Save the model’s probabilities instead.",
  },
});
