import type { Measures } from "../../../engine/measures.ts";
import type { ErrorSummary } from "./error-size.ts";
import { ERROR_SIZE, errorTotal } from "./error-size.ts";

export const mae: Measures<ErrorSummary> = {
  terms: {
    absolute_error: errorTotal(
      {
        symbol: "\\sum_i \\lvert y_i - \\hat y_i \\rvert",
        meaning: "the sum of the absolute errors, where y is a true value and ŷ its prediction",
        format: "quantity",
      },
      1,
    ),
  },
  metrics: [
    {
      ...ERROR_SIZE,
      id: "mae",
      name: "MAE",
      symbol: "\\text{MAE}",
      formula: "absolute_error / n",
      meaning: "Mean absolute error: how far a prediction is from the truth on average.",
      page: "mae",
      estimate: "mean",
    },
  ],
};
