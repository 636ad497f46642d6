import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { notesText } from "../../src/render/terminal.ts";
import { refusalOf, reportOf, runOf } from "../support/files.ts";

const lines = (count, write) => Array.from({ length: count }, (_, row) => write(row)).join("\n");
const project = (csv, yaml = "") => ({ "report.yaml": `runs: {m: run.csv}\n${yaml}`, "run.csv": csv });
const figureOf = ({ sections }, id) => sections.flatMap(({ figures }) => figures).find((own) => own.id === id);
const REVIEWS = `id,email,text,y_true,y_score
ann@x.org,a@y.org,works,1,0.9
bob@x.org,b@y.org,not bad,1,0.2
cy@x.org,c@y.org,so slow,0,0.97
di@x.org,d@y.org,fine,0,0.55`;

test("without `show`, a mistake is its line and its labels, the most confident first", async () => {
  const report = await reportOf(project(REVIEWS));
  expect(
    report.runs[0].mistakes.map(({ name, truth, prediction, probability }) => [name, truth, prediction, probability]),
  ).toEqual([
    ["line 4", "0", "1", 0.97],
    ["line 3", "1", "0", 0.8],
    ["line 5", "0", "1", 0.55],
  ]);
  expect(JSON.stringify(report)).not.toMatch(/\.org|so slow/);
});

test("`show` adds the id and its columns, and the page and the terminal say so", async () => {
  const report = await reportOf(project(REVIEWS, "show: text"));
  expect(report.runs[0].mistakes[0]).toMatchObject({ id: "cy@x.org", shown: { text: "so slow" } });
  expect(JSON.stringify(report)).not.toContain("y.org");
  expect(notesText(report, en)).toContain('published with the examples: "id", "text"');
  expect(report.runs[0].sections.find(({ id }) => id === "mistakes").text.at(-1)).toContain('"id" and "text"');
  expect(await refusalOf(project(REVIEWS, "show: txet"))).toMatch(/line 2: .*Did you mean "text"/s);
});

test("the keys of a JSON object are ids, and are not published", async () => {
  const rows = { "ann@x.org": { y_true: 1, y_pred: 1 }, "bob@x.org": { y_true: 1, y_pred: 0 } };
  const report = await reportOf({ "report.yaml": "runs: {m: run.json}", "run.json": JSON.stringify(rows) });
  expect(report.runs[0].mistakes.map(({ name }) => name)).toEqual(["row 2"]);
  expect(JSON.stringify(report)).not.toContain("x.org");
});

test("examples do not grow with the rows or with their length", async () => {
  const sizeOf = async (rows, length) => {
    const csv = `text,y_true,y_pred\n${lines(rows, (row) => `${"x".repeat(length)},${row % 2},${(row >> 1) % 2}`)}`;
    const { mistakes, sections } = await runOf(project(csv, "show: text"));
    return JSON.stringify([mistakes, sections.find(({ id }) => id === "mistakes")]).length;
  };
  expect((await sizeOf(1000, 2000)) - (await sizeOf(100, 500))).toBeLessThan(20);
});

test("a regression's largest errors skip rows without weight, and keep the digits that differ", async () => {
  const run = await runOf("y_true,y_pred,sample_weight\n48.85000011,48.85000052,1\n1.5,99.5,0\n2.5,2.5,1");
  expect(figureOf(run, "worst").rows.map((row) => row.slice(0, 3))).toEqual([["line 2", "48.85000011", "48.85000052"]]);
});

test("each cell of the confusion matrix has its own rows", async () => {
  const { rows, examples } = figureOf(await runOf(REVIEWS), "cell-examples");
  expect(examples.groups.map(({ cell, size }) => [cell, size])).toEqual([
    ["0 → 1", 2],
    ["1 → 0", 1],
    ["1 → 1", 1],
  ]);
  expect(rows.map(([name]) => name)).toEqual(["line 4", "line 5", "line 3", "line 2"]);
});

test("labels are offered for checking only by a model that is usually right when it is sure", async () => {
  const flipping = (every) =>
    `y_true,y_score\n${lines(100, (row) => `${row % every ? row % 2 : 1 - (row % 2)},${row % 2 ? 0.99 : 0.01}`)}`;
  expect(
    figureOf(await runOf(flipping(51)), "labels-to-check")
      .rows.map(([name]) => name)
      .sort(),
  ).toEqual(["line 2", "line 53"]);
  expect(figureOf(await runOf(flipping(3)), "labels-to-check")).toBeUndefined();
});

test("scores without a threshold give the rows that are furthest out of order", async () => {
  const { mistakes } = await runOf("y_true,y_score\n0,9\n1,7\n1,5\n0,3\n0,-2");
  expect(mistakes.map(({ name, loss }) => [name, loss])).toEqual([
    ["line 2", 1],
    ["line 3", 1 / 3],
    ["line 4", 1 / 3],
  ]);
});

test("what changed follows the ids, whatever the order of the rows", async () => {
  const report = await reportOf({
    "report.yaml": "runs: {old: a.csv, new: b.csv}\nshow: id",
    "a.csv": "id,y_true,y_pred\na,1.5,2.5\nb,2.5,2.5\nc,3.5,6.5\nd,4.5,5",
    "b.csv": "id,y_true,y_pred\nd,4.5,4\nc,3.5,3.5\nb,2.5,4.5\na,1.5,2",
  });
  expect(report.comparisons.find(({ metric }) => metric === "rmse")).toMatchObject({ improved: 2, worsened: 1 });
  expect(figureOf(report.runs[1], "improved").rows).toEqual([
    ["c", "3.5", 3, 0, -3, "6.5", "3.5"],
    ["a", "1.5", 1, 0.5, -0.5, "2.5", "2"],
  ]);
  expect(figureOf(report.runs[1], "worsened").rows).toEqual([["b", "2.5", 0, 2, 2, "2.5", "4.5"]]);
});

test("queries keep their names, and each metric counts its own changes", async () => {
  const run = (...lists) =>
    lists
      .flatMap((items, query) => [...items].map((item, rank) => `q${query} Q0 ${item} ${rank + 1} ${9 - rank} r`))
      .join("\n");
  const report = await reportOf({
    "report.yaml": "truth: qrels.txt\nruns: {old: a.txt, new: b.txt}",
    "qrels.txt": "q0 0 a 1\nq1 0 a 1\nq2 0 a 1",
    "a.txt": run("abc", "bac", "abc"),
    "b.txt": run("bca", "abc", "bac"),
  });
  const counts = (id) =>
    report.comparisons.filter(({ metric }) => metric === id).flatMap(({ improved, worsened }) => [improved, worsened]);
  expect([counts("ndcg@10"), counts("recall@10")]).toEqual([
    [1, 2],
    [0, 0],
  ]);
  expect(figureOf(report.runs[1], "worsened").rows.map(([name]) => name)).toEqual(["q0", "q2"]);
  expect(report.runs[1].mistakes.map(({ name }) => name)).toEqual(["q0", "q2"]);
});
