import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { refusalOf, reportOf, valuesOf, warningCodes } from "../support/files.ts";

const FRAUD = `y_true,y_score,amount,sales channel,is_new,day
fraud,0.9,100,web,True,2026-01-05
fraud,0.2,40,web,False,2026-01-20
fraud,0.1,5.5,shop,True,2026-02-01
legit,0.8,10,shop,False,2026-02-11
legit,0.3,20,web,False,2026-03-02
legit,0.1,30,web,True,2026-03-09
`;
const filesWith = (formula, table = FRAUD, more = "positive: fraud", others = {}) => ({
  "report.yaml": `runs: {m: run.csv}\nmetrics: {own: {formula: ${JSON.stringify(formula)}, better: lower}}\n${more}`,
  "run.csv": table,
  ...others,
});
const ownValue = async (...given) => (await reportOf(filesWith(...given))).runs[0].metrics.own.value;

test.each([
  ["sum(amount * fn)", 45.5],
  ["sum(amount * tp) / sum(amount * (tp + fn))", 100 / 145.5],
  ['mean(if(`sales channel` == "web", 3, 1) * (score >= 0.7))', 4 / 6],
  ['sum(amount * (truth == "legit" and prediction != truth))', 10],
  ["sum(is_new * amount) + sum(is_new == false)", 138.5],
  ['sum(day >= "2026-02-01" and not tn)', 2],
  ["sum(y_score) - sum(score)", 0],
  ["2 * recall[legit] + fn['fraud']", 4 / 3 + 2],
  ["mean(fn_c) + sum(fn_c ^ 2)", 1.5 + 5],
  ["mean(abs(amount - mean(amount)))", 143 / 6],
  ["sum(`Amount`)", 205.5],
])("%s", async (formula, value) => {
  expect(await ownValue(formula)).toBeCloseTo(value, 12);
});

test("`score` is the positive class's, and backticks reach a column of that name", async () => {
  const table = "y_true,p_spam,fn\nspam,0.75,7\nham,0.25,7\nspam,0.25,7\n";
  expect(await ownValue("sum(score)", table, "positive: ham")).toBe(1.75);
  expect(await ownValue("sum(fn) + 100 * sum(`fn`)", table, "positive: spam")).toBe(2101);
});

test.each([
  ["regression", "y_true,y_pred,w\n1,2,10\n5,5.5,20\n3,1,30\n", "sum(w * abs(truth - prediction))", 80],
  ["text", "reference,output,comet\na b c,a b,0.5\nd e f,d e f,1\n", "mean(comet)", 0.75],
  ["benchmark", "id,correct,price\n1,1,2\n2,0,4\n", "sum(price * (1 - score))", 4],
  ["benchmark", "id,correct,comet\n1,1,0.2\n1,0,0.4\n2,1,0.9\n", "mean(comet)", 0.6],
  ["ranking", "query,item,score,relevance,volume\nq,a,2,1,10\nq,b,1,0,10\nr,a,1,1,40\n", "mean(volume)", 25],
  ["entities", "sentence,true_tag,pred_tag,secs\n1,B-X,B-X,3\n1,O,O,3\n2,O,O,5\n", "sum(secs)", 8],
  ["forecast", "unique_id,ds,y,m,price\na,1,4,5,2\na,2,,5,2\nb,1,3,1,10\n", "sum(price * abs(truth - prediction))", 22],
  ["experiment", "group,user_id,clicks,age\nA,1,1,30\nA,1,0,30\nA,2,0,50\nB,3,1,20\n", "mean(age)", 40],
])("a formula reads the units of %s: %#", async (task, table, formula, value) => {
  const more = { forecast: "columns: {prediction: m}", entities: "columns: {truth: true_tag, prediction: pred_tag}" };
  expect(await ownValue(formula, table, `task: ${task}\n${more[task] ?? ""}`)).toBeCloseTo(value, 12);
});

test("a cut-off that only a formula names is measured, and does not become the headline's", async () => {
  expect(await ownValue("precision@2")).toBe(0.5);
  const table = "query,item,score,relevance\nq,a,3,1\nq,b,2,0\nq,c,1,1\n";
  const report = await reportOf(filesWith("precision@3", table, "task: ranking\nk: [1]"));
  expect([report.runs[0].metrics.own.value, report.primary]).toEqual([2 / 3, "ndcg@1"]);
});

