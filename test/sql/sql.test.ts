import { join } from "node:path";
import { expect, test } from "vitest";
import { inputErrorsIn } from "../../src/core/errors.ts";
import { planForQuery } from "../../src/sql/plan.ts";
import { reportQuery } from "../../src/sql/report-query.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, refusalOf, reportOf, valuesOf } from "../support/files.ts";

// test/opt-in/ runs the queries on real engines. These tests need none.
const LABELS = "label,pred,age\na,a,30\nb,a,40\n";
const NAMED = "runs: {m: counts}\ncolumns: {truth: y, prediction: p}\n";
const SUMMED = `${NAMED.replace("p}", "p, split: none}")}task: regression\n`;

async function queryOf(files, options = {}) {
  const folder = folderWith(typeof files === "string" ? { "report.yaml": files } : files);
  const path = typeof files === "string" || "report.yaml" in files ? folder : join(folder, Object.keys(files)[0]);
  const plan = await planForQuery(path, {});
  const { sql } = await reportQuery(plan, { table: "db.results", dialect: "duckdb", precision: 4, ...options });
  return sql.replace(/\s+/g, " ");
}

test("a sample's columns with a role, and its slices, are grouped by; features are not", async () => {
  const files = {
    "report.yaml": "runs: {m: run.csv}\nslices: Region",
    "run.csv": "label,pred,age,region\na,a,30,x\nb,a,9,y\n",
  };
  expect(await queryOf(files)).toBe(
    'SELECT t."label" AS "label", t."pred" AS "pred", t."region" AS "region", COUNT(*) AS "evalbook_count", COUNT(*) OVER () AS "evalbook_size" FROM "db"."results" AS t GROUP BY 1, 2, 3',
  );
});

test("flags alone are enough, and only the query is on stdout", async () => {
  const flags = "--table events --dialect bigquery --column group=arm --column clicks=hit".split(" ");
  const { code, stdout, stderr } = await evalbook(folderWith({}), "sql", ...flags);
  expect([code, stdout]).toEqual([
    0,
    "SELECT\n  t.`arm` AS `arm`,\n  t.`hit` AS `hit`,\n  COUNT(*) AS `evalbook_count`,\n  COUNT(*) OVER () AS `evalbook_size`\nFROM `events` AS t\nGROUP BY 1, 2\n",
  ]);
  expect(stderr).toMatch(/no user column.*only the columns that you named.*cannot list the others/s);
});

test.each([
  ["postgres", 't."a""b`c\\"', '"x"."y.z"'],
  ["spark", 't.`a"b``c\\`', "`x`.`y.z`"],
  ["bigquery", 't.`a"b\\`c\\\\`', "`x`.`y.z`"],
])("names stay names in %s", async (dialect, column, table) => {
  const sql = await queryOf("runs: {m: counts}\ncolumns: {truth: 'a\"b`c\\', prediction: p, split: none}", {
    dialect,
    table: 'x."y.z"',
  });
  expect(sql).toContain(`SELECT ${column} AS`);
  expect(sql).toContain(`FROM ${table} AS t`);
});

test.each([
  ["duckdb", String.raw`'it''s \ ${"$"}{x}'`],
  ["postgres", String.raw`E'it''s \\ ${"$"}{x}'`],
  ["snowflake", String.raw`'it''s \\ ${"$"}{x}'`],
  ["spark", "'it\\'s \\\\ \\u0024{x}'"],
  ["bigquery", "'it\\'s \\\\ \\u0024{x}'"],
])("a formula's text stays text in %s", async (dialect, literal) => {
  expect(await queryOf(`${SUMMED}where: shop == "it's \\ \${x}"`, { dialect })).toContain(` = ${literal})`);
});

test.each([
  ["trino", /TRIM\(CAST\(t."shop" AS VARCHAR\), (\S+)\), ''\) = 'a'/, /\d+/g, 10],
  ["spark", /BTRIM\(CAST\(t.`shop` AS STRING\), (\S+)\), ''\) = 'a'/, /[\da-f]{4}/g, 16],
])("%s trims from a cell what is trimmed from a file's", async (dialect, comparison, code, base) => {
  const [, signs] = (await queryOf(`${SUMMED}where: shop != "a"`, { dialect })).match(comparison);
  const trimmed = Array.from({ length: 2 ** 16 }, (_, at) => at).filter((at) => !String.fromCharCode(at).trim());
  expect(new Set(signs.match(code).map((own) => Number.parseInt(own, base)))).toEqual(new Set(trimmed));
});

