import { messages } from "./grammar.ts";

/** Ordered labels and ratings, in regression and in classification. */
export const order = messages({
  terms: {
    truthSpread: "the sum of squared deviations of the true values from their mean ȳ",
    predictionSpread: "the sum of squared deviations of the predictions from their mean",
    jointSpread: "the sum of the products of the truth’s and the prediction’s deviations",
    truthRankSpread: "the sum of the squares of u, a true value’s rank less the mean rank",
    predictionRankSpread: "the sum of the squares of v, a prediction’s rank less the mean rank",
    jointRankSpread: "the sum of the products of each row’s two ranks, each less the mean rank",
    concordant: "concordant pairs of rows, which the truth and the prediction put in the same order",
    discordant: "discordant pairs of rows, which they put in opposite orders",
    truthPairs: "pairs of rows whose true values differ",
    predictionPairs: "pairs of rows whose predictions differ",
    distance: "the distances between the true and the predicted class, added up",
    chanceDistance: "what the distances would add up to if the predictions were shuffled among the rows",
    squaredDistance: "the squared distances between the true and the predicted class, added up",
    chanceSquaredDistance: "what the squared distances would add up to if the predictions were shuffled among the rows",
  },
  metrics: {
    pearson: {
      name: "Pearson’s r",
      meaning: "How closely the predictions and the truth lie on a straight line. 1 is a rising line, and 0 is none.",
    },
    spearman: {
      name: "Spearman’s ρ",
      meaning:
        "The correlation of the ranks. 1 means that the predictions put the rows in the same order as the truth.",
    },
    kendall: {
      name: "Kendall’s τ",
      meaning: "The share of pairs of rows in the right order less the share in the wrong order, allowing for ties.",
    },
    linearKappa: {
      name: "Linear kappa",
      meaning: "Agreement beyond chance, where a miss by two classes counts twice as much as a miss by one.",
    },
    quadraticKappa: {
      name: "Quadratic kappa",
      meaning: "Agreement beyond chance, where a miss by two classes counts four times as much as a miss by one.",
    },
  },
  constantSide: "all the true values or all the predictions are the same",
  oneValue: "the truth and the predictions hold only one class",

  section: {
    title: "Order and correlation",
    pairs:
      "Take two rows that tie on neither side: the predictions put them in the right order {share:percent} of the time.",
    text: "A correlation ignores offset and scale, so predictions that are all too high can still score 1.",
  },
  figure: {
    title: "Mean prediction by true value",
    description:
      "The rows in groups by true value. A line that rises steadily means a good order. Above the dashed diagonal the predictions are too high, and below it too low. Noise alone makes the line flatter than the diagonal.",
    name: "Groups",
    x: "Actual",
    y: "Mean prediction",
  },
  kappaSection: {
    title: "Weighted kappa",
    text: "Accuracy counts a near miss like any other mistake. Weighted kappa counts each by its distance, and compares the total with that of shuffled predictions. Unlike a correlation, it falls when the predictions are all too high or too low.",
  },
  kappaFigure: {
    title: "Kappa under three weightings",
    description:
      "1 is full agreement, and 0 is chance. Where the weighted values are higher, most mistakes are near misses.",
    axis: "Kappa",
    unweighted: "Unweighted",
    linear: "Linear",
    quadratic: "Quadratic",
  },

  findings: {
    lenient:
      "The model ranks well (Spearman’s ρ is {spearman:decimal}), but scores too high, as a lenient judge does: its mean is {prediction:quantity}, where the truth’s is {truth:quantity}.",
    harsh:
      "The model ranks well (Spearman’s ρ is {spearman:decimal}), but scores too low, as a harsh judge does: its mean is {prediction:quantity}, where the truth’s is {truth:quantity}.",
    otherScale:
      "The model ranks well (Spearman’s ρ is {spearman:decimal}), but on another scale: its values spread {ratio:quantity} times as widely as the truth, around {prediction:quantity} where the truth has {truth:quantity}.",
    noCorrelation:
      "The judge’s ratings do not clearly rise with people’s: Spearman’s ρ is {spearman:decimal}, and its 95% interval does not lie above 0.",
  },
  next: "Use {run:quote} to rank, and bring its values onto the truth’s scale before you rely on them. To compare runs on their order alone, set `primary: spearman`.",
});
