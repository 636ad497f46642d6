import { expect, test } from "vitest";
import { planForQuery } from "../../src/sql/plan.ts";
import { reportQuery } from "../../src/sql/report-query.ts";
import { folderWith, refusalOf, reportOf, valuesOf } from "../support/files.ts";

const filesOf = (csv, yaml = "") => ({ "report.yaml": `runs: {m: run.csv}\n${yaml}`, "run.csv": csv });
const sampleWith = (name, yaml) => filesOf(`label,pred,id,${name}\na,a,1,x\nb,a,2,x\n`, yaml);
const accuracyOf = async (files) => valuesOf((await reportOf(files)).runs[0]).accuracy;

async function queryOf(files) {
  const plan = await planForQuery(folderWith(files), {});
  return (await reportQuery(plan, { table: "results", dialect: "trino", precision: 4 })).sql;
}

/** What a query gives where up to `most` rows have one id. */
function counts(most, columns = "") {
  const rows = ["a,a,1,6", "b,a,2,1", "b,b,2,3"].map((row) => `${row},id,${most}\n`);
  const header = "label,pred,part,evalbook_count,EVALBOOK_ID_0,EVALBOOK_SHARED_0";
  return filesOf(`${header}\n${rows.join("")}`, `columns: {${columns}}`);
}

test.each([
  ["", true],
  ["id: site", true],
  ["fold: site, cluster: none", true],
  ["id: none", false],
  ["cluster: none", false],
  ["unit: site", false],
  ["id: id, cluster: id, fold: site", false],
])("with columns {%s}, whether ids are looked up is %s", async (columns, isLookedUp) => {
  expect((await queryOf(sampleWith("site", `columns: {${columns}}`))).includes("evalbook_shared")).toBe(isLookedUp);
});

test("counts are refused where rows share an id, until that is declined", async () => {
  expect(await accuracyOf(counts(1))).toBe(0.9);
  expect(await refusalOf(counts(2))).toMatch(/the same "id".*cluster: id.*cluster: none/s);
  for (const role of ["cluster", "unit", "id"]) expect(await accuracyOf(counts(2, `${role}: none`))).toBe(0.9);
  expect(await refusalOf(counts(2, "cluster: id"))).toMatch(/without the cluster "id".*again/s);
  expect(await refusalOf(counts(2, "fold: part, cluster: none"))).toMatch(/one repeat.*id: none/s);
});

test("a query that is printed from a result still knows the id", async () => {
  expect(await queryOf(counts(1))).toBe(await queryOf(sampleWith("site")));
  expect(await queryOf(counts(2, "cluster: id"))).toContain('t."id" AS "id"');
});

test("the ids of training rows do not count where one split is left", async () => {
  const header = "label,pred,split,evalbook_count,evalbook_id_0,evalbook_shared_0,evalbook_shared_0_split";
  const withLast = (split, most) =>
    filesOf(`${header}\na,b,train,8,id,4,3\na,a,test,6,id,4,${most}\nb,a,${split},2,id,4,${most}\n`);
  expect(await accuracyOf(withLast("test", 1))).toBe(0.75);
  for (const files of [withLast("test", 2), withLast("val", 1)])
    expect(await refusalOf(files)).toContain('the same "id"');
});

test("with no rows to look at, folds ask about an id whatever the cluster is", async () => {
  const csv = "y,p,k,evalbook_count,evalbook_columns_classification\na,a,1,6,y // p // k // id\nb,a,2,2,\n";
  const yaml = "columns: {truth: y, prediction: p, fold: k, cluster: none";
  expect(await refusalOf(filesOf(csv, `${yaml}}`))).toMatch(/id: id.*id: none/s);
  expect(await accuracyOf(filesOf(csv, `${yaml}, id: none}`))).toBe(0.75);
});

test.each([
  ["model", "run"],
  ["seed", "repeat"],
  ["fold", "fold"],
])("a sample's %s is asked about though it is a slice", async (name, role) => {
  const slices = `slices: [${name}]`;
  await expect(queryOf(sampleWith(name, slices))).rejects.toThrow(`${role}: none`);
  expect(await queryOf(sampleWith(name, `${slices}\ncolumns: {${role}: none}`))).toContain(`t."${name}" AS "${name}"`);
});

test("a slice that may be a cluster, and a column that is named as the runs, are not asked about", async () => {
  expect(await queryOf(sampleWith("site_id", "slices: [site_id]"))).toContain('t."site_id" AS "site_id"');
  expect(await queryOf(sampleWith("seed", "columns: {run: seed}"))).toMatch(/t."seed".* AS part_0/);
});

test("an experiment keeps its split, and is refused if a user has rows in several", async () => {
  const rows = "group,clicks,id,split\na,1,1,test\nb,0,1,test\n";
  expect(await queryOf(filesOf(rows))).toMatch(/^SELECT\n.*t."split" AS "split"/s);
  expect(await queryOf(filesOf(rows, "columns: {split: none}"))).not.toContain("split");
  const users =
    "group,evalbook_impressions,clicks,split,user,evalbook_mixed_0,evalbook_count\na,2,1,(several),*,split,9\nb,2,1,test,*,,9\n";
  expect(await refusalOf(filesOf(users))).toMatch(/"split" may mark training rows.*split: none.*`where`/s);
  expect(valuesOf((await reportOf(filesOf(users, "columns: {split: none}"))).runs[0]).ctr).toBe(0.5);
});