test.each([SUMMED, NAMED.replace("prediction", "score")])("a 32-bit number is read by its text: %s", async (yaml) => {
  expect(await queryOf(yaml)).toMatch(/= TRY_CAST\(CAST\(t."p" AS VARCHAR\) AS DOUBLE\) THEN ROUND/);
});

test("a classification keeps the columns of its formulas, and a score that they read is not rounded", async () => {
  const yaml =
    "runs: {m: counts}\ncolumns: {truth: y, score: s}\nwhere: age > 17 and (fn or vip)\nmetrics: {lost: {formula: ";
  const sql = await queryOf(`${yaml}sum(amount * fn) + sum(fn_c)}}`);
  expect(
    [
      ...sql
        .split("FROM evalbook_rows")[0]
        .split("SELECT")
        .at(-1)
        .matchAll(/AS "(\w+)"/g),
    ].map(([, name]) => name),
  ).toEqual(["y", "amount", "vip", expect.stringMatching(/^evalbook_where_/), "s", "evalbook_count", "evalbook_size"]);
  expect(sql).toMatch(/WHERE .*"age"/);
  expect(await queryOf(`${yaml}mean(score > 0.7)}}`)).not.toContain("ROUND");
});

test("a wiki's metric is added up if the sample has its columns", async () => {
  const page = (column) =>
    `---\ntitle: Cost\nsummary: Cost.\ntask: regression\nformula: mean(${column} * abs(truth - prediction))\nbetter: lower\n---\n`;
  const folder = folderWith({
    "reports/prices/report.yaml": "runs: {m: run.csv}",
    "reports/prices/run.csv": "y_true,y_pred,Amount\n1.5,1.2,3\n",
    "content/metrics/regression/cost.mdx": page("amount"),
    "content/metrics/regression/delay.mdx": page("days"),
  });
  const { stdout, stderr } = await evalbook(folder, "sql", "--table", "t");
  expect(stderr).toContain('leaves out the wiki\'s "delay",');
  expect([stdout.includes('t."Amount"'), stdout.includes("days")]).toEqual([true, false]);
});

/** All six engines have these. Look a function up for each of them before adding it. */
const PORTABLE = "ABS CAST COALESCE COUNT FLOOR GREATEST LEAST LOWER MAX MIN NULLIF POWER ROUND SUM TRIM".split(" ");
const FOR_IDS = ["REPLACE", "ROW_NUMBER"];
const FOR_SUMS = "AVG EXP LENGTH LN SIGN SQRT STDDEV_POP SUBSTR".split(" ");