test("columns come from the truth's file and from `attributes`, lined up by id", async () => {
  const others = { "truth.csv": "id,y_true,amount\na,1,10\nb,1,20\nc,0,40\n", "more.csv": "id,fee\nc,1\nb,2\na,3\n" };
  const more = "truth: truth.csv\nattributes: more.csv";
  const report = await reportOf(
    filesWith("sum(amount * fee * secs * fn)", "id,y_pred,secs\nc,0,1\nb,0,5\na,1,9\n", more, others),
  );
  expect(report.runs[0].metrics.own.value).toBe(200);
  expect(warningCodes(report)).toEqual([]);
  expect(await refusalOf(filesWith("sum(amount)", "id,y_pred,amount\nc,0,1\nb,0,20\na,1,10\n", more, others))).toMatch(
    /run\.csv, line 2: .*"amount", which truth\.csv has too/,
  );
});

test.each([
  ["sum(amuont)", /report\.yaml, line 2: .*"amuont".*Did you mean "amount"/s],
  ["amount / n", /A column goes inside a sum/],
  ["sum(amount / n)", /"n" is one number for the whole run/],
  ["if(recall > 0.5, 1, 0)", /outside any sum/],
  ["largest(amount)", /publishes only totals/],
  ["sum(`sales channel`)", /run\.csv, line 2: .*as a number, and it holds "web"/],
  ['sum(`sales channel` == "Web")', /Did you mean "web"/],
  ['sum(truth == "scam")', /The classes are "fraud" and "legit"/],
  ["sum(truth == 1)", /The classes are/],
  ['sum(`sales channel` > "shop")', /Only numbers and dates|not a date/],
  ["recall[farud]", /Did you mean "fraud"/],
])("%s is refused", async (formula, message) => {
  expect(await refusalOf(filesWith(formula))).toMatch(message);
});

test("an empty cell stops a formula only where it is needed", async () => {
  const table = "y_true,y_pred,amount,kind\n1,0,20,a\n0,0,,a\n1,1,NA,\n";
  expect(await refusalOf(filesWith("sum(amount * fn)", table, ""))).toMatch(/run\.csv, line 3: .*"amount"/);
  expect(await refusalOf(filesWith('sum(kind == "a")', table, ""))).toMatch(/line 4: .*"kind"/);
  expect(await ownValue("sum(if(fn, amount, 0))", table, "")).toBe(20);
  expect(await ownValue('sum(if(amount == "", 7, amount)) + sum(kind != "" and kind == "a")', table, "")).toBe(36);
  expect(await ownValue("sum(1 / fn)", table, "")).toBeNull();
});

test("a text that no row has counts 0, with a warning", async () => {
  const report = await reportOf(filesWith('mean(`sales channel` == "phone")'));
  expect([report.runs[0].metrics.own.value, warningCodes(report)]).toEqual([0, ["text-not-found"]]);
});

test("rows that differ within a unit, and a column that is already the weight, are refused", async () => {
  const attempts = "id,correct,price\n1,1,2\n1,0,4\n2,1,9\n";
  expect(await refusalOf(filesWith("sum(price)", attempts, ""))).toMatch(/line 3: "price" is "4" here and "2"/);
  const weighted = "y_true,y_pred,sample_weight\n1,0,2\n0,0,4\n";
  expect(await refusalOf(filesWith("sum(sample_weight * fn)", weighted, ""))).toMatch(/weighted already/);
});

test("YAML that splits a formula at its commas is told so", async () => {
  const files = { "report.yaml": "runs: {m: run.csv}\nmetrics: {a: {formula: mean(if(fn, 1, 0))}}", "run.csv": FRAUD };
  expect(await refusalOf(files)).toMatch(/line 2: YAML has split this formula/);
});

function payments(size) {
  const random = seededRandom(3);
  const rows = Array.from({ length: size }, (_, id) => {
    const truth = Number(random() < 0.3);
    const score = (2 * random() + truth) / 3;
    return { id, shop: id % 40, region: "ab"[Number(id % 5 === 0)], y_true: truth, score, amount: 10 + 90 * random() };
  });
  return {
    old: rows.map(({ score, ...row }) => ({ ...row, y_score: (score + random()) / 2 })),
    new: rows.map(({ score, ...row }) => ({ ...row, y_score: score })),
  };
}
const inLibrary = (formulas, settings = {}, runs = payments(800)) =>
  evaluate({
    task: "classification",
    runs,
    metrics: Object.fromEntries(Object.entries(formulas).map(([id, formula]) => [id, { formula, better: "higher" }])),
    ...settings,
  });

