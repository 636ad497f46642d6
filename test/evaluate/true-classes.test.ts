import { describe, expect, test } from "vitest";
import { loadProject } from "../../src/project/project.ts";
import { reportsJson } from "../../src/render/json.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, reportOf, writeIn } from "../support/files.ts";
import { pngOf } from "../support/masks.ts";

const LABELS = ["cat", "dog", "fox"];

/** 600 rows, of which every tenth is wrong. `strays` of those get an answer that is no class, and `slips` more rows are wrong. */
function answers({ strays = 0, slips = 0, header = "", cell = () => "" } = {}) {
  const rows = Array.from({ length: 600 }, (_, row) => {
    const isWrong = row % 10 === 0 || (row % 10 === 5 && row < 10 * slips);
    const answer = row % 10 === 0 && row < 10 * strays ? "unsure" : LABELS[(row + Number(isWrong)) % 3];
    return `${row},${LABELS[row % 3]},${answer}${cell(row)}`;
  });
  return [`id,y_true,y_pred${header}`, ...rows].join("\n");
}
const onMacro = ({ comparisons }, id = "f1_macro") => comparisons.find(({ metric }) => metric === id);
const pair = (old, next, settings = "") =>
  reportOf({ "report.yaml": `runs: {old: old.csv, new: new.csv}\n${settings}`, "old.csv": old, "new.csv": next });

test("a stray answer lowers scikit-learn's value, and decides no comparison", async () => {
  const report = await pair(answers(), answers({ strays: 3 }), "gates: [f1_macro not worse, f1_macro >= 0.8]");
  // Each class has 180 true positives and 20 false negatives, and now 19 false positives.
  const f1 = 360 / 399;
  expect(report.runs[1].metrics.f1_macro.value).toBeCloseTo((3 * f1) / 4, 12);
  expect(onMacro(report).overTrueClasses.run).toBeCloseTo(f1, 12);
  expect(onMacro(report).difference.value).toBeCloseTo(f1 - 0.9, 12);
  expect(onMacro(report, "recall_macro").difference.value).toBeCloseTo(0, 12);
  expect(report.verdicts[0]).toMatch(/90\.2% against 90\.0%.*leave out the classes that are predicted and never occur/);
  expect(report.gates.map(({ passed }) => passed)).toEqual([true, false]);
  expect(report.gates[1].finding).toBe("Macro F1 is 68%. Without the classes that are only predicted, it is 90.2%.");
});

test("a real loss is found though the baseline has a stray answer", async () => {
  const report = await pair(answers({ strays: 1 }), answers({ slips: 40 }), "gates: [f1_macro not worse]");
  expect(report.runs[1].metrics.f1_macro.value).toBeGreaterThan(report.runs[0].metrics.f1_macro.value);
  expect([report.decision.verdict, report.gates[0].passed]).toEqual(["worse", false]);
});

test.each([
  ["folds", { header: ",fold", cell: (row) => `,${Math.floor(row / 120)}` }, "corrected-t"],
  ["clusters", { header: ",patient_id", cell: (row) => `,p${Math.floor(row / 12)}` }, "paired-influence"],
])("with %s", async (_, design, name) => {
  const comparison = onMacro(await pair(answers(design), answers({ ...design, strays: 3 })));
  expect(comparison.test).toBe(name);
  expect(Math.abs(comparison.difference.value)).toBeLessThan(0.005);
});

test("each repeat leaves out its own stray classes", async () => {
  const seeds = (straysOf) =>
    ["id,y_true,y_pred,seed"]
      .concat(
        [1, 2, 3].flatMap((seed) =>
          answers({ strays: straysOf(seed), cell: () => `,${seed}` })
            .split("\n")
            .slice(1),
        ),
      )
      .join("\n");
  const report = await pair(
    seeds(() => 0),
    seeds((seed) => (seed === 1 ? 3 : 0)),
  );
  expect(onMacro(report).difference.value).toBeCloseTo((360 / 399 - 0.9) / 3, 12);
});

