import { join } from "node:path";
import { normal } from "../../dist/stats/random.js";
import { writeLines } from "./write-lines.mjs";

const DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** Ways to write the same table, so that nothing is tuned to one of them. */
export const SPELLINGS = {
  pandas: { end: "\n", number: String, label: (number) => number },
  numpy: { end: "\n", number: (value) => value.toExponential(18), label: (number) => number },
  rounded: { end: "\r\n", number: (value) => value.toFixed(6), label: (_, word) => word },
  quoted: { end: "\n", number: (value) => value.toPrecision(15), label: (_, word) => `"${word}"`, numbersRows: true },
};

function writeTable(folder, spelling, names, size, cellsAt) {
  const lineOf = (first, cells) => `${spelling.numbersRows ? `${first},` : ""}${cells.join(",")}${spelling.end}`;
  writeLines(join(folder, "run.csv"), lineOf("id", names), size, (row) => lineOf(row + 1, cellsAt(row)));
}

function scoredRow(random, spelling) {
  const label = random() < 0.3 ? 1 : 0;
  const score = 1 / (1 + Math.exp(1.6 - 1.5 * label - 1.2 * normal(random)));
  return [spelling.label(label, label ? "yes" : "no"), spelling.number(score)];
}

const TABLE = { unit: "rows", input: ["run.csv"] };

export const binary = {
  ...TABLE,
  size: 5_000_000,
  peer: { name: "pandas + scikit-learn", script: "classification.py", timesFaster: 6 },
  otherPeers: [{ name: "polars", script: "binary_polars.py", timesFaster: 1 }],
  write(folder, size, random, spelling) {
    writeTable(folder, spelling, ["y_true", "y_score"], size, () => scoredRow(random, spelling));
  },
};

export const classes = {
  ...TABLE,
  size: 1_000_000,
  peer: { name: "pandas + scikit-learn", script: "classification.py", timesFaster: 4 },
  write(folder, size, random, spelling) {
    const labels = DIGITS.map((word, number) => spelling.label(number, word));
    const names = labels.map((label) => `p_${String(label).replaceAll('"', "")}`);
    writeTable(folder, spelling, ["y_true", ...names], size, () => {
      const actual = Math.floor(random() * labels.length);
      const odds = labels.map((_, place) => Math.exp(normal(random) + (place === actual ? 2 : 0)));
      const total = odds.reduce((sum, own) => sum + own);
      return [labels[actual], ...odds.map((own) => spelling.number(own / total))];
    });
  },
};

export const regression = {
  ...TABLE,
  size: 5_000_000,
  peer: { name: "pandas + scikit-learn", script: "regression.py", timesFaster: 2.5 },
  otherPeers: [{ name: "polars", script: "regression_polars.py", timesFaster: 0.7 }],
  write(folder, size, random, spelling) {
    writeTable(folder, spelling, ["y_true", "y_pred"], size, () => {
      const truth = Math.exp(5 + 0.4 * normal(random));
      return [truth, truth + 20 * normal(random)].map(spelling.number);
    });
  },
};

export const experiment = {
  ...TABLE,
  size: 5_000_000,
  peer: { name: "pandas", script: "experiment.py", timesFaster: 2 },
  write(folder, size, random, spelling) {
    writeTable(folder, spelling, ["user_id", "variant", "clicked", "converted"], size, () => {
      const user = Math.floor((random() * size) / 5);
      const clicked = random() < (user % 2 ? 0.11 : 0.1) ? 1 : 0;
      return [user, user % 2 ? "treatment" : "control", clicked, clicked && random() < 0.2 ? 1 : 0];
    });
  },
};

/** The binary workload in as many slices as a report may have. */
export const slices = {
  unit: "rows",
  size: 1_000_000,
  input: ["report.yaml"],
  peer: { name: "pandas + scikit-learn", script: "slices.py" },
  write(folder, size, random, spelling) {
    writeLines(join(folder, "report.yaml"), "runs: {run: run.csv}\nslices: [shop]\n", 0);
    writeTable(folder, spelling, ["y_true", "y_score", "shop"], size, (row) => {
      const score = random();
      return [random() < score ? 1 : 0, spelling.number(score), `shop ${row % Math.ceil(size / 1000)}`];
    });
  },
};

/** The binary workload over 24 months, in no order. `without` reads the same file with no time axis. */
export const periods = {
  unit: "rows",
  size: 5_000_000,
  input: ["report.yaml"],
  without: { name: "no periods", input: ["run.csv"], mostTimes: 1.5 },
  peer: { name: "pandas + scikit-learn, no periods", script: "classification.py" },
  write(folder, size, random, spelling) {
    writeLines(join(folder, "report.yaml"), "runs: {run: run.csv}\ncolumns: {time: scored_at}\nperiod: month\n", 0);
    const days = Array.from({ length: 730 }, (_, day) => new Date(Date.UTC(2025, 0, 1 + day)).toJSON().slice(0, 10));
    writeTable(folder, spelling, ["scored_at", "y_true", "y_score"], size, () => [
      days[Math.floor(random() * days.length)],
      ...scoredRow(random, spelling),
    ]);
  },
};

/** Two runs on the same rows, so that intervals bring the paired tests with them. */
export const comparison = {
  unit: "rows",
  size: 2_000_000,
  input: ["report.yaml"],
  peer: { name: "pandas + scikit-learn, one run", script: "classification.py" },
  write(folder, size, random, spelling) {
    const runs = ["y_score", "other"].map((name) => `  ${name}: {file: run.csv, columns: {score: ${name}}}\n`);
    writeLines(join(folder, "report.yaml"), "runs:\n", runs.length, (place) => runs[place]);
    writeTable(folder, spelling, ["y_true", "y_score", "other"], size, () => {
      const score = random();
      return [random() < score ? 1 : 0, ...[score, 0.9 * score + 0.1 * random()].map(spelling.number)];
    });
  },
};

/** `noSlowerThan` is checked where that workload has run before it. */
export const votes = {
  ...TABLE,
  unit: "votes on 100 models",
  size: 1_000_000,
  noSlowerThan: "binary",
  peer: { name: "pandas + scikit-learn", script: "votes.py", tolerance: 1e-6 },
  write(folder, size, random, spelling) {
    const strengths = Array.from({ length: 100 }, () => 0.6 * normal(random));
    const text = (word) => spelling.label(word, word);
    writeTable(folder, spelling, ["model_a", "model_b", "winner"], size, () => {
      const first = Math.floor(100 * random() ** 1.5);
      const second = (first + 1 + Math.floor(99 * random())) % 100;
      const wins = random() < 1 / (1 + Math.exp(strengths[second] - strengths[first]));
      return [`model-${first}`, `model-${second}`, random() < 0.2 ? "tie" : wins ? "model_a" : "model_b"].map(text);
    });
  },
};
