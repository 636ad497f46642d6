import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DiskFile } from "../../../src/io/disk-file.ts";
import { FieldScanner } from "../../../src/io/scan/field-scanner.ts";
import { Sources } from "../../../src/io/source.ts";
import { readRankingFiles, whyRankingFiles } from "../../../src/tasks/ranking/read/files/reader.ts";
import { folderWith, refusalOf, reportOf, runOf, valuesOf, warningCodes } from "../../support/files.ts";
import { expectValues } from "../../support/numbers.ts";

const QRELS = { "qrels.txt": "1 0 7 1\n1 0 8 0\n1 0 9 3\n2 0 7 1\n" };
const RUN = { "run.txt": "1 Q0 7 1 3 x\n1 Q0 8 2 2 x\n1 Q0 9 3 1 x\n2 Q0 8 1 2 x\n2 Q0 7 2 1 x\n" };
const pair = (truth, run, yaml = "") => {
  const [truthPath, runPath] = [truth, run].map((files) => Object.keys(files)[0].split("/")[0]);
  return { "report.yaml": `truth: ${truthPath}\nruns: {m: ${runPath}}\n${yaml}`, ...truth, ...run };
};
const EXPECTED = {
  map: (5 / 6 + 1 / 2) / 2,
  mrr: 0.75,
  "precision@5": 0.3,
  ndcg: (2.5 / (3 + 1 / Math.log2(3)) + 1 / Math.log2(3)) / 2,
};

test.each([
  ["TREC lines", QRELS, RUN],
  [
    "gzipped lines with CRLF",
    QRELS,
    { "run.gz": gzipSync(`\uFEFF# a note\r\n${RUN["run.txt"].replaceAll("\n", "\r\n")}`) },
  ],
  [
    "parts",
    QRELS,
    { "run/a": "2\tQ0\t8\t1\t2\tx and more\n1 Q0 7 1 3 x", "run/b": "1 Q0 8 2 2 x\n1 Q0 9 3 1 x\n2 Q0 7 2 1 x" },
  ],
  ["BEIR's TSV", { "test.tsv": "query-id\tcorpus-id\tscore\n1\t7\t1\n1\t9\t3\n2\t7\t1\n" }, RUN],
  [
    "nested JSON",
    { "qrels.json": '{"1": {"7": 1, "9": 3}, "2": {"7": 1}}' },
    { "run.json": '{"1": {"7": 3, "8": 2, "9": 1}, "2": {"7": 1, "8": 2, "9": 0}, "3": {}}\n' },
  ],
  [
    "LensKit's tables",
    { "test.csv": "user,item,rating,timestamp\n1,7,0.5,9\n1,9,1.5,9\n2,7,4.5,9\n" },
    { "recs.csv": ",item,score,user,rank\n0,7.0,,1,1\n1,8.0,,1,2\n2,9.0,,1,3\n3,8.0,,2,1\n4,7.0,,2,2\n" },
  ],
  [
    "a query's text beside its id",
    QRELS,
    { "run.csv": "qid,query,doc,score\n1,a,7,3\n1,a,8,2\n1,a,9,1\n2,b,8,2\n2,b,7,1\n" },
  ],
])("%s give the same numbers", async (_, truth, run) => {
  expectValues(valuesOf(await runOf(pair(truth, run))), EXPECTED);
});

test("one table can hold both grades and scores", async () => {
  const table = "qid,doc,label,score\n1,7,1,3\n1,8,0,2\n1,9,3,1\n2,8,0,2\n2,7,1,1\n";
  expectValues(valuesOf(await runOf(table, { task: "ranking" })), EXPECTED);
});

