import type { TaskDefinition } from "../../engine/definition.ts";
import { whyForecast } from "./read/recognise.ts";
import { forecastStudy } from "./read/study.ts";
import type { ForecastSettings } from "./settings.ts";

export const forecast: TaskDefinition<"forecast", ForecastSettings> = {
  id: "forecast",
  title: "Forecasting",
  hubTask: "time-series-forecasting",
  roles: ["truth", "prediction", "series", "time", "horizon", "cutoff", "quantile"],
  uses: ["missing", "training"],
  settings: {
    target: ({ word }) => word.describe("Forecast: the one to score, where a `target` column names several."),
    season: ({ z }) =>
      z.int().positive().describe("Forecast: the steps in one season, such as 12 for months. The default is 1."),
    level: ({ z }) =>
      z
        .number()
        .min(1)
        .lt(100)
        .describe(
          "Forecast: the level in per cent of bounds that do not state one, such as yhat_lower and yhat_upper.",
        ),
    dates: ({ z }) => z.enum(["day-first", "month-first"]).describe("Forecast: how to read a date such as 01/02/2024."),
  },
  recogniseTables: whyForecast,
  readTables: forecastStudy,
};
