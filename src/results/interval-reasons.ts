import { messages } from "../locales/en/grammar.ts";

/** Why a value has no interval. Each follows "because". */
export const NO_INTERVAL = messages({
  outsideRange: "the value is outside the metric’s range",
  oneUnit: "a single case or cluster says nothing of how the next would differ",
  noSpread: "the data shows no variation to measure its uncertainty by",
  rareClasses:
    "{rare:count} of the {classes:count} classes have fewer than {fewest} independent cases in the truth, and an average over such rare classes is biased by an unknown amount",
  shortSeries:
    "one series with {times:time point|time points} cannot show how long its errors persist, which takes {fewest}",
  fewTimes:
    "forecasts for {times:time point|time points} cannot show whether the series err together, which takes {fewest}. If they are independent, name the series’ column in `columns: { cluster: … }`",
});
