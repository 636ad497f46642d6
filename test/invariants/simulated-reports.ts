// A small simulated report of each task, as files. The invariants that run over the registry need one for every task.
import { memoize } from "../../src/core/memoize.ts";
import { normal, seededRandom } from "../../src/stats/random.ts";
import { pngOf } from "../support/masks.ts";

const times = (length, make) => Array.from({ length }, (_, place) => make(place));

function csvOf(records) {
  const cell = (value) => (/[",\n]/.test(String(value)) ? `"${value.replaceAll('"', '""')}"` : value);
  return [Object.keys(records[0]), ...records.map(Object.values)].map((row) => `${row.map(cell).join()}\n`).join("");
}

/** A task whose run is one table. `rowsOf` gives a unit's rows, where the run's error on it is from 0 to 1. */
function inTable(rowsOf) {
  return {
    run: (name, units) => [
      `${name}.csv`,
      {
        [`${name}.csv`]: csvOf(
          units.flatMap((unit) => rowsOf(unit, unit.error).map((row) => ({ ...row, ...unit.columns }))),
        ),
      },
    ],
  };
}

const wordsOf = ({ number }) => times(10, (place) => `w${(7 * number + 3 * place) % 41}`);
const tagsOf = ({ number }) => times(10, (place) => (place % 2 ? "O" : ["B-PER", "B-LOC"][(number + place / 2) % 2]));
const spoil = (items, error, spoilt) => items.map((item, place) => (place < 10 * error - 1 ? spoilt : item));
const maskOf = ({ number }) => times(10, (place) => (number + place) % 3);
/** Thousands of masks are a few dozen pictures. */
const pngOfRow = memoize((digits) => pngOf([[...digits].map(Number)]), 100);
const attributesOf = (key, units) => csvOf(units.map((unit) => ({ [key]: unit.id, ...unit.columns })));

/** `run` gives a run's path and files. `truth` gives the settings and files that all runs share. */
export const SIMULATED = {
  classification: inTable(({ id, number }, error) => [
    { id, y_true: number % 2, y_pred: (number + Number(error > 0.5)) % 2 },
  ]),
  regression: inTable(({ id, number }, error) => [
    { id, y_true: number + 0.5, y_pred: number + 0.5 + (number % 2 ? 10 : -10) * error },
  ]),
  forecast: inTable(({ id, number, noise }, error) =>
    times(8, (step) => ({
      unique_id: id,
      ds: step + 1,
      y: 100 + number + step,
      yhat: 100 + number + step + 10 * error * noise[step],
    })),
  ),
  benchmark: inTable(({ id }, error) => [{ question_id: id, correct: Number(error <= 0.5) }]),
  text: inTable((unit, error) => [
    { id: unit.id, reference: wordsOf(unit).join(" "), hypothesis: spoil(wordsOf(unit), error, "x").join(" ") },
  ]),
  entities: inTable((unit, error) => [
    { id: unit.id, labels: tagsOf(unit).join(" "), predictions: spoil(tagsOf(unit), error, "O").join(" ") },
  ]),
  experiment: inTable(({ id }, error) => [{ user_id: id, clicks: Number(error <= 0.5) }]),
  agreement: inTable(({ id, number }, error) => [
    { id, rater1: number % 3, rater2: (number + Number(error > 0.5)) % 3 },
  ]),
  preference: {
    /** One table holds all the runs. The smaller error wins, and a unit that a run lacks has no winner. */
    together(units, runs) {
      const [[baseline, before], [candidate, after]] = Object.entries(
        Object.keys(runs).length > 1 ? runs : { other: answers(units, 0.5), ...runs },
      );
      const votes = units.map(({ id, columns }) => {
        const [first, second] = [before, after].map((own) => own.find((unit) => unit.id === id)?.error);
        const winner = Math.abs(first - second) < 0.05 ? "tie" : first < second ? baseline : candidate;
        return { id, model_a: baseline, model_b: candidate, winner: second === undefined ? "" : winner, ...columns };
      });
      return [`runs: {votes: votes.csv}\nbaseline: ${baseline}`, { "votes.csv": csvOf(votes) }];
    },
  },
  ranking: {
    ...inTable(({ id }, error) =>
      times(10, (place) => ({ query: id, item: `d${place}`, score: place ? 10 - place : 9.5 - 9 * error })),
    ),
    truth: (units) => [
      "truth: truth.csv",
      { "truth.csv": csvOf(units.map(({ id, columns }) => ({ query: id, item: "d0", relevance: 1, ...columns }))) },
    ],
  },
  segmentation: {
    run: (name, units) => [
      name,
      Object.fromEntries(
        units.map((unit) => [`${name}/${unit.id}.png`, pngOfRow(spoil(maskOf(unit), unit.error, 0).join(""))]),
      ),
    ],
    truth: (units) => [
      `truth: truth\n${units[0].columns ? "attributes: attributes.csv" : ""}`,
      {
        "attributes.csv": attributesOf("image", units),
        ...Object.fromEntries(units.map((unit) => [`truth/${unit.id}.png`, pngOfRow(maskOf(unit).join(""))])),
      },
    ],
  },
  detection: {
    run: (name, units) => [
      `${name}.json`,
      {
        [`${name}.json`]: JSON.stringify(
          units.map(({ number, error }) => ({
            image_id: number + 1,
            category_id: 1,
            bbox: [100 + 20 * error, 100, 50, 50],
            score: 1 - error / 2,
          })),
        ),
      },
    ],
    truth: (units) => [
      `truth: truth.json\n${units[0].columns ? "attributes: attributes.csv" : ""}`,
      {
        "attributes.csv": attributesOf("image", units),
        "truth.json": JSON.stringify({
          images: units.map(({ id, number }) => ({ id: number + 1, file_name: `${id}.jpg`, width: 400, height: 400 })),
          categories: [{ id: 1, name: "car" }],
          annotations: units.map(({ number }) => ({
            id: number + 1,
            image_id: number + 1,
            category_id: 1,
            bbox: [100, 100, 50, 50],
          })),
        }),
      },
    ],
  },
};

/** Units whose `hardness` is from 0 to 1. `columnsOf` gives each some more columns, which no task needs. */
export function simulatedUnits(count, columnsOf) {
  const random = seededRandom(1);
  return times(count, (number) => {
    const unit = { number, id: `u${number}`, hardness: random(), noise: times(8, () => normal(random)) };
    return { ...unit, columns: columnsOf?.(unit) };
  });
}

/** A run's answers to these units. It errs in proportion to their hardness, by at most `carelessness`. */
export function answers(units, carelessness) {
  return units.map((unit) => ({ ...unit, error: unit.hardness * carelessness }));
}

/** The files of a report on `units`. `runs` gives each run's name its `answers`. */
export function simulatedReport(task, units, runs, yaml = "") {
  const { run, truth, together } = SIMULATED[task];
  if (together) {
    const [settings, files] = together(units, runs);
    return { "report.yaml": `task: ${task}\n${settings}\n${yaml}`, ...files };
  }
  const [settings, shared] = truth?.(units) ?? ["", {}];
  const written = Object.entries(runs).map(([name, own]) => [name, ...run(name, own)]);
  const listed = written.map(([name, path]) => `${name}: ${path}`).join(", ");
  return Object.assign(
    { "report.yaml": `task: ${task}\nruns: {${listed}}\n${settings}\n${yaml}` },
    shared,
    ...written.map(([, , files]) => files),
  );
}
