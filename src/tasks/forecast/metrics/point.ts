import type { Measures } from "../../../engine/measures.ts";
import { totalTerm } from "../../../engine/terms.ts";
import { ERROR_SIZE } from "../../shared/errors/error-size.ts";
import type { Summary } from "../units.ts";

export const forecastCount: Measures<Summary> = {
  terms: { n: totalTerm({ symbol: "n", meaning: "all forecasts", format: "count" }, () => () => 1) },
  metrics: [],
};

export const bias: Measures<Summary> = {
  terms: {
    signed_error: totalTerm(
      {
        symbol: "\\sum_i (\\hat y_i - y_i)",
        meaning: "each forecast ŷ minus its actual value y, added up",
        format: "quantity",
      },
      ({ units: { errors } }: Summary) =>
        (unit) =>
          0 - errors[unit],
    ),
  },
  metrics: [
    {
      id: "bias",
      name: "Bias",
      symbol: "\\text{Bias}",
      formula: "signed_error / n",
      meaning: "The mean of forecast minus actual. Above 0, the forecasts are too high on average.",
      better: "neither",
      range: [null, null],
      format: "quantity",
      page: "bias",
      estimate: "mean",
    },
  ],
};

export const percentageErrors: Measures<Summary> = {
  terms: {
    absolute_actual: totalTerm(
      {
        symbol: "\\sum_i \\lvert y_i \\rvert",
        meaning: "the actual values, added up without their signs",
        format: "quantity",
      },
      ({ units: { truth } }: Summary) =>
        (unit) =>
          Math.abs(truth[unit]),
    ),
    symmetric_error: totalTerm(
      {
        symbol: "\\sum_i \\frac{2 \\lvert y_i - \\hat y_i \\rvert}{\\lvert y_i \\rvert + \\lvert \\hat y_i \\rvert}",
        meaning: "each error as a share of the mean of the actual value and the forecast, added up, with 0/0 as 0",
        format: "quantity",
      },
      ({ units: { truth, errors, prediction = truth } }: Summary) =>
        (unit) =>
          errors[unit] && (2 * Math.abs(errors[unit])) / (Math.abs(truth[unit]) + Math.abs(prediction[unit])),
    ),
  },
  metrics: [
    {
      ...ERROR_SIZE,
      id: "wape",
      name: "WAPE",
      symbol: "\\text{WAPE}",
      formula: "absolute_error / absolute_actual",
      meaning: "The total absolute error as a share of the total actual value.",
      format: "percent",
      page: "wape",
      undefinedWhen: "all the actual values are 0",
    },
    {
      ...ERROR_SIZE,
      id: "smape",
      name: "sMAPE",
      symbol: "\\text{sMAPE}",
      formula: "symmetric_error / n",
      rival: { formula: "symmetric_error / (2 * n)", description: "utilsforecast leaves out the factor 2" },
      meaning:
        "The mean error as a share of the mean of actual value and forecast, from 0 to 200% as in the M4 competition.",
      range: [0, 2],
      format: "percent",
      page: "smape",
      estimate: "mean",
    },
  ],
};
