import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../src/evaluate/evaluate.ts";
import { en } from "../../src/locales/en/index.ts";
import { planAt } from "../../src/project/load-reports.ts";
import { RecordedSources } from "../../src/project/provenance.ts";
import { readStudy } from "../../src/project/read-study.ts";
import { roundestIn } from "../../src/stats/roundest.ts";
import { folderWith, valuesOf } from "../support/files.ts";
import { builtRun, panelIn, scored, tableOf } from "./support.ts";

const weighted = (column, weigh) =>
  tableOf(
    `y_true,score,${column}`,
    80,
    (random) => `${Number(random() < 0.4)},${random().toFixed(2)},${weigh(random())}`,
  );

const CASES = {
  probabilities: [scored(200)],
  "scores that lie on the thresholds": [scored(200, (chance) => chance.toFixed(1))],
  "scores that crowd near 0": [scored(200, (chance) => chance ** 12 / 1000)],
  "logits, with no threshold": [scored(200, (chance) => (40 * chance - 25).toFixed(3))],
  "one score for all": [scored(20, () => 3)],
  "the other class as the positive one": [scored(200, (chance) => chance.toFixed(2)), "positive: '0'\n"],
  "a β of its own": [scored(50), "beta: 3\n"],
  "counted rows": [weighted("count", (share) => Math.floor(share * 5))],
  "weighted rows": [weighted("weight", (share) => share.toFixed(3)), "columns: {weight: weight}\n"],
};

function expectSame(shown, reported, where) {
  const isSame = (id) => shown[id] === reported[id] || Math.abs((shown[id] ?? NaN) - (reported[id] ?? NaN)) < 5e-12;
  const differing = Object.keys(shown).filter((id) => !isSame(id));
  expect(
    differing.map((id) => [id, shown[id], reported[id]]),
    where,
  ).toEqual([]);
}

test.each(Object.keys(CASES))("with %s, every stop gives what a report at that threshold does", async (name) => {
  const [table, settings = ""] = CASES[name];
  const run = await builtRun(table, settings);
  const { live, view } = panelIn(run, "threshold");
  const folder = folderWith({ "run.csv": table, "report.yaml": `runs: {model: run.csv}\n${settings}` });
  for (const [place, [threshold]] of live.stops.entries()) {
    const plan = await planAt(join(folder, "report.yaml"), { set: [`threshold=${threshold}`] });
    // A report's numbers, without its words and figures.
    const study = await readStudy(plan, new RecordedSources(folder), en);
    const { runs } = evaluate(study, { ...plan.settings, intervals: false });
    const shown = valuesOf(view([place]).scorecard);
    expect(Object.keys(shown)).toEqual(expect.arrayContaining(["accuracy", "f2", "mcc", "f1_macro"]));
    expectSame(shown, valuesOf(runs[0]), `at ${threshold}`);
  }
  expect(run.sections.find(({ id }) => id === "threshold").text[0]).toContain(` ${live.best}`.replace(" -", " −"));
  const best = live.stops.findIndex(([threshold]) => threshold === live.best);
  expect(view([best]).scorecard.metrics.f1.value).toBeCloseTo(run.metrics.best_f1.value, 12);
});

test("with fractional weights and the other class's score, the stop that finds nothing has no precision", async () => {
  for (let count = 20; count < 30; count++) {
    const table = tableOf("y_true,score,weight", count, (random, row) => `${row % 2},${(row % 3) / 4},${random()}`);
    const { live, view } = panelIn(await builtRun(table, "columns: {weight: weight}\npositive: '0'"), "threshold");
    expect(live.stops[0]).toEqual([0, 0, 0]);
    expect(view([0]).scorecard.metrics.precision.value).toBeNull();
  }
});

test("weights too small to change a sum leave no score out", async () => {
  const table = "y_true,score,weight\n1,0.9,1\n0,0.8,1\n1,0.7,1e-20\n0,0.6,1e-20\n1,0.2,1\n0,0.1,1\n";
  const { live, view } = panelIn(await builtRun(table, "columns: {weight: weight}"), "threshold");
  const recallAt = (wanted) => view([live.stops.findIndex(([at]) => at === wanted)]).scorecard.metrics.recall.value;
  expect([0.5, 0.15].map(recallAt)).toEqual([0.5, 1]);
});

test.each([
  ["1", "Lowering"],
  ["0", "Raising"],
])("with %s as the positive class, the ROC chart says which way the dot moves", async (positive, verb) => {
  const { live } = panelIn(await builtRun(scored(50), `positive: '${positive}'`), "threshold");
  const [first, last] = [live.stops[0], live.stops.at(-1)];
  expect(first[1] > last[1] ? "Lowering" : "Raising").toBe(verb);
  expect(live.figures[0].description).toContain(`${verb} it moves the dot up`);
});