test.each([
  ["pandas' columns", { "a.json": '{"y": {"0": 1, "1": 0}}' }, { "b.json": '{"pred": {"0": 1, "1": 0}}' }],
  [
    "pandas' columns of any name",
    { "a.json": '{"sold": {"5": 1, "2": 0}}' },
    { "b.json": '{"sold": {"5": 1, "2": 0}}' },
  ],
  [
    "tables under a title",
    { "a.tsv": "Truth\nid\ty\ta\tb\n1\t0\t2\t3\n2\t0\t2\t3\n" },
    { "b.tsv": "Run\nid\tpred\ta\tb\n1\t0\t2\t3\n2\t0\t2\t3\n" },
  ],
  ["predicted ratings", { "a.csv": "user,item,rating\n1,7,4\n" }, { "b.csv": "user,item,prediction\n1,7,3.5\n" }],
  ["numbered classes", { "a.tsv": "id\t0\t1\t2\n1\t0\t1\t0\n" }, { "b.tsv": "id\t0\t1\t2\t3\t4\n1\t0\t1\t0\t0\t0\n" }],
])("%s are not taken for a ranking", async (_, truth, run) => {
  const sources = new Sources(folderWith({ ...truth, ...run }));
  const [first, second] = await Promise.all([truth, run].map((files) => sources.open(Object.keys(files)[0], "runs")));
  const inputs = { truth: first, runs: [{ id: "m", source: second, columns: {} }], settings: {} };
  expect(await whyRankingFiles(inputs)).toBeUndefined();
});

test("whatever is left out, repeated or tied is told", async () => {
  const report = await reportOf(
    pair({ qrels: "a 0 x 1.5\na 0 x 1\nb 0 x 0\n" }, { run: "a Q0 x 1 1 t\na Q0 y 2 1 t\nc Q0 x 1 1 t\n" }),
  );
  expect(valuesOf(report.runs[0]).map).toBe(0.25);
  expect([report, report.runs[0]].flatMap(warningCodes)).toEqual(
    expect.arrayContaining([
      ...["fractional-grades", "queries-without-relevant-items", "repeated-judgements"],
      ...["queries-without-results", "queries-without-judgements", "tied-results"],
    ]),
  );
});

test("exponential gain stays finite when grades are play counts", async () => {
  const run = await runOf(pair({ "t.csv": "user,item,rel\n1,9,5000\n1,7,2\n" }, RUN));
  expectValues(valuesOf(run), { "ndcg_exp@5": 0.5 });
});

test("a slice column has one cell for each query", async () => {
  const sources = new Sources(folderWith({ "t.csv": "user,item,plan\n1,7,free\n2,7,paid\n1,9,free\n", ...RUN }));
  const runs = [{ id: "m", source: await sources.open("run.txt", "runs"), columns: {} }];
  const study = await readRankingFiles({
    truth: await sources.open("t.csv", "truth"),
    runs,
    settings: { keep: [{ name: "plan", setting: "slices" }] },
  });
  const [{ values, codes }] = study.samples[0].columns;
  expect(Array.from(codes, (code) => values[code])).toEqual(["free", "paid"]);
});

test("lines are counted across the pieces in which a long file is read", async () => {
  const lines = Array.from({ length: 30_000 }, (_, place) => `${place % 3} Q0 é${place} 1 ${place} x\r\n`);
  const message = await refusalOf(pair(QRELS, { run: `${lines.join("")}\r\n${lines[20_000]}` }));
  expect(message).toMatch(/line 30002: the item "é20000" .* line 20001/);
});

test("the scanner reads numbers as Number does", async () => {
  const spelling = fc.oneof(fc.stringMatching(/^-?\d{0,12}\.?\d{1,12}$/), fc.stringMatching(/^[-+.\de]{1,6}$/));
  const texts = fc.sample(spelling, { numRuns: 3000, seed: 1 });
  const file = new DiskFile(`${folderWith({ numbers: texts.join("\n") })}/numbers`, "numbers");
  const scanner = new FieldScanner([0]);
  const read = [];
  await scanner.forEachLine(file, () => read.push(scanner.numbers[0]));
  expect(read).toEqual(texts.map(Number));
});

test("a run that is cut deeper than the baseline is warned of", async () => {
  const yaml = "truth: qrels.txt\nruns: {short: short.txt, long: run.txt}";
  const { runs } = await reportOf({ "report.yaml": yaml, ...QRELS, ...RUN, "short.txt": "1 Q0 7 1 3 x\n" });
  expect(runs.map((run) => warningCodes(run).includes("unequal-depths"))).toEqual([false, true]);
});

test("interpolated precision is trec_eval's", async () => {
  const { cases } = JSON.parse(readFileSync(new URL("../../oracle/ranking.json", import.meta.url), "utf8"));
  for (const { files, interpolated } of cases) {
    const figure = (await runOf(files)).sections.flatMap(({ figures }) => figures).find(({ id }) => id === "pr");
    expectValues(
      Array.from(figure.series[0].points, ([, precision]) => precision),
      interpolated,
      6e-5,
    );
  }
});

