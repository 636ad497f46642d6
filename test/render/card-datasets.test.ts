import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { en } from "../../src/locales/en/index.ts";
import { cardOfReport } from "../../src/project/cards.ts";
import { loadProject } from "../../src/project/project.ts";
import { evalResultsOf, withEvalResults } from "../../src/render/card/eval-results.ts";
import { modelCard } from "../../src/render/card/model-card.ts";
import { readmeWithCard } from "../../src/render/card/readme.ts";
import { reportCard } from "../../src/render/card/report-card.ts";
import { folderWith, refusalOf } from "../support/files.ts";
import { frontMatterOf, savedByHub } from "../support/hub.ts";
import { BASE, member, suiteFiles, TUNED } from "../support/suites.ts";

const MODEL = { "models/new.mdx": "---\nname: Sorter\nlicense: mit\nintendedUse: Sorting mail.\n---\n" };
const classes = (name, wrong, yaml = "") =>
  member(`reports/${name}`, "classes", { old: 30, new: wrong }, `primary: accuracy\n${yaml}`);
const THREE = {
  ...classes("mail", 6, "dataset: {id: acme/mail, split: test}\nmodel: {name: Sorter, task: text-classification}"),
  ...classes("news", 15, "gates: [accuracy >= 0.8]"),
  ...member("reports/prices", "prices", { old: 2, new: 0 }),
  ...MODEL,
};

async function ofModel(files, prose = []) {
  const { reports, models } = await loadProject(folderWith({ ...MODEL, ...files }));
  const all = reports.map(({ report }) => report);
  return modelCard({ id: "new", about: models[0].about, prose }, all, en);
}
const ofReport = async (files, path = ".", run = undefined) =>
  cardOfReport(await loadProject(join(folderWith(files), path)), run);
const resultsOf = (readme) => frontMatterOf(readme)["model-index"].flatMap(({ results }) => results);
const primaries = (readme) => resultsOf(readme).map(({ dataset, metrics }) => [dataset.type, metrics[0].value]);
const valuesIn = (readme) =>
  resultsOf(readme)
    .flatMap(({ dataset, metrics }) => metrics.map(({ type, value }) => `${dataset.type} ${type} ${value}`))
    .sort();

/** Every update must change nothing the second time. */
function into(readme, card, options = {}) {
  const text = readmeWithCard(readme, card, options);
  expect(readmeWithCard(text, card, options)).toBe(text);
  return text;
}

const model = await ofModel(THREE);
const fresh = into("", model);

