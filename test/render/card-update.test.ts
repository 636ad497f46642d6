import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { en } from "../../src/locales/en/index.ts";
import { modelCard } from "../../src/render/card/model-card.ts";
import { readmeWithCard } from "../../src/render/card/readme.ts";
import { reportCard } from "../../src/render/card/report-card.ts";
import { evalbook } from "../support/cli.ts";
import { folderWith, reportOf } from "../support/files.ts";
import { frontMatterOf, savedByHub } from "../support/hub.ts";

const FIRST = "y_true,y_pred\n1,1\n1,0\n0,0\n0,1\n1,1\n";
const SECOND = "y_true,y_pred\n1,1\n1,0\n0,0\n0,0\n";
const TASK = { type: "tabular-classification" };
const DATASET = { type: "acme/customers", name: "Customers", split: "test" };

async function reportWith({ id = "churn", rows = SECOND, model, dataset } = {}) {
  const yaml = JSON.stringify({
    runs: { v1: "run.csv" },
    model: { name: "Churn", license: "epl-2.0", task: TASK.type, ...model },
    dataset: { name: "Customers", id: DATASET.type, split: "test", ...dataset },
  });
  return { ...(await reportOf({ "report.yaml": yaml, "run.csv": rows })), id };
}

/** Also checks that a second run changes nothing. */
function update(readme, report, options) {
  const warnings = [];
  const text = readmeWithCard(readme, reportCard(report, report.runs[0], en), {
    ...options,
    onWarning: (own) => warnings.push(own),
  });
  expect(readmeWithCard(text, reportCard(report, report.runs[0], en), options)).toBe(text);
  const data = frontMatterOf(text);
  const results = data["model-index"].flatMap((model) => model.results);
  const metrics = results.flatMap((result) => result.metrics);
  const others = metrics.filter(({ args }) => args?.evalbook !== report.id);
  const accuracy = metrics.filter((own) => !others.includes(own) && own.type === "accuracy").map(({ value }) => value);
  return { text, data, results, others, accuracy, warnings: warnings.join("\n") };
}

const [first, second] = [await reportWith({ rows: FIRST }), await reportWith()];
const CURRENT = update("", first).text;
const RELEASED = readFileSync(new URL("cards/0.1.0.md", import.meta.url), "utf8");
const THEIRS = [
  { type: "accuracy", name: "Accuracy", value: 0.123 },
  { type: "f1_weighted", name: "Weighted F1", value: 0.456 },
  { type: "latency", value: "12 ms" },
];
const theirResult = { task: TASK, dataset: DATASET, metrics: THEIRS };

test.each([
  ["this version", CURRENT],
  ["version 0.1.0", RELEASED],
])("a model's card takes the place of a report's card of %s, and leaves no metric twice", (_, readme) => {
  const report = { ...second, runs: [{ ...second.runs[0], model: "churn" }] };
  const text = readmeWithCard(readme, modelCard({ id: "churn", about: {}, prose: [] }, [report], en));
  const metrics = frontMatterOf(text)["model-index"].flatMap(({ results }) => results.flatMap((own) => own.metrics));
  expect(metrics.map(({ type }) => type).sort()).toEqual([...new Set([report.primary, ...report.headline])].sort());
  expect(metrics.find(({ type }) => type === "accuracy").value).toBe(0.75);
  expect(text.match(/evalbook:start \S+/g)).toEqual(["evalbook:start model:churn"]);
});

