// Simulated regressions, and how a report from their sums is held against the one from their rows.
import { expect } from "vitest";
import { seededRandom } from "../../src/stats/random.ts";

const NEEDS_ROWS = ["spearman", "kendall", "psi"];

/** Prices with an error that grows with them, two models, and columns for slices, formulas and a time axis. */
export function sales(count, change = (row, _random) => row) {
  const random = seededRandom(count);
  const pick = (...values) => values[Math.floor(random() * values.length)];
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Array.from({ length: count }, () => {
    const price = 100 * Math.exp(0.5 * normal());
    const error = 0.1 * price * normal();
    const row = {
      price,
      old: price + error + 3 * normal(),
      new: price + 0.98 * error + 3 * normal(),
      region: pick("north", "north", "south", "O'Hara", ""),
      sold_at: new Date(Date.UTC(2026, 0, 1) + Math.floor(random() * 90 * 86_400) * 1000).toISOString(),
      amount: Math.round(1000 * Math.exp(normal())) / 100,
      share: Math.exp(normal()),
      is_vip: pick(true, false, false),
    };
    return change(row, { random, pick, normal });
  });
}

export const ONE = "task: regression\ncolumns: {truth: price, prediction: new";
export const twoModels = (file) =>
  `{old: {file: ${file}, columns: {prediction: old}}, new: {file: ${file}, columns: {prediction: new}}}`;

/** Its result on DuckDB is saved beside this file. */
export const SAVED = {
  name: "two models with weights, a team's metric and `where`",
  runs: twoModels,
  yaml: `task: regression
columns: {truth: price, weight: share}
slices: [is_vip]
where: region != "" and region != "northern" and amount > 1
metrics: {cost: {formula: mean(amount * abs(truth - prediction)), better: lower}}`,
  rows: () =>
    sales(40_000, (row, { random }) => {
      const [price, error] = [1e6 + 100 * random(), (row.is_vip ? 22 : 20) * (random() - 0.5)];
      const [old, next] = [price + error + 5 * random(), price + error - 4.9 * random()];
      return { ...row, price, old, new: next, share: 1 + random(), amount: 5 * random() };
    }),
};

/**
 * Expects the same counts, values and standard errors. Gives the furthest that a median is off, as a share of itself, and
 * that an end of an interval is, as a share of the interval's width.
 */
export function expectSameReport(fromSums, fromRows, tolerance = 1e-8) {
  const worst = { median: 0, end: 0, pValue: 0, compared: 0 };
  const near = (name, found, wanted, scale = Math.abs(wanted ?? 0), share = tolerance) => {
    if (wanted == null) expect(found, name).toBe(wanted);
    else expect(Math.abs((found ?? Number.NaN) - wanted), name).toBeLessThanOrEqual(share * scale + 1e-12);
    worst.compared++;
  };
  const same = (name, found, wanted) => {
    near(name, found.value, wanted.value, Math.max(Math.abs(wanted.value), wanted.standardError ?? 0));
    near(`${name}, standard error`, found.standardError, wanted.standardError, undefined, 100 * tolerance);
    expect(Boolean(found.interval), name).toBe(Boolean(wanted.interval));
    const [low, high] = wanted.interval ?? [];
    const off = high > low ? Math.max(...found.interval.map((end, side) => Math.abs(end - wanted.interval[side]))) : 0;
    if (off / (high - low) > worst.end) Object.assign(worst, { end: off / (high - low), at: name });
  };
  const partsOf = ({ runs }) =>
    new Map(
      runs.flatMap((run) =>
        [run, ...run.slices, ...(run.periods ?? [])].map((part) => [[run.id, part.column, part.label].join("/"), part]),
      ),
    );
  const [ofSums, ofRows] = [fromSums, fromRows].map(partsOf);
  expect([...ofSums.keys()].sort()).toEqual([...ofRows.keys()].sort());
  for (const [name, { count, metrics, worse }] of ofRows) {
    const own = ofSums.get(name);
    expect([own.count, own.worse], name).toEqual([count, worse]);
    for (const [id, wanted] of Object.entries(metrics)) {
      const found = own.metrics[id];
      if (NEEDS_ROWS.includes(id)) expect(found?.value ?? null, id).toBeNull();
      else if (id !== "median_ae") same(`${name} ${id}`, found, wanted);
      else {
        expect(found.interval).toBeUndefined();
        worst.median = Math.max(worst.median, Math.abs(found.value / wanted.value - 1) || 0);
      }
    }
  }
  const tested = ({ comparisons }) =>
    comparisons.filter(({ metric }) => ![...NEEDS_ROWS, "median_ae"].includes(metric));
  expect(fromSums.comparisons.map(({ metric, test }) => [metric, test])).toEqual(
    tested(fromRows).map(({ metric, test }) => [metric, test]),
  );
  for (const [at, wanted] of tested(fromRows).entries()) {
    const found = fromSums.comparisons[at];
    const [own, other] = [found, wanted].map(({ difference, standardError }) => ({ ...difference, standardError }));
    same(`the change in ${wanted.metric}`, own, other);
    worst.pValue = Math.max(worst.pValue, Math.abs(found.pValue - wanted.pValue));
  }
  return worst;
}
