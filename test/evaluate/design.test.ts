import { expect, test } from "vitest";
import { compute } from "../../src/formula/expression.ts";
import { parseFormula } from "../../src/formula/parse.ts";
import { evaluate } from "../../src/index.ts";
import { refusalOf, runOf, warningCodes } from "../support/files.ts";
import { expectValues } from "../support/numbers.ts";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const answer = (id, isRight) => ({ y_true: id % 2, y_pred: isRight ? id % 2 : 1 - (id % 2) });
const classify = (runs, columns, more) =>
  evaluate({ task: "classification", runs, columns, primary: "accuracy", ...more });
const accuracyOf = ({ comparisons }) => comparisons.find(({ metric }) => metric === "accuracy");
const csv = (rows) => `${Object.keys(rows[0])}\n${rows.map((row) => `${Object.values(row)}\n`).join("")}`;
const worked = ({ formula, terms }) => compute(parseFormula(formula), (id) => terms[id].value);

test("copies of a row within a cluster add no evidence, for any metric or slice", () => {
  const rows = times(40, (id) => ({ patient: id, ward: id % 3, y_true: id, y_pred: id + ((id * 7) % 5) }));
  const [once, copied] = [rows, rows.flatMap((row) => times(25, () => row))].map(
    (model) =>
      evaluate({ task: "regression", runs: { model }, columns: { cluster: "patient" }, slices: ["ward"] }).runs[0],
  );
  const plain = evaluate({ task: "regression", runs: { model: rows } }).runs[0];
  for (const id of ["mae", "rmse", "r2"]) {
    expectValues(once.metrics[id].interval, plain.metrics[id].interval);
    expectValues(copied.metrics[id].interval, plain.metrics[id].interval);
    expectValues(copied.slices[0].metrics[id].interval, once.slices[0].metrics[id].interval);
  }
});

test("the standard error is the jackknife's over clusters, and the page works out that interval", () => {
  const sizes = [1, 2, 3, 5, 8, 13];
  const model = sizes.flatMap((size, unit) => times(size, (id) => ({ unit, ...answer(id, (id + unit) % 3 > 0) })));
  const accuracy = (rows) => rows.filter(({ y_true, y_pred }) => y_true === y_pred).length / rows.length;
  const squares = sizes.map((_, left) => (accuracy(model.filter(({ unit }) => unit !== left)) - accuracy(model)) ** 2);
  const { runs, facts } = classify({ model }, { unit: "unit" });
  expectValues(runs[0].metrics.accuracy, {
    standardError: Math.sqrt((5 / 6) * squares.reduce((total, own) => total + own)),
  });
  expectValues(
    runs[0].sections.find(({ id }) => id === "certainty").workings.map(worked),
    runs[0].metrics.accuracy.interval,
  );
  expect(warningCodes(runs[0])).toContain("few-clusters");
  expect(facts).toContainEqual({ name: "Clusters", value: "6 (unit)" });
});

test("a gain on a few clusters is not significant, though it would be by rows", () => {
  const rowsOf = (isRight) => times(1000, (id) => ({ id, patient: id % 40, ...answer(id, isRight(id % 40)) }));
  const runs = { old: rowsOf((patient) => patient > 3), new: rowsOf(() => true).toReversed() };
  expect(classify(runs, { cluster: "none" }).decision.verdict).toBe("better");
  expect(classify(runs, { cluster: "patient" }).decision.verdict).toBe("unclear");
});

test("a bootstrap draws whole clusters", async () => {
  const boxes = (image_id) => ({ image_id, category_id: 1, bbox: [0, 0, 9, 9] });
  const images = times(120, (id) => ({ id, file_name: `${id}.jpg` }));
  const files = {
    "truth.json": JSON.stringify({
      images,
      categories: [{ id: 1, name: "a" }],
      annotations: times(120, (id) => ({ id, ...boxes(id) })),
    }),
    "run.json": JSON.stringify(
      times(120, (id) => ({ ...boxes(id), score: 0.9 })).filter(({ image_id }) => image_id % 12 < 6),
    ),
    "videos.csv": csv(images.map(({ id, file_name }) => ({ file_name, video: id % 12 }))),
  };
  const errorWith = async (more) =>
    (await runOf({ ...files, "report.yaml": `truth: truth.json\nruns: {m: run.json}\n${more}` })).metrics.map
      .standardError;
  expect(
    (await errorWith("attributes: videos.csv\ncolumns: {cluster: video}")) / (await errorWith("")),
  ).toBeGreaterThan(2.5);
});

const seeded = (rights, first = 0) =>
  rights.flatMap((right, seed) => times(100, (id) => ({ id, seed: first + seed, ...answer(id, id < right) })));

