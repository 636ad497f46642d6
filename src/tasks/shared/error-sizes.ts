// MAE, MSE and RMSE. `error` is a formula for the truth less the prediction.
import type { MetricDeclaration, MetricFamily } from "../../engine/families.ts";
import type { Locale } from "../../locales/locale.ts";

/** What the metrics of error size have in common. */
export const ERROR_SIZE = { better: "lower", range: [0, null] } satisfies Partial<MetricDeclaration>;

export function absoluteErrors(error: string, { errorSizes: say }: Locale): MetricFamily<unknown, unknown> {
  return {
    terms: {
      absolute_error: {
        value: `sum(abs(${error}))`,
        symbol: "\\sum_i \\lvert y_i - \\hat y_i \\rvert",
        meaning: say.absoluteError,
      },
    },
    metrics: { mae: { ...ERROR_SIZE, ...say.mae, formula: "absolute_error / n", estimate: "mean" } },
  };
}

export function squaredErrors(error: string, { errorSizes: say }: Locale): MetricFamily<unknown, unknown> {
  return {
    terms: {
      squared_error: { value: `sum((${error}) ^ 2)`, symbol: "\\sum_i (y_i - \\hat y_i)^2", meaning: say.squaredError },
    },
    metrics: {
      mse: { ...ERROR_SIZE, ...say.mse, formula: "squared_error / n", page: "rmse", estimate: "mean" },
      rmse: { ...ERROR_SIZE, ...say.rmse, formula: "sqrt(mse)" },
    },
  };
}