test("runs are ranked over the truth's classes", async () => {
  const folder = folderWith({
    "report.yaml": "runs: {poor: poor.csv, top: top.csv, fair: fair.csv}\ncandidate: best",
    "poor.csv": answers({ slips: 60 }),
    "top.csv": answers({ strays: 3 }),
    "fair.csv": answers({ slips: 30 }),
  });
  const reportWith = async (intervals) => (await loadProject(folder, {}, { intervals })).reports[0].report;
  const [tested, untested] = [await reportWith(true), await reportWith(false)];
  expect([tested.candidate, untested.candidate]).toEqual(["top", "top"]);
  expect(tested.verdicts.at(-1)).toMatch(/"top".*90\.2%/);
});

describe("a stored run", () => {
  test.each([
    [3, 0],
    [0, 3],
  ])("with %i stray answers, against %i", async (before, after) => {
    const report = await reportOf({
      "report.yaml": "runs: {main: main.json, new: new.csv}",
      "main.json": reportsJson([await reportOf(answers({ strays: before }))]),
      "new.csv": answers({ strays: after }),
    });
    expect(Math.abs(onMacro(report).difference.value)).toBeCloseTo(360 / 399 - 0.9, 12);
    expect(report.decision.verdict).toBe("unclear");
  });

  test("that has only the usual value is compared as well", async () => {
    const stored = reportsJson([await reportOf(answers({ strays: 3 }))]);
    const report = await reportOf({
      "report.yaml": "runs: {main: main.json, new: new.csv}",
      "main.json": JSON.stringify(JSON.parse(stored), (key, value) => (key === "overTrueClasses" ? undefined : value)),
      "new.csv": answers(),
    });
    expect(onMacro(report).difference.value).toBeCloseTo(0.9 - 360 / 399, 12);
  });

  test("in the history shows no fall for a stray answer, and a real one", async () => {
    const folder = folderWith({ "report.yaml": "runs: {new: new.csv}", "new.csv": answers() });
    await evalbook(folder, "record", ".", "--as", "v1");
    const findingsOf = async (table) => {
      writeIn(folder, "new.csv", table);
      const { stdout } = await evalbook(folder, "metrics", ".", "--json");
      return JSON.parse(stdout).reports[0].findings.filter(({ code }) => code === "worse-than-previous");
    };
    expect(await findingsOf(answers({ strays: 3 }))).toEqual([]);
    expect((await findingsOf(answers({ strays: 3, slips: 60 })))[0].text).toMatch(/from 90% to 80%/);
  });
});

test("an entity type that the truth lacks is left out too", async () => {
  const tagged = (stray) =>
    ["tags,pred_tags"]
      .concat(
        Array.from({ length: 100 }, (_, row) => `B-PER O B-LOC,B-PER ${row ? "O" : stray} ${row % 5 ? "B-LOC" : "O"}`),
      )
      .join("\n");
  const report = await pair(tagged("O"), tagged("B-ORG"));
  expect(report.runs[1].metrics.f1_macro.value).toBeCloseTo((1 + 160 / 180) / 3, 12);
  expect(onMacro(report).difference.value).toBeCloseTo(0, 12);
});

test("and so is a stray pixel's class from mIoU", async () => {
  const files = { "report.yaml": "truth: truth\nruns: {old: old, new: new}" };
  for (let image = 0; image < 20; image++) {
    files[`truth/${image}.png`] = pngOf([[0, 0, 1, 1, 1]]);
    files[`old/${image}.png`] = pngOf([[0, 0, 1, 1, image % 2]]);
    files[`new/${image}.png`] = pngOf([[0, 0, 1, 1, image ? image % 2 : 2]]);
  }
  const report = await reportOf(files);
  expect(onMacro(report, "miou").difference.value).toBeCloseTo((40 / 49 - 40 / 50) / 2, 12);
});
