import { expect, test } from "vitest";
import { runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

const SCORED = [
  [1, 0.9],
  [0, 0.7],
  [1, 0.5],
  [0, 0.2],
  [0, 0.1],
];
const EXPECTED = {
  tp: 2,
  fp: 1,
  fn: 0,
  tn: 2,
  roc_auc: 5 / 6,
  average_precision: 5 / 6,
  break_even: 0.5,
  best_f1: 0.8,
  brier: 0.16,
};
const csv = (header, write) =>
  [header, ...SCORED.map(([truth, score]) => write(truth, score, Number((1 - score).toFixed(1))))].join("\n");
const word = (truth) => (truth ? "yes" : "no");

test.each([
  ["one score", csv("y_true,y_score", (truth, score) => [truth, score])],
  ["fractional predictions", csv("target,prediction", (truth, score) => [truth, score])],
  ["percentages", csv("y_true,y_score", (truth, score) => [truth, `${score * 100}%`])],
  ["a column a class", csv("label,p1,p0", (truth, score, rest) => [truth, score, rest])],
  ["tidymodels' names", csv("truth,.pred_no,.pred_yes", (truth, score, rest) => [word(truth), rest, score])],
  ["NumPy vectors", csv("label,probabilities", (truth, score, rest) => [truth, `[${rest} ${score}]`])],
  ["Python lists", csv("label,probabilities", (truth, score, rest) => [truth, `"[${rest}, ${score}]"`])],
])("reads %s", async (_, text) => {
  expectValues(valuesOf(await runOf(text)), EXPECTED);
});

test("a confidence belongs to the predicted class", async () => {
  const text = csv("y_true,y_pred,sure", (truth, score, rest) => [truth, score >= 0.5 ? 1 : 0, Math.max(score, rest)]);
  expectValues(valuesOf(await runOf(text, { columns: { confidence: "sure" } })), EXPECTED);
});

test("a score stays that of 1 when 0 is the positive class", async () => {
  const run = await runOf(
    csv("y_true,y_score", (truth, score) => [truth, score]),
    { positive: "0" },
  );
  expectValues(valuesOf(run), {
    tp: 2,
    fn: 1,
    fp: 0,
    roc_auc: 5 / 6,
    average_precision: (1 + 1 + 3 / 4) / 3,
    brier: 0.16,
  });
});

test("tiny scores keep their order for the other class too", async () => {
  expect(valuesOf(await runOf("y_true,y_score\n1,1e-20\n0,1e-30\n", { positive: "0" })).roc_auc).toBe(1);
});

test("logits give curves alone until there is a threshold", async () => {
  const text = "y_true,y_score\n1,3\n0,0.4\n1,0.2\n0,-2\n";
  expect(Object.keys((await runOf(text)).metrics)).toEqual([
    "roc_auc",
    "average_precision",
    "best_f1",
    "break_even",
    "ks",
    "gini",
  ]);
  const cut = await runOf(text, { threshold: 0 });
  expect(valuesOf(cut)).toMatchObject({ tp: 2, fp: 1 });
  expect(cut.metrics).not.toHaveProperty("log_loss");
});

test("with one class in the truth, AUC is undefined", async () => {
  const { metrics } = await runOf("y_true,y_score\n0,0.9\n0,0.2\n");
  expect(metrics.roc_auc).toEqual({ value: null, reason: expect.stringContaining("one class") });
  expect(metrics.specificity.value).toBe(0.5);
});

test("tied scores are one step, and the break-even point lies inside it", async () => {
  const run = await runOf("y_true,y_score\n1,0.9\n1,0.5\n0,0.5\n0,0.5\n0,0.5\n");
  expectValues(valuesOf(run), { roc_auc: 0.75, average_precision: (1 + 2 / 5) / 2, break_even: 1.25 / 2 });
});

test("an AUC under 0.5 is reported as it is", async () => {
  const run = await runOf("y_true,y_score\n1,0.1\n0,0.9\n");
  expect(run.metrics.roc_auc.value).toBe(0);
  expect(warningCodes(run)).toContain("auc-below-chance");
});

test("a class that has a score and no row can still be the prediction", async () => {
  const run = await runOf("label,p_cat,p_dog,p_fox\ncat,0.3,0.1,0.6\ndog,0.1,0.8,0.1\n");
  expect(valuesOf(run)).toMatchObject({ accuracy: 0.5, roc_auc_ovr_macro: null });
});

test("scores bind to -1 and 1, and to labels that differ only in punctuation", async () => {
  expect(valuesOf(await runOf("label,p_1,p_-1\n1,0.8,0.2\n-1,0.3,0.7\n")).accuracy).toBe(1);
  const text = "label,p_11,p_1.1,p_x\n1.1,0.1,0.8,0.1\n11,0.8,0.1,0.1\nx,0.1,0.1,0.8\n";
  expect(valuesOf(await runOf(text, { task: "classification" })).accuracy).toBe(1);
});

test("features that look like roles are left alone", async () => {
  const run = await runOf("No,credit_score,weight,y_true,y_pred\n1,700,80,yes,yes\n2,500,10,no,yes\n");
  expect(run.metrics.accuracy.value).toBe(0.5);
  expect(run.metrics).not.toHaveProperty("roc_auc");
  expect(run.readings.map(({ why }) => why).join()).toContain('"credit_score" may be a feature');
});

test("the points of a curve do not grow with the rows", async () => {
  const pointsAt = async (size) => {
    const lines = Array.from({ length: size }, (_, row) => `${(row * 7919) % size < row ? 1 : 0},${row / size}`);
    const { sections } = await runOf(`y_true,y_score\n${lines.join("\n")}`);
    return sections.find(({ id }) => id === "roc").figures[0].series[0].points;
  };
  for (const points of [await pointsAt(1000), await pointsAt(50_000)]) {
    expect(points.length).toBeGreaterThan(100);
    expect(points.length).toBeLessThan(190);
    expect([points[0], points.at(-1)]).toEqual([
      [0, 0],
      [1, 1],
    ]);
  }
});
