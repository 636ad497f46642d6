import { defineTask } from "../../engine/declaration.ts";
import { combine } from "../../engine/measures.ts";
import { mae } from "../shared/errors/mae.ts";
import { squaredErrors } from "../shared/errors/mse.ts";
import { lossesOf } from "./losses.ts";
import { bias, forecastCount, percentageErrors } from "./metrics/point.ts";
import { coverage, coverageId, mainInterval, pinball, wis } from "./metrics/quantiles.ts";
import { scaledErrors } from "./metrics/scaled.ts";
import { whyForecast } from "./read/recognise.ts";
import { forecastStudy } from "./read/study.ts";
import { dummyOf } from "./report/error-figures.ts";
import { forecastFindings } from "./report/findings.ts";
import { example, sections } from "./report/sections.ts";
import type { ForecastSettings } from "./settings.ts";
import type { Summary, Units } from "./units.ts";
import { centralIntervals, FORECASTS, hasWis, selectForecasts, summarise, unitsOf } from "./units.ts";

export const forecast = defineTask<"forecast", Units, Summary, ForecastSettings>({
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

  unit: FORECASTS,
  hasPublicIds: true,
  summarise,
  select: selectForecasts,
  measures: ({ prediction, history, levels, scoredLevels }) =>
    combine<Summary>(
      forecastCount,
      ...(prediction ? [mae, squaredErrors, bias, percentageErrors] : []),
      Boolean(prediction && history) && scaledErrors,
      scoredLevels.length > 0 && pinball,
      hasWis(scoredLevels) && wis,
      ...centralIntervals(levels).map(coverage),
    ),
  headline({ deciding, levels, scoredLevels }) {
    const interval = mainInterval(levels);
    const ofQuantiles = [hasWis(scoredLevels) ? "wis" : "pinball", ...(interval ? [coverageId(interval)] : [])];
    return [...new Set([deciding, "mase", "mae", ...(levels.length ? ofQuantiles : ["wape"]), "bias"])];
  },
  primary: ({ deciding }) => [deciding],
  loss: lossesOf,
  dummy: {
    answers({ units, weights }) {
      const naive = units.history?.naive;
      return (
        naive &&
        summarise(unitsOf({ ...units, prediction: naive, levels: [], quantiles: [], scoredLevels: [] }), weights)
      );
    },
    describe: ({ units }) => dummyOf(units),
  },

  findings: [forecastFindings],
  example,
  sections,
});
