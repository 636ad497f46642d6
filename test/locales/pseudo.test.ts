// A report in another language has the same numbers, and no words but its locale's and its users'.

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadReport } from "../../src/project/load-report.ts";
import { planAt } from "../../src/project/load-reports.ts";
import { reportFilesIn } from "../../src/project/report-folders.ts";
import { summaryOf } from "../../src/report/summary/summary.ts";
import { MISSING } from "../../src/results/slices.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { pseudo } from "../support/pseudo-locale.ts";
import { filesIn } from "../support/site.ts";

/** Fields that programs read, which are the same in every language. */
const KEYS = new Set(
  `baseRateOnly better bias changed classHeadline code colour directionFrom estimate examples format formula gate headline hubTask id
  kind lead limitedBy mark method metric otherForms page path place primary rate report restsOn sameAs scale section significant standing style task
  test testSet tone unseenError verdict withheld worse`.split(/\s+/),
);
/** TeX, the language's tag, and what the author wrote about the report. */
const NOT_WORDS =
  /\.symbol$|^\$(\.parts\[\d+\])?\.(title|description|tags|model|dataset|provenance|partOf)\b|\.stored\.|\.lang$/;
/** Users' text that was put together from their tokens, and so does not stand in their files as it is. */
const JOINED = /\.shown\.|\.pieces\[\d+\]\.text$/;
/** Settings and flags to paste, the sign for percentage points, pictures, and sacreBLEU's signatures. */
const NOTATION = /`[^`]*`|--column \S+|\u00a0pp|^data:.*|^nrefs:.*/g;

/** Benchmarks, a tagging scheme, and the classes of a black-and-white mask, which stored results know by these labels. */
const NAMES = ["COCO", "VOC", "BIO", "background", "object"];

function* leavesOf(value, path = "$", field = "") {
  if (Array.isArray(value))
    for (const [index, item] of value.entries()) yield* leavesOf(item, `${path}[${index}]`, field);
  else if (value && typeof value === "object")
    for (const [key, own] of Object.entries(value)) yield* leavesOf(own, `${path}.${key}`, key);
  else yield { path, field, value };
}

/** Every number, verdict and key, as "path: value". */
function factsOf(report) {
  return [...leavesOf(report)]
    .filter(({ field, value }) => value !== undefined && (typeof value !== "string" || KEYS.has(field)))
    .filter(({ path }) => !path.includes(".legend."))
    .map(({ path, value }) => `${path}: ${value}`);
}

/** "path: text" for each text with a run of Latin words that is not in `usersText`. */
function englishIn(report, usersText) {
  // The text may have megabytes, and a report repeats its labels.
  const searched = new Map();
  const isUsers = (words) => {
    if (!searched.has(words)) searched.set(words, new RegExp(`(?<![a-z])${words}(?![a-z])`, "i").test(usersText));
    return searched.get(words);
  };
  return [...leavesOf(report)]
    .filter(({ path, field, value }) => {
      if (typeof value === "function" || String(value).includes("=>")) return true;
      if (typeof value !== "string" || KEYS.has(field) || NOT_WORDS.test(path)) return false;
      // The key of a role or a setting.
      if (field === "subject" && /^\w+$/.test(value)) return false;
      // A slice's label is a key, and its name is what pages show.
      const text = /(slices|sliceChanges|groups)\[\d+\]\.label$/.test(path) ? value.replaceAll(MISSING, "") : value;
      return !(text.replace(NOTATION, "·").match(/[a-z]{2,}( [a-z]+)*/gi) ?? []).every(isUsers);
    })
    .map(({ path, value }) => `${path}: ${value}`);
}

/** Those under `show`, in the long lists too. */
function publishedCells({ runs, publishedColumns = [] }) {
  return runs
    .flatMap(({ sections }) => sections.flatMap(({ figures }) => figures.filter(({ examples }) => examples)))
    .flatMap(({ columns, rows, examples: { more = [] } }) =>
      [...rows, ...more].flatMap((row) => row.filter((_, index) => publishedColumns.includes(columns[index].title))),
    );
}

/** The report in both languages, and all that its files and settings say. */
async function load(yamlPath) {
  const plan = await planAt(yamlPath);
  const paths = [];
  const english = await loadReport(plan, { live: true, onRead: (path) => paths.push(path) });
  const other = await loadReport(plan, { live: true, locale: pseudo });
  const files = paths
    .filter((path) => existsSync(path))
    .flatMap((path) => (statSync(path).isFile() ? path : filesIn(path).map((name) => join(path, name))))
    .filter((path) => statSync(path).isFile());
  const ids = [
    english.task,
    ...[english, ...(english.parts ?? [])].flatMap(({ definitions }) => definitions.map(({ id }) => id)),
  ];
  const usersText = [
    ...NAMES,
    JSON.stringify([ids, plan.settings, plan.runs, plan.classes]),
    ...[...leavesOf(english)].filter(({ path }) => JOINED.test(path)).map(({ value }) => value),
    ...publishedCells(english),
    ...files.flatMap((path) => [
      path.slice(plan.folder.length),
      /\.(png|jpe?g)$/.test(path) ? "" : readFileSync(path, "utf8"),
    ]),
  ].join("\n");
  return { english, other, usersText };
}

function expectTranslated({ english, other, usersText }) {
  expect(factsOf(other)).toEqual(factsOf(english));
  const { metrics, gates, ...summary } = summaryOf(other, pseudo);
  expect(englishIn({ ...other, summary: { ...summary, gates: gates?.title } }, usersText)).toEqual([]);
}

const examples = (await reportFilesIn(join(REPOSITORY, "reports"))).map((path) => [basename(dirname(path)), path]);

test.each(examples)("the example %s", async (_, path) => expectTranslated(await load(path)));

describe("what no example shows", () => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 900 }, (_, id) => ({
    id,
    y_true: 10 * random(),
    age: id % 9 ? Math.floor(20 + 60 * random()) : "",
    site: ["north", "south", ""][id % 3],
    salary: Math.floor(1e4 * random()),
    patient: `p${id % 7}`,
    kfold: id % 5,
  }));
  const csvOf = (records) => [Object.keys(records[0]), ...records.map(Object.values)].join("\n");
  /** Simulated predictions, which are worse for the old and where the site is missing. */
  const predicted = (noise) =>
    rows.map((row) => ({
      ...row,
      y_pred: row.y_true + noise * (random() - 0.5) * (row.age > 65 || !row.site ? 8 : 1),
    }));
  const only = (records, ...names) => records.map((row) => Object.fromEntries(names.map((name) => [name, row[name]])));
  const plain = (noise) => only(predicted(noise), "id", "y_true", "y_pred");
  const loadFiles = (files) => load(join(folderWith(files), "report.yaml"));

  test.each([
    [
      "slices, weak spots and gates",
      {
        "report.yaml":
          "runs: {a: a.csv, b: b.csv}\nslices: [age, site, [age, site], auto]\ngates: [mae < 1 in every site, mae not worse, r2 > 0.5 with confidence]",
        "a.csv": csvOf(only(predicted(1), "y_true", "y_pred", "age", "site", "salary")),
        "b.csv": csvOf(only(predicted(2), "y_true", "y_pred", "age", "site", "salary")),
      },
      ["weak-spots", "slices", "comparison"],
    ],
    [
      "folds and clusters",
      {
        "report.yaml": "runs: {a: a.csv, b: b.csv}\ncolumns: {cluster: patient}",
        "a.csv": csvOf(predicted(1)),
        "b.csv": csvOf(predicted(1)),
      },
      ["folds"],
    ],
    [
      "many runs, some of which cannot be paired",
      {
        "report.yaml": "runs: {a: a.csv, b: b.csv, c: c.csv, d: d.csv, e: e.csv, f: f.csv, g: g.csv}\ncandidate: f",
        ...Object.fromEntries([..."abcdef"].map((name, index) => [`${name}.csv`, csvOf(plain(1 + index))])),
        "g.csv": csvOf(plain(1).map((row) => ({ ...row, y_true: row.y_true + 1 }))),
      },
      ["leaderboard"],
    ],
    [
      "files of other layouts",
      {
        "report.yaml": "truth: truth.csv\nruns: {a: parts, b: b.json}",
        "truth.csv": "Q3\n\nid;y_true\n1;1,5\n2;2,5\nid;y_true\n3;4,5\n4;\nTotal;8,5\n",
        "parts/1.csv": "id,y_pred\n1,1.25\n2,2.75\n",
        "parts/2.csv": "id,y_pred\n3,4\n9,1\n",
        "b.json": JSON.stringify([1.5, 2, 4, 1].map((y_pred, index) => ({ id: index + 1, y_pred }))),
      },
      ["mistakes"],
    ],
  ])("%s", async (_, files, sections) => {
    const loaded = await loadFiles(files);
    const { english } = loaded;
    const shown = [english, ...english.runs].flatMap((own) => own.sections.map(({ id }) => id));
    expect(shown).toEqual(expect.arrayContaining(sections));
    expectTranslated(loaded);
  });

  test("results that were stored in English are compared alike", async () => {
    const files = { "a.csv": csvOf(plain(1)), "b.csv": csvOf(plain(2)) };
    const { english } = await loadFiles({ ...files, "report.yaml": "runs: {a: a.csv}" });
    const loaded = await loadFiles({
      ...files,
      "old.json": JSON.stringify({ formatVersion: 1, reports: [english] }),
      "report.yaml": "runs: {old: old.json, b: b.csv}\ngates: [mae not worse]",
    });
    expect(loaded.other.decision.verdict).toBe("worse");
    // Words of the stored file are not the user's.
    expectTranslated({ ...loaded, usersText: `${files["a.csv"]} old.json a.csv b.csv regression` });
  });

  test("rows without a group count in no gap, whatever they are called", async () => {
    const labels = rows.map(({ y_true, site, age }) => ({
      y_true: +(y_true > 5),
      y_pred: +(y_true > (site ? 5 : 1) + 2 * random()),
      site,
      age,
    }));
    const { english, other, usersText } = await loadFiles({
      "report.yaml":
        "runs: {a: a.csv}\nfairness: [site, [site, age]]\ngates: ['equalized_odds_difference[site] < 0.1']",
      "a.csv": csvOf(labels),
    });
    const [{ fairness, sections }] = other.runs;
    expect(fairness[0].groups.map(({ label, unnamed }) => [label, unnamed])).toEqual([
      ["north", undefined],
      ["south", undefined],
      ["(missing)", true],
    ]);
    expect(factsOf(other)).toEqual(factsOf(english));
    const ofFairness = sections.filter(({ id }) => id.startsWith("fairness"));
    expect(englishIn({ fairness, ofFairness, gates: other.gates }, usersText)).toEqual([]);
  });
});

test("English and a phrase that was never said are found, with their places", () => {
  const said = pseudo.decision.gate.undefined({ metric: "price", reason: "there are no rows" });
  const report = { runs: [{ text: [pseudo.decision.gate.void, said] }], why: `${(locale) => locale}` };
  expect(englishIn(report, "price,rows")).toEqual([`$.runs[0].text[1]: ${said}`, `$.why: ${report.why}`]);
});