test.each([{}, { columns: { cluster: "shop" } }])(
  "a formula that spells out a built-in metric has its interval, test and slices, under %j",
  (settings) => {
    const twins = { right: "mean(truth == prediction)", found: "sum(tp) / sum(tp + fn)", same: "recall[1]" };
    const { runs, comparisons } = inLibrary(twins, { ...settings, slices: ["region"] });
    const testOf = (id) => comparisons.find(({ metric }) => metric === id);
    expect(runs[1].metrics.right.interval).toEqual(
      runs[1].metrics.accuracy.interval.map((end) => expect.closeTo(end, 12)),
    );
    expect(testOf("right")).toMatchObject({
      test: testOf("accuracy").test,
      pValue: expect.closeTo(testOf("accuracy").pValue, 12),
    });
    for (const id of ["found", "same"]) {
      expect(runs[1].metrics[id].standardError).toBeCloseTo(runs[1].metrics.recall.standardError, 3);
      expect(testOf(id).standardError).toBeCloseTo(testOf("recall").standardError, 3);
      expect(runs[1].slices.map(({ metrics }) => metrics[id].value)).toEqual(
        runs[1].slices.map(({ metrics }) => metrics.recall.value),
      );
    }
  },
);

test("a total is not held against a slice, nor compared between samples of other sizes", () => {
  const formulas = { total: "sum(amount * tp)", each: "sum(amount * tp) / n" };
  const { runs, definitions } = inLibrary(formulas, { slices: ["region"] });
  expect(definitions.filter(({ dependsOnSize }) => dependsOnSize).map(({ id }) => id)).toEqual(["total"]);
  expect(runs[1].slices.flatMap(({ worse }) => worse)).toEqual([]);
  const samples = { small: payments(200).new, large: payments(800).new.map((row) => ({ ...row, id: -1 - row.id })) };
  const compared = inLibrary(formulas, { unpaired: true }, samples).comparisons.map(({ metric }) => metric);
  expect([compared.includes("each"), compared.includes("total")]).toEqual([true, false]);
});

test("a sum that rests on a threshold rule gets no verdict", () => {
  const { comparisons } = inLibrary(
    { caught: "mean(amount * tp)", scored: "mean(score * truth)" },
    { threshold: "best f1" },
  );
  const withheld = ["caught", "scored"].map((id) => comparisons.find(({ metric }) => metric === id).withheld);
  expect(withheld).toEqual(["chosen threshold", undefined]);
});

test("the chart's bars add up to the sum, and none shows a single row", () => {
  const runs = { m: [...payments(400).new, { id: -1, y_true: 1, y_score: 0, amount: 987_654 }] };
  const report = inLibrary({ lost: "sum(amount * fn)" }, {}, runs);
  const [{ categories, series }] = report.runs[0].sections.find(({ id }) => id === "team-lost").figures;
  expect(series[0].bars.reduce((total, { value }) => total + value, 0)).toBeCloseTo(valuesOf(report.runs[0]).lost, 6);
  expect(Math.min(...categories.map((label) => Number(/\((\d+) rows/.exec(label)[1])))).toBeGreaterThanOrEqual(5);
  expect(JSON.stringify(report)).not.toMatch(/987,?654/);
});

test("a slice of one row gives no amount, and a sum of few rows no chart of them", () => {
  const runs = { m: { y_true: [1, 1, 0, 0], y_pred: [1, 0, 0, 1], amount: [3, 123_457, 1, 2], team: [..."abaa"] } };
  const [run] = inLibrary({ pay: "mean(amount)", lost: "mean(amount * fn)" }, { slices: ["team"] }, runs).runs;
  expect(run.slices.map(({ metrics }) => metrics.pay.value)).toEqual([2, null]);
  expect(JSON.stringify(run.sections)).not.toMatch(/123,?457/);
});

test("over folds, a total is tested as its mean is", () => {
  const withFolds = (rows) => rows.map((row) => ({ ...row, fold: row.id % 5 }));
  const runs = Object.fromEntries(Object.entries(payments(800)).map(([id, rows]) => [id, withFolds(rows)]));
  const { comparisons } = inLibrary({ total: "sum(amount * tp)", each: "mean(amount * tp)" }, {}, runs);
  const [total, each] = ["total", "each"].map((id) => comparisons.find(({ metric }) => metric === id));
  expect([total.test, total.pValue]).toEqual(["corrected-t", expect.closeTo(each.pValue, 9)]);
  expect(total.difference.value).toBeCloseTo(800 * each.difference.value, 6);
});

test("the library reads a 32-bit 0.7 as 0.7", () => {
  const runs = { m: { y_true: [1, 0], y_score: Float32Array.of(0.7, 0.2) } };
  expect(valuesOf(inLibrary({ high: "sum(score >= 0.7)" }, { threshold: 0.7 }, runs).runs[0])).toMatchObject({
    high: 1,
    recall: 1,
  });
});
