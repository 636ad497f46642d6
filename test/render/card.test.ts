import { expect, test } from "vitest";
import { parse } from "yaml";
import { en } from "../../src/locales/en/index.ts";
import { loadProject } from "../../src/project/project.ts";
import { readmeWithCard } from "../../src/render/card/readme.ts";
import { reportCard } from "../../src/render/card/report-card.ts";
import { folderWith, reportOf } from "../support/files.ts";

const RUN = "y_true,y_pred,region\n1,1,north\n1,0,north\n0,0,south\n0,1,south\n1,1,south\n";
async function reportWith(yaml, id = "churn", run = RUN) {
  return { ...(await reportOf({ "report.yaml": `runs: {v1: run.csv}\n${yaml}`, "run.csv": run })), id };
}
const into = (readme, report) => readmeWithCard(readme, reportCard(report, report.runs[0], en));
const frontMatterOf = (readme) => parse(/---\r?\n(.*?)\r?\n---/s.exec(readme)[1], { version: "1.1" });
const resultsOf = (readme) => frontMatterOf(readme)["model-index"].flatMap(({ results }) => results);

const report = await reportWith(`slices: region
model: {name: Churn, license: Apache 2.0, task: tabular-classification, intendedUse: "Ranking <b>calls</b>"}
dataset: {name: Customers, id: acme/customers, split: test}`);

test("the front matter has the model, the data and every number at full precision", () => {
  const card = into("", report);
  expect(frontMatterOf(card)).toMatchObject({ license: "apache-2.0", "model-index": [{ name: "Churn" }] });
  const [result] = resultsOf(card);
  expect(result).toMatchObject({
    task: { type: "tabular-classification" },
    dataset: { type: "acme/customers", name: "Customers", split: "test" },
  });
  expect(result.metrics).toContainEqual({
    type: "recall",
    name: "Recall",
    value: 2 / 3,
    args: { evalbook: "churn", metric: "recall" },
  });
});

test("the card has all of a report's facts, whether or not the task is among them", () => {
  const objects = { name: "Objects", value: "83" };
  for (const facts of [[objects], [{ name: "Task", value: "Detection" }, objects]]) {
    const card = into("", { ...report, facts });
    expect(card).toContain("- **Objects:** 83");
    expect(card.match(/\*\*Task:/g)).toHaveLength(1);
  }
});

