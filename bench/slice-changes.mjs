// node bench/slice-changes.mjs [--trials 200]: how often a comparison within slices reports a loss, where there is none and where there is one.
import { parseArgs } from "node:util";
import { evaluate } from "../dist/index.js";
import { normal, seededRandom } from "../dist/stats/random.js";
import { hardware, report } from "./measure.mjs";

const { values } = parseArgs({ options: { trials: { type: "string", default: "200" } } });
const trials = Number(values.trials);
const TARGETS = { falseAlarms: 0.05, found: 0.8, gatePasses: 0.05 };

/** Each gives a row's truth, and a function that draws one run's answer with the chance `wrong` of a mistake. */
const KINDS = {
  labels(random, classes = 2) {
    const truth = Math.floor(classes * random());
    return (wrong) => ({ y_true: truth, y_pred: random() < wrong ? (truth + 1) % classes : truth });
  },
  classes: (random) => KINDS.labels(random, 5),
  scores(random) {
    const [truth, shared] = [Number(random() < 0.2), normal(random)];
    return () => ({ y_true: truth, y_score: 1 / (1 + Math.exp(1.5 - 2.5 * truth - shared - 0.7 * normal(random))) });
  },
  skewed(random) {
    const truth = 100 * random();
    return () => ({ y_true: truth, y_pred: truth + Math.exp(normal(random)) - 1 });
  },
};

function share(kind, { slices, size, lossInFirst = 0, gates }, happens) {
  const random = seededRandom(1);
  let count = 0;
  for (let trial = 0; trial < trials; trial++) {
    const runs = { old: [], new: [] };
    for (let row = 0; row < slices * size; row++) {
      const [answer, region] = [KINDS[kind](random), `r${row % slices}`];
      runs.old.push({ region, ...answer(0.05) });
      runs.new.push({ region, ...answer(0.05 + (row % slices ? 0 : lossInFirst)) });
    }
    const task = kind === "skewed" ? "regression" : "classification";
    count += happens(evaluate({ task, runs, slices: ["region"], gates }));
  }
  return count;
}

const hasLoss = ({ findings }) => findings.some(({ code }) => code === "worse-in-slice");

for (const [name, kind, slices, size] of [
  ["two classes", "labels", 4, 250],
  ["five classes", "classes", 10, 60],
  ["scores", "scores", 10, 60],
  ["skewed errors", "skewed", 20, 30],
]) {
  const alarms = share(kind, { slices, size }, hasLoss);
  const title = `Equal runs, ${name}, ${slices} slices of ${size}: any loss`;
  report(title, `${alarms} of ${trials}`, alarms <= TARGETS.falseAlarms * trials);
}
const found = share("labels", { slices: 4, size: 400, lossInFirst: 0.08 }, hasLoss);
report("One of 4 slices of 400 loses 8 points: found", `${found} of ${trials}`, found >= TARGETS.found * trials);
const gates = ["accuracy not worse by 0.05 in every region"];
const passes = share("labels", { slices: 2, size: 500, lossInFirst: 0.05, gates }, (own) => own.gates[0].passed);
report(
  "One of 2 slices of 500 loses just the margin: the gate passes",
  `${passes} of ${trials}`,
  passes <= TARGETS.gatePasses * trials,
);
console.log(hardware());