test.each([
  ["duckdb", "LOG10("],
  ["postgres", "LOG10("],
  ["snowflake", "LOG(10, "],
  ["trino", "LOG10("],
  ["spark", "LOG10("],
  ["bigquery", "LOG10("],
])("queries for %s call only functions that it has", async (dialect, logarithm) => {
  const model = "columns: {truth: y, score: [p, q, r], id: i, count: n, split: none}";
  const experiment = "columns: {group: g, unit: u, clicks: c, count: n, id: i}\nslices: [s]";
  // Each engine that can list a table's columns has its own functions for that.
  const withoutList = async (yaml) =>
    (await queryOf(yaml, { dialect })).replace(/^SELECT t.\*, CASE WHEN ROW_NUMBER.*?evalbook_columns/, "");
  const queries = await Promise.all([model, experiment].map((yaml) => withoutList(`runs: {m: counts}\n${yaml}`)));
  const ofSums = await withoutList(
    `${SUMMED.replace("y,", "y, time: d, weight: w,")}period: month\nmetrics: {v: {formula: sum(sqrt(a) * exp(a))}}`,
  );
  const casts = { postgres: [], bigquery: ["SAFE_CAST"] }[dialect] ?? ["TRY_CAST"];
  const shared = [...PORTABLE, ...casts, logarithm.split("(")[0]];
  expect(new Set(ofSums.match(/\b[A-Z]\w+(?=\()/g).filter((name) => !shared.includes(name)))).toEqual(
    new Set(FOR_SUMS),
  );
  const called = new Set(queries.join(" ").match(/\w+(?=\()/g));
  expect(called).toEqual(
    new Set([...shared, ...FOR_IDS, { spark: "BTRIM", duckdb: "REGEXP_REPLACE" }[dialect] ?? "CHR"]),
  );
  expect(queries[0]).toContain(`FLOOR(${logarithm}GREATEST(`);
});

test("a score is kept on its side of the threshold, unless a prediction decides", async () => {
  const yaml = "runs: {m: counts}\nthreshold: 0.3\ncolumns: {truth: y, score: s";
  expect(await queryOf(`${yaml}}`)).toMatch(/WHEN t."s" >= 0.3e0 .* THEN 0.3e0 WHEN t."s" < 0.3e0 .* THEN 0.29995e0/);
  expect(await queryOf(`${yaml}, prediction: p}`)).toContain('WHEN t."s" >=');
  expect(await queryOf(`${yaml.replace("threshold: 0.3", "")}, prediction: p}`)).not.toContain('WHEN t."s" >=');
});

test("counted users read with the settings of the rows, and give their report", async () => {
  const yaml = "runs: {m: run.csv}\ncolumns: {unit: who}";
  const rows = "who,group,clicks\n1,A,0\n1,A,1\n2,A,1\n2,A,0\n3,A,0\n4,B,1\n5,B,0\n";
  const counts = "group,evalbook_impressions,clicks,who,evalbook_count\nA,2,1,*,2\nA,1,0,*,1\nB,1,1,*,1\nB,1,0,*,1\n";
  const files = [rows, counts].map((csv) => ({ "report.yaml": yaml, "run.csv": csv }));
  const [fromRows, fromCounts] = [await reportOf(files[0]), await reportOf(files[1])];
  expect(fromCounts.runs.map(valuesOf)).toEqual([{ ctr: 0.4 }, { ctr: 0.5 }]);
  expect(fromCounts.comparisons[0].pValue).toBeCloseTo(fromRows.comparisons[0].pValue, 12);
  expect(await queryOf(files[1])).toBe(await queryOf(files[0]));
});

test("runs in different files share a query if they can, and else one is chosen", async () => {
  expect(await queryOf("runs: {a: a, b: b}\ncolumns: {clicks: c}")).toContain("GROUP BY 1");
  const unlike = "runs: {a: a, b: {file: b, columns: {prediction: q}}}\ncolumns: {truth: y, prediction: p}";
  expect(await queryOf(unlike, { run: "b" })).toContain('t."q"');
  await expect(queryOf(unlike)).rejects.toThrow("--run");
});

test.each([
  ["no rows and no names", "runs: {m: counts}", {}, /report\.yaml: there are no rows/],
  ["an experiment without its arm", "runs: {m: counts}\ncolumns: {clicks: c}", {}, /not enough columns/],
  ...["trino", "snowflake", "bigquery"].flatMap((dialect) =>
    ["classification", "regression"].map((task) => [
      `a ${task} for ${dialect} with no word on its split`,
      `${NAMED}task: ${task}`,
      { dialect },
      /training rows.*split: NAME.*split: none/s,
    ]),
  ),
  ["a ranking", `${NAMED}task: ranking`, {}, /the task is ranking/],
  ["a mean inside a sum", `${SUMMED}metrics: {v: {formula: sum((a - mean(a)) ^ 2)}}`, {}, /adds up in one step/],
  ["text in arithmetic", `${SUMMED}where: a + "b" > 1`, {}, /line 4: .*as a number/s],
  [
    "the weight in a formula",
    `${SUMMED.replace("y,", "y, weight: w,")}metrics: {v: {formula: sum(w)}}`,
    {},
    /weighted already/,
  ],
  [
    "a condition on one of two predictions",
    "task: regression\nruns: {a: {file: s, columns: {prediction: p}}, b: {file: s, columns: {prediction: q}}}\ncolumns: {truth: y, split: none}\nwhere: prediction > 0",
    {},
    /other rows for each model/,
  ],
  ["a separate truth", `${NAMED}truth: labels.csv`, {}, /line 3: .*Join the two tables in a view/s],
  ["lists of scores", { "run.csv": "label,probs\n0,[0.9 0.1]\n1,[0.2 0.8]\n" }, {}, /vector_to_array/],
  ["an unknown dialect", { "run.csv": LABELS }, { dialect: "sprak" }, /^"sprak".*Did you mean "spark"/s],
  ["a table name with an empty part", NAMED, { table: "a..b" }, /not the name of a table/],
  ["a table name with an open quotation mark", NAMED, { table: '"a' }, /not the name of a table/],
  ["an unknown run", NAMED, { run: "x" }, /there is no run "x"/],
])("%s is refused", async (_, files, options, message) => {
  const [fault] = inputErrorsIn(await queryOf(files, options).catch((error) => error));
  expect(fault.message).toMatch(message);
});

test("a split is kept in the counts, and a column that may be a cluster or a run is asked about", async () => {
  const withColumn = (name, yaml = "") =>
    queryOf({ "report.yaml": `runs: {m: run.csv}\n${yaml}`, "run.csv": `label,pred,${name}\na,a,x\nb,a,x\n` });
  expect(await withColumn("split")).toContain('t."split"');
  await expect(withColumn("patient_id")).rejects.toThrow(/cluster: patient_id.*cluster: none/);
  await expect(withColumn("model")).rejects.toThrow(/run: model.*run: none/);
  expect(await withColumn("patient_id", "columns: {cluster: patient_id}")).toContain('t."patient_id"');
  expect(await withColumn("patient_id", "columns: {cluster: none}")).not.toContain("patient_id");
});

test("with no rows to look at, a regression is grouped by the split that is named", async () => {
  expect(await queryOf(SUMMED.replace("none", "part"))).toMatch(/t."part" AS key_0,.* t.key_0 AS "part"/);
});

test("an infinite amount leaves its sum without a value, and does not stop the engine", async () => {
  expect(await queryOf(`${SUMMED}metrics: {v: {formula: sum(amount)}}`)).toMatch(
    /CASE WHEN ABS\(CASE LOWER\(TRIM\(CAST\(t."amount".*? END\) < 1e308 THEN/,
  );
});

test("counts are refused where saving has changed a score, a weight or what a formula reads", async () => {
  const yaml =
    "runs: {m: counts.csv}\ncolumns: {truth: y, score: s, weight: w, split: none}\nthreshold: 0.7\nmetrics: {lost: {formula: sum(amount * fn)}}";
  const copies = [...(await queryOf(yaml)).matchAll(/'~' \|\| CAST\(t."(\w+)" AS VARCHAR\) AS "(\w+)"/g)];
  expect(copies.map(([, name]) => name)).toEqual(["s", "w", "amount"]);
  const header = `y,s,w,amount,evalbook_count,${copies.map((own) => own[2])}`;
  const saved = (cells, given) => ({
    "report.yaml": yaml,
    "counts.csv": `${header}\n1,${cells},2,~${given.replaceAll(",", ",~")}\n0,0.1,1,5,2,~0.1,~1,~5\n`,
  });
  for (const [cells, given] of [
    ["0.7000,1,5", "0.69995,1,5"],
    ["0.000000,1,5", "1.235e-8,1,5"],
    ["1,1,5", "0.999999987,1,5"],
    ["0.699999988079071,1,5", "0.7,1,5"],
    ["0.5,0.33,5", "0.5,0.3333333333333333,5"],
    ["0.5,1,1.23457e+06", "0.5,1,1234567.5"],
  ])
    expect(await refusalOf(saved(cells, given))).toMatch(/line 2.*lost digits.*every digit/s);
  for (const [cells, given] of [
    ["0.699950,1.000000,5.000000", "0.69995,1,5"],
    ["0.69995,0.333333333333333,5", "0.69995,0.3333333333333333,5"],
    [`0.69995,${Math.fround(1 / 3)},5`, "0.69995,0.33333334,5"],
  ])
    expect(valuesOf((await reportOf(saved(cells, given))).runs[0]).recall).toBe(0);
});

test("whether NA is an empty cell is looked up in its column, unless that is compared with a word", async () => {
  const sql = await queryOf(`${SUMMED}where: size != "" and shop != "a" and truth != ""`);
  expect(sql.match(/ELSE 0 END\) AS "evalbook_words_/g)).toHaveLength(1);
  expect(sql).toMatch(/t."evalbook_words_\w+" = 1 OR LOWER\(\S+"size".*? NOT IN \('', 'na', 'nan', 'null',/);
});
