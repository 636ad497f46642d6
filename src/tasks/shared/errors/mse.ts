import type { Measures } from "../../../engine/measures.ts";
import type { ErrorSummary } from "./error-size.ts";
import { ERROR_SIZE, errorTotal } from "./error-size.ts";

export const squaredErrors: Measures<ErrorSummary> = {
  terms: {
    squared_error: errorTotal(
      {
        symbol: "\\sum_i (y_i - \\hat y_i)^2",
        meaning: "the sum of the squared errors, where y is a true value and ŷ its prediction",
        format: "quantity",
      },
      2,
    ),
  },
  metrics: [
    {
      ...ERROR_SIZE,
      id: "mse",
      name: "MSE",
      symbol: "\\text{MSE}",
      formula: "squared_error / n",
      meaning: "Mean squared error. Its unit is the square of the truth’s unit.",
      page: "rmse",
      estimate: "mean",
    },
    {
      ...ERROR_SIZE,
      id: "rmse",
      name: "RMSE",
      symbol: "\\text{RMSE}",
      formula: "sqrt(mse)",
      meaning: "Root mean squared error: the typical error, with extra weight on large ones.",
      page: "rmse",
    },
  ],
};
