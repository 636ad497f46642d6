import { combine } from "../../engine/measures.ts";
import type { Task } from "../../engine/task.ts";
import { mae } from "../shared/errors/mae.ts";
import { squaredErrors } from "../shared/errors/mse.ts";
import { lossesOf } from "./losses.ts";
import { bias, forecastCount, percentageErrors } from "./metrics/point.ts";
import { coverage, coverageId, mainInterval, pinball, wis } from "./metrics/quantiles.ts";
import { scaledErrors } from "./metrics/scaled.ts";
import type { Summary, Units } from "./units.ts";
import { centralIntervals, FORECASTS, hasWis, selectForecasts, summarise, unitsOf } from "./units.ts";

export const forecastTask: Task<Units, Summary> = {
  id: "forecast",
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
  losses: lossesOf,
  dummyBaseline({ units, weights }) {
    const naive = units.history?.naive;
    return (
      naive && summarise(unitsOf({ ...units, prediction: naive, levels: [], quantiles: [], scoredLevels: [] }), weights)
    );
  },
};
