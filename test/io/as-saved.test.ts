import { expect, test } from "vitest";
import { loadProject } from "../../src/project/project.ts";
import { folderWith, refusalOf, reportOf, runOf, warningCodes } from "../support/files.ts";
import { cellsOf, tableIn } from "./writers.ts";

const BODY = "1,1,0.9\n0,1,0.75\n0,0,0.25\n";
const CLEAN = `y_true,y_pred,y_score\n${BODY}`;
const cellsIn = async (text, decimal) => cellsOf(await tableIn({ "run.csv": text }, "run.csv", decimal));

test.each([
  ["a title", `Model results\n${CLEAN}`],
  ["a title with commas", `Results, final, checked\n${CLEAN}`],
  ["padded titles", `Results,,\nModel:,forest,\n,,\n${CLEAN}`],
  ["comments", `# seed 1, fold 2\n# score: raw\n${CLEAN}`],
  ["a sep= line", `sep=;\n${CLEAN.replaceAll(",", ";")}`],
  ["decimal commas", CLEAN.replaceAll(",", ";").replaceAll(".", ",")],
  ["quoted decimal commas", CLEAN.replace(/0\.(\d+)/g, '"0,$1"')],
  ["spaces before quoted cells", CLEAN.replace(/[\w.]+/g, ' "$&"')],
  ["a repeated header", CLEAN.replace("0,0,", "y_true,y_pred,y_score\n0,0,")],
  ["a separator after each row", `y_true,y_pred,y_score\n${BODY.replaceAll("\n", ",\n")}`],
  ["empty columns", CLEAN.replace(/^(?=.)/gm, ",").replaceAll("\n", ",,\n")],
  ["a totals row", `${CLEAN}Total,2,1.9\n`],
  ["a note at the end", `${CLEAN}\nSource: the test set\n`],
  ["psql's row count", `${CLEAN}(3 rows)\n`],
  ["R's write.table", '"y_true" "y_pred" "y_score"\n"1" 1 1 0.9\n"2" 0 1 0.75\n"3" 0 0 0.25\n'],
  ["R's short header", '"y_true","y_pred","y_score"\n"1",1,1,0.9\n"2",0,1,0.75\n"3",0,0,0.25\n'],
])("reads the clean cells from a file with %s", async (_, text) => {
  expect(await cellsIn(text)).toEqual(await cellsIn(CLEAN));
});

test("says what it passed over", async () => {
  const { readings } = await runOf(`Results\n${CLEAN}Total,2,1.9\n`);
  expect(readings.map(({ source }) => source).join("\n")).toMatch(/line 2 of run\.csv\nthe row "Total"/);
});

test.each([
  ['actual,b\n"1,234.50",x\n"12,000",x', ["1234.50", "12000"]],
  ["actual;b\n1.234,50;x\n12.000;x", ["1234.50", "12000"]],
  ["actual;predicted\n1.234;1.230,5\n12.000;7,25", ["1234", "12000"]],
  ["actual;b\n1 234,5;x\n−7;x", ["1234.5", "-7"]],
  ["actual;b\n1'234.5;x\n$7;x", ["1234.5", "7"]],
  ["actual;b\n1.234;x\n12.500;x", ["1.234", "12.500"]],
  ['actual,b\n1.234,"0,5"\n12.500,"0,5"', ["1.234", "12.500"]],
  ['clicks,b\n"1,234",x\n"12,000",x', ["1234", "12000"]],
])("reads the numbers in %j", async (text, numbers) => {
  expect(Object.values(await cellsIn(text))[0]).toEqual(numbers);
});

test("a percentage is its fraction exactly", async () => {
  const run = await runOf("y_true;y_score\n1;57,7 %\n0;10%\n", { threshold: 0.577 });
  expect(run.metrics.accuracy.value).toBe(1);
});

test("`decimal` in report.yaml settles which cells meet a threshold", async () => {
  const accuracy = async (mark) => {
    const files = {
      "report.yaml": `runs: {m: r.csv}\nthreshold: 100\ndecimal: ${mark}`,
      "r.csv": "y;score\n1;1,234\n0;50\n",
    };
    return (await runOf(files)).metrics.accuracy.value;
  };
  expect([await accuracy("point"), await accuracy("comma")]).toEqual([1, 0.5]);
});

test("asks what 1,234 means, but only of a column that it uses", async () => {
  const text = 'actual,predicted\n"1,234","2,500"\n"3,100",900\n';
  expect(await refusalOf(text)).toMatch(/line 2: .*1234 or 1\.234.*decimal: point/s);
  expect((await cellsIn(text, "point")).actual).toEqual(["1234", "3100"]);
  expect((await cellsIn(text, "comma")).actual).toEqual(["1.234", "3.100"]);
  expect((await runOf('price,y_true,y_pred\n"1,234",1,1\n"2,500",0,1\n')).metrics.accuracy.value).toBe(0.5);
});

