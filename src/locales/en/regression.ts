import { messages } from "./grammar.ts";

export const regression = messages({
  /** The words inside formulas. */
  symbols: { maxError: "Max error" },
  title: "Regression",
  trueValues: "True values",
  absoluteError: "Absolute error",
  dummy: { name: "Predicting the mean", description: "always predicting {mean:quantity}" },

  terms: {
    middleError: "the middle absolute error, in order of size",
    largestError: "the largest absolute error",
    relativeError: "the sum of the errors, each as a share of its true value",
    errorSpread: "the sum of squared deviations of the errors e = y − ŷ from their mean ē",
  },
  metrics: {
    medianError: { name: "Median error", meaning: "Half of the predictions are at least this close to the truth." },
    largestError: {
      name: "Largest error",
      meaning: "The largest error in this data. New data may have a larger one.",
    },
    mape: { name: "MAPE", meaning: "Mean absolute percentage error: the average error as a share of the true value." },
    r2: {
      name: "R²",
      meaning:
        "The share of the truth’s variance that the model explains. 1 is perfect, and predicting the mean scores 0.",
    },
    explainedVariance: {
      name: "Explained variance",
      meaning: "What R² would be if every prediction were shifted to make the mean error 0.",
    },
  },
  zeroTruth: "a true value is 0",
  tinyTruth: "a true value is too near 0 to divide by",
  constantTruth: "all the true values are the same",
  squaredCorrelation: "Some tools give the name R² to the squared correlation of truth and prediction",
  meanError: {
    name: "Mean error",
    meaning: "The bias. A positive value means that the predictions are too low on average.",
    error: "the sum of the errors, with their signs",
    rows: "all rows",
  },

  axes: {
    actual: "Actual",
    predicted: "Predicted",
    error: "Error (actual − predicted)",
    errorSize: "Error",
    percentageError: "Mean percentage error",
  },
  figures: {
    predicted: {
      title: "Predicted against actual",
      description: "Perfect predictions lie on the dashed diagonal. Those above it are too high.",
    },
    residuals: {
      title: "Residual plot",
      description:
        "A good model gives an even band around the dashed line. A slope or curve is a pattern that the model missed. A funnel means that some predictions are less reliable than others.",
      trend: "Mean error",
    },
    errors: {
      title: "Error distribution",
      description:
        "Predictions left of the dashed line are too high, and those right of it too low. Narrower is better.",
    },
    tolerance: {
      title: "Share of rows within an error",
      description:
        "Choose an acceptable error on the horizontal axis, and read the share of rows within it. The curve stops at 99%.",
      overlay: "One line for each run. Further left is better.",
      yTitle: "Rows within it",
    },
    relative: {
      title: "Percentage error by true value",
      description:
        "The mean percentage error in up to ten groups of rows, ordered by true value. The dashed line is MAPE, the mean over all rows.",
      name: "Groups",
    },
    baseline: {
      title: "Against predicting the mean",
      description:
        "The model’s errors beside those of {dummy}. Shorter is better. R² is 1 minus the squared ratio of the two RMSEs.",
    },
  },

  sections: {
    size: {
      title: "Prediction error: MAE and RMSE",
      text: "The mean absolute error (MAE) is {mae}: that is how far off a prediction is on average. The root mean squared error (RMSE) is {rmse}. RMSE gives large errors more weight, so a big gap between the two points to a few large errors.",
    },
    baseline: {
      title: "R² and the baseline",
      text: "R² compares the model with the simplest baseline: {dummy}, the mean of the truth.",
      better: "The model’s squared error is {share:percent} lower than the baseline’s, and that share is R².",
      equal: "The model has the same squared error, so R² is 0.",
      worse: "The model’s squared error is {share:percent} higher than the baseline’s, so R² is negative.",
      constantTruth: "All the true values are the same, so their mean is always right, and R² is undefined.",
    },
    bias: {
      title: "Bias and explained variance",
      none: "On average the predictions are neither too high nor too low.",
      tooLow: "On average the predictions are {bias:quantity} too low, where MAE is {mae:quantity}.",
      tooHigh: "On average the predictions are {bias:quantity} too high, where MAE is {mae:quantity}.",
      text: "A constant bias is easy to correct. Explained variance is what R² would be after that correction.",
    },
    patterns: {
      title: "Residuals",
      even: "Errors do not clearly grow or shrink with the predicted value.",
      text: "A residual is the actual value minus the prediction. Residuals can average to 0 and still follow a pattern, or be large in a few rows.",
    },
    extremes: {
      title: "Median and largest error",
      text: "Half of the predictions are within {median} of the truth, and 90% are within {mostRows:quantity}. The largest error is {largest}.",
    },
    relative: {
      title: "Percentage error (MAPE)",
      text: "On average, an error is {mape:percent} of its true value.",
      undefined:
        "The mean absolute percentage error (MAPE) divides by the truth, and is undefined here because {reason}. Use MAE instead.",
      spansZero:
        "But the truth has both positive and negative values. Near 0 any error is a huge percentage, so MAPE means little here.",
      smallValuesDominate:
        "The same error is a larger share of a small value, so the smallest true values count the most.",
    },
  },

  nearTheMean:
    "The model is not clearly better than predicting the mean: R² is {r2:decimal}, and its 95% interval includes 0.",
  warnings: {
    constantTruth: "All the true values are the same, so R² is undefined. Check that this is the right column.",
    noBetter: "R² is {r2:decimal}: by squared error, the model is no better than {dummy}, the mean of the truth.",
  },
});
