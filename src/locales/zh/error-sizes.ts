// MAE, MSE and RMSE, for any task that predicts a quantity.
import { messages } from "./grammar.ts";

export const errorSizes = messages({
  squaredError: "the sum of the squared errors, where y is a true value and ŷ its prediction",
  absoluteError: "the sum of the absolute errors, where y is a true value and ŷ its prediction",
  mse: { name: "MSE", meaning: "Mean squared error. Its unit is the square of the truth’s unit." },
  rmse: { name: "RMSE", meaning: "Root mean squared error: the typical error, with extra weight on large ones." },
  mae: { name: "MAE", meaning: "Mean absolute error: how far a prediction is from the truth on average." },
});