test.each([
  ["a class called average", "y_true,score\ngood,0.9\npoor,0.1\naverage,0.2\n", 3],
  ["a class called total", "y_true,y_pred\npartial,none\nnone,none\ntotal,total\n", 3],
  ["cells that are names of columns", "kind,answer\nlabel,score\ngold,target\n", 2],
  ["one name over an index", ",species\n0,big cat\n1,label\n", 2],
  ["one column that ends in average", "label\ngood\npoor\naverage\n", 3],
  ["a mean under the rows", "id,actual,predicted\na,1,2\nb,3,5\nMean,2,3.5\n", 2],
])("counts the rows of a file with %s", async (_, text, rowCount) => {
  expect((await tableIn({ "run.csv": text })).rowCount).toBe(rowCount);
});

test.each([
  ["unquoted decimal commas", "id,y_true,y_score\n1,1,0,92\n2,0,0,08\n", /line 2: the row has 4 fields/],
  ["a last row that is cut off", "y_true,y_pred\nbig cat,dog\nbig c", /line 3: the row has 1 field/],
  ["points that may or may not group", "actual;predicted\n1.234;0,5\n2.500;1,5\n", /1.234 or 1234.*decimal: comma/s],
  ["two columns of one name", "y_true,y_pred,y_pred\n1,1,0\n", /2 columns are called "y_pred"/],
  ["a word among decimal commas", "Title\ny_true;y_score\n1;0,9\n0;0,2\n0;0,3\n1;high\n", /line 6: .*"high"/],
])("refuses %s", async (_, text, message) => {
  expect(await refusalOf(text)).toMatch(message);
});

test.each([
  ["y,pred\n1,1\n0,0\n1,?\n", "word-among-numbered-labels"],
  ["y,pred\nbig cat,big cat\nbig\u00a0cat,big\u00a0cat\n", "labels-differ-in-case"],
])("warns of the odd label in %j", async (text, code) => {
  expect(warningCodes(await reportOf(text))).toContain(code);
});

test("a Git LFS pointer is named as one, in any format and among other files", async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 12345\n`;
  const inFolder = { "report.yaml": "runs: {m: parts}", "parts/a.csv": "y,pred\n1,1\n", "parts/b.csv": pointer };
  for (const files of [{ "run.parquet": pointer }, inFolder])
    expect(await refusalOf(files)).toMatch(/\.\w+: .*Git LFS/);
});

const COST = "---\nformula: fp / n\n---\n\nWhat false alarms cost.\n";
const project = (files) => ({ "run.csv": CLEAN, "report.yaml": "runs:\n  m: run.csv\n", ...files });

test("settings and pages may end their lines with a carriage return alone", async () => {
  const folder = folderWith({
    "reports/a/run.csv": CLEAN,
    "reports/a/report.yaml": "title: A\rruns:\r  m: run.csv\r",
    "content/metrics/classification/cost.mdx": COST.replaceAll("\n", "\r"),
  });
  const [{ report }] = (await loadProject(folder)).reports;
  expect([report.title, report.runs[0].metrics.cost.value]).toEqual(["A", 1 / 3]);
});

test.each([
  ["title:\u00a0A\nruns: {m: run.csv}", /line 1: .*a no-break space/],
  ["runs:\n\u00a0\u00a0m: run.csv", /line 2: .*a no-break space/],
  ["runs:\n\u3000m: run.csv", /line 2: .*a full-width space/],
  ["runs: {m: run.csv}\ntitle：模型", /line 2: .*a full-width colon/],
  ["runs：run.csv", /line 1: .*a full-width colon/],
])("names the character that only looks like YAML's in %j", async (yaml, message) => {
  expect(await refusalOf(project({ "report.yaml": yaml }))).toMatch(message);
});

test("the same characters inside a value are text", async () => {
  const yaml = "runs: {m: run.csv}\ndescription: >\n  AUC：0.9\n";
  expect((await reportOf(project({ "report.yaml": yaml }))).description).toContain("AUC：0.9");
});

const SENTENCES = "The café is on the corner, near the bank.\nIt rains a lot in the spring.\n";

test.each([
  ["in UTF-16", Buffer.from(`\ufeff${SENTENCES}`, "utf16le"), /out\.txt: the file is not UTF-8/],
  ["in Windows-1252", Buffer.from(SENTENCES, "latin1"), /out\.txt: the file is not UTF-8/],
  ["that is empty", "", /out\.txt: the file is empty/],
  ["with blank lines at its end", `${SENTENCES}\n \n`, /line 3 on.*out\.txt is blank/s],
])("names the fault of a file of outputs %s", async (_, output, message) => {
  const files = { "report.yaml": "truth: ref.txt\nruns: {m: out.txt}", "ref.txt": SENTENCES, "out.txt": output };
  expect(await refusalOf(files)).toMatch(message);
});
