// sums.csv is DuckDB's result for simulated rows. `WRITE_SUMS=1 npm run test:sql` writes it again.
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.ts";
import { medianOfGroups } from "../../src/stats/pooled-median.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { standInsFor } from "../../src/stats/stand-ins.ts";
import { sum } from "../../src/stats/sums.ts";
import { groupedName } from "../../src/table/reduced/columns.ts";
import { refusalOf, reportOf } from "../support/files.ts";
import { expectSameReport, SAVED } from "./sums.ts";

const CSV = readFileSync(new URL("sums.csv", import.meta.url), "utf8");
const RESULT = Papa.parse(CSV.trim(), { header: true, dynamicTyping: true }).data;
const filesOf = (content, { name = "sums.csv", yaml = SAVED.yaml } = {}) => ({
  "report.yaml": `runs: ${SAVED.runs(name)}\n${yaml}\n`,
  [name]: content,
});
const eachCell = (change) => RESULT.map((row) => Object.fromEntries(Object.entries(row).map(change)));

const fromRows = await reportOf(filesOf(Papa.unparse(SAVED.rows())));

test.each([
  ["as DuckDB saves it", CSV],
  ["in another order", Papa.unparse(RESULT.toReversed())],
  [
    "with capitals in its names",
    Papa.unparse(eachCell(([name, cell]) => [name.replace("evalbook", "EVALBOOK"), cell])),
  ],
  [
    "with a spreadsheet's 15 digits",
    Papa.unparse(eachCell(([name, cell]) => [name, typeof cell === "number" ? Number(cell.toPrecision(15)) : cell])),
  ],
  [
    "as JSON lines with whole numbers as text",
    eachCell(([name, cell]) => [name, Number.isInteger(cell) ? String(cell) : cell])
      .map((row) => JSON.stringify(row))
      .join("\n"),
    "sums.jsonl",
  ],
])("a query's sums, %s, give the report of the rows", async (_, content, name) => {
  const worst = expectSameReport(await reportOf(filesOf(content, { name })), fromRows);
  expect(worst.compared).toBeGreaterThan(100);
  expect(worst.end).toBeLessThan(0.005);
  expect(worst.median).toBeLessThan(0.002);
  expect(worst.pValue).toBeLessThan(1e-4);
});

const savedAs = (write, rows = RESULT) =>
  Papa.unparse(
    rows.map((row) =>
      Object.fromEntries(
        Object.entries(row).map(([name, cell]) => [name, typeof cell === "number" ? write(cell) : cell]),
      ),
    ),
  );

test.each([
  ["6 decimals", (cell) => cell.toFixed(6)],
  ["6 digits", (cell) => cell.toPrecision(6)],
  ["10 digits, of which an offset takes 5", (cell) => cell.toPrecision(10)],
  ["32 bits", Math.fround],
])("sums that were saved with %s are refused", async (_, write) => {
  expect(await refusalOf(filesOf(savedAs(write)))).toMatch(/lost digits.*every digit/s);
});

test("fixed decimals are enough for large sums, and not for a slice of small ones", async () => {
  const isSum = (name) => /_(centre|sum|product)_/.test(name);
  const scaled = (factorOf) =>
    RESULT.map((row) =>
      Object.fromEntries(
        Object.entries(row).map(([name, cell]) => [
          name,
          isSum(name) ? cell * factorOf(row) ** (name.includes("product") ? 2 : 1) : cell,
        ]),
      ),
    );
  const files = (rows) => filesOf(savedAs((cell) => cell.toFixed(15), rows));
  expect(expectSameReport(await reportOf(files(RESULT)), fromRows, 1e-6).compared).toBeGreaterThan(100);
  expect(await refusalOf(files(scaled(({ is_vip }) => (is_vip ? 1e-7 : 1))))).toMatch(/lost digits/);
});

test("the library reads them too", () => {
  const { runs } = evaluate({
    task: "regression",
    runs: { new: RESULT },
    columns: { truth: "price", prediction: "new", weight: "share" },
    where: 'region != "" and region != "northern" and amount > 1',
  });
  expect(runs[0].metrics.rmse.value).toBeCloseTo(fromRows.runs[1].metrics.rmse.value, 9);
});

