import { gzipSync } from "node:zlib";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { writeOrganisation } from "../../bench/workloads/organisation.mjs";
import { loadSite } from "../../src/project/load-site.ts";
import { loadProject } from "../../src/project/project.ts";
import { pagesNamed } from "../../src/render/search-terms.ts";
import { sceneOf } from "../../src/site/build/build-site.ts";
import { renderFile } from "../../src/site/build/render.ts";
import { evalbook } from "../support/cli.ts";
import { exampleSite } from "../support/example-site.ts";
import { folderWith, writeIn } from "../support/files.ts";
import { pageAt } from "../support/site.ts";
import { longTable, member } from "../support/suites.ts";

const report = (id, wrong, yaml = "") =>
  member(`reports/${id}`, "classes", { model: wrong }, `primary: accuracy\n${yaml}`);
const textsOf = (page, selector) =>
  [...page.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());

async function siteOf(root) {
  const { whole } = await sceneOf(await loadSite(await loadProject(root), { usePrebuiltWiki: true }));
  const file = async (path) => String(await renderFile(whole, path));
  return { file, page: async (path = "") => parseHTML(await file(`${path}index.html`)).document };
}

test("a handful of reports is one list, failures first, without controls or the iris example", async () => {
  const filed = "owner: Risk <b>team\ntags: [fraud, live]\ndate: 2026-03-31\nmodel: {name: A}";
  const site = await siteOf(folderWith({ ...report("a", 6, filed), ...report("b", 30, "gates: [accuracy >= 0.8]") }));
  const page = await site.page();
  expect(textsOf(page, ".report-cards div > a")).toEqual(["b", "a"]);
  expect(textsOf(page, ".problem")).toEqual(["Failed a gate accuracy >= 0.8 Accuracy is 50%."]);
  expect(textsOf(page, ".report-cards .note")[1]).toBe(
    "Classification · 60 rows · Risk <b>team · 2026-03-31 · Model card fraud live",
  );
  expect(page.querySelector(".note a").getAttribute("href")).toBe("reports/a/card/index.html");
  expect(page.querySelectorAll("main :is(form, details, h3, .attention, [href*=iris])")).toHaveLength(0);
  expect((await site.page("metrics/")).querySelector("main [href*=iris]")).not.toBeNull();
  expect(textsOf(await site.page("reports/a/"), ".page-head dd").slice(-4, -1)).toEqual([
    "Risk <b>team",
    "2026-03-31",
    "fraud, live",
  ]);
});

test("a fall in the history leads, whether a finding or the verdict tells of it", async () => {
  const root = folderWith({
    ...report("ads/fine", 1),
    ...report("risk/a", 1),
    ...report("risk/b", 1, "baseline: previous"),
  });
  await evalbook(root, "record", "--as", "v1", "--date", "2026-01-01");
  for (const id of ["a", "b"]) writeIn(root, `reports/risk/${id}/model.csv`, report("x", 30)["reports/x/model.csv"]);
  const page = await (await siteOf(root)).page();
  expect(textsOf(page, ".attention li > a")).toEqual(["risk/a", "risk/b"]);
  for (const text of textsOf(page, ".attention .problem")) expect(text).toMatch(/^Got worse .*“v1”.*50%/);
  expect(textsOf(page, "main h3")).toEqual(["ads", "risk"]);
});

test("500 reports weigh less than 100 KB, and are all in the page", async () => {
  const root = folderWith({});
  await writeOrganisation(root, { reports: 500 });
  const site = await siteOf(root);
  const files = await Promise.all(
    ["index.html", "assets/evalbook.css", "assets/site.js", "assets/filter.js"].map(site.file),
  );
  expect(files.reduce((bytes, text) => bytes + gzipSync(text).length, 0)).toBeLessThan(100_000);
  const { document: page } = parseHTML(files[0]);
  expect(page.querySelectorAll("details[open] .report-cards > li")).toHaveLength(500);
  expect(textsOf(page, ".totals a")).toEqual(["500 reports", "30 models", "10 data sets"]);
  expect(page.querySelectorAll("[href^='models/']")).toHaveLength(30);
  expect(page.querySelectorAll("[href^='datasets/']")).toHaveLength(10);
  // Every 23rd from the sixth is too weak for its gate.
  expect(textsOf(page, ".attention > p")[0]).toMatch(
    /^22 reports failed a gate\. 1 report has results that are not valid\./,
  );
  const voided = page.querySelector("[data-status*=void]");
  expect(textsOf(voided, ".problem b, .primary-value, .report-verdict")).toEqual(["Not valid"]);
});

test("evalbook's own site starts with iris, and groups its examples by task", async () => {
  const page = pageAt(await exampleSite(), "index.html");
  expect(page.querySelector("main li a").getAttribute("href")).toBe("guides/iris/index.html");
  expect(textsOf(page, "main h3")).toEqual(expect.arrayContaining(["Classification", "Forecasting", "Suites"]));
  expect(page.querySelector(".attention")).toBeNull();
});

test("search finds owners and tags, and a suite's parts under its name and a few at a time", async () => {
  const sizes = Object.fromEntries(["maths", "code", "law", "maps", "trivia", "logic"].map((name) => [name, 40]));
  const half = Object.fromEntries(Object.keys(sizes).map((name) => [name, 20]));
  const site = await siteOf(
    folderWith({
      ...report("risk/churn", 6, "title: Churn\nowner: Credit desk\ntags: [quarterly]"),
      "reports/all/report.yaml": "title: Nightly exams\nruns: {all: all.csv}\ncolumns: {dataset: benchmark}",
      "reports/all/all.csv": longTable({ llama: half, qwen: half }, sizes),
    }),
  );
  const { pages } = JSON.parse((await site.file("assets/names.js")).replace(/^.*?= |;$/g, ""));
  const found = (query) => pagesNamed(pages, query).map(({ page }) => page.title);
  for (const query of ["credit desk", "quarterly", "risk/churn"]) expect(found(query)[0]).toBe("Churn");
  expect(found("trivia")).toEqual(["Nightly exams: trivia"]);
  expect(found("nightly law")[0]).toBe("Nightly exams: law");
  expect(found("nightly")).toHaveLength(4);
  expect(found("nightly")[0]).toBe("Nightly exams");
  expect(found("qwen")).toEqual(["Nightly exams"]);
  expect(await site.file("reports/all/datasets/law/index.html")).not.toContain("data-searchable");
  expect(await site.file("reports/all/index.html")).toContain("data-searchable");
});
