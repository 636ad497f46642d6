// Simulated judges and people. Two runs are equally good to people, so any winner is false.
import { evaluate } from "../../dist/evaluate/evaluate.js";
import { normal, seededRandom } from "../../dist/stats/random.js";
import { taskCalled } from "../../dist/tasks/registry.js";
import { tableOf } from "./scenarios.mjs";
import { Coverage } from "./tally.mjs";

const RUNS = ["old", "new"];
const stars = (value) => Math.max(1, Math.min(5, Math.round(value)));

/** It passes this share of the bad answers, and half as many again of the second run's. It fails a third as many of the good ones. */
const passes = (ease, lenience) => (quality, random, run) => {
  const human = Number(quality + ease > 0);
  const errs = random() < (human ? lenience / 3 : lenience * (1 + run / 2));
  return { human, judge: errs ? 1 - human : human };
};

const ratings = (quality, random, run) => ({
  human: stars(3 + quality + 0.4 * normal(random)),
  judge: stars(3.6 + 0.2 * run + quality + 0.4 * normal(random)),
});

/** `drawn` says how the questions that people score are drawn: the `same` in both runs, `apart`, or by whole `clusters`. */
function corrected(score, { size = 1000, scored, drawn = "same", clusterSize }) {
  return {
    metrics: ["corrected"],
    study(random, isPopulation) {
      const count = isPopulation ? 200_000 : size;
      const rows = RUNS.map(() => []);
      let ofCluster = [0, 0];
      for (let id = 0; id < count; id++) {
        if (clusterSize && id % clusterSize === 0) {
          const shared = normal(random);
          ofCluster = RUNS.map(() => 0.5 * shared + 0.3 * normal(random));
        }
        const ofQuestion = 0.6 * normal(random);
        const passage = Math.floor(id / (clusterSize ?? 1));
        for (const run of RUNS.keys()) {
          const { human, judge } = score(ofCluster[run] + ofQuestion + 0.7 * normal(random), random, run);
          const place = drawn === "clusters" ? id : (id * 337 + (drawn === "apart" ? run * 500 : 0)) % size;
          rows[run].push({ id, passage, judge, human: isPopulation || place < scored ? human : "" });
        }
      }
      const columns = { outcome: "judge", human: "human", ...(clusterSize && { cluster: "passage" }) };
      const settings = { columns, higherIsBetter: ["judge", "human"], keep: clusterSize ? [{ name: "passage" }] : [] };
      const tables = RUNS.map((id, run) => ({ id, table: tableOf(rows[run]), columns }));
      return [taskCalled("benchmark").readTables(tables, settings), { columns }];
    },
  };
}

/** Two judges that are equally good, against the same people. */
function rated(task, size, round, metrics) {
  return {
    metrics,
    study(random, isPopulation) {
      const rows = Array.from({ length: isPopulation ? 200_000 : size }, () => {
        const quality = normal(random);
        const human = round(3 + quality + 0.5 * normal(random));
        return RUNS.map(() => ({ human, judge: round(3.6 + quality + 0.5 * normal(random)) }));
      });
      const tables = RUNS.map((id, run) => ({ id, table: tableOf(rows.map((row) => row[run])) }));
      return [taskCalled(task).readTables(tables, {}), {}];
    },
  };
}

const CORRELATIONS = ["pearson", "spearman", "kendall"];
const KAPPAS = ["kappa_linear", "kappa_quadratic"];

export const JUDGES = {
  "200 quantities": rated("regression", 200, Number, CORRELATIONS),
  "50 quantities": rated("regression", 50, Number, CORRELATIONS),
  "200 ratings": rated("classification", 200, stars, [...CORRELATIONS, ...KAPPAS]),
  "50 ratings": rated("classification", 50, stars, [...CORRELATIONS, ...KAPPAS]),
  "a lenient judge, 200 scored": corrected(passes(0.3, 0.3), { scored: 200 }),
  "a lenient judge, 50 scored": corrected(passes(0.3, 0.3), { scored: 50 }),
  "a lenient judge, 20 scored": corrected(passes(0.3, 0.3), { scored: 20 }),
  "a judge that seldom errs, 100 scored": corrected(passes(0.3, 0.06), { scored: 100 }),
  "a judge that seldom errs, 30 scored": corrected(passes(0.3, 0.06), { scored: 30 }),
  "a judge that guesses, 100 scored": corrected(
    (quality, random) => ({ human: Number(quality > 0), judge: Number(random() < 0.6) }),
    { scored: 100 },
  ),
  "92% pass, 100 scored": corrected(passes(1.3, 0.15), { scored: 100 }),
  "100 scored, other questions in each run": corrected(passes(0.3, 0.3), { scored: 100, drawn: "apart" }),
  "ratings, 100 scored": corrected(ratings, { scored: 100 }),
  "ratings, 20 scored": corrected(ratings, { scored: 20 }),
  "40 clusters, 200 scored across them": corrected(passes(0.3, 0.3), { scored: 200, clusterSize: 25 }),
  "100 clusters, 20 of them scored": corrected(passes(0.3, 0.3), { scored: 200, clusterSize: 10, drawn: "clusters" }),
  "40 clusters, 8 of them scored": corrected(ratings, { scored: 200, clusterSize: 25, drawn: "clusters" }),
};

/** For each metric: how often the second run's interval holds its true value, and how often either run is called better. */
export function simulateJudge({ study, metrics }, trials) {
  const random = seededRandom(1);
  const [population, options] = study(random, true);
  const truth = evaluate(population, { ...options, intervals: false }).runs;
  const tallies = metrics.map((id) => ({ id, coverage: new Coverage(), won: 0 }));
  for (let trial = 0; trial < trials; trial++) {
    const { runs, comparisons } = evaluate(...study(random, false));
    for (const tally of tallies) {
      const value = (truth[0].metrics[tally.id].value + truth[1].metrics[tally.id].value) / 2;
      tally.coverage.add(runs[1].metrics[tally.id].interval, value);
      tally.won += Number(comparisons.find(({ metric }) => metric === tally.id).verdict !== "unclear");
    }
  }
  return tallies.map(({ id, coverage, won }) => ({ id, covers: coverage.share, falseWinners: won / trials }));
}