describe("a model's card", () => {
  test("has a result and a row for each data set, and all else once", () => {
    expect(primaries(fresh)).toEqual([
      ["acme/mail", 0.9],
      ["news", 0.75],
      ["prices", 0],
    ]);
    expect(resultsOf(fresh).map(({ task }) => task.type)).toEqual([
      "text-classification",
      "classification",
      "regression",
    ]);
    expect(frontMatterOf(fresh)).toMatchObject({ license: "mit", "model-index": [{ name: "Sorter" }] });
    expect(fresh).toContain("| acme/mail (test) | Accuracy | 90.00% | 79.85% to 95.34% | 60 rows |");
    expect(fresh).toContain("- news: Failed: accuracy >= 0.8. Accuracy is 75%.");
    expect(fresh.match(/## Model details/g)).toHaveLength(1);
    expect(fresh.split("\n").length).toBeLessThan(140);
  });

  test("has its own numbers where it is the baseline, and not the candidate's gates", async () => {
    const card = into(
      "",
      await ofModel(
        member("reports/mail", "classes", { new: 6, next: 30 }, "primary: accuracy\ngates: [accuracy >= 0.8]"),
      ),
    );
    expect(primaries(card)).toEqual([["mail", 0.9]]);
    expect(card).not.toContain("## Gates");
  });

  test("joins prose to the section of the same title", async () => {
    const prose = [
      { title: "Usage", text: "Call it." },
      { title: "limitations", text: "It is *slow*." },
    ];
    const card = into("", await ofModel(THREE, prose));
    expect(card.match(/^## limitations\n\n.*/gim)).toEqual(["## Limitations\n\nIt is *slow*."]);
    expect(card).toContain("## Usage\n\nCall it.\n\n## Results by data set");
  });

  test("follows changed, added and removed data sets, and keeps the user's metrics", async () => {
    const theirs = { type: "latency", value: 12 };
    const edited = savedByHub(fresh, (results) =>
      results.map((own, index) => (index === 1 ? { ...own, metrics: [...own.metrics, theirs] } : own)),
    );
    const card = into(
      edited,
      await ofModel({ ...classes("mail", 3, "dataset: {id: acme/mail, split: test}"), ...classes("chat", 12) }),
    );
    expect(primaries(card)).toEqual([
      ["acme/mail", 0.95],
      ["news", 12],
      ["chat", 0.8],
    ]);
    expect(resultsOf(card)[1].metrics).toEqual([theirs]);
  });

  test("keeps two tasks of one Hub data set apart, also once huggingface_hub has saved it", async () => {
    const task = (name, wrong) => classes(name, wrong, `dataset: {id: acme/quiz, taskId: ${name}}`);
    const card = await ofModel({ ...task("easy", 6), ...task("hard", 15) });
    const saved = into(savedByHub(into("", card)), card);
    expect(resultsOf(saved).map(({ dataset, metrics }) => [dataset.config, metrics[0].value])).toEqual([
      ["easy", 0.9],
      ["hard", 0.75],
    ]);
  });

  test("finds the model that a report inside a suite's folder names", async () => {
    const files = member("reports/all/mail", "classes", { v4: 6 });
    files["reports/all/mail/report.yaml"] = "runs: {v4: {file: v4.csv, model: new}}\nprimary: accuracy";
    const card = into("", await ofModel({ ...files, "reports/all/report.yaml": "suite: [mail]" }));
    expect(primaries(card)).toEqual([["mail", 0.9]]);
  });

  test("grows by a row for each of 60 data sets", async () => {
    const names = Array.from({ length: 60 }, (_, index) => `set${index}`);
    const cardWith = (passed) => {
      const each = (value) => Object.fromEntries(names.map((name) => [name, value]));
      const files = Object.entries(suiteFiles({ old: each(5), new: each(passed) }, "", each(10)));
      return ofModel(Object.fromEntries(files.map(([name, text]) => [`reports/all/${name}`, text])));
    };
    const card = into(into("", await cardWith(3)), await cardWith(7));
    expect(Object.fromEntries(primaries(card))).toEqual(Object.fromEntries(names.map((name) => [name, 0.7])));
    expect(card).toContain("The average over the 60 data sets of “all” is 70.00%");
    expect(card.slice(card.indexOf("evalbook:start")).split("\n").length).toBeLessThan(60 + 50);
  });
});

describe("a README with other cards", async () => {
  const [mail, news] = await Promise.all(["mail", "news"].map((id) => ofReport(THREE, `reports/${id}`)));

  test("gets the model's card in place of its reports' cards", () => {
    const before = `${into(into("", mail), news)}\nMy own words.\n`;
    for (const readme of [before, savedByHub(before)]) {
      const card = into(readme, model);
      expect(valuesIn(card)).toEqual(valuesIn(fresh));
      expect(card.match(/evalbook:start \S+/g)).toEqual(["evalbook:start model:new"]);
      expect(card).toContain("My own words.");
    }
  });

  test("keeps a card of another run until --replace names it", async () => {
    const readme = into("", await ofReport(THREE, "reports/news", "old"));
    expect(() => into(readme, model)).toThrow(/another run, "old".*--replace news/s);
    expect(resultsOf(into(readme, model, { replace: ["news"] }))).toEqual(resultsOf(fresh));
  });

  test("takes no report's card and no second model's beside the model's own", () => {
    expect(() => into(fresh, news)).toThrow(/--replace .?model:new/);
    expect(() => into(fresh, { ...model, id: "model:next" })).toThrow(/twice.*--replace .?model:new/s);
    expect(primaries(into(fresh, news, { replace: ["model:new"] })).map(([type]) => type)).toEqual(["new.csv"]);
  });

  test("gets a suite's card in place of its members', and then refuses theirs", async () => {
    const files = { ...THREE, "reports/all/report.yaml": "suite: [../mail, ../news]" };
    const card = into(into(into("", mail), news), await ofReport(files, "reports/all"));
    expect(primaries(card)).toEqual([
      ["acme/mail", 0.9],
      ["news", 0.75],
    ]);
    for (const own of [mail, news]) expect(() => into(card, own)).toThrow("--replace all");
  });

  test("has a card for each of two nested reports of one name", async () => {
    const [{ report }] = (await loadProject(join(folderWith(THREE), "reports/news"))).reports;
    const [risk, sales] = ["risk/churn", "sales/churn"].map((id) => reportCard({ ...report, id }, report.runs[1], en));
    const both = into(into("", risk), sales);
    expect(resultsOf(both)).toHaveLength(2);
    expect(resultsOf(into(both, sales, { replace: ["risk/churn"] }))).toHaveLength(1);
  });
});

test("a report's card takes the facts of its run's model, unless report.yaml describes that run", async () => {
  expect(into("", await ofReport(THREE, "reports/news"))).toMatch(
    /# Sorter.*Sorting mail.*models\/new.mdx has no `trainingData`/s,
  );
  expect(into("", await ofReport(THREE, "reports/mail"))).not.toContain("Sorting mail");
  expect((await ofReport(THREE, "reports/news", "old")).name).toBe("old");
});

describe("a suite's card", () => {
  test("has each data set's result, and the average under no data set's name", async () => {
    const card = into("", await ofReport(suiteFiles(undefined, "dataset: {id: acme/all}")));
    expect(Object.fromEntries(primaries(card))).toEqual({ small: 0.3, middle: 0.35, large: 0.78 });
    expect(JSON.stringify(resultsOf(card))).not.toMatch(/average|win_rate/);
    expect(card).toMatch(/\| Average \| 47\.67%.*## Results by data set.*\| small \| Pass rate \| 30\.00%/s);
  });

  test("says which data set the run lacks", async () => {
    const card = into("", await ofReport(suiteFiles({ base: BASE, tuned: { large: TUNED.large } })));
    expect(primaries(card)).toEqual([["large", 0.78]]);
    expect(card).toContain("| small | Pass rate | no result |");
  });

  test("opens a suite within it", async () => {
    const files = {
      ...THREE,
      "reports/text/report.yaml": "suite: [../mail, ../news]",
      "reports/all/report.yaml": "suite: [../text, ../prices]",
    };
    expect(primaries(into("", await ofReport(files, "reports/all")))).toEqual(primaries(fresh));
  });

  test("publishes no result that a warning voids", async () => {
    const [{ report }] = (
      await loadProject(folderWith(suiteFiles(undefined, "datasets: {small: {id: a/b, taskId: c}}")))
    ).reports;
    report.parts
      .find(({ title }) => title === "small")
      .warnings.push({ code: "x", message: "Broken.", voids: ["tuned"] });
    const card = reportCard(report, report.runs[1], en);
    expect(Object.fromEntries(primaries(into("", card)))).toEqual({ middle: 0.35, large: 0.78 });
    expect(into("", card)).toContain("| small | Pass rate | not valid | – |");
    expect(evalResultsOf(card.scores, en).results).toEqual([{ id: "a/b", taskId: "c" }]);
  });

  test("refuses a label under `datasets` that it does not have", async () => {
    expect(await refusalOf(suiteFiles(undefined, "datasets: {smal: {id: a/b}}"))).toMatch(
      /line 3: there is no data set "smal".*Did you mean "small"/s,
    );
  });
});

describe("the Hub's .eval_results", () => {
  const board = (name, taskId = "main") => `dataset: {id: acme/${name}, taskId: ${taskId}}`;
  async function written(files, texts = {}) {
    const { results, warnings } = evalResultsOf((await ofModel(files)).scores, en);
    const updated = withEvalResults(String, new Map(Object.entries(texts)), results);
    const changed = Object.fromEntries(updated.changed);
    expect(withEvalResults(String, new Map(Object.entries({ ...texts, ...changed })), results).changed.size).toBe(0);
    return { changed, warnings: [...warnings, ...updated.warnings].join("\n") };
  }

  test("have a share as a percentage, and any other value as it is", async () => {
    const prices = member("reports/prices", "prices", { new: 0 }, `primary: r2\n${board("Prices", '"2024"')}`);
    const { changed } = await written({ ...classes("mail", 27, board("mail")), ...prices });
    expect(parse(changed["mail.yaml"])).toEqual([
      { dataset: { id: "acme/mail", task_id: "main" }, value: 55, notes: "Accuracy, in percent (evalbook)" },
    ]);
    expect(parse(changed["prices.yaml"])).toMatchObject([
      { dataset: { id: "acme/Prices", task_id: "2024" }, value: 1 },
    ]);
  });

  test("keep the user's entries, comments and keys", async () => {
    const theirs = "# By hand\n- dataset: {id: acme/mail, task_id: main}\n  value: 20.90 # with tools\n";
    const first = await written(classes("mail", 6, board("mail")), { "mail.yaml": theirs });
    expect(first.warnings).toContain("mail.yaml has another value");
    const moved = `${first.changed["mail.yaml"]}  source: {url: https://example.com}\n`;
    const { changed } = await written(classes("mail", 3, board("mail")), { "all.yaml": moved });
    expect(changed).toEqual({ "all.yaml": moved.replace("value: 90", "value: 95") });
    expect(moved.startsWith(theirs)).toBe(true);
  });

  test("leave out two data sets that claim one leaderboard, and withdraw its old value", async () => {
    const { changed: before } = await written(classes("mail", 6, board("mail")));
    const split = (name) => classes(name, 6, `dataset: {id: acme/mail, taskId: main, split: ${name}}`);
    const { changed, warnings } = await written({ ...split("dev"), ...split("test") }, before);
    expect(parse(changed["mail.yaml"])).toEqual([]);
    expect(warnings).toContain('"acme/mail (dev)" and "acme/mail (test)": they have the same');
  });
});
