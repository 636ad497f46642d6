// Simulated votes and raters. Their runs are not two models' answers to the same units, as those of scenarios.mjs are.
import { evaluate } from "../../dist/evaluate/evaluate.js";
import { normal, seededRandom } from "../../dist/stats/random.js";
import { taskCalled } from "../../dist/tasks/registry.js";
import { logistic, tableOf, times } from "./scenarios.mjs";
import { Coverage } from "./tally.mjs";

const studyOf = (task, runs, settings = {}) =>
  taskCalled(task).readTables(
    Object.entries(runs).map(([id, records]) => ({ id, table: tableOf(records) })),
    settings,
  );

/**
 * `rarity` skews how often each model is drawn, and `crowding` how many votes each prompt gets. With `prompts`, a model is better on some
 * than on others. `gap` scales how far apart the models are.
 */
function votes(about, { models, size, prompts, ties = 0.15, rarity = 1, crowding = 1 }) {
  const study = (random, gap, growth = 1) => {
    const knacks = prompts && times(prompts * growth, () => times(models, () => 0.7 * normal(random)));
    const anyModel = () => Math.floor(models * random() ** rarity);
    const records = times(size * growth, () => {
      const first = anyModel();
      let second = first;
      while (second === first) second = anyModel();
      const prompt = knacks && Math.floor(knacks.length * random() ** crowding);
      const strengthOf = (model) => (gap * model) / (models - 1) + (knacks?.[prompt][model] ?? 0);
      const wins = random() < logistic(strengthOf(first) - strengthOf(second));
      const winner = random() < ties ? "tie" : wins ? "model_a" : "model_b";
      return { model_a: `m${first}`, model_b: `m${second}`, winner, ...(knacks && { prompt }) };
    });
    return studyOf("preference", { votes: records });
  };
  const options = { baseline: "m0", candidate: `m${models - 1}` };
  return { about, study, options, metrics: ["rating", "win_rate"], growth: Math.ceil(2_000_000 / size) };
}

/** Each rater sees an item's true level through noise, and `cuts` make a rating of that. The second run's raters have less noise. */
function raters(about, { count, size, cuts, scale = "nominal", given = 1, metrics = ["krippendorff_alpha"] }) {
  const study = (random, gap, growth = 1) => {
    const levels = times(size * growth, () => normal(random));
    const ratingOf = (seen) => (cuts ? cuts.filter((cut) => cut < seen).length : seen.toFixed(1));
    const round = (noise) =>
      levels.map((level, id) => {
        const ratings = times(count, (rater) => [
          `rater${rater}`,
          rater < 2 || random() < given ? ratingOf(level + noise * normal(random)) : "",
        ]);
        return { id, ...Object.fromEntries(ratings) };
      });
    return studyOf("agreement", { old: round(0.6), new: round(0.6 / (1 + 0.4 * gap)) }, { scale });
  };
  return { about, study, metrics, growth: Math.ceil(200_000 / size) };
}

const FIVE_LEVELS = [-1.3, -0.5, 0.3, 1.2];

export const SCENARIOS = {
  twoModels: votes("2 models, 100 votes", { models: 2, size: 100 }),
  mostlyTies: votes("2 models, 200 votes, 80% ties", { models: 2, size: 200, ties: 0.8 }),
  league: votes("10 models, 300 votes", { models: 10, size: 300 }),
  rareModels: votes("20 models met unevenly, 1,000 votes", { models: 20, size: 1000, rarity: 2.5 }),
  prompts: votes("6 models, 1,000 votes on 50 prompts", { models: 6, size: 1000, prompts: 50 }),
  fewPrompts: votes("6 models, 1,000 votes on 20 uneven prompts", {
    models: 6,
    size: 1000,
    prompts: 20,
    crowding: 1.5,
  }),
  threeRaters: raters("3 raters, 100 items, 3 categories", {
    count: 3,
    size: 100,
    cuts: [-0.5, 0.6],
    metrics: ["krippendorff_alpha", "fleiss_kappa", "percent_agreement"],
  }),
  rareCategory: raters("2 raters, 200 items, a category of 10%", {
    count: 2,
    size: 200,
    cuts: [1.4],
    metrics: ["krippendorff_alpha", "cohen_kappa"],
  }),
  rarerCategory: raters("2 raters, 200 items, a category of 3%", { count: 2, size: 200, cuts: [2.2] }),
  ordinal: raters("5 raters with gaps, 50 items, ordinal", {
    count: 5,
    size: 50,
    cuts: FIVE_LEVELS,
    scale: "ordinal",
    given: 0.5,
  }),
  interval: raters("3 raters, 50 items, interval", { count: 3, size: 50, scale: "interval" }),
};

/** For each metric, how often the intervals held the true value: those of every run, and those of their differences from the baseline. */
export function coverageOf({ study, options, metrics, growth }, trials) {
  const random = seededRandom(1);
  const { runs: population } = evaluate(study(random, 1, growth), { intervals: false });
  const truthOf = (run, id) => population.find(({ sample }) => sample.id === run).metrics[id].value;
  const tallies = metrics.map((id) => ({ id, value: new Coverage(), difference: new Coverage() }));
  for (let trial = 0; trial < trials; trial++) {
    const { runs, comparisons } = evaluate(study(random, 1), options);
    for (const { id, value, difference } of tallies) {
      for (const { sample, metrics: own } of runs) value.add(own[id].interval, truthOf(sample.id, id));
      for (const own of comparisons.filter(({ metric }) => metric === id))
        difference.add(own.difference.interval, truthOf(own.run, id) - truthOf(own.baseline, id));
    }
  }
  return tallies.map(({ id, value, difference }) => ({
    id,
    given: value.givenShare,
    covers: value.share,
    differenceCovers: difference.share,
  }));
}
