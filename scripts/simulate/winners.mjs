// How often one of two runs is called better: wrongly where they are equally good, and rightly where they are not.
import { evaluate } from "../../dist/evaluate/evaluate.js";
import { seededRandom } from "../../dist/stats/random.js";
import { SCENARIOS as FORECASTS, forecastsFor } from "./forecast-scenarios.mjs";
import { SCENARIOS, studyFor } from "./scenarios.mjs";
import { SCENARIOS as JUDGES } from "./votes-and-raters.mjs";

const ofUnits = (name) => ({ ...SCENARIOS[name], study: (random, gap) => studyFor(SCENARIOS[name], random, gap) });
/** Forecasts share most of each error, so it takes a larger gap to tell them apart. */
const ofForecasts = (name) => ({
  ...FORECASTS[name],
  study: (random, gap) => forecastsFor(FORECASTS[name], random, 3 * gap),
});

/** For each task, even data and then skewed data. */
export const CONTESTS = {
  classification: ["binary", "steep", "zipf", "rare"].map(ofUnits),
  regression: ["regression", "uneven"].map(ofUnits),
  forecast: ["panel", "shocks", "wide", "brief", "lasting", "uneven", "holdout", "few", "short"].map(ofForecasts),
  ranking: ["ranking", "easyQueries"].map(ofUnits),
  benchmark: ["questions", "easyQuestions"].map(ofUnits),
  experiment: ["impressions", "heavyUsers"].map(ofUnits),
  detection: ["detection", "rareBoxes"].map(ofUnits),
  segmentation: ["segmentation", "rareMasks"].map(ofUnits),
  text: ["text", "longTexts"].map(ofUnits),
  entities: ["entities", "rareTypes"].map(ofUnits),
  preference: [JUDGES.twoModels, JUDGES.fewPrompts, JUDGES.mostlyTies, JUDGES.rareModels],
  agreement: [JUDGES.threeRaters, JUDGES.rareCategory],
};

/** The shares of the trials with each verdict on a metric, by default the primary one. At a `gap` of 0 any winner is false. */
export function verdictsIn({ study, options }, trials, gap, metric) {
  const random = seededRandom(1);
  const counts = { better: 0, worse: 0, untested: 0 };
  let id = metric;
  for (let trial = 0; trial < trials; trial++) {
    // The primary metric is judged alone. The test of any other is corrected for all the rest.
    const intervalsOf = id && !metric ? [id] : undefined;
    const { comparisons, primary, candidate } = evaluate(study(random, gap), { ...options, intervalsOf });
    id ??= primary.metric.id;
    const { verdict, pValue = null } =
      comparisons.find((own) => own.metric === id && own.run === candidate.sample.id) ?? {};
    if (pValue === null) counts.untested++;
    else if (verdict !== "unclear") counts[verdict]++;
  }
  return { id, better: counts.better / trials, worse: counts.worse / trials, untested: counts.untested / trials };
}
