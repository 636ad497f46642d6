// Under a pseudo-locale, English that is left on a page was written into the code.

import { join } from "node:path";
import { parseHTML } from "linkedom";
import { describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { writeOrganisation } from "../../bench/workloads/organisation.mjs";
import { en } from "../../src/locales/en/index.ts";
import { loadSite } from "../../src/project/load-site.ts";
import { loadProject } from "../../src/project/project.ts";
import { modelCard } from "../../src/render/card/model-card.ts";
import { readmeWithCard } from "../../src/render/card/readme.ts";
import { reportCard } from "../../src/render/card/report-card.ts";
import { spotsOf } from "../../src/render/charts/spots.ts";
import { textOfMarkdown } from "../../src/render/markdown.ts";
import { commentMarkdown } from "../../src/render/summary-markdown.ts";
import { notesText, reportText } from "../../src/render/terminal.ts";
import { standingOf } from "../../src/report/decision/leaderboard.ts";
import { describeResult, summaryOf } from "../../src/report/summary/summary.ts";
import { isChart } from "../../src/results/figure.ts";
import { verdictName } from "../../src/results/method-names.ts";
import { leadingRun } from "../../src/results/report.ts";
import { sceneOf } from "../../src/site/build/build-site.ts";
import { renderFile, renderFiles } from "../../src/site/build/render.ts";
import { taskTitles } from "../../src/site/wiki.ts";
import { panelOf } from "../../src/tasks/registry.ts";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith, reportOf } from "../support/files.ts";
import { marked, pseudo } from "../support/pseudo-locale.ts";
import { member, projectFiles } from "../support/suites.ts";

vi.mock("../../src/locales/known.ts", async () => {
  const [{ en }, { pseudo }] = await Promise.all([
    import("../../src/locales/en/index.ts"),
    import("../support/pseudo-locale.ts"),
  ]);
  return { LOCALES: [{ ...pseudo, grammar: { ...pseudo.grammar, lang: "en" } }, en] };
});

const IN_ANY_LANGUAGE = ["evalbook", "metrics.json", "SHA", "TP", "FP", "FN", "TN", "pp"];
/** The fields whose values are for code, so that a page which prints one shows English. */
const KEYS = /^(verdict|withheld|better|kind|format|tone|place|style|section|page|code)$/;
/** Names, formulas, and what an author wrote. */
const NOT_SAID_HERE = "script, template, code, pre, .katex, .prose";
const SPOKEN = ["aria-label", "title", "alt", "placeholder", "data-label", "data-entry"];

const wordsIn = (text) => ` ${(text.toLowerCase().match(/(?<!@)[a-z]+/g) ?? []).join(" ")} `;

function textsIn(data) {
  if (typeof data === "string") return [data, ...data.split("`")];
  return Object.entries(data ?? {}).flatMap(([key, value]) =>
    KEYS.test(key) && typeof value === "string" ? [] : textsIn(value),
  );
}

/** The texts that hold English besides whole texts of `data`. One that was cut to fit is a label. */
function englishIn(texts, data) {
  const known = [...new Set(textsIn([data, IN_ANY_LANGUAGE]).map(wordsIn))].filter((words) => words.trim());
  known.sort((first, second) => second.length - first.length);
  const rest = (text) =>
    known.reduce(
      (left, own) => (left.includes(own) ? left.split(own).join("  ").split(own).join("  ") : left),
      wordsIn(text),
    );
  return [...new Set(texts.flatMap((text) => text.split(" · ")))].filter(
    (text) => !text.includes("…") && /[a-z]{2}/.test(rest(text)),
  );
}

function textsOfPage(content) {
  const { document } = parseHTML(String(content));
  expect(document.documentElement.lang).toBe("en-XA");
  for (const element of document.querySelectorAll(NOT_SAID_HERE)) element.remove();
  document.normalize();
  return [...document.querySelectorAll("*")].flatMap((element) => [
    ...SPOKEN.flatMap((name) => element.getAttribute(name) ?? []),
    ...[...element.childNodes].filter(({ nodeType }) => nodeType === document.TEXT_NODE).map(({ data }) => data),
  ]);
}

