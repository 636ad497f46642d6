// node bench/own-metrics.mjs [--rows 1000000] [--runs 5]: what ten formulas over a table's columns add to `metrics`.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { seededRandom } from "../dist/stats/random.js";
import { hardware, measure, report, summarise } from "./measure.mjs";
import { writeLines } from "./workloads/write-lines.mjs";

const MOST_SLOWDOWN = 1.5;
const FORMULAS = [
  "sum(amount * fn) / n",
  "sum(amount * tp) / sum(amount * (tp + fn))",
  'mean(if(channel == "web", 3, 1) * (score >= 0.7))',
  "mean(fn and amount > 100)",
  "sum(amount * fp)",
  "mean(seconds)",
  "mean(seconds <= 0.2)",
  "(sum(amount * tp) - 4 * (tp + fp)) / n",
  "mean(abs(truth - score) * min(amount, 500))",
  'sum(tp and channel != "shop") / sum(truth == 1 and channel != "shop")',
];

const { values } = parseArgs({
  options: { rows: { type: "string", default: "1000000" }, runs: { type: "string", default: "5" } },
});
const [rows, runs] = [values.rows, values.runs].map(Number);
const random = seededRandom(1);
const folder = mkdtempSync(join(tmpdir(), "evalbook-bench-"));
try {
  writeLines(join(folder, "run.csv"), "y_true,y_score,amount,channel,seconds\n", rows, () => {
    const score = random() ** 3;
    const channel = ["web", "shop", "phone"][Math.floor(random() * 3)];
    return `${Number(random() < score)},${score},${Math.exp(7 * random()).toFixed(2)},${channel},${random().toFixed(3)}\n`;
  });
  const metrics = Object.fromEntries(FORMULAS.map((formula, index) => [`own_${index}`, { formula, better: "lower" }]));
  const plans = { "plain.yaml": {}, "own.yaml": { metrics } };
  for (const [name, more] of Object.entries(plans))
    writeFileSync(join(folder, name), JSON.stringify({ runs: { model: "run.csv" }, ...more }));
  const command = [
    process.execPath,
    fileURLToPath(new URL("../dist/cli/main.js", import.meta.url)),
    "metrics",
    "--json",
  ];
  const rounds = Array.from({ length: runs }, () =>
    Object.keys(plans).map((name) => measure([...command, name], folder)),
  );
  const [plain, own] = [0, 1].map((side) => summarise(rounds.map((round) => round[side])));
  const slowdown = own.seconds / plain.seconds;
  console.log(`${hardware()}\n`);
  report(
    `Ten formulas on ${rows.toLocaleString("en")} rows`,
    `${own.seconds.toFixed(2)} s, against ${plain.seconds.toFixed(2)} s without (${slowdown.toFixed(2)}×). CPU time: ${own.cpuSeconds.toFixed(2)} s and ${plain.cpuSeconds.toFixed(2)} s`,
    slowdown <= MOST_SLOWDOWN,
  );
} finally {
  rmSync(folder, { recursive: true });
}
