import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadProject } from "../../src/project/project.ts";
import { withDifferences } from "../../src/render/example-rows.ts";
import { reportsJson } from "../../src/render/json.ts";
import { folderWith, reportOf } from "../support/files.ts";

const lines = (count, write) => Array.from({ length: count }, (_, row) => write(row)).join("\n");
const sectionsOf = (report) => [...report.sections, ...report.runs.at(-1).sections];
const figureOf = (report, id) =>
  sectionsOf(report)
    .flatMap(({ figures }) => figures)
    .find((own) => own.id === id);
const titled = ({ columns, rows }) => Object.fromEntries(columns.map(({ title }, index) => [title, rows[0][index]]));

describe("a weak part", () => {
  // The west's 300 mistakes are all less confident than the 30 of the others.
  const csv = `region,y_true,y_score\n${lines(1800, (row) => {
    const [region, truth] = [["north", "south", "west"][row % 3], row % 2];
    const sureness = region === "west" ? (row < 900 ? 0.4 : 0.6) : row < 45 ? 0.01 : 0.9;
    return `${region},${truth},${truth ? sureness : 1 - sureness}`;
  })}`;
  const reportWith = (yaml) => reportOf({ "report.yaml": `runs: {m: run.csv}\n${yaml}`, "run.csv": csv });

  test("has mistakes of its own, and a table that says how many there are", async () => {
    const report = await reportWith("slices: [region, auto]\nshow: [region]");
    const [{ mistakes, slices, weakSpots }] = report.runs;
    const regionsOf = (own) => [...new Set(own.map(({ shown }) => shown.region))];
    expect(regionsOf(mistakes)).not.toContain("west");
    expect(slices.map((slice) => slice.mistakes && regionsOf(slice.mistakes))).toEqual([
      undefined,
      undefined,
      ["west"],
    ]);
    expect(regionsOf(weakSpots[0].mistakes)).toEqual(["west"]);
    for (const code of ["weak-slice", "weak-spot"]) {
      const table = figureOf(report, report.findings.find((own) => own.code === code).examples);
      expect([titled(table).region, table.examples.total]).toEqual(["west", 300]);
    }
  });

  test("gives only lines without `show`", async () => {
    const [{ slices }] = (await reportWith("slices: [region]")).runs;
    expect(JSON.parse(JSON.stringify(slices[2].mistakes[0]))).toEqual({
      name: "line 4",
      truth: "0",
      prediction: "1",
      probability: 0.6,
      loss: 1,
    });
  });

  test("has its formula filled in with its own counts", async () => {
    const report = await reportWith("slices: [region]");
    const [{ part }] = sectionsOf(report).find(({ id }) => id === "slices").formulas;
    expect(part.terms).toMatchObject({ tp: 150, fn: 150, fp: 150, tn: 150 });
  });

  test("a site's list stops at 200, and metrics.json has only the page's rows", async () => {
    const [{ report }] = (await loadProject(join(folderWith({ "run.csv": csv }), "run.csv"), {}, { live: true }))
      .reports;
    const { rows, examples } = figureOf(report, "worst");
    expect([rows.length, examples.more.length, examples.total]).toEqual([10, 190, 330]);
    expect(reportsJson([report])).not.toContain('"more"');
  });
});