describe.each(["clinic-visits", "digit-models", "weekly-releases", "street-objects", "store-sales"])(
  "%s",
  async (id) => {
    const project = await loadProject(join(REPOSITORY, "reports", id), {}, { live: true });
    const [{ report }] = project.reports;
    // Only a report about a model has a card's page.
    report.model ??= {};
    const { whole } = await sceneOf(await loadSite(project, { usePrebuiltWiki: true }));
    // What tasks and src/report put into words.
    const data = () => [
      report,
      summaryOf(report, pseudo),
      report.runs.map((run) => describeResult(report, run, pseudo)),
      report.runs.flatMap(({ live = [] }) => live.map((own) => panelOf(report.task, own, pseudo))),
      report.comparisons.map((comparison) => verdictName(comparison, pseudo)),
      report.leaderboard?.map((standing) => standingOf(standing, pseudo)),
    ];

    test("the report's pages and its card", async () => {
      const pages = (await renderFiles({ ...whole, report: id })).filter(({ path }) => path.endsWith(".html"));
      const texts = pages.flatMap(({ content }) => textsOfPage(content));
      expect(texts).toContain(marked("Data and method"));
      expect(texts).toContain(marked("Model details"));
      expect(englishIn(texts, [data(), [...taskTitles(whole.site, pseudo).values()]])).toEqual([]);
    });

    test("the card and the summary as Markdown", () => {
      const card = readmeWithCard("", reportCard(report, leadingRun(report), pseudo)).replace(
        /^---.*?---|<!--.*?-->|```.*?```|(?<!\\)`.*?`/gs,
        "",
      );
      const texts = (card + commentMarkdown([report], pseudo)).split(/\n| \| /).map(textOfMarkdown);
      expect(texts).toContain(`## ${marked("Model details")}`);
      expect(englishIn(texts, data())).toEqual([]);
    });

    test("a model's card", () => {
      const runs = report.runs.map((run) => (run === leadingRun(report) ? { ...run, model: id } : run));
      const card = modelCard({ id, about: {}, prose: [] }, [{ ...report, runs }], pseudo);
      const texts = card
        .markdown({ headings: [] })
        .replace(/(?<!\\)`.*?`/g, "")
        .split(/\n| \| /)
        .map(textOfMarkdown);
      expect(texts).toContain(`## ${marked("Results by data set")}`);
      expect(englishIn(texts, data())).toEqual([]);
    });

    test("the terminal", () => {
      const texts = (reportText(report, pseudo) + notesText(report, pseudo)).split(/\n| {2}/);
      expect(texts).toContain(marked("metric"));
      expect(englishIn(texts, data())).toEqual([]);
    });

    test("the tooltips", () => {
      const charts = [report, ...report.runs]
        .flatMap(({ sections }) => sections.flatMap(({ figures }) => figures))
        .filter(isChart);
      const texts = textsIn(
        charts.map((chart) => spotsOf(chart, { width: 1, height: 1, x: [0, 1], y: [0, 1] }, pseudo)),
      );
      expect(texts).not.toEqual([]);
      expect(englishIn(texts, charts)).toEqual([]);
    });
  },
);

test("the pages that belong to no report", async () => {
  const project = await loadProject(join(REPOSITORY, "reports/weekly-releases"), {}, { live: true });
  const { whole } = await sceneOf(await loadSite(project, { usePrebuiltWiki: true }));
  const { pages, examples, reports } = whole.site;
  const metrics = examples.map(({ definitions, terms }) => [definitions, terms]);
  for (const address of ["", "metrics/", "glossary/", "search/", "metrics/classification/recall/"]) {
    const texts = textsOfPage(await renderFile(whole, `${address}index.html`));
    const wiki = pages.map(({ title, summary, aliases, source }) => [title, summary, aliases, source.headings]);
    const data = [
      wiki,
      metrics,
      reports,
      summaryOf(reports[0].report, pseudo).verdict,
      summaryOf(reports[0].report, pseudo).gates,
      [...taskTitles(whole.site, pseudo).values()],
    ];
    expect(englishIn(texts, data)).toEqual([]);
  }
});

test("the front page of a large site", async () => {
  const root = folderWith({});
  await writeOrganisation(root, { reports: 75, models: 8, datasets: 2 });
  const { whole } = await sceneOf(await loadSite(await loadProject(root), { usePrebuiltWiki: true }));
  const { title, description, pages, models, reports } = whole.site;
  const texts = textsOfPage(await renderFile(whole, "index.html"));
  const folders = reports.flatMap(({ report }) => report.id.split("/"));
  const data = [title, description, pages.map((page) => page.title), models, reports, folders];
  expect(texts).toContain(marked("Needs attention"));
  expect(englishIn(texts, data)).toEqual([]);
});

test("the pages of models and of data sets", async () => {
  const named = "dataset: {name: Pets, split: test}";
  const root = folderWith(
    projectFiles(
      {
        ...member("first", "classes", { v1: 30, v2: 10 }, `${named}\ngates: [accuracy > 99%]`),
        ...member("second", "classes", { v2: 10, v3: 0, v4: 9 }, named),
        ...member("prices", "prices", { v1: 1, v2: 2 }, named),
        ...Object.assign({}, ...[..."abcdef"].map((name) => member(name, "prices", { v2: 1 }))),
      },
      { v1: "", v2: "intendedUse: Pets\ntrainingData: Pets\nversion: 2" },
    ),
  );
  const { whole } = await sceneOf(await loadSite(await loadProject(root), { usePrebuiltWiki: true }));
  const { reports, models, datasets } = whole.site;
  for (const address of ["/models/v1/", "/models/v2/", ...datasets.map((own) => own.address), "/reports/second/"]) {
    const texts = textsOfPage(await renderFile(whole, `${address.slice(1)}index.html`));
    const summaries = reports.map(({ report }) => summaryOf(report, pseudo));
    const data = [reports, summaries, models, datasets, [...taskTitles(whole.site, pseudo).values()]];
    expect(englishIn(texts, data), address).toEqual([]);
  }
});

test.each([
  ["English", en, pseudo],
  ["another language", pseudo, en],
])("a README whose card is in %s is updated in a second language", async (_, before, after) => {
  const reportWith = (model) =>
    reportOf({ "report.yaml": `runs: {v1: run.csv}\nmodel: ${model}`, "run.csv": "y_true,y_pred\n1,1\n0,1\n0,0\n" });
  const first = await reportWith("{name: Old, license: mit}");
  const second = { ...(await reportWith("{name: New, license: apache-2.0}")), id: first.id };
  const readme = readmeWithCard(
    readmeWithCard("", reportCard(first, first.runs[0], before)),
    reportCard(second, second.runs[0], after),
  );
  expect(parse(readme.split("---")[1])).toMatchObject({ license: "apache-2.0", "model-index": [{ name: "New" }] });
  expect(readme).toContain(`## ${after.card.sections.details}`);
  expect(readme).not.toContain(`## ${before.card.sections.details}`);
});