test("the body has intervals, slices and provenance, and shows what is unwritten as missing", () => {
  const card = into("", report);
  expect(card).toMatch(/\| Accuracy \| 60\.00% \| 23\.07%.*88\.24%/);
  expect(card).toMatch(/\| region: north \| 2 \|/);
  expect(card).toContain(report.provenance.inputs[0].sha256);
  expect(card).toContain("Ranking \\<b>calls\\</b>");
  expect(card).toMatch(/## Limitations\n\n_Missing/);
});

test("names come from the files where none are given, and an undefined metric is left out", async () => {
  const card = into("", await reportWith("", "churn", "y_true,y_pred\n1,0\n0,0\n"));
  expect(frontMatterOf(card)["model-index"][0].name).toBe("v1");
  const [{ dataset, metrics }] = resultsOf(card);
  expect(dataset).toMatchObject({ type: "run.csv", name: "run.csv" });
  expect(metrics.map(({ type }) => type)).not.toContain("precision");
  expect(metrics.filter(({ value }) => typeof value !== "number")).toEqual([]);
});

test.each(["no", "1:30", "2024-01-01", "客户 流失", "a/b/c: #d", "e5"])("the name %j stays text", async (name) => {
  const quoted = JSON.stringify(name);
  const card = into("", await reportWith(`model: {name: ${quoted}}\ndataset: {name: ${quoted}}`));
  expect(frontMatterOf(card)["model-index"][0].name).toBe(name);
  expect(resultsOf(card)[0].dataset).toMatchObject({ name, type: expect.stringMatching(/^[\w.-]+$/) });
});

test("a tiny value is written so that YAML 1.1 reads a number", () => {
  const tiny = structuredClone(report);
  tiny.runs[0].metrics.accuracy.value = 1e-7;
  expect(into("", tiny)).toContain("value: 1.0e-7");
});

test("a dataset id that the Hub would refuse is refused", async () => {
  const faulty = await reportWith("dataset: {id: a/b/c}");
  expect(() => into("", faulty)).toThrow(/`dataset\.id` is "a\/b\/c"/);
});

const THEIRS = `model-index:
  - name: theirs   # ours to keep
    results:
      - task: {type: x}
        dataset: {type: other, name: Other}
        metrics:
          - {type: wer, value: 1.50}
      # after the list
tags: [a,   b]
`;
const READMES = {
  "no front matter": "# Mine\n\nWords without a last line break",
  "only front matter": "---\nlanguage: en\n---",
  "empty front matter": "---\n---\nWords\n",
  "comments and quotation marks": "---\n# top\nlicense: 'mit'\ntags:\n-   a\n---\n# Mine\n\n---\n\nWords\n",
  "CRLF and a byte order mark": "\ufeff---\r\nlanguage: en\r\n---\r\n# Mine\r\n",
  "results of its own": `---\n${THEIRS}---\n# Mine\n`,
  "results left blank": "---\nmodel-index:\n- name: theirs\n  results:\ntags: []\n---\n# Mine\n",
};

test.each(Object.entries(READMES))("a README with %s keeps every byte, and settles", (_, readme) => {
  const once = into(readme, report);
  let kept = 0;
  for (const character of once) if (character === readme[kept]) kept++;
  expect(kept).toBe(readme.length);
  expect(once.split(/\r?\n/)).toEqual(expect.arrayContaining(readme.split(/\r?\n/)));
  expect(resultsOf(once).at(-1).dataset.type).toBe("acme/customers");
  expect(once.includes("\r") && /(?<!\r)\n/.test(once)).toBe(false);
  expect(into(once, report)).toBe(once);
});

test("the empty list that a trainer writes is filled", () => {
  const once = into("---\nmodel-index:\n- name: theirs\n  results: []\n---\n# Mine\n", report);
  expect(frontMatterOf(once)["model-index"]).toMatchObject([{ name: "theirs", results: [{ task: {} }] }]);
  expect(into(once, report)).toBe(once);
});

test("new numbers replace the old, and leave the author's text and another report's", async () => {
  const other = await reportWith("dataset: {id: acme/other}", "other");
  const newer = await reportWith("model: {name: Churn 2}", "churn", "y_true,y_pred\n1,1\n0,0\n");
  const updated = into(`${into(into("", report), other)}My last words.\n`, newer);
  expect(frontMatterOf(updated)["model-index"][0].name).toBe("Churn 2");
  expect(resultsOf(updated).map(({ metrics }) => metrics[0].value)).toEqual([1, 0.6]);
  expect(updated).not.toContain("Customers");
  expect(updated).toMatch(/evalbook:end other -->\nMy last words\.\n$/);
});

test("a section that the README has elsewhere is not called missing", () => {
  expect(into("# Mine\n\n## Bias, risks and limitations\n\nMany.\n", report)).not.toContain("model.limitations");
});

test.each([
  ["<!-- evalbook:start churn -->\nMy words\n", /where evalbook's part begins and ends/],
  ["---\ntags: [a\n---\n", /front matter cannot be updated/],
  ["---\nmodel-index: [{name: a, results: [{task: x}]}]\n---\n", /front matter cannot be updated/],
])("a README that cannot be changed safely is refused (%#)", (readme, message) => {
  expect(() => into(readme, report)).toThrow(message);
});

test("the card states the decision threshold, or else where the labels came from", () => {
  expect(into("", report)).toContain("Predicted labels: column “y_pred”");
  const card = readmeWithCard("", reportCard(report, { ...report.runs[0], threshold: 0.225 }, en));
  expect(card).toContain("- **Decision threshold:** 0.225");
  expect(card).toContain("use a decision threshold of 0.225.");
});

test("each gate is listed once, with its result", async () => {
  const card = into("", await reportWith("gates: [f1 >= 0.9, recall >= 0.5]"));
  expect(card).toContain("1 of 2 gates failed.");
  expect(card.split("\n").filter((line) => line.includes(">= 0."))).toEqual([
    "- Failed: f1 >= 0.9. F1 is 67%.",
    "- Passed: recall >= 0.5. Recall is 67%.",
  ]);
});

test("the card of another run does not take the last run's gates for its own", async () => {
  const two = await reportOf({ "report.yaml": "runs: {a: run.csv, b: run.csv}\ngates: [f1 > 0.1]", "run.csv": RUN });
  expect(into("", two)).toContain("The gates were checked on the run “b”, not on this one.");
});

test("files outside the report's folder are named without the way to them", async () => {
  const folder = folderWith({
    "reports/churn/report.yaml":
      "truth: ../../private/truth.csv\nmissing: skip\nruns: {a: ../../private/a/run.csv, b: ../../private/b/run.csv}",
    "private/truth.csv": "id,y_true\n1,1\n2,0\n3,1\n",
    "private/a/run.csv": "id,y_pred\n1,1\n2,0\n3,\n",
    "private/b/run.csv": "id,y_pred\n1,1\n2,1\n3,\n",
  });
  const card = into("", (await loadProject(folder)).reports[0].report);
  expect(card).not.toMatch(/\.\.\/|private/);
  expect(card.match(/^\| \S+\.csv/gm)).toEqual(["| truth.csv", "| a/run.csv", "| b/run.csv"]);
  expect(card).toContain('{"id": "b", "file": "b/run.csv"}');
});

test.each([
  [["One", "Two"], "- One\n- Two"],
  ["Known limits:\n- One\n  wrapped\n- Two\n\nMore.", "Known limits:\n\n- One wrapped\n- Two\n\nMore."],
  ["* One\n\n  * Two", "- One\n- Two"],
  ["Steps:\n1. One\n2) Two", "Steps:\n\n1. One\n2. Two"],
  ["It was trained in\n2024. It drifts.", "It was trained in 2024. It drifts."],
])("the limitations %j keep their lists and paragraphs", async (limitations, markdown) => {
  const card = into("", await reportWith(`model: {limitations: ${JSON.stringify(limitations)}}`));
  expect(card).toContain(`## Limitations\n\n${markdown}\n\n`);
});

test.each([
  ["epl-2.0", "epl-2.0"],
  ["Apache License, Version 2.0", "apache-2.0"],
  ["MIT License", "mit"],
  ["GPL-3.0-only", "gpl-3.0"],
  ["deepfloyd-if-license", "deepfloyd-if-license"],
  ["OpenRAIL++", "openrail++"],
  ["agpl", "other", "agpl"],
  ["cc-by-nd-2.0", "other", "cc-by-nd-2.0"],
  ["Société Acme (internal)", "other", "societe-acme-internal"],
  ["内部", "other", "custom"],
])("the licence %j is written as the Hub accepts it", async (written, id, name) => {
  const { license, license_name } = frontMatterOf(into("", await reportWith(`model: {license: "${written}"}`)));
  expect([license, license_name]).toEqual([id, name]);
});