describe("what changed", () => {
  const changed = async (before, after, yaml) => {
    const same = "the ferry leaves from the north pier at seven";
    const report = await reportOf({
      "report.yaml": `task: text\ntruth: ref.txt\nruns: {old: old.txt, new: new.txt}\n${yaml}`,
      "ref.txt": `${before}\n${same}`,
      "old.txt": `${before}\n${same}`,
      "new.txt": `${after}\n${same}`,
    });
    return figureOf(report, "worsened");
  };

  test("shows the reference once and both outputs", async () => {
    const table = await changed("we sail at dawn", "we sell at dawn", "show: [output, reference]");
    expect(Object.entries(titled(table)).slice(-3)).toEqual([
      ["reference", "we sail at dawn"],
      ["output (old)", "we sail at dawn"],
      ["output (new)", "we sell at dawn"],
    ]);
    expect(table.examples.compared).toEqual([table.columns.length - 2]);
  });

  test("shows no text without `show`", async () => {
    expect(JSON.stringify(await changed("we sail at dawn", "we sell at dawn", ""))).not.toContain("dawn");
  });

  test("starts long outputs near where they part", async () => {
    const start = "on and on ".repeat(60);
    const cells = titled(await changed(`${start}we sail`, `${start}we sell`, "show: [output]"));
    expect([cells["output (old)"], cells["output (new)"]]).toEqual([
      expect.stringMatching(/^….*sail$/),
      expect.stringMatching(/^….*sell$/),
    ]);
  });

  test("gives both predictions of a quantity", async () => {
    const run = (last) => `y_true,y_pred\n1.5,1.5\n2.5,2.5\n3.5,${last}`;
    const report = await reportOf({
      "report.yaml": "runs: {old: a.csv, new: b.csv}",
      "a.csv": run(4.5),
      "b.csv": run(7.5),
    });
    expect(titled(figureOf(report, "worsened"))).toMatchObject({
      "Predicted (old)": "4.5",
      "Predicted (new)": "7.5",
      Change: 3,
    });
  });

  test.each([
    ["we sail at dawn", "we sell it at dawn", "we <mark>sail</mark> at dawn", "we <mark>sell it</mark> at dawn"],
    ["a <b> c", "a <i> c", "a &#60;<mark>b</mark>&#62; c", "a &#60;<mark>i</mark>&#62; c"],
    ["今天天气很好", "明天天气很好", "<mark>今天</mark>天气很好", "<mark>明天</mark>天气很好"],
    ["", "new", "", "<mark>new</mark>"],
  ])("marks where %j and %j differ", (before, after, ...marked) => {
    expect(withDifferences(before, after)).toEqual(marked);
  });
});

describe("folds", () => {
  /** The second fold in the file is the worst. */
  async function foldsOf(names, column = "fold", yaml = "") {
    const csv = lines(20 * names.length, (row) => {
      const [fold, place] = [Math.floor(row / 20), row % 20];
      return `${names[fold]},${row % 2},${(row + (place < (fold === 1 ? 8 : 2))) % 2}`;
    });
    const settings = `runs: {m: run.csv}\nprimary: accuracy\ncolumns: {fold: ${column}}\n${yaml}`;
    const report = await reportOf({ "report.yaml": settings, "run.csv": `${column},y_true,y_pred\n${csv}` });
    return { report, ...report.sections.find(({ id }) => id === "folds") };
  }

  test("stand at their own numbers, and the worst is named", async () => {
    const { text, figures } = await foldsOf([4, 8, 0]);
    expect(text[0]).toContain("The worst is fold 8, with 60");
    expect(figures[0].series[0].points).toEqual([
      [0, 0.9],
      [4, 0.9],
      [8, 0.6],
    ]);
  });

  test("keep names that are not numbers, and a long list says that it is cut", async () => {
    const { text, figures } = await foldsOf(
      Array.from({ length: 30 }, (_, fold) => `Fold${30 - fold}.Rep1`),
      "Resample",
    );
    expect(text[0]).toContain('The worst fold is "Fold29.Rep1"');
    expect(figures[0].rows[0]).toMatchObject({ label: "Fold29.Rep1", value: 0.6 });
    expect(figures[0].description).toContain("the worst 20 of 30 folds");
  });

  test.each([
    ["fold", ["patient_4411", "patient_4412", "patient_4413"]],
    ["subj", ["MRN481511", "MRN481512", "MRN481513"]],
    ["left_out", ["S-4411", "S-4412", "S-4413"]],
    ["fold", [481511, 481512, 481513]],
    ["left_out", ["MRN000011", "MRN000012", "MRN000013"]],
    ["left_out", ["A44-11-21", "A44-11-22", "A44-11-23"]],
  ])("in column %s that are codes, such as %j, are named only with `show`", async (column, codes) => {
    const { report, text } = await foldsOf(codes, column);
    expect(reportsJson([report])).not.toContain(`${codes[1]}`);
    expect(text[0]).toContain("line 22");
    expect((await foldsOf(codes, column, `show: [${column}]`)).text[0]).toContain(`"${codes[1]}"`);
  });

  test.each([[["north", "south", "west"]], [["Fold001", "Fold002", "Fold003"]], [[2019, 2020, 2021]]])(
    "that are plain labels, such as %j, keep them",
    async (labels) => {
      expect((await foldsOf(labels, "left_out")).text[0]).toContain(`The worst fold is "${labels[1]}"`);
    },
  );

  test("that are people are named only with `show`", async () => {
    const people = ["zq-ann", "zq-bob", "zq-cy"];
    const { report, text } = await foldsOf(people, "patient_id");
    expect(reportsJson([report])).not.toContain("zq-");
    expect(text[0]).toContain("line 22");
    expect((await foldsOf(people, "patient_id", "show: [patient_id]")).text[0]).toContain('"zq-bob"');
  });
});