test("it starts with the report's own terms, in their order", async () => {
  const run = await builtRun(scored(200), "threshold: 0.375");
  const { controls, view } = panelIn(run, "threshold");
  expect(controls[0].values[controls[0].start]).toBe("0.375");
  expect(run.terms).toMatchObject(view([controls[0].start]).scorecard.terms);
});

test("a team's metrics follow if they depend on the threshold, with their other terms held", async () => {
  const metric = (id, formula) => [
    `content/metrics/classification/${id}.mdx`,
    `---\nformula: ${formula}\nbetter: lower\n---\n`,
  ];
  const team = Object.fromEntries([
    metric("loss", "(5 * fp + 200 * fn) / n"),
    metric("blend", "loss / positives + roc_auc"),
    metric("gini", "2 * roc_auc - 1"),
  ]);
  const { live, view, metrics } = panelIn(await builtRun(scored(200), "", team), "threshold");
  expect(metrics.slice(0, 3).sort()).toEqual(["accuracy", "blend", "loss"]);
  const place = live.stops.findIndex(([threshold]) => threshold === 0.2);
  expectSame(valuesOf(view([place]).scorecard), valuesOf(await builtRun(scored(200), "threshold: 0.2", team)));
});

test("with several classes it cuts one against the rest, and offers no metric of the whole run", async () => {
  const table = "actual,p_a,p_b,p_c\na,.7,.2,.1\na,.4,.5,.1\nb,.3,.6,.1\nb,.5,.3,.2\nc,.1,.1,.8\nb,.1,.8,.1\n";
  const { live, view } = panelIn(await builtRun(table), "threshold");
  const { matrix, metrics } = view([live.stops.findIndex(([threshold]) => threshold === 0.4)]);
  expect(matrix).toMatchObject({
    labels: ["a", "all others"],
    cells: [
      [2, 0],
      [1, 3],
    ],
  });
  expect(metrics).not.toHaveProperty("accuracy");
});

test("many rows give few stops, at thresholds that are nobody's score", async () => {
  const table = scored(50_000, (chance) => (chance ** 8).toPrecision(15));
  const scores = new Set(table.split("\n").map((line) => Number(line.split(",")[1])));
  const { live } = await builtRun(table);
  const thresholds = live.flatMap(({ id, stops }) =>
    id === "threshold" || id === "costs" ? stops.map(([at]) => at) : [],
  );
  expect(thresholds.length).toBeGreaterThan(250);
  expect(thresholds.length).toBeLessThan(600);
  expect(thresholds.filter((threshold) => scores.has(threshold))).toEqual([]);
});

test.each(Object.keys(CASES))("with %s, no threshold is cheaper than the one that the costs give", async (name) => {
  const [table, settings = ""] = CASES[name];
  const rows = table
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));
  // Weights are scaled to add up to the number of rows.
  const scale = settings.includes("weight") ? rows.length / rows.reduce((total, row) => total + row[2], 0) : 1;
  const { controls, view } = panelIn(await builtRun(table, settings), "costs");
  for (const places of [
    [0, 0],
    [0, 4],
    [6, 2],
    [0, 23],
    [23, 0],
  ]) {
    const prices = places.map((place) => Number(controls[0].values[place].replace(",", "")));
    const [priceOfHigh, priceOfLow] = settings.includes("positive") ? prices.toReversed() : prices;
    const costAt = (threshold) =>
      rows.reduce((total, [truth, score, weight = 1]) => {
        const price = score >= threshold ? (1 - truth) * priceOfHigh : truth * priceOfLow;
        return total + price * weight * scale;
      }, 0);
    const { scorecard, finding } = view(places);
    const named = Number(/ is (\S+)\./.exec(finding)[1].replace("−", "-"));
    expect(scorecard.metrics.cost.value).toBeCloseTo(
      Math.min(costAt(Infinity), ...rows.map(([, score]) => costAt(score))),
      8,
    );
    expect(scorecard.metrics.cost.value).toBeCloseTo(costAt(named), 8);
  }
});

test("a round threshold always falls between the two scores", () => {
  expect([roundestIn(0.4271, 0.4298), roundestIn(0.25, 0.5), roundestIn(-3, 8), roundestIn(0.1, 0.2)]).toEqual([
    0.428, 0.5, 0, 0.2,
  ]);
  const score = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(score, score, (low, high) => {
      fc.pre(low < high);
      return roundestIn(low, high) > low && roundestIn(low, high) <= high;
    }),
  );
});