describe.each([
  ["this version", CURRENT],
  ["version 0.1.0", RELEASED.replace("license: other", "license: epl-2.0")],
])("a card of %s", (_, card) => {
  test.each([
    ["as written", card],
    ["saved by huggingface_hub", savedByHub(card)],
  ])("%s becomes the card that would be written now", (_, readme) => {
    const { text, data, warnings } = update(readme, second);
    const fresh = update("", second);
    expect(data).toEqual(fresh.data);
    expect(text.split("\n---\n")[1]).toBe(fresh.text.split("\n---\n")[1]);
    expect(warnings).toBe("");
  });

  test("keeps the user's metrics that huggingface_hub merged in after its own", () => {
    const { others, accuracy, warnings } = update(
      savedByHub(card, (results) => [...results, theirResult]),
      second,
    );
    expect(others).toEqual(THEIRS);
    expect(accuracy).toEqual([0.75]);
    expect(warnings).toContain('a second value of "accuracy" and "f1_weighted"');
  });

  test("keeps a metric of the same name that the user typed in before its own", () => {
    const edited = card.replace("    metrics:\n", `$&    - ${JSON.stringify(THEIRS[0])}\n`);
    expect(update(edited, second)).toMatchObject({ others: [THEIRS[0]], accuracy: [0.75] });
  });

  test("leaves the user's metrics under the old data when the report's data changes", async () => {
    const merged = savedByHub(card, (results) => [...results, theirResult]);
    const { results } = update(merged, await reportWith({ dataset: { split: "validation" } }));
    expect(results).toMatchObject([theirResult, { dataset: { ...DATASET, split: "validation" } }]);
  });

  test("keeps metrics that the user made by copying one, with its marks", () => {
    const merged = savedByHub(card, ([own]) => [
      own,
      { ...own, metrics: [{ ...own.metrics[0], type: "latency", value: 12 }] },
      { ...own, dataset: { ...own.dataset, split: "train" }, metrics: [{ ...own.metrics[0], value: 0.99 }] },
    ]);
    const { results } = update(merged, second);
    expect(results[0].metrics[0].value).toBe(0.75);
    expect(results[0].metrics.at(-1)).toMatchObject({ type: "latency", value: 12 });
    expect(results[1]).toMatchObject({ dataset: { split: "train" }, metrics: [{ value: 0.99 }] });
  });

  test("keeps the keys, comments and numbers that the user typed into its result", () => {
    const typed = ["      revision: 0012e4 # pinned\n", "    - {type: wer, value: 1.50} # by hand\n"];
    const edited = card.replace("      split: test\n", `$&${typed[0]}`).replace("    metrics:\n", `$&${typed[1]}`);
    const { text, accuracy } = update(edited, second);
    for (const line of typed) expect(text).toContain(line);
    expect(accuracy).toEqual([0.75]);
  });

  test("follows a change of licence and of names, also after huggingface_hub", async () => {
    const changed = await reportWith({
      model: { name: "Churn 2", license: "Acme EULA" },
      dataset: { name: "Clients" },
    });
    const { text, data, results, warnings } = update(savedByHub(card), changed);
    expect(data).toMatchObject({ license: "other", license_name: "acme-eula", "model-index": [{ name: "Churn 2" }] });
    expect(results).toMatchObject([{ dataset: { name: "Clients" } }]);
    expect(warnings).toContain('the Hub has no licence "Acme EULA"');
    expect(update(text, second).data).toEqual(update("", second).data);
  });

  test("warns of a renamed report's old card, and replaces it on request", async () => {
    const renamed = await reportWith({ id: "retention" });
    const both = update(card, renamed);
    expect(both.warnings).toContain("add --replace churn");
    expect(update(both.text, renamed, { projectReports: ["retention"] }).warnings).toContain("--replace churn");
    expect(update(card, renamed, { projectReports: ["churn", "retention"] }).warnings).not.toContain("--replace");
    for (const readme of [card, both.text]) {
      const { text, results, accuracy } = update(readme, renamed, { replace: ["churn"] });
      expect(text).not.toContain("churn");
      expect(text.match(/## Results\n/g)).toHaveLength(1);
      expect([results.length, ...accuracy]).toEqual([1, 0.75]);
    }
  });
});

test("merged into the user's result, marked metrics are updated, and those that lost their mark are kept", () => {
  const merged = (card) => savedByHub(card, (results) => [theirResult, ...results]);
  expect(update(merged(CURRENT), second)).toMatchObject({ others: THEIRS, accuracy: [0.75] });
  const { others, accuracy, warnings } = update(merged(RELEASED), second);
  expect(others).toEqual(frontMatterOf(merged(RELEASED))["model-index"][0].results[0].metrics);
  expect(accuracy).toEqual([0.75]);
  expect(warnings).toContain("a second value of");
});

test("the `other` that version 0.1.0 wrote for a licence is kept, with a warning", () => {
  const { data, accuracy, warnings } = update(RELEASED, second);
  expect([data.license, accuracy]).toEqual(["other", [0.75]]);
  expect(warnings).toContain('report.yaml has "epl-2.0"');
});

test("two reports that huggingface_hub merged into one result are updated apart", async () => {
  const merged = savedByHub(update(CURRENT, await reportWith({ id: "other", rows: FIRST })).text);
  const { results, others, accuracy } = update(merged, second);
  expect(results).toHaveLength(1);
  expect(accuracy).toEqual([0.75]);
  expect(others[0]).toMatchObject({ value: 0.6, args: { evalbook: "other" } });
});

test("a metric that no longer has a value is removed", async () => {
  const { results } = update(CURRENT, await reportWith({ rows: "y_true,y_pred\n1,0\n0,0\n" }));
  expect(results[0].metrics.map(({ type }) => type)).not.toContain("precision");
});

test("an unmarked metric that the report does not have is kept, with a warning", () => {
  const { others, warnings } = update(RELEASED.replace("f2\n      name: F2", "f3\n      name: F3"), second);
  expect(others).toMatchObject([{ type: "f3" }]);
  expect(warnings).toContain('kept as yours: "f3"');
});

test("the user's metric is kept where the report has that metric only for each class", async () => {
  const metrics = [{ type: "f1", name: "F1", value: 0.9 }];
  const threeClasses = await reportWith({ rows: "y_true,y_pred\na,a\nb,c\nc,c\n" });
  expect(
    update(
      savedByHub(RELEASED, ([own]) => [{ ...own, metrics }]),
      threeClasses,
    ).others,
  ).toEqual(metrics);
});

test("the user's metric is not taken for evalbook's because it has the same value", () => {
  const metrics = [{ type: "accuracy", name: "Accuracy", value: 0.6 }];
  expect(
    update(
      savedByHub(RELEASED, () => [{ ...theirResult, metrics }]),
      second,
    ).others,
  ).toEqual(metrics);
});

test("an edit that a YAML alias would carry into the user's result is refused", async () => {
  const aliased = CURRENT.replace("    dataset:\n", "    dataset: &data\n").replace(
    "\n---\n",
    "\n  - {task: {type: x}, dataset: *data, metrics: [{type: wer, value: 1}]}\n---\n",
  );
  const moved = await reportWith({ dataset: { split: "validation" } });
  expect(() => update(aliased, moved)).toThrow("front matter cannot be updated");
});

test.each(["license: mit", "license: other", "license:\n- mit\n- gpl", "license: other\nlicense_name: ours"])(
  "the user's %j is kept, with a warning at every run",
  (yaml) => {
    const { text, warnings } = update(update(`---\n${yaml}\n---\n`, first).text, second);
    expect(text).toContain(`---\n${yaml}\nmodel-index:`);
    expect(warnings).toMatch(/the front matter has the licence .* report\.yaml has "epl-2\.0"/);
  },
);

test("a licence is not changed from under the user's link to it", async () => {
  const linked = CURRENT.replace("license: epl-2.0\n", "$&license_link: LICENSE\n");
  const { data, warnings } = update(linked, await reportWith({ model: { license: "mit" } }));
  expect(data.license).toBe("epl-2.0");
  expect(warnings).toContain('report.yaml has "mit"');
});

test.each(["license:", "license: # to do", "license: null", 'license: ""'])("%j is filled in", (yaml) => {
  expect(update(`---\n${yaml}\ntags: []\n---\n`, second).data).toMatchObject({ license: "epl-2.0", tags: [] });
});

test("a licence that only the front matter gives is not called unstated", async () => {
  const unlicensed = await reportWith({ model: { license: undefined } });
  expect(update("", unlicensed).text).toContain("**Licence:** not stated");
  expect(update("---\nlicense: mit\n---\n", unlicensed).text).not.toContain("Licence");
});

const MARKERS = "<!-- evalbook:start churn -->\nAn example\n<!-- evalbook:end churn -->\n## Training data\n";

test.each([`\`\`\`md\n${MARKERS}\`\`\`\n`, `~~~~\n\`\`\`\n${MARKERS}~~~~\n`, MARKERS.replace(/^(?=.)/gm, "    ")])(
  "markers and headings in a code block are left alone (%#)",
  (code) => {
    const { text } = update(`# Mine\n\n${code}`, second);
    expect(text).toContain(`# Mine\n\n${code}\n<!-- evalbook:start churn -->\n\n## Summary`);
    expect(text).toContain("model.trainingData");
  },
);

test("a README that ends inside a code block is refused", () => {
  expect(() => update("```\ncode\n", second)).toThrow("ends inside a code block");
});

test("the command prints the warnings, takes --replace, and names the line of a stray marker", async () => {
  const folder = folderWith({
    "reports/retention/report.yaml": "runs: {v1: run.csv}\nmodel: {license: agpl}",
    "reports/retention/run.csv": SECOND,
    "README.md": CURRENT,
    "STRAY.md": "---\ntags: []\n---\n\n<!-- evalbook:end retention -->\n",
  });
  const card = (...flags) => evalbook(folder, "card", ...flags);
  expect((await card()).stderr).toMatch(/warning: the Hub has no licence "agpl".*Did you mean "agpl-3\.0"/);
  expect((await card("--into", "README.md")).stderr).toMatch(/warning: README\.md: .*--replace churn/);
  expect((await card("--into", "README.md", "--replace", "chrun")).stderr).toContain('Did you mean "churn"');
  expect((await card("--into", "README.md", "--replace", "churn")).code).toBe(0);
  expect(readFileSync(join(folder, "README.md"), "utf8")).not.toContain("churn");
  expect((await card("--into", "STRAY.md")).stderr).toContain("STRAY.md, line 5: it is not clear");
});