test("what the sums cannot support is absent with its reason, and passes no gate", async () => {
  const yaml = `${SAVED.yaml.replace("metrics: {", "metrics: {ratio: {formula: max_error / mae, better: lower}, skew: {formula: mae / median_ae, better: lower}, ")}
show: [region]
gates: [spearman >= 0, spearman not worse, ratio < 99 with confidence]`;
  const { runs, definitions, gates } = await reportOf(filesOf(CSV, { yaml }));
  const { metrics, trivial, mistakes = [], sections } = runs[1];
  expect(metrics.kendall).toEqual({ value: null, reason: expect.stringMatching(/only their sums/) });
  for (const id of ["median_ae", "ratio"])
    expect(metrics[id]).toEqual({ value: expect.any(Number), noInterval: expect.stringMatching(/too little/) });
  expect(definitions.filter(({ isApproximate }) => isApproximate).map(({ name }) => name)).toEqual([
    "Median error (approximate)",
    "skew (approximate)",
  ]);
  expect(trivial.metrics.mae.value).toBeNull();
  expect(trivial.metrics.rmse.value).toBeCloseTo(fromRows.runs[1].trivial.metrics.rmse.value, 7);
  expect(sections.map(({ title }) => title)).toContain("skew (approximate)");
  expect(mistakes).toEqual([]);
  expect(new Set(sections.flatMap(({ figures }) => figures.map(({ kind }) => kind)))).toEqual(
    new Set(["bars", "intervals"]),
  );
  expect(gates.map(({ passed }) => passed)).toEqual([false, false, false]);
});

test.each([
  ["another `where`", "amount > 1", "amount > 2", /another `where`/],
  ["no `where`", /where:.*/, "", /another `where`/],
  ["a further condition", "amount > 1", "amount > 1 and truth > 0", /another `where`/],
  ["no weights", "weight: share", "weight: none", /other columns/],
  ["a label to ignore", "slices:", "ignore: 0\nslices:", /another `ignore`/],
  ["slices by the truth", "[is_vip]", "[price]", /other columns/],
  ["slices by the weight", "[is_vip]", "[share]", /other columns/],
  ["another sum", "amount * abs", "2 * amount * abs", /did not add it up/],
  ["a bound on the median", "slices:", "gates: [median_ae <= 99]\nslices:", /only approximately/],
  ["a median that must not be worse", "slices:", "gates: [median_ae not worse]\nslices:", /only approximately/],
  [
    "a gate on its term",
    "metrics: {",
    "gates: [m < 99]\nmetrics: {m: {formula: 2 * middle_error}, ",
    /only approximately/,
  ],
  ["the median as the primary metric", "slices:", "primary: median_ae\nslices:", /cannot decide/],
  ["another task", "task: regression", "task: classification", /sums of a regression/],
])("sums are refused under %s", async (_, before, after, message) => {
  expect(await refusalOf(filesOf(CSV, { yaml: SAVED.yaml.replace(before, after) }))).toMatch(message);
});

test("sums are refused if a column is lost, or `where` had no value for some rows", async () => {
  const lost = Object.keys(RESULT[0]).find((name) => name.includes("product"));
  expect(await refusalOf(filesOf(CSV.replace(lost, "other")))).toContain(`lacks the column "${lost}"`);
  const unknown = eachCell(([name, cell]) => [name, name.includes("where") ? null : cell]);
  expect(await refusalOf(filesOf(Papa.unparse([...RESULT.slice(1), unknown[0]])))).toMatch(/neither true nor false/);
});

test.each([
  ["cut short", RESULT.slice(1)],
  ["saved twice", [...RESULT, ...RESULT]],
])("a result that is %s is refused", async (_, rows) => {
  const message = `the query gave ${RESULT.length} rows, and ${rows.length} are here`;
  expect(await refusalOf(filesOf(Papa.unparse(rows)))).toContain(message);
});

test("a long table's result is counted before it is split into runs", async () => {
  const counts = "model,y_true,y_pred,evalbook_count,evalbook_size\na,x,x,5,4\na,y,x,3,4\nb,x,x,5,4\n";
  const files = (content) => ({ "report.yaml": "runs: {all: c.csv}\ncolumns: {run: model}", "c.csv": content });
  expect((await reportOf(files(`${counts}b,y,y,3,4\n`))).runs.map(({ count }) => count)).toEqual([8, 8]);
  expect(await refusalOf(files(counts))).toContain("gave 4 rows, and 3 are here");
});

test("a label that the table lacks is warned of, and a misspelt one refused", async () => {
  const { warnings } = await reportOf(filesOf(CSV));
  expect(warnings).toEqual(fromRows.warnings);
  expect(warnings.map(({ code }) => code)).toContain("text-not-found");
  expect(await refusalOf(filesOf(CSV.replaceAll("northern", "North")))).toContain('Did you mean "north"?');
});

test("results are compared if their truths agree, however their rows were grouped", async () => {
  const withheldAgainst = async (rows) => {
    const yaml = SAVED.yaml.replace("truth: price", "truth: price, prediction: new");
    const files = { "report.yaml": `runs: {a: a.csv, b: b.csv}\n${yaml}`, "a.csv": CSV, "b.csv": Papa.unparse(rows) };
    return (await reportOf(files)).comparisons[0].withheld;
  };
  expect(await withheldAgainst(RESULT.map((row) => ({ ...row, price: row.price + 1 })))).toBeUndefined();
  expect(await withheldAgainst(eachCell(([name, cell]) => [name, name.includes("centre") ? cell * 1.001 : cell]))).toBe(
    "test set",
  );
});