test("seeds that agree are one test set, and their spread widens the interval", () => {
  const [alike, apart] = [
    [80, 80, 80],
    [90, 80, 70],
  ].map((rights) => classify({ model: seeded(rights) }, { repeat: "seed" }).runs[0]);
  expect(alike.count).toBe(100);
  expectValues(alike.metrics.accuracy, { value: 0.8, standardError: Math.sqrt(0.16 / 99) });
  expect(apart.metrics.accuracy.standardError).toBeGreaterThan(0.1 / Math.sqrt(3));
});

test("a value is the mean over repeats, and not the pooled one", () => {
  const model = [1, 7].flatMap((error, seed) => times(10, (id) => ({ seed, y_true: id, y_pred: id + error })));
  const { metrics } = evaluate({ task: "regression", runs: { model }, columns: { repeat: "seed" } }).runs[0];
  expectValues(metrics.rmse, { value: 4, pooled: 5 });
});

test("runs with other seeds are paired, and with fewer are not", () => {
  const old = seeded([80, 82, 78]);
  expect(accuracyOf(classify({ old, new: seeded([85, 86, 84], 7) }, { repeat: "seed" })).paired).toBe(true);
  const fewer = classify({ old, new: seeded([85, 86]) }, { repeat: "seed" });
  expect(fewer.warnings).toMatchObject([
    { code: "unpaired-comparison", message: expect.stringContaining("numbers of repeats") },
  ]);
  const lacking = seeded([85, 86, 84]).filter(({ id }) => id < 90);
  expect(warningCodes(classify({ old, new: lacking }, { repeat: "seed" }))).toEqual(["incomplete-run"]);
});

test.each([["id"], ["position"]])("repeats are joined by %s to a truth that has each row once", (by) => {
  const rows = seeded([90, 70]);
  const key = (id) => (by === "id" ? { id } : {});
  const truth = rows.slice(0, 100).map(({ id, y_true }) => ({ ...key(id), y_true }));
  const model = rows.map(({ id, seed, y_pred }) => ({ ...key(id), seed, y_pred }));
  const joined = classify({ model }, { repeat: "seed" }, { truth });
  expect(joined.runs[0].metrics.accuracy).toEqual(
    classify({ model: rows }, { repeat: "seed" }).runs[0].metrics.accuracy,
  );
});

const folded = (rights, nameOf = (fold) => fold) =>
  rights.flatMap((right, fold) =>
    times(10, (row) => ({ id: 10 * fold + row, fold: nameOf(fold, row), ...answer(row, row < right) })),
  );

test("folds give their mean and SD, and the corrected t, whatever they are called", () => {
  const report = classify(
    { old: folded([6, 7, 8, 7]), new: folded([8, 8, 8, 10], (fold) => `F${9 - fold}`) },
    { fold: "fold" },
  );
  expectValues(report.runs[1].metrics.accuracy.folds, { count: 4, mean: 0.85, sd: 0.1 });
  // The differences are 0.2, 0.1, 0 and 0.3.
  const standardError = Math.sqrt((0.05 / 3) * (1 / 4 + 1 / 3));
  expectValues(accuracyOf(report), { test: "corrected-t", standardError });
  const [, statistic] = report.sections.find(({ id }) => id === "comparison").workings;
  expect(worked(statistic)).toBeCloseTo(0.15 / standardError, 9);
  expect(report.sections.find(({ id }) => id === "folds").figures[0].rows.slice(0, 2)).toMatchObject([
    { label: "F7: new", value: 0.8 },
    { label: "F7: old", value: 0.8 },
  ]);
});

test("runs whose folds differ are both measured on the candidate's", () => {
  const compared = (nameOf) =>
    accuracyOf(classify({ old: folded([6, 7, 8, 7], nameOf), new: folded([8, 8, 8, 10]) }, { fold: "fold" }));
  expect(compared((_, row) => row % 3)).toEqual(compared());
  expect(compared().test).toBe("corrected-t");
});

test.each([
  ["cluster", "g,y_true,y_pred\na,1,1\na,0,1\n", /only one cluster/],
  ["fold", "g,y_true,y_pred\na,1,1\na,0,1\n", /only one fold/],
  ["fold", "g,y_true,y_pred\na,1,1\n,0,1\nb,0,0\n", /line 3.*"g" is missing/],
  ["repeat", "g,y_true,y_pred\na,1,1\na,0,1\nb,0,0\nb,1,1\n", /no id to match them by/],
  ["fold", "id,g,y_true,y_pred\n1,a,1,1\n2,a,0,1\n1,b,1,0\n2,b,0,1\n", /not a cross-validation/],
])("a faulty %s column is refused (%#)", async (role, table, message) => {
  expect(await refusalOf(table, { columns: { [role]: "g" } })).toMatch(message);
});

test("a few huge errors get a warning, and ordinary ones none", () => {
  const codesWith = (largest) => {
    const model = times(200, (id) => ({ y_true: id, y_pred: id + (id ? Math.sin(id) : largest) }));
    return warningCodes(evaluate({ task: "regression", runs: { model } }).runs[0]);
  };
  expect(codesWith(20)).toContain("heavy-tails");
  expect(codesWith(1)).not.toContain("heavy-tails");
});
