// Marked text in every column that was not asked for reaches no output, in any task.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { reportsJson } from "../../src/render/json.ts";
import { taskIds } from "../../src/tasks/registry.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, reportOf, writeIn } from "../support/files.ts";
import { filesIn } from "../support/site.ts";
import { answers, simulatedReport, simulatedUnits } from "./simulated-reports.ts";

/** One word in lower case, which neither a search index nor a shortened label would change. */
const MARK = "zqxjvkw";
/** A number cannot hold the mark, so these are told by their first digits. */
const PHONES = 86137531000;
const LEAK = new RegExp(`${MARK}|(?<![\\d.])86137531`, "i");
/** Examples name their queries, series and images. A new task's ids are private until it is listed here. */
const PUBLIC_IDS = ["ranking", "forecast", "segmentation", "detection"];
/** Their units have no loss, so they have no weak spots. */
const UNSEARCHED = ["experiment", "preference"];

/** Columns of each private kind. Each has a value of its own in the hard units, so that it is a real weak spot. */
const PRIVATE = {
  customer_name: (group) => `${MARK}${group % 4}`,
  客户姓名: (group) => `${MARK}${group % 4}`,
  ward: (group) => `${MARK}${group}`,
  remark: (group) => `${MARK}${group % 4}_${"long".repeat(6)}`,
  origin: (group) => `/srv/${MARK}${group % 4}`,
  reach: (group) => PHONES + 7 * (group % 4) + 1,
};
/** Columns that are never searched, or that a warning is about. */
const OTHERS = {
  mail: ({ number }) => `${MARK}${number}@example.org`,
  note: ({ number }) => `${MARK}${number % 3} said that this one was hard`,
  patient_id: ({ number }) => `${MARK}${number % 100}`,
};

/** A quarter of the units are hard. Group 0 is theirs, and no other group is 0 modulo 4. */
function markedUnits(task, weakColumn, more = {}) {
  return simulatedUnits(400).map((unit) => {
    const { number, hardness } = unit;
    const isHard = number % 4 === 0;
    const columns = Object.fromEntries([
      ...Object.entries(PRIVATE).map(([name, cell]) => [
        name,
        cell(name === weakColumn ? (isHard ? 0 : number % 40) : Math.floor(number / 4) % 40),
      ]),
      ...Object.entries({ ...OTHERS, ...more }).map(([name, cell]) => [name, cell(unit)]),
    ]);
    const id = PUBLIC_IDS.includes(task) ? unit.id : `${MARK}${number}`;
    return { ...unit, id, columns, hardness: isHard ? 0.6 + 0.4 * hardness : 0.3 * hardness };
  });
}

function filesOf(task, units, yaml) {
  const runs = { old: answers(units, 0.9), new: answers(units, 1) };
  const files = simulatedReport(task, units, runs, `model: {name: Simulated}\n${yaml}`);
  // A ranking searches only the columns of `attributes`.
  if (task === "ranking") {
    files["report.yaml"] += "\nattributes: queries.csv";
    const rows = units.map(({ id, columns }) => [id, ...Object.values(columns)]);
    files["queries.csv"] = [["query", ...Object.keys(units[0].columns)], ...rows].join("\n");
  }
  // The words of references and outputs.
  const marked = (content) => (typeof content === "string" ? content.replace(/\bw(?=\d)/g, MARK) : content);
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [name, marked(content)]));
}

const unpacked = (bytes) => String(bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes);

/** The names and contents of a folder's files. What is gzipped is unpacked, also where a page holds it in Base64. */
function textIn(folder, isWanted = () => true) {
  return filesIn(folder)
    .filter(isWanted)
    .map((path) => `${path}\n${unpacked(readFileSync(join(folder, path)))}`)
    .join("\n")
    .replace(/H4sI[A-Za-z\d+/]{40,}/g, (packed) => unpacked(Buffer.from(packed, "base64")));
}

async function printedIn(folder, ...args) {
  const { code, stdout, stderr } = await evalbook(folder, ...args);
  expect(code, stderr).toBe(0);
  return stdout + stderr;
}

