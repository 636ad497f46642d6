// Sentences that must name the group, arm, horizon or column that they are about. All the data is simulated.
import { expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { sliceBlocks } from "../../src/render/card/breakdown-blocks.ts";
import { mentions, pagesNamed } from "../../src/render/search-terms.ts";
import { shortLabels } from "../../src/render/short-labels.ts";
import { reportOf } from "../support/files.ts";

const table = (header, count, row) => [header, ...Array.from({ length: count }, (_, index) => row(index))].join("\n");
const reportWith = (yaml, ...runs) =>
  reportOf({
    "report.yaml": `runs: {${runs.map((_, index) => `r${index}: r${index}.csv`)}}\n${yaml}`,
    ...Object.fromEntries(runs.map((text, index) => [`r${index}.csv`, text])),
  });
const sectionOf = ({ runs }, id) => runs.at(-1).sections.find((section) => section.id === id);
/** Each group as its tp, fn, fp and tn. */
const fairnessOf = (groups) => {
  const rows = Object.entries(groups).flatMap(([group, counts]) =>
    counts.flatMap((count, cell) => Array(count).fill([group, Number(cell < 2), Number(cell % 2 === 0)])),
  );
  return reportWith("fairness: [region]", ["region,y_true,y_pred", ...rows].join("\n"));
};

test("fairness leads with the well-supported gap, and gives the sizes of tiny groups", async () => {
  const report = await fairnessOf({
    north: [1200, 400, 600, 800],
    south: [400, 400, 300, 900],
    isle: [5, 0, 4, 2],
    cape: [0, 2, 0, 4],
  });
  expect(report.findings.find(({ code }) => code === "fairness-gap").text).toContain(
    '35% for "south" (2,000 rows) against 60% for "north" (3,000 rows)',
  );
  const [ranges, verdict] = sectionOf(report, "fairness").text;
  expect(ranges).toContain(
    '"cape" (6 rows) to 82% for "isle" (11 rows). The best supported gap is between "south", at 35%, and "north", at 60%.',
  );
  expect(verdict).toContain('differs: 40% for "south" against 53% for "north"');
});

test("base rates that are alike get no note", async () => {
  const report = await fairnessOf({ north: [400, 129, 171, 800], south: [400, 130, 170, 800], isle: [3, 1, 1, 1] });
  expect(sectionOf(report, "fairness").text.join(" ")).not.toContain("base rate");
});

test("an experiment names every arm that wins on a secondary metric, the strongest first", async () => {
  const arms = "group,impressions,clicks,conversions\ncontrol,50000,1000,200\nb,50000,1500,201\nc,50000,1250,204";
  const { verdicts } = await reportWith("primary: cr_per_impression", arms);
  expect(verdicts.join(" ")).toMatch(/"b"[^.]* better on click-through rate/);
  expect(verdicts.join(" ")).toMatch(/"c"[^.]* better on click-through rate/);
  expect(
    verdicts
      .slice(1)
      .join(" ")
      .match(/"[bc]"/)[0],
  ).toBe('"b"');
});

test("an experiment calls its amount by the column's name", async () => {
  const rows = table("group,spend", 200, (row) => [row % 2 ? "new" : "control", (row % 7) + 3 * (row % 2)]);
  expect((await reportWith("columns: {value: spend}", rows)).verdicts[0]).toMatch(/^"new" wins on mean spend/);
});

const forecasts = (errors) =>
  table("unique_id,ds,horizon,y,forecast", 60, (row) => {
    const step = row % 3;
    return [`s${Math.floor(row / 3)}`, `2026-01-0${step + 1}`, step + 1, 100 + row, 100 + row + errors[step]];
  });

test("the horizon's sentence names the worst horizon where that is not at an end", async () => {
  const textOf = async (errors) => sectionOf(await reportWith("task: forecast", forecasts(errors)), "horizon").text[0];
  expect(await textOf([1, 9, 2])).toContain("It is worst at horizon 2, where it averages 9.");
  expect(await textOf([1, 2, 9])).not.toContain("worst");
});

test("the columns of a change say what they hold", async () => {
  const report = await reportWith("task: forecast", forecasts([1, 9, 2]), forecasts([3, 1, 2]));
  expect(
    sectionOf(report, "what-changed")
      .figures.find(({ kind }) => kind === "table")
      .columns.map(({ title }) => title),
  ).toEqual(expect.arrayContaining([expect.stringMatching(/^\w.+ before$/), expect.stringMatching(/^\w.+ after$/)]));
});

test.each([
  [(row) => row / 10, /^Errors grow with the predicted value/],
  [() => 1.5, /^Errors do not clearly grow/],
])("the residuals say whether errors grow (%#)", async (size, text) => {
  const rows = table("y_true,y_pred", 300, (row) => [row + 0.25 + (-1) ** row * size(row), row + 0.25]);
  expect(sectionOf(await reportWith("", rows), "patterns").text[0]).toMatch(text);
});

test("a finding's mean says so where it is not the headline's macro average", async () => {
  const rows = table("y_true,y_pred", 90, (row) => ["abc"[row % 3], row % 6 ? "abc"[row % 3] : "unparsed"]);
  const { findings } = await reportWith("", rows);
  expect(findings.find(({ code }) => code === "weakest-class").text).toContain(
    "against a mean of 89%. That mean leaves out the classes that are only predicted",
  );
});

test.each([
  ["zip", 20],
  ["PostCode", 20],
  ["store_id", 20],
  ["lines_of_code", 4],
  ["salary", 4],
])("20 numbers in a column called %s make %d slices", async (name, count) => {
  const rows = table(`${name},y_true,y_pred`, 200, (row) => [94100 + (row % 20), row % 2, Number(row % 3 > 0)]);
  expect((await reportWith(`slices: [${name}]`, rows)).runs[0].slices).toHaveLength(count);
});

test("a card's slices lead with the primary metric", async () => {
  const rows = table("site,y_true,y_pred", 200, (row) => ["xyz"[row % 3], row % 2, Number(row % 5 > 0)]);
  const report = await reportWith("slices: [site]\nprimary: f1", rows);
  expect(sliceBlocks(report, report.runs[0], en)[0].rows[0].slice(0, 3)).toEqual(["Slice", "Rows", "F1"]);
});

test.each([
  [["transformer_base_v1_v2_v3"], "…3_seed1 …3_seed2 …3_seed3"],
  [["llama_3_8b_instruct"], "…seed1 …seed2 …seed3"],
  [["net_augmented", "net_regularised"], "aug…see1 aug…see2 aug…see3 reg…see1 reg…see2 reg…see3"],
])("shortened names of %j keep the start of the words that tell them apart", (models, short) => {
  const names = models.flatMap((model) => [1, 2, 3].map((seed) => `${model}_seed${seed}`));
  expect(shortLabels(names, 5).join(" ")).toBe(short);
});

test("search finds a metric at any cut-off, and nothing for a word that is nowhere", () => {
  const pages = [{ title: "MRR", names: ["hit@k"] }];
  expect(["hit@20", "hit@k", "miss@20"].map((query) => pagesNamed(pages, query).length)).toEqual([1, 1, 0]);
  const text = "A model is calibrated if x matches its ROC AUC. 校 准";
  expect(["calibration", "calib", "models roc_auc", "校准"].map((query) => mentions(text, query))).not.toContain(false);
  expect(["xylophone", "model zebra"].map((query) => mentions(text, query))).not.toContain(true);
});
