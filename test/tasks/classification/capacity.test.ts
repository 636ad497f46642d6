import { describe, expect, test } from "vitest";
import { evaluate } from "../../../src/library/evaluate.ts";
import { loadProject } from "../../../src/project/project.ts";
import { normal, seededRandom } from "../../../src/stats/random.ts";
import { folderWith, refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

// Four positives in ten. The third to sixth rows tie, and hold one of them, which comes first.
const TABLE = "y_true,y_score\n1,0.9\n1,0.8\n1,0.6\n0,0.6\n0,0.6\n0,0.6\n1,0.4\n0,0.3\n0,0.2\n0,0.1\n";
const THREE = "y_true,p_a,p_b,p_c\na,0.5,0.3,0.2\nb,0.5,0.3,0.2\nc,0.5,0.3,0.2\nc,0.6,0.2,0.2\n";
const withYaml = (yaml, table = TABLE) => ({ "run.csv": table, "report.yaml": `runs: {model: run.csv}\n${yaml}` });
const figureOf = (run, id) => run.sections.flatMap(({ figures }) => figures).find((own) => own.id === id);

function simulated(rows, skills, seed = 1) {
  const random = seededRandom(seed);
  const y_true = Array.from({ length: rows }, () => Number(random() < 0.2));
  const runOf = (skill) => ({ y_true, y_score: y_true.map((y) => 1 / (1 + Math.exp(1 - skill * y - normal(random)))) });
  return Object.fromEntries(skills.map((skill, index) => [`run${index}`, runOf(skill)]));
}

describe("the top rows", () => {
  test("round a share up, and count a tie at the cut in proportion", async () => {
    expectValues(valuesOf(await runOf(withYaml("k: [25%, 2, 10]"))), {
      "precision@25%": 2.25 / 3,
      "recall@25%": 2.25 / 4,
      "lift@25%": 2.25 / 3 / 0.4,
      "precision@2": 1,
      "lift@10": 1,
      ks: 0.5,
      gini: (2 * 19.5) / 24 - 1,
    });
  });

  test("take 7 rows for 7% of 100", () => {
    const [run] = evaluate({ task: "classification", runs: simulated(100, [1]), k: ["7%"] }).runs;
    expect(run.terms["rows@7%"]).toBe(7);
  });

  test("are the lowest scores where the column scores the other class", async () => {
    expectValues(valuesOf(await runOf(withYaml("positive: 0\nk: 4"))), { "precision@4": 0.75, "recall@4": 0.5 });
  });

  test("have no value where there are too few", async () => {
    const { metrics } = await runOf(withYaml("k: 11"));
    for (const name of ["precision", "recall", "lift"])
      expect(metrics[`${name}@11`]).toEqual({ value: null, reason: "there are fewer than 11 rows" });
  });

  test("are measured where only a gate, `primary` or a team's formula names them", async () => {
    const folder = folderWith({
      "reports/one/run.csv": TABLE,
      "reports/one/report.yaml": "runs: {model: run.csv}\nprimary: recall@2\ngates: [lift@20% > 2, precision@4>=70%]",
      "content/metrics/classification/gain.mdx": "---\nformula: 10 * tp@30% - rows@30%\n---\n",
    });
    const [{ report }] = (await loadProject(folder)).reports;
    expect(report.primary).toBe("recall@2");
    expect(report.gates.map(({ passed }) => passed)).toEqual([true, false]);
    expect(report.runs[0].metrics.gain.value).toBe(19.5);
  });

  test("give a perfect top the interval of its own few rows", () => {
    const { metrics } = evaluate({ task: "classification", runs: simulated(2000, [6]), k: [20] }).runs[0];
    expectValues(metrics["precision@20"].interval, [0.839, 1], 0.02);
  });

  test("give lift and Gini the intervals and tests of recall and AUC", () => {
    const { runs, comparisons } = evaluate({ task: "classification", runs: simulated(150, [1, 2]), k: ["10%"] });
    const intervalOf = (id) => runs[1].metrics[id].interval;
    const pOf = (id) => comparisons.find(({ metric }) => metric === id).pValue;
    expectValues(
      intervalOf("lift@10%"),
      intervalOf("recall@10%").map((end) => 10 * end),
    );
    expectValues(
      intervalOf("gini"),
      intervalOf("roc_auc").map((end) => 2 * end - 1),
    );
    expectValues([pOf("lift@10%"), pOf("gini")], [pOf("recall@10%"), pOf("roc_auc")]);
  });

  test("by number are not held against a small slice, nor compared fold by fold", () => {
    const runs = simulated(3000, [1.5, 1.5]);
    const more = {
      part: runs.run0.y_true.map((_, row) => `p${row % 10}`),
      fold: runs.run0.y_true.map((_, row) => row % 7),
    };
    const report = evaluate({
      task: "classification",
      runs: { old: { ...runs.run0, ...more }, new: { ...runs.run1, ...more } },
      k: [200, "10%"],
      primary: "precision@200",
      slices: ["part"],
    });
    const { slices, metrics } = report.runs[1];
    expect(slices[0].metrics["precision@200"].value).toBeLessThan(metrics["precision@200"].value / 2);
    expect(slices.flatMap(({ worse, baseRateOnly = [] }) => [...worse, ...baseRateOnly])).toEqual([]);
    const testOf = (id) => report.comparisons.find(({ metric }) => metric === id).test;
    expect(["precision@200", "precision@10%"].map(testOf)).toEqual(["paired-influence", "corrected-t"]);
  });

  test("fill the decile table and the charts", async () => {
    const run = await runOf(withYaml("k: 50%"));
    const { rows } = figureOf(run, "deciles");
    expect(rows.map((row) => row[3])).toEqual([1, 1, 0.25, 0.25, 0.25, 0.25, 1, 0, 0, 0]);
    expectValues(rows[6].slice(1), [0.4, 1, 1, 1, 1, 1 / 0.7, 0.5]);
    expect(figureOf(run, "gains").series[0].points[3]).toEqual([0.3, 0.5625]);
    expect(figureOf(run, "lift").series[0].points[0]).toEqual([0.1, 2.5]);
  });

  test("are drawn without `k` only where positives are rare", async () => {
    expect(figureOf(await runOf(TABLE), "gains")).toBeUndefined();
    expect(figureOf(await runOf(TABLE + "0,0.05\n".repeat(10)), "gains")).toBeDefined();
  });
});

test("a team's own gini and ks take the place of the built-in ones", async () => {
  const folder = folderWith({
    "reports/one/run.csv": TABLE,
    "reports/one/report.yaml": "runs: {model: run.csv}",
    "content/metrics/classification/gini.mdx": "---\nformula: 200 * roc_auc - 100\n---\n",
    "content/metrics/classification/ks.mdx": "---\nformula: recall - fpr\n---\n",
  });
  const [{ report }] = (await loadProject(folder)).reports;
  expectValues(valuesOf(report.runs[0]), { gini: 62.5, ks: 0.25 });
});

describe("a threshold by capacity", () => {
  test.each([
    ["top 20%", 0.8, 2, "compare runs on precision@20%"],
    ["top 7", 0.4, 7, "compare runs on precision@7"],
    ["top 3", 0.6, 6, "takes 6 rows and not 3"],
  ])("%s is %d", async (rule, threshold, taken, told) => {
    const run = await runOf(TABLE, { threshold: rule });
    expect([run.threshold, run.terms.tp + run.terms.fp]).toEqual([threshold, taken]);
    expect(run.warnings.map(({ message }) => message).join()).toContain(told);
    expect(run.metrics).toHaveProperty([`precision@${rule.slice(4)}`]);
  });

  test("takes the lowest scores for the other class", async () => {
    expect((await runOf(withYaml("positive: 0\nthreshold: top 30%"))).terms).toMatchObject({ tp: 3, fp: 0 });
  });
});

describe("the top classes", () => {
  test("count a tie for the last place in proportion", async () => {
    expectValues(valuesOf(await runOf(withYaml("k: [1, 2]", THREE))), { "accuracy@1": 0.25, "accuracy@2": 2.5 / 4 });
  });

  test("are measured for a gate, beside the top rows of a named class", async () => {
    const report = await reportOf(withYaml("positive: c\nk: 25%\ngates: [accuracy@2 > 0.6]", THREE));
    expect(report.gates[0].passed).toBe(true);
    expect(report.runs[0].metrics["precision@25%"].value).toBe(0.5);
  });
});

test.each([
  ["k: 3", THREE, "there are only 3 classes"],
  ["k: 10%", THREE, "need `positive`"],
  ["k: 10%", "y_true,y_pred\n1,1\n0,1\n0,0\n", "no scores"],
])("%s says why it has no effect", async (yaml, table, why) => {
  const report = await reportOf(withYaml(yaml, table));
  expect(warningCodes(report)).toContain("setting-not-used");
  expect(report.warnings.map(({ message }) => message).join()).toContain(why);
  expect(Object.keys(report.runs[0].metrics).filter((id) => id.includes("@"))).toEqual([]);
});

test.each([
  ["k: [0.1]", TABLE, "a share such as 10%"],
  ["k: [0%]", TABLE, "a share such as 10%"],
  ["k: [101%]", TABLE, "a share such as 10%"],
  ["threshold: top 11", TABLE, "there are only 10 rows"],
  ["threshold: top 0.1", TABLE, "`top 1%`"],
  ["k: 10%", "query,item,score,relevance\nq,a,2,1\nq,b,1,0\n", "only classification takes a share"],
])("%s is refused", async (yaml, table, advice) => {
  expect(await refusalOf(withYaml(yaml, table))).toContain(advice);
});