test("TREC queries are sliced by a table of attributes", async () => {
  const files = pair(QRELS, RUN, "attributes: topics.csv\nslices: [kind]");
  const { slices } = await runOf({ ...files, "topics.csv": "qid,kind\n2,short\n1,long\n" });
  expect(Object.fromEntries(slices.map((slice) => [slice.label, valuesOf(slice).mrr]))).toEqual({
    long: 1,
    short: 0.5,
  });
});

test("grades may be True and False, and a prediction may give the order", async () => {
  const truth = { "t.csv": "user,item,relevant\na,x,False\na,y,True\n" };
  const run = await runOf(pair(truth, { "r.csv": "user,item,prediction\na,x,4.5\na,y,3\n" }, "task: ranking"));
  expect(run.metrics.mrr.value).toBe(0.5);
});

test("one table with grades and scores is a ranking, unless its grade could be a class", async () => {
  const table = (grade) => `query,item,score,${grade}\na,x,0.9,0\na,y,0.4,1\n`;
  expect((await runOf(table("relevance"))).metrics.mrr.value).toBe(0.5);
  expect((await reportOf(table("label"))).task).toBe("classification");
});

test("predicted ratings get a warning", async () => {
  const truth = { "t.csv": "user,item,stars\na,x,0\na,y,2\n" };
  const report = await reportOf(
    pair(truth, { "r.csv": "user,item,score\na,x,4.5\na,y,3\n" }, "columns: {relevance: none}"),
  );
  expect([report, report.runs[0]].flatMap(warningCodes)).toEqual(["only-relevant-items"]);
});

test("a ranked list whose items have an unknown name is asked for it", async () => {
  const files = pair({ "t.csv": "user,song,plays\na,x,1\n" }, { "r.csv": "user,song,rank\na,x,1\n" });
  expect(await refusalOf(files)).toMatch(/recognised as the item/);
});

test("JSON may list each query's items, best first", async () => {
  const truth = { "t.json": '{"ann": [7, 9], "bo": ["7"]}' };
  const run = await runOf(pair(truth, { "r.json": '{"ann": [7, 8, 9], "bo": [8, 7, 9]}' }));
  expectValues(valuesOf(run), { map: EXPECTED.map, mrr: EXPECTED.mrr });
});

test("reads MS MARCO's runs, which have a rank and no header", async () => {
  const files = {
    "report.yaml": "truth: qrels.tsv\nruns: {model: run.tsv}",
    "qrels.tsv": "11\t0\t502\t1\n12\t0\t731\t1\n",
  };
  expect(valuesOf(await runOf({ ...files, "run.tsv": "11\t900\t1\n11\t502\t2\n12\t731\t1\n12\t44\t2\n" })).mrr).toBe(
    0.75,
  );
});

test("`relevant` raises the grade that counts, as trec_eval -l does, and leaves NDCG alone", async () => {
  const filesWith = (yaml) => ({
    "report.yaml": `truth: qrels\nruns: {model: run}\nk: 2\n${yaml}`,
    qrels: "1 0 a 1\n1 0 b 2\n2 0 c 1\n",
    run: "1 Q0 a 1 9 x\n1 Q0 b 2 8 x\n2 Q0 c 1 9 x\n",
  });
  const [plain, raised] = await Promise.all(
    ["", "relevant: 2"].map(async (yaml) => valuesOf(await runOf(filesWith(yaml)))),
  );
  expect(raised).toMatchObject({ map: 0.25, mrr: 0.25, "precision@2": 0.25, "recall@2": 0.5, ndcg: plain.ndcg });
  expect(await refusalOf(filesWith("relevant: 3"))).toContain("the highest grade in qrels is 2");
});

test("without a truth, the runs' own grades are pooled, so the first cannot leave out a query or an item", async () => {
  const header = "query,item,score,relevance\n";
  const report = await reportOf({
    "report.yaml": "runs: {old: old.csv, new: new.csv}",
    "old.csv": `${header}q1,a,2,1\nq1,x,1,0\n`,
    "new.csv": `${header}q1,b,2,1\nq1,a,1,1\nq2,c,2,1\nq2,x,1,0\n`,
  });
  expect(report.runs.map((run) => [run.count, valuesOf(run).map])).toEqual([
    [2, 0.25],
    [2, 1],
  ]);
  expect(warningCodes(report)).toEqual([]);
});