/** The site of a report or of a project, and its search index. */
async function siteOf(folder) {
  await printedIn(folder, "build", ".", "--out", "site");
  const isIndex = (path) => path.startsWith("pagefind");
  return { site: textIn(join(folder, "site"), (path) => !isIndex(path)), index: textIn(join(folder, "site"), isIndex) };
}

/** All else that the commands publish of one report. */
async function otherOutputsOf(folder) {
  const printed = (...args) => printedIn(folder, ...args);
  // In turn, so that one warm process serves them all.
  const json = await printed("metrics", ".", "--json");
  const markdown = await printed("metrics", ".", "--markdown");
  const terminal = await printed("metrics", ".");
  const card = await printed("card", ".");
  await printed("build", ".", "--out", "one/report.html");
  await printed("record", ".", "--as", "v1");
  return {
    json,
    markdown,
    terminal,
    card,
    oneFile: textIn(join(folder, "one")),
    history: textIn(join(folder, "history")),
  };
}

async function outputsOf(files) {
  const folder = folderWith(files);
  return { ...(await siteOf(folder)), ...(await otherOutputsOf(folder)) };
}

/** For each output that holds a mark, the text around the first. */
function leaksIn(outputs) {
  const leaks = Object.entries(outputs).flatMap(([name, text]) => {
    const at = text.search(LEAK);
    return at < 0 ? [] : [[name, text.slice(Math.max(0, at - 80), at + 40)]];
  });
  return Object.fromEntries(leaks);
}

const leaksInJson = (report) => leaksIn({ json: reportsJson([report]) });

const SETTINGS = { plain: "", searched: "slices: auto" };
/** One project, since most of a small site's cost is its wiki. */
const project = folderWith({});

beforeAll(() => {
  for (const task of taskIds())
    for (const [name, yaml] of Object.entries(SETTINGS))
      for (const [path, content] of Object.entries(filesOf(task, markedUnits(task, "ward"), yaml)))
        writeIn(project, `reports/${task}-${name}/${path}`, content);
});

test("nothing marked is in the site of all the tasks", async () => {
  expect(leaksIn(await siteOf(project))).toEqual({});
  expect(readdirSync(join(project, "site/reports"))).toEqual(readdirSync(join(project, "reports")));
});

describe.each(taskIds())("%s", (task) => {
  test.each(Object.keys(SETTINGS))("nothing marked is published of the %s report", async (name) => {
    expect(leaksIn(await otherOutputsOf(join(project, `reports/${task}-${name}`)))).toEqual({});
  });

  test.each(UNSEARCHED.includes(task) ? [] : Object.keys(PRIVATE))(
    "%s is a weak spot without a value",
    async (column) => {
      const report = await reportOf(filesOf(task, markedUnits(task, column), "slices: auto"));
      expect(report.runs[1].weakSpots[0].withheld).toContain(column);
      expect(leaksInJson(report)).toEqual({});
    },
  );

  test.each([
    ["several sets", { split: ({ number }) => (number % 3 ? `${MARK}${number % 2}` : "train") }],
    ["something like models", { config: ({ number }) => `${MARK}${Math.floor(Math.sqrt(number)) % 3}` }],
  ])("no warning quotes a column of %s", async (_, more) => {
    expect(leaksInJson(await reportOf(filesOf(task, markedUnits(task, "ward", more), "")))).toEqual({});
  });
});

describe("the search for marks", () => {
  test("finds what was asked for, in every output", async () => {
    // A history entry holds no cell, but it does hold the names of the classes.
    const yaml = `slices: auto\nshow: [ward]\nclasses: [other, ${MARK}0]`;
    const outputs = await outputsOf(filesOf("classification", markedUnits("classification", "ward"), yaml));
    expect(Object.keys(leaksIn(outputs))).toEqual(Object.keys(outputs));
  });

  test("finds a marked number", async () => {
    const units = markedUnits("classification", "reach");
    expect(leaksInJson(await reportOf(filesOf("classification", units, "slices: auto\nshow: [reach]")))).not.toEqual(
      {},
    );
  });
});

const lines = (count, write) => Array.from({ length: count }, (_, row) => write(row)).join("\n");
const perRow = (count, write) => Object.fromEntries(Array.from({ length: count }, (_, row) => write(row)));

