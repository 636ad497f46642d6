import { defineTask } from "../../engine/declaration.ts";
import { weighed } from "../../engine/totals.ts";
import { coverageId, familiesIn, lossesOf } from "./metrics.ts";
import { whyForecast } from "./read/recognise.ts";
import { forecastStudy } from "./read/study.ts";
import { dummyOf, FIGURES } from "./report/figures.ts";
import { againstNaive, dominantSeries, miscoverage, steadyBias } from "./report/findings.ts";
import { exampleOf, SECTIONS } from "./report/sections.ts";
import type { ForecastSettings, Summary, Units } from "./units.ts";
import { hasWis, mainInterval, naiveForecasts, selectForecasts } from "./units.ts";

export const forecast = defineTask<"forecast", Units, Summary, ForecastSettings>((locale) => ({
  id: "forecast",
  title: locale.forecast.title,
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
  },
  recogniseTables: whyForecast,
  readTables: forecastStudy,

  unit: locale.forecast.forecasts,
  hasPublicIds: true,
  select: selectForecasts,
  families: familiesIn(locale),
  headline({ deciding, levels, scoredLevels }) {
    const interval = mainInterval(levels);
    const ofQuantiles = [hasWis(scoredLevels) ? "wis" : "pinball", ...(interval ? [coverageId(interval)] : [])];
    return [...new Set([deciding, "mase", "mae", ...(levels.length ? ofQuantiles : ["wape"]), "bias"])];
  },
  primary: ({ deciding }) => [deciding],
  loss: (units) => lossesOf(units, locale.forecast),
  dummy: {
    answers({ units, weights }) {
      const naive = naiveForecasts(units);
      return naive && weighed(naive, weights);
    },
    describe: ({ units }) => dummyOf(units, locale.forecast),
  },

  figures: FIGURES,
  sections: SECTIONS,
  findings: [againstNaive, miscoverage, steadyBias, dominantSeries],
  example: ({ units }, unit) => exampleOf(units, unit, locale.forecast),
}));
