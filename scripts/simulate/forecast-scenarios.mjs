// Simulated forecasts whose errors follow each other, and how often their 95% intervals hold the true value.

import { evaluate } from "../../dist/evaluate/evaluate.js";
import { normal, seededRandom } from "../../dist/stats/random.js";
import { taskCalled } from "../../dist/tasks/registry.js";
import { Coverage } from "./tally.mjs";

/**
 * `rho` is the errors' autocorrelation. `spread` is the standard deviation of the logarithm of a series' size, and `offset`
 * that of a series' own bias. With `horizon`, a forecast is made at every step, and its errors add up as it looks ahead.
 * `shock` is the share of the errors' variance that all series have in common at one time. With `growth` there is a
 * single cutoff, and errors grow as that power of the horizon.
 */
export const SCENARIOS = {
  strong: { about: "1 series of 400, ρ = 0.9", series: 1, length: 400, rho: 0.9 },
  overlapping: {
    about: "1 series, 400 overlapping windows of 3, ρ = 0.5",
    series: 1,
    length: 400,
    rho: 0.5,
    horizon: 3,
    repeats: 300,
  },
  short: { about: "1 series of 50, ρ = 0.9", series: 1, length: 50, rho: 0.9 },
  panel: { about: "30 series of 12, ρ = 0.9", series: 30, length: 12, rho: 0.9, spread: 0.3, offset: 0.5 },
  uneven: {
    about: "30 series of 12, ρ = 0.9, very uneven",
    series: 30,
    length: 12,
    rho: 0.9,
    spread: 1,
    offset: 0.5,
  },
  holdout: {
    about: "100 series, 12 steps from one cutoff, ρ = 0.7",
    series: 100,
    length: 12,
    rho: 0.7,
    spread: 0.3,
    growth: 0.5,
    repeats: 500,
  },
  few: { about: "5 series of 12, ρ = 0.9", series: 5, length: 12, rho: 0.9, spread: 0.3 },
  shocks: { about: "20 series of 24, shared shocks", series: 20, length: 24, rho: 0, spread: 0.3, shock: 0.5 },
  wide: {
    about: "100 series of 24, shared shocks",
    series: 100,
    length: 24,
    rho: 0,
    spread: 0.3,
    shock: 0.5,
    repeats: 500,
  },
  brief: { about: "100 series of 6, shared shocks", series: 100, length: 6, rho: 0, spread: 0.3, shock: 0.5 },
  lasting: {
    about: "30 series of 12, shared shocks, ρ = 0.7",
    series: 30,
    length: 12,
    rho: 0.7,
    spread: 0.3,
    shock: 0.5,
  },
};
export const METRICS = ["mae", "rmse", "bias", "mase", "wis", "coverage_80"];

function autoregression(random, length, rho) {
  let value = normal(random);
  return Array.from({ length }, () => {
    value = rho * value + Math.sqrt(1 - rho ** 2) * normal(random);
    return value;
  });
}

/** Two models share most of each error, and the second has less of its own, by `gap` times the usual amount. */
export function forecastsFor(
  { series, length, rho, spread = 0, offset = 0, horizon = 1, shock = 0, growth },
  random,
  gap,
) {
  const draw = () => autoregression(random, length + horizon, rho);
  const shocks = [0, 1, 2].map(draw);
  const table = () => ({ series: [], t: [], cutoff: [], y: [], forecast: [], lo_80: [], hi_80: [] });
  const runs = { old: table(), new: table() };
  const training = { series: [], t: [], y: [] };
  for (let index = 0; index < series; index++) {
    const [size, lean] = [Math.exp(spread * normal(random)), offset * normal(random)];
    const [shared, ...own] = shocks.map((common) =>
      draw().map((error, t) => Math.sqrt(1 - shock) * error + Math.sqrt(shock) * common[t]),
    );
    training.series.push(index, index);
    training.t.push(-2, -1);
    training.y.push(0, size);
    for (const [place, run] of Object.values(runs).entries()) {
      for (let start = 0; start < length; start++) {
        let error = lean;
        for (let t = start; t < start + horizon; t++) {
          error += shared[t] + (0.7 - 0.2 * gap * place) * own[place][t];
          const scale = size * (t + 1) ** (growth ?? 0);
          const [y, reach] = [10 * size, 1.3 * scale * (t - start + 1) ** 0.75];
          const forecast = y + scale * error;
          const row = {
            series: index,
            t,
            cutoff: growth === undefined ? start - 1 : -1,
            y,
            forecast,
            lo_80: forecast - reach,
            hi_80: forecast + reach,
          };
          for (const name in run) run[name].push(row[name]);
        }
      }
    }
  }
  const tables = Object.entries(runs).map(([id, run]) => ({ id, table: tableOf(run), training: tableOf(training) }));
  return taskCalled("forecast").readTables(tables, {});
}

function tableOf(lists) {
  const columns = Object.entries(lists).map(([name, list]) => ({
    kind: "numbers",
    name,
    numbers: Float64Array.from(list),
    locationOf: () => ({}),
  }));
  return { file: "simulated", rowCount: columns[0].numbers.length, columns };
}

/** For each metric, the shares of the intervals that hold the true value, and the true difference between the runs. */
export function coverageOf(scenario, repeats, population = 300_000) {
  const random = seededRandom(1);
  const larger =
    scenario.series > 1
      ? { series: Math.round(population / scenario.length), shock: 0 }
      : { length: population / (scenario.horizon ?? 1) };
  const whole = evaluate(forecastsFor({ ...scenario, ...larger }, random, 1), { intervals: false });
  const [before, after] = whole.runs.map(({ metrics }) => metrics);
  const tallies = METRICS.map((id) => ({ id, value: new Coverage(), difference: new Coverage() }));
  for (let repeat = 0; repeat < repeats; repeat++) {
    const { runs, comparisons } = evaluate(forecastsFor(scenario, random, 1), { intervalsOf: METRICS });
    for (const { id, value, difference } of tallies) {
      value.add(runs[1].metrics[id].interval, id === "bias" ? 0 : after[id].value);
      const comparison = comparisons.find(({ metric }) => metric === id);
      difference.add(comparison?.difference.interval, after[id].value - before[id].value);
    }
  }
  return tallies.map(({ id, value, difference }) => ({
    id,
    given: value.givenShare,
    covers: value.share,
    differenceCovers: difference.share,
  }));
}
