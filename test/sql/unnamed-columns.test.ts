import { expect, test } from "vitest";
import { planForQuery } from "../../src/sql/plan.ts";
import { reportQuery } from "../../src/sql/report-query.ts";
import { folderWith, refusalOf, reportOf, valuesOf } from "../support/files.ts";

const withMore = (columns, more) => `columns: {${[columns, more].filter(Boolean).join(", ")}}`;

/** What a query without rows gives for a table that also has the columns `others`. */
function counts(others, more = "", columns = "truth: y, prediction: p") {
  const list = ["y", "p", "mode", ...others].join(" // ");
  return {
    "report.yaml": `runs: {m: counts.csv}\n${withMore(columns, more)}`,
    "counts.csv": `y,p,mode,evalbook_count,evalbook_columns_classification\na,a,car,6,\nb,a,bus,1,${list}\nb,b,bus,3,\n`,
  };
}

function arms(others, more = "") {
  const list = ["g", "c", ...others].join(" // ");
  return {
    "report.yaml": `runs: {m: counts.csv}\n${withMore("group: g, clicks: c", more)}`,
    "counts.csv": `g,c,evalbook_count,EVALBOOK_COLUMNS_EXPERIMENT\na,0,60,${list}\na,1,40,\nb,0,50,\nb,1,50,\n`,
  };
}

async function queryOf(files, dialect = "duckdb") {
  return reportQuery(await planForQuery(folderWith(files), {}), { table: "results", dialect, precision: 4 });
}

const firstValues = async (files) => valuesOf((await reportOf(files)).runs[0]);

/** The values of a result whose table has this column. It must be refused first, until the role is declined. */
async function valuesOnceDeclined(resultOf, name, role) {
  expect(await refusalOf(resultOf([name]))).toMatch(new RegExp(`"${name}" in the query's table.*${role}: none`, "s"));
  return firstValues(resultOf([name], `${role}: none`));
}

test.each([
  ["Data_Split", "split"],
  ["sample_weight", "weight"],
  ["n", "count"],
  ["Patient ID", "cluster"],
  ["id", "cluster"],
  ["cv_fold", "fold"],
  ["seed", "repeat"],
  ["model_name", "run"],
  ["probability", "score"],
  ["p_b", "score"],
])("counts made without %s are refused, until the %s is declined", async (name, role) => {
  expect((await valuesOnceDeclined(counts, name, role)).accuracy).toBe(0.9);
});

test.each([
  ["user_id", "unit"],
  ["patient", "unit"],
  ["views", "impressions"],
  ["count", "count"],
  ["sample_weight", "weight"],
  ["split", "split"],
])("an experiment made without %s is refused, until the %s is declined", async (name, role) => {
  expect((await valuesOnceDeclined(arms, name, role)).ctr).toBe(0.4);
});

test("a table's own prediction is asked about where only a score is named", async () => {
  const files = (more) => ({
    "report.yaml": `runs: {m: counts.csv}\n${withMore("truth: y, score: s", more)}`,
    "counts.csv": "y,s,evalbook_count,evalbook_columns_classification\n1,0.9,3,y // s // churn_pred\n0,0.7,1,\n",
  });
  expect(await refusalOf(files(""))).toMatch(/prediction: churn_pred.*prediction: none/s);
  expect((await firstValues(files("prediction: none"))).accuracy).toBe(0.75);
});

test("all questions come at once, and a repeat is not offered a query", async () => {
  const refusal = await refusalOf(counts(["user_id", "seed", "sample_weight"]));
  expect(refusal).toMatch(/weight: sample_weight.*cluster: user_id.*random sample/s);
  expect(refusal).not.toContain("repeat: seed");
});

test("columns that have no role in the task are not asked about, and no report names them", async () => {
  const report = await reportOf(counts(["secret_diagnosis", "price/n", "views", "weight"]));
  expect(valuesOf(report.runs[0]).accuracy).toBe(0.9);
  expect(JSON.stringify(report)).not.toMatch(/secret_diagnosis|evalbook_columns/);
  expect((await firstValues(arms(["id", "model", "seed", "session_id", "score"]))).ctr).toBe(0.4);
});

test("either name of the cluster answers for it", async () => {
  expect((await firstValues(counts(["user_id", "id"], "unit: none"))).accuracy).toBe(0.9);
  expect((await firstValues(arms(["user_id"], "cluster: none"))).ctr).toBe(0.4);
});

test("a column that is named for one role is not asked about for another", async () => {
  const { runs } = await reportOf({
    "report.yaml": "runs: {m: counts.csv}\ncolumns: {truth: N, prediction: model, run: seed}",
    "counts.csv":
      "n,model,seed,evalbook_count,evalbook_columns_classification\na,a,x,6,n // model // seed\nb,b,x,4,\na,a,z,6,\nb,a,z,4,\n",
  });
  expect(runs.map((run) => valuesOf(run).accuracy)).toEqual([1, 0.6]);
});

test("naming a column is not enough: the query must be run again", async () => {
  expect(await refusalOf(counts(["Split"], "split: Split"))).toMatch(/without the split "Split".*again/s);
  expect(await refusalOf(counts(["n"], "count: n"))).toMatch(/without the count "n".*again/s);
  expect(await refusalOf(counts(["patient_id"], "cluster: patient_id"))).toMatch(/no column "patient_id"/);
  const users = {
    "report.yaml": "runs: {m: counts.csv}\ncolumns: {group: g, clicks: c, unit: u, impressions: views}",
    "counts.csv": "g,evalbook_impressions,c,u,evalbook_count\na,2,1,*,60\nb,2,1,*,50\n",
  };
  expect(await refusalOf(users)).toMatch(/without the impressions "views"/);
});

test("the query can be printed again for the column that its result asked about", async () => {
  const { sql } = await queryOf(counts(["patient_id"], "cluster: patient_id"));
  expect(sql).toMatch(/evalbook_columns_classification.*t."patient_id" AS "patient_id"/s);
  const ofRun = "runs: {m: {file: counts, columns: {split: part}}}\ncolumns: {truth: y, prediction: p}";
  expect((await queryOf({ "report.yaml": ofRun })).sql).toContain('t."part" AS "part"');
});

test.each(["duckdb", "postgres", "spark"])("%s lists the columns for every task", async (dialect) => {
  for (const [task, columns] of [
    ["classification", "truth: y, prediction: p"],
    ["regression", "truth: y, prediction: p"],
    ["experiment", "group: g, clicks: c"],
  ]) {
    const yaml = `runs: {m: counts}\ntask: ${task}\ncolumns: {${columns}}`;
    expect((await queryOf({ "report.yaml": yaml }, dialect)).sql).toContain(`evalbook_columns_${task}`);
  }
});

test.each(["snowflake", "trino", "bigquery"])(
  "%s needs only the split, and says what it cannot check",
  async (dialect) => {
    await expect(queryOf(counts([]), dialect)).rejects.toThrow(/split: NAME.*split: none/s);
    const { sql, notes } = await queryOf(counts([], "split: none"), dialect);
    expect(sql).not.toContain("evalbook_columns");
    expect(notes.join(" ")).toMatch(/cannot list the others.*weights, counts, clusters/);
  },
);
