// How often a report says that performance changed, or that the scores drifted: wrongly where nothing did, and rightly where it did.
import { evaluate } from "../../dist/index.js";
import { normal, seededRandom } from "../../dist/stats/random.js";

const scored = (rate) => (random, loss, shared) => {
  const label = Number(random() < rate);
  const signal = label * (2 - loss) + (shared === undefined ? normal(random) : 0.7 * (shared + normal(random)));
  return { y_true: label, y_score: 1 / (1 + Math.exp(2 - 2 * signal)) };
};
const classified = (random, loss) => {
  const pick = () => Math.floor(10 * random() ** 2);
  const label = pick();
  return { y_true: `c${label}`, y_pred: `c${random() < 0.8 - loss / 4 ? label : pick()}` };
};
const predicted = (random, loss) => {
  const guess = Math.exp(3 + 0.8 * normal(random));
  return { y_true: guess * Math.exp((0.3 + loss / 3) * normal(random)), y_pred: guess };
};
const even = (count, size) => new Array(count).fill(size);
const growing = Array.from({ length: 12 }, (_, month) => Math.round(30 * 1.35 ** month));

export const TIMELINES = {
  months: { title: "12 periods of 200 rows, 30% positive", sizes: even(12, 200), rowOf: scored(0.3) },
  rareMonths: { title: "12 periods of 500 rows, 1.5% positive", sizes: even(12, 500), rowOf: scored(0.015) },
  days: { title: "90 periods of 40 rows, 30% positive", sizes: even(90, 40), rowOf: scored(0.3) },
  growing: { title: "12 periods from 30 to 800 rows, 10 uneven classes", sizes: growing, rowOf: classified },
  visits: { title: "12 periods of 25 clusters of 8 rows", sizes: even(12, 200), rowOf: scored(0.3), cluster: 8 },
  prices: {
    title: "12 periods of 200 rows, log-normal errors",
    sizes: even(12, 200),
    rowOf: predicted,
    task: "regression",
  },
};

/** The shares of the trials with each finding. `loss` is how much worse the model is in the last third of the periods. */
export function findingsIn({ sizes, rowOf, cluster, task = "classification" }, trials, loss) {
  const random = seededRandom(1);
  const counts = { changed: 0, drifted: 0 };
  for (let trial = 0; trial < trials; trial++) {
    let shared;
    const rows = sizes.flatMap((size, step) =>
      Array.from({ length: size }, (_, row) => {
        if (cluster && row % cluster === 0) shared = normal(random);
        const own = rowOf(random, 3 * step >= 2 * sizes.length ? loss : 0, shared);
        return { ...own, step, visit: cluster ? `${step} ${Math.floor(row / cluster)}` : "" };
      }),
    );
    const columns = { time: "step", cluster: cluster ? "visit" : "none" };
    const codes = evaluate({ task, runs: { model: rows }, columns }).findings.map(({ code }) => code);
    counts.changed += Number(codes.includes("changed-over-time"));
    counts.drifted += Number(codes.includes("drift"));
  }
  return { changed: counts.changed / trials, drifted: counts.drifted / trials };
}
