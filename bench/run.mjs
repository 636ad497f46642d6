// npm run bench -- [WORKLOAD]... [--scale 1]... [--runs 3] [--spelling pandas] [--no-peers] [--keep DIR]
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { seededRandom } from "../dist/stats/random.js";
import { hardware, measure, summarise } from "./measure.mjs";
import { disagreements, missedTargets, valuesIn } from "./verdicts.mjs";
import { detection } from "./workloads/detection.mjs";
import { harness, inspect } from "./workloads/logs.mjs";
import { masks } from "./workloads/masks.mjs";
import { ranking } from "./workloads/ranking.mjs";
import { segmentation } from "./workloads/segmentation.mjs";
import {
  binary,
  classes,
  comparison,
  experiment,
  periods,
  regression,
  SPELLINGS,
  slices,
  votes,
} from "./workloads/tables.mjs";
import { entities, text, transcript } from "./workloads/text.mjs";

const WORKLOADS = {
  binary,
  classes,
  detection,
  masks,
  ranking,
  segmentation,
  regression,
  experiment,
  slices,
  votes,
  periods,
  comparison,
  harness,
  inspect,
  text,
  transcript,
  entities,
};
const SEED = 1;
/** A peer that takes longer is run once. */
const SLOW_SECONDS = 20;
const pathTo = (path) => fileURLToPath(new URL(path, import.meta.url));

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scale: { type: "string", multiple: true, default: ["0.1", "1"] },
    runs: { type: "string", default: "3" },
    spelling: { type: "string", default: "pandas" },
    "no-peers": { type: "boolean" },
    keep: { type: "string" },
  },
});

function pick(choices, name) {
  if (Object.hasOwn(choices, name)) return choices[name];
  console.error(`There is no "${name}". Choose from ${Object.keys(choices).join(", ")}.`);
  process.exit(2);
}

function generate(folder, workload, size) {
  if (existsSync(folder)) return;
  const unfinished = `${folder}.unfinished`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  workload.write(unfinished, size, seededRandom(SEED), pick(SPELLINGS, options.spelling));
  renameSync(unfinished, folder);
}

/** The commands take turns, so that a busy moment slows them alike. */
function race(folder, { input, without }, peers, faults) {
  const commandFor = (paths) => [process.execPath, pathTo("../dist/cli/main.js"), "metrics", ...paths, "--json"];
  const evalbook = commandFor(input);
  const [plain, withIntervals, simpler] = [[], [], []];
  const theirs = peers.map(() => []);
  for (let round = 0; round < Math.max(1, Number(options.runs) || 1); round++) {
    plain.push(measure([...evalbook, "--no-intervals"], folder));
    withIntervals.push(measure(evalbook, folder));
    if (without) simpler.push(measure(commandFor(without.input), folder));
    for (const [place, { command, script, args = [] }] of peers.entries()) {
      if (round ? !(theirs[place][0]?.seconds < SLOW_SECONDS) : options["no-peers"]) continue;
      try {
        theirs[place].push(measure(command ?? ["python", pathTo(`peers/${script}`), ...args], folder));
      } catch (error) {
        faults.push(`the peer did not run. docs/contributing/benchmarks.md says how to install it.\n${error.message}`);
      }
    }
  }
  return {
    plain: summarise(plain),
    withIntervals: summarise(withIntervals),
    without: without && summarise(simpler),
    peers: theirs.map((runs) => runs[0] && summarise(runs)),
  };
}

/** By workload and scale, with intervals. */
const secondsOf = new Map();

function benchmark(name, scale, root) {
  const workload = pick(WORKLOADS, name);
  const size = Math.round(workload.size * scale);
  const folder = join(root, `${name}-${size}-${options.spelling}`);
  generate(folder, workload, size);
  const faults = [];
  const peers = [workload.peer, ...(workload.otherPeers ?? [])];
  const results = race(folder, workload, peers, faults);
  if (!options.keep) rmSync(folder, { recursive: true });
  const { plain, withIntervals } = results;
  secondsOf.set(`${name} ${scale}`, withIntervals.seconds);
  if (scale === 1 && withIntervals.seconds > secondsOf.get(`${workload.noSlowerThan} ${scale}`))
    faults.push(`it takes longer than ${workload.noSlowerThan}`);

  const cost = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
  const ratio = ({ seconds }) => `${(seconds / plain.seconds).toFixed(seconds < plain.seconds ? 2 : 1)}×`;
  const ownCells = [
    `${name}, ${size.toLocaleString("en")} ${workload.unit}`,
    cost(plain),
    `${plain.cpuSeconds.toFixed(2)} s`,
    `${cost(withIntervals)} (${ratio(withIntervals)})`,
  ];
  for (const [place, declared] of peers.entries()) {
    const peer = results.peers[place];
    const theirs = peer && (declared.valuesIn ?? JSON.parse)(peer.output);
    const differing = peer
      ? [plain, withIntervals].flatMap(({ output }) => disagreements(valuesIn(output), theirs, declared.tolerance))
      : [];
    faults.push(...differing, ...(scale === 1 ? missedTargets({ plain, withIntervals, peer }, declared) : []));
    const cells = [
      ...ownCells.map((cell) => (place ? "" : cell)),
      ...(peer ? [`${declared.name}: ${cost(peer)}`, ratio(peer)] : ["not run", ""]),
      peer ? (differing.length ? "differ" : `${Object.keys(theirs).length} agree`) : "not checked",
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
  if (results.without) {
    const { name: other, mostTimes } = workload.without;
    const [wall, cpu] = ["seconds", "cpuSeconds"].map((key) => withIntervals[key] / results.without[key]);
    console.log(
      `| ${name} against ${other} | | | ${wall.toFixed(2)}× the time, ${cpu.toFixed(2)}× the CPU time | | | |`,
    );
    if (scale === 1 && wall > mostTimes) faults.push(`it takes over ${mostTimes}× as long as ${other}`);
  }
  return [...new Set(faults)].map((fault) => `${name}, ${size}: ${fault}`);
}

console.log(`${hardware()}\n`);
console.log("| Workload | evalbook | Its CPU time | With intervals | Peer | Faster | Values |");
console.log("|---|--:|--:|--:|--:|--:|--:|");
const root = options.keep ? resolve(options.keep) : mkdtempSync(join(tmpdir(), "evalbook-bench-"));
try {
  const names = positionals.length ? positionals : Object.keys(WORKLOADS);
  const faults = names.flatMap((name) => options.scale.flatMap((scale) => benchmark(name, Number(scale), root)));
  for (const fault of faults) console.error(`\n${fault}`);
  process.exitCode = faults.length ? 1 : 0;
} finally {
  if (!options.keep) rmSync(root, { recursive: true });
}