test.each([
  [
    "an id that repeats",
    { "run.csv": `id,y_true,y_pred\n${lines(30, (row) => `${MARK}${row % 29},${row % 2},${+(row % 3 > 0)}`)}` },
    "rows-pooled",
  ],
  [
    "a column that differs between two files",
    {
      "report.yaml": "truth: truth.csv\nruns: {m: run.csv}",
      "truth.csv": `who,y_true\n${lines(30, (row) => `${MARK}${row % 5},${row % 2}`)}`,
      "run.csv": `who,y_pred\n${lines(30, (row) => `${MARK}${row % 5}.png,${+(row % 3 > 0)}`)}`,
    },
    "rows-may-not-match",
  ],
  [
    "the same in JSON whose keys are ids",
    {
      "report.yaml": "truth: truth.csv\nruns: {m: run.json}",
      "truth.csv": `who,y_true\n${lines(30, (row) => `a${row % 5},${row % 2}`)}`,
      "run.json": JSON.stringify(perRow(30, (row) => [MARK + row, { who: `b${row % 5}`, y_pred: +(row % 3 > 0) }])),
    },
    "rows-may-not-match",
  ],
  [
    "a user in two arms",
    {
      "run.csv": `user_id,group,clicks\n${lines(60, (row) => `${MARK}${row % 59},${"ab"[row % 2]},${+(row % 3 > 0)}`)}`,
    },
    "users-in-several-arms",
  ],
])("the warning about %s quotes no cell", async (_, files, code) => {
  const report = await reportOf(files);
  expect([report, ...report.runs].flatMap(({ warnings }) => warnings).map((own) => own.code)).toContain(code);
  expect(leaksInJson(report)).toEqual({});
});

test.each([
  [
    "a folder of text segments",
    {
      "report.yaml": "task: text\ntruth: truth\nruns: {m: run}",
      ...perRow(3, (row) => [`truth/${MARK}${row}.txt`, row ? "the cat sat on the mat" : ""]),
      ...perRow(3, (row) => [`run/${MARK}${row}.txt`, row === 2 ? "a dog" : "the cat sat on the mat"]),
    },
    "file 3",
  ],
  [
    "a folder with a row in each file",
    {
      "report.yaml": "runs: {m: run}",
      ...perRow(4, (row) => [`run/${MARK}${row}.csv`, `y_true,y_pred\n${row % 2},${+(row > 0)}`]),
    },
    "file 3",
  ],
  [
    "a benchmark whose keys are ids",
    {
      "report.yaml": "task: benchmark\nruns: {m: run.json}",
      "run.json": JSON.stringify(perRow(5, (row) => [MARK + row, { correct: row !== 2, count: 1 }])),
    },
    "row 3",
  ],
])("%s gives a mistake's place without its name", async (_, files, place) => {
  const report = await reportOf(files);
  expect(report.runs[0].mistakes.map(({ name }) => name)).toContain(place);
  expect(leaksInJson(report)).toEqual({});
});

test("`show: [id]` publishes the names of a folder's text segments", async () => {
  const { runs } = await reportOf({
    "report.yaml": "task: text\ntruth: truth\nruns: {m: run}\nshow: [id]",
    ...perRow(2, (row) => [`truth/call${row}.txt`, "the cat sat on the mat"]),
    ...perRow(2, (row) => [`run/call${row}.txt`, row ? "a dog" : "the cat sat on the mat"]),
  });
  expect(runs[0].mistakes).toMatchObject([{ name: "file 2", id: "call1" }]);
});

test("the texts of spans, and the words that a pipeline repeats, reach no output", async () => {
  const entity = (end) => [{ entity_group: "PER", word: MARK, start: 0, end }];
  const record = (row) => ({ text: `${MARK} ${row} said so`, truth: entity(7), prediction: entity(row % 3 ? 7 : 4) });
  const files = (yaml) => ({
    "report.yaml": `runs: {m: run.jsonl}\nmodel: {name: Simulated}\n${yaml}`,
    "run.jsonl": lines(200, (row) => JSON.stringify(record(row))),
  });
  expect(leaksIn(await outputsOf(files("slices: auto")))).toEqual({});
  expect(leaksInJson(await reportOf(files("show: [text]")))).not.toEqual({});
});
