// Simulated clusters, folds, repeats and amounts. In each, the runs are equally good, so any winner is a false one.

import { keptColumns } from "../../dist/engine/kept-columns.js";
import { evaluate as evaluateStudy } from "../../dist/evaluate/evaluate.js";
import { runTablesOf } from "../../dist/library/tables.js";
import { normal, seededRandom } from "../../dist/stats/random.js";
import { taskCalled } from "../../dist/tasks/registry.js";

const RUNS = ["old", "new"];
const logistic = (x) => 1 / (1 + Math.exp(-x));
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const byRun = (rowsOf, runs = RUNS) => Object.fromEntries(runs.map((id, run) => [id, rowsOf(run)]));
const scoreOf = (y, skill, luck, random) => logistic(1.5 * (skill * (y - 0.5) + 0.8 * luck + 0.6 * normal(random)));

/** Thirty clusters whose sizes are log-normal: the largest has about 25 times the rows of the smallest. */
function clustered(task, rowsOfCluster) {
  return (random, scale) => {
    const clusters = times(30 * scale, (cluster) => {
      const rowOf = rowsOfCluster(random);
      return times(Math.ceil(15 * Math.exp(0.8 * normal(random))), () => rowOf().map((row) => ({ cluster, ...row })));
    });
    return { task, columns: { cluster: "cluster" }, runs: byRun((run) => clusters.flat().map((rows) => rows[run])) };
  };
}

const patients = clustered("classification", (random) => {
  const [risk, ease] = [logistic(normal(random) - 0.5), 0.6 * normal(random)];
  const skills = RUNS.map(() => 1.3 + ease + 0.4 * normal(random));
  return () => {
    const [y_true, luck] = [Number(random() < risk), normal(random)];
    return skills.map((skill) => ({ y_true, y_score: scoreOf(y_true, skill, luck, random) }));
  };
});

const sites = clustered("regression", (random) => {
  const shared = 0.5 * normal(random);
  const biases = RUNS.map(() => shared + 0.4 * normal(random));
  return () => {
    const y_true = 20 + 3 * normal(random);
    return biases.map((bias) => ({ y_true, y_pred: y_true + bias + normal(random) }));
  };
});

function seeds(random, scale) {
  const cases = times(scale > 1 ? 400 : 200, () => [Number(random() < 0.4), normal(random)]);
  const rowsOf = () =>
    times(scale > 1 ? scale : 5, (seed) => {
      const skill = 1.3 + 0.3 * normal(random);
      // The true value is over new cases as well as new seeds.
      const own = scale > 1 ? cases.map(() => [Number(random() < 0.4), normal(random)]) : cases;
      return own.map(([y_true, luck], id) => ({ id, seed, y_true, y_score: scoreOf(y_true, skill, luck, random) }));
    }).flat();
  return { task: "classification", columns: { repeat: "seed" }, runs: byRun(rowsOf) };
}

/** Each run trains a nearest-mean classifier on ten features of its own, which are equally informative. */
function crossValidation(random) {
  const rows = times(200, (id) => {
    const y = Number(random() < 0.5);
    return { fold: id % 10, y, features: RUNS.map(() => times(10, () => 0.4 * (y - 0.5) + normal(random))) };
  });
  const rowsOf = (run) =>
    times(10, (fold) => {
      const training = rows.filter((row) => row.fold !== fold);
      const weights = times(10, (at) =>
        training.reduce((total, { y, features }) => total + (y - 0.5) * features[run][at], 0),
      );
      const predict = (features) => Number(features.reduce((total, x, at) => total + x * weights[at], 0) > 0);
      return rows
        .filter((row) => row.fold === fold)
        .map(({ y, features }) => ({ fold, y_true: y, y_pred: predict(features[run]) }));
    }).flat();
  return { task: "classification", columns: { fold: "fold" }, runs: byRun(rowsOf) };
}

function spend(random, scale) {
  const amount = () => (random() < 0.1 ? Math.exp(3 + 0.8 * normal(random)) : 0);
  const rowsOf = () => ({ spend: times(2000 * scale, amount) });
  return { task: "experiment", columns: { value: "spend" }, runs: byRun(rowsOf, ["control", "new"]) };
}

function fiveModels(random) {
  const cases = times(200, () => [Number(random() < 0.4), normal(random)]);
  const rowsOf = () => cases.map(([y_true, luck]) => ({ y_true, y_score: scoreOf(y_true, 1.3, luck, random) }));
  return { task: "classification", runs: byRun(rowsOf, ["a", "b", "c", "d", "e"]) };
}

/** `draw` gives what the library evaluates, with `scale` times the data. Without `population`, only the tests are counted. */
export const DESIGNS = {
  patients: {
    about: "30 uneven clusters, two classes",
    draw: patients,
    population: 300,
    metrics: ["accuracy", "recall", "f1", "roc_auc"],
  },
  topPatients: {
    about: "the same, by the top rows",
    draw: (random, scale) => ({ ...patients(random, scale), k: ["20%"] }),
    population: 300,
    metrics: ["precision@20%", "recall@20%", "lift@20%", "ks"],
  },
  sites: { about: "30 uneven clusters, regression", draw: sites, population: 300, metrics: ["mae", "rmse"] },
  seeds: { about: "5 seeds on 200 rows", draw: seeds, population: 600, metrics: ["accuracy", "roc_auc"] },
  spend: { about: "spend of 2,000 users an arm", draw: spend, population: 200, metrics: ["mean_value"] },
  folds: { about: "10 folds of 200 rows", draw: crossValidation, metrics: ["accuracy", "f1"] },
  leaderboard: { about: "five models on 200 rows", draw: fiveModels, metrics: ["roc_auc"] },
};

/** The numbers alone, since words and figures would take most of the time. */
function evaluate({ task, runs, ...stated }) {
  const settings = { ...stated, keep: keptColumns(stated) };
  return evaluateStudy(
    taskCalled(task).readTables(runTablesOf(undefined, Object.entries(runs), settings), settings),
    settings,
  );
}

/** For each metric, the shares of the trials in which the interval held the true value, and in which a winner was named. */
export function simulateDesign({ draw, population, metrics }, trials) {
  const random = seededRandom(1);
  const truth = population && evaluate({ ...draw(random, population), intervals: false }).runs;
  const tallies = metrics.map((id) => ({ id, covered: 0, won: 0 }));
  for (let trial = 0; trial < trials; trial++) {
    const { runs, comparisons, leaderboard } = evaluate(draw(random, 1));
    for (const tally of tallies) {
      const value = truth && (truth[0].metrics[tally.id].value + truth[1].metrics[tally.id].value) / 2;
      const [low, high] = runs[1].metrics[tally.id].interval;
      tally.covered += Number(low <= value && value <= high);
      tally.won += Number(
        leaderboard
          ? leaderboard.standings.some(({ tiedWithBest }) => !tiedWithBest)
          : comparisons.find(({ metric }) => metric === tally.id).verdict !== "unclear",
      );
    }
  }
  return tallies.map(({ id, covered, won }) => ({
    id,
    covers: truth ? covered / trials : undefined,
    falseWinners: won / trials,
  }));
}