/** As if the query had also grouped by a column, which has `cellOf` in each row. */
const groupedBy = (column, cellOf) =>
  RESULT.map((row, at) => ({ ...row, [column]: cellOf(at), [groupedName(column)]: 1 }));

test("a gate on periods does not trust that the rows with a truth are a fair sample", async () => {
  const rows = groupedBy("day", () => "2026-01-01").map((row, at) => (at ? row : { ...row, price: null }));
  const yaml = `${SAVED.yaml.replace("truth: price", "truth: price, time: day")}\ngates: [mae < 99 in every period]`;
  expect(await refusalOf(filesOf(Papa.unparse(rows), { yaml }))).toMatch(/fair sample/);
  const { gates } = await reportOf(filesOf(Papa.unparse(rows), { yaml: `${yaml}\nmissing: skip` }));
  expect(gates[0].passed).toBe(true);
});

test("rows without a cluster are not taken for one cluster", async () => {
  const yaml = SAVED.yaml.replace("truth: price", "truth: price, cluster: shop");
  expect(await refusalOf(filesOf(Papa.unparse(groupedBy("shop", (at) => at || null)), { yaml }))).toMatch(
    /have no "shop"/,
  );
});

test("runs that lack some predictions say how many rows they share, and not how many lines", async () => {
  const rows = RESULT.map((row, at) => (at ? row : { ...row, new: null }));
  const { runs, warnings } = await reportOf(filesOf(Papa.unparse(rows), { yaml: `${SAVED.yaml}\nmissing: skip` }));
  const { message } = warnings.find(({ code }) => code === "compared-on-shared-rows");
  expect(message).toContain(`on the ${runs[1].count.toLocaleString("en")} rows`);
});

test("rows that are left out are counted as the rows that they stand for", async () => {
  const { runs } = await reportOf("y_true,y_pred,evalbook_count\na,a,5\nb,a,3\n,a,70\n");
  expect(runs[0].warnings.find(({ code }) => code === "rows-without-truth").message).toContain("70 rows");
});

test.each([1, 2, 3, 7, 1000])("stand-ins for %i rows have their sums and products, and weights above 0", (count) => {
  const random = seededRandom(count);
  const rows = Array.from({ length: count }, () => {
    const [weight, x] = [random() ** -2, random() - 0.5];
    return { count: 1, values: [weight, x * weight, 2 * x * weight, 1e6 * random(), 0, x * weight] };
  });
  const momentsOf = (points) => {
    const total = (of) => sum(points.map((point) => point.count * of(point.values)));
    const each = (make) => rows[0].values.map((_, at) => make(at));
    const products = each((first) => each((second) => total((values) => values[first] * values[second])));
    return { count: total(() => 1), sums: each((at) => total((values) => values[at])), products };
  };
  const wanted = momentsOf(rows);
  const standIns = standInsFor({ ...wanted, largestWeight: Math.max(...rows.map(({ values }) => values[0])) });
  const found = momentsOf(standIns);
  const size = (at) => Math.sqrt(wanted.products[at][at]) || 1;
  expect(found.count).toBe(count);
  for (const [at, line] of wanted.products.entries()) {
    expect((found.sums[at] - wanted.sums[at]) / size(at)).toBeCloseTo(0, 9);
    for (const [other, product] of line.entries())
      expect((found.products[at][other] - product) / size(at) / size(other)).toBeCloseTo(0, 9);
  }
  for (const { values } of standIns) expect(values[5]).toBe(values[1]);
  for (const { count: own, values } of standIns) expect(Number.isInteger(own) && own > 0 && values[0] > 0).toBe(true);
});

test("a median of groups weighs them, and takes the middle of a gap", () => {
  const quantiles = [Float64Array.of(1, 11), Float64Array.of(3, 13)];
  const median = (groups, weights) =>
    medianOfGroups(quantiles, [0.25, 0.75], Uint32Array.from(groups), weights && Float64Array.from(weights));
  expect(median([0])).toBeCloseTo(2, 9);
  expect(median([0, 1])).toBeCloseTo(7, 9);
  expect(median([0, 1], [4, 1])).toBeCloseTo(2.5, 9);
});

test("a gate on the predictions' drift says that sums cannot show it", async () => {
  const rows = groupedBy("day", (at) => `2026-01-0${1 + (at % 2)}`);
  const yaml = `${SAVED.yaml.replace("truth: price", "truth: price, time: day")}\ngates: [psi < 1 in every period]`;
  expect(await refusalOf(filesOf(Papa.unparse(rows), { yaml }))).toContain("only a query's sums");
});
